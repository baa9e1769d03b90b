//! The answer to an order.

use macro_rules_attribute::apply;

use super::{Aim, Obstacle};
use crate::minecraft::{Enchantment, EnchantmentLevels, ItemStack};

/// Where a step's piece comes from. One of the three is set, and each counts from 0.
#[apply(output)]
#[derive(Copy)]
pub struct Origin {
    /// Its place among the given pieces.
    pub piece: Option<usize>,
    /// Its place among the plan's new books.
    pub new_book: Option<usize>,
    /// The earlier step that made it.
    pub step: Option<usize>,
}

/// One use of the anvil in a plan.
#[apply(output)]
pub struct PlanStep {
    /// What goes in the left slot.
    pub left: ItemStack,
    /// Where that comes from.
    pub left_from: Origin,
    /// What goes in the right slot.
    pub right: ItemStack,
    /// Where that comes from.
    pub right_from: Origin,
    /// In levels.
    pub cost: u32,
    /// The points that those levels take from level 0.
    pub points: u32,
    /// What comes out.
    pub result: ItemStack,
}

/// What the best plan for an aim comes to.
#[apply(output)]
#[derive(Copy)]
pub struct Totals {
    /// The aim.
    pub minimize: Aim,
    /// The sum of its costs.
    pub levels: u32,
    /// The sum of its steps' points.
    pub points: u64,
    /// Its result's penalty.
    pub penalty: u32,
    /// How many new books it takes.
    pub new_books: u32,
}

/// A plan that is proved the best for its aim, or why there is none.
#[apply(output)]
#[derive(Default)]
pub struct AnvilPlan {
    /// Whether any order reaches the goal.
    pub possible: bool,
    /// The sum of the costs.
    pub levels: Option<u32>,
    /// The experience points, if each step is earned from level 0.
    pub points: Option<u64>,
    /// The same if all the levels are saved up first.
    pub points_saved_up: Option<u64>,
    /// The result's prior work penalty.
    pub penalty: Option<u32>,
    /// In order.
    pub steps: Vec<PlanStep>,
    /// The books that the player has yet to get.
    pub new_books: Vec<ItemStack>,
    /// The last piece.
    pub result: Option<ItemStack>,
    /// The goal, as given or as worked out.
    pub goal: EnchantmentLevels,
    /// The places of the pieces that stay out. If it is not possible, those that would have to.
    pub unused: Vec<usize>,
    /// Whether there were too many plans with a spare piece to rule them all out. The plan is then the best of those in
    /// which each piece is needed for a wanted level, or better.
    pub skipped_spares: bool,
    /// With `compare`, each other aim that does better by its own measure. Two with the same totals are listed once.
    pub alternatives: Vec<Totals>,
    /// Why it is not possible.
    pub obstacle: Option<Obstacle>,
    /// The enchantments that the obstacle is about.
    pub culprits: Vec<Enchantment>,
    /// The fewest enchantments to leave out of the goal for the rest to be possible. None if the plan is possible, or if
    /// finding them is past the limits.
    pub leave_out: Option<Vec<Enchantment>>,
    /// Lower levels at which some of those can be kept, all together.
    pub settle_for: EnchantmentLevels,
}
