//! The enchanting widget.

use macro_rules_attribute::apply;

use super::{CompactInputs, texts};
use crate::enchanting::{
    EnchantmentOdds, Hindrance, LibrarianOdds, OddsChart, TableOdds, TableQuestion, Trade, Way, WishAdvice,
    chance_of_the_hint_alone, enchantment_odds, highest_at_a_table, how_to_enchant, librarian_odds, table_odds,
    table_odds_chart, way_to,
};
use crate::minecraft::{Enchantment, EnchantmentLevels, Item};
use crate::params::enchanting::{BOOK_LEVEL, BOOKSHELVES, ENCHANTMENT, PRICE, SLOT};
use crate::params::{EnchantingQuestion, EnchantingState, Reading};
use crate::{Id, Result};

/// The first screen.
#[apply(output)]
pub struct EnchantingScreen {
    reading: Reading,
    inputs: CompactInputs,
    /// All that the edition has, with the curses last.
    enchantments: Vec<WishRow>,
    want: EnchantmentLevels,
    hint: EnchantmentLevels,
    /// For the best way.
    advice: Option<WishAdvice>,
    /// For one offer, or the one that the advice names.
    offer: Option<OfferOdds>,
    /// Why there is none.
    hindrance: Option<Hindrance>,
    librarian: Option<LibrarianScreen>,
}

/// An enchantment on offer.
#[apply(output)]
pub struct WishRow {
    id: Enchantment,
    /// The highest level that a table puts on the item, if that is known and the table takes the item.
    highest: Option<u32>,
    /// The wanted enchantments that conflict with it.
    rivals: Vec<Enchantment>,
}

/// All that can come of one offer.
#[apply(output)]
pub struct OfferOdds {
    wish: TableOdds,
    each: Vec<EnchantmentOdds>,
    /// The chance of nothing beside the hint, if there is one.
    alone: Option<f64>,
}

/// One book from a librarian.
#[apply(output)]
pub struct LibrarianScreen {
    odds: LibrarianOdds,
    /// At any price, for each of the enchantment's levels.
    by_level: Vec<LibrarianOdds>,
    way: Way,
}

fn wish_rows(TableQuestion { edition, item, want, .. }: &TableQuestion) -> Vec<WishRow> {
    let is_known = edition.enchanting().has_known_odds && edition.enchantability(*item).is_some();
    let mut rows = Vec::new();
    for curses in [false, true] {
        for &id in Enchantment::ALL.iter().filter(|id| id.is_curse() == curses && id.is_in(*edition)) {
            let highest = is_known.then(|| highest_at_a_table(*edition, *item, id));
            rows.push(WishRow { id, highest, rivals: (want.held() & edition.rivals(id)).to_vec() });
        }
    }
    rows
}

fn librarian(trade: &Trade) -> Result<LibrarianScreen> {
    let at_level = |level| librarian_odds(&Trade { level, price: None, ..*trade });
    Ok(LibrarianScreen {
        odds: librarian_odds(trade)?,
        by_level: (1..=trade.enchantment.max_level()).map(at_level).collect::<Result<_>>()?,
        way: way_to(trade.edition, Item::Book, trade.enchantment, trade.level)?,
    })
}

fn offer(question: &TableQuestion) -> Result<OfferOdds> {
    let alone = (!question.hint.held().is_empty()).then(|| chance_of_the_hint_alone(question)).transpose()?;
    Ok(OfferOdds { alone, wish: table_odds(question)?, each: enchantment_odds(question)? })
}

pub(crate) fn overview(state: &EnchantingState, reading: Reading) -> Result<EnchantingScreen> {
    let (table, is_a_trade) = (&state.table, state.question == EnchantingQuestion::Librarian);
    let usual = if is_a_trade {
        texts(&[ENCHANTMENT.name, BOOK_LEVEL.name, PRICE.name])
    } else {
        texts(&[BOOKSHELVES.name, SLOT.name])
    };
    let advice = (state.question == EnchantingQuestion::Best).then(|| how_to_enchant(table)).transpose()?;
    let best = advice.as_ref().and_then(|advice| advice.on_item);
    let asked = best.map_or(*table, |best| table.with_bookshelves(best.bookshelves).with_slot(best.slot));
    let offer = (!is_a_trade && !state.is_for_article).then(|| offer(&asked)).transpose();
    Ok(EnchantingScreen {
        inputs: CompactInputs::new(&reading, usual),
        reading,
        enchantments: wish_rows(table),
        want: table.want,
        hint: table.hint,
        advice,
        hindrance: offer.as_ref().err().and_then(Hindrance::of),
        offer: offer.unwrap_or_default(),
        librarian: is_a_trade.then(|| librarian(&state.trade)).transpose()?,
    })
}

/// The wish in every setting.
///
/// # Errors
///
/// The table refuses the item, or the edition's odds are not known.
pub fn chart(state: &EnchantingState) -> Result<OddsChart> {
    table_odds_chart(&state.table)
}
