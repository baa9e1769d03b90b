//! Names as people type them: any letter case, accents, separators and namespace, in English or the page's language.

use crate::minecraft::editions::OTHER_NUMBERS;
use crate::shapes::place_of;
use crate::text::{normalize, parts};

/// What the parser needs to know of the reader's language.
#[derive(Clone, Copy)]
pub struct Language<'a> {
    /// Whether its decimal mark is the comma.
    pub decimal_comma: bool,
    /// Gives the names of an id in a group (see [`Id::GROUP`](crate::Id::GROUP)), separated by `|`. In the group
    /// `typed`, the ids `true`, `false`, `hp`, `♥`, `m` and `m/s` take its words for flags and units.
    pub names: &'a dyn Fn(&str, &str) -> Option<String>,
}

impl Language<'static> {
    /// A decimal point, and no names but the ids.
    pub const NEUTRAL: Self = Self { decimal_comma: false, names: &|_, _| None };
}

/// Words that players use for the game's own.
const SYNONYMS: [(&str, &str); 4] =
    [("gold", "golden"), ("chain", "chainmail"), ("wood", "wooden"), ("armour", "armor")];

/// What is left of a name once all that does not tell it from another is gone.
fn key(name: &str) -> String {
    let name = normalize(name);
    let words = parts(name.strip_prefix("minecraft:").unwrap_or(&name), &[' ', '-', '_']).into_iter();
    let synonyms = || SYNONYMS.iter().chain(&OTHER_NUMBERS);
    words.map(|word| synonyms().find(|(said, _)| *said == word).map_or(word, |(_, meant)| meant)).collect()
}

/// The place among `ids` of the one that a text names.
pub(crate) fn find_id(text: &str, group: &str, ids: &[&str], language: &Language) -> Option<usize> {
    if let Some(place) = place_of(text, ids) {
        return Some(place);
    }
    let wanted = key(text);
    let is_named = |id: &&str| {
        (language.names)(group, id)
            .is_some_and(|names| parts(&names, &['|']).into_iter().any(|name| key(name) == wanted))
    };
    ids.iter().position(|id| key(id) == wanted).or_else(|| ids.iter().position(is_named))
}
