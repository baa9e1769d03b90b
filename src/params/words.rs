//! The words that people type for flags and units. They are in each language's folder.

use super::Language;
use crate::text::{Decimal, Unit, halves, joined, normalize, parts};

/// Links and programs are free to use these two languages' words, whichever language they name.
const EVERYWHERE: &str =
    concat!(include_str!("../../www/locales/en/typed.txt"), "\n", include_str!("../../www/locales/es/typed.txt"));

impl Language<'_> {
    /// Whether some word for a symbol passes a test.
    fn any_word(&self, symbol: &str, passes: &mut dyn FnMut(&str) -> bool) -> bool {
        let mut any_of = |words: &str| parts(&normalize(words), &['|']).into_iter().any(&mut *passes);
        for line in parts(EVERYWHERE, &['\n']) {
            if halves(line, &['=']).is_some_and(|(listed, words)| listed == symbol && any_of(words)) {
                return true;
            }
        }
        (self.names)("typed", symbol).is_some_and(|words| any_of(&words))
    }

    pub(crate) fn read_flag(&self, text: &str) -> Option<bool> {
        let text = normalize(text);
        let says = |symbol: &str| text == symbol || self.any_word(symbol, &mut |word| word == text);
        if says("true") { Some(true) } else { says("false").then_some(false) }
    }

    /// A number, with its unit's symbol or a word for that on either side. A word with `#` stands around the number.
    pub(super) fn read_quantity(&self, text: &str, unit: Unit) -> Option<Decimal> {
        let (text, mut number) = (normalize(text), Decimal::read(text, unit, self.decimal_comma));
        for &(symbol, _) in unit.symbols() {
            if number.is_none() {
                self.any_word(symbol, &mut |word| {
                    let digits = match halves(word, &['#']) {
                        Some((before, after)) => text.strip_prefix(before).and_then(|rest| rest.strip_suffix(after)),
                        None => text.strip_suffix(word).or(text.strip_prefix(word)),
                    };
                    number = digits
                        .and_then(|digits| Decimal::read(&joined(&[digits, symbol], ""), unit, self.decimal_comma));
                    number.is_some()
                });
            }
        }
        number
    }
}
