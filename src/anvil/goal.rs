//! What can be told of a goal with no search.

use super::{AnvilOrder, Obstacle};
use crate::minecraft::{Enchantment, EnchantmentLevels, ItemStack};

/// What a level is worth in books of level I, as two equal levels make the next.
pub(super) fn in_first_levels(level: u32) -> u32 {
    // No enchantment goes past V.
    (1 << level.min(8)) >> 1
}

fn supply(order: &AnvilOrder, enchantment: Enchantment) -> u32 {
    order.usable().iter().map(|(_, piece)| in_first_levels(piece.level(enchantment))).sum()
}

/// The level that so many books of level I make.
fn level_of(first_levels: u32) -> u32 {
    u32::BITS - first_levels.leading_zeros()
}

pub(super) fn reachable_goal(order: &AnvilOrder) -> EnchantmentLevels {
    let mut goal = EnchantmentLevels::default();
    for (_, piece) in order.usable() {
        for enchantment in piece.enchantments.present() {
            if order.pieces[0].item.supports(enchantment)
                && (!order.conflicts || goal.rivals_of(enchantment).is_empty())
            {
                goal.set(enchantment, level_of(supply(order, enchantment)).min(enchantment.max_level()));
            }
        }
    }
    goal
}

/// New books for what the pieces lack of a goal. Merging with held pieces costs steps, so a new book gives the whole
/// level. It is a lower one only where the item itself makes up the rest, or where every piece must be used.
pub(crate) fn missing_books(order: &AnvilOrder, goal: &EnchantmentLevels) -> Vec<ItemStack> {
    let mut books = Vec::new();
    for enchantment in goal.present() {
        let mut lacking = in_first_levels(goal.level(enchantment)).saturating_sub(supply(order, enchantment));
        if lacking > 0 && order.leftovers {
            let on_the_item = order.pieces[0].level(enchantment);
            lacking = in_first_levels(goal.level(enchantment)).saturating_sub(in_first_levels(on_the_item));
        }
        while lacking > 0 {
            let level = level_of(lacking.next_power_of_two()).min(enchantment.highest_found());
            books.push(ItemStack::book().with(enchantment, level));
            lacking = lacking.saturating_sub(in_first_levels(level));
        }
    }
    books
}

/// An obstacle that takes no search to see, with the enchantments that it is about.
pub(super) fn plain_obstacle(order: &AnvilOrder, goal: &EnchantmentLevels) -> Option<(Obstacle, Vec<Enchantment>)> {
    let (first, usable) = (&order.pieces[0], order.usable());
    let is_held = |enchantment| {
        usable.iter().any(|(_, piece)| piece.item == first.item && piece.level(enchantment) >= goal.level(enchantment))
    };
    let tests: [(Obstacle, &dyn Fn(Enchantment) -> bool); 4] = [
        (Obstacle::Unsupported, &|enchantment| !first.item.supports(enchantment) && !is_held(enchantment)),
        // Commands can put two rivals on an item.
        (Obstacle::ConflictingGoal, &|enchantment| {
            order.conflicts
                && !goal.rivals_of(enchantment).is_empty()
                && (order.may_go_right(0) || !is_held(enchantment))
        }),
        (Obstacle::RivalOnItem, &|enchantment| {
            order.conflicts
                && !order.may_go_right(0)
                && !is_held(enchantment)
                && !first.enchantments.rivals_of(enchantment).is_empty()
        }),
        (Obstacle::TooFewBooks, &|enchantment| supply(order, enchantment) < in_first_levels(goal.level(enchantment))),
    ];
    for (obstacle, test) in tests {
        let mut culprits = goal.present();
        culprits.retain(|&enchantment| test(enchantment));
        if !culprits.is_empty() {
            return Some((obstacle, culprits));
        }
    }
    (!order.leftovers && usable.len() < order.pieces.len()).then(|| (Obstacle::UnusablePiece, Vec::new()))
}
