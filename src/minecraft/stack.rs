use macro_rules_attribute::apply;

use super::checks::check_choice;
use super::{Edition, Enchantment, EnchantmentLevels, Item, limits};
use crate::{Limit, Result};

/// An item as a player has it: in a hand, in an armor slot or on an anvil.
#[apply(input)]
#[derive(Copy)]
#[non_exhaustive]
pub struct ItemStack {
    /// By default `enchanted_book`.
    pub item: Item,
    /// By default none.
    pub enchantments: EnchantmentLevels,
    /// The prior work penalty as the game stores it: 0, 1, 3, 7 and so on.
    pub penalty: u32,
    /// The durability that it has lost.
    pub damage: u32,
    /// The size of its stack. By default 1.
    pub count: u32,
}

setters!(ItemStack { with_enchantments -> enchantments: EnchantmentLevels, with_penalty -> penalty: u32, with_damage -> damage: u32, with_count -> count: u32 });

impl Default for ItemStack {
    fn default() -> Self {
        Self::book()
    }
}

impl From<Item> for ItemStack {
    fn from(item: Item) -> Self {
        Self::of(item)
    }
}

impl ItemStack {
    /// An empty hand or slot.
    pub const EMPTY: Self = Self::of(Item::Hand);

    /// A new, plain item.
    ///
    /// ```
    /// use armorlab::minecraft::{Item, ItemStack};
    ///
    /// assert_eq!(ItemStack::of(Item::Bow).with_damage(84).durability_left(), 300);
    /// ```
    pub const fn of(item: Item) -> Self {
        Self { item, enchantments: EnchantmentLevels::NONE, penalty: 0, damage: 0, count: 1 }
    }

    /// An enchanted book that has no enchantment yet.
    ///
    /// ```
    /// use armorlab::minecraft::{Item, ItemStack};
    ///
    /// assert_eq!(ItemStack::book().item, Item::EnchantedBook);
    /// ```
    pub fn book() -> Self {
        Self::of(Item::EnchantedBook)
    }

    /// The same with an enchantment at a level. It counts even where only a command could put it.
    ///
    /// ```
    /// use armorlab::minecraft::{Enchantment, Item, ItemStack};
    ///
    /// assert_eq!(ItemStack::of(Item::Mace).with(Enchantment::Breach, 4).level(Enchantment::Breach), 4);
    /// ```
    #[must_use]
    pub fn with(mut self, enchantment: Enchantment, level: u32) -> Self {
        self.enchantments.set(enchantment, level);
        self
    }

    /// One enchantment's level.
    ///
    /// ```
    /// use armorlab::minecraft::{Enchantment, ItemStack};
    ///
    /// assert_eq!(ItemStack::book().level(Enchantment::Mending), 0);
    /// ```
    pub fn level(&self, enchantment: Enchantment) -> u32 {
        self.enchantments.level(enchantment)
    }

    /// The durability that it has left.
    ///
    /// ```
    /// use armorlab::minecraft::{Item, ItemStack};
    ///
    /// assert_eq!(ItemStack::of(Item::Shield).durability_left(), 336);
    /// ```
    pub fn durability_left(&self) -> u32 {
        self.item.durability().saturating_sub(self.damage)
    }

    /// The points that it can lose before it breaks. In Bedrock it still works with none left.
    pub(crate) fn points_to_break(&self, edition: Edition) -> u32 {
        edition.durability(self.item).saturating_sub(self.damage) + u32::from(edition.is_recorded())
    }

    /// The same with at least these levels.
    pub(crate) fn raised_to(self, levels: &EnchantmentLevels) -> Self {
        levels.held().into_iter().fold(self, |stack, kind| stack.with(kind, stack.level(kind).max(levels.level(kind))))
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.item == Item::Hand
    }

    pub(crate) fn is_book(&self) -> bool {
        self.item == Item::EnchantedBook
    }

    pub(crate) fn is_blank_book(&self) -> bool {
        self.is_book() && self.enchantments.held().is_empty()
    }

    pub(crate) fn has_a_level_past_survival(&self) -> bool {
        self.enchantments.present().into_iter().any(|enchantment| self.level(enchantment) > enchantment.max_level())
    }

    /// Whether only a command could put its enchantments on it, or together.
    pub(crate) fn has_a_mix_past_survival(&self) -> bool {
        !self.enchantments.conflicting().is_empty()
            || self.enchantments.present().into_iter().any(|enchantment| !self.item.supports(enchantment))
    }

    pub(crate) fn damage_limit(item: Item, edition: Edition) -> Limit {
        // What a link says of an item in Java stays good in an edition where the item is frailer.
        Limit::whole(0.0, item.durability().max(edition.durability(item)).saturating_sub(1).into())
    }

    /// For where an item is written as a stack.
    pub(crate) fn check(&self, edition: Edition) -> Result<()> {
        check_choice("item", self.item, |item| item != Item::Hand, |_| true)?;
        Limit::check_each(&[
            ("penalty", &limits::PENALTY, self.penalty.into()),
            ("damage", &Self::damage_limit(self.item, edition), self.damage.into()),
            ("count", &limits::STACK, self.count.into()),
        ])?;
        self.enchantments.check(edition).map_err(|error| error.inside("enchantments"))
    }
}
