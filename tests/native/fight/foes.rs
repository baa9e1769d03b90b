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
    assert_eq!([stored, &preset("wither")].map(|link| course(&format!("protection=4&{link}")).ticks), [520; 2]);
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
