use armorlab::enchanting::{best_table_odds, enchantment_odds, table_odds_chart};

use super::*;
use crate::cases::cases;
use crate::{assert_close, refusal};

#[test]
fn every_case_has_its_chance() {
    for case in cases(include_str!("../../cases/table-odds.csv"), 127) {
        let mut question = wish(case.text("item"), case.text("want"))
            .with_bookshelves(case.get("bookshelves"))
            .with_slot(case.get("slot"))
            .with_hint(levels(case.text("hint")));
        question.level = case.text("level").parse().ok();
        let (found, expected) = (chance(question), case.get::<f64>("chance"));
        assert!((found - expected).abs() < 1e-8 && (found == 0.0) == (expected == 0.0), "{found}: {case:?}");
    }
}

#[test]
fn one_seed_makes_both_the_level_and_the_enchantments() {
    assert_close(chance(wish("iron_pickaxe", "unbreaking=1").with_slot(1).with_level(3)), 0.134, 5e-4);
    assert_close(chance(wish("book", "feather_falling=4").with_slot(2).with_level(20)), 0.0142, 5e-5);
}

#[test]
fn only_the_bottom_slot_with_four_bookshelves_or_fewer_is_approximate() {
    let is_approximate = |(bookshelves, slot)| {
        table_odds(&wish("iron_sword", "-").with_bookshelves(bookshelves).with_slot(slot)).unwrap().approximate
    };
    assert_eq!([(0, 3), (4, 3), (5, 3), (0, 1), (4, 2)].map(is_approximate), [true, true, false, false, false]);
}

#[test]
fn slots_show_their_levels_and_more_than_fifteen_bookshelves_count_as_fifteen() {
    let shown = |bookshelves| {
        [1, 2, 3]
            .map(|slot| table_odds(&wish("book", "-").with_bookshelves(bookshelves).with_slot(slot)).unwrap().levels)
    };
    assert_eq!(shown(0), [[1, 2], [2, 6], [3, 8]]);
    assert_eq!(shown(10), [[2, 7], [5, 16], [20, 23]]);
    assert_eq!([shown(15), shown(32)], [[[2, 10], [6, 21], [30, 30]]; 2]);
}

#[test]
fn a_level_alone_takes_the_most_bookshelves_and_the_last_slot_that_show_it() {
    let setting = |level| table_odds(&wish("book", "-").with_level(level)).map(|odds| (odds.bookshelves, odds.slot));
    assert_eq!([30, 23, 20, 3].map(setting), [(15, 3), (11, 3), (15, 2), (15, 1)].map(Ok));
}

#[test]
fn a_blank_slot_and_an_offer_with_no_candidate_are_failures() {
    assert_close(chance(wish("iron_sword", "-").with_bookshelves(0).with_slot(3)), 0.75, 1e-12);
    assert_eq!(chance(wish("fishing_rod", "-").with_bookshelves(0).with_slot(1)), 0.0);
}

#[test]
fn the_table_of_all_enchantments_agrees_with_each_wish() {
    for question in [
        wish("book", "-"),
        wish("book", "-").with_slot(2).with_hint(levels("loyalty=1")),
        wish("book", "-").with_edition(edition("1.8.9")).with_hint(levels("silk_touch=1")),
        wish("trident", "-").with_hint(levels("channeling=1")),
        wish("golden_boots", "-").with_bookshelves(7).with_slot(1),
    ] {
        for odds in enchantment_odds(&question).unwrap() {
            assert_close(odds.chance, odds.levels.iter().sum(), 1e-12);
            for level in 1..=odds.levels.len() {
                let want = EnchantmentLevels::default().with(odds.enchantment, level as u32);
                assert_close(chance(question.with_want(want)), odds.levels[level - 1..].iter().sum(), 1e-12);
            }
        }
    }
}

#[test]
fn the_hints_of_an_offer_add_up_to_one() {
    for question in [wish("book", "-"), wish("diamond_sword", "-").with_slot(2), wish("crossbow", "-").with_slot(1)] {
        let hints = Enchantment::ALL.iter().flat_map(|&id| (1..=5).map(move |level| levels("-").with(id, level)));
        let shown = hints.filter_map(|hint| table_odds(&question.with_hint(hint)).ok()).map(|odds| odds.shown);
        assert_close(shown.sum::<f64>(), 1.0, 1e-12);
    }
}

#[test]
fn a_wish_that_the_hint_shows_is_sure() {
    let odds = table_odds(&wish("book", "efficiency=3").with_hint(levels("efficiency=4"))).unwrap();
    assert_eq!((odds.chance, odds.effort.unwrap().tries.sure), (1.0, 1.0));
}

#[test]
fn the_effort_follows_the_chance_and_the_slot() {
    let effort = table_odds(&wish("diamond_pickaxe", "fortune=3")).unwrap().effort.unwrap();
    assert_close(effort.tries.mean, 5.16, 0.01);
    assert_eq!((effort.tries.sure, effort.levels.sure, effort.lapis.sure), (11.0, 33.0, 33.0));
    assert_eq!(table_odds(&wish("bow", "power=5")).unwrap().effort, None);
}

#[test]
fn older_editions_have_their_own_odds() {
    let at = |id, item, want| chance(wish(item, want).with_edition(edition(id)));
    assert_close(at("1.8.9", "diamond_boots", "feather_falling=4"), 0.250, 5e-4);
    assert_close(at("26.2", "book", "impaling=4"), 0.0171, 5e-5);
    assert!(at("1.21.10", "book", "fortune=3") > at("1.21.11", "book", "fortune=3"));
    let together = |id| at(id, "book", "silk_touch=1 looting=1") > 0.0;
    assert_eq!(["26.2", "1.20.1", "1.12.2", "1.8.9"].map(together), [true, false, false, true]);
    assert!(
        at("1.20.1", "book", "impaling=1 sharpness=1") > 0.0 && at("1.21.1", "book", "impaling=1 sharpness=1") == 0.0
    );
}

#[test]
fn what_cannot_be_asked_is_refused_by_name() {
    let pickaxe = wish("diamond_pickaxe", "fortune=3");
    for (question, expected) in [
        (wish("elytra", "unbreaking=3"), "item not_enchantable"),
        (wish("enchanted_book", "-"), "item not_enchantable"),
        (wish("iron_hoe", "-").with_edition(edition("1.12.2")), "item not_enchantable"),
        (wish("mace", "-").with_edition(edition("1.20.1")), "item not_in_edition"),
        (wish("book", "lunge=1").with_edition(edition("1.21.1")), "want.lunge not_in_edition"),
        (pickaxe.with_edition(edition("bedrock")), "edition not_in_edition"),
        (pickaxe.with_hint(levels("efficiency=1")), "hint never_shown"),
        (pickaxe.with_hint(levels("mending=1")), "hint never_shown"),
        (pickaxe.with_hint(levels("efficiency=4 unbreaking=3")), "hint too_many"),
        (pickaxe.with_bookshelves(15).with_level(23), "level never_shown"),
        (pickaxe.with_enchantments(levels("efficiency=1")), "enchantments not_enchantable"),
        (pickaxe.with_level(31), "level too_large"),
        (pickaxe.with_slot(0), "slot too_small"),
        (pickaxe.with_bookshelves(33), "bookshelves too_large"),
    ] {
        assert_eq!(refusal(table_odds(&question)), expected);
        assert_eq!(refusal(enchantment_odds(&question)), expected);
    }
}

#[test]
fn the_table_takes_the_items_of_the_games_data_and_gives_them_its_enchantments() {
    let data = game_data();
    for &item in Item::ALL {
        let Ok(all) = enchantment_odds(&TableQuestion::default().with_item(item)) else {
            assert!(data["enchantability"][item.id()].is_null(), "{item:?}");
            continue;
        };
        assert!(data["enchantability"][item.id()].is_u64(), "{item:?}");
        let is_given = |enchantment: &&Enchantment| {
            let facts = &data["enchantments"][enchantment.id()];
            let is_primary = facts["primary_items"].as_array().unwrap().contains(&item.id().into());
            facts["in_table"] == true && (is_primary || item == Item::Book)
        };
        assert!(all.iter().map(|odds| &odds.enchantment).eq(Enchantment::ALL.iter().filter(is_given)), "{item:?}");
    }
}

#[test]
fn the_search_finds_the_best_of_every_setting_and_keeps_to_what_is_given() {
    let boots = wish("diamond_boots", "feather_falling=4");
    let (best, chart) = (best_table_odds(&boots).unwrap(), table_odds_chart(&boots).unwrap());
    for odds in chart.by_bookshelves.concat().into_iter().flatten() {
        assert_close(chance(boots.with_bookshelves(odds.bookshelves).with_slot(odds.slot)), odds.chance, 1e-15);
        assert!(odds.chance <= best.chance);
    }
    assert_eq!(chart.by_bookshelves[best.slot as usize - 1][best.bookshelves as usize], Some(best));
    let setting = |question| best_table_odds(&question).map(|odds| (odds.bookshelves, odds.slot)).unwrap();
    assert_eq!(setting(boots.with_bookshelves(20)), (15, 3));
    assert_eq!(setting(boots.with_slot(2)), (15, 2));
    assert_eq!([30, 23, 20, 2, 1].map(|level| setting(boots.with_level(level)).1), [3, 3, 3, 2, 1]);
    assert_eq!(setting(boots.with_level(20)), (10, 3));
    assert_eq!(refusal(best_table_odds(&boots.with_level(30).with_slot(1))), "level never_shown");
}
