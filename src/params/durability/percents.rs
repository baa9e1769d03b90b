//! The list of percents, in which a comma or a space may part two numbers or stand inside one.

use crate::Limit;
use crate::durability::limits;
use crate::params::Part;
use crate::params::form::Form;
use crate::params::param::{List, Param};
use crate::params::values::{Entry, checked_number, entries};
use crate::text::{Unit, normalize, trim};

pub(super) const PERCENTS: Param<List> = Param::new("percents", List(Limit::whole(0.0, 30.0))).feeding(Part::Matrix);
const EACH: Limit = Limit { min: 1.0, ..limits::MATRIX_PERCENT };

pub(super) fn read_percents(form: &mut Form) -> Vec<u32> {
    let decimal_comma = form.language.decimal_comma;
    let read = |text: &str| checked_number(text, EACH, Unit::Percent, decimal_comma);
    let (numbers, in_doubt) = split_numbers(&normalize(form.text_of(PERCENTS.name).unwrap_or_default()), decimal_comma);
    let entry =
        |text: &String| read(text).map(|number| Entry { value: number, text: number.canonical(), counts: true });
    let (percents, record) = form.param(PERCENTS).read("", &|_| numbers.iter().map(entry).collect());
    record.ambiguous = record.error.is_none() && (in_doubt || percents.iter().any(|percent| percent.value.ambiguous));
    percents.into_iter().map(|percent| percent.value.value() as u32).collect()
}

/// Splits at semicolons if there are any, and otherwise at commas and spaces. Tells too whether one of those could have
/// been read the other way.
///
/// One that stands before exactly three digits groups thousands if they start with 0 ("10,000"), or if the list has
/// a clearer separator ("250, 1,500"). A comma before a multiplier's last digits is its decimal mark ("2,5x").
/// Where the language writes decimals so, a lone comma is one too ("112,5"), unless it parts a rising pair ("50,75").
fn split_numbers(text: &str, decimal_comma: bool) -> (Vec<String>, bool) {
    if text.contains(';') {
        return (entries(text, &[';']).into_iter().map(String::from).collect(), false);
    }
    let letters: Vec<_> = text.chars().collect();
    let (mut numbers, mut number, mut in_doubt) = (Vec::new(), String::new(), false);
    for (place, &letter) in letters.iter().enumerate() {
        let after = &letters[place + 1..];
        let digits_before = number.chars().rev().take_while(char::is_ascii_digit).count();
        let digits_after = after.iter().take_while(|next| next.is_ascii_digit()).count();
        let is_inside = match (letter, digits_before, digits_after) {
            (',' | ' ', 1..=3, 3) => {
                let is_group = after.first() == Some(&'0');
                in_doubt |= !is_group;
                is_group || text.contains(if letter == ',' { " " } else { ", " })
            }
            (',', 1..=2, 1..=2) if after.get(digits_after) == Some(&'x') => {
                in_doubt = true;
                true
            }
            (',', 1.., 1..=2) if is_lone_comma(&letters, place) => {
                let is_rising_pair = digits_after == 2
                    && (digits_before == 1 || (digits_before == 2 && letters[place - 2..place] < after[..2]));
                in_doubt |= decimal_comma || !is_rising_pair;
                decimal_comma && !is_rising_pair
            }
            (' ', ..) => matches!(after.first(), Some('%' | 'x')),
            _ => letter != ',',
        };
        if is_inside {
            number.push(letter);
        } else {
            numbers.push(std::mem::take(&mut number));
        }
    }
    numbers.push(number);
    numbers.retain(|number| !trim(number).is_empty());
    (numbers, in_doubt)
}

/// Whether no other comma joins more digits to the two runs around this one, as in "5,10,25".
fn is_lone_comma(letters: &[char], place: usize) -> bool {
    let is_joined = |letter: &&char| letter.is_ascii_digit() || **letter == ',';
    let before = letters[..place].iter().rev().take_while(is_joined).any(|&letter| letter == ',');
    let after: Vec<_> = letters[place + 1..].iter().take_while(is_joined).collect();
    !before && !after.windows(2).any(|pair| *pair[0] == ',' && pair[1].is_ascii_digit())
}
