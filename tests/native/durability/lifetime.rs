use proptest::prelude::*;

use super::*;
use crate::cases::cases;
use crate::{assert_close, refusal, seeded};

#[test]
fn every_case() {
    for case in cases(include_str!("../../cases/lifetimes.csv"), 135) {
        let usage = Usage {
            durability: Some(case.get("durability")),
            amount: case.get("amount"),
            percent: case.get("percent"),
            unbreaking: case.get("unbreaking"),
            is_armor: case.text("is_armor") == "1",
            ..Usage::default()
        };
        let life = item_lifetime(&usage).unwrap();
        assert_close(life.mean.unwrap(), case.get("mean"), 1e-6);
        assert_close(life.standard_deviation.unwrap(), case.get("standard_deviation"), 1e-6);
        for (column, share, found) in [("p5", 0.05, life.p5), ("median", 0.5, life.median), ("p95", 0.95, life.p95)] {
            let (found, expected) = (found.unwrap(), case.get::<f64>(column));
            let hit_exactly =
                (1.0 - chance_of_lasting(&usage, found.min(expected) + 1.0).unwrap() - share).abs() < 1e-9;
            assert!((found - expected).abs() <= f64::from(hit_exactly), "{column} was {found} for {case:?}");
        }
    }
}

#[test]
fn unbreaking_has_two_laws() {
    assert_eq!([1, 2, 3].map(|level| mean(using(Item::DiamondPickaxe, 100, level)) / 1561.0), [2.0, 3.0, 4.0]);
    assert_close(mean(using(Item::DiamondChestplate, 100, 3)) / 528.0, 1.43, 0.005);
    assert_eq!(mean(using(Item::Shield, 100, 3)), 336.0 * 4.0);
}

#[test]
fn each_point_is_rolled_apart() {
    // One roll for the whole use would make this 4.
    assert_close(mean(Usage { durability: Some(1), amount: 2, unbreaking: 3, ..Usage::default() }), 16.0 / 7.0, 1e-9);
}

#[test]
fn each_use_has_its_cost() {
    let wear = |item, kind, damage| {
        Usage { kind: Some(kind), damage: Some(damage), ..using(item, 100, 0) }.wear_amount().unwrap()
    };
    assert_eq!(items_that_wear().len(), 84);
    assert_eq!([wear(Item::IronAxe, Use::BreakBlock, 0.0), wear(Item::IronAxe, Use::HitEntity, 0.0)], [1, 2]);
    assert_eq!([1.0, 7.9, 8.0, 40.0].map(|damage| wear(Item::IronBoots, Use::Hit, damage)), [1, 1, 2, 10]);
    assert_eq!([wear(Item::Shield, Use::Block, 6.5), wear(Item::WolfArmor, Use::Hit, 6.5)], [7, 7]);
    assert_eq!(mean(Usage { kind: Some(Use::ThrowOrRiptide), infinity: true, ..using(Item::Trident, 500, 0) }), 249.0);
    assert_eq!(
        refusal(item_lifetime(&Usage { kind: Some(Use::Till), ..using(Item::Bow, 100, 0) })),
        "use unknown_choice"
    );
}

#[test]
fn a_hit_implies_the_use_that_takes_it() {
    assert_eq!(mean(Usage { damage: Some(20.0), ..using(Item::DiamondChestplate, 100, 0) }), 106.0);
    assert_eq!(mean(Usage { damage: Some(10.0), ..using(Item::Shield, 100, 0) }), 31.0);
}

#[test]
fn what_only_commands_give_is_known() {
    let overfull = Usage { durability: Some(60), ..using(Item::WoodenAxe, 100, 0) };
    let usages = [using(Item::Bow, 100, 3), using(Item::Bow, 100, 4), using(Item::WolfArmor, 100, 1), overfull];
    assert_eq!(usages.map(|usage| usage.needs_commands()), [false, true, true, true]);
}

#[test]
fn the_simple_formula_is_given_only_where_it_misses() {
    let simple = |percent| item_lifetime(&using(Item::DiamondAxe, percent, 0)).unwrap().rule_of_thumb;
    assert_eq!([simple(500), simple(25)], [None, Some(390.25)]);
}

#[test]
fn infinity_and_single_use_are_results_of_their_own() {
    let life = |usage| item_lifetime(&usage).map(|life| (life.kind, life.mean)).unwrap();
    let axe = using(Item::DiamondAxe, 100, 0);
    assert_eq!(life(Usage { infinity: true, single_use: true, ..axe }), (LifetimeKind::Infinite, None));
    assert_eq!(life(Usage { amount: 0, ..axe }), (LifetimeKind::NoWear, None));
    assert_eq!(life(Usage { percent: -1, ..axe }), (LifetimeKind::SingleUse, Some(1.0)));
    // The mean of the longest of N geometric waits is close to H(N) / -ln(1 - p) + 1/2.
    for (item, counts) in [(Item::DiamondAxe, 0.25), (Item::DiamondChestplate, 0.7_f64)] {
        let harmonic: f64 = (1..=item.durability()).map(|n| 1.0 / f64::from(n)).sum();
        assert_close(mean(using(item, -1, 3)), harmonic / -(1.0 - counts).ln() + 0.5, 1e-3);
    }
}

#[test]
fn an_elytra_spares_its_last_point_unless_wear_jumps_it() {
    let flight = |percent, unbreaking| item_lifetime(&using(Item::Elytra, percent, unbreaking)).unwrap();
    assert_eq!((flight(100, 3).mean, flight(100, 3).destruction_risk), (Some(1724.0), Some(0.0)));
    assert_eq!((flight(50, 0).mean, flight(50, 0).destruction_risk), (Some(216.0), Some(1.0)));
    assert_eq!(flight(-1, 0).destruction_risk, Some(1.0));
    // In the long run a point is skipped with chance 1 - P(a use wears) / E(its wear).
    assert_close(flight(75, 0).destruction_risk.unwrap(), 0.25, 1e-9);
    assert_close(flight(50, 1).destruction_risk.unwrap(), 0.25, 1e-9);
    // Two points that each fall on a coin's toss fall together one time in three.
    let last_two = item_lifetime(&Usage { durability: Some(2), ..using(Item::Elytra, -1, 1) }).unwrap();
    assert_close(last_two.destruction_risk.unwrap(), 1.0 / 3.0, 1e-9);
    assert_close(last_two.mean.unwrap(), 4.0 / 3.0, 1e-9);
}

#[test]
fn the_extremes_neither_overflow_nor_hang() {
    assert_close(mean(using(Item::NetheriteAxe, i32::MAX.into(), 255)), 2031.0 * 256.0 * 21_474_836.47, 1.0);
    assert_eq!(mean(Usage { amount: i32::MAX.cast_unsigned(), ..using(Item::NetheriteAxe, 1, 3) }), 1.0);
    assert_eq!(
        refusal(item_lifetime(&Usage { durability: Some(1_000_000), unbreaking: 3, ..Usage::default() })),
        "unbreaking too_much_work"
    );
    assert_eq!(refusal(item_lifetime(&Usage::default())), "item missing");
}

#[test]
fn the_smallest_percent() {
    let needed = |uses| percents_needed(&using(Item::DiamondAxe, 100, 0), uses).unwrap();
    assert_eq!(
        (needed(7805.0).on_average, needed(7806.0).on_average, needed(7517.0).with_certainty),
        (Some(500), Some(501), Some(500))
    );
    assert_eq!(needed(1e14).on_average, None);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_distribution_agrees_with_its_summary(
        durability in 1..3000_u32,
        amount in prop_oneof![1..9_u32, 1..=i32::MAX.cast_unsigned()],
        percent in prop_oneof![-1..1200_i64, 1..=i64::from(i32::MAX)],
        unbreaking in 0..5_u32,
        is_armor: bool,
    ) {
        let usage = Usage { durability: Some(durability), amount, percent, unbreaking, is_armor, ..Usage::default() };
        let life = item_lifetime(&usage).unwrap();
        let at_most = |uses: f64| 1.0 - chance_of_lasting(&usage, uses + 1.0).unwrap();
        for (share, uses) in [(0.05, life.p5.unwrap()), (0.5, life.median.unwrap()), (0.95, life.p95.unwrap())] {
            prop_assert!(at_most(uses) >= share - 1e-9 && at_most(uses - 1.0) < share + 1e-9);
        }
        let bars = lifetime_distribution(&usage).unwrap().unwrap();
        prop_assert!((0.9995..=1.000_001).contains(&bars.chances.iter().sum::<f64>()));
    }
}

#[test]
fn a_trident_is_not_thrown_on_its_last_point() {
    let thrown = |unbreaking| Usage { kind: Some(Use::ThrowOrRiptide), ..using(Item::Trident, 100, unbreaking) };
    assert_eq!([mean(thrown(0)), mean(thrown(3)), mean(using(Item::Trident, 100, 0))], [249.0, 996.0, 250.0]);
    assert_eq!(item_lifetime(&thrown(3)).unwrap().destruction_risk, None);

    let spent = Usage { durability: Some(1), ..thrown(3) };
    let life = item_lifetime(&spent).unwrap();
    assert_eq!([life.mean, life.p5, life.p95, life.standard_deviation], [Some(0.0); 4]);
    assert_eq!(chance_of_lasting(&spent, 1.0).unwrap(), 0.0);
    assert_eq!(*lifetime_distribution(&spent).unwrap().unwrap().chances, [1.0]);
    assert_eq!(percents_needed(&spent, 1.0).unwrap().on_average, None);
    assert_eq!(simulate_lifetimes(&spent, &Trial { runs: 5, seed: Some(1) }).unwrap().mean, Some(0.0));
    assert_eq!(roll_uses(&spent, 5, 1).unwrap().len(), 0);
}
