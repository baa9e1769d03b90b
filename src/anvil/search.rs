//! From an order to its plan, in slices: the search for its aim, and then for the other aims or for a way out.

use macro_rules_attribute::apply;

use super::goal::{plain_obstacle, reachable_goal};
use super::prices::{next_penalty, prices_in};
use super::problem::Problem;
use super::table::{Settings, Table};
use super::{Aim, AnvilOrder, AnvilPlan, AnvilUse, Obstacle, Origin, PlanStep, Totals, limits, points_for_levels};
use crate::minecraft::ItemStack;
use crate::minecraft::editions::AnvilPrices;
use crate::{ErrorCode, Id, Result};

/// Finds the best order, all at once. For input that may be hard, use [`AnvilSearch`].
///
/// ```
/// use armorlab::anvil::{Aim, AnvilOrder, anvil_plan};
/// use armorlab::minecraft::{Enchantment::WindBurst, Item, ItemStack};
///
/// let mut pieces = vec![ItemStack::of(Item::Mace)];
/// pieces.extend([ItemStack::book().with(WindBurst, 1); 4]);
/// let plan = anvil_plan(&AnvilOrder::default().with_pieces(pieces).with_minimize(Aim::Levels))?;
/// assert_eq!((plan.goal.level(WindBurst), plan.levels, plan.steps.len()), (3, Some(21), 4));
/// # Ok::<(), armorlab::Error>(())
/// ```
///
/// # Errors
///
/// The order or its search is outside [`limits`](super::limits), or as for [`anvil_step`](super::anvil_step).
pub fn anvil_plan(order: &AnvilOrder) -> Result<AnvilPlan> {
    let mut search = AnvilSearch::new(order)?;
    // Short calls let a browser move to its optimised code early.
    while !search.advance(20_000)? {}
    Ok(search.plan)
}

/// How far a search has come.
#[apply(output)]
pub struct SearchProgress {
    /// From 0 to 1. It starts again if no plan is found, for the search for what to leave out.
    pub share: f64,
    /// Only once it is proved the best.
    pub plan: Option<AnvilPlan>,
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    OwnAim,
    OtherAims,
    WayOut,
}

/// A search that runs in slices. The plan does not depend on them.
pub struct AnvilSearch {
    order: AnvilOrder,
    prices: AnvilPrices,
    plan: AnvilPlan,
    running: Option<(Stage, Table)>,
}

impl AnvilSearch {
    /// Prepares a search.
    ///
    /// ```
    /// use armorlab::anvil::{AnvilOrder, AnvilSearch};
    /// use armorlab::minecraft::{Enchantment::Sharpness, ItemStack};
    ///
    /// let order = AnvilOrder::default().with_pieces(vec![ItemStack::book().with(Sharpness, 3); 4]);
    /// let mut search = AnvilSearch::new(&order)?;
    /// while !search.advance(20_000)? {}
    /// assert_eq!(search.progress().plan.map(|plan| plan.goal.level(Sharpness)), Some(5));
    /// # Ok::<(), armorlab::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`anvil_plan`]. Too many different pieces are refused here, at once.
    pub fn new(order: &AnvilOrder) -> Result<Self> {
        prices_in(order.edition)?;
        order.check()?;
        let order = order.clone();
        limits::PIECES.check_size("pieces", order.pieces.len(), ErrorCode::TooMany)?;
        let plan = AnvilPlan { goal: order.goal.unwrap_or_else(|| reachable_goal(&order)), ..AnvilPlan::default() };
        let mut search = Self { prices: prices_in(order.edition)?, order, plan, running: None };
        match plain_obstacle(&search.order, &search.plan.goal) {
            Some((obstacle, culprits)) => {
                search.plan.culprits = culprits;
                search.seek_way_out(obstacle);
            }
            None => search.start(Stage::OwnAim)?,
        }
        Ok(search)
    }

    /// Tries about this many pairs of pieces, and tells whether the search is done.
    ///
    /// ```
    /// use armorlab::anvil::{AnvilOrder, AnvilSearch};
    /// use armorlab::minecraft::{Enchantment::Sharpness, ItemStack};
    ///
    /// let books = vec![ItemStack::book().with(Sharpness, 1); 16];
    /// let mut search = AnvilSearch::new(&AnvilOrder::default().with_pieces(books))?;
    /// while !search.advance(100)? {}
    /// assert_eq!(search.progress().plan.map(|plan| plan.steps.len()), Some(15));
    /// # Ok::<(), armorlab::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// It has outgrown [`limits`](super::limits). No plan is given then, since none is proved the best.
    pub fn advance(&mut self, mut tries: usize) -> Result<bool> {
        while let Some((stage, table)) = &mut self.running {
            match table.advance(tries) {
                Ok(made) if table.is_done => tries = tries.saturating_sub(made),
                Ok(_) => return Ok(false),
                Err(error) if *stage == Stage::OwnAim => return Err(error),
                // The answer stands without what this stage would have added.
                Err(_) => self.running = None,
            }
            if let Some((stage, table)) = self.running.take() {
                self.finish(stage, &table)?;
            }
        }
        Ok(true)
    }

    /// What it has found so far.
    ///
    /// ```
    /// use armorlab::anvil::{AnvilOrder, AnvilSearch};
    /// use armorlab::minecraft::{Enchantment::Sharpness, Item, ItemStack};
    ///
    /// let pieces = vec![ItemStack::of(Item::DiamondSword), ItemStack::book().with(Sharpness, 5)];
    /// let mut search = AnvilSearch::new(&AnvilOrder::default().with_pieces(pieces))?;
    /// while !search.advance(20_000)? {}
    /// assert_eq!(search.progress().plan.and_then(|plan| plan.levels), Some(5));
    /// # Ok::<(), armorlab::Error>(())
    /// ```
    pub fn progress(&self) -> SearchProgress {
        SearchProgress { share: self.share_done(), plan: self.running.is_none().then(|| self.plan.clone()) }
    }

    /// As [`progress`](Self::progress), but a plan is handed over once, and not copied.
    #[doc(hidden)]
    pub fn take_progress(&mut self) -> SearchProgress {
        SearchProgress {
            share: self.share_done(),
            plan: self.running.is_none().then(|| std::mem::take(&mut self.plan)),
        }
    }

    fn share_done(&self) -> f64 {
        match &self.running {
            None => 1.0,
            Some((Stage::OwnAim, table)) if self.order.compare => table.share_done() / 2.0,
            Some((Stage::OtherAims, table)) => f64::midpoint(1.0, table.share_done()),
            Some((_, table)) => table.share_done(),
        }
    }

    fn start(&mut self, stage: Stage) -> Result<()> {
        let Self { order, plan, .. } = self;
        let problem = Problem::new(order, &plan.goal, order.leftovers || stage == Stage::WayOut, self.prices)?;
        let settings = Settings {
            by_points: (order.minimize == Aim::Points) != (stage == Stage::OtherAims),
            needs_whole_goal: stage != Stage::WayOut && !order.unpruned,
            drops_dominated: !order.unpruned,
        };
        self.running = Some((stage, Table::new(problem, settings)?));
        Ok(())
    }

    fn seek_way_out(&mut self, obstacle: Obstacle) {
        self.plan.obstacle = Some(obstacle);
        if self.start(Stage::WayOut).is_err() {
            self.running = None;
        }
    }

    fn finish(&mut self, stage: Stage, table: &Table) -> Result<()> {
        let own_aim = self.order.minimize;
        if stage == Stage::WayOut {
            let Some(nearest) = self.replay(table, Aim::Levels) else { return Ok(()) };
            let mut missed = nearest.goal.present();
            missed.retain(|&enchantment| {
                nearest.result.is_some_and(|piece| piece.level(enchantment) < nearest.goal.level(enchantment))
            });
            if missed.is_empty() {
                self.plan.obstacle = Some(Obstacle::UnusablePiece);
            }
            (self.plan.leave_out, self.plan.unused) = (Some(missed), nearest.unused);
            return Ok(());
        }
        if stage == Stage::OwnAim {
            let whole_goal = self.plan.goal.present().len() as u32;
            let is_met = table.best[0].is_some_and(|best| best.goals_met == whole_goal);
            let Some(plan) = self.replay(table, own_aim).filter(|_| is_met) else {
                self.seek_way_out(if table.met_the_limit { Obstacle::TooExpensive } else { Obstacle::Conflict });
                return Ok(());
            };
            self.plan = plan;
        }
        if !self.order.compare {
            return Ok(());
        }
        // One table serves both levels and the penalty.
        let is_in_table = |aim: &&Aim| ((**aim == Aim::Points) == (own_aim == Aim::Points)) == (stage == Stage::OwnAim);
        for &aim in Aim::ALL.iter().filter(is_in_table) {
            let other = self.replay(table, aim).map(|plan| plan.totals(aim));
            let is_new =
                |other: &Totals| self.plan.alternatives.iter().all(|held| Totals { minimize: aim, ..*held } != *other);
            let better = other.filter(|other| other.measure() < self.plan.totals(aim).measure() && is_new(other));
            self.plan.alternatives.extend(better);
        }
        if stage == Stage::OwnAim { self.start(Stage::OtherAims) } else { Ok(()) }
    }

    /// The table's best for an aim, with each step worked out by the anvil's own rule.
    fn replay(&self, table: &Table, aim: Aim) -> Option<AnvilPlan> {
        let mut plan = AnvilPlan { possible: true, goal: self.plan.goal, ..AnvilPlan::default() };
        plan.unused = (0..self.order.pieces.len()).collect();
        let (result, _) = self.make(table, table.best[usize::from(aim == Aim::Penalty)]?.place, &mut plan)?;
        let levels = plan.steps.iter().map(|step| step.cost).sum();
        Some(AnvilPlan {
            levels: Some(levels),
            points: Some(plan.steps.iter().map(|step| step.points).sum()),
            points_saved_up: Some(points_for_levels(levels as u16) as u32),
            penalty: Some(result.penalty),
            result: Some(result),
            ..plan
        })
    }

    fn make(&self, table: &Table, place: u32, plan: &mut AnvilPlan) -> Option<(ItemStack, Origin)> {
        let [left, right] = match table.sides(place) {
            Ok(sides) => sides,
            Err(kind) => {
                let free = plan.unused.iter().position(|place| table.problem.kinds[kind].places.contains(place))?;
                let piece = plan.unused.remove(free);
                return Some((self.order.pieces[piece], Origin { piece: Some(piece), step: None }));
            }
        };
        let ((left, left_from), (right, right_from)) = (self.make(table, left, plan)?, self.make(table, right, plan)?);
        let given = AnvilUse { left, right: Some(right), conflicts: self.order.conflicts, ..AnvilUse::default() };
        let worked = given.combined(&right, self.prices)?;
        let cost = left.penalty + right.penalty + worked.work;
        let result = ItemStack { penalty: next_penalty(left.penalty, right.penalty), ..worked.piece };
        let points = points_for_levels(cost as u16) as u32;
        plan.steps.push(PlanStep { left, left_from, right, right_from, cost, points, result });
        Some((result, Origin { piece: None, step: Some(plan.steps.len() - 1) }))
    }
}

impl AnvilPlan {
    fn totals(&self, minimize: Aim) -> Totals {
        let [levels, points, penalty] = [self.levels, self.points, self.penalty].map(Option::unwrap_or_default);
        Totals { minimize, levels, points, penalty }
    }
}

impl Totals {
    fn measure(&self) -> u32 {
        [self.levels, self.points, self.penalty][self.minimize as usize]
    }
}
