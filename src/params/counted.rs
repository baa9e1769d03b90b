//! An entry of a list that is a name and a number, such as `protection:4`.

use super::Language;
use super::choices::Choices;
use super::param::{Entry, checked_number};
use crate::text::{Unit, halves, joined};
use crate::{Limit, Result};

fn find_counted<'a>(text: &'a str, choices: &Choices, language: &Language) -> Result<(&'static str, &'a str)> {
    choices.find(text, language).map(|id| (id, "1")).or_else(|error| {
        let (name, count) = text.rsplit_once([':', ' ']).ok_or(error)?;
        choices.find(name.trim_end_matches([':', ' ']), language).map(|id| (id, count))
    })
}

/// Reads `name:number`, `name number` or a bare name, which takes 1.
pub(super) fn read_counted(
    text: &str,
    choices: &Choices,
    limit: Limit,
    language: &Language,
) -> Result<(&'static str, f64, Entry)> {
    // The form that links hold comes first, as it needs no search among a language's names.
    let as_linked =
        halves(text, &[':']).and_then(|(name, count)| Some((*choices.known.iter().find(|id| **id == name)?, count)));
    let (id, count) = as_linked.map_or_else(|| find_counted(text, choices, language), Ok)?;
    let count = checked_number(count, limit, Unit::Level, language.decimal_comma)?;
    let entry = Entry { text: joined(&[id, &count.canonical()], ":"), is_offered: choices.offered.contains(&id) };
    Ok((id, count.value(), entry))
}
