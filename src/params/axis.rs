//! A table's rows or its columns: `difficulty`, `distance:0;1;2` or `level:1..10`.

use macro_rules_attribute::apply;

use super::durability::usage::CUSTOM_ITEM;
use super::spelling::spelled;
use super::values::{checked_number, entries};
use super::{Field, FieldKind, Reading};
use crate::minecraft::{Item, Material};
use crate::text::{Decimal, Unit, halves, trim};
use crate::{Error, ErrorCode, Id, Limit, Result};

/// Values on one axis. Every threat fits.
const VALUES: Limit = Limit::whole(1.0, 120.0);
/// Either end of a range. The parameter's own limit is checked on each value.
const RANGE_END: Limit = Limit::whole(0.0, 1e12);

/// A parameter, and the values that a table gives it.
#[apply(output)]
pub struct Axis {
    /// Its record in a cell where it counts, if there is one.
    pub field: Field,
    /// As links hold them.
    pub values: Vec<String>,
    /// The texts that could have meant something else, each with the value that it was read as.
    pub doubts: Vec<(String, String)>,
}

/// Reads an axis, but for the values that are listed. It returns their texts, for [`Axis::add`].
pub(crate) fn start_axis(text: &str, reading: &Reading) -> Result<(Axis, Vec<String>)> {
    let (name, list) = halves(text, &[':']).unwrap_or((text, ""));
    let field = reading.field(&spelled(name)).filter(|field| field.can_be_axis);
    let field = field.ok_or_else(|| Error::new(ErrorCode::UnknownField, ""))?.clone();
    // Only an item has details between commas.
    let is_item = field.group == Item::GROUP || field.group == Material::GROUP;
    let list = if is_item { list.into() } else { with_semicolons(list) };
    let texts = expanded(&entries(&list, &[';']))?;
    let values = if texts.is_empty() { all_values(&field)? } else { Vec::new() };
    Ok((Axis { field, values, doubts: Vec::new() }, texts))
}

impl Axis {
    /// Adds a listed value, from a reading of the calculator that has its text.
    pub(crate) fn add(&mut self, text: String, tried: Reading) -> Result<()> {
        let tried = tried.fields.into_iter().find(|tried| tried.name == self.field.name);
        let Field { error, linked, value, ambiguous, .. } = tried.unwrap_or_else(|| self.field.clone());
        let value = error.map_or(Ok(linked.unwrap_or(value)), Err)?;
        self.doubts.extend(ambiguous.then(|| (text, value.clone())));
        if !self.values.contains(&value) {
            self.values.push(value);
        }
        Ok(())
    }
}

/// A comma with a space after it is no decimal mark. `str::replace` would bring Unicode's tables into every page.
fn with_semicolons(list: &str) -> String {
    let with_the_next = list.chars().zip(list.chars().skip(1).chain([' ']));
    with_the_next.map(|(letter, next)| if (letter, next) == (',', ' ') { ';' } else { letter }).collect()
}

fn expanded(entries: &[&str]) -> Result<Vec<String>> {
    let mut texts = Vec::new();
    for &entry in entries {
        match entry.split_once("..") {
            Some((first, last)) => {
                let end = |text| checked_number(trim(text), RANGE_END, Unit::Level, false).map(Decimal::value);
                let (first, last) =
                    end(first).and_then(|first| Ok((first, end(last)?))).map_err(|error| Error::new(error.code, ""))?;
                texts.extend(counted(first, last)?);
            }
            None => texts.push(entry.into()),
        }
        VALUES.check_size("", texts.len(), ErrorCode::TooMany)?;
    }
    Ok(texts)
}

/// The whole numbers from one to another, up or down.
fn counted(first: f64, last: f64) -> Result<Vec<String>> {
    let count = (last - first).abs().min(VALUES.max) as u8 + 1;
    VALUES.check_size("", count.into(), ErrorCode::TooMany)?;
    let step = if last < first { -1 } else { 1 };
    Ok((0..i64::from(count)).map(|place| Decimal::whole(first as i64 + place * step).canonical()).collect())
}

/// What a name with no values stands for.
fn all_values(field: &Field) -> Result<Vec<String>> {
    let values = match (field.kind, field.limit) {
        (FieldKind::Flag, _) => vec!["false".into(), "true".into()],
        (FieldKind::Number, Some(limit)) if limit.whole => {
            counted(limit.min, field.top_level.map_or(limit.max, f64::from)).unwrap_or_default()
        }
        _ => field.choices.iter().filter(|id| **id != CUSTOM_ITEM).map(|&id| id.into()).collect(),
    };
    if values.is_empty() { Err(Error::new(ErrorCode::Missing, "")) } else { Ok(values) }
}
