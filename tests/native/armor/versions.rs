//! The Java editions between 1.8.9 and today.

use armorlab::Id;

use super::*;
use crate::cases::{Case, cases};
use crate::refusal;

fn face_in(edition: Edition, defender: &Player, attack: Attack) -> Survival {
    armorlab::armor::survival(&Encounter { edition, ..meeting(defender, attack) }).unwrap()
}

fn threat_damage(case: &Case, edition: Edition) -> Survival {
    let enchantments = EnchantmentLevels::default()
        .with(Enchantment::Protection, case.get("protection_levels"))
        .with(Enchantment::ProjectileProtection, case.get("projectile_levels"));
    let defender = Player {
        gear: Gear {
            head: if case.text("head_item") == "1" { Item::IronHelmet.into() } else { ItemStack::EMPTY },
            chest: ItemStack::of(Item::IronChestplate).with_enchantments(enchantments),
            ..Gear::default()
        },
        armor: Some(case.get("armor")),
        toughness: Some(case.get("toughness")),
        resistance: case.get("resistance"),
        ..Player::default()
    };
    let attack = Attack::from(ThreatKind::from_id(case.text("subject")).unwrap());
    let difficulty = Difficulty::from_id(case.text("difficulty")).unwrap();
    armorlab::armor::survival(&Encounter { defender, attack, difficulty, edition }).unwrap()
}

fn result_of(case: &Case, edition: Edition) -> f32 {
    let amount = |attack| face_in(edition, &Player::default(), attack).amount;
    match case.text("kind") {
        "fall" => {
            let id = case.text("subject");
            let surface = Surface::from_id(id).or(Surface::from_id(&format!("{id}_block"))).unwrap();
            amount(Attack::Fall(Fall { height: case.get("distance"), surface, jump_boost: case.get("level") }))
        }
        "explosion" => amount(Attack::Explosion(Explosion {
            power: case.get("level"),
            distance: case.get("distance"),
            exposure: case.get("exposure"),
        })),
        "smash" => {
            let height = case.get::<f32>("distance").into();
            Attacker::holding(Item::Mace).with_height(height).enchanted(Density, case.get("level")).smash_bonus(edition)
        }
        _ => threat_damage(case, edition).worst.damage,
    }
}

#[test]
fn every_case_has_the_games_bits() {
    for case in cases(include_str!("../../cases/versions.csv"), 113) {
        let edition = Edition::from_id(case.text("edition")).unwrap();
        for (edition, column) in [(edition, "result"), (Edition::Java26, "result_26")] {
            assert_eq!(result_of(&case, edition).to_bits(), case.get::<f32>(column).to_bits(), "{column} of {case:?}");
        }
        if case.text("kind") == "threat" {
            assert_eq!(threat_damage(&case, edition).amount, case.get::<f32>("intermediate"), "{case:?}");
        }
    }
}

#[test]
fn each_offers_only_what_it_has() {
    fn count<T: Id>(is_in: fn(T, Edition) -> bool) -> Vec<usize> {
        Edition::ALL.iter().map(|&edition| T::ids_where(|member| is_in(member, edition)).len()).collect()
    }
    assert_eq!(count(ThreatKind::is_in), [108, 108, 107, 100, 100, 100, 76, 75, 74, 70, 54, 8, 57]);
    assert_eq!(count(DamageType::is_in), [51, 51, 50, 49, 49, 49, 49, 47, 44, 38, 32, 11, 13]);
    assert_eq!(
        count(|item: Item, edition| item.damage(edition).is_some()),
        [45, 45, 45, 38, 33, 33, 33, 33, 32, 32, 26, 10, 45]
    );
    assert_eq!(count(Material::is_in), [11, 11, 11, 11, 10, 10, 10, 10, 10, 10, 8, 7, 11]);
    assert_eq!(count(Surface::is_in), [7, 7, 7, 7, 7, 7, 7, 7, 7, 5, 4, 4, 7]);
    let breach = Attack::Hit(Hit { breach: 1, ..Hit::default() });
    let encounter = Encounter { attack: breach, edition: Edition::Java1_20, ..Encounter::default() };
    assert_eq!(refusal(armorlab::armor::survival(&encounter)), "attack.hit.breach not_in_edition");
}

#[test]
fn a_result_names_a_type_that_its_edition_has() {
    for &edition in Edition::ALL {
        for row in threat_table(&Encounter { edition, ..Encounter::default() }).unwrap() {
            assert!(row.survival.kind.is_in(edition), "{edition:?} {row:?}");
        }
    }
    let smash = Attack::Weapon(Attacker::holding(Item::Mace).with_height(5.0));
    assert_eq!(face_in(Edition::Java1_21, &Player::default(), smash).kind, DamageType::PlayerAttack);
}

#[test]
fn an_old_shield_stops_only_blasts_with_a_living_owner() {
    let blocking = Player { blocking: true, ..Player::default() };
    let passing = |edition| {
        let passes = |threat: ThreatKind| face_in(edition, &blocking, Attack::from(threat)).worst.damage > 0.0;
        let mut blasts =
            ThreatKind::ids_where(|threat| threat.is_in(edition) && threat.power(edition).is_some() && passes(threat));
        blasts.sort_unstable();
        blasts.join(" ")
    };
    assert_eq!(passing(Edition::Java1_20), "");
    assert_eq!(passing(Edition::Java1_16), "bed_or_respawn_anchor end_crystal ghast_explosion tnt");
    assert_eq!(
        passing(Edition::Java1_12),
        "bed_or_respawn_anchor end_crystal ghast_explosion tnt wither_skull_explosion"
    );
}

#[test]
fn a_helmet_wears_by_its_editions_rule() {
    let wear = |edition, previous| {
        let anvil = Attack::Hit(Hit { previous, ..hit(40.0, DamageType::FallingAnvil) });
        let result = face_in(edition, &Player::wearing(Material::Iron), anvil);
        (result.worst.wear.head, result.notes)
    };
    assert_eq!([wear(Edition::Java1_21, 0.0), wear(Edition::Java1_21, 50.0)], [(17, vec![]), (10, vec![])]);
    assert_eq!([wear(Edition::Java1_20, 0.0), wear(Edition::Java1_20, 50.0)], [(20, vec![]), (0, vec![])]);
    assert_eq!(wear(Edition::Java1_16, 0.0), (247, vec![Note::HelmetWearVaries]));
}

#[test]
fn standing_in_fire_wears_no_armor_in_1_16() {
    let burnt = |edition| face_in(edition, &Player::wearing(Material::Iron), Attack::from(ThreatKind::Campfire));
    assert_eq!((burnt(Edition::Java1_16).worst.wear.feet, burnt(Edition::Java1_16).bypasses_armor), (0, true));
    assert_eq!((burnt(Edition::Java1_20).worst.wear.feet, burnt(Edition::Java1_20).bypasses_armor), (1, false));
}

#[test]
fn the_first_fatal_fall_is_of_24_blocks() {
    for edition in [Edition::Java1_21, Edition::Java1_20, Edition::Java1_16, Edition::Java1_12] {
        assert_eq!(
            survival_thresholds(&Encounter { edition, ..Encounter::default() }).unwrap().highest_fall,
            Some(23.0)
        );
    }
}

#[test]
fn a_release_is_read_as_the_edition_that_stands_for_it() {
    use armorlab::params::{ArmorInput, Language};
    let read = |release: &str| {
        ArmorInput::read(&[("edition".into(), release.into())], &Language::NEUTRAL).0.encounter.edition.id()
    };
    let releases = ["26.3", "26.1.2", "1.21.11", "1.21.9", "1.21.7", "1.21.6", "1.21.5", "1.21.4"];
    assert_eq!(releases.map(read), ["26.3", "26.2", "1.21.11", "1.21.10", "1.21.8", "1.21.8", "1.21.5", "1.21.4"]);
}

#[test]
fn the_releases_between_have_their_own_figures() {
    use Edition::{Java1_21_4, Java1_21_5, Java1_21_10, Java1_21_11};
    assert_eq!(
        [Java1_21_4, Java1_21_5].map(|edition| face_in(edition, &Player::default(), fall(23.0)).amount),
        [19.0, 20.0]
    );
    assert_eq!(
        [Java1_21_10, Java1_21_11].map(|edition| Creature::ZombieHorse.health(edition, Difficulty::Normal)),
        [15.0, 25.0]
    );
}
