use super::*;
use crate::cases::cases;
use crate::refusal;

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
            by_levels.levels,
            by_levels.points,
            by_points.points,
            by_points.levels,
            by_penalty.penalty,
            by_penalty.levels,
        ];
        let columns = [
            "min_levels",
            "points_at_min_levels",
            "min_points",
            "levels_at_min_points",
            "min_penalty",
            "levels_at_min_penalty",
        ];
        assert_eq!(found, columns.map(|column| case.text(column).parse().ok()), "{case:?}");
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
    let given = order(HELMET, "thorns=3").with_compare(true);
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
    assert!(AnvilSearch::new(&AnvilOrder::default().with_pieces(books(15))).is_ok());
    assert_eq!(refusal(anvil_plan(&AnvilOrder::default().with_pieces(books(16)))), "pieces too_much_work");
    assert_eq!(refusal(anvil_plan(&AnvilOrder::default())), "pieces missing");
    assert_eq!(refusal(anvil_plan(&order("bow", "power=6"))), "goal.power too_large");
}
