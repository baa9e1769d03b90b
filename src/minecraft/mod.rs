//! What the Minecraft calculators share. Its public items are reached through [`armor`](crate::armor).

#[path = "data/mobs.rs"]
pub(crate) mod creature;
#[path = "data/damage_types.rs"]
pub(crate) mod damage_type;
mod difficulty;
pub(crate) mod editions;
#[path = "data/effects.rs"]
pub(crate) mod effect;
#[path = "data/enchantments.rs"]
pub(crate) mod game_enchantment;
#[path = "data/materials.rs"]
mod gear;
pub(crate) mod limits;
#[path = "data/surfaces.rs"]
mod surface;
#[path = "data/threats.rs"]
pub(crate) mod threat;
pub(crate) mod threat_timing;
mod weapon;

pub use creature::Creature;
pub use damage_type::DamageType;
pub use difficulty::Difficulty;
pub use editions::Edition;
pub use effect::Effect;
pub use game_enchantment::GameEnchantment;
pub(crate) use gear::offered;
pub use gear::{Enchantment, Enchantments, Material, PerSlot, Piece, Slot};
pub use surface::Surface;
pub use threat::Threat;
pub(crate) use weapon::Class;
pub use weapon::Weapon;
