//! A figure for an article: one in a sentence, or a cell of a table.

use macro_rules_attribute::apply;

use crate::minecraft::Enchantment;
use crate::params::name::Name;
use crate::{Bound, Id};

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

/// Why there is no figure.
#[apply(output)]
pub struct Reason {
    /// With the id, it names the text that says so.
    #[serde(serialize_with = "crate::shapes::serialize_id")]
    pub group: &'static str,
    /// The reason within its group.
    #[serde(serialize_with = "crate::shapes::serialize_id")]
    pub id: &'static str,
    /// The enchantments that it is about.
    pub culprits: Vec<Enchantment>,
}

impl<T: Id> From<T> for Reason {
    fn from(reason: T) -> Self {
        Self { group: T::GROUP, id: reason.id(), culprits: Vec::new() }
    }
}

/// What a calculator answers for one state.
pub struct Measure {
    pub(super) figure: Result<Figure, Reason>,
    pub(super) notes: Vec<&'static str>,
    /// The parameters that shape it even at their defaults, where they count.
    pub(super) named: Vec<String>,
}

impl Measure {
    pub(super) fn new(figure: Result<Figure, Reason>, named: &[Name]) -> Self {
        let named = named.iter().map(|name| name.text()).collect();
        Self { figure, notes: Vec::new(), named }
    }
}
