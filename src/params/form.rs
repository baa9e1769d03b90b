//! A calculator's parameters while they are read.

use super::choices::Choices;
use super::name::{Name, Owner};
use super::param::Param;
use super::reader::{InLink, Reader, Source};
use super::{Field, Language, MissingSubject, Part};
use crate::text::trim;

/// Names with their texts. A list of changes has an empty text for what is to be unset.
pub type Params = Vec<(String, String)>;

/// The last text given under a name. An empty one, as from a template's unset parameter, counts as none.
pub(super) fn text_in<'a>(params: &'a [(String, String)], name: &str) -> Option<&'a str> {
    params.iter().rev().find(|(key, _)| key == name).map(|(_, text)| trim(text)).filter(|text| !text.is_empty())
}

pub struct Form<'a> {
    params: &'a [(String, String)],
    pub language: &'a Language<'a>,
    pub(super) owner: Owner,
    pub(super) fields: Vec<Field>,
    /// What `show` may pick.
    pub(super) figures: Choices,
    pub(super) chart_rows: String,
    /// Those that feed the view, beside the main result.
    pub(super) parts: Vec<Part>,
    pub(super) subjects: Vec<String>,
    pub(super) missing: Option<MissingSubject>,
    /// The changes that would give what is written on items as parameters of their own.
    pub(super) spelled_out: Params,
}

/// One of several readers that share some parameters, and the parameter because of which it is not in force, if it is not.
pub type Alternative<'r, T> = (Option<Name>, &'r dyn Fn(&mut Form) -> T);

impl<'a> Form<'a> {
    pub(super) fn new(params: &'a [(String, String)], language: &'a Language<'a>) -> Self {
        let figures = Choices::of_ids("", Vec::new());
        let (fields, chart_rows, parts, subjects, missing, spelled_out) = Default::default();
        Self { params, language, owner: Owner::You, fields, figures, chart_rows, parts, subjects, missing, spelled_out }
    }

    /// Starts on a parameter. Links hold parameters in the order in which they are read.
    pub fn param<T: Copy>(&mut self, param: Param<T>) -> Reader<'_, T> {
        Reader { source: self.source(param.name, param.part), kind: param.kind }
    }

    fn source(&mut self, name: Name, part: Part) -> Source<'_> {
        let (place, full_name) = (self.fields.len(), name.of(self.owner));
        let text = text_in(self.params, &full_name);
        self.fields.push(Field::new(name, full_name, text.unwrap_or_default(), part));
        let Self { fields, language, owner, spelled_out, .. } = self;
        Source {
            field: &mut fields[place],
            text,
            language,
            owner: *owner,
            written: None,
            in_link: InLink::IfGiven,
            spelled_out,
            spells_out: false,
        }
    }

    /// The record of the parameter that was just read.
    pub fn last_record(&self) -> Option<&Field> {
        self.fields.last()
    }

    /// Keeps a parameter that was read in links even if its text was refused, since it was its presence that counted.
    pub fn keep_if_given(&mut self, name: Name) {
        let full_name = Some(name.of(self.owner)).filter(|_| self.has(name));
        if let Some(field) = self.fields.iter_mut().find(|field| Some(&field.name) == full_name.as_ref()) {
            field.linked.get_or_insert_with(|| field.value.clone());
        }
    }

    pub fn text_of(&self, name: Name) -> Option<&'a str> {
        text_in(self.params, &name.of(self.owner))
    }

    /// Whether a text is given under a name, be it good or bad.
    pub fn has(&self, name: Name) -> bool {
        self.text_of(name).is_some()
    }

    /// Whether a text is given for any parameter that was read.
    pub(super) fn has_any(&self) -> bool {
        self.fields.iter().any(|field| text_in(self.params, &field.name).is_some())
    }

    /// Reads another owner's parameters.
    pub fn owned_by<T>(&mut self, owner: Owner, read: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.owner, owner);
        let value = read(self);
        self.owner = outer;
        value
    }

    /// Looks at parameters before their turn, for one whose reading depends on them. It leaves no record, and returns the
    /// records that it would have left.
    pub fn peek<T>(&mut self, read: impl FnOnce(&mut Self) -> T) -> (T, Vec<Field>) {
        let (fields, spelled_out) = (self.fields.len(), self.spelled_out.len());
        let value = read(self);
        self.spelled_out.truncate(spelled_out);
        (value, self.fields.split_off(fields))
    }

    /// Reads some parameters a second time, for another meaning that is in force. Their records keep their places.
    pub fn read_again<T>(&mut self, read: impl FnOnce(&mut Self) -> T) -> T {
        let (value, records) = self.peek(read);
        for record in records {
            if let Some(held) = self.fields.iter_mut().find(|held| held.name == record.name) {
                *held = record;
            }
        }
        value
    }

    /// Reads some parameters that count only if another has a certain value. They are read as if they did.
    pub fn counting_if<T>(&mut self, counts: bool, cause: Name, read: impl FnOnce(&mut Self) -> T) -> T {
        self.counting_unless((!counts).then_some(cause), read)
    }

    /// The same, by the parameter that sets them aside if one does.
    pub fn counting_unless<T>(&mut self, cause: Option<Name>, read: impl FnOnce(&mut Self) -> T) -> T {
        let start = self.fields.len();
        let value = read(self);
        self.set_aside_from(start, cause);
        value
    }

    fn set_aside_from(&mut self, start: usize, cause: Option<Name>) {
        let Some(cause) = cause else { return };
        for field in &mut self.fields[start..] {
            field.set_aside_by = Some(cause.of(self.owner));
        }
    }

    /// Runs every reader, and returns the value and the records of the one in force. A parameter that several read keeps
    /// its first place. Its record is that of the reader in force, or else of one with a cause that is not the usual.
    pub fn one_of<T>(&mut self, usual_cause: Name, readers: &[Alternative<T>]) -> Option<(T, Vec<Field>)> {
        let (first, mut ranks, mut in_force) = (self.fields.len(), Vec::new(), None);
        for &(cause, read) in readers {
            let start = self.fields.len();
            let value = self.counting_unless(cause, read);
            let fields = self.fields.split_off(start);
            if cause.is_none() {
                in_force = Some((value, fields.clone()));
            }
            self.merge(first, &mut ranks, fields, cause.map_or(2, |cause| (cause != usual_cause).into()));
        }
        in_force
    }

    fn merge(&mut self, first: usize, ranks: &mut Vec<u8>, fields: Vec<Field>, rank: u8) {
        for field in fields {
            match self.fields[first..].iter().position(|held| held.name == field.name) {
                Some(place) if ranks[place] > rank => {}
                Some(place) => (self.fields[first + place], ranks[place]) = (field, rank),
                None => {
                    self.fields.push(field);
                    ranks.push(rank);
                }
            }
        }
    }
}
