//! What the armor calculator accepts, beside [the limits of the game](crate::minecraft::limits).

use crate::Limit;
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
