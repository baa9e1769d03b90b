//! A floor under every plan that has some pieces, and may take more from some others.

use super::pool::{Piece, Places, Pool, Selection};
use super::score::{LeastPenalty, Score};
use super::shapes::{Load, Shapes};
use crate::anvil::goal::{ENOUGH, worth};
use crate::minecraft::{Enchantment, EnchantmentSet};

/// One piece, in units that any number of enchantments up to ten can share evenly.
const WHOLE: u32 = 2520;

/// A choice of pieces that is under way.
#[derive(Clone, Copy)]
pub(super) struct Choice {
    pub chosen: Selection,
    /// Those that may yet join.
    pub open: Selection,
    /// The wanted enchantments that it does not leave out.
    pub goal: EnchantmentSet,
}

/// The cheapest way to add up to a level, which takes the highest levels first.
#[derive(Default)]
struct Supply {
    pieces: u32,
    levels: u32,
    top: u32,
}

struct Tally<'a> {
    pool: &'a Pool,
    choice: Choice,
    /// The one piece that can be the root, or none if several can.
    root: Selection,
    /// All that may be in the plan.
    around: EnchantmentSet,
    lacking: EnchantmentSet,
    work: u32,
    work_on_root: u32,
    /// For each piece of the pool, what it adds if it is paid for twice.
    repeats: Vec<u32>,
    /// The same for each wanted level that is lacking, and how many more pieces those take.
    lacking_repeats: Vec<u32>,
    more_pieces: u32,
}

/// These lists are short, and the standard sort is heavy in wasm.
fn insert_in_order(list: &mut Vec<u32>, value: u32) {
    list.insert(list.partition_point(|&held| held < value), value);
}

impl Choice {
    /// What the chosen pieces score in any order.
    pub fn settled(&self, pool: &Pool) -> Score {
        let unwanted = |piece: &Piece| (piece.holds - self.goal).len();
        Score {
            left_out: (pool.goal - self.goal).len(),
            new_books: (self.chosen & pool.new).count_ones(),
            wasted: pool.pieces_in(self.chosen & !pool.required).map(unwanted).sum(),
            ..Score::default()
        }
    }

    /// `spares` is the least number of spare pieces that are still to join, if any may. None if there is no such plan.
    ///
    /// With `new_books_first`, only the number of new books is a floor under all plans, and the other totals are under
    /// those with that many. That is enough for their rank.
    pub fn floor(
        mut self,
        pool: &Pool,
        shapes: &mut Shapes,
        spares: Option<u32>,
        new_books_first: bool,
    ) -> Option<Score> {
        let lacking = pool.lacking(self.chosen, self.goal);
        if spares.is_none() {
            self.open &= pool.holders_of(lacking);
        }
        let (mut score, mut needed) = (self.settled(pool), 0);
        for wanted in pool.lacking(self.chosen | self.open & !pool.new, lacking) {
            score.new_books += 1;
            needed |= pool.terms(wanted).holders;
        }
        if !pool.is_pruned {
            return Some(score);
        }
        let all_open = self.open;
        self.open &= if new_books_first { needed | !pool.new } else { all_open };
        let one_more_book = (self.open != all_open).then_some(Score { new_books: score.new_books + 1, ..score });
        let roots = (self.chosen | self.open) & pool.roots;
        let tally = Tally {
            pool,
            choice: self,
            root: if roots.is_power_of_two() { roots & self.chosen } else { 0 },
            around: pool.held_by(self.chosen | self.open),
            lacking,
            work: 0,
            work_on_root: 0,
            repeats: vec![0; pool.pieces.len()],
            lacking_repeats: Vec::new(),
            more_pieces: 0,
        };
        tally.floor(shapes, spares.unwrap_or(0), score).or(one_more_book)
    }
}

impl Tally<'_> {
    fn floor(mut self, shapes: &mut Shapes, spares: u32, score: Score) -> Option<Score> {
        let (pool, Choice { chosen, goal, .. }) = (self.pool, self.choice);
        for wanted in goal {
            self.add_wanted(wanted)?;
        }
        for unwanted in pool.held_by(chosen & !self.root) - goal {
            self.add_unwanted(unwanted);
        }
        // Two that share a book are repeated together, so the lowest stand for all.
        let more = self.more_pieces.div_ceil(WHOLE) as usize;
        self.lacking_repeats.truncate(more);
        while self.lacking_repeats.len() < more + spares as usize {
            insert_in_order(&mut self.lacking_repeats, 0);
        }
        let (mut penalty, mut penalties, mut root_penalty) = (LeastPenalty::default(), 0, 0);
        penalty = penalty.with(0, self.lacking_repeats.len() as u32);
        let unpaid = self.spared_by_a_root();
        let mut repeats = self.lacking_repeats;
        for place in Places(chosen) {
            let piece = &pool.pieces[place];
            let own = piece.stack.penalty.min(pool.rules.limit);
            penalty = penalty.with(own, 1);
            if piece.bit == self.root {
                root_penalty = own;
            } else {
                penalties += own;
            }
            insert_in_order(&mut repeats, if piece.bit == self.root { u32::MAX } else { self.repeats[place] });
        }
        let Some(books @ 1..) = repeats.len().checked_sub(1) else { return Some(score) };
        let (work, work_on_root) = (self.work.saturating_sub(unpaid), self.work_on_root.saturating_sub(unpaid));
        let (work, repeats) = (work + penalties, &repeats);
        let load = Load { root_penalty, books, work, work_on_root, paid: 0, steps: None, is_root_known: true, repeats };
        let (levels, points) = shapes.least_with_more(&load)?;
        Some(Score { levels, points, penalty: penalty.of_the_result(), ..score })
    }

    /// What the root holds is not paid for. If it is not known which piece that is, it may be the dearest.
    fn spared_by_a_root(&self) -> u32 {
        let (pool, Choice { chosen, open, goal }) = (self.pool, self.choice);
        let mut most = 0;
        for piece in pool.pieces_in(if self.root == 0 { (chosen | open) & pool.roots } else { 0 }) {
            let counted =
                if piece.bit & chosen == 0 { piece.holds & (goal | pool.held_by(chosen)) } else { piece.holds };
            let price = |enchantment| piece.stack.level(enchantment) * pool.terms(enchantment).multiplier;
            most = most.max(counted.into_iter().map(price).sum());
        }
        most
    }

    /// None if the pieces do not add up to it.
    fn supply(&self, wanted: Enchantment, beside: Selection, from: Selection) -> Option<Supply> {
        let (pool, mut supply) = (self.pool, Supply::default());
        let terms = pool.terms(wanted);
        let (mut reached, mut left) = (pool.supply(beside, wanted), from & terms.holders);
        while reached < ENOUGH {
            let highest = pool.pieces_in(left).max_by_key(|piece| piece.stack.level(wanted))?;
            let level = highest.stack.level(wanted).min(terms.wanted);
            supply = Supply { pieces: supply.pieces + 1, levels: supply.levels + level, top: supply.top.max(level) };
            reached += worth(level, terms.wanted);
            left &= !highest.bit;
        }
        Some(supply)
    }

    fn add_wanted(&mut self, wanted: Enchantment) -> Option<()> {
        let (pool, Choice { chosen, open, .. }) = (self.pool, self.choice);
        let terms = pool.terms(wanted);
        let own = pool.pieces_in(self.root).next().map_or(0, |root| root.stack.level(wanted));
        if own >= terms.wanted {
            return Some(());
        }
        let (books, last) = (chosen & terms.holders & !self.root, pool.rules.prices().charged(own, terms.wanted));
        // A rival may take it off any book, which then leaves the job to others.
        let is_safe = terms.fits && !terms.rivals.meets(self.around);
        let counted = if is_safe { books } else { 0 };
        let rest = self.supply(wanted, self.root | counted, (books | open) & !counted)?;
        let (mut levels, mut top) = (rest.levels, rest.top.max(own));
        for piece in pool.pieces_in(counted) {
            let level = piece.stack.level(wanted).min(terms.wanted);
            (levels, top) = (levels + level, top.max(level));
        }
        // Each book is paid for once at least, and so is each level that two of them make.
        let paid = if pool.charges_rises() { last } else { last.max(levels + terms.wanted - top) };
        self.work += paid * terms.multiplier;
        self.work_on_root += if self.root == 0 { terms.wanted } else { last } * terms.multiplier;

        let again = if paid == last { self.repeat_of(wanted) * terms.multiplier } else { 0 };
        if self.lacking.has(wanted) {
            self.more_pieces += self.share_of_more_pieces(wanted)?;
            insert_in_order(&mut self.lacking_repeats, again);
        } else if books.is_power_of_two() && (is_safe || self.sharing(wanted, open) == 0) {
            // Another book that takes the job over is one more piece, and is no cheaper.
            self.repeats[books.trailing_zeros() as usize] += again;
        } else if books.count_ones() == 2 && is_safe && own == 0 && self.sharing(wanted, open) == 0 {
            self.add_repeats_of_a_pair(wanted, books);
        }
        Some(())
    }

    /// Those of some pieces that hold a wanted enchantment beside another.
    fn sharing(&self, wanted: Enchantment, among: Selection) -> Selection {
        let others = self.choice.goal.without(wanted);
        self.pool.only(among & self.pool.terms(wanted).holders, &|piece| piece.holds.meets(others))
    }

    /// The levels of a wanted enchantment that are sure to be paid again if its book is in a group.
    fn repeat_of(&self, wanted: Enchantment) -> u32 {
        let (pool, Choice { chosen, open, .. }) = (self.pool, self.choice);
        let terms = pool.terms(wanted);
        let holders = (chosen | open) & terms.holders & !self.root;
        let lower = pool.only(holders, &|piece| piece.stack.level(wanted) < terms.wanted);
        let may_merge = pool.supply(lower | self.root, wanted) >= ENOUGH;
        if !pool.charges_rises() {
            // Two lower books cost nearly as much more, wherever they go.
            return terms.wanted - u32::from(may_merge);
        }
        // What another book on the left has already is free. One that joins for that alone costs as much as it spares.
        let beside = self.sharing(wanted, open) | if self.lacking.has(wanted) { chosen & holders } else { 0 };
        let free =
            pool.pieces_in(beside).map(|piece| piece.stack.level(wanted)).max().filter(|_| !holders.is_power_of_two());
        terms.wanted.saturating_sub(free.unwrap_or(0).max(may_merge.into()))
    }

    /// Of two books with one enchantment, only one can be paid for in the step in which they meet, which costs less.
    fn add_repeats_of_a_pair(&mut self, wanted: Enchantment, pair: Selection) {
        let (pool, terms) = (self.pool, self.pool.terms(wanted));
        // That is taken to be the lighter one, which is known only if it holds nothing else.
        let Some(lighter) = Places(pool.only(pair, &|piece| piece.holds.len() == 1)).next() else { return };
        let other = (pair & !(1 << lighter)).trailing_zeros() as usize;
        let [one, another] = [lighter, other].map(|place| pool.pieces[place].stack.level(wanted).min(terms.wanted));
        self.repeats[lighter] += u32::from(one == another && one < terms.wanted) * terms.multiplier;
        self.repeats[other] += one.max(another) * terms.multiplier;
    }

    /// The pieces that a lacking level takes, where each is shared among all the lacking levels that it holds.
    fn share_of_more_pieces(&self, wanted: Enchantment) -> Option<u32> {
        let (pool, Choice { chosen, open, .. }) = (self.pool, self.choice);
        let terms = pool.terms(wanted);
        let (reached, fewest) = (pool.supply(chosen, wanted), self.supply(wanted, chosen, open)?.pieces);
        let shares = pool.pieces_in(open & terms.holders).map(|piece| {
            let is_enough = reached + worth(piece.stack.level(wanted), terms.wanted) >= ENOUGH;
            WHOLE / (piece.holds & self.lacking).len() * if is_enough { 1 } else { fewest.max(2) }
        });
        shares.min()
    }

    fn add_unwanted(&mut self, unwanted: Enchantment) {
        let (pool, Choice { chosen, open, .. }) = (self.pool, self.choice);
        let terms = pool.terms(unwanted);
        let is_shared = !((chosen | open) & terms.holders).is_power_of_two();
        // A second item takes what fits and drops the rest, however often it is on the right.
        let has_a_twin = self.root == 0 && !terms.fits;
        if terms.rivals.meets(self.around) || (is_shared && pool.charges_rises()) || has_a_twin {
            return;
        }
        let place = (chosen & terms.holders & !self.root).trailing_zeros() as usize;
        let price = pool.pieces[place].stack.level(unwanted).min(terms.highest) * terms.multiplier;
        self.repeats[place] += price;
        if terms.fits {
            self.work += price;
            self.work_on_root += price;
        }
    }
}
