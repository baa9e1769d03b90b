//! What the anvil calculator accepts, beside [the limits of the game](crate::minecraft::limits).

use crate::Limit;

/// Pieces in one order.
pub const PIECES: Limit = Limit::whole(1.0, 32.0);
/// Enchantments of an order that stand on several pieces, or conflict with another.
pub const OVERLAPS: Limit = Limit::whole(0.0, 21.0);
/// Ways to part the pieces in a left side, a right side and the rest. It is that of 15 pieces that all differ.
pub const SPLITS: Limit = Limit::whole(0.0, 14_348_907.0);
/// Pairs of pieces that a search tries.
pub const TRIES: Limit = Limit::whole(0.0, 400_000_000.0);
/// Different pieces that a search keeps, at 32 bytes each.
pub const KEPT: Limit = Limit::whole(0.0, 1_000_000.0);
/// The same for one set of the inputs.
pub const KEPT_FOR_A_SET: Limit = Limit::whole(0.0, 1500.0);
/// Orbs that are picked up.
pub const ORBS: Limit = Limit::whole(0.0, 1000.0);
/// One orb's points.
pub const ORB: Limit = Limit::whole(0.0, 32_767.0);
