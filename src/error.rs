use std::fmt;

use macro_rules_attribute::apply;

use crate::Limit;

/// The result of anything that takes input.
pub type Result<T> = std::result::Result<T, Error>;

ids! {
    /// Why an input was refused. The ids are stable.
    pub enum ErrorCode("error") {
        NotANumber = "not_a_number",
        Negative = "negative",
        NotWhole = "not_whole",
        TooSmall = "too_small",
        TooLarge = "too_large",
        UnknownChoice = "unknown_choice",
        UnknownField = "unknown_field",
        WrongType = "wrong_type",
        Missing = "missing",
        /// A text has too many characters.
        TooLong = "too_long",
        /// A list has too many entries.
        TooMany = "too_many",
        /// The chosen edition lacks this, or its rule there is not known.
        NotInEdition = "not_in_edition",
        /// Each value is allowed, but together they ask for more work than the limit.
        TooMuchWork = "too_much_work",
        /// A pasted line is not one of the mod's game rules.
        NotARule = "not_a_rule",
        /// The system gave no fresh seed.
        NoRandomness = "no_randomness",
        /// A pasted line is one of the mod's game rules, but none that a plan holds; or a threat does not read a field.
        NotUsed = "not_used",
        /// A piece holds enchantments that conflict with one another, so what an anvil keeps of it is not defined.
        Conflicting = "conflicting",
        /// A JavaScript object was used after its `free`.
        Freed = "freed",
        /// An enchanting table refuses the item.
        NotEnchantable = "not_enchantable",
        /// The table never shows this level or hint with the other values.
        NeverShown = "never_shown",
    }
}

/// Bad input: what is wrong, where, and what would be accepted.
#[apply(output)]
#[cfg_attr(feature = "typescript", ts(rename = "Problem"))]
pub struct Error {
    /// The cause.
    pub code: ErrorCode,
    /// The parameter's name, or the path to the field, such as `defender.head.material`.
    pub field: String,
    /// The allowed numbers, or the allowed size of a text, list or job.
    pub limit: Option<Limit>,
    /// The allowed ids.
    pub choices: Vec<&'static str>,
}

impl Error {
    pub(crate) fn new(code: ErrorCode, field: &str) -> Self {
        Self { code, field: field.into(), limit: None, choices: Vec::new() }
    }

    pub(crate) fn with_limit(mut self, limit: Limit) -> Self {
        self.limit = Some(limit);
        self
    }

    pub(crate) fn with_choices(mut self, choices: Vec<&'static str>) -> Self {
        self.choices = choices;
        self
    }

    /// Puts the path of the enclosing field in front.
    pub(crate) fn inside(mut self, parent: &str) -> Self {
        let dot = if self.field.is_empty() || parent.is_empty() { "" } else { "." };
        self.field = [parent, dot, &self.field].concat();
        self
    }

    pub(crate) fn inside_list(self, list: &str, index: usize) -> Self {
        self.inside(&index.to_string()).inside(list)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cause = match self.code {
            ErrorCode::NotANumber => "is not a number",
            ErrorCode::Negative => "must not be negative",
            ErrorCode::NotWhole => "takes whole numbers only",
            ErrorCode::TooSmall => "is below the limit",
            ErrorCode::TooLarge => "is above the limit",
            ErrorCode::UnknownChoice => "is not one of the choices",
            ErrorCode::UnknownField => "is not a known field",
            ErrorCode::WrongType => "has the wrong type",
            ErrorCode::Missing => "is needed",
            ErrorCode::TooLong => "has too many characters",
            ErrorCode::TooMany => "has too many entries",
            ErrorCode::NotInEdition => "is not offered for this edition",
            ErrorCode::TooMuchWork => "asks for more work than the limit",
            ErrorCode::NotARule => "is not one of the mod's game rules",
            ErrorCode::NotUsed => "is not used here",
            ErrorCode::Conflicting => "conflict with one another",
            ErrorCode::NotEnchantable => "is refused by an enchanting table",
            ErrorCode::NeverShown => "is never shown by the table with this item, slot and number of bookshelves",
            ErrorCode::Freed => "was freed",
            ErrorCode::NoRandomness => "must be given, as the system has no random source",
        };
        write!(out, "{} {cause}", if self.field.is_empty() { "the input" } else { &self.field })?;
        if let Some(limit) = self.limit {
            write!(out, " (allowed: {} to {})", limit.min, limit.max)?;
        }
        if !self.choices.is_empty() {
            write!(out, " (allowed: {})", self.choices.join(", "))?;
        }
        Ok(())
    }
}

impl std::error::Error for Error {}

impl Limit {
    pub(crate) fn check(self, field: &str, value: impl Into<f64>) -> Result<()> {
        self.check_number(field, value.into())
    }

    /// Checks several fields, each against its own limit.
    pub(crate) fn check_each(fields: &[(&str, &Self, f64)]) -> Result<()> {
        fields.iter().try_for_each(|&(field, limit, value)| limit.check_number(field, value))
    }

    pub(crate) fn check_optional(self, field: &str, value: Option<impl Into<f64>>) -> Result<()> {
        value.map_or(Ok(()), |value| self.check(field, value))
    }

    /// Checks the size of a text, a list or a job, whose excess has a code of its own.
    pub(crate) fn check_size(self, field: &str, size: usize, excess: ErrorCode) -> Result<()> {
        self.check(field, size as f64).map_err(|mut error| {
            error.code = if error.code == ErrorCode::TooLarge { excess } else { ErrorCode::Missing };
            error
        })
    }

    fn check_number(self, field: &str, value: f64) -> Result<()> {
        let code = if value.is_nan() {
            ErrorCode::NotANumber
        } else if value < 0.0 && self.min >= 0.0 {
            ErrorCode::Negative
        } else if value > self.max {
            ErrorCode::TooLarge
        } else if self.whole && value != value.floor() {
            ErrorCode::NotWhole
        } else if value < self.min {
            ErrorCode::TooSmall
        } else {
            return Ok(());
        };
        Err(Error::new(code, field).with_limit(self))
    }
}
