//! The record of what the parser made of each parameter.

use macro_rules_attribute::apply;

use super::name::Name;
use crate::{Error, Limit};

ids! {
    /// What a parameter holds.
    pub enum FieldKind("field") {
        Number = "number",
        Choice = "choice",
        Flag = "flag",
        /// Free text, or a list.
        Text = "text",
    }
}

ids! {
    /// The answers that a parameter feeds. Every part also depends on the parameters of the main result.
    pub enum Part("part") {
        /// The main result.
        Result = "result",
        /// The comparison of armor sets, of weapons, or of Cyberpunk builds.
        Compare = "compare",
        /// Both searches for armor.
        Search = "search",
        /// The search among owned pieces.
        Wardrobe = "wardrobe",
        /// The durability matrix.
        Matrix = "matrix",
        /// The chance of reaching a number of uses.
        Target = "target",
        Simulation = "simulation",
        Planner = "planner",
        /// What more Cyberpunk armor buys and what a hit deals, or one round of a duel.
        Answers = "answers",
        /// No answer: it says how a widget looks.
        View = "view",
        /// The ways to repair an item.
        Repair = "repair",
        /// The hit that a kit's player checks in their game.
        Check = "check",
    }
}

/// One parameter: what it accepts, and what was understood.
#[apply(output)]
#[allow(clippy::struct_excessive_bools, reason = "they are independent facts")]
pub struct Field {
    /// Its name in links and attributes.
    pub name: String,
    #[serde(skip)]
    pub(crate) declared: Name,
    /// What it holds.
    pub kind: FieldKind,
    /// The text that was given, good or bad.
    pub text: String,
    /// The value in force, in the form that links hold. Empty if there is none.
    pub value: String,
    /// The value in force when none is given.
    pub default: String,
    /// Whether the value in force is the one that a link holds.
    pub given: bool,
    /// What a link holds for it, which may be more than is in force.
    pub linked: Option<String>,
    /// The answers that it feeds.
    pub part: Part,
    /// The parameter because of which this one changes nothing in those answers, for now.
    pub set_aside_by: Option<String>,
    /// What was given but the edition or the item lacks: the value, or some entries of a list. It stays in the link.
    pub lacking: Vec<String>,
    /// Whether the view shows an answer that it feeds, or its control.
    #[serde(skip)]
    pub(crate) is_in_view: bool,
    /// Whether a value was given that the view does not count, so that its author must be told.
    pub unheeded: bool,
    /// Whether it is the level of an enchantment or an effect.
    pub is_level: bool,
    /// For a level, the highest that a row of levels offers.
    pub top_level: Option<u32>,
    /// Whether a table's `rows` or `columns` may name it.
    pub can_be_axis: bool,
    /// Whether a separator, or the L of a Roman numeral, could have meant something else.
    pub ambiguous: bool,
    /// Whether the other parameters, such as the edition, leave it on offer.
    pub offered: bool,
    /// The numbers that it accepts.
    pub limit: Option<Limit>,
    /// The group under which a language names its choices.
    #[serde(serialize_with = "crate::shapes::serialize_id")]
    pub group: &'static str,
    /// The ids that it accepts.
    #[serde(serialize_with = "crate::shapes::serialize_ids")]
    pub choices: Vec<&'static str>,
    /// Why the given text was refused. The default is then in force.
    pub error: Option<Error>,
}

impl Field {
    pub(super) fn new(declared: Name, name: String, text: &str, part: Part) -> Self {
        Self {
            name,
            declared,
            kind: FieldKind::Text,
            text: text.into(),
            value: String::new(),
            default: String::new(),
            given: false,
            linked: None,
            part,
            set_aside_by: None,
            lacking: Vec::new(),
            is_in_view: true,
            unheeded: false,
            is_level: false,
            top_level: None,
            can_be_axis: false,
            ambiguous: false,
            offered: true,
            limit: None,
            group: "",
            choices: Vec::new(),
            error: None,
        }
    }

    pub(crate) fn is_set_aside_by(&self, cause: Name) -> bool {
        self.set_aside_by.as_ref().is_some_and(|name| *name == cause.text())
    }
}

/// Something that was given under a name that no parameter has.
#[apply(output)]
pub struct UnknownName {
    /// What was given under it.
    pub text: String,
    /// Its `field` is the name as it was written.
    pub error: Error,
}

/// What was asked about and cannot be had. Whatever stands in for it gets no figure.
#[apply(output)]
pub struct MissingSubject {
    /// The parameter that names it.
    pub name: String,
    /// The parameter that rules it out.
    pub cause: String,
    /// The changes that ask the nearest question that has an answer. The last says what that is about.
    pub instead: Vec<(String, String)>,
}

/// Every parameter of a calculator.
#[apply(output)]
pub struct Reading {
    /// The parameters, in the order that links hold them.
    pub fields: Vec<Field>,
    /// What was given under other names, and so does not count.
    pub unknown: Vec<UnknownName>,
    /// What was asked about, if that cannot be had.
    pub missing: Option<MissingSubject>,
    /// The parameters that say what is asked about.
    #[serde(skip)]
    pub(crate) subjects: Vec<String>,
    /// Whether the builder may have written them, with leftovers of the worked example.
    #[serde(skip)]
    pub(crate) is_snippet: bool,
}

impl Reading {
    /// The parameters of a link that gives the same input in any language.
    ///
    /// ```
    /// use armorlab::params::{ArmorInput, Language};
    ///
    /// let params = [("material", "Gold"), ("damage", "7,5")].map(|(name, text)| (name.into(), text.into()));
    /// let (_, reading) = ArmorInput::read(&params, &Language::NEUTRAL);
    /// assert_eq!(reading.params(), [("material".into(), "golden".into()), ("damage".into(), "7.5".into())]);
    /// ```
    pub fn params(&self) -> Vec<(String, String)> {
        self.fields.iter().filter_map(|field| Some((field.name.clone(), field.linked.clone()?))).collect()
    }

    pub(crate) fn field(&self, name: &str) -> Option<&Field> {
        self.fields.iter().find(|field| field.name == name)
    }

    /// The record of one of the player's parameters.
    pub(crate) fn record(&self, name: Name) -> Option<&Field> {
        self.field(&name.text())
    }

    /// The value in force of one of those.
    pub(crate) fn value(&self, name: Name) -> &str {
        self.record(name).map_or("", |field| &field.value)
    }

    /// What was refused, with the names that no parameter has.
    ///
    /// ```
    /// use armorlab::ErrorCode;
    /// use armorlab::params::{ArmorInput, Language};
    ///
    /// let (_, reading) = ArmorInput::read(&[("material".into(), "emerald".into())], &Language::NEUTRAL);
    /// assert_eq!(reading.errors().map(|error| error.code).collect::<Vec<_>>(), [ErrorCode::UnknownChoice]);
    /// ```
    pub fn errors(&self) -> impl Iterator<Item = &Error> {
        let refused = self.fields.iter().filter_map(|field| field.error.as_ref());
        refused.chain(self.unknown.iter().map(|unknown| &unknown.error))
    }
}
