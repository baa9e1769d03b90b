mod advice;
mod librarians;
mod naive;
mod table;

use armorlab::Id;
use armorlab::enchanting::{TableQuestion, table_odds};
use armorlab::minecraft::{Edition, Enchantment, EnchantmentLevels, Item};

/// As in `efficiency=4 fortune=3`, or `-` for none.
fn levels(text: &str) -> EnchantmentLevels {
    let entries = text.split(' ').filter_map(|entry| entry.split_once('='));
    entries.fold(EnchantmentLevels::default(), |all, (id, level)| {
        all.with(Enchantment::from_id(id).unwrap(), level.parse().unwrap())
    })
}

fn wish(item: &str, want: &str) -> TableQuestion {
    TableQuestion::default().with_item(Item::from_id(item).unwrap()).with_want(levels(want))
}

fn chance(question: TableQuestion) -> f64 {
    table_odds(&question).unwrap().chance
}

fn edition(id: &str) -> Edition {
    Edition::from_id(id).unwrap()
}

/// The game's generated data for 26.2.
fn game_data() -> serde_json::Value {
    serde_json::from_str(include_str!("../../cases/enchanting.json")).unwrap()
}
