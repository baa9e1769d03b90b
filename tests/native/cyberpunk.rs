use armorlab::Id;
use armorlab::cyberpunk::GameDifficulty::{Hard, Normal};
use armorlab::cyberpunk::*;
use proptest::prelude::*;

use crate::{assert_close, refusal, seeded};

fn build(armor: f64, level: u32, difficulty: GameDifficulty) -> Build {
    Build { armor, level, difficulty, ..Build::default() }
}

fn on_hard(armor: f64, level: u32) -> Tooltip {
    tooltip_reduction(&build(armor, level, Hard)).unwrap()
}

#[test]
fn effectiveness_drops_with_level() {
    for (level, effectiveness) in [(1, 1.0), (9, 1.0), (10, 0.8967), (28, 0.24), (60, 0.24)] {
        assert_close(on_hard(0.0, level).effectiveness, effectiveness, 5e-5);
    }
}

#[test]
fn the_stock_tooltip_is_neither_yours_nor_a_cap() {
    assert_eq!([1, 17, 20, 50, 60].map(|level| on_hard(0.0, level).stock_percent), [23, 53, 41, 59, 59]);
    assert_close(on_hard(1400.0, 50).reduction, 0.573, 5e-4);
    assert_close(on_hard(1741.0, 50).reduction, 0.626, 5e-4);
}

#[test]
fn easy_and_normal_are_estimates_past_level_nine() {
    let estimated = |level| {
        GameDifficulty::ALL
            .iter()
            .map(|&difficulty| tooltip_reduction(&build(1.0, level, difficulty)).unwrap().estimated)
            .collect::<Vec<_>>()
    };
    assert_eq!(estimated(9), [false; 4]);
    assert_eq!(estimated(10), [true, true, false, false]);
    assert_eq!(armor_curves(&build(1.0, 1, Normal)).unwrap().estimated_from, Some(10));
    assert!(!tooltip_reduction(&Build { effectiveness: Some(0.1), ..build(1.0, 50, Normal) }).unwrap().estimated);
}

#[test]
fn the_players_own_tooltip_gives_a_range() {
    let tooltip = tooltip_reduction(&Build { stock_percent: Some(30), ..build(1500.0, 50, Normal) }).unwrap();
    let range = tooltip.calibration.unwrap();
    assert_close(range.effectiveness.0, 30.0 / (70.0 * 0.003 * 1500.0), 1e-12);
    assert_close(range.reduction.1, 0.31, 1e-12);
    assert_eq!((tooltip.stock_percent, tooltip.estimated), (30, false));
}

#[test]
fn a_hit_after_armor() {
    let taken = |question| armor_outlook(&build(250.0, 1, Hard), &question).unwrap().damage_taken;
    let hit = Question::default();
    assert_eq!(
        [taken(hit), taken(Question { over_time: true, ..hit }), taken(Question { penetration: 1.0, ..hit })],
        [50.0, 100.0, 100.0]
    );
    assert_eq!([1.5, 0.0].map(|damage| taken(Question { damage, ..hit })), [1.0, 0.0]);
}

#[test]
fn the_next_drop_and_the_armor_that_makes_up_for_it() {
    let trap = |level, difficulty| armor_outlook(&build(400.0, level, difficulty), &Question::default()).unwrap().trap;
    let next = trap(14, Hard).unwrap();
    assert_eq!(next.level, 18);
    assert_close(on_hard(400.0 + next.extra_armor, 18).reduction, on_hard(400.0, 14).reduction, 1e-12);
    assert!(trap(9, Normal).unwrap().estimated);
    assert_eq!(trap(28, Hard), None);
}

#[test]
fn bad_input_names_its_field() {
    assert_eq!(refusal(tooltip_reduction(&build(-1.0, 1, Hard))), "armor negative");
    assert_eq!(
        tooltip_reduction(&build(1.0, 61, Hard)).unwrap_err().to_string(),
        "level is above the limit (allowed: 1 to 60)"
    );
    assert_eq!(
        refusal(armor_outlook(&build(1.0, 1, Hard), &Question { target: 1.0, ..Question::default() })),
        "target too_large"
    );
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn armor_needed_and_reduction_invert_each_other(target in 0.0..0.99, level in 1..=60_u32, difficulty in prop::sample::select(GameDifficulty::ALL)) {
        let needed = armor_outlook(&build(0.0, level, difficulty), &Question { target, ..Question::default() }).unwrap().armor_needed;
        assert_close(tooltip_reduction(&build(needed, level, difficulty)).unwrap().reduction, target, 1e-12);
    }

    #[test]
    fn the_chart_agrees_with_the_tooltip(armor in 0.0..5000.0, level in 1..=60_u32) {
        for (sample, reduction) in armor_curves(&build(armor, level, Hard)).unwrap().by_armor {
            prop_assert_eq!(on_hard(sample, level).reduction, reduction);
        }
    }
}

#[test]
fn a_calibration_makes_the_armor_needed_a_range() {
    let needed = |stock_percent, target| {
        let build = Build { armor: 400.0, level: 50, stock_percent, ..Build::default() };
        armor_outlook(&build, &Question { target, ..Question::default() }).unwrap().armor_needed_range
    };
    // The reference armor of 1,500 blocks from 50 to 51 %.
    let (least, most) = needed(Some(50), 0.5).unwrap();
    assert_close(least, 1500.0 * 49.0 / 51.0, 1e-9);
    assert_close(most.unwrap(), 1500.0, 1e-9);
    assert_eq!((needed(None, 0.5), needed(Some(0), 0.5).unwrap().1), (None, None));
    assert_eq!(needed(Some(0), 0.0), Some((0.0, Some(0.0))));
}

#[test]
fn a_hit_that_ignores_armor_is_no_estimate() {
    let build = Build { armor: 400.0, level: 50, ..Build::default() };
    let estimated =
        |over_time| armor_outlook(&build, &Question { over_time, ..Question::default() }).unwrap().damage_estimated;
    assert_eq!([estimated(false), estimated(true)], [true, false]);
}

fn hit_on(difficulty: GameDifficulty) -> IncomingHit {
    IncomingHit::default().with_armor(1400.0).with_level(50).with_difficulty(difficulty).with_health(400.0)
}

fn against_itself(hit: IncomingHit) -> BuildChoice {
    compare_builds(&TwoBuilds::default().with_first(hit).with_second(hit)).unwrap()
}

#[test]
fn every_hit_case() {
    for case in crate::cases::cases(include_str!("../cases/cyberpunk-hits.csv"), 30) {
        let share = |column| case.get::<f64>(column) / 100.0;
        let hit = IncomingHit::default()
            .with_armor(case.get("armor"))
            .with_level(case.get("level"))
            .with_difficulty(armorlab::Id::from_id(case.text("difficulty")).unwrap())
            .with_mitigation_chance(share("mitigation_chance"))
            .with_mitigation_strength(share("mitigation_strength"))
            .with_resistance(share("resistance"))
            .with_health(case.get("health"))
            .with_damage(case.get("damage"))
            .with_weapon(case.text("weapon") == "1");
        let taken = cyberpunk_hit(&hit).unwrap();
        for (found, column) in
            [(taken.mitigated, "mitigated"), (taken.not_mitigated, "not_mitigated"), (taken.mean, "mean")]
        {
            assert!((found - case.get::<f64>(column)).abs() < 0.001, "{column} is {found} in {case:?}");
        }
    }
}

#[test]
fn an_exchange_rate_buys_the_same_mean_across_the_cap() {
    for damage in [100.0, 560.0, 700.0] {
        let hit = hit_on(GameDifficulty::Hard).with_damage(damage).with_mitigation_chance(0.3);
        let armor = against_itself(hit).chance.unwrap().armor.unwrap();
        let [by_armor, by_chance] = [hit.with_armor(1400.0 + armor), hit.with_mitigation_chance(0.4)]
            .map(|hit| cyberpunk_hit(&hit).unwrap().mean);
        assert!(armor > 0.0 && (by_armor - by_chance).abs() < 1e-5, "{damage}: {armor}");
    }
}

#[test]
fn a_rate_is_nothing_at_the_cap_and_none_where_armor_does_not_act() {
    let rate = |hit: IncomingHit| against_itself(hit).chance.map(|rate| rate.armor);
    let hit = hit_on(GameDifficulty::Hard);
    assert_eq!(rate(hit.with_damage(10_000.0)), Some(Some(0.0)));
    assert_eq!(rate(hit.with_weapon(false)), Some(None));
    assert_eq!(rate(hit.with_mitigation_chance(1.0)), None);
}

#[test]
fn a_hit_is_an_estimate_only_where_the_unknown_curve_can_change_it() {
    let hit = hit_on(GameDifficulty::Normal);
    let cases =
        [hit, hit.with_weapon(false), hit.with_armor(0.0), hit.with_damage(10_000.0), hit.with_stock_percent(40)];
    assert_eq!(cases.map(|hit| cyberpunk_hit(&hit).unwrap().estimated), [true, false, false, false, false]);
    // With the weaker curve that is reported, a hit deals more and mitigation is worth more armor.
    let [stated, likely] = [hit, hit.with_effectiveness(0.13)].map(against_itself);
    assert!(stated.taken[0].mean < likely.taken[0].mean && stated.chance.unwrap().armor < likely.chance.unwrap().armor);
}
