//! The best order for some chosen pieces. For each set of them it keeps the pieces that the set can make, and joins
//! those to the pieces of every other set. A piece is dropped only if another has the same contents, no higher penalty and
//! no higher cost once the penalties are paid, or if its floor is past the ceiling. So a plan that it finds is the best.
//!
//! A set is a count for each kind, and its number is those counts in mixed radix. Its parts have lower numbers.

use super::made::{Found, Made};
use super::offers::Offers;
use super::order_floor::Rest;
use super::problem::{Problem, Sums};
use super::score::{Costs, Rank, Score};
use super::shapes::Shapes;
use crate::anvil::limits;
use crate::anvil::prices::next_penalty;
use crate::{ErrorCode, Result};

/// How many pairs of pieces take as long as a floor, and how many looks at a set as long as one pair.
const TRIES_A_FLOOR: usize = 8;
const LOOKS_A_TRY: usize = 16;

/// A set that makes a piece which is kept.
#[derive(Clone, Copy)]
struct Set {
    number: usize,
    sums: Sums,
    /// The places of its pieces in the table.
    start: usize,
    end: usize,
}

pub(super) struct Table {
    problem: Problem,
    costs: Costs,
    ceiling: Rank,
    /// The lowest floor of those past the ceiling.
    pub cut: Option<(Rank, Score)>,
    pub met_the_limit: bool,
    pub is_done: bool,
    made: Vec<Made>,
    offers: Offers,
    sets: Vec<Set>,
    /// How many of those have no item. They come first.
    book_sets: usize,
    /// For each, its counts side by side, with a spare bit above each count.
    counts: Vec<u64>,
    spare_bits: u64,
    /// Added to the counts of two sets, this sets a spare bit if they take more of a kind than there is.
    headroom: u64,
    rest: Rest,
    /// The next set to join to the newest.
    partner: usize,
    tries: usize,
}

fn count_bits(count: u32) -> u32 {
    u32::BITS - count.leading_zeros() + 1
}

impl Table {
    pub fn new(problem: Problem, costs: Costs, ceiling: Rank) -> Self {
        let sets: usize = problem.kinds.iter().map(|kind| kind.count as usize + 1).product();
        let mut offers = Offers::new(sets, problem.tracked.len(), problem.is_pruned, costs.of_a_step(1));
        let (mut number, mut shift, mut spare_bits, mut headroom) = (1, 0, 0, 0);
        for (place, kind) in problem.kinds.iter().enumerate() {
            let spare_bit = 1 << (count_bits(kind.count) - 1);
            spare_bits |= spare_bit << shift;
            headroom |= (spare_bit - 1 - u64::from(kind.count)) << shift;
            offers.add(number, &Made::chosen(&kind.traits, place));
            (number, shift) = (number * (kind.count as usize + 1), shift + count_bits(kind.count));
        }
        Self {
            problem,
            costs,
            ceiling,
            cut: None,
            met_the_limit: false,
            is_done: false,
            made: Vec::new(),
            offers,
            sets: Vec::new(),
            book_sets: 0,
            counts: Vec::new(),
            spare_bits,
            headroom,
            rest: Rest::default(),
            partner: 0,
            tries: sets / LOOKS_A_TRY,
        }
    }

    /// Works until it is done, or has made about this many tries. Returns how many it made.
    pub fn advance(&mut self, shapes: &mut Shapes, tries: usize) -> Result<usize> {
        while !self.is_done && self.tries < tries {
            if self.partner < self.sets.len() {
                self.join_the_newest(tries);
                limits::KEPT.check_size("pieces", self.made.len() + self.offers.room(), ErrorCode::TooMuchWork)?;
            } else {
                self.keep_next_set(shapes);
            }
        }
        Ok(std::mem::take(&mut self.tries))
    }

    /// Takes the offers of the next set that has any, and keeps those whose floor is low enough.
    fn keep_next_set(&mut self, shapes: &mut Shapes) {
        let start = self.made.len();
        let Some(number) = self.offers.take_next(&mut self.made) else {
            self.is_done = true;
            return;
        };
        let (counts, sums) = self.look_at(number);
        let mut place = start;
        while let Some(&made) = self.made.get(place) {
            if self.is_promising(shapes, &made) {
                place += 1;
            } else {
                self.made.swap_remove(place);
            }
        }
        if place > start {
            self.sets.push(Set { number, sums, start, end: place });
            self.counts.push(counts);
            self.book_sets += usize::from(sums.items == 0);
            self.partner = 0;
        }
    }

    fn look_at(&mut self, mut number: usize) -> (u64, Sums) {
        let (kinds, mut counts) = (self.problem.kinds.as_slice(), [0; limits::KINDS]);
        let (mut packed, mut shift, mut place) = (0, 0, 0);
        // Counted by hand here and below: in a build for size, each step of an iterator is a call.
        while place < kinds.len() {
            let radix = kinds[place].count as usize + 1;
            counts[place] = (number % radix) as u32;
            packed |= u64::from(counts[place]) << shift;
            (number, shift, place) = (number / radix, shift + count_bits(kinds[place].count), place + 1);
        }
        self.tries += 2 * TRIES_A_FLOOR;
        (packed, self.rest.take(&self.problem, &counts[..kinds.len()]))
    }

    fn is_promising(&mut self, shapes: &mut Shapes, made: &Made) -> bool {
        self.tries += TRIES_A_FLOOR;
        if self.rest.loses_the_goal(&self.problem, made.contents) {
            return false;
        }
        let so_far = self.costs.score(made.cost, made.penalty);
        let Some(floor) = self.rest.floor(&self.problem, shapes, made.contents, so_far) else {
            self.met_the_limit = true;
            return false;
        };
        let rank = floor.rank(self.costs.aim);
        if rank >= self.ceiling && self.cut.is_none_or(|(lowest, _)| rank < lowest) {
            self.cut = Some((rank, floor));
        }
        rank < self.ceiling
    }

    fn join_the_newest(&mut self, tries: usize) {
        let (newest, taken) = (self.sets[self.sets.len() - 1], self.counts[self.sets.len() - 1] + self.headroom);
        let has_all_items = self.rest.items() == 0 && newest.sums.items > 0;
        let (start, end) = (self.partner, if has_all_items { self.book_sets } else { self.sets.len() });
        let mut partner = start;
        while self.tries < tries {
            let (counts, spare_bits) = (&self.counts[..end], self.spare_bits);
            while partner < counts.len() && (taken + counts[partner]) & spare_bits != 0 {
                partner += 1;
            }
            if partner >= end {
                break;
            }
            let other = self.sets.as_slice()[partner];
            self.join(&newest, &other);
            if other.number != newest.number && !has_all_items {
                self.join(&other, &newest);
            }
            partner += 1;
        }
        self.tries += 1 + (partner - start) / LOOKS_A_TRY;
        self.partner = if partner < end { partner } else { self.sets.len() };
    }

    fn join(&mut self, lefts: &Set, rights: &Set) {
        let onto_item = lefts.sums.items > 0;
        if rights.sums.items > 0 && !onto_item {
            return;
        }
        self.tries += (lefts.end - lefts.start) * (rights.end - rights.start);
        let (made, mut left_place) = (self.made.as_slice(), lefts.start);
        while left_place < lefts.end {
            let (left, mut right_place) = (&made[left_place], rights.start);
            while right_place < rights.end {
                let right = &made[right_place];
                if let Some((contents, work)) =
                    self.problem.combine(left.contents, right.contents, onto_item, &rights.sums)
                {
                    let levels = left.penalty + right.penalty + work;
                    if levels <= self.problem.limit {
                        let cost = left.cost + right.cost + self.costs.of_a_step(levels);
                        let penalty = next_penalty(left.penalty, right.penalty);
                        let (left, right) = (left_place as u32, right_place as u32);
                        self.offers.add(lefts.number + rights.number, &Made { contents, penalty, cost, left, right });
                    } else {
                        self.met_the_limit = true;
                    }
                }
                right_place += 1;
            }
            left_place += 1;
        }
    }

    /// The best plan under the ceiling, once it is done.
    pub fn best(&self) -> Option<Found> {
        let pieces: u32 = self.problem.kinds.iter().map(|kind| kind.count).sum();
        let whole = self.sets.last().filter(|set| set.sums.pieces == pieces)?;
        Found::among(&self.made, whole.start, &self.problem, self.costs)
    }
}
