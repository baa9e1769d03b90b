//! The question of an order, and its answer.

use macro_rules_attribute::apply;

use super::prices::check_conflicts;
use super::{Obstacle, limits};
use crate::minecraft::{Edition, Enchantment, EnchantmentLevels, ItemStack};
use crate::{ErrorCode, Id, Limit, Result};

ids! {
    /// What a plan keeps as low as can be.
    pub enum Aim("aim") {
        /// The sum of the steps' costs. Ties go to fewer points.
        Levels = "levels",
        /// Experience points, with each step earned from level 0. Ties go to fewer levels.
        Points = "points",
        /// The result's prior work penalty. Ties go to fewer levels.
        Penalty = "penalty",
    }
}

/// Pieces to combine, two at a time and in survival.
///
/// ```
/// use armorlab::anvil::{Aim, AnvilOrder, anvil_plan};
/// use armorlab::minecraft::{Enchantment::{Mending, Unbreaking}, Item, ItemStack};
///
/// let book = ItemStack::book();
/// let pieces = vec![ItemStack::of(Item::Elytra), book.with(Unbreaking, 3), book.with(Mending, 1)];
/// assert_eq!(anvil_plan(&AnvilOrder::default().with_pieces(pieces).with_minimize(Aim::Points))?.points, Some(54));
/// # Ok::<(), armorlab::Error>(())
/// ```
#[apply(input)]
#[non_exhaustive]
#[allow(clippy::struct_excessive_bools, reason = "they are independent choices")]
pub struct AnvilOrder {
    /// `26.2`, the default, or `bedrock`, which is not confirmed in the game.
    pub edition: Edition,
    /// The result is the same item as the first.
    pub pieces: Vec<ItemStack>,
    /// The least levels that the result must have. By default the most that the pieces can give; of two enchantments that
    /// conflict, that of the earlier piece.
    pub goal: Option<EnchantmentLevels>,
    /// By default `levels`.
    pub minimize: Aim,
    /// Whether enchantments conflict, as they do unless a server says otherwise. By default true.
    pub conflicts: bool,
    /// Whether any piece but the first may stay out.
    pub leftovers: bool,
    /// Whether to find what the other aims would save, which takes a second search.
    pub compare: bool,
    /// Whether to search with no shortcut. The totals are the same; it is there to check and to time the shortcuts.
    pub unpruned: bool,
}

setters!(AnvilOrder {
    with_edition -> edition: Edition,
    with_pieces -> pieces: Vec<ItemStack>,
    with_goal -> goal: EnchantmentLevels,
    with_minimize -> minimize: Aim,
    with_conflicts -> conflicts: bool,
    with_leftovers -> leftovers: bool,
    with_compare -> compare: bool,
    with_unpruned -> unpruned: bool
});

impl Default for AnvilOrder {
    fn default() -> Self {
        Self {
            edition: Edition::default(),
            pieces: Vec::new(),
            goal: None,
            minimize: Aim::Levels,
            conflicts: true,
            leftovers: false,
            compare: false,
            unpruned: false,
        }
    }
}

impl AnvilOrder {
    pub(super) fn check(&self) -> Result<()> {
        limits::PIECES.check_size("pieces", self.pieces.len(), ErrorCode::TooMany)?;
        for (place, piece) in self.pieces.iter().enumerate() {
            let conflicts = if self.conflicts && self.may_go_right(place) { check_conflicts(piece) } else { Ok(()) };
            let alone = Limit::whole(1.0, 1.0).check("count", piece.count);
            piece.check(self.edition).and(alone).and(conflicts).map_err(|error| error.inside_list("pieces", place))?;
        }
        let Some(goal) = &self.goal else { return Ok(()) };
        let within_reach = |enchantment: Enchantment| {
            Limit::whole(0.0, enchantment.max_level().into()).check(enchantment.id(), goal.level(enchantment))
        };
        goal.check(self.edition)
            .and(goal.present().into_iter().try_for_each(within_reach))
            .map_err(|error| error.inside("goal"))
    }

    /// Only an item that has no twin is sure to stay on the left.
    pub(crate) fn may_go_right(&self, place: usize) -> bool {
        let piece = &self.pieces[place];
        piece.is_book() || self.pieces.iter().filter(|other| other.item == piece.item).count() > 1
    }

    /// The pieces that can end up in the result, with their places.
    pub(super) fn usable(&self) -> Vec<(usize, &ItemStack)> {
        let item = self.pieces[0].item;
        let is_usable = |&(place, piece): &(usize, &ItemStack)| {
            place == 0 || piece.is_book() || (piece.item == item && item.durability() > 0)
        };
        self.pieces.iter().enumerate().filter(is_usable).collect()
    }
}

/// Where a step's piece comes from. One of the two is set, and both count from 0.
#[apply(output)]
#[derive(Copy)]
pub struct Origin {
    /// Its place among the given pieces.
    pub piece: Option<usize>,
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
    pub points: u32,
    /// Its result's penalty.
    pub penalty: u32,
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
    pub points: Option<u32>,
    /// The same if all the levels are saved up first.
    pub points_saved_up: Option<u32>,
    /// The result's prior work penalty.
    pub penalty: Option<u32>,
    /// In order.
    pub steps: Vec<PlanStep>,
    /// The last piece.
    pub result: Option<ItemStack>,
    /// The goal, as given or as worked out.
    pub goal: EnchantmentLevels,
    /// The places of the pieces that stay out. If it is not possible, those that would have to.
    pub unused: Vec<usize>,
    /// With `compare`, each other aim that does better by its own measure. Two with the same totals are listed once.
    pub alternatives: Vec<Totals>,
    /// Why it is not possible.
    pub obstacle: Option<Obstacle>,
    /// The enchantments that the obstacle is about.
    pub culprits: Vec<Enchantment>,
    /// The fewest enchantments to leave out of the goal for the rest to be possible. None if the plan is possible, or if
    /// finding them is past the limits.
    pub leave_out: Option<Vec<Enchantment>>,
}
