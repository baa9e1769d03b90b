//! Parameters that hold several things: pieces, weighted threats and percents.

use super::form::{Form, checked_id, checked_number};
use super::{FieldKind, Language};
use crate::armor::{Edition, Enchantment, Material, Piece, Slot, limits};
use crate::text::{Unit, trim};
use crate::{Error, ErrorCode, Id, Limit, Result};

pub(super) fn entries<'a>(text: &'a str, separators: &[char]) -> Vec<&'a str> {
    text.split(separators).map(trim).filter(|entry| !entry.is_empty()).collect()
}

/// Reads `name:number`, `name number` or a bare name, which takes 1. Returns the id, the number and its link form.
fn read_counted(
    entry: &str,
    group: &str,
    ids: &[&'static str],
    limit: Limit,
    language: &Language,
) -> Result<(&'static str, f64, String)> {
    let (id, count) = checked_id(entry, group, ids, language).map(|id| (id, "1")).or_else(|error| {
        let (name, count) = entry.rsplit_once([':', ' ']).ok_or(error)?;
        checked_id(name.trim_end_matches([':', ' ']), group, ids, language).map(|id| (id, count))
    })?;
    let count = checked_number(count, limit, Unit::Level, language.decimal_comma)?;
    Ok((id, count.value(), [id, ":", &count.canonical()].concat()))
}

/// Reads a piece such as `diamond,protection:4,unbreaking:3`. Returns it and its link form.
fn read_piece(text: &str, slot: Slot, edition: Edition, language: &Language) -> Result<(Piece, String)> {
    let parts = entries(text, &[',']);
    let (material, enchantments) = parts.split_first().ok_or_else(|| Error::new(ErrorCode::Missing, ""))?;
    let materials = Material::ids_where(|material| material.fits(slot) && material.is_in(edition));
    let mut written = String::from(checked_id(material, Material::GROUP, &materials, language)?);
    let mut piece = Material::from_id(&written).map(Piece::of).unwrap_or_default();
    let known = Enchantment::ids_where(|enchantment| enchantment.is_in(edition));
    for entry in enchantments {
        let (id, level, text) = read_counted(entry, Enchantment::GROUP, &known, limits::LEVEL, language)?;
        piece = Enchantment::from_id(id).map_or(piece, |enchantment| piece.with(enchantment, level as u32));
        written.extend([",", &text]);
    }
    Ok((piece, written))
}

impl Form<'_> {
    /// A list of entries, each of which `read` turns into its link form. Returns the entries in force, in that form.
    fn list(
        &mut self,
        name: &str,
        default: &str,
        size: Limit,
        split: fn(&str) -> Vec<&str>,
        read: &dyn Fn(usize, usize, &str) -> Result<String>,
    ) -> Vec<String> {
        let field = self.field(name, FieldKind::Text, default, &mut |text, _| {
            let entries = split(text);
            Limit { min: 1.0, ..size }.check_size(name, entries.len(), ErrorCode::TooMany)?;
            let written = entries.iter().enumerate().map(|(place, entry)| read(place, entries.len(), entry));
            Ok(written.collect::<Result<Vec<_>>>()?.join(";"))
        });
        field.limit = Some(size);
        entries(&field.value, &[';']).into_iter().map(String::from).collect()
    }

    /// Pieces separated by semicolons. `slot_of` gives the slot of a place in a list of some length.
    pub fn pieces(
        &mut self,
        name: &str,
        default: &str,
        size: Limit,
        edition: Edition,
        slot_of: &dyn Fn(usize, usize) -> Slot,
    ) -> Vec<Piece> {
        let language = self.language;
        let read = |place, count, text: &str| read_piece(text, slot_of(place, count), edition, language);
        let written = self.list(name, default, size, |text| entries(text, &[';']), &|place, count, text| {
            Ok(read(place, count, text)?.1)
        });
        written.iter().enumerate().filter_map(|(place, text)| Some(read(place, written.len(), text).ok()?.0)).collect()
    }

    /// Ids with weights, such as `creeper:3;lava:1`.
    pub fn weighted(
        &mut self,
        name: &str,
        default: &str,
        group: &'static str,
        ids: Vec<&'static str>,
    ) -> Vec<(&'static str, f64)> {
        let language = self.language;
        let read =
            |text: &str| read_counted(text, group, &ids, Limit { min: 1.0, whole: true, ..limits::WEIGHT }, language);
        let written =
            self.list(name, default, limits::GOALS, |text| entries(text, &[';', ',']), &|_, _, text| Ok(read(text)?.2));
        let weighted = written.iter().filter_map(|text| read(text).ok()).map(|(id, weight, _)| (id, weight)).collect();
        let field = self.last();
        (field.group, field.choices) = (group, ids);
        weighted
    }

    pub fn percents(&mut self, name: &str, size: Limit, each: Limit) -> Vec<u32> {
        let decimal_comma = self.language.decimal_comma;
        let read = |text: &str| checked_number(text, each, Unit::Percent, decimal_comma);
        let written = self.list(name, "", size, split_numbers, &|_, _, text| Ok(read(text)?.canonical()));
        written.iter().filter_map(|text| Some(read(text).ok()?.value() as u32)).collect()
    }
}

/// Splits at semicolons if there are any. Otherwise at commas and spaces, but for those inside a number:
/// after a lone digit ("1,500", "2,5x", "1 000"), before three zeros ("10,000"), or before a unit ("500 %").
fn split_numbers(text: &str) -> Vec<&str> {
    if text.contains(';') {
        return entries(text, &[';']);
    }
    // Indexing could not fail here, but its panic message would add Unicode's tables to the wasm file.
    let between = |start, end| text.get(start..end).unwrap_or_default();
    let (mut numbers, mut start) = (Vec::new(), 0);
    for (place, letter) in text.char_indices().filter(|(_, letter)| *letter == ',' || letter.is_whitespace()) {
        let (before, after) = (trim(between(start, place)), between(place + letter.len_utf8(), text.len()));
        let after_lone_digit = before.len() == 1 && after.starts_with(|next: char| next.is_ascii_digit());
        if !(after_lone_digit || after.starts_with("000") || after.starts_with(['%', 'x', '×'])) {
            numbers.push(before);
            start = place + letter.len_utf8();
        }
    }
    numbers.push(trim(between(start, text.len())));
    numbers.retain(|number| !number.is_empty());
    numbers
}
