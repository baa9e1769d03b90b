//! What can be told of a goal with no search.

use super::rules::AnvilRules;
use super::{AnvilOrder, Obstacle};
use crate::minecraft::{Enchantment, EnchantmentLevels, EnchantmentSet, ItemStack};

/// What the wanted level itself is worth.
pub(super) const ENOUGH: u64 = 1 << 56;

/// What a level is worth towards a wanted one, as two equal levels make the next.
pub(super) fn worth(level: u32, wanted: u32) -> u64 {
    if level == 0 { 0 } else { ENOUGH.checked_shr(wanted.saturating_sub(level)).unwrap_or(0) }
}

fn usable(order: &AnvilOrder) -> impl Iterator<Item = &ItemStack> {
    (0..order.pieces.len()).filter(|&place| order.is_usable(place)).map(|place| &order.pieces[place])
}

/// What the pieces up to a level are worth together.
fn supply(order: &AnvilOrder, enchantment: Enchantment, wanted: u32, up_to: u32) -> u64 {
    let mut supply = 0;
    for (place, piece) in order.pieces.iter().enumerate() {
        let level = piece.level(enchantment);
        if level > 0 && level <= up_to && order.is_usable(place) {
            supply += worth(level, wanted);
        }
    }
    supply
}

fn adds_up(order: &AnvilOrder, enchantment: Enchantment, wanted: u32) -> bool {
    supply(order, enchantment, wanted, u32::MAX) >= ENOUGH
}

pub(super) fn reachable_goal(order: &AnvilOrder, rules: &AnvilRules) -> EnchantmentLevels {
    let mut goal = EnchantmentLevels::NONE;
    for enchantment in usable(order).flat_map(|piece| piece.enchantments.held()) {
        if order.pieces[0].item.supports(enchantment) && !goal.held().meets(rules.rivals(enchantment)) {
            let reached = (1..=rules.highest(enchantment)).take_while(|&level| adds_up(order, enchantment, level));
            goal.set(enchantment, reached.count() as u32);
        }
    }
    goal
}

/// The new books of one enchantment from which a plan may choose: that of the wanted level, and each lower one of which
/// held pieces make up the rest. It takes one of them, unless the game has no book that high.
pub(super) fn new_books(order: &AnvilOrder, enchantment: Enchantment, wanted: u32) -> Vec<ItemStack> {
    let book = |level| ItemStack::book().with(enchantment, level);
    if !order.new_books || order.pieces[0].level(enchantment) >= wanted {
        return Vec::new();
    }
    let found = enchantment.highest_found();
    if (found + 1..=enchantment.max_level()).contains(&wanted) {
        return vec![book(found); 1 << (wanted - found)];
    }
    let below = supply(order, enchantment, wanted, wanted - 1);
    // A lower book serves only beside more held pieces, at least one for each level that it lacks.
    let held = usable(order).filter(|piece| (1..wanted).contains(&piece.level(enchantment))).count();
    let levels = (1..=wanted).rev().take(held + 1);
    levels.filter(|&level| below + worth(level, wanted) >= ENOUGH).map(book).collect()
}

/// An obstacle that takes no search to see, with the enchantments that it is about.
pub(super) fn plain_obstacle(
    order: &AnvilOrder,
    rules: &AnvilRules,
    goal: &EnchantmentLevels,
) -> Option<(Obstacle, EnchantmentSet)> {
    let (first, wanted) = (&order.pieces[0], goal.held());
    let stays_left = !order.may_go_right(0);
    let is_held = |enchantment| {
        usable(order).any(|piece| piece.item == first.item && piece.level(enchantment) >= goal.level(enchantment))
    };
    let tests: [(Obstacle, &dyn Fn(Enchantment) -> bool); 4] = [
        (Obstacle::Unsupported, &|enchantment| !first.item.supports(enchantment) && !is_held(enchantment)),
        // Commands can put two rivals on an item.
        (Obstacle::ConflictingGoal, &|enchantment| {
            wanted.meets(rules.rivals(enchantment)) && !(stays_left && is_held(enchantment))
        }),
        (Obstacle::RivalOnItem, &|enchantment| {
            stays_left && first.enchantments.held().meets(rules.rivals(enchantment)) && !is_held(enchantment)
        }),
        (Obstacle::TooFewBooks, &|enchantment| {
            !order.new_books && !adds_up(order, enchantment, goal.level(enchantment))
        }),
    ];
    let found = tests.map(|(obstacle, test)| (obstacle, wanted.only(test)));
    found.into_iter().find(|(_, culprits)| !culprits.is_empty())
}

/// Whether every piece must be used, and one of them is another item.
pub(super) fn has_an_unusable_piece(order: &AnvilOrder) -> bool {
    !order.leftovers && (0..order.pieces.len()).any(|place| !order.is_usable(place) && !order.pieces[place].is_book())
}
