//! The anvil widget.

use macro_rules_attribute::apply;

use super::{CompactInputs, texts};
use crate::anvil::{
    AnvilOrder, AnvilSearch, AnvilStep, AnvilUse, NoResult, SearchProgress, anvil_step, best_goal, pieces_to_take_out,
    points_for_levels,
};
use crate::enchanting::{BookSource, book_sources};
use crate::minecraft::{Basis, Enchantment, EnchantmentLevels, Item, ItemStack};
use crate::params::anvil::{HeldPiece, MINIMIZE, RENAME, material_of};
use crate::params::minecraft::item::PENALTY;
use crate::params::{AnvilState, Reading};
use crate::{Error, Id, Result};

/// A few milliseconds of a search. One that needs more goes on in slices.
pub(crate) const QUICK_TRIES: usize = 150_000;

/// The first screen.
#[apply(output)]
pub struct AnvilScreen {
    reading: Reading,
    inputs: CompactInputs,
    /// All that the edition has, with the curses last.
    enchantments: Vec<EnchantmentRow>,
    /// What the plan's places count in.
    pieces: Vec<ItemStack>,
    /// The levels that the item has already, with those that are set aside.
    own: EnchantmentLevels,
    held: Vec<HeldPiece>,
    /// What lies in the right slot of one use.
    right: Option<ItemStack>,
    /// What repairs the item.
    material: Option<Item>,
    /// Where a server has raised them.
    highest: EnchantmentLevels,
    ticked: Vec<u32>,
    /// The places of the pieces to take out if the search is refused as too much work.
    take_out: Vec<usize>,
    /// One of these three is set.
    search: Option<SearchProgress>,
    single_use: Option<SingleUse>,
    refusal: Option<Error>,
    /// What the prices rest on, where that is not the game's own routines.
    basis: Option<Basis>,
    /// Whether the enchanting calculator has odds for its books.
    has_known_odds: bool,
}

/// An enchantment on offer.
#[apply(output)]
pub struct EnchantmentRow {
    id: Enchantment,
    /// In an ordinary game.
    max_level: u32,
    fits: bool,
    /// Its level in the best set for the item.
    best: u32,
    /// The wanted enchantments that conflict with it, and those on the item that do.
    wanted_rivals: Vec<Enchantment>,
    own_rivals: Vec<Enchantment>,
    /// Where its book comes from, for each level that the game has one of.
    sources: Vec<BookSource>,
}

/// What comes of one use.
#[apply(output)]
pub struct SingleUse {
    /// With as many units as are used.
    right: Option<ItemStack>,
    pub(crate) step: AnvilStep,
    pub(crate) points: u64,
    pub(crate) no_result: Option<NoResult>,
    /// The durability before, after and when new, if it is repaired.
    repair: Option<[u32; 3]>,
    pub(crate) is_unconfirmed_repair: bool,
}

impl SingleUse {
    pub(crate) fn of(given: &AnvilUse) -> Result<Self> {
        let (step, left) = (anvil_step(given)?, &given.left);
        let repaired = step.result.filter(|result| result.damage < left.damage);
        Ok(Self {
            right: given.right.map(|right| right.with_count(step.right_used.max(1))),
            points: step.result.map_or(0, |_| points_for_levels(step.cost as u16)),
            no_result: given.why_no_result(step.outcome),
            repair: repaired.map(|result| {
                [left.damage, result.damage, 0].map(|lost| given.edition.durability(left.item).saturating_sub(lost))
            }),
            is_unconfirmed_repair: repaired.is_some() && given.is_unconfirmed_repair(),
            step,
        })
    }
}

/// Starts the search that some parameters describe.
///
/// # Errors
///
/// They are past its limits, or the item holds enchantments that conflict.
pub fn search(state: &AnvilState) -> Result<AnvilSearch> {
    AnvilSearch::new(&state.input.order)
}

fn enchantment_rows(order: &AnvilOrder) -> Vec<EnchantmentRow> {
    let (first, goal, rules) = (&order.pieces[0], order.goal.unwrap_or_default(), order.rules());
    let (best, mut rows) = (best_goal(order, &rules), Vec::new());
    for curses in [false, true] {
        for &id in Enchantment::ALL.iter().filter(|id| id.is_curse() == curses && id.is_in(order.edition)) {
            let [wanted_rivals, own_rivals] =
                [goal, first.enchantments].map(|all| (all.held() & rules.rivals(id)).to_vec());
            let (max_level, fits, best) = (id.max_level(), first.item.supports(id), best.level(id));
            let sources = if fits { book_sources(order.edition, id) } else { Vec::new() };
            rows.push(EnchantmentRow { id, max_level, fits, best, wanted_rivals, own_rivals, sources });
        }
    }
    rows
}

pub(crate) fn overview(state: AnvilState, reading: Reading) -> AnvilScreen {
    let order = &state.input.order;
    let begin = |mut search: AnvilSearch| search.advance(QUICK_TRIES).map(|_| search.early_progress());
    let (search, single_use, other_input) = match &state.input.single_use {
        Some(given) => (Ok(None), SingleUse::of(given).map(Some), RENAME.name),
        None => (search(&state).and_then(begin).map(Some), Ok(None), MINIMIZE.name),
    };
    AnvilScreen {
        inputs: CompactInputs::new(&reading, texts(&[other_input, PENALTY.name])),
        reading,
        enchantments: enchantment_rows(order),
        right: state.input.single_use.and_then(|given| given.right),
        material: material_of(order.pieces[0].item, order.edition),
        highest: order.highest,
        basis: order.edition.is_recorded().then_some(Basis::Reported),
        has_known_odds: order.edition.enchanting().has_known_odds,
        take_out: pieces_to_take_out(order).unwrap_or_default(),
        refusal: search.as_ref().err().or(single_use.as_ref().err()).cloned(),
        search: search.unwrap_or_default(),
        single_use: single_use.unwrap_or_default(),
        pieces: state.input.order.pieces,
        own: state.own,
        held: state.held,
        ticked: state.ticked,
    }
}
