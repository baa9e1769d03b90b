//! The anvil widget.

use macro_rules_attribute::apply;

use super::CompactInputs;
use crate::anvil::{AnvilPiece, AnvilPlan, AnvilSearch, GameEnchantment, exists_in};
use crate::params::{AnvilState, HeldPiece, Reading};
use crate::{Error, Id, Result};

/// A few milliseconds of a search. One that needs more goes on in slices.
pub(super) const QUICK_TRIES: usize = 200_000;

/// The first screen.
#[apply(output)]
pub struct AnvilScreen {
    reading: Reading,
    inputs: CompactInputs,
    /// All that the edition has, with the curses last.
    enchantments: Vec<EnchantmentRow>,
    /// What the plan's places count in.
    pieces: Vec<AnvilPiece>,
    /// How many of those, at their end, the player has yet to get.
    new_books: usize,
    held: Vec<HeldPiece>,
    /// None while the search goes on, and if it is refused.
    plan: Option<AnvilPlan>,
    refusal: Option<Error>,
}

/// An enchantment on offer.
#[apply(output)]
pub struct EnchantmentRow {
    id: GameEnchantment,
    max_level: u32,
    fits: bool,
    /// The wanted enchantments that conflict with it, and those on the item that do.
    wanted_rivals: Vec<GameEnchantment>,
    own_rivals: Vec<GameEnchantment>,
}

/// Starts the search that some parameters describe.
///
/// # Errors
///
/// They are past its limits.
pub fn search(state: &AnvilState) -> Result<AnvilSearch> {
    AnvilSearch::of_checked(state.input.order.clone())
}

/// Gathers the first screen.
pub fn overview((state, reading): (AnvilState, Reading)) -> AnvilScreen {
    let found = search(&state).and_then(|mut search| search.advance(QUICK_TRIES).map(|_| search.take_progress().plan));
    let (plan, refusal) = found.map_or_else(|error| (None, Some(error)), |plan| (plan, None));
    let order = state.input.order;
    let (first, goal) = (order.pieces[0], order.goal.unwrap_or_default());
    let mut enchantments = Vec::new();
    for curses in [false, true] {
        for &id in GameEnchantment::ALL.iter().filter(|own| own.is_curse() == curses && exists_in(**own, order.edition))
        {
            let [wanted_rivals, own_rivals] =
                [goal, first.enchantments].map(|all| if order.conflicts { all.rivals_of(id) } else { Vec::new() });
            enchantments.push(EnchantmentRow {
                id,
                max_level: id.max_level(),
                fits: first.item.supports(id),
                wanted_rivals,
                own_rivals,
            });
        }
    }
    AnvilScreen {
        inputs: CompactInputs::new(&reading, vec!["minimize", "penalty"]),
        reading,
        enchantments,
        pieces: order.pieces,
        new_books: state.input.new_books,
        held: state.held,
        plan,
        refusal,
    }
}
