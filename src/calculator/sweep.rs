//! A figure for each value of one or two parameters.

use macro_rules_attribute::apply;

use super::{Calculator, Figure, Measure};
use crate::params::armor::ATTACK;
use crate::params::durability::usage::USE;
use crate::params::minecraft::EDITION;
use crate::params::minecraft::attacker::MODE;
use crate::params::name::Name;
use crate::params::view::{COLUMNS, ROWS, SHOW};
use crate::params::{Axis, Field, Language, Params, Part, Reading, Show, read_axis};
use crate::{Error, ErrorCode, Id, Limit, Result};

/// Cells in one table.
const CELLS: Limit = Limit::whole(1.0, 1000.0);

/// These go with the item or the weapon, and stay in a link when it changes.
const OF_THE_ITEM: [Name; 2] = [USE.name, MODE.name];

/// The kind of attack. It gives way where an axis would count without it.
const KIND: Name = ATTACK.name;

/// One cell.
#[apply(output)]
pub struct Finding {
    /// None if there is no such figure.
    pub figure: Option<Figure>,
    /// A parameter whose value cannot be had with the others. No default's figure may pose as its answer.
    pub lacks: Option<String>,
    /// What to know beside it.
    #[serde(serialize_with = "crate::shapes::serialize_ids")]
    pub notes: Vec<&'static str>,
}

/// A finished table.
#[apply(output)]
pub struct Sheet {
    /// The rows, and then the columns if there are any. An inline view has neither.
    pub axes: Vec<Axis>,
    /// Row by row.
    pub cells: Vec<Finding>,
    /// The other parameters that shape some figure. One whose default follows an axis comes once for each value.
    pub inputs: Params,
}

/// A table while its cells are worked out.
pub struct Sweep<T: Calculator> {
    /// As links hold them, so that no cell needs the reader's language.
    params: Params,
    sheet: Sheet,
    show: Show,
    size: usize,
    /// For each finished cell, the values that it was given and did not take.
    dropped: Vec<Vec<String>>,
    current: Option<(T, Reading, T::Work)>,
}

impl<T: Calculator> Sweep<T> {
    /// Starts the table that some parameters describe.
    ///
    /// # Errors
    ///
    /// `rows` or `columns` names no parameter or a bad value, both name the same, or they make too many cells.
    pub fn new(params: &[(String, String)], language: &Language) -> Result<Self> {
        let (_, reading) = T::parse(params, language);
        let mut params = reading.params();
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
        let sheet = Sheet { axes, cells: Vec::new(), inputs: Vec::new() };
        Ok(Self { params, sheet, show, size, dropped: Vec::new(), current: None })
    }

    /// Works out one cell, or a slice of a long one. Gives the table once it is whole.
    pub fn advance(&mut self) -> Option<&Sheet> {
        if self.sheet.cells.len() < self.size {
            let (state, reading, mut work) = self.current.take().unwrap_or_else(|| self.next_cell());
            match state.measure(self.show, &mut work) {
                Some(measure) => self.record(measure, &reading),
                None => self.current = Some((state, reading, work)),
            }
        }
        (self.sheet.cells.len() == self.size).then_some(&self.sheet)
    }

    /// A cell is the figure of the table's parameters with its own values.
    fn next_cell(&self) -> (T, Reading, T::Work) {
        let (mut changes, mut stride) = (Vec::new(), self.size);
        for Axis { field, values } in &self.sheet.axes {
            stride /= values.len();
            changes.push((field.name.clone(), values[self.sheet.cells.len() / stride % values.len()].clone()));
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
        (cell.0, cell.1, T::Work::default())
    }

    fn record(&mut self, Measure { figure, notes, named, part }: Measure, reading: &Reading) {
        let Sheet { axes, cells, inputs } = &mut self.sheet;
        for axis in axes.iter_mut().filter(|axis| cells.is_empty() || axis.field.set_aside_by.is_some()) {
            axis.field = reading.field(&axis.field.name).unwrap_or(&axis.field).clone();
        }
        let feeding = || reading.fields.iter().filter(|field| field.part == Part::Result || field.part == part);
        let lacks =
            feeding().chain(reading.record(SHOW.name)).find(|field| is_lacking(field)).map(|field| field.name.clone());
        for field in
            feeding().filter(|field| lacks.is_none() && field.set_aside_by.is_none() && !field.value.is_empty())
        {
            // With what is written on an item.
            let text = field.linked.as_ref().filter(|_| field.given).unwrap_or(&field.value);
            let is_set = named.contains(&field.name) || (field.given && *text != field.default);
            let input = (field.name.clone(), text.clone());
            if is_set && axes.iter().all(|axis| axis.field.name != field.name) && !inputs.contains(&input) {
                inputs.push(input);
            }
        }
        let dropped = reading.fields.iter().filter(|field| !field.lacking.is_empty());
        self.dropped.push(dropped.map(|field| field.name.clone()).collect());
        cells.push(Finding { figure: figure.filter(|_| lacks.is_none()), lacks, notes });
        if cells.len() == self.size {
            self.empty_cells_that_differ();
        }
    }

    /// The caption and the headings hold for every figure: a bow has none in a table that says Sharpness V.
    fn empty_cells_that_differ(&mut self) {
        let Sheet { axes, cells, inputs } = &mut self.sheet;
        let is_said = |name: &&String| {
            axes.iter().any(|axis| axis.field.name == **name) || inputs.iter().any(|(input, _)| input == *name)
        };
        for (cell, dropped) in cells.iter_mut().zip(&self.dropped) {
            if let Some(name) = dropped.iter().find(is_said) {
                (cell.figure, cell.lacks) = (None, Some(name.clone()));
            }
        }
    }
}

fn is_lacking(field: &Field) -> bool {
    let is_read = field.set_aside_by.is_none() || field.is_set_aside_by(EDITION.name);
    let is_replaced = !field.lacking.is_empty() && !OF_THE_ITEM.contains(&field.declared);
    is_read && (is_replaced || field.error.is_some())
}
