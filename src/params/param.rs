//! One parameter on its way from text to a value and a record.

use super::choices::Choices;
use super::form::Form;
use super::{Field, FieldKind, Language, Part};
use crate::text::{Decimal, Unit, joined, length, parts, trim};
use crate::{Error, ErrorCode, Id, Limit, Result};

/// Characters in any one parameter.
pub(super) const TEXT: Limit = Limit::whole(0.0, 4000.0);

/// The parameter that a form recorded last, until one of the readers here has filled that record in.
#[must_use]
pub(super) struct Param<'f, 'a> {
    field: &'f mut Field,
    text: Option<&'a str>,
    language: &'a Language<'a>,
}

/// One entry of a list, as links hold it.
pub(super) struct Entry {
    pub text: String,
    /// Whether the edition has it.
    pub is_offered: bool,
}

impl<'f, 'a> Param<'f, 'a> {
    pub fn new(form: &'f mut Form<'a>, name: &str) -> Self {
        let field = Field {
            name: name.into(),
            kind: FieldKind::Text,
            value: String::new(),
            default: String::new(),
            given: false,
            linked: None,
            part: Part::Result,
            set_aside_by: None,
            lacking: Vec::new(),
            is_level: false,
            can_be_axis: false,
            ambiguous: false,
            offered: true,
            limit: None,
            group: "",
            choices: Vec::new(),
            error: None,
        };
        let (place, text) = (form.fields.len(), form.text_of(name));
        form.fields.push(field);
        Self { field: &mut form.fields[place], text, language: form.language }
    }

    /// Says that it feeds one part alone, and not the main result.
    pub fn part(self, part: Part) -> Self {
        self.field.part = part;
        self
    }

    /// Says whether it exists beside another parameter's value. If not, its default is in force whatever is given.
    pub fn offered_by(self, other: &str, is_offered: bool) -> Self {
        self.field.offered = is_offered;
        self.field.set_aside_by = (!is_offered).then(|| other.into());
        self
    }

    /// Records the parameter. `parse` gets its text and its record, and returns the text that links hold.
    pub fn read(
        self,
        kind: FieldKind,
        default: &str,
        parse: &mut dyn FnMut(&str, &mut Field) -> Result<String>,
    ) -> &'f mut Field {
        let Self { field, text, .. } = self;
        (field.kind, field.value, field.default) = (kind, default.into(), default.into());
        if let Some(text) = text {
            match TEXT.check_size("", length(text), ErrorCode::TooLong).and_then(|()| parse(text, field)) {
                Ok(linked) => field.accept(linked),
                Err(error) => field.error = Some(Error { field: field.name.clone(), ..error }),
            }
        }
        field
    }

    fn decimal(self, limit: Limit, unit: Unit, default: Option<Decimal>) -> Option<Decimal> {
        let language = self.language;
        self.field.limit = Some(limit);
        let mut read = None;
        let default_text = default.map(Decimal::canonical).unwrap_or_default();
        let field = self.read(FieldKind::Number, &default_text, &mut |text, field| {
            let number = within(limit, language.read_quantity(text, unit))?;
            field.ambiguous = number.ambiguous;
            read = Some(number);
            Ok(number.canonical())
        });
        read.filter(|_| field.offered).or(default)
    }

    pub fn optional_number(self, limit: Limit, unit: Unit) -> Option<f64> {
        self.decimal(limit, unit, None).map(Decimal::value)
    }

    /// The default has at most three decimals.
    pub fn number(self, limit: Limit, unit: Unit, default: f64) -> f64 {
        self.decimal(limit, unit, Some(Decimal::thousandths((default * 1000.0 + 0.5).floor() as i64)))
            .map_or(default, Decimal::value)
    }

    pub fn level(self, default: u32) -> u32 {
        self.level_within(crate::minecraft::limits::LEVEL, default)
    }

    pub fn level_within(self, limit: Limit, default: u32) -> u32 {
        self.field.is_level = true;
        self.number(limit, Unit::Level, default.into()) as u32
    }

    /// A share that is typed as a percent.
    pub fn share(self, limit: Limit, default: f64) -> f64 {
        self.decimal(as_percent(limit), Unit::Share, Some(Decimal::whole((default * 100.0 + 0.5) as i64)))
            .map_or(default, Decimal::hundredths)
    }

    pub fn optional_share(self, limit: Limit) -> Option<f64> {
        self.decimal(as_percent(limit), Unit::Share, None).map(Decimal::hundredths)
    }

    pub fn flag(self) -> bool {
        let language = self.language;
        self.read(FieldKind::Flag, "false", &mut |text, _| checked_flag(text, language).map(String::from)).value
            == "true"
    }

    /// The id in force, or an empty text.
    pub fn id(self, choices: Choices, default: &str) -> &'f str {
        let language = self.language;
        let field = self.read(FieldKind::Choice, default, &mut |text, field| {
            let id = choices.find(text, language)?;
            field.lacking.extend((!choices.offered.contains(&id)).then(|| id.into()));
            Ok(id.into())
        });
        (field.group, field.choices) = (choices.group, choices.offered);
        &field.value
    }

    pub fn choice<T: Id>(self, choices: Choices, default: T) -> T {
        T::from_id(self.id(choices, default.id())).unwrap_or(default)
    }

    pub fn label(self, characters: Limit) -> String {
        let mut parse = |text: &str, _: &mut Field| {
            characters.check_size("", length(text), ErrorCode::TooLong).map(|()| text.into())
        };
        self.read(FieldKind::Text, "", &mut parse).value.clone()
    }

    /// A list, whose entries links hold between semicolons. The default stands in if none of them is offered.
    pub fn list(self, default: &str, size: Limit, parse: &dyn Fn(&str) -> Result<Vec<Entry>>) -> &'f mut Field {
        self.field.limit = Some(size);
        self.read(FieldKind::Text, default, &mut |text, field| {
            let entries = parse(text)?;
            Limit { min: 1.0, ..size }.check_size("", entries.len(), ErrorCode::TooMany)?;
            let texts = joined(&entries.iter().map(|entry| entry.text.as_str()).collect::<Vec<_>>(), ";");
            field.lacking = entries.into_iter().filter(|entry| !entry.is_offered).map(|entry| entry.text).collect();
            Ok(texts)
        })
    }
}

impl Field {
    /// Takes a good text, and puts in force all of it that is not lacking.
    fn accept(&mut self, linked: String) {
        if !self.offered && linked != self.default {
            self.lacking = vec![linked.clone()];
        }
        let mut kept = parts(&linked, &[';']);
        kept.retain(|entry| self.lacking.iter().all(|own| own != entry));
        if !kept.is_empty() {
            self.value = joined(&kept, ";");
        }
        self.linked = Some(linked);
    }
}

fn as_percent(limit: Limit) -> Limit {
    Limit::decimal(0.0, (limit.max * 10_000.0 + 0.5).floor() / 100.0)
}

pub(super) fn entries<'a>(text: &'a str, separators: &[char]) -> Vec<&'a str> {
    parts(text, separators).into_iter().map(trim).filter(|entry| !entry.is_empty()).collect()
}

pub(super) fn checked_number(text: &str, limit: Limit, unit: Unit, decimal_comma: bool) -> Result<Decimal> {
    within(limit, Decimal::read(text, unit, decimal_comma))
}

fn within(limit: Limit, number: Option<Decimal>) -> Result<Decimal> {
    let number = number.ok_or(Error::new(ErrorCode::NotANumber, "").with_limit(limit))?;
    limit.check("", number.value()).map(|()| number)
}

pub(super) fn checked_flag(text: &str, language: &Language) -> Result<&'static str> {
    let flag = language.read_flag(text).map(|is_on| if is_on { "true" } else { "false" });
    flag.ok_or_else(|| Error::new(ErrorCode::UnknownChoice, "").with_choices(vec!["true", "false"]))
}
