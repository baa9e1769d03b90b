//! Some chosen pieces, reduced to what their costs depend on.
//!
//! An enchantment that stands on one piece alone and conflicts with none is only a weight: whatever the order, it is
//! charged in full each time that it is on the right. Pieces that differ in nothing but such enchantments, and weigh the
//! same, are one kind. The other enchantments are tracked, in a few bits each.

use super::pool::{Piece, Places, Pool, Selection};
use crate::anvil::goal::{ENOUGH, worth};
use crate::anvil::limits;
use crate::anvil::prices::{ANVIL_BONUS, REPAIR_WORK, merged_damage, merged_level};
use crate::minecraft::editions::AnvilPrices;
use crate::minecraft::{Enchantment, EnchantmentSet};
use crate::{ErrorCode, Result};

/// What a piece holds that the order can change.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Contents {
    pub levels: u64,
    pub damage: u32,
}

/// What adds up over some pieces, whatever their order.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Sums {
    pub pieces: u32,
    pub items: u32,
    /// The untracked enchantments' work as a book on a book, as a book on the item, and as an item.
    pub on_book: u32,
    pub on_item: u32,
    as_item: u32,
    /// What they are sure to add if they are paid for twice.
    pub repeat: u32,
}

impl Sums {
    pub fn add(&mut self, other: &Self, times: u32) {
        self.pieces += other.pieces * times;
        self.items += other.items * times;
        self.on_book += other.on_book * times;
        self.on_item += other.on_item * times;
        self.as_item += other.as_item * times;
        self.repeat += other.repeat * times;
    }
}

/// What a search can tell of a chosen piece.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Traits {
    pub contents: Contents,
    pub penalty: u32,
    pub sums: Sums,
}

pub(super) struct Kind {
    pub traits: Traits,
    pub pieces: Selection,
    pub count: u32,
}

pub(super) struct Tracked {
    enchantment: Enchantment,
    shift: u32,
    pub mask: u64,
    pub highest: u32,
    pub from_book: u32,
    from_item: u32,
    fits: bool,
    /// The bits of those that it conflicts with.
    rivals: u64,
    pub wanted: u32,
    /// The goal is lost with any level from this one on.
    vital: u32,
    /// Whether it reaches the item from every piece that has it.
    pub is_safe: bool,
    /// What each of several pieces that have it is sure to add if it is paid for twice.
    shared_repeat: u32,
}

impl Tracked {
    pub fn level_in(&self, levels: u64) -> u32 {
        ((levels & self.mask) >> self.shift) as u32
    }
}

pub(super) struct Problem {
    /// The books from the lightest on, and then the items.
    pub kinds: Vec<Kind>,
    pub tracked: Vec<Tracked>,
    pub prices: AnvilPrices,
    pub limit: u32,
    pub is_pruned: bool,
    /// The ways to part its pieces in a left side, a right side and the rest.
    pub splits: usize,
    charges_for_refusals: bool,
    durability: u32,
}

fn track(pool: &Pool, chosen: Selection, goal: EnchantmentSet) -> Result<Vec<Tracked>> {
    let (held, mut tracked, mut shift) = (pool.held_by(chosen), Vec::<Tracked>::new(), 0);
    for enchantment in held {
        let terms = pool.terms(enchantment);
        let (holders, has_rival) = (chosen & terms.holders, terms.rivals.meets(held));
        let wanted = if goal.has(enchantment) { terms.wanted } else { 0 };
        let first = &pool.pieces[holders.trailing_zeros() as usize].stack;
        let is_plain = (terms.fits || (first.is_book() && wanted == 0)) && first.level(enchantment) <= terms.highest;
        if pool.is_pruned && holders.is_power_of_two() && !has_rival && is_plain {
            continue;
        }
        let spare = if wanted > 0 && pool.is_pruned { pool.supply(chosen, enchantment) - ENOUGH } else { ENOUGH };
        let vital = (1..=wanted).find(|&level| worth(level, wanted) > spare).unwrap_or(u32::MAX);
        let is_all_vital = pool.pieces_in(holders).all(|piece| piece.stack.level(enchantment) >= vital);
        // All the levels past the highest act alike.
        let bits = (terms.highest + 1).ilog2() + 1;
        limits::OVERLAPS.check_size("pieces", (shift + bits) as usize, ErrorCode::TooMuchWork)?;
        tracked.push(Tracked {
            enchantment,
            shift,
            mask: ((1 << bits) - 1) << shift,
            highest: terms.highest,
            from_book: terms.multiplier,
            from_item: pool.rules.prices().multiplier(enchantment, false),
            fits: terms.fits,
            rivals: 0,
            wanted,
            vital,
            is_safe: terms.fits && (!has_rival || is_all_vital),
            shared_repeat: if terms.fits && is_all_vital && holders.count_ones() <= wanted {
                terms.multiplier
            } else {
                0
            },
        });
        shift += bits;
    }
    for place in 0..tracked.len() {
        let rivals = pool.terms(tracked[place].enchantment).rivals;
        tracked[place].rivals =
            tracked.iter().filter(|other| rivals.has(other.enchantment)).map(|rival| rival.mask).sum();
    }
    Ok(tracked)
}

fn traits_of(piece: &Piece, pool: &Pool, chosen: Selection, tracked: &[Tracked]) -> Traits {
    let (stack, prices) = (&piece.stack, pool.rules.prices());
    let mut sums = Sums { pieces: 1, items: (!stack.is_book()).into(), ..Sums::default() };
    let mut contents = Contents { levels: 0, damage: stack.damage };
    // A second item drops what does not fit, however often it is on the right.
    let has_one_root = (chosen & pool.roots).is_power_of_two();
    for enchantment in piece.holds {
        let (terms, level) = (pool.terms(enchantment), stack.level(enchantment));
        let price = level.min(terms.highest) * terms.multiplier;
        if let Some(tracked) = tracked.iter().find(|tracked| tracked.enchantment == enchantment) {
            contents.levels |= u64::from(level.min(terms.highest + 1)) << tracked.shift;
            sums.repeat +=
                if chosen & terms.holders == piece.bit && tracked.is_safe { price } else { tracked.shared_repeat };
            continue;
        }
        sums.on_book += price;
        sums.repeat += if terms.fits || has_one_root { price } else { 0 };
        if terms.fits {
            sums.on_item += price;
            sums.as_item +=
                if stack.is_book() && has_one_root { 0 } else { level * prices.multiplier(enchantment, false) };
        }
    }
    // Any penalty past the limit acts alike, and this keeps sums from overflowing.
    Traits { contents, penalty: stack.penalty.min(pool.rules.limit), sums }
}

impl Problem {
    /// The pieces add up to the goal.
    pub fn new(pool: &Pool, chosen: Selection, goal: EnchantmentSet) -> Result<Self> {
        let (tracked, mut kinds) = (track(pool, chosen, goal)?, Vec::<Kind>::new());
        for place in Places(chosen) {
            let piece = &pool.pieces[place];
            let traits = traits_of(piece, pool, chosen, &tracked);
            if let Some(kind) = kinds.iter_mut().find(|kind| kind.traits == traits && pool.is_pruned) {
                (kind.pieces, kind.count) = (kind.pieces | piece.bit, kind.count + 1);
            } else {
                let order = |traits: &Traits| (traits.sums.items, traits.sums.repeat);
                let place = kinds.partition_point(|kind| order(&kind.traits) <= order(&traits));
                kinds.insert(place, Kind { traits, pieces: piece.bit, count: 1 });
            }
        }
        let ways = |kind: &Kind| ((kind.count + 1) * (kind.count + 2) / 2) as usize;
        let splits = kinds.iter().map(ways).fold(1, usize::saturating_mul);
        limits::SPLITS.check_size("pieces", splits, ErrorCode::TooMuchWork)?;
        Ok(Self {
            kinds,
            tracked,
            prices: pool.rules.prices(),
            limit: pool.rules.limit,
            is_pruned: pool.is_pruned,
            splits,
            charges_for_refusals: pool.rules.edition.anvil().charges_for_refusals,
            durability: pool.rules.edition.durability(pool.item),
        })
    }

    /// What an anvil makes of two pieces, and its work, unless the goal is lost by it. It follows `AnvilUse::combined`.
    pub fn combine(
        &self,
        left: Contents,
        right: Contents,
        onto_item: bool,
        of_right: &Sums,
    ) -> Option<(Contents, u32)> {
        let from_item = of_right.items > 0;
        let mut work = match (from_item, onto_item) {
            (true, _) => of_right.as_item,
            (false, true) => of_right.on_item,
            (false, false) => of_right.on_book,
        };
        let mut has_result = work > 0 || (from_item && right.levels == 0) || self.charges_for_refusals;
        let mut result = left;
        if from_item && left.damage > 0 {
            work += REPAIR_WORK;
            result.damage = merged_damage(left.damage, right.damage, self.durability, ANVIL_BONUS);
        }
        // Counted by hand: in a build for size, each step of an iterator is a call.
        let (mut offered, mut place) = (right.levels, 0);
        while offered != 0 {
            let tracked = &self.tracked.as_slice()[place];
            place += 1;
            if offered & tracked.mask == 0 {
                continue;
            }
            let (before, added) = (tracked.level_in(left.levels), tracked.level_in(offered));
            offered &= !tracked.mask;
            let rivals = left.levels & tracked.rivals;
            let mut lost = added;
            if rivals != 0 {
                work += self.prices.of_a_conflict() * self.count_in(rivals);
            } else if tracked.fits || !onto_item {
                let after = merged_level(before, added, tracked.highest);
                let multiplier = if from_item { tracked.from_item } else { tracked.from_book };
                work += self.prices.charged(before, after) * multiplier;
                result.levels ^= u64::from(before ^ after) << tracked.shift;
                lost = if before == added { 0 } else { before.min(added) };
                has_result = true;
            }
            if lost >= tracked.vital {
                return None;
            }
        }
        if has_result && work > 0 { Some((result, work)) } else { None }
    }

    fn count_in(&self, levels: u64) -> u32 {
        self.tracked.iter().filter(|tracked| levels & tracked.mask != 0).count() as u32
    }
}
