//! What a plan may use, and what it aims at.

use super::pieces::{HeldPiece, read_held};
use crate::anvil::{Aim, AnvilOrder, AnvilRules};
use crate::minecraft::{EnchantmentLevels, ItemStack};
use crate::params::choices::Choices;
use crate::params::form::Form;
use crate::params::param::{Choice, Flag, Param, choice};

pub(crate) const MINIMIZE: Param<Choice<Aim>> = choice("minimize");
pub(super) const USE_ALL: Param<Flag> = Param::new("use-all", Flag);
pub(super) const HELD_ONLY: Param<Flag> = Param::new("held-only", Flag);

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
