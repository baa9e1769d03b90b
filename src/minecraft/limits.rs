//! What every Minecraft calculator accepts of an item, a player and an attack.

use crate::Limit;

/// A hit's damage.
pub const DAMAGE: Limit = Limit::decimal(0.0, 1_000_000.0);
/// The level of an enchantment or effect, as far as commands reach.
pub const LEVEL: Limit = Limit::whole(0.0, 255.0);
/// An item's prior work penalty, as far as commands reach.
pub const PENALTY: Limit = Limit::whole(0.0, 2_147_483_647.0);
/// Items in a stack.
pub const STACK: Limit = Limit::whole(1.0, 64.0);
/// A player's totems.
pub const TOTEMS: Limit = Limit::whole(0.0, 64.0);
/// Armor or toughness of modded gear. The game then caps them at 30 and 20, unless a mod lifts that.
pub const ATTRIBUTE: Limit = Limit::decimal(0.0, 1024.0);
/// A player's health.
pub const HEALTH: Limit = Limit::decimal(0.001, 1024.0);
/// A custom mob's health.
pub const MOB_HEALTH: Limit = Limit::decimal(0.001, 1_000_000.0);
/// A custom weapon's attacks in a second.
pub const ATTACK_SPEED: Limit = Limit::decimal(0.1, 1024.0);
/// A player's absorption.
pub const ABSORPTION: Limit = Limit::decimal(0.0, 2048.0);
/// A height or distance in blocks.
pub const BLOCKS: Limit = Limit::decimal(0.0, 100_000.0);
/// An explosion's power.
pub const POWER: Limit = Limit::decimal(0.1, 128.0);
/// An attack's charge, or the part of a body that a blast reaches.
pub const SHARE: Limit = Limit::decimal(0.0, 1.0);
/// A spear's closing speed, or a flight's, in blocks a second.
pub const SPEED: Limit = Limit::decimal(0.0, 1000.0);
/// A stalactite's length.
pub const LENGTH: Limit = Limit::whole(1.0, 384.0);
/// A firework's stars.
pub const STARS: Limit = Limit::whole(0.0, 256.0);
/// Mining Fatigue. At 10 no weapon ever recharges.
pub const FATIGUE: Limit = Limit::whole(0.0, 9.0);
/// The ticks of a fight, or between two attacks: up to ten minutes.
pub const TICKS: Limit = Limit::whole(1.0, 12_000.0);
/// A seed of what is rolled.
pub const SEED: Limit = Limit::whole(0.0, 999_999_999_999_999.0);
/// Hits, effects and fires that a fight's log keeps.
pub const LOGGED: usize = 200;
/// Events of all kinds that it keeps, besides a death. Only a script comes near it.
pub const EVENTS: usize = 5000;
