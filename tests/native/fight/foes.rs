//! What threats do over time, as links state them.

use armorlab::calculator::Calculator;
use armorlab::fight::*;
use armorlab::minecraft::*;
use armorlab::params::{FightInput, FightState, Language, Parameters};

pub fn read(link: &str) -> Repeated {
    let pairs = link.split('&').filter_map(|pair| pair.split_once('='));
    let params: Vec<_> = pairs.map(|(name, text)| (name.into(), text.into())).collect();
    let (input, reading) = FightInput::read(&params, &Language::NEUTRAL);
    assert_eq!((reading.errors().next(), &reading.unknown[..]), (None, &[][..]), "{link}");
    input.fight
}

fn siege(link: &str) -> Outlast {
    read(&format!("question=outlast&{link}")).outlast.unwrap()
}

fn course(link: &str) -> Course {
    outlast(&siege(link)).unwrap().course
}

fn ticks_of(kind: EventKind, link: &str) -> Vec<u32> {
    course(link).events.iter().filter(|event| event.kind == kind).map(|event| event.tick).collect()
}

#[test]
fn an_apple_counts_once_it_is_finished() {
    let link = "material=none&threat=vindicator&heal=golden_apple";
    assert_eq!((course(link).you.used, ticks_of(EventKind::Used, link)), (vec![0], vec![]));
    assert_eq!(course(&format!("{link}&threat-every=3")).you.used, [1]);
}

fn mean_life(link: &str) -> f64 {
    let mut trials = FightTrials::new(&Repeated::default().with_outlast(siege(link)).with_runs(300)).unwrap();
    while !trials.advance(u32::MAX) {}
    trials.odds().shares.iter().map(|share| share.ticks * share.chance).sum()
}

#[test]
fn a_larger_crowd_kills_no_later() {
    assert_eq!([2, 3].map(|count| course(&format!("threat=zombie&count={count}")).ticks), [370, 370]);
    assert!(mean_life("threat=skeleton_arrow&count=7") <= mean_life("threat=skeleton_arrow&count=6"));
    let [one, two] = [1, 2].map(|count| course(&format!("threat=blaze&count={count}&threats=vindicator")).ticks);
    assert!(two <= one, "{one} {two}");
}

fn preset(id: &str) -> String {
    let (state, reading) = FightState::parse(&[], &Language::NEUTRAL);
    let screen = serde_json::to_value(state.overview(reading).unwrap()).unwrap();
    let preset = screen["menu"]["presets"].as_array().unwrap().iter().find(|preset| preset["id"] == id).unwrap();
    let changes: Vec<[String; 2]> = serde_json::from_value(preset["changes"].clone()).unwrap();
    changes.iter().map(|change| change.join("=")).collect::<Vec<_>>().join("&")
}

#[test]
fn a_skulls_blast_adds_nothing_to_its_direct_hit() {
    let stored = "threat=wither_skull&threats=wither_skull_explosion:1,from:0;wither_skull:2,every:2.5";
    assert_eq!([stored, &preset("wither")].map(|link| course(&format!("protection=4&{link}")).ticks), [510; 2]);
    // The side heads at even turns, and not ten ticks apart.
    let even = "wither_skull:1,every:2.5,from:0.5;wither_skull:1,every:2.5,from:1.75;wither_skull_explosion:1,from:0";
    assert_eq!(course(&format!("protection=4&threat=wither_skull&threats={even}")).ticks, 520);
    let apart = "protection=4&seconds=1&threat=wither_skull&threats=wither_skull_explosion:1,from:0.75";
    assert_eq!(ticks_of(EventKind::Attacked, apart), [0, 15]);
}

#[test]
fn the_warden_booms_before_it_is_in_reach() {
    let events = course(&format!("protection=4&{}", preset("warden"))).events;
    let hits: Vec<_> = events.iter().take(3).map(|event| (event.tick, event.subject)).collect();
    assert_eq!(hits, [(0, "warden_sonic_boom"), (30, "warden_melee"), (49, "warden_melee")]);
    assert_eq!(events[0].amount, 10.0);
}

#[test]
fn arrows_are_rolled() {
    let shares = |threat: &str, amounts: &[f32]| {
        let fight = siege(&format!(
            "material=none&health=1000&no-regeneration=true&threat-every=0.5&seconds=40&threat={threat}"
        ));
        let outcomes: Vec<_> = (0..60).map(|seed| outlast(&fight.clone().with_seed(seed)).unwrap()).collect();
        assert!(outcomes[0].has_chance);
        let events = outcomes.iter().flat_map(|outcome| &outcome.course.events);
        let hits: Vec<_> = events.filter(|event| event.kind == EventKind::Attacked).map(|event| event.amount).collect();
        let share = |amount: &f32| hits.iter().filter(|hit| *hit == amount).count() as f64 / hits.len() as f64;
        amounts.iter().map(share).collect::<Vec<_>>()
    };
    for (threat, amounts, expected) in [
        ("skeleton_arrow", [3.0, 4.0, 5.0], [0.08, 0.79, 0.13]),
        ("stray_arrow", [3.0, 4.0, 5.0], [0.08, 0.79, 0.13]),
        ("player_bow_full", [6.0, 8.0, 10.0], [0.2; 3]),
    ] {
        for (share, expected) in shares(threat, &amounts).into_iter().zip(expected) {
            crate::assert_close(share, expected, 0.02);
        }
    }
}

#[test]
fn a_witch_poisons_a_healthy_player_first() {
    let link = "threat=witch_harming&protection=4&seconds=7";
    assert_eq!((ticks_of(EventKind::Affected, link), ticks_of(EventKind::Attacked, link)), (vec![0], vec![60, 120]));
    assert_eq!(ticks_of(EventKind::Attacked, &format!("{link}&health=7.5"))[0], 0);
}

#[test]
fn what_ends_an_effect_ends_it_as_a_threat() {
    let hits = |link| ticks_of(EventKind::Attacked, &format!("no-regeneration=true&seconds=5&heal-below=20&{link}"));
    assert_eq!(hits("threat=poison_1&heal=milk_bucket"), [0, 25]);
    assert_eq!(hits("threat=wither_2&heal=milk_bucket"), [0, 20]);
    assert_eq!(hits("threat=poison_1&heal=honey_bottle"), [0, 25]);
    assert_eq!(hits("threat=wither_1&heal=honey_bottle"), [0, 40, 80]);
    assert_eq!(hits("threat=wither_1&health=1&totems=1"), [0]);
    assert_eq!(hits("threat=wither_1&potions=milk_bucket"), [0, 40, 80]);
}

#[test]
fn a_starving_player_does_not_heal_until_they_eat() {
    let hard = course("threat=starving&difficulty=hard&seconds=100");
    assert_eq!((hard.ending, hard.ticks), (Ending::Loss, 19 * 80));
    assert_eq!(course("threat=starving&difficulty=easy").you.health, 10.0);
    assert_eq!(ticks_of(EventKind::Attacked, "threat=starving&food=bread"), [0]);
    assert_eq!(course("threat=starving&threat-for=10").you.health, 20.0);
}

#[test]
fn a_turtle_shell_delays_drowning_by_ten_seconds() {
    let first = |head| ticks_of(EventKind::Attacked, &format!("threat=drowning&head={head}"))[0];
    assert_eq!(["iron", "turtle"].map(first), [320, 520]);
}
