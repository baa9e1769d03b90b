//! The enchantments that conflict, from the game's generated data.

use super::enchantment_set::EnchantmentSet;
use super::enchantments::Enchantment;

/// No two of a set go on one piece.
pub(crate) const RIVALS: &[EnchantmentSet] = {
    use Enchantment as E;
    &[
        EnchantmentSet::of(&E::PROTECTIONS),
        EnchantmentSet::of(&[E::Sharpness, E::Smite, E::BaneOfArthropods, E::Impaling, E::Density, E::Breach]),
        EnchantmentSet::of(&[E::DepthStrider, E::FrostWalker]),
        EnchantmentSet::of(&[E::Fortune, E::SilkTouch]),
        EnchantmentSet::of(&[E::Infinity, E::Mending]),
        EnchantmentSet::of(&[E::Multishot, E::Piercing]),
        EnchantmentSet::of(&[E::Riptide, E::Loyalty]),
        EnchantmentSet::of(&[E::Riptide, E::Channeling]),
    ]
};

impl Enchantment {
    /// Whether an anvil refuses to put the two on one piece.
    ///
    /// ```
    /// use armorlab::minecraft::Enchantment::{Infinity, Mending, Unbreaking};
    ///
    /// assert_eq!((Infinity.conflicts_with(Mending), Infinity.conflicts_with(Unbreaking)), (true, false));
    /// ```
    pub fn conflicts_with(self, other: Self) -> bool {
        self.rivals_among(RIVALS).has(other)
    }

    /// Those that share one of some sets with it.
    pub(crate) fn rivals_among(self, sets: &[EnchantmentSet]) -> EnchantmentSet {
        let mut rivals = EnchantmentSet::NONE;
        for &set in sets {
            if set.has(self) {
                rivals |= set;
            }
        }
        rivals.without(self)
    }
}
