//! An edit: parameters and some changes to them give new parameters. What a change implies is written once, here and
//! in each calculator's `edits`.

use super::Language;
use super::form::{Example, Form, Read, read_form, text_in};

/// Who makes a change.
#[derive(Clone, Copy, PartialEq)]
pub enum Editor {
    /// Someone at a control. One change may reset other values.
    Reader,
    /// The page, through an attribute. Its other attributes still mean what they say, so nothing is reset.
    Page,
}

/// Parameters on their way through an edit.
pub(super) struct Draft<'a> {
    params: Vec<(String, String)>,
    /// New texts by name. An empty one unsets its parameter.
    pub changes: &'a [(String, String)],
    pub editor: Editor,
}

/// A calculator's parser, and what its changes imply.
pub(super) struct Editable<T> {
    pub example: Example,
    pub read: fn(&mut Form) -> T,
    /// It gets what was read before the changes, and what is read with the changes alone.
    pub imply: fn(&mut Draft, &Read<T>, &Read<T>),
}

impl<T> Editable<T> {
    pub fn edit(
        &self,
        params: &[(String, String)],
        changes: &[(String, String)],
        editor: Editor,
        language: &Language,
    ) -> Vec<(String, String)> {
        let before = read_form(params, language, self.example, self.read);
        let mut draft = Draft { params: before.params.clone(), changes, editor };
        for (name, text) in changes {
            draft.replace(name, text);
        }
        let after = read_form(&draft.params, language, self.example, self.read);
        (self.imply)(&mut draft, &before, &after);
        draft.params
    }
}

impl Draft<'_> {
    pub fn has(&self, name: &str) -> bool {
        text_in(&self.params, name).is_some()
    }

    pub fn is_changed(&self, name: &str) -> bool {
        self.changes.iter().any(|(own, _)| own == name)
    }

    /// Sets a parameter, even one that the edit itself names.
    pub fn replace(&mut self, name: &str, text: &str) {
        self.params.retain(|(own, _)| own != name);
        self.params.push((name.into(), text.into()));
        if !self.has(name) {
            self.params.pop();
        }
    }

    /// Sets a parameter, unless the edit itself names it.
    pub fn imply(&mut self, name: &str, text: &str) {
        if !self.is_changed(name) {
            self.replace(name, text);
        }
    }

    /// Unsets a parameter, unless the edit itself names it.
    pub fn reset(&mut self, name: &str) {
        self.imply(name, "");
    }
}
