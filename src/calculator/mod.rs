//! What makes a calculator, and the one list of them. Not public API.

mod anvil;
mod armor;
mod durability;
mod enchanting;
mod fight;
mod figure;
mod grid;
mod kit;
mod snippet;
mod sweep;
mod tooltip;

pub use crate::Bound;
pub use figure::{Figure, Measure, Reason};
pub use grid::SERIES;
pub use snippet::trim_snippet;
pub use sweep::{Finding, Sheet, Sweep};

use crate::Result;
use crate::params::{
    AnvilState, ArmorState, DurabilityInput, EnchantingState, FightState, KitExchange, KitState, Reading, Show,
    TooltipInput,
};

/// What its parameters say, and all that a widget, an article and `readLink` ask of that.
pub trait Calculator: KitExchange {
    /// What the crate's functions take.
    type Input: ForJavaScript;
    /// The widget's first screen.
    type Screen: ForJavaScript;
    /// What its other screens return, as a tuple, so that each gets a TypeScript type.
    type Sections: ForJavaScript;
    /// What it keeps between the slices of a long figure.
    type Work: Default;

    /// What counts of the parameters.
    fn input(self) -> Self::Input;

    /// Gathers the first screen.
    ///
    /// # Errors
    ///
    /// None for a state that the parser made.
    fn overview(self, reading: Reading) -> Result<Self::Screen>;

    /// Works on a figure for a few milliseconds at most. None if it must be called again.
    fn measure(&self, show: Show, work: &mut Self::Work) -> Option<Measure>;
}

/// Work that any calculator can be put to.
pub trait Job {
    /// What comes of it.
    type Output;

    /// Does it.
    fn run<C: Calculator>(self) -> Self::Output;
}

macro_rules! calculators {
    ($($tool:ident = $id:tt => $calculator:ty,)+) => {
        ids! {
            /// One of the calculators.
            pub enum Tool("tool") { $($tool = $id,)+ }
        }

        impl Tool {
            #[doc(hidden)]
            pub fn run<J: Job>(self, job: J) -> J::Output {
                match self { $(Self::$tool => job.run::<$calculator>(),)+ }
            }
        }
    };
}

// In the order of the site's menu. The build, the site, the builder, the wiki kit and the command all follow this list.
calculators! {
    Armor = "armor" => ArmorState,
    Durability = "durability" => DurabilityInput,
    Anvil = "anvil" => AnvilState,
    Enchanting = "enchanting" => EnchantingState,
    Fight = "fight" => FightState,
    Kit = "kit" => KitState,
    Tooltip = "tooltip" => TooltipInput,
}

/// What can be handed to JavaScript.
#[cfg(not(feature = "typescript"))]
pub trait ForJavaScript: serde::Serialize {}
#[cfg(not(feature = "typescript"))]
impl<T: serde::Serialize> ForJavaScript for T {}

/// What can be handed to JavaScript, and has a TypeScript type.
#[cfg(feature = "typescript")]
pub trait ForJavaScript: serde::Serialize + ts_rs::TS + 'static {}
#[cfg(feature = "typescript")]
impl<T: serde::Serialize + ts_rs::TS + 'static> ForJavaScript for T {}
