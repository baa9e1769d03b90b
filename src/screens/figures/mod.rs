//! Figures for articles: one in a sentence, or a table of them over any parameters.

mod anvil;
mod armor;
mod durability;
mod fight;
mod sweep;
mod tooltip;

use macro_rules_attribute::apply;
pub use sweep::{Finding, Sheet, Sweep};

use crate::params::{Language, Part, Reading, Show};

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
    fn between(least: Option<f64>, most: Option<f64>) -> Self {
        Self { ends: [least, most], bound: Bound::Exact, decimals: 2, edge: 0.0 }
    }

    fn of(value: Option<f64>) -> Self {
        Self::between(value, value)
    }

    fn estimated_if(self, is_estimate: bool) -> Self {
        if is_estimate { Self { bound: Bound::About, decimals: self.decimals.min(1), ..self } } else { self }
    }
}

/// What a calculator answers for one state.
pub struct Measure {
    figure: Option<Figure>,
    notes: Vec<&'static str>,
    /// The parameters that shape it even at their defaults, where they count.
    named: &'static [&'static str],
    /// The part whose parameters it depends on, besides those of the main result.
    part: Part,
}

impl Measure {
    fn new(figure: Option<Figure>, named: &'static [&'static str]) -> Self {
        Self { figure, notes: Vec::new(), named, part: Part::Result }
    }
}

/// A calculator whose figures go in articles.
pub trait Measurable: Sized {
    /// What it keeps between the slices of a long answer.
    type Work: Default;
    /// Its parser.
    const READ: Read<Self>;
    /// The highest level in survival of each parameter that is a level but no enchantment.
    const EFFECTS: &[(&str, u32)] = &[];

    /// Works for a few milliseconds at most. None if it must be called again.
    fn measure(&self, show: Show, work: &mut Self::Work) -> Option<Measure>;
}

type Read<T> = fn(&[(String, String)], &Language) -> (T, Reading);
