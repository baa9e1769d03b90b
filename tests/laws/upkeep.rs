//! The answers on repairs and Mending work when they are taken, and a stopped simulation can be repeated.

use armorlab::Id;
use armorlab::anvil::{AnvilUse, anvil_step};
use armorlab::durability::{Simulation, Trial, simulate_lifetimes};
use armorlab::minecraft::{Item, ItemStack};
use armorlab::screens::durability::repairs;
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::set_ups::{self as any, all, one};
use crate::*;

fn upkeep(link: &str) -> Value {
    serde_json::to_value(repairs(&durability_input(link)).unwrap()).unwrap()
}

fn whole(value: &Value) -> u32 {
    value.as_u64().unwrap().try_into().unwrap()
}

fn advised<'a>(screen: &'a Value, name: &str) -> Option<&'a Value> {
    screen["repairs"].get(usize::try_from(screen[name].as_u64()?).unwrap())
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn the_best_repair_gives_what_it_says(link in all([any::usage(), one("penalty", "0 3 31 37")])) {
        let (screen, input) = (upkeep(&link), durability_input(&link));
        let item = input.usage.item.unwrap();
        let left = ItemStack::of(item).with_damage(whole(&screen["missing"])).with_penalty(input.penalty);
        prop_assert!(advised(&screen, "best").is_some());
        for repair in ["best", "bestByUnits"].iter().filter_map(|name| advised(&screen, name)) {
            let material = repair["material"].as_str().and_then(Item::from_id);
            let right = material.map_or(ItemStack::of(item), |unit| ItemStack::of(unit).with_count(whole(&repair["units"])));
            let step = anvil_step(&AnvilUse::default().with_left(left).with_right(right)).unwrap();
            prop_assert_eq!([step.cost, left.damage - step.result.unwrap().damage], ["levels", "gained"].map(|name| whole(&repair[name])));
        }
    }

    #[test]
    fn a_stopped_simulation_shows_what_a_shorter_one_does(link in any::usage(), seed in 0..99_u64, batches in 50..3000_u64) {
        let usage = durability_input(&link).usage;
        let mut simulation = Simulation::new(&usage, &Trial { runs: 10_000, seed: Some(seed) }).unwrap();
        simulation.advance(batches);
        let mut stopped = simulation.progress();
        if stopped.runs > 0 {
            stopped.done = true;
            prop_assert_eq!(simulate_lifetimes(&usage, &Trial { runs: stopped.runs, seed: Some(seed) }).unwrap(), stopped);
        }
    }
}

#[test]
fn the_best_repair_wastes_no_unit() {
    let best = |link, name| advised(&upkeep(link), name).map(|way| json!([way["units"], way["gained"], way["levels"]]));
    assert_eq!(best("item=netherite_pickaxe", "best"), Some(json!([0, 2030, 2])));
    assert_eq!(best("item=netherite_pickaxe", "bestByUnits"), Some(json!([4, 2028, 4])));
    assert_eq!(best("item=netherite_pickaxe&durability=1431", "best"), Some(json!([1, 507, 1])));
    assert_eq!(best("item=netherite_pickaxe&durability=1031", "best"), Some(json!([2, 1000, 2])));
    assert_eq!(best("item=netherite_pickaxe&penalty=63", "best"), None);
    let units: Vec<_> =
        upkeep("item=netherite_axe")["repairs"].as_array().unwrap().iter().map(|way| whole(&way["units"])).collect();
    assert_eq!(units, [1, 2, 3, 4, 5, 0, 0, 0]);
}

#[test]
fn mending_names_a_source_that_the_use_meets() {
    for (link, source, uses) in [
        ("item=diamond_pickaxe&unbreaking=3", "coal_ore", json!(8.0)),
        ("item=diamond_sword", "zombie", json!(10.0)),
        ("item=elytra&unbreaking=3", "experience_bottle", json!(56.0)),
        ("item=fishing_rod&infinity=true", "fishing", Value::Null),
    ] {
        let screen = upkeep(link);
        assert_eq!((&screen["usualSource"], &screen["usesPaid"]), (&json!(source), &uses), "{link}");
    }
}
