//! One parameter on its way from text to a value and a record.

use super::choices::Choices;
use super::name::{Name, Owner};
use super::param::{Choice, Flag, Level, List, Number, Share, Text};
use super::values::{Entry, TEXT, checked_flag, within};
use super::{Field, FieldKind, Language};
use crate::text::{Decimal, Unit, joined, length, parts};
use crate::{Error, ErrorCode, Id, Limit, Result};

/// A parameter that is about to be read. It first says when it applies; of the conditions that fail, the last is named
/// as the cause.
#[must_use]
pub struct Reader<'f, T> {
    pub(super) source: Source<'f>,
    pub(super) kind: T,
}

/// All of a reader that does not depend on its type, so that a wasm file holds it once.
pub(super) struct Source<'f> {
    pub field: &'f mut Field,
    pub text: Option<&'f str>,
    pub language: &'f Language<'f>,
    pub owner: Owner,
    /// Stands in for the text, where the value is written on an item.
    pub written: Option<u32>,
    pub in_link: InLink,
    /// The changes that would give what is written on items as parameters of their own.
    pub spelled_out: &'f mut Vec<(String, String)>,
    pub spells_out: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum InLink {
    IfGiven,
    Always,
    Never,
}

impl<T> Reader<'_, T> {
    /// Otherwise it is set aside, because of another parameter. Its control still shows it, and its default is read.
    pub fn counts_if(mut self, counts: bool, cause: Name) -> Self {
        self.source.set_aside_unless(counts, cause);
        self
    }

    /// Otherwise it is set aside and has no control, and what was given is reported as lacking.
    pub fn offered_if(mut self, is_offered: bool, cause: Name) -> Self {
        self.source.field.offered &= is_offered;
        self.source.set_aside_unless(is_offered, cause);
        self
    }

    /// As [`counts_if`](Self::counts_if), by the cause if there is one.
    pub fn set_aside_by(self, cause: Option<Name>) -> Self {
        if let Some(cause) = cause { self.counts_if(false, cause) } else { self }
    }

    /// As [`offered_if`](Self::offered_if), by the cause if there is one.
    pub fn withdrawn_by(self, cause: Option<Name>) -> Self {
        if let Some(cause) = cause { self.offered_if(false, cause) } else { self }
    }

    /// Puts its value in links even if it was not given, or was refused.
    pub fn kept_in_link(mut self, is_kept: bool) -> Self {
        self.source.in_link = if is_kept { InLink::Always } else { InLink::IfGiven };
        self
    }

    /// Leaves it out of links even if it was given, as for a value that says nothing new.
    pub fn left_out_of_link(mut self, is_left_out: bool) -> Self {
        self.source.in_link = if is_left_out { InLink::Never } else { InLink::IfGiven };
        self
    }

    /// Gives the value that is written on an item, which counts unless the parameter itself is given. With `spells_out`,
    /// a reader's next edit moves it here.
    pub fn or_written(mut self, value: Option<u32>, spells_out: bool) -> Self {
        (self.source.written, self.source.spells_out) = (value, spells_out);
        self
    }
}

type Parse<'p> = &'p mut dyn FnMut(&str, &mut Field) -> Result<String>;

/// Gives each entry's text, and whether it counts.
type ParseList<'p> = &'p mut dyn FnMut(&str) -> Result<Vec<(String, bool)>>;

impl Source<'_> {
    fn set_aside_unless(&mut self, counts: bool, cause: Name) {
        if !counts {
            self.field.set_aside_by = Some(cause.of(self.owner));
        }
    }

    fn counts(&self) -> bool {
        self.field.set_aside_by.is_none()
    }

    /// Fills the record in. `parse` gets the text and the record, and returns the text that links hold.
    pub fn record(&mut self, kind: FieldKind, default: &str, parse: Parse) {
        let field = &mut *self.field;
        (field.kind, field.value, field.default) = (kind, default.into(), default.into());
        let mut take = |text: &str| {
            match TEXT.check_size("", length(text), ErrorCode::TooLong).and_then(|()| parse(text, field)) {
                Ok(linked) => field.accept(linked),
                Err(error) => field.error = Some(Error { field: field.name.clone(), ..error }),
            }
            field.error.is_none()
        };
        // A refused text leaves the link, so what is written on the item is in force beside it.
        let is_taken = self.text.is_some_and(&mut take);
        let written = self.written.filter(|_| !is_taken).map(|value| Decimal::whole(value.into()).canonical());
        if let Some(text) = &written {
            take(text);
        }
        if self.in_link == InLink::Never {
            field.linked = None;
        } else if let Some(text) = written {
            field.linked = None;
            self.spelled_out.extend(self.spells_out.then(|| (field.name.clone(), text)));
        } else if self.in_link == InLink::Always && field.linked.is_none() {
            field.linked = Some(field.value.clone());
        }
    }

    fn decimal(&mut self, limit: Limit, unit: Unit, default: Option<Decimal>) -> Option<Decimal> {
        let (language, mut read) = (self.language, None);
        self.field.limit = Some(limit);
        self.record(FieldKind::Number, &default.map(Decimal::canonical).unwrap_or_default(), &mut |text, field| {
            let number = within(limit, language.read_quantity(text, unit))?;
            field.ambiguous = number.ambiguous;
            read = Some(number);
            Ok(number.canonical())
        });
        read.filter(|_| self.counts()).or(default)
    }

    fn number(&mut self, limit: Limit, unit: Unit, default: Option<f64>) -> Option<f64> {
        let default = default.map(Decimal::nearest_thousandth);
        self.decimal(limit, unit, default).map(Decimal::value)
    }

    fn share(&mut self, limit: Limit, default: Option<f64>) -> Option<f64> {
        let as_percent = Limit::decimal(0.0, (limit.max * 10_000.0 + 0.5).floor() / 100.0);
        let default = default.map(|default| Decimal::whole((default * 100.0 + 0.5) as i64));
        self.decimal(as_percent, Unit::Share, default).map(Decimal::hundredths)
    }

    /// The id that counts. `parse` gets the text and gives the id that it names, and the text that links hold.
    pub fn id(
        &mut self,
        choices: &Choices,
        default: &'static str,
        parse: &mut dyn FnMut(&str) -> Result<(&'static str, String)>,
    ) -> &'static str {
        let mut given = None;
        self.record(FieldKind::Choice, default, &mut |text, _| {
            let (id, linked) = parse(text)?;
            given = Some((id, linked));
            Ok(id.into())
        });
        let field = &mut *self.field;
        (field.group, field.choices) = (choices.group, choices.offered.clone());
        let Some((id, linked)) = given else { return default };
        field.linked = field.linked.take().map(|_| linked);
        if !choices.offered.contains(&id) {
            (field.value, field.lacking) = (default.into(), vec![id.into()]);
            return default;
        }
        if self.counts() { id } else { default }
    }

    fn plain_id(&mut self, choices: &Choices, default: &'static str) -> &'static str {
        let language = self.language;
        self.id(choices, default, &mut |text| choices.find(text, language).map(|id| (id, id.into())))
    }

    fn list(&mut self, size: Limit, default: &str, parse: ParseList) {
        self.field.limit = Some(size);
        self.record(FieldKind::Text, default, &mut |text, field| {
            let entries = parse(text)?;
            Limit { min: 1.0, ..size }.check_size("", entries.len(), ErrorCode::TooMany)?;
            let texts = joined(&entries.iter().map(|(text, _)| text.as_str()).collect::<Vec<_>>(), ";");
            field.lacking = entries.into_iter().filter(|(_, counts)| !counts).map(|(text, _)| text).collect();
            Ok(texts)
        });
    }
}

impl Reader<'_, Number> {
    /// Puts a limit that depends on other parameters in place of the declared one.
    pub fn within(mut self, limit: Limit) -> Self {
        self.kind.limit = limit;
        self
    }

    /// A default has at most three decimals.
    pub fn read(mut self, default: Option<f64>) -> Option<f64> {
        self.source.number(self.kind.limit, self.kind.unit, default)
    }

    pub fn or(self, default: f64) -> f64 {
        self.read(Some(default)).unwrap_or(default)
    }

    pub fn whole_or(self, default: u32) -> u32 {
        self.or(default.into()) as u32
    }

    /// Refuses a number that is fine alone but not beside the others. The default is then in force.
    pub fn checked_or(mut self, default: f64, check: &dyn Fn(f64) -> Result<()>) -> f64 {
        let number = self.source.number(self.kind.limit, self.kind.unit, Some(default)).unwrap_or(default);
        let Err(error) = check(number) else { return number };
        let field = self.source.field;
        (field.value, field.linked) = (field.default.clone(), None);
        field.error = Some(Error { field: field.name.clone(), ..error });
        default
    }
}

impl Reader<'_, Share> {
    pub fn read(mut self, default: Option<f64>) -> Option<f64> {
        self.source.share(self.kind.0, default)
    }

    pub fn or(self, default: f64) -> f64 {
        self.read(Some(default)).unwrap_or(default)
    }
}

impl<'f> Reader<'f, Level> {
    pub fn into_number(self) -> Reader<'f, Number> {
        (self.source.field.is_level, self.source.field.top_level) = (true, Some(self.kind.top));
        Reader { source: self.source, kind: Number { limit: self.kind.limit, unit: Unit::Level } }
    }

    pub fn or(self, default: u32) -> u32 {
        self.into_number().whole_or(default)
    }
}

impl Reader<'_, Flag> {
    pub fn read(self) -> bool {
        self.given(false).unwrap_or(false)
    }

    /// What was given, if it counts. Otherwise the record shows the default, which the caller applies.
    pub fn given(mut self, default: bool) -> Option<bool> {
        let (language, mut given) = (self.source.language, None);
        self.source.record(FieldKind::Flag, if default { "true" } else { "false" }, &mut |text, _| {
            let flag = checked_flag(text, language)?;
            given = Some(flag == "true");
            Ok(flag.into())
        });
        given.filter(|_| self.source.counts())
    }
}

impl<'f, T: Id> Reader<'f, Choice<T>> {
    /// None for no id, and for one among the choices that is not of the type.
    pub fn read(mut self, choices: &Choices, default: &'static str) -> Option<T> {
        T::from_id(self.source.plain_id(choices, default))
    }

    pub fn or(self, choices: &Choices, default: T) -> T {
        self.read(choices, default.id()).unwrap_or(default)
    }

    /// For a choice that other parameters imply, which has its own say in what a link holds.
    pub fn with_record(mut self, choices: &Choices, default: &'static str) -> (Option<T>, &'f mut Field) {
        (T::from_id(self.source.plain_id(choices, default)), self.source.field)
    }
}

impl Reader<'_, Text> {
    pub fn read(self) -> String {
        self.or("")
    }

    pub fn or(self, default: &str) -> String {
        self.parsed(default, &|text| Ok(text.into()))
    }

    /// `parse` returns the text that links hold.
    pub fn parsed(mut self, default: &str, parse: &dyn Fn(&str) -> Result<String>) -> String {
        let characters = self.kind.0;
        self.source.record(FieldKind::Text, default, &mut |text, _| {
            characters.check_size("", length(text), ErrorCode::TooLong).and_then(|()| parse(text))
        });
        self.source.field.value.clone()
    }
}

impl<'f> Reader<'f, List> {
    /// The given entries, with those that are set aside, and the record. The default is in force if none counts.
    pub fn read<T>(
        mut self,
        default: &str,
        parse: &dyn Fn(&str) -> Result<Vec<Entry<T>>>,
    ) -> (Vec<Entry<T>>, &'f mut Field) {
        let mut entries = Vec::new();
        self.source.list(self.kind.0, default, &mut |text| {
            entries = parse(text)?;
            Ok(entries.iter().map(|entry| (entry.text.clone(), entry.counts)).collect())
        });
        if self.source.field.error.is_some() {
            entries.clear();
        }
        (entries, self.source.field)
    }
}

impl Field {
    /// Takes a good text, and puts in force all of it that is not lacking.
    fn accept(&mut self, linked: String) {
        if !self.offered && linked != self.default {
            self.lacking = vec![linked.clone()];
        }
        let mut kept = parts(&linked, &[';']);
        kept.retain(|entry| self.lacking.iter().all(|lacking| lacking != entry));
        if !kept.is_empty() {
            self.value = joined(&kept, ";");
        }
        self.linked = Some(linked).filter(|text| !text.is_empty());
    }
}
