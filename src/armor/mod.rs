//! How much damage a Minecraft player takes, to the bit, and what to wear against it.
//!
//! Damage is in health points: two make a heart.

// Each public function checks its input and then calls a method on it. The widget calls the methods, since the parser
// has checked its inputs, and so its wasm file holds no second check.

mod after_effect;
#[path = "../minecraft/attack/mod.rs"]
mod attack;
mod comparison;
mod damage;
#[path = "../minecraft/player.rs"]
mod defender;
#[path = "../minecraft/attack/threat.rs"]
mod detailed_threat;
#[path = "../minecraft/attack/disputed_blow.rs"]
mod disputed_blow;
mod enchanting;
#[path = "../minecraft/attack/explosion.rs"]
mod explosion;
#[path = "../minecraft/attack/fall.rs"]
mod fall;
mod goals;
pub mod limits;
mod material_table;
#[path = "../minecraft/attack/blow.rs"]
mod melee;
pub(crate) mod notes;
mod scorer;
mod spear;
#[path = "../minecraft/steps.rs"]
mod steps;
mod survival;
#[path = "../minecraft/attack/threat_strike.rs"]
mod threat;
mod thresholds;
mod wardrobe;

pub use after_effect::AfterEffect;
pub use attack::{Attack, Encounter, Hit};
pub use comparison::{Comparison, Crossing, Loadouts, compare_loadouts};
pub use damage::{Damage, Scenario, armor_damage};
pub use defender::Defender;
pub(crate) use detailed_threat::Detail;
pub use detailed_threat::DetailedThreat;
pub use enchanting::best_enchantments;
pub use explosion::Explosion;
pub use fall::Fall;
pub use goals::{Advice, Goal, GoalResult, Outfit};
pub use material_table::{MaterialRow, MaterialTable, MaterialTableOptions, material_table};
pub use melee::Melee;
pub use notes::Note;
pub use spear::SpearCharge;
pub use steps::Stopper;
pub use survival::{Survival, ThreatRow, Verdict, piece_lifetimes, survival, threat_table};
pub use thresholds::{Thresholds, survival_thresholds};
pub use wardrobe::{Wardrobe, best_outfits};

/// The path of a hit, which fights follow too.
pub(crate) mod path {
    pub(crate) use super::attack::{Strike, check_offered};
    pub(crate) use super::damage::Vitals;
    pub(crate) use super::steps::{Steps, Target, Totals};
    pub(crate) use super::threat::{BOW_SPEED, arrow};
}

pub use crate::minecraft::{
    DamageType, Difficulty, Edition, Effect, Enchantment, Enchantments, Material, PerSlot, Piece, Slot, Surface,
    Threat, Weapon,
};
