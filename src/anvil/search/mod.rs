//! From an order to its plan, in slices: the search for its aim, and then for the other aims or for a way out.
//!
//! A search has two parts. `chooser` goes through the choices of pieces from the `pool`, and a `table` finds the best
//! order for one choice. Both skip whatever has a floor, a cost that it cannot go under, past the best plan so far.

mod choice_floor;
mod chooser;
mod made;
mod offers;
mod order_floor;
mod pool;
mod problem;
mod replay;
mod score;
mod shapes;
mod table;
mod weights;

use macro_rules_attribute::apply;

use self::chooser::Chooser;
use self::pool::Pool;
use self::replay::replay;
use self::score::Score;
use super::goal::{has_an_unusable_piece, plain_obstacle, reachable_goal};
use super::rules::AnvilRules;
use super::{Aim, AnvilOrder, AnvilPlan, Obstacle, Totals, limits};
use crate::minecraft::{Enchantment, EnchantmentLevels, EnchantmentSet};
use crate::{Id, Result};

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
    /// From 0 to 1. It only grows, and is a rough guide.
    pub share: f64,
    /// Only once it is proved the best.
    pub plan: Option<AnvilPlan>,
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    OwnAim,
    OtherAim(Aim),
    /// The fewest enchantments to leave out.
    WayOut,
    /// Whether one of those can be had at a level. The set is of those that are still to be tried.
    LowerLevel(Enchantment, u32, EnchantmentSet),
}

/// A search that runs in slices. The plan does not depend on them.
pub struct AnvilSearch {
    order: AnvilOrder,
    may_take_new_books: bool,
    rules: AnvilRules,
    plan: AnvilPlan,
    score: Score,
    running: Option<(Stage, Chooser)>,
    earlier_tries: usize,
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
    /// As for [`anvil_step`](super::anvil_step), or there are too many pieces.
    pub fn new(order: &AnvilOrder) -> Result<Self> {
        order.check()?;
        let rules = order.rules();
        let goal = order.goal.unwrap_or_else(|| reachable_goal(order, &rules));
        let mut search = Self {
            // What the pieces give takes no new book.
            order: AnvilOrder { new_books: order.new_books && order.goal.is_some(), ..order.clone() },
            may_take_new_books: order.new_books,
            rules,
            plan: AnvilPlan { goal, ..AnvilPlan::default() },
            score: Score::default(),
            running: None,
            earlier_tries: 0,
        };
        if let Some((obstacle, culprits)) = plain_obstacle(&search.order, &rules, &goal) {
            search.plan.culprits = culprits.to_vec();
            search.seek_way_out(obstacle);
        } else if has_an_unusable_piece(order) {
            search.seek_way_out(Obstacle::UnusablePiece);
        } else {
            search.start(Stage::OwnAim, &goal)?;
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
        while let Some((stage, chooser)) = &mut self.running {
            let start = chooser.tries;
            let limit =
                if *stage == Stage::OwnAim && chooser.pool.has_few() { limits::TRIES_FOR_A_FEW } else { limits::TRIES };
            let is_done = match chooser.advance(start.saturating_add(tries), limit) {
                Ok(false) => return Ok(false),
                Err(error) if *stage == Stage::OwnAim => return Err(error),
                outcome => outcome.is_ok(),
            };
            tries = tries.saturating_sub(chooser.tries - start);
            self.earlier_tries += chooser.tries;
            if let Some((stage, chooser)) = self.running.take() {
                self.finish(stage, is_done.then_some(&chooser));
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

    /// As [`progress`](Self::progress), but the plan comes as soon as it is proved, before the other aims are compared.
    #[doc(hidden)]
    pub fn early_progress(&self) -> SearchProgress {
        let is_proved = self.plan.possible || self.running.is_none();
        SearchProgress { share: self.share_done(), plan: is_proved.then(|| self.plan.clone()) }
    }

    pub(crate) fn tries(&self) -> usize {
        self.earlier_tries + self.running.as_ref().map_or(0, |(_, chooser)| chooser.tries)
    }

    pub(crate) fn has_held_pieces(&self) -> bool {
        self.order.pieces.len() > 1
    }

    /// How long a search will take is not known, so this only creeps towards 1.
    fn share_done(&self) -> f64 {
        let tries = self.running.as_ref().map(|_| self.tries() as f64);
        tries.map_or(1.0, |tries| tries / (tries + limits::TRIES.max / 4.0))
    }

    fn start(&mut self, stage: Stage, goal: &EnchantmentLevels) -> Result<()> {
        let (aim, may_go, to_beat) = match stage {
            Stage::OwnAim => (self.order.minimize, EnchantmentSet::NONE, None),
            Stage::OtherAim(aim) => (aim, EnchantmentSet::NONE, Some(self.score.level_with(aim))),
            Stage::WayOut => (Aim::Levels, goal.held(), None),
            Stage::LowerLevel(..) => (Aim::Levels, EnchantmentSet::NONE, None),
        };
        let pool = Pool::new(&self.order, &self.rules, goal, self.order.leftovers || self.plan.obstacle.is_some())?;
        self.running = Some((stage, Chooser::new(pool, aim, may_go, to_beat)));
        Ok(())
    }

    /// Takes what a stage found, which is nothing if it was past the limits, and starts the next.
    fn finish(&mut self, stage: Stage, done: Option<&Chooser>) {
        let found = done.and_then(|chooser| Some((chooser, chooser.best.as_ref()?)));
        let plan = || found.and_then(|(chooser, found)| replay(&self.order, &chooser.pool, &found.moves));
        let skipped_spares = done.is_some_and(|chooser| chooser.skipped_spares);
        match (stage, found) {
            (Stage::OwnAim, Some((_, found))) => {
                self.plan = AnvilPlan { goal: self.plan.goal, skipped_spares, ..plan().unwrap_or_default() };
                self.score = found.score;
                self.compare_with(0);
            }
            (Stage::OwnAim, None) => {
                self.plan.skipped_spares = skipped_spares;
                let met_the_limit = done.is_some_and(|chooser| chooser.met_the_limit);
                self.seek_way_out(if met_the_limit { Obstacle::TooExpensive } else { Obstacle::Conflict });
            }
            (Stage::OtherAim(minimize), _) => {
                if let Some((_, found)) = found {
                    let Score { levels, points, penalty, new_books, .. } = found.score;
                    let totals = Totals { minimize, levels, points, penalty, new_books };
                    if self.plan.alternatives.iter().all(|held| Totals { minimize, ..*held } != totals) {
                        self.plan.alternatives.push(totals);
                    }
                }
                self.compare_with(minimize as usize + 1);
            }
            (Stage::WayOut, Some((chooser, _))) => {
                let left_out = self.plan.goal.held() - chooser.kept;
                self.plan.unused = plan().unwrap_or_default().unused;
                self.plan.leave_out = Some(left_out.to_vec());
                if left_out.is_empty() {
                    self.plan.obstacle = Some(Obstacle::UnusablePiece);
                }
                // To settle for a level is to ask for it.
                self.order.new_books = self.may_take_new_books;
                self.lower(left_out, u32::MAX);
            }
            (Stage::LowerLevel(wanted, level, left), Some(_)) => {
                self.plan.settle_for.set(wanted, level);
                self.lower(left.without(wanted), u32::MAX);
            }
            (Stage::LowerLevel(_, level, left), None) if done.is_some() => self.lower(left, level),
            _ => {}
        }
    }

    /// Starts on the next of the other aims, from a place in their list on.
    fn compare_with(&mut self, place: usize) {
        let can_do_better = |aim: Aim| aim != self.order.minimize && self.score.level_with(aim) != Score::default();
        if let Some(&aim) = Aim::ALL[place..].iter().find(|&&aim| self.order.compare && can_do_better(aim)) {
            self.start_an_extra(Stage::OtherAim(aim), self.plan.goal);
        }
    }

    fn is_plainly_possible(&self, goal: &EnchantmentLevels) -> bool {
        plain_obstacle(&self.order, &self.rules, goal).is_none()
    }

    fn seek_way_out(&mut self, obstacle: Obstacle) {
        self.plan.obstacle = Some(obstacle);
        let alone = |wanted| EnchantmentLevels::NONE.with(wanted, self.plan.goal.level(wanted));
        self.start_an_extra(Stage::WayOut, self.plan.goal.only(|wanted| self.is_plainly_possible(&alone(wanted))));
    }

    /// Starts on the next level to try: for the first of some that are left out, the highest below one that failed.
    fn lower(&mut self, left: EnchantmentSet, failed: u32) {
        let Some(wanted) = left.into_iter().next() else { return };
        let mut goal = self.plan.goal;
        let below = failed.min(goal.level(wanted));
        for &left_out in self.plan.leave_out.iter().flatten() {
            goal.set(left_out, self.plan.settle_for.level(left_out));
        }
        match (1..below).rev().find(|&level| self.is_plainly_possible(&goal.with(wanted, level))) {
            Some(level) => self.start_an_extra(Stage::LowerLevel(wanted, level, left), goal.with(wanted, level)),
            None => self.lower(left.without(wanted), u32::MAX),
        }
    }

    /// The answer stands without what such a stage would add.
    fn start_an_extra(&mut self, stage: Stage, goal: EnchantmentLevels) {
        if self.start(stage, &goal).is_err() {
            self.running = None;
        }
    }
}
