//! What the tooltip calculator accepts.

use crate::Limit;

/// Armor. The game has no cap.
pub const ARMOR: Limit = Limit::decimal(0.0, 1_000_000.0);
/// The player's level.
pub const LEVEL: Limit = Limit::whole(1.0, 60.0);
/// The effectiveness of a modded game.
pub const EFFECTIVENESS: Limit = Limit::decimal(0.0001, 100.0);
/// The percent that the stock tooltip shows. From 99 up it sets no upper bound on effectiveness.
pub const STOCK_PERCENT: Limit = Limit::whole(0.0, 98.0);
/// Health, or a hit's damage.
pub const POINTS: Limit = Limit::decimal(0.0, 1_000_000.0);
/// A reduction to reach. No armor reaches 1.
pub const TARGET: Limit = Limit::decimal(0.0, 0.9999);
/// A hit's armor penetration.
pub const PENETRATION: Limit = Limit::decimal(0.0, 1.0);
/// The chance of mitigation.
pub const CHANCE: Limit = Limit::decimal(0.0, 1.0);
/// The strength of mitigation, up to the game's own cap.
pub const STRENGTH: Limit = Limit::decimal(0.0, 0.9);
/// A resistance.
pub const RESISTANCE: Limit = Limit::decimal(0.0, 1.0);
