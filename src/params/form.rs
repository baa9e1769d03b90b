//! A calculator's parameters while they are read, and what they say of one another.

use super::choices::Choices;
use super::param::Param;
use super::{Field, FieldKind, Language, Part, Reading};
use crate::Error;
use crate::text::trim;

/// What stands in when no parameter at all is given.
pub(super) type Example = &'static [(&'static str, &'static str)];

/// The last text given under a name. An empty one, as from a template's unset parameter, counts as none.
pub(super) fn text_in<'a>(params: &'a [(String, String)], name: &str) -> Option<&'a str> {
    params.iter().rev().find(|(key, _)| key == name).map(|(_, text)| trim(text)).filter(|text| !text.is_empty())
}

pub(super) struct Form<'a> {
    params: &'a [(String, String)],
    pub language: &'a Language<'a>,
    pub fields: Vec<Field>,
    /// What `show` may pick.
    pub figures: Choices,
}

/// What was made of some parameters.
pub(super) struct Read<T> {
    pub input: T,
    pub reading: Reading,
    /// The parameters that were read: those given, and the example's if it stood in.
    pub params: Vec<(String, String)>,
}

/// Reads a calculator's parameters. If none is given, not even as a table's rows, it reads the worked example instead.
pub(super) fn read_form<T>(
    params: &[(String, String)],
    language: &Language,
    example: Example,
    read: fn(&mut Form) -> T,
) -> Read<T> {
    let mut params = params.to_vec();
    loop {
        let mut form = Form { params: &params, language, fields: Vec::new(), figures: Choices::of_ids("", Vec::new()) };
        let input = read(&mut form);
        if form.has_axes() || form.fields.iter().any(|field| form.has(&field.name)) {
            return Read { input, reading: form.finish(), params };
        }
        params.extend(example.iter().map(|&(name, text)| (name.into(), text.into())));
    }
}

impl<'a> Form<'a> {
    /// Starts on a parameter.
    pub fn param(&mut self, name: &str) -> Param<'_, 'a> {
        Param::new(self, name)
    }

    pub fn text_of(&self, name: &str) -> Option<&'a str> {
        text_in(self.params, name)
    }

    /// Whether a text is given under a name, be it good or bad.
    pub fn has(&self, name: &str) -> bool {
        self.text_of(name).is_some()
    }

    /// What a link holds for a parameter that was read.
    pub fn linked(&self, name: &str) -> Option<&str> {
        self.fields.iter().find(|field| field.name == name)?.linked.as_deref()
    }

    /// Changes the record of a parameter that was read.
    pub fn amend(&mut self, name: &str, change: &dyn Fn(&mut Field)) {
        self.fields.iter_mut().filter(|field| field.name == name).for_each(change);
    }

    /// Notes that a parameter changes nothing for now, because of another.
    pub fn set_aside(&mut self, name: &str, by: &str) {
        self.amend(name, &|field| field.set_aside_by = Some(by.into()));
    }

    /// Reads some parameters that count only if another has a certain value.
    pub fn counting_if<T>(&mut self, counts: bool, by: &str, read: &dyn Fn(&mut Self) -> T) -> T {
        let start = self.fields.len();
        let input = read(self);
        if !counts {
            self.fields[start..].iter_mut().for_each(|field| field.set_aside_by = Some(by.into()));
        }
        input
    }

    /// Puts a parameter's value in links even if it was not given, or was refused.
    pub fn keep_in_link(&mut self, name: &str) {
        self.amend(name, &|field| field.linked = field.linked.take().or_else(|| Some(field.value.clone())));
    }

    /// Refuses a parameter that is fine alone but not beside the others. Its default is then in force.
    pub fn refuse(&mut self, error: &Error) {
        self.amend(&error.field, &|field| {
            (field.value, field.linked, field.error) = (field.default.clone(), None, Some(error.clone()));
        });
    }

    fn finish(mut self) -> Reading {
        super::view::read_view(&mut self);
        for field in &mut self.fields {
            field.given = field.error.is_none() && field.linked.as_ref() == Some(&field.value);
            field.can_be_axis = field.kind != FieldKind::Text && matches!(field.part, Part::Result | Part::Answers);
        }
        Reading { fields: self.fields }
    }
}
