//! The anvil: one use, the best order of many, and the other ways to repair an item.
//!
//! A piece is an item or an enchanted book. Costs are in levels, and points are experience points.

mod experience;
mod goal;
pub mod limits;
mod mending;
mod obstacle;
mod order;
mod prices;
mod problem;
mod repair;
mod search;
mod step;
mod table;

pub use experience::points_for_levels;
pub(crate) use goal::missing_books;
pub use mending::{Mended, MendingNeeds, Orbs, PointSource, SourceRow, mend, mending_needs};
pub use obstacle::Obstacle;
pub use order::{Aim, AnvilOrder, AnvilPlan, Origin, PlanStep, Totals};
pub(crate) use prices::usual_penalties;
pub use repair::{Pair, Repair, RepairMethod, Stripped, craft_together, grind, repair_options};
pub use search::{AnvilSearch, SearchProgress, anvil_plan};
pub use step::{AnvilOutcome, AnvilStep, AnvilUse, anvil_step};
