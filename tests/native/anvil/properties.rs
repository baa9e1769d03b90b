//! The search against one that tries every sequence of pairs, and asks the anvil about each.

use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::seeded;

/// Levels, points and penalty of every way to the goal. A piece's flag says that the first input is in it.
fn every_way(order: &AnvilOrder, held: &[(ItemStack, bool)], levels: u32, points: u32, ways: &mut Vec<[u32; 3]>) {
    let goal = order.goal.unwrap();
    for (piece, has_first) in held {
        let meets_goal = goal
            .present()
            .into_iter()
            .all(|enchantment| piece.enchantments.level(enchantment) >= goal.level(enchantment));
        if *has_first && meets_goal && piece.item == order.pieces[0].item && (order.leftovers || held.len() == 1) {
            ways.push([levels, points, piece.penalty]);
        }
    }
    let anvil = AnvilUse::default().with_edition(order.edition).with_conflicts(order.conflicts);
    for left in 0..held.len() {
        for right in (0..held.len()).filter(|&right| right != left) {
            let step = anvil_step(&anvil.with_left(held[left].0).with_right(held[right].0)).unwrap();
            let Some(result) = step.result else { continue };
            let others = (0..held.len()).filter(|&place| place != left && place != right).map(|place| held[place]);
            let next: Vec<_> = others.chain([(result, held[left].1 || held[right].1)]).collect();
            every_way(order, &next, levels + step.cost, points + points_for_levels(step.cost as u16) as u32, ways);
        }
    }
}

const SOME: [&str; 8] = ["sharpness", "smite", "impaling", "looting", "unbreaking", "mending", "power", "thorns"];

prop_compose! {
    fn any_piece(items: &'static [&'static str])(
        item in select(items),
        enchantments in prop::collection::vec((select(&SOME[..]), 1..5_u32), 0..3),
        penalty in select(&[0, 0, 0, 0, 1, 2, 3, 7, 15][..]),
        damage in select(&[0, 100, 240][..]),
    ) -> ItemStack {
        let mut made = piece(item).with_penalty(penalty).with_damage(if item == "iron_sword" { damage } else { 0 });
        for (id, level) in enchantments {
            let enchantment = Enchantment::from_id(id).unwrap();
            if made.enchantments.rivals_of(enchantment).is_empty() {
                made = made.with(enchantment, level);
            }
        }
        made
    }
}

prop_compose! {
    fn any_order()(
        first in any_piece(&["iron_sword", "iron_sword", "enchanted_book"]),
        others in prop::collection::vec(any_piece(&["enchanted_book", "enchanted_book", "enchanted_book", "iron_sword"]), 0..5),
        dropped in prop::collection::vec(select(&SOME[..]), 0..4),
        edition in select(&[Edition::Java26, Edition::Bedrock][..]),
        conflicts in prop::bool::weighted(0.8),
        leftovers in any::<bool>(),
    ) -> AnvilOrder {
        let order = AnvilOrder::default().with_pieces([vec![first], others].concat()).with_edition(edition).with_leftovers(leftovers);
        let most = anvil_plan(&order.clone().with_conflicts(false)).unwrap().goal;
        let goal = dropped.into_iter().fold(most, |goal, id| goal.with(Enchantment::from_id(id).unwrap(), 0));
        order.with_conflicts(conflicts).with_goal(goal)
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn no_sequence_of_pairs_beats_the_search(order in any_order(), unpruned in prop::bool::weighted(0.2)) {
        let mut ways = Vec::new();
        every_way(&order, &order.pieces.iter().enumerate().map(|(place, &piece)| (piece, place == 0)).collect::<Vec<_>>(), 0, 0, &mut ways);
        for (aim, measure, tie) in [(Aim::Levels, 0, 1), (Aim::Points, 1, 0), (Aim::Penalty, 2, 0)] {
            let plan = anvil_plan(&order.clone().with_minimize(aim).with_unpruned(unpruned)).unwrap();
            let totals = [plan.levels, plan.points, plan.penalty];
            prop_assert_eq!(totals[measure].zip(totals[tie]), ways.iter().map(|way| (way[measure], way[tie])).min());
            if plan.possible {
                assert_replays(&order, &plan);
            } else {
                let lesser = plan.leave_out.unwrap().into_iter().fold(plan.goal, |goal, enchantment| goal.with(enchantment, 0));
                prop_assert!(anvil_plan(&order.clone().with_goal(lesser).with_leftovers(true)).unwrap().possible);
            }
        }
    }
}
