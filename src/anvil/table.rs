//! The search itself. For each set of the inputs it keeps every piece that the set can make, built from all the ways to
//! part the set in a left and a right side. A piece is dropped only if another has the same contents, no higher penalty
//! and no higher cost, or if the other inputs could no longer bring it to the goal. So what it finds is the best.
//!
//! A set is a count for each kind, and its number is those counts in mixed radix. Its parts have lower numbers.

use super::prices::{TOO_EXPENSIVE, next_penalty};
use super::problem::{Contents, Problem, Sums};
use super::{limits, points_for_levels};
use crate::{ErrorCode, Result};

const BUCKETS: usize = 1024;
/// Marks a given piece's missing right side, and a candidate that a later one has beaten.
const NONE: u32 = u32::MAX;
/// A cost holds the total that is minimised above these bits, and the one that breaks ties in them.
const TIE_BITS: [u32; 2] = [17, 11];

/// A piece that some inputs can make, and the cheapest way to it.
#[derive(Clone, Copy)]
pub(super) struct Made {
    contents: Contents,
    penalty: u32,
    cost: u32,
    /// The places of its two sides in the table. For a given piece, its kind and `NONE`.
    left: u32,
    right: u32,
}

#[derive(Clone, Copy)]
pub(super) struct Settings {
    pub by_points: bool,
    /// Whether to drop pieces that can no longer reach the whole goal.
    pub needs_whole_goal: bool,
    /// Whether a lower penalty may stand for a higher one.
    pub drops_dominated: bool,
}

/// A finished piece: how many of the goal's enchantments it has, and its place in the table.
#[derive(Clone, Copy)]
pub(super) struct Finish {
    pub goals_met: u32,
    pub place: u32,
}

pub(super) struct Table {
    pub problem: Problem,
    settings: Settings,
    step_costs: [u32; TOO_EXPENSIVE as usize],
    made: Vec<Made>,
    /// For each finished set, where its pieces start in `made`, and one more entry for their end.
    starts: Vec<usize>,
    sums: Vec<Sums>,
    /// The set in the making, and the part of it that is on the left, with that part's number.
    counts: Vec<usize>,
    left_counts: Vec<usize>,
    left_set: usize,
    least_levels: Vec<(usize, u32)>,
    /// Its pieces so far, each with the number of the one before it in its bucket. Numbers run on from set to set, so
    /// the buckets are never cleared.
    candidates: Vec<(Made, usize)>,
    buckets: Vec<usize>,
    first_number: usize,
    tries: usize,
    splits_done: usize,
    splits: usize,
    pub is_done: bool,
    pub met_the_limit: bool,
    /// Of the pieces that meet the most of the goal, the cheapest, and that with the lowest penalty.
    pub best: [Option<Finish>; 2],
}

impl Table {
    pub fn new(problem: Problem, settings: Settings) -> Result<Self> {
        let ways = |count: usize| (count + 1) * (count + 2) / 2;
        let splits = problem.kinds.iter().fold(1_usize, |all, kind| all.saturating_mul(ways(kind.places.len())));
        limits::SPLITS.check_size("pieces", splits, ErrorCode::TooMuchWork)?;
        let step_costs = std::array::from_fn(|levels| {
            let (levels, points) = (levels as u32, points_for_levels(levels as u16) as u32);
            if settings.by_points { points << TIE_BITS[1] | levels } else { levels << TIE_BITS[0] | points }
        });
        let nothing = vec![0; problem.kinds.len()];
        Ok(Self {
            problem,
            settings,
            step_costs,
            made: Vec::new(),
            starts: vec![0],
            sums: vec![Sums::default()],
            counts: nothing.clone(),
            left_counts: nothing,
            left_set: 0,
            least_levels: Vec::new(),
            candidates: Vec::new(),
            buckets: vec![0; BUCKETS],
            first_number: 1,
            tries: 0,
            splits_done: 0,
            splits,
            is_done: false,
            met_the_limit: false,
            best: [None; 2],
        })
    }

    pub fn share_done(&self) -> f64 {
        self.splits_done as f64 / self.splits as f64
    }

    /// Works until it is done, or has made about this many tries. Returns how many it made.
    pub fn advance(&mut self, tries: usize) -> Result<usize> {
        let start = self.tries;
        while !self.is_done && self.tries - start < tries {
            self.tries += 1;
            self.splits_done += 1;
            let set = self.sums.len() - 1;
            self.next_left_side();
            if self.left_set != 0 && self.left_set != set {
                self.join(self.left_set, set - self.left_set);
            } else if self.left_set == 0 {
                self.finish_set()?;
                self.start_next_set();
            }
        }
        Ok(self.tries - start)
    }

    /// After the whole set comes the empty part again.
    fn next_left_side(&mut self) {
        // Counted by hand here and in `join`: in a build for size, each step of an iterator is a call.
        let (mut kind, mut stride) = (0, 1);
        while kind < self.counts.len() {
            if self.left_counts[kind] < self.counts[kind] {
                self.left_counts[kind] += 1;
                self.left_set += stride;
                return;
            }
            self.left_set -= stride * self.left_counts[kind];
            self.left_counts[kind] = 0;
            stride *= self.problem.kinds[kind].places.len() + 1;
            kind += 1;
        }
    }

    fn join(&mut self, left_set: usize, right_set: usize) {
        let (onto_item, of_right) = (self.sums[left_set].items > 0, self.sums[right_set]);
        if of_right.items > 0 && !onto_item {
            return;
        }
        let (first_right, right_end) = (self.starts[right_set], self.starts[right_set + 1]);
        let (mut left_place, left_end) = (self.starts[left_set], self.starts[left_set + 1]);
        self.tries += (left_end - left_place) * (right_end - first_right);
        while left_place < left_end {
            let (left, mut right_place) = (self.made[left_place], first_right);
            while right_place < right_end {
                let right = self.made[right_place];
                if let Some((contents, work)) =
                    self.problem.combine(left.contents, right.contents, onto_item, &of_right)
                {
                    let levels = left.penalty + right.penalty + work;
                    if levels < TOO_EXPENSIVE {
                        let cost = left.cost + right.cost + self.step_costs[levels as usize];
                        let penalty = next_penalty(left.penalty, right.penalty);
                        self.offer(Made {
                            contents,
                            penalty,
                            cost,
                            left: left_place as u32,
                            right: right_place as u32,
                        });
                    } else {
                        self.met_the_limit = true;
                    }
                }
                right_place += 1;
            }
            left_place += 1;
        }
    }

    fn offer(&mut self, made: Made) {
        let Contents { levels, damage } = made.contents;
        let bucket = ((levels ^ u64::from(damage)).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 54) as usize % BUCKETS;
        let mut number = self.buckets[bucket];
        let mut is_placed = false;
        while number >= self.first_number {
            let (held, before) = &mut self.candidates[number - self.first_number];
            number = *before;
            if held.contents != made.contents || !(self.settings.drops_dominated || held.penalty == made.penalty) {
                continue;
            }
            if !is_placed && held.penalty <= made.penalty && held.cost <= made.cost {
                return;
            }
            if made.penalty <= held.penalty && made.cost <= held.cost {
                *held = if is_placed { Made { cost: NONE, ..*held } } else { made };
                is_placed = true;
            }
        }
        if !is_placed && Problem::has_levels(made.contents, &self.least_levels) {
            self.candidates.push((made, self.buckets[bucket]));
            self.buckets[bucket] = self.first_number + self.candidates.len() - 1;
        }
    }

    fn finish_set(&mut self) -> Result<()> {
        limits::KEPT_FOR_A_SET.check_size("pieces", self.candidates.len(), ErrorCode::TooMuchWork)?;
        limits::KEPT.check_size("pieces", self.made.len(), ErrorCode::TooMuchWork)?;
        limits::TRIES.check_size("pieces", self.tries, ErrorCode::TooMuchWork)?;
        let mut kinds = self.problem.kinds.iter().zip(&self.counts);
        let is_whole = kinds.all(|(kind, &count)| count == kind.places.len() || !kind.traits.must_be_used);
        let sums = self.sums[self.sums.len() - 1];
        self.first_number += self.candidates.len();
        while let Some((made, _)) = self.candidates.pop() {
            if made.cost != NONE {
                self.made.push(made);
                if is_whole {
                    self.note_finish(Finish {
                        goals_met: self.problem.goals_met(made.contents, &sums),
                        place: self.made.len() as u32 - 1,
                    });
                }
            }
        }
        self.starts.push(self.made.len());
        Ok(())
    }

    fn note_finish(&mut self, finish: Finish) {
        for (best, penalty_counts) in self.best.iter_mut().zip([0, 1]) {
            let rank = |finish: Finish| {
                let made = &self.made[finish.place as usize];
                (!finish.goals_met, made.penalty * penalty_counts, made.cost)
            };
            if best.is_none_or(|held| rank(finish) < rank(held)) {
                *best = Some(finish);
            }
        }
    }

    fn start_next_set(&mut self) {
        let kinds = &self.problem.kinds;
        let Some(grown) = kinds.iter().zip(&self.counts).position(|(kind, &count)| count < kind.places.len()) else {
            self.is_done = true;
            return;
        };
        self.counts[..grown].fill(0);
        self.counts[grown] += 1;
        let stride: usize = kinds[..grown].iter().map(|kind| kind.places.len() + 1).product();
        let (traits, smaller_set) = (kinds[grown].traits, self.sums.len() - stride);
        self.sums.push(self.sums[smaller_set].plus(traits.sums));
        if self.settings.needs_whole_goal {
            self.least_levels = self.problem.least_levels(&self.counts);
        }
        if smaller_set == 0 {
            // Any penalty past the limit acts alike, and this keeps sums from overflowing.
            let penalty = traits.penalty.min(TOO_EXPENSIVE);
            self.offer(Made { contents: traits.contents, penalty, cost: 0, left: grown as u32, right: NONE });
        }
    }

    /// A piece's two sides, or else the kind of given piece that it is.
    pub fn sides(&self, place: u32) -> std::result::Result<[u32; 2], usize> {
        let Made { left, right, .. } = self.made[place as usize];
        if right == NONE { Err(left as usize) } else { Ok([left, right]) }
    }
}
