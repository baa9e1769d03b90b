//! The least that the shape of a plan costs, whatever its books hold.
//!
//! One piece, the root, is on the left in all of its steps, and each of those brings it a group of books. The fewer those
//! steps, the lower the root's penalties, but the more books are paid for twice: once in their group, and once on the root.

use std::ops::Range;

use crate::anvil::experience::points_to_reach;
use crate::anvil::prices::next_penalty;

/// After so many steps, a penalty is past any limit.
const MOST_STEPS: usize = 14;

/// The best of the plans that have so many steps on the root. Each figure may be that of another plan.
#[derive(Clone, Copy)]
struct Shape {
    steps: usize,
    /// The sum of the penalties that are paid.
    penalties: u32,
    /// The work for which the limit leaves room in those steps.
    room: u32,
}

/// What is sure of the work that some pieces take.
pub(super) struct Load<'a> {
    pub root_penalty: u32,
    /// The pieces beside the root.
    pub books: usize,
    /// The work that any plan has, and the part of it that is in the root's steps.
    pub work: u32,
    pub work_on_root: u32,
    /// The penalties of the shape that are paid already, or are in the work.
    pub paid: u32,
    /// The steps that are left, if that is known, and whether all of the root's are among them.
    pub steps: Option<u32>,
    pub is_root_known: bool,
    /// For each piece that is still apart, what it adds if it is paid for twice. The lowest come first.
    pub repeats: &'a [u32],
}

pub(super) struct Shapes {
    limit: u32,
    counts_points: bool,
    all: Vec<Shape>,
    /// For each of the root's penalties that was asked for, the places of the shapes of no book, one book and so on.
    known: Vec<(u32, Vec<Range<usize>>)>,
}

fn penalty_of_a_group(books: usize) -> u32 {
    books.next_power_of_two() as u32 - 1
}

/// The least sum of the penalties of a group of new books and of its parts.
pub(super) fn penalties_in_a_group(books: usize) -> u32 {
    let half = books.next_power_of_two() / 2;
    if half == 0 {
        0
    } else {
        penalty_of_a_group(books) + penalties_in_a_group(half) + penalties_in_a_group(books - half)
    }
}

/// Steps take the fewest points if they are even.
fn points_if_even(levels: u32, steps: u32) -> u64 {
    let (each, dearer) = (levels / steps, levels % steps);
    points_to_reach(each) * u64::from(steps - dearer) + points_to_reach(each + 1) * u64::from(dearer)
}

/// Of some levels in some steps, where at least so many of the levels are in so many of the steps.
fn least_points(levels: u32, steps: Option<u32>, on_root: u32, root_steps: u32) -> u64 {
    let others = levels.saturating_sub(on_root);
    match steps {
        None => points_if_even(on_root, root_steps) + points_if_even(others, others.max(1)),
        Some(steps) if steps > root_steps && on_root * steps > levels * root_steps => {
            points_if_even(on_root, root_steps) + points_if_even(others, steps - root_steps)
        }
        Some(steps) => points_if_even(levels, steps),
    }
}

impl Shapes {
    pub fn new(limit: u32, counts_points: bool) -> Self {
        Self { limit, counts_points, all: Vec::new(), known: Vec::new() }
    }

    /// The fewest levels and points, if the limit allows any plan.
    pub fn least(&mut self, load: &Load) -> Option<(u32, u64)> {
        let Range { start, end: mut place } = self.of(load.root_penalty, load.books);
        let (mut least, mut repeated, mut repeats) = ((u32::MAX, u64::MAX), 0, 0);
        // From the most steps to the fewest.
        while place > start {
            place -= 1;
            let Shape { steps, penalties, room } = self.all.as_slice()[place];
            while repeated + 1 + steps < load.repeats.len() {
                repeats += load.repeats[repeated];
                repeated += 1;
            }
            if room < load.work_on_root {
                continue;
            }
            let levels = (penalties + repeats + load.work).saturating_sub(load.paid);
            least.0 = least.0.min(levels);
            if self.counts_points {
                let on_root = if load.is_root_known { steps as u32 * self.limit - room + load.work_on_root } else { 0 };
                least.1 = least.1.min(least_points(levels, load.steps, on_root, steps as u32));
            }
        }
        (least.0 < u32::MAX).then_some((least.0, if self.counts_points { least.1 } else { 0 }))
    }

    /// The same where more books may join. Each can bring a step on the root, which makes room and spreads the work.
    pub fn least_with_more(&mut self, load: &Load) -> Option<(u32, u64)> {
        let mut least = None;
        for books in load.books..=load.books.max(MOST_STEPS) {
            let Some((levels, points)) = self.least(&Load { books, ..*load }) else { continue };
            let so_far: &mut (u32, u64) = least.get_or_insert((levels, points));
            if points > so_far.1 || !self.counts_points {
                break;
            }
            so_far.1 = points;
        }
        least
    }

    fn of(&mut self, penalty: u32, books: usize) -> Range<usize> {
        let (known, mut row) = (self.known.as_slice(), 0);
        while row < known.len() && known[row].0 != penalty {
            row += 1;
        }
        if let Some(places) = known.get(row).and_then(|(_, places)| places.get(books)) {
            return places.clone();
        }
        if row == self.known.len() {
            self.known.push((penalty, Vec::new()));
        }
        while self.known[row].1.len() <= books {
            let places = self.work_out(penalty, self.known[row].1.len());
            self.known[row].1.push(places);
        }
        self.known[row].1[books].clone()
    }

    /// Tries each size of the first group.
    fn work_out(&mut self, penalty: u32, books: usize) -> Range<usize> {
        let mut best = [None; MOST_STEPS + 1];
        best[0] = (books == 0).then_some(Shape { steps: 0, penalties: 0, room: 0 });
        let mut size = 1;
        while size <= books && penalty + penalty_of_a_group(size) < self.limit {
            let (paid, room) = (penalty + penalties_in_a_group(size), self.limit - penalty - penalty_of_a_group(size));
            for place in self.of(next_penalty(penalty, penalty_of_a_group(size)), books - size) {
                let rest = self.all[place];
                let steps = rest.steps + 1;
                let shape = best[steps].get_or_insert(Shape { steps, penalties: u32::MAX, room: 0 });
                shape.penalties = shape.penalties.min(rest.penalties + paid);
                shape.room = shape.room.max(rest.room + room);
            }
            size += 1;
        }
        let start = self.all.len();
        self.all.extend(best.iter().flatten());
        start..self.all.len()
    }
}
