//! What is wanted, and what a plan may use.

use super::pieces::{HeldPiece, read_held};
use crate::Id;
use crate::anvil::{Aim, AnvilOrder, AnvilRules};
use crate::minecraft::{Enchantment, EnchantmentLevels, Item, ItemStack};
use crate::params::choices::Choices;
use crate::params::form::Form;
use crate::params::minecraft::EDITION;
use crate::params::minecraft::item::ITEM;
use crate::params::param::{Choice, Flag, Param, choice, level_of};
use crate::params::{Params, View};

pub(crate) const MINIMIZE: Param<Choice<Aim>> = choice("minimize");
const USE_ALL: Param<Flag> = Param::new("use-all", Flag);
const HELD_ONLY: Param<Flag> = Param::new("held-only", Flag);

/// Each wanted enchantment has a parameter of its own name.
pub(super) fn read_goal(form: &mut Form, item: Item, rules: &AnvilRules) -> EnchantmentLevels {
    let mut goal = EnchantmentLevels::default();
    for &enchantment in Enchantment::ALL {
        let level = form
            .param(level_of(enchantment).topping_at(rules.highest(enchantment)))
            .offered_if(enchantment.is_in(rules.edition), EDITION.name)
            .offered_if(item.supports(enchantment), ITEM.name)
            .or(0);
        goal.set(enchantment, level);
    }
    goal
}

/// Also returns the held pieces, with those that are set aside.
pub(super) fn read_order(
    form: &mut Form,
    first: &ItemStack,
    goal: &EnchantmentLevels,
    rules: &AnvilRules,
) -> (AnvilOrder, Vec<HeldPiece>) {
    let held = read_held(form, first, rules);
    let counted = held.iter().filter(|held| held.counts).map(|held| held.piece);
    let order = AnvilOrder {
        edition: rules.edition,
        pieces: std::iter::once(*first).chain(counted).collect(),
        goal: Some(*goal).filter(|goal| !goal.held().is_empty()),
        minimize: form.param(MINIMIZE).or(&Choices::all::<Aim>(), Aim::Levels),
        conflicts: rules.conflicts,
        limit: rules.limit,
        highest: rules.highest,
        leftovers: !form.param(USE_ALL).read(),
        new_books: !form.param(HELD_ONLY).read(),
        compare: true,
        unpruned: false,
    };
    (order, held)
}

/// Where no wanted enchantment fits, the cost is not 0. Only the full view goes on, since it asks for others.
pub(super) fn refuse_an_order_of_nothing(form: &mut Form, order: &AnvilOrder) {
    let is_partial = form.is_for_article() || form.is_view(View::Compact) || form.is_view(View::Table);
    let unfit = form.fields.iter().find(|field| field.is_level && !field.lacking.is_empty());
    if let Some(field) = unfit.filter(|_| is_partial && order.goal.is_none() && order.pieces.len() == 1) {
        let cause = if field.is_set_aside_by(EDITION.name) { EDITION.name } else { ITEM.name };
        form.cannot_answer(field.declared, cause, Params::new());
    }
}
