//! Which pieces to use. It always goes on with the choice that has the lowest floor, and stops once no floor is under
//! the best plan so far.
//!
//! It does that twice. The first time, a piece joins only for a wanted level that is lacking. The second time spare pieces
//! join too, since one that brings nothing can still take a dear rival off another. Those plans are many and seldom win.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::choice_floor::Choice;
use super::made::Found;
use super::order_floor::Rest;
use super::pool::{Piece, Pool, Selection};
use super::problem::Problem;
use super::score::{Costs, Rank, Score};
use super::shapes::Shapes;
use super::table::Table;
use super::weights::Weights;
use crate::anvil::{Aim, limits};
use crate::minecraft::EnchantmentSet;
use crate::{Error, ErrorCode, Limit, Result};

/// How many pairs of pieces take as long as a choice's floor, and as long as setting a problem up.
const TRIES_A_FLOOR: usize = 100;
const TRIES_A_PROBLEM: usize = 200;
/// How many splits of plain weights take as long as one pair.
const SPLITS_A_TRY: usize = 10;
/// The last round of an order has no ceiling of its own.
const ROUNDS: u32 = 5;

#[derive(Clone, Copy)]
enum Task {
    /// Begins with its goal, and also with each that lacks one more of these enchantments.
    Begin { may_go: EnchantmentSet },
    /// Adds a piece for a wanted level that is lacking.
    Supply,
    /// Adds a piece though none is lacking.
    Spare,
    /// Looks for the best order not far above its floor. Each round looks further.
    Order { round: u32 },
}

#[derive(Clone, Copy)]
struct Lead {
    choice: Choice,
    has_a_spare: bool,
    task: Task,
    floor: Score,
}

pub(super) struct Chooser {
    pub pool: Pool,
    aim: Aim,
    shapes: Shapes,
    first: Lead,
    /// Once spare pieces may join, the tries at which that is given up.
    spares_until: Option<usize>,
    leads: Vec<Lead>,
    /// The places of those that wait. Of equal ranks the newest comes first, as it is the nearest to a plan.
    waiting: BinaryHeap<(Reverse<Rank>, usize)>,
    running: Option<(Lead, Table)>,
    to_beat: Rank,
    pub best: Option<Found>,
    /// The wanted enchantments that the best plan has.
    pub kept: EnchantmentSet,
    pub met_the_limit: bool,
    /// Whether some plans with spare pieces were not ruled out.
    pub skipped_spares: bool,
    pub tries: usize,
}

impl Chooser {
    /// It leaves out as few as it can of `may_go`, and finds only a plan that is better than `to_beat`.
    pub fn new(pool: Pool, aim: Aim, may_go: EnchantmentSet, to_beat: Option<Score>) -> Self {
        let choice = Choice { chosen: pool.required, open: pool.all & !pool.required, goal: pool.goal };
        let first = Lead { choice, has_a_spare: false, task: Task::Begin { may_go }, floor: Score::default() };
        let mut chooser = Self {
            first,
            spares_until: None,
            skipped_spares: false,
            shapes: Shapes::new(pool.rules.limit, aim == Aim::Points),
            pool,
            aim,
            leads: Vec::new(),
            waiting: BinaryHeap::new(),
            running: None,
            to_beat: to_beat.map_or(Rank::MAX, |score| score.rank(aim)),
            best: None,
            kept: EnchantmentSet::NONE,
            met_the_limit: false,
            tries: 0,
        };
        chooser.wait(first);
        chooser
    }

    /// Works until it is done, or has made this many tries in all. Tells whether it is done.
    pub fn advance(&mut self, until: usize, limit: Limit) -> Result<bool> {
        loop {
            let end = self.spares_until.unwrap_or(limit.max as usize);
            let outcome = self.work(until.min(end));
            let is_spent = outcome.is_err() || self.tries >= end;
            match outcome {
                Ok(true) if self.let_spares_join() => {}
                Ok(true) => return Ok(true),
                _ if !is_spent => return Ok(false),
                _ if self.spares_until.is_some() => {
                    self.skipped_spares = true;
                    return Ok(true);
                }
                _ => return outcome.and(Err(Error::new(ErrorCode::TooMuchWork, "pieces").with_limit(limit))),
            }
        }
    }

    fn work(&mut self, until: usize) -> Result<bool> {
        while self.tries < until {
            if let Some((_, table)) = &mut self.running {
                let made = table.advance(&mut self.shapes, until - self.tries)?;
                self.tries += made;
                if let Some((lead, table)) = self.running.take_if(|(_, table)| table.is_done) {
                    self.conclude(lead, &table);
                }
                continue;
            }
            let Some((_, place)) = self.waiting.pop().filter(|&(Reverse(rank), _)| rank < self.to_beat) else {
                return Ok(true);
            };
            let lead = self.leads[place];
            match lead.task {
                Task::Begin { may_go } => self.begin(lead, may_go),
                Task::Supply => self.supply(lead),
                Task::Spare => self.branch(lead, self.pool.spares(lead.choice.chosen, lead.choice.goal), &|_| 0),
                Task::Order { round } => self.order(lead, round)?,
            }
            limits::LEADS.check_size("pieces", self.leads.len(), ErrorCode::TooMuchWork)?;
        }
        Ok(false)
    }

    /// Begins again, unless it has done so already or no piece is left to choose.
    fn let_spares_join(&mut self) -> bool {
        let begins = self.spares_until.is_none() && self.first.choice.open != 0;
        if begins {
            let held = (self.pool.all & !self.pool.new).count_ones() as usize;
            let tries = if held <= limits::KINDS { limits::TRIES } else { limits::SPARE_TRIES };
            self.spares_until = Some(self.tries + tries.max as usize);
            self.waiting.clear();
            self.leads.clear();
            self.wait(self.first);
        }
        begins
    }

    fn wait(&mut self, lead: Lead) {
        let rank = lead.floor.rank(self.aim);
        if rank < self.to_beat {
            self.waiting.push((Reverse(rank), self.leads.len()));
            self.leads.push(lead);
        }
    }

    fn weigh(&mut self, lead: Lead) {
        self.tries += TRIES_A_FLOOR;
        let Lead { choice, task, has_a_spare, .. } = lead;
        let spares = self.spares_until.map(|_| (matches!(task, Task::Spare) || !has_a_spare).into());
        if let Some(floor) = choice.floor(&self.pool, &mut self.shapes, spares, self.aim == Aim::NewBooks) {
            self.wait(Lead { floor, ..lead });
        } else {
            self.met_the_limit |= self.pool.lacking(choice.chosen | choice.open, choice.goal).is_empty();
        }
    }

    fn begin(&mut self, lead: Lead, mut may_go: EnchantmentSet) {
        let Lead { choice, floor, .. } = lead;
        for wanted in may_go {
            may_go = may_go.without(wanted);
            let open = choice.open & !(self.pool.new & self.pool.terms(wanted).holders);
            self.wait(Lead {
                choice: Choice { open, goal: choice.goal.without(wanted), ..choice },
                task: Task::Begin { may_go },
                floor: Score { left_out: floor.left_out + 1, ..floor },
                ..lead
            });
        }
        self.tries += TRIES_A_FLOOR;
        if !self.pool.has_a_conflict(choice.goal) {
            self.wait(Lead { task: Task::Supply, ..lead });
        }
    }

    fn supply(&mut self, lead: Lead) {
        let (pool, choice) = (&self.pool, lead.choice);
        let lacking = pool.lacking(choice.chosen, choice.goal);
        // Books with several wanted levels blur a floor the most, so they are settled first.
        let shared = |&wanted: &_| {
            let holders = pool.pieces_in(choice.open & pool.terms(wanted).holders);
            holders.filter(|piece| (piece.holds & lacking).len() > 1).count()
        };
        if let Some(wanted) = lacking.into_iter().max_by_key(shared) {
            return self.branch(lead, pool.terms(wanted).holders, &|piece| piece.stack.level(wanted));
        }
        if self.spares_until.is_some() && choice.open != 0 {
            self.weigh(Lead { task: Task::Spare, has_a_spare: true, ..lead });
        }
        // Those with no spare piece were all ordered the first time.
        if self.spares_until.is_some() == lead.has_a_spare {
            let Score { levels, points, penalty, .. } = lead.floor;
            let floor = Score { levels, points, penalty, ..choice.settled(&self.pool) };
            self.wait(Lead { task: Task::Order { round: 0 }, floor, ..lead });
        }
    }

    /// Makes a choice for each of some pieces, the highest first, that has it and none of those before it.
    fn branch(&mut self, lead: Lead, among: Selection, level: &dyn Fn(&Piece) -> u32) {
        let (choice, mut open) = (lead.choice, lead.choice.open);
        while let Some(piece) = self.pool.pieces_in(open & among).min_by_key(|piece| Reverse(level(piece))) {
            open &= !piece.bit;
            if piece.doubles & choice.open == 0 || !self.pool.is_pruned {
                let (chosen, open) = (choice.chosen | piece.bit, open & !self.pool.excluded_by(piece));
                self.weigh(Lead { choice: Choice { chosen, open, ..choice }, task: Task::Supply, ..lead });
            }
        }
    }

    fn order(&mut self, lead: Lead, round: u32) -> Result<()> {
        let Choice { chosen, goal, .. } = lead.choice;
        let base = Score { levels: 0, points: 0, penalty: 0, ..lead.floor };
        let costs = Costs { aim: self.aim, base };
        // A blank book, of which nothing is wanted.
        if chosen == 0 {
            self.note(lead, Some(Found { score: base, moves: Vec::new() }));
            return Ok(());
        }
        self.tries += TRIES_A_PROBLEM;
        let problem = Problem::new(&self.pool, chosen, goal)?;
        let is_only_choice = self.waiting.is_empty() && self.to_beat == Rank::MAX;
        if round == 0 && chosen.count_ones() > 1 && !(is_only_choice && problem.has_only_weights()) {
            // Now that all the pieces are known, their floor may be higher.
            let floor = Rest::floor_of_all(&problem, &mut self.shapes, base);
            self.met_the_limit |= floor.is_none();
            if let Some(floor) = floor {
                let floor = std::cmp::max_by_key(floor, lead.floor, |floor| floor.rank(self.aim));
                self.wait(Lead { task: Task::Order { round: 1 }, floor, ..lead });
            }
        } else if problem.has_only_weights() {
            let weights = Weights::new(&problem, costs);
            self.tries += problem.splits / SPLITS_A_TRY;
            self.met_the_limit |= weights.met_the_limit;
            self.note(lead, Found::among(&weights.made, weights.finished, &problem, costs));
        } else {
            // A low ceiling keeps a table small, and most plans are near their floor.
            let raised = |total: u64| total + 2 + total * u64::from(round * round) / 16;
            let Score { levels, points, .. } = lead.floor;
            let near = Score { levels: raised(levels.into()) as u32, points: raised(raised(points)), ..lead.floor };
            let ceiling = if self.pool.is_pruned && round < ROUNDS { near.rank(self.aim) } else { Rank::MAX };
            let lead = Lead { task: Task::Order { round: round + 1 }, ..lead };
            self.running = Some((lead, Table::new(problem, costs, ceiling.min(self.to_beat))));
        }
        Ok(())
    }

    fn conclude(&mut self, lead: Lead, table: &Table) {
        self.met_the_limit |= table.met_the_limit;
        self.note(lead, table.best());
        // If it found a plan, this floor is past that.
        if let Some((_, floor)) = table.cut {
            self.wait(Lead { floor, ..lead });
        }
    }

    fn note(&mut self, lead: Lead, found: Option<Found>) {
        if let Some(found) = found.filter(|found| found.score.rank(self.aim) < self.to_beat) {
            (self.to_beat, self.kept) = (found.score.rank(self.aim), lead.choice.goal);
            self.best = Some(found);
        }
    }
}
