//! How much damage a Minecraft player takes, to the bit, and what to wear against it.
//!
//! Damage is in health points: two make a heart.

// Each public function checks its input and then calls a method on it. The widget calls the methods, since the parser
// has checked its inputs, and so its wasm file holds no second check.

mod aftermath;
mod comparison;
mod damage;
mod enchanting;
mod encounter;
mod goals;
mod hits;
pub mod limits;
mod material_table;
mod notes;
mod scorer;
mod survival;
mod thresholds;
mod wardrobe;

pub use aftermath::Aftermath;
pub use comparison::{Comparison, Crossing, Loadouts, compare_loadouts};
pub use damage::{Damage, Scenario, armor_damage};
pub use enchanting::best_enchantments;
pub use encounter::Encounter;
pub use goals::{Advice, Goal, GoalResult, Outfit};
pub use material_table::{MaterialRow, MaterialTable, MaterialTableOptions, material_table};
pub use notes::Note;
pub use survival::{Survival, ThreatRow, Verdict, piece_lifetimes, survival, threat_table};
pub use thresholds::{Thresholds, survival_thresholds};
pub use wardrobe::{Wardrobe, best_outfits};
