use crate::Limit;

/// A hit's damage.
pub const DAMAGE: Limit = Limit::decimal(0.0, 1_000_000.0);
/// The level of an enchantment or effect, as far as commands reach.
pub const LEVEL: Limit = Limit::whole(0.0, 255.0);
