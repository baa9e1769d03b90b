//! What can be told of a goal with no search.

use super::{AnvilOrder, AnvilPiece, EnchantmentLevels, GameEnchantment};

ids! {
    /// Why no order reaches a goal.
    pub enum Obstacle("obstacle") {
        /// The item does not take an enchantment.
        Unsupported = "unsupported",
        /// Some of the goal's enchantments conflict.
        ConflictingGoal = "conflicting_goal",
        /// The item holds an enchantment that conflicts with the goal.
        RivalOnItem = "rival_on_item",
        /// The pieces do not add up to an enchantment's level.
        TooFewBooks = "too_few_books",
        /// Every piece must be used, and some cannot be.
        UnusablePiece = "unusable_piece",
        /// Every order that keeps the goal's enchantments reaches "Too Expensive!".
        TooExpensive = "too_expensive",
        /// Every order loses an enchantment to a conflict.
        Conflict = "conflict",
    }
}

/// What a level is worth in books of level I, as two equal levels make the next.
pub(super) fn in_first_levels(level: u32) -> u32 {
    // No enchantment goes past V.
    (1 << level.min(8)) >> 1
}

fn supply(order: &AnvilOrder, enchantment: GameEnchantment) -> u32 {
    order.usable().iter().map(|(_, piece)| in_first_levels(piece.enchantments.level(enchantment))).sum()
}

/// The level that so many books of level I make.
fn level_of(first_levels: u32) -> u32 {
    u32::BITS - first_levels.leading_zeros()
}

pub(super) fn reachable_goal(order: &AnvilOrder) -> EnchantmentLevels {
    let mut goal = EnchantmentLevels::default();
    for (_, piece) in order.usable() {
        for own in piece.enchantments.present() {
            if order.pieces[0].item.supports(own) && (!order.conflicts || goal.rivals_of(own).is_empty()) {
                goal.set(own, level_of(supply(order, own)).min(own.max_level()));
            }
        }
    }
    goal
}

/// New books for what the pieces lack of a goal. Merging with held pieces costs steps, so a new book gives the whole
/// level. It is a lower one only where the item itself makes up the rest, or where every piece must be used.
pub(crate) fn missing_books(order: &AnvilOrder, goal: &EnchantmentLevels) -> Vec<AnvilPiece> {
    let mut books = Vec::new();
    for own in goal.present() {
        let mut lacking = in_first_levels(goal.level(own)).saturating_sub(supply(order, own));
        if lacking > 0 && order.leftovers {
            let on_the_item = order.pieces[0].enchantments.level(own);
            lacking = in_first_levels(goal.level(own)).saturating_sub(in_first_levels(on_the_item));
        }
        while lacking > 0 {
            let level = level_of(lacking.next_power_of_two()).min(own.highest_found());
            books.push(AnvilPiece::book().with(own, level));
            lacking = lacking.saturating_sub(in_first_levels(level));
        }
    }
    books
}

/// An obstacle that takes no search to see, with the enchantments that it is about.
pub(super) fn plain_obstacle(order: &AnvilOrder, goal: &EnchantmentLevels) -> Option<(Obstacle, Vec<GameEnchantment>)> {
    let (first, usable) = (&order.pieces[0], order.usable());
    let is_held = |own| {
        usable.iter().any(|(_, piece)| piece.item == first.item && piece.enchantments.level(own) >= goal.level(own))
    };
    let tests: [(Obstacle, &dyn Fn(GameEnchantment) -> bool); 4] = [
        (Obstacle::Unsupported, &|own| !first.item.supports(own) && !is_held(own)),
        // Commands can put two rivals on an item.
        (Obstacle::ConflictingGoal, &|own| {
            order.conflicts && !goal.rivals_of(own).is_empty() && (order.may_go_right(0) || !is_held(own))
        }),
        (Obstacle::RivalOnItem, &|own| {
            order.conflicts && !order.may_go_right(0) && !is_held(own) && !first.enchantments.rivals_of(own).is_empty()
        }),
        (Obstacle::TooFewBooks, &|own| supply(order, own) < in_first_levels(goal.level(own))),
    ];
    for (obstacle, test) in tests {
        let mut culprits = goal.present();
        culprits.retain(|&own| test(own));
        if !culprits.is_empty() {
            return Some((obstacle, culprits));
        }
    }
    (!order.leftovers && usable.len() < order.pieces.len()).then(|| (Obstacle::UnusablePiece, Vec::new()))
}
