//! Flying into a wall.

use armorlab::armor::{Encounter, survival, survival_thresholds};
use armorlab::params::{ArmorInput, Language};

fn crash(link: &str) -> Encounter {
    let pairs = link.split('&').filter_map(|pair| pair.split_once('=')).chain([("attack", "crash")]);
    let params: Vec<_> = pairs.map(|(name, text)| (name.into(), text.into())).collect();
    let (input, reading) = ArmorInput::read(&params, &Language::NEUTRAL);
    assert_eq!(reading.errors().next(), None);
    input.encounter
}

fn damage(link: &str) -> f32 {
    survival(&crash(link)).unwrap().worst.damage
}

#[test]
fn a_crash_deals_half_its_speed_less_three() {
    assert_eq!([damage("speed=6"), damage("speed=30"), damage("speed=67.8")], [0.0, 12.0, 30.9]);
}

#[test]
fn only_protection_and_resistance_soften_it() {
    assert_eq!(damage("speed=30&material=netherite&feather-falling=4&blocking=true"), 12.0);
    assert!((damage("speed=30&chest=elytra&protection=4") - 12.0 * 0.52).abs() < 1e-5);
    assert!((damage("speed=30&resistance=1") - 12.0 * 0.8).abs() < 1e-5);
}

#[test]
fn the_fastest_crash_is_survived_and_a_little_more_is_not() {
    for kit in ["", "chest=elytra&protection=4", "health=7&absorption=4&resistance=2"] {
        let fastest = survival_thresholds(&crash(kit)).unwrap().fastest_crash.unwrap();
        let dies = |speed: f64| !survival(&crash(&format!("{kit}&speed={speed:.1}"))).unwrap().survives;
        assert_eq!((dies(fastest), dies(fastest + 0.1)), (false, true), "{kit}");
    }
}

#[test]
fn beside_another_attack_the_fastest_crash_is_flown_in_an_elytra() {
    let walking = Encounter { attack: Encounter::default().attack, ..crash("protection=4") };
    let fastest = |encounter| survival_thresholds(&encounter).unwrap().fastest_crash;
    assert_eq!([fastest(walking), fastest(crash("protection=4&chest=elytra"))], [Some(82.9); 2]);
}

#[test]
fn an_edition_with_no_known_crash_offers_no_such_figure() {
    for (edition, is_offered) in [("1.8.9", false), ("bedrock", false), ("1.12.2", true)] {
        let params = [("view", "inline"), ("show", "fastest_crash"), ("edition", edition)];
        let (_, reading) = ArmorInput::read(&params.map(|(name, text)| (name.into(), text.into())), &Language::NEUTRAL);
        let show = reading.fields.iter().find(|field| field.name == "show").unwrap();
        assert_eq!(show.lacking.is_empty(), is_offered, "{edition}");
    }
}
