//! An order reduced to what its costs depend on.
//!
//! An enchantment that stands on one piece alone and conflicts with none is only a weight: whatever the order, it is
//! charged in full each time that it is on the right. Pieces that differ in nothing but such enchantments, and weigh the
//! same, are one kind. The other enchantments are tracked, three bits each.

use super::goal::in_first_levels;
use super::prices::{ANVIL_BONUS, REPAIR_WORK, merged_damage, merged_level};
use super::{AnvilOrder, limits};
use crate::minecraft::editions::AnvilPrices;
use crate::minecraft::{Enchantment, EnchantmentLevels, ItemStack};
use crate::{ErrorCode, Id, Result};

const BITS: u32 = 3;
const LEVEL_MASK: u64 = (1 << BITS) - 1;
/// The lowest bit of each tracked level.
const LOW_BITS: u64 = (u64::MAX >> 1) / LEVEL_MASK;

/// What a piece holds that the order can change.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Contents {
    pub levels: u64,
    pub damage: u32,
}

/// What adds up over some pieces, whatever their order.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Sums {
    pub items: u32,
    /// The untracked enchantments' work as a book on a book, as a book on the item, and as an item.
    on_book: u32,
    on_item: u32,
    as_item: u32,
    /// How many of them the goal asks for.
    goals: u32,
}

impl Sums {
    pub fn plus(self, other: Self) -> Self {
        Self {
            items: self.items + other.items,
            on_book: self.on_book + other.on_book,
            on_item: self.on_item + other.on_item,
            as_item: self.as_item + other.as_item,
            goals: self.goals + other.goals,
        }
    }
}

/// What a search can tell of a given piece.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Traits {
    pub contents: Contents,
    pub penalty: u32,
    pub sums: Sums,
    pub must_be_used: bool,
}

pub(super) struct Kind {
    pub traits: Traits,
    /// The places of its pieces in the order.
    pub places: Vec<usize>,
}

struct Tracked {
    highest: u32,
    from_book: u32,
    from_item: u32,
    fits: bool,
    /// The low bits of those that it conflicts with.
    rivals: u64,
    goal: u32,
}

pub(super) struct Problem {
    pub kinds: Vec<Kind>,
    tracked: Vec<Tracked>,
    prices: AnvilPrices,
    durability: u32,
}

fn level_at(levels: u64, place: usize) -> u32 {
    ((levels >> (BITS * place as u32)) & LEVEL_MASK) as u32
}

fn is_only_a_weight(order: &AnvilOrder, pieces: &[(usize, &ItemStack)], enchantment: Enchantment) -> bool {
    let holders = || pieces.iter().filter(|(_, piece)| piece.level(enchantment) > 0);
    let is_plain =
        |piece: &ItemStack| piece.item.supports(enchantment) && piece.level(enchantment) <= enchantment.max_level();
    let has_rival =
        order.conflicts && pieces.iter().any(|(_, piece)| !piece.enchantments.rivals_of(enchantment).is_empty());
    match holders().count() {
        0 => true,
        1 => !order.unpruned && !has_rival && holders().all(|(_, piece)| is_plain(piece)),
        _ => false,
    }
}

impl Problem {
    pub fn new(order: &AnvilOrder, goal: &EnchantmentLevels, leftovers: bool, prices: AnvilPrices) -> Result<Self> {
        let (pieces, item) = (order.usable(), order.pieces[0].item);
        let mut followed = Enchantment::ALL.to_vec();
        followed.retain(|&enchantment| !is_only_a_weight(order, &pieces, enchantment));
        limits::OVERLAPS.check_size("pieces", followed.len(), ErrorCode::TooMuchWork)?;
        let packed = |level: &dyn Fn(Enchantment) -> u32| {
            followed.iter().rev().fold(0, |all, &enchantment| (all << BITS) | u64::from(level(enchantment)))
        };

        let mut kinds: Vec<Kind> = Vec::new();
        for (place, piece) in pieces {
            let mut sums = Sums { items: (!piece.is_book()).into(), ..Sums::default() };
            for enchantment in
                piece.enchantments.present().into_iter().filter(|enchantment| !followed.contains(enchantment))
            {
                let level = piece.level(enchantment);
                sums.on_book += level * prices.multiplier(enchantment, true);
                if item.supports(enchantment) {
                    sums.on_item += level * prices.multiplier(enchantment, true);
                    sums.as_item += level * prices.multiplier(enchantment, false);
                    sums.goals += u32::from((1..=level).contains(&goal.level(enchantment)));
                }
            }
            // All the levels past the highest act alike.
            let levels = packed(&|enchantment| piece.level(enchantment).min(enchantment.max_level() + 1));
            let contents = Contents { levels, damage: piece.damage };
            let traits = Traits { contents, penalty: piece.penalty, sums, must_be_used: place == 0 || !leftovers };
            match kinds.iter_mut().find(|kind| kind.traits == traits && !order.unpruned) {
                Some(kind) => kind.places.push(place),
                None => kinds.push(Kind { traits, places: vec![place] }),
            }
        }
        let track = |&enchantment: &Enchantment| Tracked {
            highest: enchantment.max_level(),
            from_book: prices.multiplier(enchantment, true),
            from_item: prices.multiplier(enchantment, false),
            fits: item.supports(enchantment),
            rivals: packed(&|other| (order.conflicts && enchantment.conflicts_with(other)).into()),
            goal: goal.level(enchantment),
        };
        Ok(Self { kinds, tracked: followed.iter().map(track).collect(), prices, durability: item.durability() })
    }

    /// What an anvil makes of two pieces, and its work. It follows `AnvilUse::combined`.
    pub fn combine(
        &self,
        left: Contents,
        right: Contents,
        onto_item: bool,
        of_right: &Sums,
    ) -> Option<(Contents, u32)> {
        let from_item = of_right.items > 0;
        let mut work = if from_item {
            of_right.as_item
        } else if onto_item {
            of_right.on_item
        } else {
            of_right.on_book
        };
        let mut is_any_taken = work > 0 || (from_item && right.levels == 0);
        let mut result = left;
        if from_item && left.damage > 0 {
            work += REPAIR_WORK;
            result.damage = merged_damage(left.damage, right.damage, self.durability, ANVIL_BONUS);
        }
        let held = (left.levels | left.levels >> 1 | left.levels >> 2) & LOW_BITS;
        let mut offered = right.levels;
        while offered != 0 {
            let place = offered.trailing_zeros() / BITS;
            let (tracked, shift) = (&self.tracked[place as usize], BITS * place);
            let (before, added) =
                (((left.levels >> shift) & LEVEL_MASK) as u32, ((offered >> shift) & LEVEL_MASK) as u32);
            offered &= !(LEVEL_MASK << shift);
            let rivals = (held & tracked.rivals).count_ones();
            if rivals > 0 {
                work += rivals * self.prices.of_a_conflict();
            } else if tracked.fits || !onto_item {
                let after = merged_level(before, added, tracked.highest);
                work +=
                    self.prices.charged(before, after) * if from_item { tracked.from_item } else { tracked.from_book };
                result.levels ^= u64::from(before ^ after) << shift;
                is_any_taken = true;
            }
        }
        if is_any_taken && work > 0 { Some((result, work)) } else { None }
    }

    /// For a piece made of so many of each kind, the tracked levels below which the other pieces cannot make up the goal.
    pub fn least_levels(&self, counts: &[usize]) -> Vec<(usize, u32)> {
        let mut least = Vec::new();
        for (place, tracked) in self.tracked.iter().enumerate() {
            let mut lacking = in_first_levels(tracked.goal);
            for (kind, count) in self.kinds.iter().zip(counts) {
                let each = in_first_levels(level_at(kind.traits.contents.levels, place));
                lacking = lacking.saturating_sub(each * (kind.places.len() - count) as u32);
            }
            if lacking > 0 {
                least.push((place, lacking.next_power_of_two().ilog2() + 1));
            }
        }
        least
    }

    pub fn has_levels(contents: Contents, least: &[(usize, u32)]) -> bool {
        least.iter().all(|&(place, level)| level_at(contents.levels, place) >= level)
    }

    /// How many of the goal's enchantments a piece has.
    pub fn goals_met(&self, contents: Contents, sums: &Sums) -> u32 {
        let is_met =
            |&(place, tracked): &(usize, &Tracked)| (1..=level_at(contents.levels, place)).contains(&tracked.goal);
        sums.goals + self.tracked.iter().enumerate().filter(is_met).count() as u32
    }
}
