//! The cells of a table over parameters, each as the parameters that it stands for. An inline view is one cell.

use crate::params::armor::ATTACK;
use crate::params::name::Name;
use crate::params::view::{COLUMNS, ROWS, SHOW, VIEW, View};
use crate::params::{Axis, LANG, Language, Parameters, Params, Reading, Show, start_axis};
use crate::{Error, ErrorCode, Id, Limit, Result};

/// Cells in one table.
const CELLS: Limit = Limit::whole(1.0, 1000.0);

/// The columns of a chart. Each has a colour and a shape of its own, and more cannot be told apart.
pub const SERIES: Limit = Limit::whole(1.0, 8.0);

/// The kind of attack. It gives way where an axis would count without it.
const KIND: Name = ATTACK.name;

pub(super) struct Grid {
    /// As links hold them, so that no cell needs the reader's language.
    params: Params,
    pub axes: Vec<Axis>,
    pub show: Show,
    is_chart: bool,
    /// The listed values that are yet to be read, with the next one last.
    unread: Vec<Listed>,
}

struct Listed {
    /// `rows` or `columns`, and its place among the axes.
    side: Name,
    place: usize,
    text: String,
}

impl Grid {
    pub fn new<T: Parameters>(params: &[(String, String)], language: &Language) -> Result<Self> {
        let mut grid = Self::start::<T>(params, language)?;
        while !grid.is_read() {
            grid.read_a_value::<T>(language)?;
        }
        Ok(grid)
    }

    /// Each listed value takes a reading of the whole calculator, so those are left for `read_a_value`.
    pub fn start<T: Parameters>(params: &[(String, String)], language: &Language) -> Result<Self> {
        let (_, reading) = T::parse(params, language);
        let mut params = reading.params();
        // So that each cell is read as a snippet too.
        params.extend(reading.is_snippet.then(|| (LANG.text(), "en".into())));
        // So that every cell shows the same figure, whatever its own usual one is.
        let asked = reading.record(SHOW.name);
        let show = asked.and_then(|field| Show::from_id(&field.value)).unwrap_or(Show::Damage);
        params.push((SHOW.name.text(), asked.and_then(|field| field.linked.clone()).unwrap_or(show.id().into())));
        let is_chart = reading.record(VIEW.name).is_some_and(|view| view.value == View::Chart.id());
        let mut grid = Self { params, axes: Vec::new(), show, is_chart, unread: Vec::new() };
        let axes_given = [ROWS, COLUMNS].into_iter().filter_map(|axis| reading.record(axis.name));
        for given in axes_given.filter(|field| !field.value.is_empty() && field.set_aside_by.is_none()) {
            let (side, place) = (given.declared, grid.axes.len());
            let (axis, texts) = start_axis(&given.value, &reading).map_err(|error| blaming(side, error))?;
            if grid.axes.iter().any(|other| other.field.name == axis.field.name) {
                return Err(Error::new(ErrorCode::Conflicting, &given.name));
            }
            grid.axes.push(axis);
            grid.unread.extend(texts.into_iter().map(|text| Listed { side, place, text }));
        }
        grid.unread.reverse();
        grid.check_size().map(|()| grid)
    }

    pub fn is_read(&self) -> bool {
        self.unread.is_empty()
    }

    pub fn read_a_value<T: Parameters>(&mut self, language: &Language) -> Result<()> {
        let Some(Listed { side, place, text }) = self.unread.pop() else { return Ok(()) };
        let axis = &mut self.axes[place];
        let (_, tried) = T::parse(&[&self.params[..], &[(axis.field.name.clone(), text.clone())]].concat(), language);
        axis.add(text, tried).map_err(|error| blaming(side, error))?;
        self.check_size()
    }

    /// The cells of the values that are read so far.
    pub fn size(&self) -> usize {
        self.axes.iter().map(|axis| axis.values.len().max(1)).product()
    }

    /// The rows alone are never too many.
    fn check_size(&self) -> Result<()> {
        if let Some(columns) = self.axes.get(1).filter(|_| self.is_chart) {
            SERIES.check_size(&COLUMNS.name.text(), columns.values.len().max(1), ErrorCode::TooMany)?;
        }
        CELLS.check_size(&COLUMNS.name.text(), self.size(), ErrorCode::TooMuchWork)
    }

    /// A cell is the figure of the table's parameters with its own values. Places count row by row.
    pub fn cell<T: Parameters>(&self, place: usize) -> (T, Reading) {
        let (mut changes, mut stride) = (Vec::new(), self.size());
        for Axis { field, values, .. } in &self.axes {
            stride /= values.len();
            changes.push((field.name.clone(), values[place / stride % values.len()].clone()));
        }
        let idle = |(_, reading): &(T, Reading)| {
            changes
                .iter()
                .filter(|(name, _)| reading.field(name).is_some_and(|field| field.is_set_aside_by(KIND)))
                .count()
        };
        let read =
            |more: &[(String, String)]| T::parse(&[&self.params[..], &changes, more].concat(), &Language::NEUTRAL);
        let mut cell = read(&[]);
        if idle(&cell) > 0 {
            let freed = read(&[(KIND.text(), String::new())]);
            if idle(&freed) < idle(&cell) {
                cell = freed;
            }
        }
        cell
    }
}

fn blaming(side: Name, error: Error) -> Error {
    Error { field: side.text(), ..error }
}
