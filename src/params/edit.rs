//! An edit: parameters and some changes to them give new parameters. What a change implies is written once, here and
//! in each calculator's `edits`.

use super::Reading;
use super::form::{Params, text_in};
use super::name::{Name, Owner};

/// Who makes a change.
#[derive(Clone, Copy, PartialEq)]
pub enum Editor {
    /// Someone at a control. One change may reset other values.
    Reader,
    /// The page, through an attribute. Its other attributes still mean what they say, so nothing is reset.
    Page,
}

/// Parameters on their way through an edit.
pub struct Draft<'a> {
    params: Params,
    /// New texts by name. An empty one unsets its parameter.
    pub changes: &'a [(String, String)],
    pub editor: Editor,
    owner: Owner,
}

impl<'a> Draft<'a> {
    /// A reader's controls work on parameters, so what is written on items is first spelled out as those.
    pub(super) fn new(
        params: Params,
        spelled_out: &[(String, String)],
        changes: &'a [(String, String)],
        editor: Editor,
    ) -> Self {
        let mut draft = Self { params, changes, editor, owner: Owner::You };
        for (name, text) in spelled_out.iter().filter(|_| editor == Editor::Reader).chain(changes) {
            draft.put(name, text);
        }
        draft
    }

    pub(super) fn params(&self) -> &[(String, String)] {
        &self.params
    }

    pub(super) fn finish(self) -> Params {
        self.params
    }

    fn put(&mut self, name: &str, text: &str) {
        self.params.retain(|(held, _)| held != name);
        self.params.push((name.into(), text.into()));
        if text_in(&self.params, name).is_none() {
            self.params.pop();
        }
    }

    /// Edits another owner's parameters.
    pub fn owned_by(&mut self, owner: Owner, edit: impl FnOnce(&mut Self)) {
        let outer = std::mem::replace(&mut self.owner, owner);
        edit(self);
        self.owner = outer;
    }

    /// A parameter's value in force in a reading.
    pub fn value_in<'r>(&self, reading: &'r Reading, name: Name) -> &'r str {
        reading.field(&name.of(self.owner)).map_or("", |field| &field.value)
    }

    pub fn has(&self, name: Name) -> bool {
        text_in(&self.params, &name.of(self.owner)).is_some()
    }

    pub fn is_changed(&self, name: Name) -> bool {
        let name = name.of(self.owner);
        self.changes.iter().any(|(changed, _)| *changed == name)
    }

    /// Sets a parameter, even one that the edit itself names.
    pub fn replace(&mut self, name: Name, text: &str) {
        self.put(&name.of(self.owner), text);
    }

    /// Sets a parameter, unless the edit itself names it.
    pub fn imply(&mut self, name: Name, text: &str) {
        if !self.is_changed(name) {
            self.replace(name, text);
        }
    }

    /// Unsets a parameter, unless the edit itself names it.
    pub fn reset(&mut self, name: Name) {
        self.imply(name, "");
    }
}
