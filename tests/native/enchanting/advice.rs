use armorlab::enchanting::{Hindrance, WishAdvice, WishSource, how_to_enchant};
use armorlab::minecraft::Loot;

use super::*;
use crate::assert_close;

fn advice(question: TableQuestion) -> WishAdvice {
    how_to_enchant(&question).unwrap()
}

#[test]
fn level_thirty_is_not_the_best_for_feather_falling() {
    let found = advice(wish("diamond_boots", "feather_falling=4"));
    let [best, level, top] = [found.on_item, found.best_level, found.at_top_level].map(Option::unwrap);
    assert_eq!((best.bookshelves, best.slot, level.bookshelves, level.levels), (12, 3, 11, [23, 23]));
    // Which is why the best odds are not those of that level.
    assert_close(level.shown, 2.0 / 96.0, 1e-12);
    assert_eq!([best, level, top].map(|odds| (1.0 / odds.chance).round()), [3.0, 3.0, 36.0]);
}

#[test]
fn each_wish_has_its_source_or_says_what_hinders_it() {
    use Hindrance::*;
    for (question, source, hindrance) in [
        (wish("diamond_pickaxe", "fortune=3"), Some(WishSource::Table), None),
        (wish("diamond_axe", "sharpness=4"), Some(WishSource::Book), Some(OutOfReach)),
        (wish("elytra", "unbreaking=3"), Some(WishSource::Book), Some(RefusedItem)),
        (wish("elytra", "mending=1"), Some(WishSource::Librarian), Some(RefusedItem)),
        (wish("bow", "flame=1").with_enchantments(levels("power=1")), Some(WishSource::Book), Some(Enchanted)),
        (wish("bow", "-"), None, Some(NoWish)),
        (wish("book", "efficiency=5"), Some(WishSource::Librarian), Some(OutOfReach)),
        (wish("diamond_boots", "soul_speed=3"), Some(WishSource::Loot), Some(OutOfReach)),
        (wish("diamond_pickaxe", "fortune=3 mending=1"), None, Some(OutOfReach)),
        (wish("diamond_pickaxe", "fortune=3 silk_touch=1"), None, Some(Conflict)),
        (wish("diamond_pickaxe", "fortune=4"), None, Some(NoSuchLevel)),
        (wish("diamond_boots", "feather_falling=4 protection=4"), None, Some(NeverTogether)),
        (wish("diamond_pickaxe", "fortune=3").with_slot(1), None, Some(WrongSetting)),
        (wish("diamond_pickaxe", "fortune=3").with_slot(1).with_level(30), None, Some(LevelNotShown)),
        (wish("book", "mending=1").with_edition(edition("bedrock")), None, Some(UnknownOdds)),
    ] {
        let found = advice(question);
        assert_eq!((found.source, found.hindrance), (source, hindrance), "{question:?}");
    }
}

#[test]
fn the_highest_levels_at_a_table_are_those_of_the_games_data() {
    let data = game_data();
    for &enchantment in Enchantment::ALL {
        let want = EnchantmentLevels::default().with(enchantment, enchantment.max_level());
        let (facts, mut on_item) = (&data["enchantments"][enchantment.id()], 0);
        for item in facts["primary_items"].as_array().unwrap() {
            let way = advice(wish(item.as_str().unwrap(), "-").with_want(want).with_level(30)).ways.remove(0);
            assert_eq!(way.highest_on_book.unwrap(), facts["table_max_level"]["book"], "{enchantment:?}");
            on_item = on_item.max(way.highest_on_item.unwrap());
        }
        assert_eq!(on_item, facts["table_max_level"]["item"], "{enchantment:?}");
    }
}

#[test]
fn a_level_that_is_not_given_is_merged_from_lower_ones() {
    let merge = |item, want| advice(wish(item, want)).ways[0].merge;
    assert_eq!(merge("diamond_pickaxe", "efficiency=5"), Some([2, 4]));
    assert_eq!(merge("golden_pickaxe", "efficiency=5"), None);
    assert_eq!(merge("diamond_helmet", "thorns=3"), Some([2, 2]));
    assert_eq!(merge("mace", "wind_burst=3"), Some([4, 1]));
    assert_eq!(merge("book", "mending=1"), None);
}

#[test]
fn loot_has_the_chances_of_the_games_data_and_only_in_its_edition() {
    let finds =
        |question| advice(question).ways[0].finds.iter().map(|find| (find.place, find.chance)).collect::<Vec<_>>();
    let data = game_data();
    for id in ["soul_speed", "swift_sneak", "wind_burst"] {
        let sources = data["enchantments"][id]["other_sources"].as_object().unwrap();
        let found = finds(wish("book", &format!("{id}=1")));
        assert_eq!(found.len(), sources.len());
        for (place, chance) in found {
            let name = if place == Loot::Bartering { "piglin_bartering" } else { place.id() };
            assert_close(chance.unwrap(), sources[name].as_f64().unwrap(), 1e-6);
        }
    }
    assert_close(finds(wish("book", "soul_speed=3"))[0].1.unwrap(), 5.0 / 469.0 / 3.0, 1e-12);
    assert_eq!(finds(wish("book", "swift_sneak=1").with_edition(edition("1.20.1"))), [(Loot::AncientCity, None)]);
}

#[test]
fn too_few_bookshelves_get_a_smaller_wish_and_the_number_that_is_needed() {
    let found = advice(wish("diamond_pickaxe", "efficiency=5 fortune=3 mending=1").with_bookshelves(9));
    assert_eq!(found.reachable.unwrap().want, levels("efficiency=3 fortune=2"));
    let needed = found.ways[0].fewest_bookshelves.unwrap();
    let fortune = |bookshelves| chance(wish("diamond_pickaxe", "fortune=3").with_bookshelves(bookshelves));
    assert!(fortune(needed) > 0.0 && fortune(needed - 1) == 0.0);
    assert_close(found.emeralds.unwrap(), 28.0 + (44.0 - 28.0 / 55.0) + 24.0, 1e-12);
}
