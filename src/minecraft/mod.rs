//! What the Minecraft calculators share. Its public items are reached through [`armor`](crate::armor).

mod gear;
pub(crate) mod limits;
mod world;

pub(crate) use gear::offered;
pub use gear::{Enchantment, Enchantments, Material, PerSlot, Piece, Slot};
pub use world::{Difficulty, Edition};
