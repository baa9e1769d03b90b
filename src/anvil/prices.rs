//! The anvil's formulas, which one use and the search share.

use crate::minecraft::Enchantment;
use crate::minecraft::editions::AnvilPrices;

/// The work of a repair by a second item, and the percent of durability that it adds.
pub(super) const REPAIR_WORK: u32 = 2;
pub(super) const ANVIL_BONUS: u32 = 12;

impl AnvilPrices {
    pub(super) fn multiplier(self, enchantment: Enchantment, is_from_book: bool) -> u32 {
        let is_halved = (self, enchantment) == (Self::Rise, Enchantment::Impaling);
        let from_item = enchantment.item_multiplier() >> u32::from(is_halved);
        if is_from_book { (from_item / 2).max(1) } else { from_item }
    }

    /// The levels of an enchantment that are charged.
    pub(super) fn charged(self, before: u32, after: u32) -> u32 {
        match self {
            Self::FinalLevel => after,
            Self::Rise => after.saturating_sub(before),
        }
    }

    pub(super) fn of_a_conflict(self) -> u32 {
        (self == Self::FinalLevel).into()
    }
}

pub(super) fn merged_level(left: u32, right: u32, highest: u32) -> u32 {
    highest.min(if left == right { left + 1 } else { left.max(right) })
}

/// The damage of two items that are made one, with a bonus in percent of a new one.
pub(super) fn merged_damage(left: u32, right: u32, durability: u32, bonus: u32) -> u32 {
    left.saturating_sub(durability.saturating_sub(right) + durability * bonus / 100)
}

pub(super) fn next_penalty(left: u32, right: u32) -> u32 {
    left.max(right).saturating_mul(2).saturating_add(1)
}

/// What none to six uses of an anvil leave. A seventh is too expensive.
#[cfg(feature = "typescript")]
pub fn usual_penalties() -> Vec<u32> {
    std::iter::successors(Some(0), |&penalty| Some(next_penalty(penalty, 0))).take(7).collect()
}
