//! What every calculator's parser has.

use super::edit::{Draft, Editor};
use super::form::{Form, Params};
use super::minecraft::kit_query::KitQuery;
use super::name::Name;
use super::spelling::{respelled, unknown_names};
use super::view::read_view;
use super::{FieldKind, Language, Part, Reading};
use crate::text::parts;

/// What stands in when no parameter at all is given.
pub type Example = &'static [(Name, &'static str)];

/// What was made of some parameters.
pub struct Read<T> {
    pub state: T,
    pub reading: Reading,
    /// The parameters that were read: those given, and the example's if it stood in.
    params: Params,
    spelled_out: Params,
}

/// All that a calculator's parameters say, with what is set aside.
pub trait Parameters: Sized {
    /// The worked example.
    const EXAMPLE: Example;

    /// Reads each parameter.
    fn from_form(form: &mut Form) -> Self;

    /// Adds what some changes imply. It gets what was read before them, and what is read with the changes alone.
    fn imply(draft: &mut Draft, before: &Read<Self>, after: &Read<Self>);

    /// Its own parameters for a kit's query. None if it has no use for one.
    fn from_kit(_: KitQuery) -> Option<Params> {
        None
    }

    /// Reads parameters. A bad one is reported in the reading, and its default applies.
    fn parse(params: &[(String, String)], language: &Language) -> (Self, Reading) {
        let Read { state, reading, .. } = read_or_example(params, language);
        (state, reading)
    }

    /// The parameters after some changes, with all that those imply.
    fn edit(params: &[(String, String)], changes: &[(String, String)], editor: Editor, language: &Language) -> Params {
        let (before, changes) = (read_or_example::<Self>(params, language), &respelled(changes));
        let mut draft = Draft::new(before.params.clone(), &before.spelled_out, changes, editor);
        let after = read_or_example(draft.params(), language);
        Self::imply(&mut draft, &before, &after);
        draft.finish()
    }
}

/// If no parameter is given it reads the worked example instead, but not for a figure that an article's words explain.
fn read_or_example<T: Parameters>(given: &[(String, String)], language: &Language) -> Read<T> {
    let of_a_kit = KitQuery::of(&respelled(given)).and_then(T::from_kit);
    let given = of_a_kit.as_deref().unwrap_or(given);
    let mut params = respelled(given);
    loop {
        let mut form = Form::new(&params, language);
        let state = T::from_form(&mut form);
        if form.takes_defaults() || form.has_any() {
            let (reading, spelled_out) = finish(form, given, T::EXAMPLE);
            return Read { state, reading, params, spelled_out };
        }
        params.extend(T::EXAMPLE.iter().map(|&(name, text)| (name.text(), text.into())));
    }
}

fn finish(mut form: Form, given: &[(String, String)], example: Example) -> (Reading, Params) {
    read_view(&mut form);
    for field in &mut form.fields {
        let linked = field.linked.as_deref().filter(|_| field.error.is_none());
        // An item's enchantments are no part of its value.
        let named = linked.map(|text| if field.kind == FieldKind::Choice { parts(text, &[','])[0] } else { text });
        field.given = named == Some(&field.value);
        field.can_be_axis = field.kind != FieldKind::Text && matches!(field.part, Part::Result | Part::Answers);
    }
    let is_snippet = form.mark_unheeded(example);
    let unknown = unknown_names(given, &form.fields);
    (
        Reading { fields: form.fields, unknown, missing: form.missing, subjects: form.subjects, is_snippet },
        form.spelled_out,
    )
}
