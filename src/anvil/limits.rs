//! What the anvil calculator accepts, beside [the limits of the game](crate::minecraft::limits).

use crate::Limit;

/// The dearest step that a server may allow.
pub const STEP: Limit = Limit::whole(1.0, 10_000.0);
/// Pieces in one order: the item, and more than a double chest holds.
pub const PIECES: Limit = Limit::whole(1.0, 65.0);
/// Those, and the new books from which a plan may choose.
pub const CHOICES: Limit = Limit::whole(0.0, 128.0);
/// Bits for the enchantments of a plan that stand on several pieces, or conflict. A usual level takes three at most.
pub const OVERLAPS: Limit = Limit::whole(0.0, 64.0);
/// Pieces of one plan that all differ.
pub const KINDS: usize = 15;
/// Ways to part a plan's pieces in a left side, a right side and the rest. It is that of [`KINDS`] pieces.
pub const SPLITS: Limit = Limit::whole(0.0, 3_u32.pow(KINDS as u32) as f64);
/// Pairs of pieces that a search tries, with its other work counted in such pairs. It takes about a second.
pub const TRIES: Limit = Limit::whole(0.0, 20_000_000.0);
/// The same for an order's own aim, where no more than [`KINDS`] pieces hold anything that is wanted.
pub const TRIES_FOR_A_FEW: Limit = Limit::whole(0.0, 400_000_000.0);
/// Tries for the plans that take a spare piece, where more than [`KINDS`] are held. Past it, the best so far stands.
pub const SPARE_TRIES: Limit = Limit::whole(0.0, 500_000.0);
/// Different pieces that a search keeps, at 40 bytes each.
pub const KEPT: Limit = Limit::whole(0.0, 1_000_000.0);
/// Choices of pieces that a search keeps, at about 130 bytes each.
pub const LEADS: Limit = Limit::whole(0.0, 100_000.0);
/// Orbs that are picked up.
pub const ORBS: Limit = Limit::whole(0.0, 1000.0);
/// One orb's points.
pub const ORB: Limit = Limit::whole(0.0, 32_767.0);
