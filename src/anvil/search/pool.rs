//! The pieces from which a plan may choose: the held ones that can go into the item, and new books.

use crate::anvil::goal::{ENOUGH, new_books, worth};
use crate::anvil::rules::AnvilRules;
use crate::anvil::{AnvilOrder, limits};
use crate::minecraft::editions::AnvilPrices;
use crate::minecraft::{Enchantment, EnchantmentLevels, EnchantmentSet, Item, ItemStack};
use crate::{ErrorCode, Id, Result};

/// Some of a pool's pieces, with a bit for each.
pub(super) type Selection = u128;

/// The places of a selection's pieces.
pub(super) struct Places(pub Selection);

impl Iterator for Places {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        if self.0 == 0 {
            return None;
        }
        let place = self.0.trailing_zeros();
        self.0 &= self.0 - 1;
        Some(place as usize)
    }
}

pub(super) struct Piece {
    pub stack: ItemStack,
    /// Its place in the order. A new book has none.
    pub given_at: Option<usize>,
    /// Its own bit in a selection.
    pub bit: Selection,
    pub holds: EnchantmentSet,
    /// Those that conflict with any that it holds.
    pub rivals: EnchantmentSet,
    /// The earlier pieces that are just the same.
    pub doubles: Selection,
}

/// An enchantment as an order has it.
#[derive(Clone, Copy, Default)]
pub(super) struct Terms {
    pub wanted: u32,
    pub highest: u32,
    /// What a level costs from a book.
    pub multiplier: u32,
    pub fits: bool,
    pub rivals: EnchantmentSet,
    pub holders: Selection,
}

pub(super) struct Pool {
    pub rules: AnvilRules,
    pub item: Item,
    pub goal: EnchantmentSet,
    pub pieces: Vec<Piece>,
    terms: Vec<Terms>,
    pub all: Selection,
    /// Those that are in every plan.
    pub required: Selection,
    pub new: Selection,
    /// Those that are the result's item, and so may stay on the left to the end.
    pub roots: Selection,
    pub is_pruned: bool,
}

impl Pool {
    pub fn new(order: &AnvilOrder, rules: &AnvilRules, goal: &EnchantmentLevels, leftovers: bool) -> Result<Self> {
        let mut pool = Self {
            rules: *rules,
            item: order.pieces[0].item,
            goal: goal.held(),
            pieces: Vec::new(),
            terms: vec![Terms::default(); Enchantment::ALL.len()],
            all: 0,
            required: 0,
            new: 0,
            roots: 0,
            is_pruned: !order.unpruned,
        };
        for wanted in pool.goal {
            pool.meet(wanted).wanted = goal.level(wanted);
        }
        for place in (0..order.pieces.len()).filter(|&place| order.is_usable(place)) {
            let bit = pool.add(&order.pieces[place], Some(place))?;
            pool.required |= if place == 0 || !leftovers { bit } else { 0 };
        }
        for book in pool.goal.into_iter().flat_map(|wanted| new_books(order, wanted, goal.level(wanted))) {
            pool.new |= pool.add(&book, None)?;
        }
        Ok(pool)
    }

    fn meet(&mut self, enchantment: Enchantment) -> &mut Terms {
        let terms = &mut self.terms[enchantment as usize];
        if terms.highest == 0 {
            terms.highest = self.rules.highest(enchantment);
            terms.multiplier = self.rules.prices().multiplier(enchantment, true);
            terms.fits = self.item.supports(enchantment);
            terms.rivals = self.rules.rivals(enchantment);
        }
        terms
    }

    fn add(&mut self, stack: &ItemStack, given_at: Option<usize>) -> Result<Selection> {
        limits::CHOICES.check_size("pieces", self.pieces.len() + 1, ErrorCode::TooMuchWork)?;
        let (bit, holds) = (1 << self.pieces.len(), stack.enchantments.held());
        let (mut rivals, mut alike) = (EnchantmentSet::NONE, self.all);
        for enchantment in holds {
            let terms = self.meet(enchantment);
            alike &= terms.holders;
            terms.holders |= bit;
            rivals |= terms.rivals;
        }
        let doubles =
            self.only(alike, &|other| other.stack == *stack && other.given_at.is_some() == given_at.is_some());
        self.pieces.push(Piece { stack: *stack, given_at, bit, holds, rivals, doubles });
        self.all |= bit;
        self.roots |= if stack.item == self.item { bit } else { 0 };
        Ok(bit)
    }

    pub fn terms(&self, enchantment: Enchantment) -> &Terms {
        &self.terms.as_slice()[enchantment as usize]
    }

    pub fn pieces_in(&self, selection: Selection) -> impl Iterator<Item = &Piece> {
        Places(selection).map(|place| &self.pieces.as_slice()[place])
    }

    /// Those of some pieces that pass a test.
    pub fn only(&self, among: Selection, test: &dyn Fn(&Piece) -> bool) -> Selection {
        let mut kept = 0;
        for piece in self.pieces_in(among) {
            if test(piece) {
                kept |= piece.bit;
            }
        }
        kept
    }

    pub fn holders_of(&self, enchantments: EnchantmentSet) -> Selection {
        let mut holders = 0;
        for enchantment in enchantments {
            holders |= self.terms(enchantment).holders;
        }
        holders
    }

    /// Whether no more of the held pieces matter than one plan can have.
    pub fn has_few(&self) -> bool {
        ((self.holders_of(self.goal) | self.required) & !self.new).count_ones() as usize <= limits::KINDS
    }

    pub fn charges_rises(&self) -> bool {
        self.rules.prices() == AnvilPrices::Rise
    }

    /// All that some pieces hold.
    pub fn held_by(&self, selection: Selection) -> EnchantmentSet {
        let mut held = EnchantmentSet::NONE;
        for piece in self.pieces_in(selection) {
            held |= piece.holds;
        }
        held
    }

    /// What some pieces are worth towards a wanted level.
    pub fn supply(&self, selection: Selection, enchantment: Enchantment) -> u64 {
        let (terms, mut supply) = (self.terms(enchantment), 0);
        for piece in self.pieces_in(selection & terms.holders) {
            supply += worth(piece.stack.level(enchantment), terms.wanted);
        }
        supply
    }

    /// Those of some wanted enchantments that some pieces do not add up to.
    pub fn lacking(&self, selection: Selection, goal: EnchantmentSet) -> EnchantmentSet {
        goal.only(&|wanted| self.supply(selection, wanted) < ENOUGH)
    }

    /// Whether two wanted enchantments conflict, and the item does not have them both already.
    pub fn has_a_conflict(&self, goal: EnchantmentSet) -> bool {
        let only_item = if self.roots.is_power_of_two() && self.item != Item::EnchantedBook { self.roots } else { 0 };
        self.lacking(only_item, goal).into_iter().any(|wanted| self.terms(wanted).rivals.meets(goal))
    }

    /// The new books that a plan cannot take beside a piece.
    pub fn excluded_by(&self, piece: &Piece) -> Selection {
        let others = if piece.given_at.is_none() { self.new } else { 0 };
        self.only(others, &|other| other.holds == piece.holds && other.stack != piece.stack)
    }

    /// The other pieces that could make a better plan of some that reach a goal. Any plan that takes none of them is as
    /// good without all that it takes beside these.
    pub fn spares(&self, chosen: Selection, goal: EnchantmentSet) -> Selection {
        let held = self.held_by(chosen);
        let is_at_risk = |enchantment| self.terms(enchantment).rivals.meets(held);
        // A piece that must be used, and of which a step may take nothing, needs another to carry it.
        let may_need_carrying = |piece: &Piece| {
            let is_safe = |enchantment| {
                let Terms { fits, holders, .. } = *self.terms(enchantment);
                fits && !is_at_risk(enchantment) && (!self.charges_rises() || holders & chosen == piece.bit)
            };
            piece.bit != self.roots && piece.holds.only(&is_safe).is_empty()
        };
        if !self.is_pruned || self.pieces_in(self.required).any(may_need_carrying) {
            return self.all;
        }
        // Lower levels add up only if they meet in the right order, so more of them give more orders.
        let needs_an_order = |wanted| {
            let near = self.terms(wanted).wanted - 1;
            self.supply(self.only(chosen, &|piece| piece.stack.level(wanted) >= near), wanted) < ENOUGH
        };
        // Where only a rise is paid for, a level that is on the left already is free.
        let useful =
            if self.charges_rises() { held } else { goal.only(&|wanted| is_at_risk(wanted) || needs_an_order(wanted)) };
        // A rival on the left takes an enchantment off, and a second item takes books that the first has no room for.
        self.only(self.all, &|piece| piece.holds.meets(useful) || piece.rivals.meets(held) || !piece.stack.is_book())
    }
}
