//! A fight in which the player hits back is a kill and an outlasting at once.

use armorlab::Id;
use armorlab::fight::Ending;
use armorlab::minecraft::{Attack, EventKind, Item, Side, ThreatKind};
use proptest::prelude::*;

use crate::set_ups::{all, condition, fighter, foes, healing, loose_levels, one, player, some, weapon};
use crate::*;

/// Each threat with its mob. They cover natural armor, prey, healing, the bosses and what dodges.
const MOBS: [(&str, &str); 11] = [
    ("zombie", "zombie"),
    ("spider", "spider"),
    ("enderman", "enderman"),
    ("wither_skull", "wither"),
    ("warden_melee", "warden"),
    ("ender_dragon_head", "ender_dragon_head"),
    ("magma_cube_large", "magma_cube_large"),
    ("witch_harming", "witch"),
    ("guardian_beam", "guardian"),
    ("blaze_fireball", "blaze"),
    ("vex", "vex"),
];

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_harmless_mob_dies_as_in_a_kill(
        (threat, victim) in prop::sample::select(&MOBS[..]),
        armed in all([weapon(), loose_levels(), some(0.15, &[("haste", "2"), ("every", "9 30"), ("edition", "bedrock")])]),
        custom in some(0.2, &[
            ("weapon-damage", "0 2.5 40"),
            ("attack-speed", "0.5 3"),
            ("victim-health", "3 250"),
            ("victim-armor-points", "0 12 45"),
            ("victim-toughness", "8 30"),
            ("uncapped", "true"),
        ]),
    ) {
        let fight = siege(&format!("fight-back=true&attacks-landing=0&threat={threat}&{armed}&{custom}"));
        let alone = kill(&format!("victim={victim}&{armed}&{custom}"));
        // A mob that the edition lacks has a stand-in here, and a blow that is not known has no fight.
        prop_assume!(fight.fight_back && ThreatKind::from_id(threat).map(Attack::from) == Some(fight.foes[0].attack));
        let with_roll = |critical| time_to_kill(&alone.with_attacker(alone.attacker.with_critical(critical))).unwrap();
        let is_rolled = matches!(alone.attacker.weapon.item, Item::Bow | Item::Crossbow);
        let [slowest, quickest] = if is_rolled { [false, true] } else { [alone.attacker.critical; 2] }.map(with_roll);
        let course = outlast_course(&fight).unwrap();
        let won_at = (course.ending == Ending::Win).then_some(course.ticks);
        if slowest.estimate {
            prop_assert_eq!(won_at.map(|ticks| ticks / slowest.interval + 1), slowest.hits);
        } else {
            let late = |ticks: Option<u32>| ticks.unwrap_or(u32::MAX);
            prop_assert!((late(quickest.ticks)..=late(slowest.ticks)).contains(&late(won_at)), "{won_at:?} {slowest:?}");
        }
    }

    #[test]
    fn a_player_who_lands_no_swing_fares_as_in_outlasting(
        kit in all([player(), condition(), healing(), weapon(), some(0.3, &[("blocking", "true"), ("seed", "7 2077")])]),
        foes in foes(),
    ) {
        let passive = course(&format!("{kit}&{foes}"));
        let idle = course(&format!("{kit}&{foes}&fight-back=true&swings-landing=0"));
        // A lone creeper that has gone off is no more, which ends the fight.
        let is_over_early = matches!(idle.ending, Ending::Win | Ending::Both);
        let yours = |course: &Course| {
            let events = course.events.iter().filter(|event| event.side == Side::You);
            events.filter(|event| event.tick <= idle.ticks).copied().collect::<Vec<_>>()
        };
        prop_assert_eq!(yours(&idle), yours(&passive));
        if is_over_early {
            prop_assert!(foes.contains("creeper") || foes.contains("sulfur_cube"));
        } else {
            prop_assert_eq!((idle.ending, idle.ticks, idle.you), (passive.ending, passive.ticks, passive.you));
        }
    }

    #[test]
    fn a_mob_that_dies_stops_and_the_last_ends_the_fight(
        kit in all([fighter(), weapon(), some(0.4, &[("blocking", "true"), ("swings-landing", "70"), ("attacks-landing", "50")])]),
        foes in foes(),
        first in one("threat", "zombie ravager wither_skull slime_large skeleton_arrow"),
    ) {
        let course = course(&format!("{kit}&{foes}&{first}&fight-back=true"));
        let mobs = course.mobs.unwrap();
        let deaths: Option<Vec<u32>> = mobs.order.iter().map(|mob| mob.died_at).collect();
        prop_assert_eq!(deaths.is_some(), matches!(course.ending, Ending::Win | Ending::Both));
        prop_assert_eq!(mobs.healths.last().copied(), Some(mobs.order.iter().map(|mob| mob.health).sum::<f32>().into()));
        let last = deaths.and_then(|ticks| ticks.into_iter().max()).unwrap_or(u32::MAX);
        prop_assert!(course.events.iter().all(|event| event.kind != EventKind::Attacked || event.tick <= last));
    }
}
