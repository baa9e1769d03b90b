//! The best order where there is one item and each book is only a weight, which is the everyday case.
//!
//! A piece is then told by its set of books and its penalty, so two plain tables hold everything: one of the groups of
//! books, and one of the item with those books on it. Sets are numbered as in [`table`](super::table).

use super::made::Made;
use super::problem::{Contents, Kind, Problem, Traits};
use super::score::{Cost, Costs};

/// A problem of more splits takes over a millisecond, and is better searched in slices and under a ceiling.
const MOST_SPLITS: usize = 300_000;
/// After so many uses, a penalty is past any limit.
const MOST_USES: usize = 16;

/// The places of a set's pieces, and their work on the right.
#[derive(Clone, Copy, Default)]
struct Set {
    start: usize,
    end: usize,
    on_book: u32,
    on_item: u32,
}

/// The cheapest step so far to a piece of one set with one penalty.
#[derive(Clone, Copy)]
struct Step {
    cost: Cost,
    left: usize,
    right: usize,
}

const NO_STEP: Step = Step { cost: Cost::MAX, left: 0, right: 0 };

pub(super) struct Weights {
    /// What a step costs, by its levels, up to the limit.
    step_costs: Vec<Cost>,
    pub made: Vec<Made>,
    /// For the set in the making, by its number of uses, and a bit for each number that has a step.
    best: [Step; MOST_USES],
    found: u32,
    /// The place from which `made` holds the finished item.
    pub finished: usize,
    pub met_the_limit: bool,
}

impl Problem {
    pub fn has_only_weights(&self) -> bool {
        let items: u32 = self.kinds.iter().map(|kind| kind.traits.sums.items * kind.count).sum();
        let has_usual_penalties = self.kinds.iter().all(|kind| (kind.traits.penalty + 1).is_power_of_two());
        self.is_pruned && self.tracked.is_empty() && items == 1 && has_usual_penalties && self.splits <= MOST_SPLITS
    }
}

/// The numbers of all the parts of a set, from the lowest on. Those at opposite places make the whole.
fn list_parts<'a>(parts: &'a mut [usize], books: &[Kind], mut number: usize) -> &'a [usize] {
    // Counted by hand here and below: in a build for size, each step of an iterator is a call.
    let (mut end, mut kind, mut stride) = (1, 0, 1);
    while number > 0 {
        let (radix, known) = (books[kind].count as usize + 1, end);
        while end < known * (number % radix + 1) {
            parts[end] = parts[end - known] + stride;
            end += 1;
        }
        (number, kind, stride) = (number / radix, kind + 1, stride * radix);
    }
    &parts[..end]
}

impl Weights {
    // On its own, a browser optimises it sooner.
    #[inline(never)]
    pub fn new(problem: &Problem, costs: Costs) -> Self {
        let (books, item) = problem.kinds.split_at(problem.kinds.len() - 1);
        let mut this = Self {
            step_costs: (0..=problem.limit).map(|levels| costs.of_a_step(levels)).collect(),
            made: vec![Made::chosen(&item[0].traits, books.len())],
            best: [NO_STEP; MOST_USES],
            found: 0,
            finished: 0,
            met_the_limit: false,
        };
        let sets = books.iter().map(|kind| kind.count as usize + 1).product();
        this.made.reserve(3 * sets);
        let (mut groups, mut items, mut parts) =
            (vec![Set::default(); sets], vec![Set::default(); sets], vec![0; sets]);
        let (groups, items) = (groups.as_mut_slice(), items.as_mut_slice());
        items[0].end = 1;
        let a_level = costs.of_a_step(1);
        // The kind whose first book is the next set of one, and that set's number.
        let (mut kind, mut single) = (0, 1);
        for number in 1..sets {
            let (parts, start) = (list_parts(&mut parts, books, number), this.made.len());
            let (on_book, on_item) = if number == single {
                let traits @ Traits { sums, .. } = &books[kind].traits;
                this.made.push(Made::chosen(traits, kind));
                (single, kind) = (single * (books[kind].count as usize + 1), kind + 1);
                (sums.on_book, sums.on_item)
            } else {
                let (one, others) = (groups[parts[1]], groups[number - parts[1]]);
                (one.on_book + others.on_book, one.on_item + others.on_item)
            };
            // A group that is too dear for the item is of no use, and nor is any that holds it.
            if on_item <= problem.limit {
                this.join_books(groups, parts);
            }
            this.met_the_limit |= on_item > problem.limit;
            groups[number] = Set { start, end: this.keep_best(a_level), on_book, on_item };
            this.finished = this.made.len();
            this.join_to_item(groups, items, parts);
            let a_penalty = if number + 1 < sets { a_level } else { 0 };
            items[number] = Set { start: this.finished, end: this.keep_best(a_penalty), ..Set::default() };
        }
        this
    }

    fn join_books(&mut self, groups: &[Set], parts: &[usize]) {
        let (mut low, mut high) = (1, parts.len() - 2);
        while low <= high {
            let (one, other) = (&groups[parts[low]], &groups[parts[high]]);
            if one.start < one.end && other.start < other.end {
                // Either way gives the same piece, so the lighter goes on the right.
                let (left, right) = if one.on_book < other.on_book { (other, one) } else { (one, other) };
                self.join(left, right, right.on_book);
            }
            (low, high) = (low + 1, high - 1);
        }
    }

    fn join_to_item(&mut self, groups: &[Set], items: &[Set], parts: &[usize]) {
        let mut place = 1;
        while place < parts.len() {
            let (item, group) = (&items[parts[parts.len() - 1 - place]], &groups[parts[place]]);
            if group.start < group.end && group.on_item > 0 {
                self.join(item, group, group.on_item);
            }
            place += 1;
        }
    }

    #[allow(clippy::inline_always, reason = "a build for size would call it, which doubles the time")]
    #[inline(always)]
    fn join(&mut self, lefts: &Set, rights: &Set, work: u32) {
        let (made, step_costs) = (self.made.as_slice(), self.step_costs.as_slice());
        let mut left = lefts.start;
        while left < lefts.end {
            let (Made { penalty, cost, .. }, mut right) = (made[left], rights.start);
            while right < rights.end {
                let other = &made[right];
                let levels = (penalty + other.penalty + work) as usize;
                if levels >= step_costs.len() {
                    self.met_the_limit = true;
                    break;
                }
                let cost = cost + other.cost + step_costs[levels];
                let uses = (penalty | other.penalty).count_ones() as usize + 1;
                if cost < self.best[uses].cost {
                    self.best[uses] = Step { cost, left, right };
                    self.found |= 1 << uses;
                }
                right += 1;
            }
            left += 1;
        }
    }

    /// Keeps each step that is cheaper than those of lower penalties, given the least that a point of penalty will still
    /// cost. Returns where they end.
    fn keep_best(&mut self, a_penalty: Cost) -> usize {
        let mut cheapest = Cost::MAX;
        while self.found != 0 {
            let uses = self.found.trailing_zeros() as usize;
            self.found &= self.found - 1;
            let Step { cost, left, right } = self.best[uses];
            let penalty = (1 << uses) - 1;
            if cost + a_penalty * Cost::from(penalty) < cheapest {
                self.made.push(Made {
                    contents: Contents::default(),
                    penalty,
                    cost,
                    left: left as u32,
                    right: right as u32,
                });
                cheapest = cost + a_penalty * Cost::from(penalty);
            }
            self.best[uses].cost = Cost::MAX;
        }
        self.made.len()
    }
}
