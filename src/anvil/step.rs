//! One use of an anvil.

use macro_rules_attribute::apply;

use super::prices::{ANVIL_BONUS, REPAIR_WORK, merged_damage, merged_level, next_penalty};
use super::rules::{AnvilRules, USUAL_LIMIT};
use crate::Result;
use crate::minecraft::{Edition, EnchantmentLevels, ItemStack};

const MOST_STORED: u32 = i32::MAX as u32;
/// The work of enchanting a stack, which is meant to be too expensive.
const WORK_ON_A_STACK: u32 = 40;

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
    /// By default `26.2`. Bedrock's anvil is not confirmed in the game.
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
    /// The dearest use that is allowed, in levels. By default 39.
    pub limit: u32,
    /// The highest levels that a server allows, where they are above the usual ones.
    pub highest: EnchantmentLevels,
}

setters!(AnvilUse {
    with_edition -> edition: Edition,
    with_left -> left: ItemStack,
    with_right -> right: ItemStack,
    with_rename -> rename: bool,
    with_creative -> creative: bool,
    with_conflicts -> conflicts: bool,
    with_limit -> limit: u32,
    with_highest -> highest: EnchantmentLevels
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
            limit: USUAL_LIMIT,
            highest: EnchantmentLevels::NONE,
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

ids! {
    /// Why an anvil shows no result.
    pub enum NoResult("no_result") {
        TooExpensive = "too_expensive",
        /// The right slot is empty, and there is no new name.
        NothingAsked = "nothing_asked",
        NotDamaged = "not_damaged",
        /// The right piece is no book, no second item and no material of the left one.
        Mismatch = "mismatch",
        AllRefused = "all_refused",
        NoChange = "no_change",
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
/// A figure is outside [`limits`](super::limits), the edition lacks an item or an enchantment, or the right piece
/// holds enchantments that conflict.
pub fn anvil_step(given: &AnvilUse) -> Result<AnvilStep> {
    let rules = given.rules();
    rules.check()?;
    rules.check_piece(&given.left, false).map_err(|error| error.inside("left"))?;
    if let Some(right) = &given.right {
        rules.check_piece(right, true).map_err(|error| error.inside("right"))?;
    }
    Ok(given.step())
}

/// The left piece after the right one has been worked in, before its name and its penalty.
struct Worked {
    piece: ItemStack,
    work: u32,
    right_used: u32,
}

impl AnvilUse {
    pub(crate) fn under(rules: &AnvilRules, left: ItemStack, right: Option<ItemStack>) -> Self {
        let AnvilRules { edition, conflicts, limit, highest } = *rules;
        Self { edition, left, right, rename: false, creative: false, conflicts, limit, highest }
    }

    pub(crate) fn rules(&self) -> AnvilRules {
        AnvilRules { edition: self.edition, conflicts: self.conflicts, limit: self.limit, highest: self.highest }
    }

    pub(crate) fn step(&self) -> AnvilStep {
        let without_result = |outcome, cost| AnvilStep { outcome, cost, result: None, right_used: 0 };
        let worked = match &self.right {
            None => Some(Worked { piece: self.left, work: 0, right_used: 0 }),
            Some(right) => self.repaired_by_units(right).or_else(|| self.combined(right)),
        };
        let Some(Worked { piece, work, right_used }) = worked.filter(|worked| worked.work > 0 || self.rename) else {
            return without_result(AnvilOutcome::Nothing, 0);
        };
        let (left, right) = (self.left.penalty, self.right.map_or(0, |right| right.penalty));
        let cost = left.saturating_add(right).saturating_add(work + u32::from(self.rename)).min(MOST_STORED);
        let (cost, right_used) = if work == 0 { (cost.min(self.limit), 0) } else { (cost, right_used) };
        let is_worked = work > 0 || self.edition.anvil().renaming_is_work;
        let penalty = if is_worked { next_penalty(left, right).min(MOST_STORED) } else { left.max(right) };
        if cost > self.limit && !self.creative {
            return without_result(AnvilOutcome::TooExpensive, cost);
        }
        AnvilStep { outcome: AnvilOutcome::Ok, cost, result: Some(ItemStack { penalty, ..piece }), right_used }
    }

    pub(crate) fn why_no_result(&self, outcome: AnvilOutcome) -> Option<NoResult> {
        let is_twin = self.right.is_some_and(|right| right.item == self.left.item && right.item.wears());
        Some(match (outcome, &self.right) {
            (AnvilOutcome::Ok, _) => return None,
            (AnvilOutcome::TooExpensive, _) => NoResult::TooExpensive,
            (_, None) => NoResult::NothingAsked,
            (_, Some(right)) if self.is_repair_material(right) => NoResult::NotDamaged,
            (_, Some(right)) if !right.is_book() && !is_twin => NoResult::Mismatch,
            (_, Some(right)) if self.combined(right).is_none() => NoResult::AllRefused,
            _ => NoResult::NoChange,
        })
    }

    fn is_repair_material(&self, right: &ItemStack) -> bool {
        self.edition.repair_materials(self.left.item).contains(&right.item)
    }

    /// Whether it is a repair whose figures were not read in its edition.
    pub(crate) fn is_unconfirmed_repair(&self) -> bool {
        let Some(right) = self.right.filter(|right| !right.is_book() && self.left.damage > 0) else { return false };
        let is_todays = right.item == self.left.item || self.left.item.repair_materials().contains(&right.item);
        (self.edition.is_recorded() && right.item == self.left.item) || !is_todays
    }

    fn repaired_by_units(&self, right: &ItemStack) -> Option<Worked> {
        let ItemStack { item, damage, .. } = self.left;
        if damage == 0 || !self.is_repair_material(right) {
            return None;
        }
        let quarter = self.edition.durability(item) / 4;
        let units = damage.div_ceil(quarter).min(right.count);
        let piece = ItemStack { damage: damage.saturating_sub(units * quarter), ..self.left };
        Some(Worked { piece, work: units, right_used: units })
    }

    /// With a book, or a second of the same item.
    fn combined(&self, right: &ItemStack) -> Option<Worked> {
        let (rules, anvil) = (self.rules(), self.edition.anvil());
        let prices = anvil.prices;
        let (mut piece, mut work) = (self.left, 0);
        if !right.is_book() {
            let durability =
                Some(self.edition.durability(piece.item)).filter(|&points| points > 0 && right.item == piece.item)?;
            work = if piece.damage > 0 { REPAIR_WORK } else { 0 };
            piece.damage = merged_damage(piece.damage, right.damage, durability, ANVIL_BONUS);
        }
        let offered = right.enchantments.held();
        let mut has_result = offered.is_empty() || anvil.charges_for_refusals;
        let held = self.left.enchantments.held();
        for enchantment in offered {
            let rivals = (held & rules.rivals(enchantment)).len();
            work += rivals * prices.of_a_conflict();
            if rivals > 0 || !(self.creative || piece.item.supports(enchantment)) {
                continue;
            }
            let before = piece.level(enchantment);
            let after = merged_level(before, right.level(enchantment), rules.highest(enchantment));
            work += prices.charged(before, after) * prices.multiplier(enchantment, right.is_book());
            if piece.count > 1 {
                work = WORK_ON_A_STACK;
            }
            piece.enchantments.set(enchantment, after);
            has_result = true;
        }
        has_result.then_some(Worked { piece, work, right_used: right.count })
    }
}
