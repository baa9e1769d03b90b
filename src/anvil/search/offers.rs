//! The pieces of the sets that a table has yet to reach.

use super::made::{Made, NONE};
use super::problem::Contents;
use super::score::Cost;

/// The lists that all sets have together, at most.
const LISTS: usize = 1 << 17;

#[derive(Clone, Copy)]
struct Offer {
    made: Made,
    /// The place of the next one in its list.
    next: u32,
}

/// Each set has a few lists, so that a piece is compared with few that hold something else.
pub(super) struct Offers {
    all: Vec<Offer>,
    lists: Vec<u32>,
    list_bits: u32,
    /// The list of the places that are free again, and the first list that has not been taken.
    free: u32,
    next_list: usize,
    /// Whether a lower penalty may stand for a higher one.
    drops_dominated: bool,
    /// The least that a point of penalty costs in a piece's next step, which the last set does not have.
    a_level: Cost,
    last_set: usize,
}

impl Offers {
    pub fn new(sets: usize, tracked: usize, drops_dominated: bool, a_level: Cost) -> Self {
        let list_bits = (tracked as u32 / 2).min((LISTS / sets).max(1).ilog2());
        Self {
            all: Vec::new(),
            lists: vec![NONE; sets << list_bits],
            list_bits,
            free: NONE,
            next_list: 0,
            drops_dominated,
            a_level,
            last_set: sets - 1,
        }
    }

    pub fn room(&self) -> usize {
        self.all.len()
    }

    /// Adds a piece to a set, unless one there is as good. It takes the place of one that it beats.
    pub fn add(&mut self, set: usize, made: &Made) {
        let Contents { levels, damage } = made.contents;
        let hash = ((levels ^ u64::from(damage)).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 40) as usize;
        let list = &mut self.lists.as_mut_slice()[set << self.list_bits | hash & ((1 << self.list_bits) - 1)];
        let (all, mut place, mut beaten) = (self.all.as_mut_slice(), *list, NONE);
        let a_penalty = if set < self.last_set { self.a_level } else { 0 };
        let cost = made.cost + a_penalty * Cost::from(made.penalty);
        while place != NONE {
            let Offer { made: held, next } = &all[place as usize];
            if held.contents == made.contents && (self.drops_dominated || held.penalty == made.penalty) {
                let held_cost = held.cost + a_penalty * Cost::from(held.penalty);
                if held.penalty <= made.penalty && held_cost <= cost {
                    return;
                }
                if made.penalty <= held.penalty && cost <= held_cost {
                    beaten = place;
                }
            }
            place = *next;
        }
        if beaten != NONE {
            all[beaten as usize].made = *made;
            return;
        }
        let offer = Offer { made: *made, next: *list };
        if self.free == NONE {
            *list = all.len() as u32;
            self.all.push(offer);
        } else {
            *list = self.free;
            self.free = std::mem::replace(&mut all[self.free as usize], offer).next;
        }
    }

    /// Moves the pieces of the lowest set that has any to the end of a list, and returns that set.
    pub fn take_next(&mut self, taken: &mut Vec<Made>) -> Option<usize> {
        let (all, lists) = (self.all.as_mut_slice(), self.lists.as_slice());
        while *lists.get(self.next_list)? == NONE {
            self.next_list += 1;
        }
        let set = self.next_list >> self.list_bits;
        while self.next_list >> self.list_bits == set {
            let mut place = lists[self.next_list];
            while place != NONE {
                let offer = &mut all[place as usize];
                taken.push(offer.made);
                (place, offer.next, self.free) = (offer.next, self.free, place);
            }
            self.next_list += 1;
        }
        Some(set)
    }
}
