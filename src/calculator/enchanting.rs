use super::{Calculator, Figure, Measure, Reason};
use crate::enchanting::OddsChart;
use crate::enchanting::{
    Hindrance, TableOdds, TableQuestion, Trade, Tries, best_table_odds, librarian_odds, table_odds,
};
use crate::params::enchanting::{BOOK_LEVEL, BOOKSHELVES, ENCHANTMENT, QUESTION, SLOT};
use crate::params::minecraft::EDITION;
use crate::params::minecraft::item::ITEM;
use crate::params::{EnchantingInput, EnchantingQuestion, EnchantingState, Reading, Show};
use crate::screens::enchanting::{EnchantingScreen, overview};
use crate::{Bound, Result};

/// The least that a percent's decimals can tell from nothing.
const LEAST_SHOWN: f64 = 1e-6;

type Found = std::result::Result<Figure, Reason>;

impl Calculator for EnchantingState {
    type Input = EnchantingInput;
    type Screen = EnchantingScreen;
    type Sections = (OddsChart,);
    type Work = ();

    fn input(self) -> EnchantingInput {
        self.input()
    }

    fn overview(self, reading: Reading) -> Result<EnchantingScreen> {
        overview(&self, reading)
    }

    fn measure(&self, show: Show, (): &mut ()) -> Option<Measure> {
        let table = &self.table;
        let (odds, note): (fn(&TableQuestion) -> Result<TableOdds>, _) = match self.question {
            EnchantingQuestion::Librarian => {
                return Some(Measure::new(
                    of_a_trade(&self.trade, show),
                    &[QUESTION.name, EDITION.name, ENCHANTMENT.name, BOOK_LEVEL.name],
                ));
            }
            EnchantingQuestion::Offer => (table_odds, None),
            _ if table.bookshelves.is_some() && table.slot.is_some() => (table_odds, None),
            _ if table.level.is_some() => (best_table_odds, Some("usual_setting")),
            _ => (best_table_odds, Some("best_setting")),
        };
        let figure = match odds(table) {
            Err(error) => Err(Hindrance::of(&error).map_or(error.code.into(), Reason::from)),
            Ok(_) if table.want.held().is_empty() => Err(Hindrance::NoWish.into()),
            Ok(odds) => Ok(of_a_table(&odds, show)),
        };
        let notes = note.filter(|_| figure.is_ok()).into_iter().collect();
        Some(Measure { notes, ..Measure::new(figure, &[EDITION.name, ITEM.name, BOOKSHELVES.name, SLOT.name]) })
    }
}

/// `paid` is in whatever the question pays with.
fn figure(show: Show, chance: f64, tries: Option<Tries>, paid: Option<f64>) -> Figure {
    let counted = |count| Figure { decimals: 1, ..Figure::of(count) };
    match show {
        Show::Tries => counted(tries.map(|tries| tries.mean)),
        Show::TriesToBeSure => counted(tries.map(|tries| tries.sure)),
        Show::Chance if chance > 0.0 && chance < LEAST_SHOWN => {
            Figure { bound: Bound::AtMost, ..Figure::of(Some(LEAST_SHOWN)) }
        }
        Show::Chance => Figure::of(Some(chance)),
        _ => counted(paid),
    }
}

fn of_a_table(odds: &TableOdds, show: Show) -> Figure {
    let (tries, levels) = odds.effort.map(|effort| (effort.tries, effort.levels.mean)).unzip();
    figure(show, odds.chance, tries, levels).estimated_if(odds.approximate)
}

fn of_a_trade(trade: &Trade, show: Show) -> Found {
    let odds = librarian_odds(trade).map_err(|error| error.code)?;
    let chance = odds.chance.ok_or(Hindrance::UnknownOdds)?;
    let paid = odds.offer.map(|offer| offer.paid).or(odds.emeralds).map(|paid| paid.later);
    if show == Show::Emeralds && paid.is_none() {
        return Err(Hindrance::NotSold.into());
    }
    Ok(figure(show, chance, odds.rerolls, paid))
}
