//! The cells of a table over parameters, each as the parameters that it stands for. An inline view is one cell.

use crate::params::armor::ATTACK;
use crate::params::name::Name;
use crate::params::view::{COLUMNS, ROWS, SHOW};
use crate::params::{Axis, Field, LANG, Language, Parameters, Params, Reading, Show, read_axis};
use crate::{Error, ErrorCode, Id, Limit, Result};

/// Cells in one table.
const CELLS: Limit = Limit::whole(1.0, 1000.0);

/// The kind of attack. It gives way where an axis would count without it.
const KIND: Name = ATTACK.name;

pub(super) struct Grid {
    /// As links hold them, so that no cell needs the reader's language.
    params: Params,
    pub axes: Vec<Axis>,
    pub show: Show,
    pub size: usize,
}

impl Grid {
    pub fn new<T: Parameters>(params: &[(String, String)], language: &Language) -> Result<Self> {
        let (_, reading) = T::parse(params, language);
        let mut params = reading.params();
        // So that each cell is read as a snippet too.
        params.extend(reading.is_snippet.then(|| (LANG.text(), "en".into())));
        // So that every cell shows the same figure, whatever its own usual one is.
        let asked = reading.record(SHOW.name);
        let show = asked.and_then(|field| Show::from_id(&field.value)).unwrap_or(Show::Damage);
        params.push((SHOW.name.text(), asked.and_then(|field| field.linked.clone()).unwrap_or(show.id().into())));
        let try_out =
            |name: &str, text: &str| T::parse(&[&params[..], &[(name.into(), text.into())]].concat(), language).1;
        let (mut axes, mut size) = (Vec::<Axis>::new(), 1);
        let axes_given = [ROWS, COLUMNS].into_iter().filter_map(|axis| reading.record(axis.name));
        for Field { name, value, .. } in
            axes_given.filter(|field| !field.value.is_empty() && field.set_aside_by.is_none())
        {
            let read = read_axis(value, &reading, try_out).map_err(|error| Error { field: name.into(), ..error })?;
            if axes.iter().any(|other| other.field.name == read.field.name) {
                return Err(Error::new(ErrorCode::Conflicting, name));
            }
            size *= read.values.len();
            CELLS.check_size(name, size, ErrorCode::TooMuchWork)?;
            axes.push(read);
        }
        Ok(Self { params, axes, show, size })
    }

    /// A cell is the figure of the table's parameters with its own values. Places count row by row.
    pub fn cell<T: Parameters>(&self, place: usize) -> (T, Reading) {
        let (mut changes, mut stride) = (Vec::new(), self.size);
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
