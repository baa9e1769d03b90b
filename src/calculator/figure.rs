//! A figure for an article: one in a sentence, or a cell of a table.

use macro_rules_attribute::apply;

use crate::params::Part;
use crate::params::name::Name;

ids! {
    /// How a figure stands to the truth.
    pub enum Bound("bound") {
        Exact = "exact",
        /// An estimate, or one run of a fight in which chance enters.
        About = "about",
        AtLeast = "at_least",
        AtMost = "at_most",
    }
}

/// A number, or a range.
#[apply(output)]
pub struct Figure {
    /// None is for never, and for no limit.
    pub ends: [Option<f64>; 2],
    /// How sure it is.
    pub bound: Bound,
    /// How many mean something.
    pub decimals: u32,
    /// What rounding must not make it look equal to, such as the damage that kills.
    pub edge: f64,
}

impl Figure {
    pub(super) fn between(least: Option<f64>, most: Option<f64>) -> Self {
        Self { ends: [least, most], bound: Bound::Exact, decimals: 2, edge: 0.0 }
    }

    pub(super) fn of(value: Option<f64>) -> Self {
        Self::between(value, value)
    }

    pub(super) fn estimated_if(self, is_estimate: bool) -> Self {
        if is_estimate { Self { bound: Bound::About, decimals: self.decimals.min(1), ..self } } else { self }
    }
}

/// What a calculator answers for one state.
pub struct Measure {
    pub(super) figure: Option<Figure>,
    pub(super) notes: Vec<&'static str>,
    /// The parameters that shape it even at their defaults, where they count.
    pub(super) named: Vec<String>,
    /// The part whose parameters it depends on, besides those of the main result.
    pub(super) part: Part,
}

impl Measure {
    pub(super) fn new(figure: Option<Figure>, named: &[Name]) -> Self {
        let named = named.iter().map(|name| name.text()).collect();
        Self { figure, notes: Vec::new(), named, part: Part::Result }
    }
}
