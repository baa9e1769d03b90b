//! One use of an anvil.

use macro_rules_attribute::apply;

use super::prices::{
    ANVIL_BONUS, REPAIR_WORK, TOO_EXPENSIVE, check_conflicts, merged_damage, merged_level, next_penalty, prices_in,
};
use crate::Result;
use crate::minecraft::editions::AnvilPrices;
use crate::minecraft::{Edition, ItemStack};

const MOST_STORED: u32 = i32::MAX as u32;

/// What lies in an anvil.
///
/// ```
/// use armorlab::anvil::{AnvilUse, anvil_step};
/// use armorlab::minecraft::{Item, ItemStack};
///
/// let sword = ItemStack::of(Item::DiamondSword).with_penalty(63);
/// assert_eq!(anvil_step(&AnvilUse::default().with_left(sword).with_rename(true))?.cost, 39);
/// # Ok::<(), armorlab::Error>(())
/// ```
#[apply(input)]
#[derive(Copy)]
#[non_exhaustive]
pub struct AnvilUse {
    /// `26.2`, the default, or `bedrock`, which is not confirmed in the game.
    pub edition: Edition,
    /// The piece that is kept.
    pub left: ItemStack,
    /// The piece or material that is used up, if any.
    pub right: Option<ItemStack>,
    /// Whether the name is set, changed or cleared.
    pub rename: bool,
    /// Whether the player is in creative, which has no limit and puts any enchantment on any item.
    pub creative: bool,
    /// Whether enchantments conflict, as they do unless a server says otherwise. By default true.
    pub conflicts: bool,
}

setters!(AnvilUse {
    with_edition -> edition: Edition,
    with_left -> left: ItemStack,
    with_right -> right: ItemStack,
    with_rename -> rename: bool,
    with_creative -> creative: bool,
    with_conflicts -> conflicts: bool
});

impl Default for AnvilUse {
    fn default() -> Self {
        Self {
            edition: Edition::default(),
            left: ItemStack::book(),
            right: None,
            rename: false,
            creative: false,
            conflicts: true,
        }
    }
}

ids! {
    /// What an anvil shows.
    pub enum AnvilOutcome("outcome") {
        Ok = "ok",
        TooExpensive = "too_expensive",
        /// It offers no result.
        Nothing = "nothing",
    }
}

/// What one use gives.
#[apply(output)]
pub struct AnvilStep {
    /// Whether there is a result.
    pub outcome: AnvilOutcome,
    /// In levels. If it is too expensive, what the game works out and does not show.
    pub cost: u32,
    /// The piece that comes out.
    pub result: Option<ItemStack>,
    /// How many are taken from the right slot.
    pub right_used: u32,
}

/// Works out one use of an anvil.
///
/// ```
/// use armorlab::anvil::{AnvilUse, anvil_step};
/// use armorlab::minecraft::{Enchantment::Sharpness, Item, ItemStack};
///
/// let sword = ItemStack::of(Item::DiamondSword).with(Sharpness, 3);
/// let step = anvil_step(&AnvilUse::default().with_left(sword).with_right(ItemStack::book().with(Sharpness, 3)))?;
/// assert_eq!((step.cost, step.result), (4, Some(sword.with(Sharpness, 4).with_penalty(1))));
/// # Ok::<(), armorlab::Error>(())
/// ```
///
/// # Errors
///
/// A figure is outside [`limits`](super::limits), the edition's anvil is not known, or the right piece
/// holds enchantments that conflict.
pub fn anvil_step(given: &AnvilUse) -> Result<AnvilStep> {
    let prices = prices_in(given.edition)?;
    given.left.check(given.edition).map_err(|error| error.inside("left"))?;
    if let Some(right) = &given.right {
        right
            .check(given.edition)
            .and(if given.conflicts { check_conflicts(right) } else { Ok(()) })
            .map_err(|error| error.inside("right"))?;
    }
    Ok(given.step(prices))
}

/// The left piece after the right one has been worked in, before its name and its penalty.
pub(super) struct Worked {
    pub piece: ItemStack,
    pub work: u32,
    right_used: u32,
}

impl AnvilUse {
    pub(super) fn step(&self, prices: AnvilPrices) -> AnvilStep {
        let without_result = |outcome, cost| AnvilStep { outcome, cost, result: None, right_used: 0 };
        let worked = match &self.right {
            None => Some(Worked { piece: self.left, work: 0, right_used: 0 }),
            Some(right) => self.repaired_by_units(right).or_else(|| self.combined(right, prices)),
        };
        let Some(Worked { piece, work, right_used }) = worked.filter(|worked| worked.work > 0 || self.rename) else {
            return without_result(AnvilOutcome::Nothing, 0);
        };
        let (left, right) = (self.left.penalty, self.right.map_or(0, |right| right.penalty));
        let cost = left.saturating_add(right).saturating_add(work + u32::from(self.rename)).min(MOST_STORED);
        let (cost, penalty, right_used) = match work {
            0 => (cost.min(TOO_EXPENSIVE - 1), left.max(right), 0),
            _ => (cost, next_penalty(left, right).min(MOST_STORED), right_used),
        };
        if cost >= TOO_EXPENSIVE && !self.creative {
            return without_result(AnvilOutcome::TooExpensive, cost);
        }
        AnvilStep { outcome: AnvilOutcome::Ok, cost, result: Some(ItemStack { penalty, ..piece }), right_used }
    }

    fn repaired_by_units(&self, right: &ItemStack) -> Option<Worked> {
        let ItemStack { item, damage, .. } = self.left;
        if damage == 0 || !item.repair_materials().contains(&right.item) {
            return None;
        }
        let quarter = item.durability() / 4;
        let units = damage.div_ceil(quarter).min(right.count);
        let piece = ItemStack { damage: damage.saturating_sub(units * quarter), ..self.left };
        Some(Worked { piece, work: units, right_used: units })
    }

    /// With a book, or a second of the same item.
    pub(super) fn combined(&self, right: &ItemStack, prices: AnvilPrices) -> Option<Worked> {
        let (mut piece, mut work) = (self.left, 0);
        if !right.is_book() {
            let durability = Some(piece.item.durability()).filter(|&points| points > 0 && right.item == piece.item)?;
            work = if piece.damage > 0 { REPAIR_WORK } else { 0 };
            piece.damage = merged_damage(piece.damage, right.damage, durability, ANVIL_BONUS);
        }
        let offered = right.enchantments.present();
        let mut is_any_taken = offered.is_empty();
        for enchantment in offered {
            let rivals = if self.conflicts { piece.enchantments.rivals_of(enchantment).len() as u32 } else { 0 };
            work += rivals * prices.of_a_conflict();
            if rivals > 0 || !(self.creative || piece.item.supports(enchantment)) {
                continue;
            }
            let before = piece.level(enchantment);
            let after = merged_level(before, right.level(enchantment), enchantment.max_level());
            work += prices.charged(before, after) * prices.multiplier(enchantment, right.is_book());
            if piece.count > 1 {
                work = TOO_EXPENSIVE;
            }
            piece.enchantments.set(enchantment, after);
            is_any_taken = true;
        }
        is_any_taken.then_some(Worked { piece, work, right_used: right.count })
    }
}
