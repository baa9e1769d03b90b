use proptest::prelude::*;

use super::*;
use crate::cases::cases;
use crate::{assert_close, refusal, seeded};

fn trial(runs: u32, seed: u64) -> Trial {
    Trial { runs, seed: Some(seed) }
}

#[test]
fn a_seed_keeps_its_result() {
    for case in cases(include_str!("../../cases/seeded.csv"), 4) {
        let usage = using(Item::from_id(case.text("item")).unwrap(), case.get("percent"), case.get("unbreaking"));
        let rolled = simulate_lifetimes(&usage, &trial(case.get("runs"), case.get("seed"))).unwrap();
        assert_eq!(
            (rolled.mean, rolled.standard_deviation),
            (Some(case.get("mean")), Some(case.get("standard_deviation")))
        );
    }
}

#[test]
fn a_fresh_seed_is_reported_and_repeats_the_run() {
    let axe = using(Item::GoldenAxe, 500, 0);
    let [first, second] = [(); 2].map(|()| simulate_lifetimes(&axe, &Trial { runs: 50, seed: None }).unwrap());
    assert_ne!(first.seed, second.seed);
    assert_eq!(simulate_lifetimes(&axe, &trial(50, first.seed as u64)).unwrap(), first);
}

#[test]
fn too_much_work_is_refused_and_infinity_needs_none() {
    assert_eq!(
        refusal(simulate_lifetimes(&using(Item::DiamondAxe, i32::MAX.into(), 0), &trial(1000, 1))),
        "runs too_much_work"
    );
    assert_eq!(refusal(simulate_lifetimes(&using(Item::DiamondAxe, 100, 0), &trial(1_000_001, 1))), "runs too_large");
    let endless = simulate_lifetimes(&Usage { infinity: true, ..using(Item::Bow, 100, 0) }, &trial(10, 1)).unwrap();
    assert_eq!((endless.kind, endless.done, endless.mean), (LifetimeKind::Infinite, true, None));
}

#[test]
fn a_slice_can_end_inside_a_life() {
    let mut simulation = Simulation::new(&using(Item::DiamondAxe, i32::MAX.into(), 0), &trial(1, 1)).unwrap();
    assert!(!simulation.advance(100));
}

#[test]
fn a_strip_shows_single_uses_until_the_item_breaks() {
    let wears = roll_uses(&using(Item::DiamondAxe, 500, 0), 1000, 7).unwrap();
    assert_close(wears.iter().sum::<u32>(), 200.0, 45.0);
    assert_eq!(roll_uses(&using(Item::GoldenAxe, 10, 0), 100, 7).unwrap(), [10, 10, 10, 2]);
}

prop_compose! {
    fn usage()(item in prop::sample::select(items_that_wear()), durability in 2..200_u32, amount in 1..5_u32, percent in prop_oneof![1 => Just(-1), 9 => 10..700_i64], unbreaking in 0..4_u32) -> Usage {
        Usage { durability: Some(durability), amount, ..using(item, percent, unbreaking) }
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn rolls_settle_on_the_exact_law(usage in usage(), seed in 0..1000_u64) {
        const RUNS: u32 = 4000;
        let runs = f64::from(RUNS);
        let (rolled, exact) = (simulate_lifetimes(&usage, &trial(RUNS, seed)).unwrap(), item_lifetime(&usage).unwrap());
        assert_close(rolled.mean.unwrap(), exact.mean.unwrap(), 4.5 * exact.standard_deviation.unwrap() / runs.sqrt() + 1e-3);
        for (count, chance) in rolled.histogram.iter().zip(lifetime_distribution(&usage).unwrap().unwrap().chances.iter()) {
            assert_close(*count, chance * runs, 5.0 * (chance * runs).sqrt() + 3.0);
        }
    }

    #[test]
    fn slicing_changes_nothing(usage in usage(), batches in 1..40_u64) {
        let mut sliced = Simulation::new(&usage, &trial(50, 3)).unwrap();
        while !sliced.advance(batches) {}
        prop_assert_eq!(sliced.progress(), simulate_lifetimes(&usage, &trial(50, 3)).unwrap());
    }
}
