//! The pieces of a parameter's text: numbers, flags and the entries of lists.

use super::Language;
use super::choices::Choices;
use crate::text::{Decimal, Unit, halves, joined, parts, trim};
use crate::{Error, ErrorCode, Limit, Result};

/// Characters in any one parameter.
pub(super) const TEXT: Limit = Limit::whole(0.0, 8000.0);

/// The page itself writes a level after a space that does not break.
const BEFORE_A_COUNT: [char; 5] = [':', ' ', '\u{a0}', '\u{202f}', '\u{3000}'];

/// One entry of a list.
pub struct Entry<T> {
    pub value: T,
    /// As links hold it.
    pub text: String,
    /// Whether the edition, or the item, has it.
    pub counts: bool,
}

impl<T> Entry<T> {
    pub fn map<U>(self, change: impl FnOnce(T) -> U) -> Entry<U> {
        Entry { value: change(self.value), text: self.text, counts: self.counts }
    }
}

pub(super) fn entries<'a>(text: &'a str, separators: &[char]) -> Vec<&'a str> {
    parts(text, separators).into_iter().map(trim).filter(|entry| !entry.is_empty()).collect()
}

/// Reads each entry of a list.
pub(super) fn each<T>(text: &str, separators: &[char], mut read: impl FnMut(&str) -> Result<T>) -> Result<Vec<T>> {
    let mut all = Vec::new();
    for entry in entries(text, separators) {
        all.push(read(entry)?);
    }
    Ok(all)
}

pub(super) fn checked_number(text: &str, limit: Limit, unit: Unit, decimal_comma: bool) -> Result<Decimal> {
    within(limit, Decimal::read(text, unit, decimal_comma))
}

pub(super) fn within(limit: Limit, number: Option<Decimal>) -> Result<Decimal> {
    let number = number.ok_or(Error::new(ErrorCode::NotANumber, "").with_limit(limit))?;
    limit.check("", number.value()).map(|()| number)
}

pub(super) fn checked_flag(text: &str, language: &Language) -> Result<&'static str> {
    let flag = language.read_flag(text).map(|is_on| if is_on { "true" } else { "false" });
    flag.ok_or_else(|| Error::new(ErrorCode::UnknownChoice, "").with_choices(vec!["true", "false"]))
}

fn find_counted<'a>(text: &'a str, choices: &Choices, language: &Language) -> Result<(&'static str, &'a str)> {
    choices.find(text, language).map(|id| (id, "1")).or_else(|error| {
        let (name, count) = text.rsplit_once(BEFORE_A_COUNT).ok_or(error)?;
        choices.find(name.trim_end_matches(BEFORE_A_COUNT), language).map(|id| (id, count))
    })
}

/// Reads `name:number`, `name number` or a bare name, which takes 1.
pub(super) fn read_counted(
    text: &str,
    choices: &Choices,
    limit: Limit,
    language: &Language,
) -> Result<Entry<(&'static str, f64)>> {
    // The form that links hold comes first, as it needs no search among a language's names.
    let as_linked =
        halves(text, &[':']).and_then(|(name, count)| Some((*choices.known.iter().find(|id| **id == name)?, count)));
    let (id, count) = as_linked.map_or_else(|| find_counted(text, choices, language), Ok)?;
    let count = checked_number(count, limit, Unit::Level, language.decimal_comma)?;
    let text = joined(&[id, &count.canonical()], ":");
    Ok(Entry { value: (id, count.value()), text, counts: choices.offered.contains(&id) })
}
