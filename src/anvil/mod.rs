//! The anvil: one use, the best order of many, and the other ways to repair an item.
//!
//! A piece is an item or an enchanted book. Costs are in levels, and points are experience points.

#[path = "../minecraft/enchantments.rs"]
mod enchantments;
mod experience;
mod item;
pub mod limits;
mod mending;
mod obstacle;
mod order;
#[path = "../minecraft/stack.rs"]
mod piece;
mod prices;
mod problem;
mod repair;
mod search;
mod step;
mod table;

pub use enchantments::EnchantmentLevels;
pub use experience::points_for_levels;
pub use item::{AnvilItem, Thing};
pub use mending::{Mended, MendingNeeds, Orbs, PointSource, SourceRow, mend, mending_needs};
pub use obstacle::Obstacle;
pub(crate) use obstacle::missing_books;
pub use order::{Aim, AnvilOrder, AnvilPlan, Origin, PlanStep, Totals};
pub use piece::AnvilPiece;
pub(crate) use prices::exists_in;
pub use repair::{Pair, Repair, RepairMethod, Stripped, craft_together, grind, repair_options};
pub use search::{AnvilSearch, SearchProgress, anvil_plan};
pub use step::{AnvilOutcome, AnvilStep, AnvilUse, anvil_step};

pub use crate::minecraft::{Edition, GameEnchantment};
