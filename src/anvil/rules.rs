//! An anvil as an edition and a server have it.

use super::limits;
use crate::minecraft::checks::check_choice;
use crate::minecraft::editions::AnvilPrices;
use crate::minecraft::{Edition, Enchantment, EnchantmentLevels, EnchantmentSet, Item, ItemStack};
use crate::{Error, ErrorCode, Result};

/// The dearest step that an ordinary anvil allows. Past it, it says "Too Expensive!".
pub(crate) const USUAL_LIMIT: u32 = 39;

#[derive(Clone, Copy)]
pub(crate) struct AnvilRules {
    pub edition: Edition,
    pub conflicts: bool,
    pub limit: u32,
    /// Where a server has raised them.
    pub highest: EnchantmentLevels,
}

impl AnvilRules {
    pub(super) fn prices(&self) -> AnvilPrices {
        self.edition.anvil().prices
    }

    pub fn highest(&self, enchantment: Enchantment) -> u32 {
        self.highest.level(enchantment).max(enchantment.max_level())
    }

    pub fn rivals(&self, enchantment: Enchantment) -> EnchantmentSet {
        if self.conflicts { self.edition.rivals(enchantment) } else { EnchantmentSet::NONE }
    }

    pub fn rivals_of_any(&self, enchantments: EnchantmentSet) -> EnchantmentSet {
        let mut rivals = EnchantmentSet::NONE;
        for enchantment in enchantments {
            rivals |= self.rivals(enchantment);
        }
        rivals
    }

    /// Whether no two of a piece's enchantments conflict.
    pub fn agrees(&self, piece: &ItemStack) -> bool {
        let held = piece.enchantments.held();
        !held.meets(self.rivals_of_any(held))
    }

    pub(super) fn check(&self) -> Result<()> {
        limits::STEP.check("limit", self.limit)?;
        self.highest.check(self.edition).map_err(|error| error.inside("highest"))
    }

    /// What an anvil keeps of conflicting enchantments on the right is not defined.
    pub(super) fn check_piece(&self, piece: &ItemStack, may_go_right: bool) -> Result<()> {
        piece.check(self.edition)?;
        check_choice("item", piece.item, |item| item != Item::Hand, |item| item.exists_in(self.edition))?;
        if may_go_right && !self.agrees(piece) {
            Err(Error::new(ErrorCode::Conflicting, "enchantments"))
        } else {
            Ok(())
        }
    }
}
