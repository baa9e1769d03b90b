mod items;
mod lifetime;
mod matrix;
mod naive;

mod rules;
mod simulation;

use armorlab::Id;
use armorlab::durability::*;
use armorlab::minecraft::Item;

fn items_that_wear() -> Vec<Item> {
    Item::ALL.iter().copied().filter(|item| item.durability() > 0).collect()
}

fn using(item: Item, percent: i64, unbreaking: u32) -> Usage {
    Usage { item: Some(item), percent, unbreaking, ..Usage::default() }
}

fn mean(usage: Usage) -> f64 {
    item_lifetime(&usage).unwrap().mean.unwrap()
}
