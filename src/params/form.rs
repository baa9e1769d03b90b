//! Reads parameters one by one, and keeps a record of each for the form that shows it.

use super::names::{find_id, read_flag};
use super::{Field, FieldKind, Language, Reading};
use crate::text::{Decimal, Unit, trim};
use crate::{Error, ErrorCode, Id, Limit, Result};

/// Characters in any one parameter.
const TEXT: Limit = Limit::whole(0.0, 4000.0);

pub(super) struct Form<'a> {
    params: &'a [(String, String)],
    /// What stands in when no parameter at all is given.
    example: &'static [(&'static str, &'static str)],
    pub language: &'a Language<'a>,
    fields: Vec<Field>,
    next_is_offered: bool,
    saw_text: bool,
}

/// Reads a calculator's parameters. If none is given, it reads the worked example instead.
pub(super) fn read_form<T>(
    params: &[(String, String)],
    language: &Language,
    example: &'static [(&'static str, &'static str)],
    read: fn(&mut Form) -> T,
) -> (T, Reading) {
    let mut form = Form { params, example: &[], language, fields: Vec::new(), next_is_offered: true, saw_text: false };
    loop {
        let input = read(&mut form);
        if form.saw_text {
            super::view::read_view(&mut form);
            return (input, Reading { fields: form.fields });
        }
        form.fields.clear();
        form.example = example;
    }
}

impl<'a> Form<'a> {
    /// The last text given under a name. An empty one, as from a template's unset parameter, counts as none.
    pub fn text_of(&self, name: &str) -> Option<&'a str> {
        let given = self.params.iter().rev().find(|(key, _)| key == name).map(|(_, text)| trim(text));
        let example = || self.example.iter().find(|(key, _)| *key == name).map(|(_, text)| *text);
        given.filter(|text| !text.is_empty()).or_else(example)
    }

    /// Makes the next parameter an error to set, unless a condition holds.
    pub fn only_if(&mut self, is_offered: bool) -> &mut Self {
        self.next_is_offered = is_offered;
        self
    }

    /// Records a parameter. `parse` gets its text and its record, and returns the text that links hold.
    pub fn field(
        &mut self,
        name: &str,
        kind: FieldKind,
        default: &str,
        parse: &mut dyn FnMut(&str, &mut Field) -> Result<String>,
    ) -> &mut Field {
        let offered = std::mem::replace(&mut self.next_is_offered, true);
        let mut field = Field {
            name: name.into(),
            kind,
            value: default.into(),
            given: false,
            ambiguous: false,
            offered,
            limit: None,
            group: "",
            choices: Vec::new(),
            error: None,
        };
        if let Some(text) = self.text_of(name) {
            self.saw_text = true;
            match TEXT.check_size(name, text.chars().count(), ErrorCode::TooLong).and_then(|()| parse(text, &mut field))
            {
                Ok(value) if offered || value == default => (field.value, field.given) = (value, true),
                Ok(_) => field.error = Some(Error::new(ErrorCode::NotInEdition, name)),
                Err(error) => field.error = Some(Error { field: name.into(), ..error }),
            }
        }
        self.fields.push(field);
        self.last()
    }

    pub fn last(&mut self) -> &mut Field {
        let last = self.fields.len() - 1;
        &mut self.fields[last]
    }

    /// The names of the parameters read so far that a single control can edit.
    pub fn controls(&self) -> Vec<String> {
        self.fields.iter().filter(|field| field.kind != FieldKind::Text).map(|field| field.name.clone()).collect()
    }

    /// Refuses a parameter that is fine alone but not beside the others.
    pub fn refuse(&mut self, error: Error) {
        if let Some(field) = self.fields.iter_mut().find(|field| field.name == error.field) {
            (field.given, field.error) = (false, Some(error));
        }
    }

    /// Drops a parameter from links, because the others already say the same.
    pub fn leave_out_of_link(&mut self, name: &str) {
        for field in &mut self.fields {
            field.given &= field.name != name;
        }
    }

    /// Keeps the last parameter in every link, so that no state is mistaken for a request for the example.
    pub fn always_in_link(&mut self) {
        let field = self.last();
        field.given = field.error.is_none();
    }

    fn decimal(&mut self, name: &str, limit: Limit, unit: Unit, default: Option<i64>) -> Option<Decimal> {
        let default = default.map(Decimal::whole);
        let decimal_comma = self.language.decimal_comma;
        let mut read = None;
        let field = self.field(
            name,
            FieldKind::Number,
            &default.map(Decimal::canonical).unwrap_or_default(),
            &mut |text, field| {
                let number = checked_number(text, limit, unit, decimal_comma)?;
                field.ambiguous = number.ambiguous;
                read = Some(number);
                Ok(number.canonical())
            },
        );
        field.limit = Some(limit);
        if field.given { read } else { default }
    }

    pub fn optional_number(&mut self, name: &str, limit: Limit, unit: Unit) -> Option<f64> {
        self.decimal(name, limit, unit, None).map(Decimal::value)
    }

    /// The default is a whole number.
    pub fn number(&mut self, name: &str, limit: Limit, unit: Unit, default: f64) -> f64 {
        self.decimal(name, limit, unit, Some(default as i64)).map_or(default, Decimal::value)
    }

    pub fn level(&mut self, name: &str, default: u32) -> u32 {
        self.number(name, crate::minecraft::limits::LEVEL, Unit::Level, default.into()) as u32
    }

    /// A share that is typed as a percent.
    pub fn share(&mut self, name: &str, limit: Limit, default: f64) -> f64 {
        let as_percent = Limit::decimal(0.0, (limit.max * 10_000.0 + 0.5).floor() / 100.0);
        self.decimal(name, as_percent, Unit::Share, Some((default * 100.0 + 0.5) as i64))
            .map_or(default, Decimal::hundredths)
    }

    pub fn flag(&mut self, name: &str) -> bool {
        let field = self.field(name, FieldKind::Flag, "false", &mut |text, _| match read_flag(text) {
            Some(flag) => Ok(if flag { "true" } else { "false" }.into()),
            None => Err(Error::new(ErrorCode::UnknownChoice, "").with_choices(vec!["true", "false"])),
        });
        field.value == "true"
    }

    /// One of `choices`.
    pub fn id(&mut self, name: &str, group: &'static str, choices: Vec<&'static str>, default: &str) -> &str {
        let language = self.language;
        let field = self.field(name, FieldKind::Choice, default, &mut |text, _| {
            checked_id(text, group, &choices, language).map(String::from)
        });
        (field.group, field.choices) = (group, choices);
        &field.value
    }

    pub fn optional_choice<T: Id>(&mut self, name: &str, offered: impl Fn(T) -> bool) -> Option<T> {
        T::from_id(self.id(name, T::GROUP, T::ids_where(offered), ""))
    }

    pub fn choice<T: Id>(&mut self, name: &str, default: T, offered: impl Fn(T) -> bool) -> T {
        T::from_id(self.id(name, T::GROUP, T::ids_where(offered), default.id())).unwrap_or(default)
    }

    pub fn label(&mut self, name: &str, characters: Limit) -> String {
        let mut parse = |text: &str, _: &mut Field| {
            characters.check_size(name, text.chars().count(), ErrorCode::TooLong).map(|()| text.into())
        };
        self.field(name, FieldKind::Text, "", &mut parse).value.clone()
    }
}

pub(super) fn checked_number(text: &str, limit: Limit, unit: Unit, decimal_comma: bool) -> Result<Decimal> {
    let number =
        Decimal::read(text, unit, decimal_comma).ok_or(Error::new(ErrorCode::NotANumber, "").with_limit(limit))?;
    limit.check("", number.value()).map(|()| number)
}

pub(super) fn checked_id(
    text: &str,
    group: &str,
    choices: &[&'static str],
    language: &Language,
) -> Result<&'static str> {
    let place = find_id(text, group, choices, language);
    place
        .map(|place| choices[place])
        .ok_or_else(|| Error::new(ErrorCode::UnknownChoice, "").with_choices(choices.to_vec()))
}
