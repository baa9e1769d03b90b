//! What an author gave and an answer does not heed: its very subject, or a lesser value.

use super::fight::SEED;
use super::form::{Form, Params};
use super::minecraft::EDITION;
use super::name::Name;
use super::parameters::Example;
use super::spelling::LANG;
use super::view::SHOW;
use super::{Field, MissingSubject, Part};

impl Field {
    /// Whether it would be read, if the edition had it.
    pub(crate) fn is_asked(&self) -> bool {
        self.set_aside_by.is_none() || self.is_set_aside_by(EDITION.name)
    }

    /// The value in force, with what is written on an item.
    pub(crate) fn in_force(&self) -> &str {
        self.linked.as_ref().filter(|_| self.given).unwrap_or(&self.value)
    }
}

impl Form<'_> {
    /// Says which parameters a snippet names even at their defaults, where they count.
    pub fn is_about(&mut self, subjects: &[Name]) {
        self.subjects.extend(subjects.iter().map(|subject| subject.of(self.owner)));
    }

    /// Says that no default may stand in for what these parameters, which were read, name. The last always has a value.
    pub fn refuse_stand_ins(&mut self, subjects: &[Name], cause: Name) {
        let (mut instead, mut missing) = (Params::new(), None);
        for &subject in subjects {
            for field in self.fields.iter().filter(|field| field.declared == subject && field.is_asked()) {
                let is_lacking = !field.lacking.is_empty();
                missing = missing.or(is_lacking.then(|| field.name.clone()));
                if is_lacking
                    || instead.last().is_some_and(|(_, value)| value.is_empty()) && Some(&subject) == subjects.last()
                {
                    instead.push((field.name.clone(), field.value.clone()));
                }
            }
        }
        if let Some(name) = missing {
            self.missing.get_or_insert(MissingSubject { name, cause: cause.text(), instead });
        }
    }

    /// Says that there is no answer about a given subject, because of another parameter.
    pub fn cannot_answer(&mut self, subject: Name, cause: Name, instead: Params) {
        self.missing.get_or_insert(MissingSubject {
            name: subject.of(self.owner),
            cause: cause.of(self.owner),
            instead,
        });
    }

    /// Says that a part's parameters feed the view too. The full view has every part.
    pub fn shows(&mut self, part: Part) {
        self.parts.push(part);
    }

    /// Whether the builder may have written it. It once wrote all that its page's link held, and always these names.
    pub fn is_snippet(&self) -> bool {
        self.has(LANG) && (self.has(SHOW.name) || !self.is_for_article())
    }

    /// Marks what was given and does not count, but for what is left of the worked example. Tells whether it is a
    /// snippet that may hold such leftovers.
    pub(super) fn mark_unheeded(&mut self, example: Example) -> bool {
        // A fight has a seed in its link only where chance enters, which a correction may change.
        let is_as_linked =
            |field: &Field| field.linked.is_none() || !field.text.is_empty() || field.declared == SEED.name;
        let is_snippet = self.is_snippet() && self.fields.iter().all(is_as_linked);
        let began_as_example = is_snippet || example.iter().all(|&(name, text)| self.text_of(name) == Some(text));
        for field in &mut self.fields {
            let Some(text) = field.linked.as_deref().filter(|_| field.error.is_none()) else { continue };
            let says_something = text != field.default || self.subjects.contains(&field.name);
            let is_idle = (field.set_aside_by.is_some() || !field.is_in_view) && says_something;
            let is_left_over =
                began_as_example && example.iter().any(|&(name, left)| name.text() == field.name && left == text);
            field.unheeded = (is_idle || !field.lacking.is_empty()) && !is_left_over;
        }
        is_snippet
    }
}
