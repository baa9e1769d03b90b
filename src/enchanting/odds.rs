//! The odds of one slot.

use macro_rules_attribute::apply;

use super::effort::Effort;
use super::lists::Lists;
use super::offers::{ByModifiedLevel, Offer, Setting};
use super::question::TableQuestion;
use super::table::Table;
use crate::minecraft::{Enchantment, EnchantmentLevels};
use crate::{Error, ErrorCode, Limit, Result};

/// The odds of a wish in one slot.
#[apply(output)]
#[derive(Copy)]
pub struct TableOdds {
    /// That all of it comes, given the level and the hint.
    pub chance: f64,
    /// Whether it is the bottom slot with four bookshelves or fewer, which has no exact model.
    pub approximate: bool,
    /// Those that count.
    pub bookshelves: u32,
    /// From the top.
    pub slot: u32,
    /// The lowest and the highest level of the offers that count.
    pub levels: [u32; 2],
    /// The chance that the slot shows the level and the hint. 1 if neither is given.
    pub shown: f64,
    /// Among the offers that count. None if it never comes.
    pub effort: Option<Effort>,
}

/// The odds of one enchantment.
#[apply(output)]
pub struct EnchantmentOdds {
    /// Which.
    pub enchantment: Enchantment,
    /// At any level.
    pub chance: f64,
    /// At exactly each level, from I.
    pub levels: Vec<f64>,
}

/// What a question's wish and hint are worth at each modified level, whatever the setting.
pub(super) struct Prospect<'a> {
    table: &'a Table,
    /// The chance of showing the hint, if one is given.
    showing: Option<ByModifiedLevel>,
    /// The chance of that and the wish together.
    holding: ByModifiedLevel,
}

impl<'a> Prospect<'a> {
    pub fn new(table: &'a Table, question: &TableQuestion, can_come: &dyn Fn(usize) -> bool) -> Self {
        let (lists, has_hint) = (Lists { table, hint: question.hint }, !question.hint.held().is_empty());
        let showing = has_hint.then(|| lists.holding(&EnchantmentLevels::NONE, can_come));
        Self { table, showing, holding: lists.holding(&question.want, can_come) }
    }

    pub fn offers(&self, setting: Setting) -> Vec<Offer> {
        setting.offers(self.table.enchantability)
    }

    /// None if the slot never shows the level and the hint.
    pub fn odds(&self, setting: Setting, offers: &[Offer], level: Option<u32>) -> Option<TableOdds> {
        let law = law_of(offers, level);
        let shown = match &self.showing {
            Some(showing) => weighed(&law, showing),
            None if level.is_some() => law.iter().sum(),
            None => 1.0,
        };
        let chance = (weighed(&law, &self.holding) / shown).min(1.0);
        (shown > 0.0).then(|| TableOdds {
            chance,
            approximate: setting.is_approximate(),
            bookshelves: setting.bookshelves,
            slot: setting.slot,
            levels: level.map_or(setting.levels(), |level| [level; 2]),
            shown: shown.min(1.0),
            effort: Effort::for_chance(chance, setting.slot),
        })
    }
}

/// The chance of each modified level together with a level, or with any.
fn law_of(offers: &[Offer], level: Option<u32>) -> ByModifiedLevel {
    let mut law = [0.0; _];
    for offer in offers.iter().filter(|offer| level.is_none_or(|level| level == offer.level)) {
        for (total, chance) in law.iter_mut().zip(&offer.chances) {
            *total += chance;
        }
    }
    law
}

fn weighed(law: &ByModifiedLevel, values: &ByModifiedLevel) -> f64 {
    law.iter().zip(values).map(|(chance, value)| chance * value).sum()
}

/// The odds, and the law of the modified level that they rest on.
fn odds_in(table: &Table, question: &TableQuestion) -> Result<(TableOdds, ByModifiedLevel)> {
    let setting = question.setting();
    if question.level.is_some_and(|level| !setting.shows(level)) {
        let [lowest, highest] = setting.levels();
        return Err(Error::new(ErrorCode::NeverShown, "level").with_limit(Limit::whole(lowest.into(), highest.into())));
    }
    let offers = setting.offers(table.enchantability);
    let law = law_of(&offers, question.level);
    let odds = Prospect::new(table, question, &|modified| law[modified] > 0.0).odds(setting, &offers, question.level);
    odds.map(|odds| (odds, law)).ok_or_else(|| Error::new(ErrorCode::NeverShown, "hint"))
}

/// The chance that nothing comes beside a question's hint.
pub(crate) fn chance_of_the_hint_alone(question: &TableQuestion) -> Result<f64> {
    let table = question.table()?;
    let (TableOdds { shown, .. }, law) = odds_in(&table, &question.with_want(EnchantmentLevels::NONE))?;
    Ok(weighed(&law, &Lists { table: &table, hint: question.hint }.hint_alone(&|modified| law[modified] > 0.0)) / shown)
}

/// The chance that one slot gives all of a wish.
///
/// ```
/// use armorlab::enchanting::{TableQuestion, table_odds};
/// use armorlab::minecraft::{Enchantment, EnchantmentLevels, Item};
///
/// let only = |enchantment, level| EnchantmentLevels::default().with(enchantment, level);
/// let pickaxe = TableQuestion::default().with_item(Item::DiamondPickaxe).with_want(only(Enchantment::Fortune, 3));
/// let hinted = pickaxe.with_hint(only(Enchantment::Efficiency, 4));
/// assert_eq!((table_odds(&pickaxe)?.chance * 1000.0).round(), 194.0);
/// assert_eq!((table_odds(&hinted)?.chance * 1000.0).round(), 159.0);
/// # Ok::<(), armorlab::Error>(())
/// ```
///
/// # Errors
///
/// A value is past its [limit](super::limits), the table refuses the item or never shows the level or the hint, or the
/// edition's odds are not known.
pub fn table_odds(question: &TableQuestion) -> Result<TableOdds> {
    Ok(odds_in(&question.table()?, question)?.0)
}

/// The chance of every enchantment that a table can put on the item, at each level, in one slot. The wish plays no part.
///
/// ```
/// use armorlab::enchanting::{TableQuestion, enchantment_odds};
/// use armorlab::minecraft::{Enchantment, Item};
///
/// let all = enchantment_odds(&TableQuestion::default().with_item(Item::DiamondBoots))?;
/// let feather_falling = all.iter().find(|odds| odds.enchantment == Enchantment::FeatherFalling).unwrap();
/// assert_eq!((feather_falling.levels[3] * 1000.0).round(), 27.0);
/// # Ok::<(), armorlab::Error>(())
/// ```
///
/// # Errors
///
/// As for [`table_odds`].
pub fn enchantment_odds(question: &TableQuestion) -> Result<Vec<EnchantmentOdds>> {
    let table = question.table()?;
    let (TableOdds { shown, .. }, law) =
        odds_in(&table, &TableQuestion { want: EnchantmentLevels::NONE, ..*question })?;
    let never = |enchantment: Enchantment| EnchantmentOdds {
        enchantment,
        chance: 0.0,
        levels: vec![0.0; enchantment.max_level() as usize],
    };
    let mut all: Vec<_> = table.enchantments().into_iter().map(never).collect();
    Lists { table: &table, hint: question.hint }.report_each(&law, &mut |enchantment, level, chance| {
        if let Some(odds) = all.iter_mut().find(|odds| odds.enchantment == enchantment) {
            for total in [&mut odds.chance, &mut odds.levels[level as usize - 1]] {
                *total = (*total + chance / shown).min(1.0);
            }
        }
    });
    // The hint is sure, and a sum must not leave it a rounding error short.
    for odds in all.iter_mut().filter(|odds| question.hint.held().has(odds.enchantment)) {
        (odds.chance, odds.levels[question.hint.level(odds.enchantment) as usize - 1]) = (1.0, 1.0);
    }
    Ok(all)
}
