//! The anvil widget.

use macro_rules_attribute::apply;

use super::{CompactInputs, texts};
use crate::anvil::{AnvilPlan, AnvilSearch, usual_penalties};
use crate::minecraft::{Enchantment, EnchantmentLevels, ItemStack};
use crate::params::anvil::{HeldPiece, MINIMIZE};
use crate::params::minecraft::item::PENALTY;
use crate::params::{AnvilState, Reading};
use crate::{Error, Id, Result};

/// A few milliseconds of a search. One that needs more goes on in slices.
pub(crate) const QUICK_TRIES: usize = 200_000;

/// The first screen.
#[apply(output)]
pub struct AnvilScreen {
    reading: Reading,
    inputs: CompactInputs,
    /// All that the edition has, with the curses last.
    enchantments: Vec<EnchantmentRow>,
    /// What the plan's places count in.
    pieces: Vec<ItemStack>,
    /// How many of those, at their end, the player has yet to get.
    new_books: usize,
    /// The levels that the item has already, with those that are set aside.
    own: EnchantmentLevels,
    held: Vec<HeldPiece>,
    /// The prior work to offer for a piece.
    penalties: Vec<u32>,
    /// None while the search goes on, and if it is refused.
    plan: Option<AnvilPlan>,
    refusal: Option<Error>,
}

/// An enchantment on offer.
#[apply(output)]
pub struct EnchantmentRow {
    id: Enchantment,
    max_level: u32,
    fits: bool,
    /// The wanted enchantments that conflict with it, and those on the item that do.
    wanted_rivals: Vec<Enchantment>,
    own_rivals: Vec<Enchantment>,
}

/// Starts the search that some parameters describe.
///
/// # Errors
///
/// They are past its limits, or the item holds enchantments that conflict.
pub fn search(state: &AnvilState) -> Result<AnvilSearch> {
    AnvilSearch::new(&state.input.order)
}

pub(crate) fn overview(state: AnvilState, reading: Reading) -> AnvilScreen {
    let found = search(&state).and_then(|mut search| search.advance(QUICK_TRIES).map(|_| search.take_progress().plan));
    let (plan, refusal) = found.map_or_else(|error| (None, Some(error)), |plan| (plan, None));
    let order = state.input.order;
    let (first, goal) = (order.pieces[0], order.goal.unwrap_or_default());
    let mut enchantments = Vec::new();
    for curses in [false, true] {
        for &id in Enchantment::ALL.iter().filter(|id| id.is_curse() == curses && id.is_in(order.edition)) {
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
        inputs: CompactInputs::new(&reading, texts(&[MINIMIZE.name, PENALTY.name])),
        reading,
        enchantments,
        pieces: order.pieces,
        new_books: state.input.new_books,
        own: state.own,
        held: state.held,
        penalties: usual_penalties(),
        plan,
        refusal,
    }
}
