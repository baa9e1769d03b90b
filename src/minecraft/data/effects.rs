//! Status effects, and burning.

use super::{DamageType, PerSlot, Piece, Slot};
use crate::Id;

/// Ticks in a second.
pub const SECOND: u32 = 20;
const BURN_A_LEVEL: f32 = -0.15;

ids! {
    /// A status effect. Those that act in one tick do so in this order, which the game leaves open.
    pub enum Effect("effect") {
        Absorption = "absorption",
        FireResistance = "fire_resistance",
        Hunger = "hunger",
        InstantDamage = "instant_damage",
        InstantHealth = "instant_health",
        Levitation = "levitation",
        Nausea = "nausea",
        Poison = "poison",
        Regeneration = "regeneration",
        Resistance = "resistance",
        SlowFalling = "slow_falling",
        Slowness = "slowness",
        Speed = "speed",
        Strength = "strength",
        Weakness = "weakness",
        Wither = "wither",
    }
}

impl Effect {
    /// Whether it does something on its turn, and does not just hold.
    pub(crate) fn acts(self) -> bool {
        matches!(self, Self::Hunger | Self::InstantDamage | Self::InstantHealth | Self::Regeneration)
            || self.harm().is_some()
    }

    /// It acts when the ticks that it has left are a multiple of this.
    pub(crate) fn interval(self, level: u32) -> u32 {
        let first: u32 = match self {
            Self::Regeneration => 50,
            Self::Poison => 25,
            Self::Wither => 40,
            _ => return 1,
        };
        first.checked_shr(level - 1).unwrap_or(0).max(1)
    }

    /// The type of the 1 damage that it deals each time, and the health at or under which it stops.
    pub(crate) fn harm(self) -> Option<(DamageType, f32)> {
        match self {
            Self::Poison => Some((DamageType::Magic, 1.0)),
            Self::Wither => Some((DamageType::Wither, 0.0)),
            _ => None,
        }
    }
}

/// The share of a fire's ticks that a wearer burns for.
pub(crate) fn burning_share(pieces: &PerSlot<Piece>) -> f64 {
    let cut = |&slot: &Slot| match pieces.get(slot).enchantments.fire_protection {
        0 => 0.0,
        level => f64::from(BURN_A_LEVEL + BURN_A_LEVEL * (level - 1) as f32),
    };
    (1.0 + Slot::ALL.iter().map(cut).sum::<f64>()).max(0.0)
}
