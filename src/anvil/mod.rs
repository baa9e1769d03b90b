//! The anvil: one use, the best order of many, and the other ways to repair an item.
//!
//! A piece is an item or an enchanted book. Costs are in levels, and points are experience points.

mod advice;
mod experience;
mod goal;
pub mod limits;
mod mending;
mod obstacle;
mod order;
mod plan;
mod prices;
mod repair;
mod rules;
mod search;
mod step;

pub(crate) use advice::best_goal;
pub use advice::pieces_to_take_out;
pub use experience::points_for_levels;
pub use mending::{Mended, MendingNeeds, Orbs, PointSource, SourceRow, mend, mending_needs};
pub use obstacle::Obstacle;
pub use order::{Aim, AnvilOrder};
pub use plan::{AnvilPlan, Origin, PlanStep, Totals};
#[cfg(feature = "typescript")]
#[doc(hidden)]
pub use prices::usual_penalties;
pub use repair::{Pair, Repair, RepairMethod, Stripped, craft_together, grind, repair_options};
pub(crate) use rules::{AnvilRules, USUAL_LIMIT};
pub use search::{AnvilSearch, SearchProgress, anvil_plan};
pub use step::{AnvilOutcome, AnvilStep, AnvilUse, NoResult, anvil_step};
