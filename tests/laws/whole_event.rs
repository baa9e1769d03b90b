//! A verdict covers the whole event, and agrees with the fight that plays it.

use armorlab::fight::Ending;
use armorlab::minecraft::EventKind;
use proptest::prelude::*;

use crate::set_ups::{self as any, all, one};
use crate::*;

/// Those whose hit has one strength, and leaves harm behind.
const THREATS: &str = "cave_spider wither_skull wither_skeleton blaze_fireball";

fn hurt_player() -> any::Link {
    let gear = [
        one("material", "none leather iron netherite"),
        any::some(0.4, &[("protection", "2 4"), ("feet-fire-protection", "3")]),
    ];
    all([all(gear), one("health", "5 12 20"), one("difficulty", "normal hard"), one("threat", THREATS)])
}

proptest! {
    #![proptest_config(seeded(80))]

    #[test]
    fn one_attack_ends_as_in_a_fight_with_no_healing(link in hurt_player()) {
        let (verdict, fight) = (one_hit(&link), course(&format!("{link}&no-regeneration=true&threat-every=600")));
        prop_assert_eq!((verdict.survives, verdict.health_left), (fight.ending == Ending::Time, fight.you.health));
    }

    #[test]
    fn a_fight_that_ends_first_still_counts_what_follows(link in hurt_player()) {
        let fight = course(&format!("{link}&no-regeneration=true&threat-every=600&seconds=1"));
        prop_assert_eq!(one_hit(&link).survives, fight.ending == Ending::Time);
    }

    #[test]
    fn the_hits_to_die_are_those_of_that_fight(link in hurt_player()) {
        let (verdict, fight) = (one_hit(&link), course(&format!("{link}&no-regeneration=true&unbreaking=255&seconds=600")));
        let landed = fight.events.iter().filter(|event| event.kind == EventKind::Attacked).count();
        prop_assert_eq!(verdict.hits_to_die, Some(if verdict.survives { landed as f64 } else { 1.0 }));
    }
}
