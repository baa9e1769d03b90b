//! A floor under every plan that joins all of a problem's pieces, once some of them are one piece.

use super::problem::{Contents, Kind, Problem, Sums, Tracked, Traits};
use super::score::{LeastPenalty, Score};
use super::shapes::{Load, Shapes, penalties_in_a_group};
use crate::anvil::goal::{ENOUGH, worth};
use crate::minecraft::editions::AnvilPrices;

/// What some pieces hold of a tracked enchantment.
#[derive(Clone, Copy, Default)]
struct Stock {
    supply: u64,
    levels: u32,
    top: u32,
}

/// The pieces beside the joined ones.
#[derive(Default)]
pub(super) struct Rest {
    joined: Sums,
    sums: Sums,
    stocks: Vec<Stock>,
    penalty: LeastPenalty,
    penalties: u32,
    /// The penalty of the only item, which stays on the left.
    root_penalty: u32,
    /// The most that one of them spares by being the root.
    spared: u32,
    repeats: Vec<u32>,
}

fn is_counted(tracked: &Tracked) -> bool {
    tracked.is_safe || tracked.wanted > 0
}

/// What a piece holds of the work that a floor counts.
fn price_of(problem: &Problem, contents: Contents, sums: &Sums) -> u32 {
    let mut price = sums.on_item;
    for tracked in &problem.tracked {
        if is_counted(tracked) {
            price += tracked.level_in(contents.levels).min(tracked.highest) * tracked.from_book;
        }
    }
    price
}

impl Rest {
    /// The floor of a whole problem. None if the limit allows no plan.
    pub fn floor_of_all(problem: &Problem, shapes: &mut Shapes, base: Score) -> Option<Score> {
        let mut all = Self::default();
        all.take(problem, &vec![0; problem.kinds.len()]);
        all.floor(problem, shapes, Contents::default(), base)
    }

    /// Looks at the pieces beside so many of each kind, and returns the sums of those.
    pub fn take(&mut self, problem: &Problem, joined: &[u32]) -> Sums {
        let (mut stocks, repeats) = (std::mem::take(&mut self.stocks), std::mem::take(&mut self.repeats));
        stocks.clear();
        stocks.resize(problem.tracked.len(), Stock::default());
        *self = Self { stocks, repeats, ..Self::default() };
        let kinds = problem.kinds.as_slice();
        // The items come last.
        let has_items = kinds[kinds.len() - 1].traits.sums.items > 0;
        // Counted by hand here and below: in a build for size, each step of an iterator is a call.
        let mut place = 0;
        while place < kinds.len() {
            let (traits, count) = (&kinds[place].traits, kinds[place].count - joined[place]);
            if joined[place] > 0 {
                self.joined.add(&traits.sums, joined[place]);
            }
            if count > 0 {
                self.add(problem, traits, count, traits.sums.items > 0 || !has_items);
            }
            place += 1;
        }
        if self.joined.items > 0 || self.sums.items != 1 {
            self.root_penalty = 0;
        }
        self.list_repeats(kinds, joined);
        self.joined
    }

    fn add(&mut self, problem: &Problem, traits: &Traits, count: u32, may_be_root: bool) {
        self.sums.add(&traits.sums, count);
        self.penalty = self.penalty.with(traits.penalty, count);
        self.penalties += traits.penalty * count;
        if may_be_root {
            self.spared = self.spared.max(price_of(problem, traits.contents, &traits.sums));
            self.root_penalty = traits.penalty;
        }
        let (all_tracked, stocks) = (problem.tracked.as_slice(), self.stocks.as_mut_slice());
        let (mut levels, mut place) = (traits.contents.levels, 0);
        while levels != 0 {
            let (tracked, stock) = (&all_tracked[place], &mut stocks[place]);
            if levels & tracked.mask != 0 {
                let level = tracked.level_in(levels).min(tracked.highest);
                stock.supply += worth(level, tracked.wanted) * u64::from(count);
                stock.levels += level * count;
                stock.top = stock.top.max(level);
            }
            (levels, place) = (levels & !tracked.mask, place + 1);
        }
    }

    /// One of the items is the root, which is never repeated. What the others add is left out.
    fn list_repeats(&mut self, kinds: &[Kind], joined: &[u32]) {
        let items = (self.sums.items + self.joined.items.min(1)) as usize;
        self.repeats.clear();
        self.repeats.resize((self.sums.pieces + self.joined.pieces.min(1)) as usize, 0);
        let (repeats, mut end) = (self.repeats.as_mut_slice(), items.saturating_sub(1));
        let mut place = 0;
        while place < kinds.len() && kinds[place].traits.sums.items == 0 {
            let last = end + (kinds[place].count - joined[place]) as usize;
            while end < last {
                repeats[end] = kinds[place].traits.sums.repeat;
                end += 1;
            }
            place += 1;
        }
        if self.joined.items == 0 && self.joined.pieces > 0 {
            while end > 0 && repeats[end - 1] > self.joined.repeat {
                repeats[end] = repeats[end - 1];
                end -= 1;
            }
            repeats[end] = self.joined.repeat;
        }
    }

    pub fn items(&self) -> u32 {
        self.sums.items
    }

    /// Whether these can no longer bring a piece to the goal.
    pub fn loses_the_goal(&self, problem: &Problem, contents: Contents) -> bool {
        let is_lost = |(tracked, stock): (&Tracked, &Stock)| {
            tracked.wanted > 0 && stock.supply + worth(tracked.level_in(contents.levels), tracked.wanted) < ENOUGH
        };
        (problem.is_pruned || self.sums.pieces == 0) && problem.tracked.iter().zip(&self.stocks).any(is_lost)
    }

    /// For a piece that the joined ones make, at a cost so far. None if the limit allows no plan with it.
    pub fn floor(&self, problem: &Problem, shapes: &mut Shapes, contents: Contents, so_far: Score) -> Option<Score> {
        let mut work = self.joined.on_item + self.sums.on_item;
        let mut work_on_root = work;
        let mut place = 0;
        while place < self.stocks.len() {
            let (tracked, stock) = (&problem.tracked.as_slice()[place], &self.stocks.as_slice()[place]);
            place += 1;
            let level = tracked.level_in(contents.levels).min(tracked.highest);
            let top = stock.top.max(level);
            let last = if tracked.is_safe { top.max(tracked.wanted) } else { tracked.wanted };
            // Each piece is paid for once at least, and so is each level that two of them make.
            let is_each_paid = tracked.is_safe && problem.prices == AnvilPrices::FinalLevel;
            work += if is_each_paid { stock.levels + level + last - top } else { last } * tracked.from_book;
            work_on_root += last * tracked.from_book;
        }
        if self.sums.pieces == 0 || !problem.is_pruned {
            return Some(so_far);
        }
        let Sums { pieces: joined, items, .. } = self.joined;
        let may_be_root = items > 0 || self.sums.items == 0;
        let spared = if may_be_root { self.spared.max(price_of(problem, contents, &self.joined)) } else { self.spared };
        let mut load = Load {
            root_penalty: so_far.penalty,
            books: self.sums.pieces as usize,
            work: work.saturating_sub(spared) + self.penalties,
            work_on_root: work_on_root.saturating_sub(spared),
            paid: 0,
            steps: Some(self.repeats.len() as u32 - 1),
            is_root_known: true,
            repeats: &self.repeats,
        };
        if items == 0 || self.sums.items > 0 {
            // The shape is that of all the pieces, of which the joined ones have settled a part.
            (load.root_penalty, load.books) = (self.root_penalty, load.books + joined as usize - 1);
            load.work = load.work - self.root_penalty + so_far.penalty;
            (load.paid, load.is_root_known) = (penalties_in_a_group(joined as usize), !may_be_root || joined <= 1);
        }
        let (levels, points) = shapes.least(&load)?;
        let penalty = self.penalty.with(so_far.penalty, joined.min(1)).of_the_result();
        Some(Score { levels: so_far.levels + levels, points: so_far.points + points, penalty, ..so_far })
    }
}
