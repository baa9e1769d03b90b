//! The record of what the parser made of each parameter.

use macro_rules_attribute::apply;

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

/// One parameter: what it accepts, and what was understood.
#[apply(output)]
pub struct Field {
    /// Its name in links and attributes.
    pub name: String,
    /// What it holds.
    pub kind: FieldKind,
    /// The value in force, in the form that links hold. Empty if there is none.
    pub value: String,
    /// Whether that value was given, and so belongs in a link.
    pub given: bool,
    /// Whether the language decided what a separator meant.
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

/// Every parameter of a calculator.
#[apply(output)]
pub struct Reading {
    /// The parameters, in the order that links hold them.
    pub fields: Vec<Field>,
}

impl Reading {
    /// The parameters of a link that gives the same input in any language.
    pub fn params(&self) -> Vec<(String, String)> {
        self.fields.iter().filter(|field| field.given).map(|field| (field.name.clone(), field.value.clone())).collect()
    }

    /// What was refused.
    pub fn errors(&self) -> impl Iterator<Item = &Error> {
        self.fields.iter().filter_map(|field| field.error.as_ref())
    }
}
