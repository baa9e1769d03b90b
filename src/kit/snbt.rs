//! The game's notation for data, as every release from 1.8 on writes it.
//!
//! The crates for it each read one release's dialect, and none keeps what came before a cut.

use super::cursor::Cursor;
use super::limits::NESTING;
use crate::text::{Decimal, Unit};

/// What the game puts in place of the part of a reply that it leaves out.
const ELLIPSIS: &str = "<...>";

#[derive(Clone, Debug, Default)]
pub(super) enum Value<'t> {
    /// What a look-up gives if there is nothing.
    #[default]
    Absent,
    /// A word, a quoted text or a number.
    Text(&'t str),
    List(Vec<Self>),
    Map {
        entries: Vec<(&'t str, Self)>,
        /// Whether it was read to its end, with nothing left out of it.
        is_whole: bool,
    },
}

/// Why a text was not read whole.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Flaw {
    CutOff,
    TooDeep,
    Malformed,
}

pub(super) fn without_namespace(id: &str) -> &str {
    id.strip_prefix("minecraft:").unwrap_or(id)
}

impl<'t> Value<'t> {
    pub fn entries(&self) -> &[(&'t str, Self)] {
        if let Self::Map { entries, .. } = self { entries } else { &[] }
    }

    pub fn members(&self) -> &[Self] {
        if let Self::List(members) = self { members } else { &[] }
    }

    /// Under any of the names that releases have given it. Of two, the later counts.
    pub fn get(&self, names: &[&str]) -> &Self {
        self.entries().iter().rfind(|(key, _)| names.contains(key)).map_or(&Self::Absent, |(_, value)| value)
    }

    pub fn is_present(&self) -> bool {
        !matches!(self, Self::Absent)
    }

    pub fn is_whole(&self) -> bool {
        !matches!(self, Self::Map { is_whole: false, .. })
    }

    /// Empty for what is no text.
    pub fn id(&self) -> &'t str {
        if let Self::Text(text) = self { without_namespace(text) } else { "" }
    }

    /// Whatever its type, which a suffix gives.
    pub fn number(&self) -> Option<f64> {
        let text = self.id().replace('_', "").to_ascii_lowercase();
        let whole = |digits: &str, radix, suffixes: &[char]| {
            u32::from_str_radix(digits.trim_end_matches(suffixes), radix).ok().map(f64::from)
        };
        let decimal = || {
            Decimal::read(text.trim_end_matches(['b', 's', 'i', 'l', 'f', 'd', 'u']), Unit::None, false)
                .map(Decimal::value)
        };
        let hexadecimal = text.strip_prefix("0x").and_then(|digits| whole(digits, 16, &['s', 'i', 'l', 'u']));
        let binary = || text.strip_prefix("0b").and_then(|digits| whole(digits, 2, &['b', 's', 'i', 'l', 'u']));
        hexadecimal.or_else(binary).or_else(decimal).filter(|number: &f64| number.is_finite())
    }
}

/// It reads as far as it can, and keeps what it has read.
pub(super) struct Parser<'t> {
    pub cursor: Cursor<'t>,
    /// The last that it met.
    pub flaw: Option<Flaw>,
    flaws: usize,
}

impl<'t> Parser<'t> {
    pub fn new(text: &'t str) -> Self {
        Self { cursor: Cursor { rest: text }, flaw: None, flaws: 0 }
    }

    pub fn value(&mut self) -> Value<'t> {
        self.value_at(0)
    }

    /// An item's `[name=value,!name]`, if that comes next.
    pub fn components(&mut self) -> Value<'t> {
        if self.cursor.take("[") { self.map('=', "]", 1) } else { Value::Absent }
    }

    fn note(&mut self, flaw: Flaw) {
        (self.flaw, self.flaws) = (Some(flaw), self.flaws + 1);
    }

    /// Nothing after it can be trusted.
    fn stop(&mut self, flaw: Flaw) {
        self.cursor.rest = "";
        self.note(self.flaw.filter(|&earlier| earlier != Flaw::CutOff).unwrap_or(flaw));
    }

    fn value_at(&mut self, depth: usize) -> Value<'t> {
        self.cursor.skip_spaces();
        if self.cursor.take(ELLIPSIS) {
            self.note(Flaw::CutOff);
            Value::Absent
        } else if depth >= NESTING && self.cursor.rest.starts_with(['{', '[']) {
            self.stop(Flaw::TooDeep);
            Value::Absent
        } else if self.cursor.take("{") {
            self.map(':', "}", depth + 1)
        } else if self.cursor.take("[") {
            self.list(depth + 1)
        } else {
            Value::Text(self.word(&[]))
        }
    }

    /// In 1.8 a bare word may hold colons and spaces.
    fn word(&mut self, ends: &[char]) -> &'t str {
        let belongs = |letter| !",[]{}".contains(letter) && !ends.contains(&letter);
        self.cursor.quoted().unwrap_or_else(|| self.cursor.take_while(belongs).trim_end())
    }

    /// Reads members with commas between them, up to a closing bracket.
    fn members(&mut self, closer: &str, member: &mut dyn FnMut(&mut Self)) {
        loop {
            self.cursor.skip_spaces();
            if self.cursor.take(closer) {
                return;
            }
            if !self.cursor.rest.is_empty() {
                member(self);
                self.cursor.skip_spaces();
            }
            if self.cursor.rest.is_empty() {
                return self.stop(Flaw::CutOff);
            }
            if !self.cursor.take(",") && !self.cursor.rest.starts_with(closer) {
                return self.stop(Flaw::Malformed);
            }
        }
    }

    fn list(&mut self, depth: usize) -> Value<'t> {
        let mut members = Vec::new();
        self.members("]", &mut |parser| {
            // 1.8 numbers the members.
            let mut numbered = parser.cursor;
            if !numbered.take_while(|letter| letter.is_ascii_digit()).is_empty() && numbered.take(":") {
                parser.cursor = numbered;
            }
            members.push(parser.value_at(depth));
        });
        Value::List(members)
    }

    fn map(&mut self, separator: char, closer: &str, depth: usize) -> Value<'t> {
        let (mut entries, earlier_flaws) = (Vec::new(), self.flaws);
        self.members(closer, &mut |parser| {
            let key = without_namespace(parser.word(&[separator]));
            parser.cursor.skip_spaces();
            if let Some(rest) = parser.cursor.rest.strip_prefix(separator) {
                parser.cursor.rest = rest;
                entries.push((key, parser.value_at(depth)));
            } else if key == ELLIPSIS {
                parser.note(Flaw::CutOff);
            } else if key.starts_with('!') {
                entries.push((key, Value::Text("")));
            } else if !parser.cursor.rest.is_empty() {
                parser.stop(Flaw::Malformed);
            }
        });
        Value::Map { entries, is_whole: self.flaws == earlier_flaws }
    }
}
