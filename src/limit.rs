use macro_rules_attribute::apply;

use crate::{Error, ErrorCode, Result};

/// The numbers that an input accepts, both ends included.
#[apply(output)]
#[derive(Copy)]
pub struct Limit {
    /// The smallest.
    pub min: f64,
    /// The largest.
    pub max: f64,
    /// Whether fractions are refused.
    pub whole: bool,
}

impl Limit {
    pub(crate) const fn decimal(min: f64, max: f64) -> Self {
        Self { min, max, whole: false }
    }

    pub(crate) const fn whole(min: f64, max: f64) -> Self {
        Self { min, max, whole: true }
    }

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
