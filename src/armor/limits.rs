//! What the armor calculator accepts.

use crate::Limit;
pub use crate::minecraft::limits::{DAMAGE, LEVEL};

/// Armor or toughness of modded gear. The game then caps them at 30 and 20.
pub const ATTRIBUTE: Limit = Limit::decimal(0.0, 1024.0);
/// Health before the hit.
pub const HEALTH: Limit = Limit::decimal(0.001, 1024.0);
/// Absorption before the hit.
pub const ABSORPTION: Limit = Limit::decimal(0.0, 2048.0);
/// A height or distance in blocks.
pub const BLOCKS: Limit = Limit::decimal(0.0, 100_000.0);
/// An explosion's power.
pub const POWER: Limit = Limit::decimal(0.1, 128.0);
/// An attack's charge, or the part of a body that a blast reaches.
pub const SHARE: Limit = Limit::decimal(0.0, 1.0);
/// Loadouts in one comparison.
pub const LOADOUTS: Limit = Limit::whole(1.0, 4.0);
/// Threats in one search.
pub const GOALS: Limit = Limit::whole(1.0, 12.0);
/// A threat's weight in a search.
pub const WEIGHT: Limit = Limit::decimal(0.01, 1000.0);
/// Owned pieces for one slot.
pub const OWNED: Limit = Limit::whole(0.0, 16.0);
/// Columns of the table by material.
pub const TABLE_HITS: Limit = Limit::whole(1.0, 100.0);
/// A spear's closing speed, in blocks a second.
pub const SPEED: Limit = Limit::decimal(0.0, 1000.0);
/// A stalactite's length.
pub const LENGTH: Limit = Limit::whole(1.0, 384.0);
/// A firework's stars.
pub const STARS: Limit = Limit::whole(0.0, 256.0);
