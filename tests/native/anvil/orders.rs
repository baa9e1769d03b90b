use super::*;
use crate::cases::cases;
use crate::refusal;

/// That of a plan such as `((1+2)+3)`.
fn penalty_of(plan: &str, pieces: &[ItemStack]) -> u32 {
    let mut penalties = Vec::new();
    for word in plan.replace(')', " ) ").split(['(', '+', ' ']).filter(|word| !word.is_empty()) {
        let penalty = match word.parse::<usize>() {
            Ok(number) => pieces[number - 1].penalty,
            Err(_) => 2 * penalties.pop().max(penalties.pop()).unwrap() + 1,
        };
        penalties.push(penalty);
    }
    penalties[0]
}

#[test]
fn every_order_is_the_best_for_each_aim() {
    for case in cases(include_str!("../../cases/anvil-orders.csv"), 70) {
        let given = order(case.text("inputs"), case.text("goal"))
            .with_edition(edition(case.text("edition")))
            .with_conflicts(case.text("conflicts") == "1")
            .with_leftovers(case.text("leftovers") == "1");
        let plans =
            [Aim::Levels, Aim::Points, Aim::Penalty].map(|aim| anvil_plan(&given.clone().with_minimize(aim)).unwrap());
        let [by_levels, by_points, by_penalty] = &plans;
        let found = [
            by_levels.levels.map(u64::from),
            by_levels.points,
            by_points.points,
            by_points.levels.map(u64::from),
            by_penalty.penalty.map(u64::from),
            by_penalty.levels.map(u64::from),
        ];
        let columns = [
            "min_levels",
            "points_at_min_levels",
            "min_points",
            "levels_at_min_points",
            "min_penalty",
            "levels_at_min_penalty",
        ];
        let mut expected = columns.map(|column| case.text(column).parse().ok());
        // The cases give a tie in levels to the points. A plan gives it to the penalty first, which may take more points.
        if by_levels.possible && by_levels.penalty != Some(penalty_of(case.text("plan_levels"), &given.pieces)) {
            assert!(by_levels.penalty < Some(penalty_of(case.text("plan_levels"), &given.pieces)), "{case:?}");
            expected[1] = expected[1].max(by_levels.points);
        }
        assert_eq!(found, expected, "{case:?}");
        for plan in &plans {
            assert_eq!(plan.possible, plan.obstacle.is_none());
            if plan.possible {
                assert_replays(&given, plan);
            }
        }
    }
}

const HELMET: &str = "netherite_helmet; enchanted_book protection=4; enchanted_book respiration=3; enchanted_book aqua_affinity=1; enchanted_book thorns=3; enchanted_book unbreaking=3; enchanted_book mending=1";

#[test]
fn the_other_aims_say_what_they_would_save() {
    let mut given = order(HELMET, "").with_compare(true);
    given.goal = None;
    let others = |given: &AnvilOrder| {
        anvil_plan(given)
            .unwrap()
            .alternatives
            .iter()
            .map(|other| (other.minimize, other.levels, other.points))
            .collect::<Vec<_>>()
    };
    assert_eq!(others(&given), [(Aim::Points, 46, 728)]);
    assert_eq!(others(&given.with_minimize(Aim::Points)), [(Aim::Levels, 45, 753)]);
}

#[test]
fn an_impossible_order_says_why_and_what_to_leave_out() {
    for (pieces, goal, obstacle, leave_out, unused) in [
        (
            "bow; enchanted_book power=5; enchanted_book sharpness=5",
            "power=5 sharpness=5",
            Obstacle::Unsupported,
            "sharpness",
            &[2][..],
        ),
        (
            "bow; enchanted_book infinity=1; enchanted_book mending=1",
            "infinity=1 mending=1",
            Obstacle::ConflictingGoal,
            "infinity",
            &[1],
        ),
        (
            "iron_sword smite=5; enchanted_book looting=3 sharpness=5",
            "looting=3 sharpness=5",
            Obstacle::RivalOnItem,
            "sharpness",
            &[],
        ),
        (
            "iron_sword; enchanted_book sharpness=3; enchanted_book sharpness=3",
            "sharpness=5",
            Obstacle::TooFewBooks,
            "sharpness",
            &[1, 2],
        ),
        ("iron_sword; enchanted_book sharpness=3; bow", "sharpness=3", Obstacle::UnusablePiece, "", &[2]),
        ("iron_sword sharpness=1; enchanted_book power=3", "sharpness=1", Obstacle::UnusablePiece, "", &[1]),
        (
            "iron_axe penalty=31; enchanted_book efficiency=5; enchanted_book unbreaking=3; enchanted_book mending=1",
            "efficiency=5 unbreaking=3 mending=1",
            Obstacle::TooExpensive,
            "efficiency",
            &[1],
        ),
    ] {
        let plan = anvil_plan(&order(pieces, goal)).unwrap();
        let left_out = plan.leave_out.unwrap().iter().map(|enchantment| enchantment.id()).collect::<Vec<_>>().join(" ");
        assert_eq!(
            (plan.obstacle, left_out.as_str(), &plan.unused[..], plan.levels),
            (Some(obstacle), leave_out, unused, None),
            "{pieces}"
        );
    }
}

#[test]
fn a_slice_gives_no_plan_until_it_is_proved() {
    let given = order(&format!("{HELMET}; enchanted_book thorns=2"), "thorns=3").with_compare(true);
    let mut search = AnvilSearch::new(&given).unwrap();
    let mut shares = Vec::new();
    while !search.advance(100).unwrap() {
        assert_eq!(search.progress().plan, None);
        shares.push(search.progress().share);
    }
    assert!(shares.len() > 10 && shares.is_sorted());
    assert_eq!(search.progress().plan, anvil_plan(&given).ok());
}

#[test]
fn too_many_different_pieces_are_refused_at_once() {
    let books = |count| {
        (0..count).map(|penalty| ItemStack::book().with(Enchantment::Mending, 1).with_penalty(penalty)).collect()
    };
    let first_slice = |count| AnvilSearch::new(&AnvilOrder::default().with_pieces(books(count)))?.advance(1000);
    assert!(first_slice(15).is_ok());
    assert_eq!(refusal(first_slice(16)), "pieces too_much_work");
    assert_eq!(refusal(first_slice(66)), "pieces too_many");
    assert_eq!(refusal(anvil_plan(&AnvilOrder::default())), "pieces missing");
    assert_eq!(refusal(anvil_plan(&order("bow", "power=256"))), "goal.power too_large");
}

#[test]
fn of_equal_levels_the_lower_penalty_wins() {
    let books = "enchanted_book thorns=3; enchanted_book mending=1; enchanted_book unbreaking=3";
    let plan = anvil_plan(&order(&format!("diamond_helmet; {books}"), "thorns=3 mending=1 unbreaking=3")).unwrap();
    assert_eq!((plan.levels, plan.penalty), (Some(21), Some(3)));
}

#[test]
fn of_equal_plans_that_which_wastes_no_enchantment_wins() {
    let given = order(
        "bow; enchanted_book power=5 looting=3; enchanted_book power=5; enchanted_book power=5 lure=1",
        "power=5",
    );
    assert_eq!(anvil_plan(&given.with_leftovers(true).with_new_books(true)).unwrap().unused, [1, 3]);
}

#[test]
fn a_book_with_nothing_wanted_is_used_where_it_takes_a_dear_rival_off() {
    let given = order(
        "iron_boots; enchanted_book blast_protection=4 unbreaking=3; enchanted_book protection=1",
        "unbreaking=3",
    );
    let plan = anvil_plan(&given.with_leftovers(true)).unwrap();
    assert_eq!((plan.levels, plan.unused.len()), (Some(6), 0));
}

#[test]
fn what_is_out_of_reach_is_offered_at_a_lower_level() {
    for (given, settle_for) in [
        (order("iron_sword; enchanted_book sharpness=3; enchanted_book sharpness=3", "sharpness=5"), "sharpness=4"),
        (order("iron_boots penalty=31", "thorns=3").with_new_books(true), "thorns=2"),
        (order("iron_sword smite=1", "sharpness=5").with_new_books(true), ""),
    ] {
        assert_eq!(anvil_plan(&given).unwrap().settle_for, levels(settle_for));
    }
}

#[test]
fn a_spare_book_carries_one_that_would_raise_nothing() {
    let books = "enchanted_book fire_aspect=1; enchanted_book unbreaking=1; enchanted_book sharpness=1 fire_aspect=2";
    let given = order(books, "sharpness=1 fire_aspect=2").with_edition(Edition::Bedrock).with_leftovers(true);
    assert_eq!(anvil_plan(&given.with_minimize(Aim::Points)).unwrap().points, Some(23));
}
