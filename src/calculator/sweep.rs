//! A figure for each value of one or two parameters.

use macro_rules_attribute::apply;

use super::grid::Grid;
use super::{Calculator, Figure, Measure, Reason};
use crate::params::durability::usage::USE;
use crate::params::minecraft::attacker::MODE;
use crate::params::name::Name;
use crate::params::view::{ROWS, SHOW};
use crate::params::{Axis, Field, Language, Params, Part, Reading};
use crate::{Error, ErrorCode, Result};

/// The work of one table, in slices of a few milliseconds. It is enough for the hardest anvil order.
const SLICES: usize = 3000;

/// These go with the item or the weapon, and stay in a link when it changes.
const OF_THE_ITEM: [Name; 2] = [USE.name, MODE.name];

/// One cell.
#[apply(output)]
pub struct Finding {
    /// None if there is no such figure.
    pub figure: Option<Figure>,
    /// A parameter whose value cannot be had with the others. No default's figure may pose as its answer.
    pub lacks: Option<String>,
    /// Why there is no figure, where nothing is lacking.
    pub reason: Option<Reason>,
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
    /// What was given and shapes no figure.
    pub unheeded: Vec<Field>,
}

/// A table while its cells are worked out.
pub struct Sweep<T: Calculator> {
    grid: Grid,
    sheet: Sheet,
    spent: usize,
    /// For each finished cell, the values that it was given and did not take.
    dropped: Vec<Vec<String>>,
    current: Option<((T, Reading), T::Work)>,
}

impl<T: Calculator> Sweep<T> {
    /// Starts the table that some parameters describe.
    ///
    /// # Errors
    ///
    /// `rows` or `columns` names no parameter, both name the same, or they make too many cells or series.
    pub fn new(params: &[(String, String)], language: &Language) -> Result<Self> {
        let grid = Grid::start::<T>(params, language)?;
        let sheet = Sheet { axes: grid.axes.clone(), cells: Vec::new(), inputs: Vec::new(), unheeded: Vec::new() };
        Ok(Self { grid, sheet, spent: 0, dropped: Vec::new(), current: None })
    }

    /// Reads one value of an axis, or works out one cell or a slice of a long one. Gives the table once it is whole.
    ///
    /// # Errors
    ///
    /// A value is bad, or makes too many cells or series. Or the cells so far have taken more than their share of a
    /// table's work, so a heavy table is refused at its start.
    pub fn advance(&mut self, language: &Language) -> Result<Option<&Sheet>> {
        if !self.grid.is_read() {
            self.grid.read_a_value::<T>(language)?;
            if self.grid.is_read() {
                self.sheet.axes.clone_from(&self.grid.axes);
            }
            return Ok(None);
        }
        let (place, size) = (self.sheet.cells.len(), self.grid.size());
        if place < size {
            let ((state, reading), mut work) =
                self.current.take().unwrap_or_else(|| (self.grid.cell(place), T::Work::default()));
            self.spent += 1;
            match state.measure(self.grid.show, &mut work) {
                Some(measure) => self.record(measure, &reading),
                None => self.current = Some(((state, reading), work)),
            }
            // One figure is held to its calculator's own limit.
            if size > 1 && self.spent * size > SLICES * (place + 1) {
                return Err(Error::new(ErrorCode::TooMuchWork, &ROWS.name.text()));
            }
        }
        Ok((self.sheet.cells.len() == size).then_some(&self.sheet))
    }

    /// The share of the cells that are done.
    pub fn share_done(&self) -> f64 {
        self.sheet.cells.len() as f64 / self.grid.size() as f64
    }

    fn record(&mut self, Measure { figure, notes, named }: Measure, reading: &Reading) {
        let Sheet { axes, cells, inputs, unheeded } = &mut self.sheet;
        for axis in axes.iter_mut().filter(|axis| cells.is_empty() || axis.field.set_aside_by.is_some()) {
            axis.field = reading.field(&axis.field.name).unwrap_or(&axis.field).clone();
        }
        let feeding = || reading.fields.iter().filter(|field| field.is_in_view && field.part != Part::View);
        let lacking = feeding().chain(reading.record(SHOW.name)).find(|field| is_lacking(field));
        let lacks = reading.missing.as_ref().map(|missing| &missing.name).or(lacking.map(|field| &field.name)).cloned();
        let is_on_an_axis = |field: &Field| axes.iter().any(|axis| axis.field.name == field.name);
        if lacks.is_none() && cells.iter().all(|cell| cell.lacks.is_some()) {
            unheeded.extend(reading.fields.iter().filter(|field| field.unheeded && !is_on_an_axis(field)).cloned());
        } else if lacks.is_none() {
            unheeded.retain(|field| reading.field(&field.name).is_some_and(|here| here.unheeded));
        }
        for field in
            feeding().filter(|field| lacks.is_none() && field.set_aside_by.is_none() && !field.value.is_empty())
        {
            let text = field.in_force();
            let is_set = named.contains(&field.name) || (field.given && text != field.default) || text == "true";
            let input = (field.name.clone(), text.into());
            if is_set && !is_on_an_axis(field) && !inputs.contains(&input) {
                inputs.push(input);
            }
        }
        let dropped = reading.fields.iter().filter(|field| !field.lacking.is_empty());
        self.dropped.push(dropped.map(|field| field.name.clone()).collect());
        let (figure, reason) = match figure {
            _ if lacks.is_some() => (None, None),
            Ok(figure) => (Some(figure), None),
            Err(reason) => (None, Some(reason)),
        };
        cells.push(Finding { figure, lacks, reason, notes });
        if cells.len() == self.grid.size() {
            self.empty_cells_that_differ();
        }
    }

    /// The caption and the headings hold for every figure: a bow has none in a table that says Sharpness V.
    fn empty_cells_that_differ(&mut self) {
        let Sheet { axes, cells, inputs, .. } = &mut self.sheet;
        let is_said = |name: &&String| {
            axes.iter().any(|axis| axis.field.name == **name) || inputs.iter().any(|(input, _)| input == *name)
        };
        for (cell, dropped) in cells.iter_mut().zip(&self.dropped) {
            if let Some(name) = dropped.iter().find(is_said) {
                (cell.figure, cell.lacks, cell.reason) = (None, Some(name.clone()), None);
            }
        }
    }
}

pub(super) fn is_lacking(field: &Field) -> bool {
    let is_replaced = !field.lacking.is_empty() && !OF_THE_ITEM.contains(&field.declared);
    field.is_asked() && (is_replaced || field.error.is_some())
}
