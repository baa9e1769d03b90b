use macro_rules_attribute::apply;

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
}
