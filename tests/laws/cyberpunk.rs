//! Cyberpunk's bounds hold on any curve below Hard's, and a comparison answers what was typed.

use armorlab::Bound;
use armorlab::cyberpunk::{armor_outlook, compare_builds, cyberpunk_hit, tooltip_reduction};
use armorlab::params::{Editor, Parameters};
use proptest::prelude::*;

use crate::set_ups::{self as any, Link, all, one, some};
use crate::*;

fn two_builds() -> Link {
    let second = [("armor-2", "300 1900"), ("mitigation-chance-2", "10 60"), ("health-2", "150")];
    all([any::cyberpunk_build(), some(0.3, &[("mitigation-chance", "20")]), some(0.6, &second)])
}

fn holds(bound: Bound, stated: f64, real: f64) -> bool {
    match bound {
        Bound::Exact => (real - stated).abs() < 1e-5,
        Bound::AtMost => real < stated + 1e-5,
        Bound::AtLeast => real > stated - 1e-5,
        _ => true,
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_bound_holds_on_a_weaker_curve(link in all([two_builds(), one("difficulty", "easy normal"), one("level", "10 27 50")]), worth in 0.3..1.0) {
        let stated = tooltip_input(&link);
        let tooltip = tooltip_reduction(&stated.build).unwrap();
        let real = tooltip_input(&format!("{link}&effectiveness={:.5}", tooltip.effectiveness * worth));
        prop_assert!(tooltip.estimated && holds(Bound::AtMost, tooltip.reduction, tooltip_reduction(&real.build).unwrap().reduction));

        let [said, is] = [&stated, &real].map(|input| armor_outlook(&input.build, &input.question).unwrap());
        prop_assert!(is.effective_health <= said.effective_health && is.health_from_step <= said.health_from_step);
        prop_assert!(is.armor_needed >= said.armor_needed);

        let [said, is] = [&stated, &real].map(|input| cyberpunk_hit(&input.builds.first).unwrap());
        let bound = if said.estimated { Bound::AtLeast } else { Bound::Exact };
        prop_assert!(holds(bound, said.mean, is.mean));

        let [said, is] = [&stated, &real].map(|input| compare_builds(&input.builds).unwrap());
        prop_assert!(said.undecided || is.better.is_none() || is.better == said.better);
        prop_assert!(is.better != said.better || holds(said.less_share_bound, said.less_share, is.less_share));
        let [said, is] = [said, is].map(|choice| choice.chance.unwrap());
        prop_assert!(holds(said.bound, said.armor.unwrap_or(f64::MAX), is.armor.unwrap_or(f64::MAX)));
    }

    #[test]
    fn more_armor_wins_against_the_example_hit(link in any::cyberpunk_build()) {
        let armor = tooltip_input(&link).build.armor + 500.0;
        let choice = compare_builds(&tooltip_input(&format!("{link}&damage=&armor-2={armor}")).compared).unwrap();
        prop_assert_eq!((choice.better, choice.undecided), (Some(1), false));
    }

    #[test]
    fn an_edit_of_the_first_build_leaves_the_second(
        link in all([two_builds(), one("resistance-2", "0 15")]),
        change in prop_oneof![one("armor", "77"), one("health", "333"), one("mitigation-chance", "5"), one("mitigation-strength", "70")],
    ) {
        let edited = TooltipInput::edit(&params(&link), &params(&change), Editor::Reader, &Language::NEUTRAL);
        prop_assert_eq!(tooltip_input(&link_of(&edited)).builds.second, tooltip_input(&link).builds.second);
    }
}

#[test]
fn on_normal_the_example_hit_is_clear_of_the_cap() {
    let link = "armor=1400&level=50&difficulty=normal&armor-2=1900";
    let compared = tooltip_input(link).compared;
    let choice = compare_builds(&compared).unwrap();
    assert_eq!((compared.first.damage, choice.better, choice.less_share_bound), (40.0, Some(1), Bound::AtMost));
    assert!((choice.less_share - (1.0 - 2.008 / 2.368)).abs() < 1e-9);
    assert_eq!(choice.chance.map(|rate| (rate.armor.map(f64::round), rate.bound)), Some((Some(147.0), Bound::AtLeast)));
    // A hit that was typed, or that the cap leaves alone, stays as it is.
    for rest in ["damage=100", "difficulty=hard"] {
        assert_eq!(tooltip_input(&format!("{link}&{rest}")).compared.first.damage, 100.0);
    }
}

#[test]
fn armor_that_beats_mitigation_on_hards_curve_alone_decides_nothing() {
    let undecided = |rest| {
        let link = format!("armor=1600&level=50&armor-2=1400&mitigation-chance-2=10&{rest}");
        compare_builds(&tooltip_input(&link).compared).map(|choice| (choice.better, choice.undecided)).unwrap()
    };
    assert_eq!(undecided("difficulty=normal"), (Some(0), true));
    assert_eq!(undecided("difficulty=normal&stock-percent=30"), (Some(1), false));
    assert_eq!(undecided("difficulty=hard"), (Some(0), false));
}
