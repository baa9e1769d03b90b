//! The best way to a wish, wherever it comes from.

use macro_rules_attribute::apply;

use super::odds::TableOdds;
use super::offers::{BOTTOM_SLOT, MOST_BOOKSHELVES, Setting};
use super::question::TableQuestion;
use super::search::{Search, best_table_odds};
use super::table::{Table, highest_up_to};
use super::ways::{Way, way_to};
use crate::minecraft::{Enchantment, EnchantmentLevels, EnchantmentSet, Item};
use crate::{Error, ErrorCode, Result};

/// As a share of the best chance.
const CLEARLY_WORSE: f64 = 0.85;

ids! {
    /// What gives the whole wish in one go.
    pub enum WishSource("source") {
        /// A table, on the item.
        Table = "table",
        /// A table, on a book alone.
        Book = "book",
        Librarian = "librarian",
        /// A chest, a vault or a piglin.
        Loot = "loot",
    }
}

ids! {
    /// Why a wish has no odds.
    pub enum Hindrance("hindrance") {
        /// It names no enchantment.
        NoWish = "no_wish",
        /// The edition's odds are not known, so it may.
        UnknownOdds = "unknown_odds",
        RefusedItem = "refused_item",
        /// The item has an enchantment already.
        Enchanted = "enchanted",
        /// No item holds these together.
        Conflict = "conflict",
        /// The game has no such level.
        NoSuchLevel = "no_such_level",
        /// It never puts these on the item, or not at their levels.
        OutOfReach = "out_of_reach",
        /// Each can come, but no modified level allows them all.
        NeverTogether = "never_together",
        /// Other bookshelves, another slot or another level would give it.
        WrongSetting = "wrong_setting",
        LevelNotShown = "level_not_shown",
        HintNotShown = "hint_not_shown",
        /// No librarian sells the book.
        NotSold = "not_sold",
    }
}

/// How to get a wish.
#[apply(output)]
pub struct WishAdvice {
    /// The first of the sources, in their order, that gives all of it. None if it takes several, or cannot be had.
    pub source: Option<WishSource>,
    /// The best odds on the item, if a table can give it.
    pub on_item: Option<TableOdds>,
    /// Why it cannot.
    pub hindrance: Option<Hindrance>,
    /// The enchantments that that is about.
    pub culprits: Vec<Enchantment>,
    /// The odds with 15 bookshelves and the bottom slot, where those are clearly worse.
    pub at_top_level: Option<TableOdds>,
    /// The best single level, where it beats those odds and none was given. The table may show it only rarely.
    pub best_level: Option<TableOdds>,
    /// The best odds with any bookshelves, slot and level, where they beat those that were given.
    pub in_any_setting: Option<TableOdds>,
    /// The best odds on a book, for an item that is none, if a table can give it.
    pub on_book: Option<TableOdds>,
    /// What a table can give of a wish that is out of its reach, or of that of the given setting.
    pub reachable: Option<Reachable>,
    /// The mean price of all the books together, where librarians sell each.
    pub emeralds: Option<f64>,
    /// For each wanted enchantment.
    pub ways: Vec<Way>,
}

/// A smaller wish.
#[apply(output)]
pub struct Reachable {
    /// Each enchantment that a table puts on the item, no higher than it can.
    pub want: EnchantmentLevels,
    /// Its best odds.
    pub odds: TableOdds,
}

impl Hindrance {
    /// What an error of [`table_odds`](super::table_odds) says, if it is about the table and not about bad input.
    pub(crate) fn of(error: &Error) -> Option<Self> {
        match (error.code, error.field.as_str()) {
            (ErrorCode::NotInEdition, "edition") => Some(Self::UnknownOdds),
            (ErrorCode::NotEnchantable, "enchantments") => Some(Self::Enchanted),
            (ErrorCode::NotEnchantable, _) => Some(Self::RefusedItem),
            (ErrorCode::NeverShown, "level") => Some(Self::LevelNotShown),
            (ErrorCode::NeverShown, _) => Some(Self::HintNotShown),
            _ => None,
        }
    }
}

fn possible(question: &TableQuestion) -> Option<TableOdds> {
    best_table_odds(question).ok().filter(|odds| odds.chance > 0.0)
}

fn reachable(question: &TableQuestion) -> Option<Reachable> {
    let highest_offer = question.settings().iter().fold(0, |highest, setting| highest.max(setting.levels()[1]));
    let mut want = question.want;
    for wanted in want.held() {
        let highest = highest_up_to(question.level.unwrap_or(highest_offer), question.edition, question.item, wanted);
        want.set(wanted, want.level(wanted).min(highest));
    }
    possible(&question.with_want(want)).filter(|_| !want.held().is_empty()).map(|odds| Reachable { want, odds })
}

/// The best way to get some enchantments onto an item: at a table, from a librarian or as loot.
///
/// ```
/// use armorlab::enchanting::{WishSource, TableQuestion, how_to_enchant};
/// use armorlab::minecraft::{Enchantment, EnchantmentLevels, Item};
///
/// let want = EnchantmentLevels::default().with(Enchantment::Power, 5);
/// let advice = how_to_enchant(&TableQuestion::default().with_item(Item::Bow).with_want(want))?;
/// assert_eq!((advice.source, advice.ways[0].merge), (Some(WishSource::Librarian), Some([2, 4])));
/// # Ok::<(), armorlab::Error>(())
/// ```
///
/// # Errors
///
/// A value is past its [limit](super::limits), or the edition lacks the item or an enchantment.
pub fn how_to_enchant(question: &TableQuestion) -> Result<WishAdvice> {
    question.check()?;
    let TableQuestion { edition, item, want, .. } = *question;
    let ways = want.held().into_iter().map(|wanted| way_to(edition, item, wanted, want.level(wanted)));
    let of_a_book = question.with_item(Item::Book).with_enchantments(EnchantmentLevels::NONE);
    let mut advice = WishAdvice {
        source: None,
        on_item: None,
        hindrance: None,
        culprits: Vec::new(),
        at_top_level: None,
        best_level: None,
        on_book: if of_a_book == *question || want.held().is_empty() { None } else { possible(&of_a_book) },
        in_any_setting: None,
        reachable: None,
        emeralds: None,
        ways: ways.collect::<Result<_>>()?,
    };
    let found = question.table().and_then(|table| advice.try_the_item(&table, question));
    let open = TableQuestion { bookshelves: None, slot: None, level: None, ..*question };
    if open != *question && !advice.ways.is_empty() {
        advice.in_any_setting =
            possible(&open).filter(|odds| advice.on_item.is_none_or(|given| odds.chance > given.chance));
    }
    advice.emeralds = advice.ways.iter().map(|way| way.prices.map(|prices| prices.mean)).sum();
    if advice.on_item.is_none() {
        advice.explain(question, found.err().as_ref().and_then(Hindrance::of));
    }
    advice.source = advice.first_source();
    Ok(advice)
}

impl WishAdvice {
    fn try_the_item(&mut self, table: &Table, question: &TableQuestion) -> Result<()> {
        let search = Search::new(table, question);
        let best = search.best(question)?;
        if best.chance > 0.0 && !self.ways.is_empty() {
            let top = Setting::new(MOST_BOOKSHELVES, BOTTOM_SLOT);
            self.on_item = Some(best);
            self.at_top_level = search.odds(top, None).filter(|odds| odds.chance < best.chance * CLEARLY_WORSE);
            self.best_level = question.level.map_or_else(|| search.best_level(question, &best), |_| None);
        }
        Ok(())
    }

    fn explain(&mut self, question: &TableQuestion, refusal: Option<Hindrance>) {
        let (edition, wanted) = (question.edition, question.want);
        let those = |test: &dyn Fn(&Way) -> bool| {
            self.ways.iter().filter(|way| test(way)).fold(EnchantmentSet::NONE, |all, way| all.with(way.enchantment))
        };
        let unreal = those(&|way| way.level > way.enchantment.max_level());
        // Where only one of two strikes the other out, a table can give both.
        let strikes = |one, other| edition.struck_out_by(one).has(other);
        let rivals = those(&|way| {
            let clashes = |other| strikes(way.enchantment, other) && strikes(other, way.enchantment);
            wanted.held().without(way.enchantment).into_iter().any(clashes)
        });
        let too_high = those(&|way| way.highest_on_item < Some(way.level));
        let (hindrance, culprits) = match refusal {
            _ if self.ways.is_empty() => (Hindrance::NoWish, EnchantmentSet::NONE),
            _ if !unreal.is_empty() => (Hindrance::NoSuchLevel, unreal),
            _ if !rivals.is_empty() => (Hindrance::Conflict, rivals),
            Some(refusal) => (refusal, EnchantmentSet::NONE),
            None if !too_high.is_empty() => (Hindrance::OutOfReach, too_high),
            None if self.in_any_setting.is_none() => (Hindrance::NeverTogether, wanted.held()),
            None => (Hindrance::WrongSetting, EnchantmentSet::NONE),
        };
        (self.hindrance, self.culprits) = (Some(hindrance), culprits.to_vec());
        if matches!(hindrance, Hindrance::OutOfReach | Hindrance::WrongSetting) {
            self.reachable = reachable(question);
        }
    }

    fn first_source(&self) -> Option<WishSource> {
        use Hindrance::{Enchanted, NeverTogether, OutOfReach, RefusedItem};
        match (self.hindrance, &self.ways[..]) {
            (None, _) => Some(WishSource::Table),
            (Some(OutOfReach | RefusedItem | Enchanted | NeverTogether), _) if self.on_book.is_some() => {
                Some(WishSource::Book)
            }
            (Some(OutOfReach | RefusedItem | Enchanted), [only]) => {
                Some(if only.finds.is_empty() { WishSource::Librarian } else { WishSource::Loot })
            }
            _ => None,
        }
    }
}
