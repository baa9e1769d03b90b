//! The game as every Minecraft calculator knows it: its items, players and attacks, in each edition.
//!
//! ```
//! use armorlab::minecraft::{Enchantment, Gear, Item, ItemStack, Material, Player};
//!
//! let mut gear = Gear::of(Material::Netherite).with(Enchantment::Protection, 4);
//! gear.chest = ItemStack::of(Item::Elytra).with(Enchantment::Unbreaking, 3);
//! let player = Player { gear, totems: 1, ..Player::default() };
//! assert_eq!(player.gear.feet.level(Enchantment::Protection), 4);
//! ```

pub(crate) mod attack;
pub(crate) mod body;
pub(crate) mod checks;
pub(crate) mod data;
mod difficulty;
pub(crate) mod editions;
mod enchantments;
pub(crate) mod gear;
pub mod limits;
pub(crate) mod player;
mod slot;
mod stack;
pub(crate) mod steps;
mod sureness;
pub(crate) mod vitals;
pub(crate) mod wear;

pub use attack::{Attack, Attacker, AttackerEffects, Crash, Explosion, Fall, Flight, Hit, Threat};
pub use body::{Event, EventKind, Side};
pub use data::basis::Basis;
pub use data::consumables::Consumable;
pub use data::damage_types::DamageType;
pub use data::effects::{Dose, Effect, SECOND};
pub use data::enchanting::Loot;
pub(crate) use data::enchantment_set::EnchantmentSet;
pub use data::enchantments::Enchantment;
pub use data::item_kinds::{ItemKind, Mode};
pub use data::items::Item;
pub use data::materials::Material;
pub use data::mobs::{Creature, ThreatKind};
pub use data::surfaces::Surface;
pub use difficulty::Difficulty;
pub use editions::Edition;
pub use enchantments::EnchantmentLevels;
pub use gear::Gear;
pub(crate) use gear::WrittenPiece;
pub use player::Player;
pub use slot::{PerSlot, Slot};
pub use stack::ItemStack;
pub use steps::Stopper;
