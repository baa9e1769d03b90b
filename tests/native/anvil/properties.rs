//! The search against one that tries every sequence of pairs, and against itself with no shortcut.

use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::seeded;

/// Levels, points and penalty of every way to the goal. A piece's flag says that the first input is in it.
fn every_way(order: &AnvilOrder, held: &[(ItemStack, bool)], levels: u64, points: u64, ways: &mut Vec<[u64; 3]>) {
    for (piece, has_first) in held {
        let is_result = *has_first && piece.item == order.pieces[0].item && (order.leftovers || held.len() == 1);
        if is_result && meets(piece, &order.goal.unwrap()) {
            ways.push([levels, points, piece.penalty.into()]);
        }
    }
    for left in 0..held.len() {
        for right in (0..held.len()).filter(|&right| right != left) {
            let step = anvil_step(&anvil_of(order).with_left(held[left].0).with_right(held[right].0)).unwrap();
            let Some(result) = step.result else { continue };
            let others = (0..held.len()).filter(|&place| place != left && place != right).map(|place| held[place]);
            let next: Vec<_> = others.chain([(result, held[left].1 || held[right].1)]).collect();
            every_way(order, &next, levels + u64::from(step.cost), points + points_for_levels(step.cost as u16), ways);
        }
    }
}

/// All that an aim decides, from what counts most.
fn rank(aim: Aim, [levels, points, penalty]: [u64; 3], new_books: u64) -> [u64; 4] {
    match aim {
        Aim::Levels => [levels, penalty, new_books, points],
        Aim::Points => [points, levels, penalty, new_books],
        Aim::Penalty => [penalty, levels, new_books, points],
        _ => [new_books, levels, penalty, points],
    }
}

fn rank_of(aim: Aim, plan: &AnvilPlan) -> Option<[u64; 4]> {
    Some(rank(aim, [plan.levels?.into(), plan.points?, plan.penalty?.into()], plan.new_books.len() as u64))
}

/// Rivals of the wanted ones, rivals of one another that a sword does not take, and some that are only dear.
const SOME: [&str; 12] = [
    "sharpness",
    "sharpness",
    "smite",
    "bane_of_arthropods",
    "looting",
    "unbreaking",
    "unbreaking",
    "fire_aspect",
    "silk_touch",
    "protection",
    "blast_protection",
    "thorns",
];

prop_compose! {
    fn any_piece(items: &'static [&'static str])(
        item in select(items),
        enchantments in prop::collection::vec((select(&SOME[..]), 1..5_u32), 0..4),
        penalty in select(&[0, 0, 0, 0, 0, 0, 0, 1, 1, 2, 3, 7, 15][..]),
        damage in select(&[0, 100, 240][..]),
    ) -> ItemStack {
        let mut made = piece(item).with_penalty(penalty).with_damage(if item == "iron_sword" { damage } else { 0 });
        for (id, level) in enchantments {
            let enchantment = Enchantment::from_id(id).unwrap();
            if !anvil_refuses(&made, enchantment) {
                made = made.with(enchantment, level);
            }
        }
        made
    }
}

/// In any edition.
fn anvil_refuses(piece: &ItemStack, enchantment: Enchantment) -> bool {
    let old_rivals = [Enchantment::SilkTouch, Enchantment::Looting];
    !piece.enchantments.rivals_of(enchantment).is_empty()
        || (old_rivals.contains(&enchantment) && old_rivals.iter().any(|&rival| piece.level(rival) > 0))
}

const BOOK: &str = "enchanted_book";

prop_compose! {
    fn any_order(most_others: usize)(
        first in any_piece(&["iron_sword", "iron_sword", "iron_sword", BOOK]),
        others in prop::collection::vec(any_piece(&[BOOK, BOOK, BOOK, BOOK, BOOK, BOOK, BOOK, "iron_sword"]), 0..=most_others),
        lowered in prop::collection::vec((select(&SOME[..]), 1..6_u32), 0..5),
        edition in select(&[Edition::Java26, Edition::Java26, Edition::Java1_8, Edition::Bedrock][..]),
        limit in select(&[39, 39, 39, 15, 100][..]),
        highest in select(&["", "", "sharpness=7 looting=4"][..]),
        [conflicts, leftovers, settles_rivals] in [prop::bool::weighted(0.8); 3],
    ) -> AnvilOrder {
        let order = AnvilOrder::default().with_pieces([vec![first], others].concat()).with_edition(edition);
        let order = order.with_limit(limit).with_highest(levels(highest)).with_leftovers(leftovers);
        let most = anvil_plan(&order.clone().with_conflicts(conflicts && settles_rivals)).unwrap().goal;
        let goal = lowered.into_iter().fold(most, |goal, (id, by)| {
            let enchantment = Enchantment::from_id(id).unwrap();
            goal.with(enchantment, goal.level(enchantment).saturating_sub(by))
        });
        let usual = |goal: EnchantmentLevels, wanted: Enchantment| goal.with(wanted, goal.level(wanted).min(wanted.max_level()));
        order.with_conflicts(conflicts).with_goal(goal.present().into_iter().fold(goal, usual))
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn no_sequence_of_pairs_beats_the_search(order in any_order(4), unpruned in prop::bool::weighted(0.2)) {
        let has_no_first = is_blank(&order.pieces[0]);
        let real = order.pieces.iter().enumerate().filter(|(_, piece)| !is_blank(piece));
        let held: Vec<_> = real.map(|(place, &piece)| (piece, place == 0 || has_no_first)).collect();
        prop_assume!(!(has_no_first && order.goal.unwrap().present().is_empty()));
        let mut ways = Vec::new();
        every_way(&order, &held, 0, 0, &mut ways);
        for &aim in Aim::ALL {
            let plan = anvil_plan(&order.clone().with_minimize(aim).with_unpruned(unpruned)).unwrap();
            prop_assert_eq!(rank_of(aim, &plan), ways.iter().map(|&way| rank(aim, way, 0)).min());
            if plan.possible {
                assert_replays(&order, &plan);
            }
        }
    }

    #[test]
    fn no_shortcut_changes_a_total(
        order in any_order(6),
        wanted in prop::collection::vec((select(&["sharpness", "looting", "unbreaking"][..]), 2..4_u32), 0..3),
        new_books in prop::bool::weighted(0.7),
        aim in select(Aim::ALL),
    ) {
        let raise = |goal: EnchantmentLevels, (id, level)| goal.with(Enchantment::from_id(id).unwrap(), level);
        let goal = wanted.into_iter().fold(order.goal.unwrap(), raise);
        prop_assume!(goal.present().len() <= 3);
        let order = order.with_goal(goal).with_new_books(new_books).with_minimize(aim);
        let [quick, slow] = [false, true].map(|unpruned| anvil_plan(&order.clone().with_unpruned(unpruned)).unwrap());
        prop_assert_eq!(rank_of(aim, &quick), rank_of(aim, &slow));
        prop_assert_eq!(quick.leave_out.as_ref().map(Vec::len), slow.leave_out.map(|left_out| left_out.len()));
        if quick.possible {
            assert_replays(&order, &quick);
        }
    }

    #[test]
    fn another_aim_gives_the_totals_that_it_promised(order in any_order(5), aim in select(Aim::ALL)) {
        let order = order.with_new_books(true).with_minimize(aim);
        let plan = anvil_plan(&order.clone().with_compare(true)).unwrap();
        for &other in Aim::ALL.iter().filter(|_| plan.possible) {
            let best = rank_of(other, &anvil_plan(&order.clone().with_minimize(other)).unwrap()).unwrap();
            let promised = plan.alternatives.iter().map(|totals| {
                rank(other, [totals.levels.into(), totals.points, totals.penalty.into()], totals.new_books.into())
            });
            let is_better = best[0] < rank_of(other, &plan).unwrap()[0];
            prop_assert!(!is_better || promised.min() == Some(best));
            prop_assert!(is_better || plan.alternatives.iter().all(|totals| totals.minimize != other));
        }
    }

    #[test]
    fn a_way_out_leads_to_a_plan(order in any_order(5), new_books in any::<bool>()) {
        let order = order.with_new_books(new_books);
        let plan = anvil_plan(&order).unwrap();
        prop_assert_eq!(plan.possible, plan.leave_out.is_none());
        for kept in [EnchantmentLevels::default(), plan.settle_for] {
            let Some(left_out) = &plan.leave_out else { continue };
            let lesser = left_out.iter().fold(plan.goal, |goal, &wanted| goal.with(wanted, kept.level(wanted)));
            prop_assert!(anvil_plan(&order.clone().with_goal(lesser).with_leftovers(true)).unwrap().possible);
        }
    }
}
