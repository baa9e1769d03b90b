//! The best bookshelves, slot and level for a wish.

use macro_rules_attribute::apply;

use super::odds::{Prospect, TableOdds};
use super::offers::{BOTTOM_SLOT, MOST_BOOKSHELVES, Setting, TOP_LEVEL, highest_modified_level};
use super::question::TableQuestion;
use super::table::Table;
use crate::{Error, ErrorCode, Result};

/// A smaller gain is a rounding error.
const LEAST_GAIN: f64 = 1e-9;
const GAIN_WORTH_NAMING: f64 = 0.02;

/// The odds of a wish in every setting.
#[apply(output)]
pub struct OddsChart {
    /// For each slot from the top, and each number of bookshelves from 0 to 15. None where it never shows the hint.
    pub by_bookshelves: Vec<Vec<Option<TableOdds>>>,
    /// For each level from 1 to 30, in the setting that [`best_table_odds`] takes for that level.
    pub by_level: Vec<Option<TableOdds>>,
}

/// A wish, ready to be tried in many settings.
pub(super) struct Search<'a>(Prospect<'a>);

impl<'a> Search<'a> {
    pub fn new(table: &'a Table, question: &TableQuestion) -> Self {
        let highest = highest_modified_level(table.enchantability, TOP_LEVEL) as usize;
        Self(Prospect::new(table, question, &|modified| modified <= highest))
    }

    pub fn odds(&self, setting: Setting, level: Option<u32>) -> Option<TableOdds> {
        self.0.odds(setting, &self.0.offers(setting), level)
    }

    /// Of equal settings it takes the most ordinary.
    pub fn best(&self, question: &TableQuestion) -> Result<TableOdds> {
        let never_shown = |field| Error::new(ErrorCode::NeverShown, field);
        let best = match question.level {
            Some(level) => self.odds(showing(level, question).ok_or_else(|| never_shown("level"))?, Some(level)),
            None => likeliest(question.settings().into_iter().map(|setting| self.odds(setting, None)).collect()),
        };
        best.ok_or_else(|| never_shown("hint"))
    }

    /// From 1 to 30, each in its own setting among those that a question leaves open.
    fn by_level(&self, question: &TableQuestion) -> Vec<Option<TableOdds>> {
        (1..=TOP_LEVEL).map(|level| self.best(&question.with_level(level)).ok()).collect()
    }

    /// The best of those levels and of the best odds' own, if it is worth naming beside the best odds.
    pub fn best_level(&self, question: &TableQuestion, best: &TableOdds) -> Option<TableOdds> {
        let setting = Setting::new(best.bookshelves, best.slot);
        let (offers, mut levels) = (self.0.offers(setting), self.by_level(question));
        levels.extend(offers.iter().map(|offer| self.0.odds(setting, &offers, Some(offer.level))));
        likeliest(levels).filter(|odds| odds.chance > best.chance * (1.0 + GAIN_WORTH_NAMING))
    }
}

fn beats(odds: &TableOdds, other: &TableOdds) -> bool {
    odds.chance > other.chance * (1.0 + LEAST_GAIN)
}

/// The first of the best.
fn likeliest(all: Vec<Option<TableOdds>>) -> Option<TableOdds> {
    all.into_iter().flatten().reduce(|best, odds| if beats(&odds, &best) { odds } else { best })
}

/// The last slot that can show a level, with the bookshelves that show it most often. The best chance would be the wrong
/// test: it may belong to a setting that shows the level once in a hundred.
fn showing(level: u32, question: &TableQuestion) -> Option<Setting> {
    let rank = |setting: Setting| (setting.slot, setting.chance_of_showing(level));
    let able = question.settings().into_iter().filter(|setting| setting.shows(level));
    able.reduce(|best, other| if rank(other) > rank(best) { other } else { best })
}

/// The odds with the bookshelves and the slot that give a wish most often, where the question leaves those open. For a
/// given level it takes the last slot that can show it, with the bookshelves that show it most often.
///
/// ```
/// use armorlab::enchanting::{TableQuestion, best_table_odds};
/// use armorlab::minecraft::{Enchantment, EnchantmentLevels, Item};
///
/// let want = EnchantmentLevels::default().with(Enchantment::FeatherFalling, 4);
/// let best = best_table_odds(&TableQuestion::default().with_item(Item::DiamondBoots).with_want(want))?;
/// assert_eq!((best.slot, (1.0 / best.chance).round()), (3, 3.0));
/// # Ok::<(), armorlab::Error>(())
/// ```
///
/// # Errors
///
/// As for [`table_odds`](super::table_odds).
pub fn best_table_odds(question: &TableQuestion) -> Result<TableOdds> {
    Search::new(&question.table()?, question).best(question)
}

/// The odds of a wish for every slot and number of bookshelves, and for every level. The question's own play no part.
///
/// ```
/// use armorlab::enchanting::{TableQuestion, table_odds_chart};
/// use armorlab::minecraft::{Enchantment, EnchantmentLevels, Item};
///
/// let want = EnchantmentLevels::default().with(Enchantment::FeatherFalling, 4);
/// let chart = table_odds_chart(&TableQuestion::default().with_item(Item::DiamondBoots).with_want(want))?;
/// let per_mille = |level: usize| chart.by_level[level - 1].map(|odds| (odds.chance * 1000.0).round());
/// assert_eq!([23, 30].map(per_mille), [Some(343.0), Some(27.0)]);
/// # Ok::<(), armorlab::Error>(())
/// ```
///
/// # Errors
///
/// A value is past its [limit](super::limits), the table refuses the item, or the edition's odds are not known.
pub fn table_odds_chart(question: &TableQuestion) -> Result<OddsChart> {
    let table = question.table()?;
    let (search, open) = (Search::new(&table, question), TableQuestion { bookshelves: None, slot: None, ..*question });
    let in_slot = |slot| (0..=MOST_BOOKSHELVES).map(|count| search.odds(Setting::new(count, slot), None)).collect();
    Ok(OddsChart { by_bookshelves: (1..=BOTTOM_SLOT).map(in_slot).collect(), by_level: search.by_level(&open) })
}
