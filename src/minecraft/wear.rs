//! What a use costs an item, and what Unbreaking spares it.

use super::ItemKind;

/// The wear of one use, before the mod and Unbreaking.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Cost {
    Fixed(u8),
    /// A player's armor.
    QuarterOfHit,
    /// Wolf armor.
    WholeHit,
    /// A shield.
    Blocked,
}

impl Cost {
    /// What a blow that lands, a shot or a throw costs.
    pub(crate) const fn of_attack(kind: ItemKind) -> Self {
        match kind {
            ItemKind::Axe | ItemKind::Pickaxe | ItemKind::Shovel | ItemKind::Hoe => Self::Fixed(2),
            _ => Self::Fixed(1),
        }
    }

    pub(crate) fn wear(self, damage: f32) -> u32 {
        match self {
            Self::Fixed(points) => points.into(),
            Self::QuarterOfHit if damage > 0.0 => (damage / 4.0).max(1.0) as u32,
            Self::WholeHit => damage.ceil() as u32,
            Self::Blocked if damage >= 3.0 => (1.0 + damage) as u32,
            Self::QuarterOfHit | Self::Blocked => 0,
        }
    }
}

/// A chance as a ratio of integers, so that rolls are the same on every machine.
#[derive(Clone, Copy)]
pub(crate) struct Odds {
    pub wins: u64,
    pub of: u64,
}

impl Odds {
    /// The chance that Unbreaking lets one point of wear count.
    pub fn point_counts(unbreaking: u32, is_armor: bool) -> Self {
        let level = u64::from(unbreaking);
        if is_armor { Self { wins: 3 * level + 5, of: 5 * level + 5 } } else { Self { wins: 1, of: level + 1 } }
    }

    pub fn chance(self) -> f64 {
        self.wins as f64 / self.of as f64
    }

    pub fn is_certain(self) -> bool {
        self.wins == self.of
    }
}
