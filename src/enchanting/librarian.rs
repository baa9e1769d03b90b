//! The books that librarians sell.

use macro_rules_attribute::apply;

use super::effort::Tries;
use super::limits;
use crate::minecraft::checks::{check_offered, offered};
use crate::minecraft::editions::Feature;
use crate::minecraft::{Edition, Enchantment};
use crate::{Id, Result};

const MOST_EMERALDS: u32 = limits::PRICE.max as u32;
/// What a cure takes off at first, and what stays of that for good.
const CURE_AT_FIRST: u32 = 25;
const CURE_FOR_GOOD: u32 = 20;

/// A book that is wanted from a librarian.
#[apply(input)]
#[derive(Copy)]
#[non_exhaustive]
pub struct Trade {
    /// By default 26.2.
    pub edition: Edition,
    /// By default `mending`.
    pub enchantment: Enchantment,
    /// The lowest that will do. By default 1.
    pub level: u32,
    /// The most emeralds that will do, before discounts. By default any.
    pub price: Option<u32>,
    /// Whether the player has cured the librarian of being a zombie.
    pub cured: bool,
    /// The player's level of Hero of the Village. By default 0.
    pub hero: u32,
}

setters!(Trade { with_edition -> edition: Edition, with_enchantment -> enchantment: Enchantment, with_level -> level: u32, with_price -> price: u32, with_cured -> cured: bool, with_hero -> hero: u32 });

impl Default for Trade {
    fn default() -> Self {
        Self {
            edition: Edition::default(),
            enchantment: Enchantment::Mending,
            level: 1,
            price: None,
            cured: false,
            hero: 0,
        }
    }
}

/// The odds of a book. What is not known for the edition is `None`.
#[apply(output)]
pub struct LibrarianOdds {
    /// That one fresh novice offers it.
    pub chance: Option<f64>,
    /// That a librarian has it once every rank's trades are open.
    pub chance_by_last_rank: Option<f64>,
    /// That a librarian has any book, for each rank that can have one.
    pub book_chances: Vec<f64>,
    /// Also `None` if it never comes.
    pub rerolls: Option<Tries>,
    /// Whether moving its lectern rerolls a librarian. Otherwise a reroll is a new villager.
    pub has_lecterns: bool,
    /// Those of the book at exactly its level, whatever the price that is given. Also `None` if none sells it.
    pub prices: Option<Prices>,
    /// The mean price of the offers that will do, before discounts and after them.
    pub emeralds: Option<Paid>,
    /// How the given price compares, and what is paid for it.
    pub offer: Option<PriceRank>,
}

/// The prices of one book.
#[apply(output)]
#[derive(Copy)]
pub struct Prices {
    /// The lowest.
    pub least: u32,
    /// The highest.
    pub most: u32,
    /// On average.
    pub mean: f64,
}

/// A price in emeralds.
#[apply(output)]
#[derive(Copy)]
pub struct Paid {
    /// Before discounts.
    pub listed: f64,
    /// With them, on the day of the cure.
    pub at_first: f64,
    /// With them, once a part of the cure's has faded.
    pub later: f64,
}

ids! {
    /// The third of a book's offers in which a price falls.
    pub enum PriceGrade("price_grade") {
        Cheap = "cheap",
        Average = "average",
        Dear = "dear",
    }
}

/// One price among all those of its book.
#[apply(output)]
#[derive(Copy)]
pub struct PriceRank {
    /// In a word.
    pub grade: PriceGrade,
    /// The share of offers that are cheaper.
    pub cheaper: f64,
    /// The share of offers that are dearer.
    pub dearer: f64,
    /// Whether a librarian can ask it before discounts and demand.
    pub is_listed: bool,
    /// What it comes to.
    pub paid: Paid,
}

impl Trade {
    fn check(&self) -> Result<()> {
        check_offered("enchantment", self.enchantment, |enchantment| enchantment.is_in(self.edition))?;
        limits::BOOK_LEVEL.check("level", self.level)?;
        limits::PRICE.check_optional("price", self.price)?;
        limits::HERO.check("hero", self.hero)?;
        let has_discounts = self.edition.has(Feature::Discounts);
        offered("cured", has_discounts || !self.cured)?;
        offered("hero", has_discounts || self.hero == 0)
    }

    /// Those of a level, all as likely. None if it is not sold.
    fn prices_at(&self, level: u32) -> Vec<u32> {
        let is_sold = self.enchantment.is_traded() && level <= self.enchantment.max_level();
        let (draws, factor) = (if is_sold { 5 + 10 * level } else { 0 }, 1 + u32::from(self.enchantment.is_treasure()));
        (0..draws).map(|draw| ((2 + 3 * level + draw) * factor).min(MOST_EMERALDS)).collect()
    }

    fn paid(&self, price: u32) -> Paid {
        let share = 0.3 + 0.0625 * (f64::from(self.hero) - 1.0);
        let as_hero = if self.hero == 0 { 0 } else { ((f64::from(price) * share) as u32).max(1) };
        let with_cure = |off: u32| f64::from(price.saturating_sub(as_hero + off * u32::from(self.cured)).max(1));
        Paid { listed: price.into(), at_first: with_cure(CURE_AT_FIRST), later: with_cure(CURE_FOR_GOOD) }
    }

    /// The share of this enchantment's books that will do, and their mean price.
    fn accepted(&self) -> (f64, Option<Paid>) {
        let (levels, mut share, mut sums) = (self.enchantment.max_level(), 0.0, [0.0; 3]);
        for prices in (self.level..=levels).map(|level| self.prices_at(level)) {
            let each = 1.0 / (f64::from(levels) * prices.len() as f64);
            for price in prices.into_iter().filter(|&price| self.price.is_none_or(|most| price <= most)) {
                let Paid { listed, at_first, later } = self.paid(price);
                sums = [sums[0] + each * listed, sums[1] + each * at_first, sums[2] + each * later];
                share += each;
            }
        }
        let [listed, at_first, later] = sums.map(|sum| sum / share);
        (share, (share > 0.0).then_some(Paid { listed, at_first, later }))
    }

    fn rank(&self, price: u32, prices: &[u32]) -> PriceRank {
        let share = |test: &dyn Fn(u32) -> bool| {
            prices.iter().filter(|&&other| test(other)).count() as f64 / prices.len() as f64
        };
        let (cheaper, dearer) = (share(&|other| other < price), share(&|other| other > price));
        let grade = match f64::midpoint(cheaper, 1.0 - dearer) * 3.0 {
            ..1.0 => PriceGrade::Cheap,
            ..2.0 => PriceGrade::Average,
            _ => PriceGrade::Dear,
        };
        PriceRank { grade, cheaper, dearer, is_listed: prices.contains(&price), paid: self.paid(price) }
    }
}

/// The chance that a librarian sells a book, and what it costs.
///
/// ```
/// use armorlab::enchanting::{Trade, librarian_odds};
///
/// let mending = librarian_odds(&Trade::default())?;
/// assert_eq!(mending.rerolls.map(|rerolls| (rerolls.mean.round(), rerolls.sure)), Some((60.0, 138.0)));
/// let cured = librarian_odds(&Trade::default().with_price(24).with_cured(true))?;
/// assert_eq!(cured.offer.map(|offer| offer.paid.later), Some(4.0));
/// # Ok::<(), armorlab::Error>(())
/// ```
///
/// # Errors
///
/// A value is past its [limit](super::limits), or the edition lacks the enchantment or the discount.
pub fn librarian_odds(trade: &Trade) -> Result<LibrarianOdds> {
    trade.check()?;
    let (edition, rules) = (trade.edition, trade.edition.enchanting());
    let pool = Enchantment::ALL.iter().filter(|other| other.is_traded() && other.is_in(edition)).count();
    let (share, emeralds) = trade.accepted();
    let of_one_book = rules.has_known_odds.then_some(share / pool as f64);
    let chance = of_one_book.map(|chance| chance * rules.book_chances[0]);
    // Where the books are not known, neither is whether treasure is doubled.
    let has_known_prices = rules.has_known_odds || !trade.enchantment.is_treasure();
    let prices = if has_known_prices { trade.prices_at(trade.level) } else { Vec::new() };
    let ends = prices.first().zip(prices.last());
    Ok(LibrarianOdds {
        chance,
        chance_by_last_rank: of_one_book
            .map(|chance| 1.0 - rules.book_chances.iter().map(|book| 1.0 - book * chance).product::<f64>()),
        book_chances: rules.book_chances.to_vec(),
        rerolls: chance.and_then(Tries::for_chance),
        has_lecterns: rules.has_lecterns,
        prices: ends.map(|(&least, &most)| Prices {
            least,
            most,
            mean: f64::from(prices.iter().sum::<u32>()) / prices.len() as f64,
        }),
        emeralds: emeralds.filter(|_| rules.has_known_odds),
        offer: ends.and(trade.price).map(|price| trade.rank(price, &prices)),
    })
}
