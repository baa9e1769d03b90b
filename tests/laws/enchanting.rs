//! The odds of a wish, whichever way they are asked for.

use armorlab::Id;
use armorlab::calculator::Calculator;
use armorlab::enchanting::{TableQuestion, best_table_odds, how_to_enchant, librarian_odds, table_odds};
use armorlab::minecraft::{Edition, Enchantment, Item};
use armorlab::params::EnchantingState;
use proptest::prelude::*;

use crate::set_ups::{Link, all, one, some};
use crate::*;

const WISHES: &[(&str, &str)] = &[
    ("unbreaking", "1 3"),
    ("efficiency", "2 4 5"),
    ("sharpness", "1 4"),
    ("protection", "1 4"),
    ("feather-falling", "4"),
    ("silk-touch", "1"),
    ("looting", "1 3"),
    ("mending", "1"),
    ("riptide", "1"),
    ("loyalty", "2"),
];

fn wish() -> Link {
    all([
        one("edition", "26.2 26.2 1.21.1 1.16.5 1.12.2 1.8.9 bedrock"),
        one("item", "book book diamond_pickaxe golden_sword iron_boots iron_axe trident elytra bow,power:1"),
        some(0.25, WISHES),
    ])
}

fn setting() -> Link {
    some(0.3, &[("bookshelves", "0 3 7 12 15 20"), ("slot", "1 2 3"), ("level", "2 8 17 23 30")])
}

pub fn enchanting_link() -> Link {
    let others = [
        ("question", "best offer librarian"),
        ("hint", "unbreaking:3 efficiency:2 lunge:1"),
        ("enchantment", "mending fortune soul_speed"),
        ("book-level", "2 3"),
        ("price", "9 20 64"),
        ("cured", "true"),
        ("hero", "3"),
    ];
    all([wish(), setting(), some(0.15, &others)])
}

fn question(link: &str) -> TableQuestion {
    accepted(EnchantingInput::read, link).table.unwrap()
}

fn best(question: &TableQuestion) -> f64 {
    best_table_odds(question).map_or(0.0, |odds| odds.chance)
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn any_link_has_a_screen(link in enchanting_link()) {
        let (state, reading) = EnchantingState::parse(&params(&link), &Language::NEUTRAL);
        prop_assert_eq!(state.overview(reading).err(), None);
    }

    #[test]
    fn advice_gives_the_odds_that_it_promised(link in all([wish(), setting()])) {
        let asked = question(&link);
        let advice = how_to_enchant(&asked).unwrap();
        let on_a_book = TableQuestion::default().with_edition(asked.edition).with_want(asked.want);
        let smaller = advice.reachable.map(|reachable| (asked.with_want(reachable.want), reachable.odds));
        let on_the_item = [advice.on_item, advice.at_top_level, advice.best_level, advice.in_any_setting].map(|odds| odds.map(|odds| (asked, odds)));
        for (mut taken, promised) in on_the_item.into_iter().chain([advice.on_book.map(|odds| (on_a_book, odds)), smaller]).flatten() {
            taken.level = Some(promised.levels[0]).filter(|_| promised.shown < 1.0);
            let odds = table_odds(&taken.with_bookshelves(promised.bookshelves).with_slot(promised.slot)).unwrap();
            prop_assert!((odds.chance - promised.chance).abs() < 1e-12, "{promised:?}");
        }
        prop_assert_eq!(advice.on_item.is_some(), advice.hindrance.is_none());
    }

    #[test]
    fn no_setting_beats_the_best(link in wish(), bookshelves in 0..=15_u32, slot in 1..=3_u32) {
        let open = question(&link);
        prop_assert!(best(&open.with_bookshelves(bookshelves).with_slot(slot)) <= best(&open) * (1.0 + 1e-7));
    }

    #[test]
    fn asking_for_more_is_never_likelier(link in all([wish(), setting()]), more in prop::sample::select(Enchantment::ALL)) {
        let asked = question(&link);
        let greedy = asked.with_want(asked.want.with(more, asked.want.level(more) + 1));
        prop_assert!(best(&greedy) <= best(&asked) * (1.0 + 1e-7));
    }

    #[test]
    fn a_higher_price_or_a_lower_level_is_never_less_likely(
        enchantment in prop::sample::select(Enchantment::IDS),
        level in 1..=4_u32,
        price in 1..=63_u32,
    ) {
        let chance = |level, price| {
            let link = format!("enchantment={enchantment}&book-level={level}&price={price}");
            librarian_odds(&accepted(EnchantingInput::read, &link).trade.unwrap()).unwrap().chance.unwrap()
        };
        prop_assert!(chance(level, price + 1) >= chance(level, price) && chance(level, price) >= chance(level + 1, price));
    }
}

#[test]
fn the_anvil_says_of_each_book_what_the_enchanting_page_then_does() {
    for &edition in Edition::ALL.iter().filter(|edition| !edition.is_recorded()) {
        let link = format!("edition={}&item=enchanted_book", edition.id());
        let (state, reading) = armorlab::params::AnvilState::parse(&params(&link), &Language::NEUTRAL);
        let screen = serde_json::to_value(state.overview(reading).unwrap()).unwrap();
        for row in screen["enchantments"].as_array().unwrap() {
            let id = Enchantment::from_id(row["id"].as_str().unwrap()).unwrap();
            for (level, source) in (1..).zip(row["sources"].as_array().unwrap()) {
                let asked = TableQuestion::default().with_edition(edition).with_item(Item::Book);
                let advice = how_to_enchant(&asked.with_want(asked.want.with(id, level))).unwrap();
                let expected = match source.as_str().unwrap() {
                    "table_or_librarian" => "table",
                    "librarian" => "librarian",
                    _ => "loot",
                };
                assert_eq!(advice.source.map(Id::id), Some(expected), "{link} {id:?} {level}");
            }
        }
    }
}
