//! The figures of each threat and weapon, and the details that some depend on.

use armorlab::Id;

use super::*;
use crate::cases::cases;
use crate::{assert_close, refusal};

fn ending(threat: Threat, edition: Edition) -> armorlab::Result<Survival> {
    armorlab::armor::survival(&Encounter { edition, attack: Attack::Threat(threat), ..Encounter::default() })
}

fn dealt(threat: Threat) -> f32 {
    amount(Attack::Threat(threat))
}

#[test]
fn every_threat_has_the_games_figures() {
    let tested_apart = [
        ThreatKind::WitherSpawn,
        ThreatKind::PlayerTrident,
        ThreatKind::PlayerTnt,
        ThreatKind::Firework,
        ThreatKind::SulfurCubeExplosion,
    ];
    for case in cases(include_str!("../../cases/threats.csv"), ThreatKind::ALL.len() - tested_apart.len()) {
        let attack = Attack::from(ThreatKind::from_id(case.text("threat")).unwrap());
        let on = |difficulty| {
            let defender = Player { blocking: true, ..Player::default() };
            armorlab::armor::survival(&Encounter { difficulty, ..meeting(&defender, attack) }).unwrap()
        };
        let usual = on(Difficulty::Normal);
        let has = |note| usual.notes.contains(&note);
        assert_eq!(
            (usual.kind.id(), usual.incoming_min, usual.amount),
            (case.text("type"), case.get("lowest"), case.get("highest")),
            "{case:?}"
        );
        assert_eq!(
            (has(Note::Approximate) || has(Note::Minimum), has(Note::DisablesShield)),
            (case.get("approximate"), case.get("disables_shield")),
            "{case:?}"
        );
        for &difficulty in Difficulty::ALL {
            assert_eq!(on(difficulty).worst.incoming, case.get::<f32>(difficulty.id()), "{case:?}");
        }
    }
}

#[test]
fn every_weapon_has_the_games_figures() {
    for case in cases(
        include_str!("../../cases/weapons.csv"),
        Item::ids_where(|item| item.damage(Edition::default()).is_some()).len(),
    ) {
        let weapon = Item::from_id(case.text("weapon")).unwrap();
        let blow = face(&Player::default(), Attack::Weapon(Attacker::holding(weapon)));
        assert_eq!((blow.kind.id(), blow.amount), (case.text("type"), case.get("damage")), "{case:?}");
        assert_eq!(weapon.damage(Edition::Bedrock), Some(case.get("bedrock_damage")), "{case:?}");
        if let Ok(multiplier) = case.text("charge_multiplier").parse::<f64>() {
            let charge = spear_charge(weapon, 999.9);
            assert_close(amount(Attack::Weapon(charge)), 1.0 + (999.9 * multiplier).floor(), 0.0);
        }
    }
}

#[test]
fn the_withers_spawn_blast_starts_at_its_eyes() {
    assert_close(amount(Attack::from(ThreatKind::WitherSpawn)), 69.98, 0.015);
    assert_eq!(dealt(Threat::of(ThreatKind::WitherSpawn).with_distance(0.0)), 99.0);
}

#[test]
fn a_players_trident_and_tnt() {
    let on_hard = |threat, edition| {
        let encounter =
            Encounter { attack: Attack::from(threat), difficulty: Difficulty::Hard, edition, ..Encounter::default() };
        armorlab::armor::survival(&encounter).unwrap().worst.incoming
    };
    assert_eq!(on_hard(ThreatKind::PlayerTrident, Edition::Java26), 8.0);
    let editions = [Edition::Java26, Edition::Java1_20, Edition::Java1_16, Edition::Java1_8];
    assert_eq!(editions.map(|edition| on_hard(ThreatKind::PlayerTnt, edition)), [85.5, 85.5, 57.0, 65.0]);
}

#[test]
fn a_bow_by_its_power() {
    let range = |level, edition| {
        let result = ending(Threat::of(ThreatKind::PlayerBowFull).with_bow_power(level), edition).unwrap();
        (result.incoming_min, result.amount)
    };
    assert_eq!(
        [0, 1, 2, 5].map(|level| range(level, Edition::Java26)),
        [(6.0, 10.0), (9.0, 14.0), (11.0, 17.0), (15.0, 23.0)]
    );
    assert_eq!([1, 5].map(|level| range(level, Edition::Java1_21)), [(8.0, 13.0), (14.0, 22.0)]);
}

#[test]
fn falling_blocks_by_their_drop() {
    let anvil = |drop| dealt(Threat::of(ThreatKind::FallingAnvilMax).with_drop(drop));
    assert_eq!([0.0, 1.0, 1.5, 10.0, 20.0, 99.0].map(anvil), [0.0, 0.0, 2.0, 18.0, 38.0, 40.0]);
    let stalactite = |length| dealt(Threat::of(ThreatKind::FallingStalactiteMax).with_drop(4.0).with_length(length));
    assert_eq!([1, 6, 7, 20].map(stalactite), [18.0, 18.0, 21.0, 40.0]);
}

#[test]
fn a_firework_by_its_stars_and_distance() {
    let rocket = |stars, distance| dealt(Threat::of(ThreatKind::Firework).with_stars(stars).with_distance(distance));
    assert_eq!([rocket(0, 0.0), rocket(1, 0.0), rocket(3, 3.75), rocket(3, 6.0)], [0.0, 7.0, 5.5, 0.0]);
    let listed = face(&Player::default(), Attack::from(ThreatKind::Firework));
    assert_eq!((listed.amount, listed.notes), (19.0, vec![Note::Maximum]));
}

#[test]
fn a_mobs_spear_by_its_speed() {
    let charge = |threat, speed| dealt(Threat::of(threat).with_speed(speed));
    assert_eq!([0.9, 0.92, 5.0].map(|speed| charge(ThreatKind::ZombieSpear, speed)), [0.0, 3.0, 7.0]);
    assert_eq!(charge(ThreatKind::PiglinSpear, 10.0), 11.0);
}

#[test]
fn a_detail_that_is_not_read_is_refused() {
    let anvil = Threat::of(ThreatKind::FallingAnvilMax);
    assert_eq!(refusal(ending(anvil.with_stars(2), Edition::Java26)), "attack.detailedThreat.stars not_used");
    assert_eq!(refusal(ending(anvil.with_drop(2.0), Edition::Java1_20)), "attack.detailedThreat.drop not_in_edition");
    assert_eq!(refusal(ending(anvil.with_drop(-2.0), Edition::Java26)), "attack.detailedThreat.drop negative");
}

#[test]
fn a_sulfur_cube_explodes_as_a_creeper_does() {
    assert_eq!(amount(ThreatKind::SulfurCubeExplosion.into()), 43.0);
}
