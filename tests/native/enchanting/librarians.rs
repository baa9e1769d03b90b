use armorlab::enchanting::{LibrarianOdds, Trade, librarian_odds};

use super::*;
use crate::cases::cases;
use crate::{assert_close, refusal};

fn book(id: &str, level: u32) -> Trade {
    Trade::default().with_enchantment(Enchantment::from_id(id).unwrap()).with_level(level)
}

fn odds(trade: Trade) -> LibrarianOdds {
    librarian_odds(&trade).unwrap()
}

#[test]
fn every_case_has_its_chance() {
    for case in cases(include_str!("../../cases/librarian-odds.csv"), 38) {
        let mut trade = book(case.text("enchantment"), case.get("level"));
        trade.price = case.text("price").parse().ok();
        assert_close(odds(trade).chance.unwrap(), case.get("chance"), 1e-9);
    }
}

#[test]
fn the_books_and_their_doubling_are_those_of_the_games_data() {
    let data = game_data();
    for &enchantment in Enchantment::ALL {
        let facts = &data["enchantments"][enchantment.id()];
        let least = (facts["tradeable"] == true).then_some(if facts["double_price"] == true { 10 } else { 5 });
        assert_eq!(odds(book(enchantment.id(), 1)).prices.map(|prices| prices.least), least, "{enchantment:?}");
    }
}

#[test]
fn each_edition_has_its_pool_and_its_ranks() {
    let one_in = |id| (1.0 / odds(book("infinity", 1).with_edition(edition(id))).chance.unwrap() * 2.0).round() / 2.0;
    let editions = ["26.2", "1.21.11", "1.21.1", "1.20.1", "1.16.5", "1.12.2", "1.8.9"];
    assert_eq!(editions.map(one_in), [60.0, 60.0, 58.5, 55.5, 55.5, 30.0, 25.0]);
    let by_expert = 1.0 - (1.0 - 1.0 / 60.0_f64).powi(3) * (1.0 - 1.0 / 80.0);
    assert_close(odds(Trade::default()).chance_by_last_rank.unwrap(), by_expert, 1e-15);
}

#[test]
fn a_price_is_ranked_among_those_of_its_level() {
    let rank = |trade: Trade, price| {
        odds(trade.with_price(price)).offer.map(|rank| (rank.cheaper, rank.dearer, rank.is_listed))
    };
    assert_eq!(rank(Trade::default(), 12), Some((1.0 / 15.0, 13.0 / 15.0, true)));
    assert_eq!(rank(Trade::default(), 13), Some((2.0 / 15.0, 13.0 / 15.0, false)));
    assert_eq!(rank(book("efficiency", 5), 64), Some((47.0 / 55.0, 0.0, true)));
    let grade = |price| odds(Trade::default().with_price(price)).offer.unwrap().grade.id();
    assert_eq!([18, 20, 28, 30].map(grade), ["cheap", "average", "average", "dear"]);
    assert_eq!(rank(book("soul_speed", 1), 20), None);
    assert_close(odds(Trade::default()).emeralds.unwrap().listed, 24.0, 1e-12);
    assert_close(odds(Trade::default().with_price(14)).emeralds.unwrap().listed, 12.0, 1e-12);
}

#[test]
fn a_cure_and_a_hero_lower_the_price_down_to_one_emerald() {
    let paid = |price, cured, hero| {
        let paid = odds(book("efficiency", 5).with_price(price).with_cured(cured).with_hero(hero)).offer.unwrap().paid;
        [paid.at_first, paid.later]
    };
    assert_eq!([paid(64, true, 0), paid(22, true, 0), paid(21, true, 0)], [[39.0, 44.0], [1.0, 2.0], [1.0, 1.0]]);
    assert_eq!([paid(38, false, 1), paid(64, false, 5), paid(3, false, 1)], [[27.0; 2], [29.0; 2], [2.0; 2]]);
    assert_eq!(paid(64, true, 1), [20.0, 25.0]);
}

#[test]
fn bedrock_has_only_what_is_sure() {
    let bedrock = edition("bedrock");
    let [mending, fortune] = [book("mending", 1), book("fortune", 3)].map(|trade| odds(trade.with_edition(bedrock)));
    assert_eq!(mending.book_chances, [0.5, 0.5, 0.5, 1.0 / 3.0]);
    assert_eq!((mending.chance, mending.rerolls, mending.prices, fortune.chance), (None, None, None, None));
    assert_eq!(fortune.prices.map(|prices| [prices.least, prices.most]), Some([11, 45]));
}

#[test]
fn what_cannot_be_asked_is_refused_by_name() {
    for (trade, expected) in [
        (Trade::default().with_edition(edition("1.8.9")), "enchantment not_in_edition"),
        (Trade::default().with_edition(edition("1.12.2")).with_cured(true), "cured not_in_edition"),
        (Trade::default().with_edition(edition("bedrock")).with_hero(1), "hero not_in_edition"),
        (Trade::default().with_level(0), "level too_small"),
        (Trade::default().with_price(65), "price too_large"),
    ] {
        assert_eq!(refusal(librarian_odds(&trade)), expected);
    }
    assert_eq!(odds(book("mending", 255)).chance, Some(0.0));
}
