//! One more held book or item never makes the best plan dearer, impossible or refused.

use armorlab::anvil::{Aim, AnvilOrder, anvil_plan};
use proptest::prelude::*;

use crate::set_ups::{anvil_goal, held_piece};
use crate::*;

/// What the best plan comes to by its own aim. An impossible one is dearer than any.
fn price(order: &AnvilOrder) -> u64 {
    let plan = anvil_plan(order).unwrap();
    let price = match order.minimize {
        Aim::Levels => plan.levels.map(u64::from),
        Aim::Points => plan.points,
        _ => plan.penalty.map(u64::from),
    };
    price.unwrap_or(u64::MAX)
}

fn prices(goal: &str, held: &[String]) -> [u64; 2] {
    [&held[1..], held].map(|held| price(&anvil_input(&format!("{goal}&pieces={}", held.join(";"))).order))
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn one_more_piece_never_costs_more_among_held_pieces(goal in anvil_goal(), held in prop::collection::vec(held_piece(), 1..7)) {
        let [before, after] = prices(&format!("{goal}&held-only=true"), &held);
        prop_assert!(after <= before, "{before}, and then {after}");
    }

    #[test]
    fn one_more_piece_never_costs_more_beside_new_books(goal in anvil_goal(), held in prop::collection::vec(held_piece(), 1..9)) {
        let [before, after] = prices(&goal, &held);
        prop_assert!(after <= before, "{before}, and then {after}");
    }
}

#[test]
fn a_twin_is_set_aside_beside_an_item_whose_enchantments_conflict() {
    let [before, after] = prices("item=diamond_sword,sharpness:4,smite:2&unbreaking=2", &["diamond_sword".into()]);
    assert_eq!(after, before);
}
