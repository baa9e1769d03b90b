//! The ways to repair an item, but for Mending.

use macro_rules_attribute::apply;

use super::AnvilUse;
use super::prices::{merged_damage, next_penalty};
use crate::Result;
use crate::minecraft::checks::check_offered;
use crate::minecraft::editions::Feature;
use crate::minecraft::{Edition, Enchantment, EnchantmentLevels, Item, ItemStack};

/// The percent of a new item's durability that a grindstone or a crafting grid adds.
const FREE_BONUS: u32 = 5;
const FULL_STACK: u32 = 64;

/// One piece, or two.
///
/// ```
/// use armorlab::anvil::{Pair, grind};
/// use armorlab::minecraft::{Item, ItemStack};
///
/// let [first, second] = [1500, 1400].map(|damage| ItemStack::of(Item::DiamondPickaxe).with_damage(damage));
/// let ground = grind(&Pair::default().with_first(first).with_second(second))?;
/// assert_eq!(ground.result.map(|pickaxe| pickaxe.damage), Some(1261));
/// # Ok::<(), armorlab::Error>(())
/// ```
#[apply(input)]
#[derive(Copy, Default)]
#[non_exhaustive]
pub struct Pair {
    /// By default `26.2`. Repairs are known from `1.21.5` on.
    pub edition: Edition,
    /// The piece that is kept.
    pub first: ItemStack,
    /// The piece that is used up, if any.
    pub second: Option<ItemStack>,
}

setters!(Pair { with_edition -> edition: Edition, with_first -> first: ItemStack, with_second -> second: ItemStack });

/// What a grindstone gives.
#[apply(output)]
pub struct Stripped {
    /// The piece, which has only its curses. None if there is no result.
    pub result: Option<ItemStack>,
    /// The least experience points that the player gains.
    pub points_min: u32,
    /// The most.
    pub points_max: u32,
}

impl Pair {
    fn check(&self) -> Result<()> {
        check_offered("edition", self.edition, |edition| edition.has(Feature::Repairs))?;
        self.first.check(self.edition).map_err(|error| error.inside("first"))?;
        self.second.map_or(Ok(()), |second| second.check(self.edition)).map_err(|error| error.inside("second"))
    }

    fn levels(&self) -> Vec<(Enchantment, u32)> {
        let of = |piece: ItemStack| {
            piece.enchantments.present().into_iter().map(move |enchantment| (enchantment, piece.level(enchantment)))
        };
        self.second.into_iter().chain([self.first]).flat_map(of).collect()
    }

    /// The first piece with both's curses alone, and with the second's durability if there is a second.
    fn stripped(&self) -> Option<ItemStack> {
        let ItemStack { item, mut damage, .. } = self.first;
        if let Some(second) = self.second {
            let durability = Some(item.durability()).filter(|&points| points > 0 && second.item == item)?;
            damage = merged_damage(damage, second.damage, durability, FREE_BONUS);
        }
        let curses = self.levels().into_iter().filter(|(enchantment, _)| enchantment.is_curse());
        let enchantments = curses.fold(EnchantmentLevels::default(), |all, (enchantment, level)| {
            all.with(enchantment, level.max(all.level(enchantment)))
        });
        Some(ItemStack { enchantments, damage, ..ItemStack::of(item) })
    }

    fn crafted(&self) -> Option<ItemStack> {
        self.second.and(self.stripped())
    }

    fn ground(&self) -> Stripped {
        let levels = self.levels();
        let Some(mut piece) = self.stripped().filter(|_| self.second.is_some() || !levels.is_empty()) else {
            return Stripped { result: None, points_min: 0, points_max: 0 };
        };
        let curses = piece.enchantments.present();
        piece.penalty = curses.iter().fold(0, |penalty, _| next_penalty(penalty, 0));
        if piece.is_book() && curses.is_empty() {
            piece.item = Item::Book;
        }
        let removed = levels.iter().filter(|(enchantment, _)| !enchantment.is_curse());
        let half = removed.map(|&(enchantment, level)| enchantment.least_cost(level)).sum::<u32>().div_ceil(2);
        Stripped { result: Some(piece), points_min: half, points_max: (2 * half).saturating_sub(1) }
    }
}

/// Puts one piece, or two of the same item, through a grindstone.
///
/// ```
/// use armorlab::anvil::{Pair, grind};
/// use armorlab::minecraft::{Enchantment::Mending, ItemStack};
///
/// let ground = grind(&Pair::default().with_first(ItemStack::book().with(Mending, 1)))?;
/// assert_eq!((ground.points_min, ground.points_max), (13, 25));
/// # Ok::<(), armorlab::Error>(())
/// ```
///
/// # Errors
///
/// An item is not known, or a figure is outside [`limits`](super::limits).
pub fn grind(pair: &Pair) -> Result<Stripped> {
    pair.check().map(|()| pair.ground())
}

/// Puts two of the same item in a crafting grid. None if there is no result.
///
/// ```
/// use armorlab::anvil::{Pair, craft_together};
/// use armorlab::minecraft::{Item, ItemStack};
///
/// let worn = ItemStack::of(Item::GoldenSword).with_damage(31);
/// assert_eq!(craft_together(&Pair::default().with_first(worn).with_second(worn))?, Some(worn.with_damage(29)));
/// # Ok::<(), armorlab::Error>(())
/// ```
///
/// # Errors
///
/// As for [`grind`].
pub fn craft_together(pair: &Pair) -> Result<Option<ItemStack>> {
    pair.check().map(|()| pair.crafted())
}

ids! {
    /// A way to repair an item.
    pub enum RepairMethod("method") {
        /// An anvil and one unit of its material.
        OneUnit = "one_unit",
        /// An anvil and several units, but fewer than make it whole.
        SomeUnits = "some_units",
        /// An anvil and as many units as it takes.
        AllUnits = "all_units",
        /// An anvil and a second item.
        SecondItem = "second_item",
        Grindstone = "grindstone",
        Crafting = "crafting",
    }
}

/// What one way to repair gives and takes.
#[apply(output)]
pub struct Repair {
    /// The way.
    pub method: RepairMethod,
    /// The material, or the first of several that serve.
    pub material: Option<Item>,
    /// The units of it that are used up.
    pub units: u32,
    /// The durability gained. None if the anvil says "Too Expensive!".
    pub gained: Option<u32>,
    /// The levels that it costs.
    pub levels: u32,
    /// The first piece's enchantments that are lost.
    pub lost: Vec<Enchantment>,
    /// How many such repairs an anvil allows, this one included. None where there is no limit.
    pub repairs_left: Option<u32>,
}

impl Repair {
    /// The place of the repair at an anvil that restores most for its levels, among those that `counts`. The levels by
    /// which it raises the penalty are counted too, since the next use pays them. Of equals, the first.
    pub(crate) fn best(repairs: &[Self], penalty: u32, counts: fn(&Self) -> bool) -> Option<usize> {
        let rise = f64::from(next_penalty(penalty, 0) - penalty);
        let mut best = (None, 0.0);
        for (place, repair) in repairs.iter().enumerate() {
            let worth = f64::from(repair.gained.unwrap_or(0)) / (f64::from(repair.levels) + rise);
            if repair.levels > 0 && counts(repair) && worth > best.1 {
                best = (Some(place), worth);
            }
        }
        best.0
    }
}

/// Sets the ways to repair the first piece side by side. The second is by default a new, plain one. The numbers of
/// units between one and all come last.
///
/// ```
/// use armorlab::anvil::{Pair, repair_options};
/// use armorlab::minecraft::{Item, ItemStack};
///
/// let ways = repair_options(&Pair::default().with_first(ItemStack::of(Item::Elytra).with_damage(431)))?;
/// assert_eq!((ways[1].units, ways[1].levels, ways[1].repairs_left), (4, 4, Some(6)));
/// # Ok::<(), armorlab::Error>(())
/// ```
///
/// # Errors
///
/// As for [`grind`], or the second piece holds enchantments that conflict.
pub fn repair_options(pair: &Pair) -> Result<Vec<Repair>> {
    pair.check()?;
    let rules = AnvilUse::default().rules();
    pair.second.map_or(Ok(()), |second| rules.check_piece(&second, true)).map_err(|error| error.inside("second"))?;
    Ok(pair.repair_options())
}

impl Pair {
    /// None for an item that is not damaged.
    pub(crate) fn repair_options(&self) -> Vec<Repair> {
        let first = self.first;
        let second = self.second.unwrap_or(ItemStack::of(first.item));
        let material = first.item.repair_materials().first().copied();
        let units = |count| material.map(|material| ItemStack::of(material).with_count(count));
        let at_anvil = |method, right: Option<ItemStack>| {
            let step = |left| AnvilUse { left, right, ..AnvilUse::default() }.step();
            let now = Some(step(first)).filter(|now| now.cost > 0)?;
            // Each later repair finds the item as worn as it is now.
            let again = |piece: &ItemStack| step(piece.with_damage(first.damage)).result;
            let is_by_units = method != RepairMethod::SecondItem;
            Some(Repair {
                method,
                material: material.filter(|_| is_by_units),
                units: if is_by_units { step(first.with_penalty(0)).right_used } else { 0 },
                gained: now.result.map(|piece| first.damage - piece.damage),
                levels: now.cost,
                lost: Vec::new(),
                repairs_left: Some(std::iter::successors(now.result, again).count() as u32),
            })
        };
        let for_free = |method| {
            let piece = Self { second: Some(second), ..*self }.crafted()?;
            let mut lost = first.enchantments.present();
            lost.retain(|enchantment| !enchantment.is_curse());
            Some(Repair {
                method,
                material: None,
                units: 0,
                gained: Some(first.damage - piece.damage),
                levels: 0,
                lost,
                repairs_left: None,
            })
        };
        let by_all_units = at_anvil(RepairMethod::AllUnits, units(FULL_STACK)).filter(|repair| repair.units > 1);
        let between = 2..by_all_units.as_ref().map_or(0, |repair| repair.units);
        let by_some_units = between.map(|count| at_anvil(RepairMethod::SomeUnits, units(count)));
        let all = [
            at_anvil(RepairMethod::OneUnit, units(1)),
            by_all_units,
            at_anvil(RepairMethod::SecondItem, Some(second)),
            for_free(RepairMethod::Grindstone),
            for_free(RepairMethod::Crafting),
        ];
        all.into_iter().chain(by_some_units).flatten().filter(|_| first.damage > 0).collect()
    }
}
