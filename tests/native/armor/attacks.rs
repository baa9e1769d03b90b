use armorlab::Id;

use super::*;
use crate::assert_close;

fn incoming(threat: Threat, difficulty: Difficulty) -> (f32, f32) {
    let encounter = Encounter { difficulty, ..meeting(&Defender::default(), Attack::Threat(threat)) };
    let result = armorlab::armor::survival(&encounter).unwrap();
    (result.incoming_min, result.worst.incoming)
}

#[test]
fn difficulty_scales_mobs_and_explosions_only() {
    assert_eq!(
        Difficulty::ALL.iter().map(|&own| incoming(Threat::Creeper, own).1).collect::<Vec<_>>(),
        [0.0, 22.5, 43.0, 64.5]
    );
    assert_eq!(incoming(Threat::Tnt, Difficulty::Hard), (85.5, 85.5));
    assert_eq!(incoming(Threat::IronGolem, Difficulty::Easy), (4.75, 11.75));
    assert_eq!(incoming(Threat::Lava, Difficulty::Peaceful), (4.0, 4.0));
    assert_eq!(incoming(Threat::PlayerCrossbow, Difficulty::Hard), (7.0, 11.0));
}

#[test]
fn only_the_excess_of_a_guardians_beam_meets_armor() {
    let defender = Defender::wearing(Material::Iron);
    let encounter =
        Encounter { difficulty: Difficulty::Hard, ..meeting(&defender, Attack::Threat(Threat::GuardianBeam)) };
    assert_eq!(armorlab::armor::survival(&encounter).unwrap().worst.damage, 4.5 + melee(&defender, 4.5));
    assert_eq!(
        face(&Defender { blocking: true, ..defender }, Attack::Threat(Threat::ElderGuardianBeam)).worst.damage,
        3.0
    );
}

#[test]
fn weapons() {
    let sword = Melee { weapon: Weapon::NetheriteSword, ..Melee::default() };
    let blow = |melee| amount(Attack::Melee(melee));
    assert_eq!(blow(Melee { sharpness: 5, ..sword }), 11.0);
    assert_eq!(blow(Melee { sharpness: 5, strength: 2, critical: true, ..sword }), 24.0);
    assert_eq!(blow(Melee { weakness: 3, ..sword }), 0.0);
    assert_close(blow(Melee { charge: 0.5, sharpness: 5, critical: true, ..sword }), 4.7, 1e-6);
    assert_eq!(blow(Melee { height: 10.0, ..sword }), 8.0);
    assert_eq!(blow(Melee { weapon: Weapon::Mace, height: 10.0, density: 5, critical: true, ..sword }), 82.5);
}

#[test]
fn surfaces() {
    let onto = |surface| amount(Attack::Fall(Fall { height: 23.0, surface, jump_boost: 0 }));
    assert_eq!(Surface::ALL.iter().copied().map(onto).collect::<Vec<_>>(), [20.0, 4.0, 4.0, 8.0, 0.0, 0.0, 45.0]);
}

#[test]
fn a_stalagmite_adds_two_and_a_half_blocks() {
    let onto_tip = |height| amount(Attack::Fall(Fall { height, surface: Surface::Stalagmite, jump_boost: 0 }));
    assert_eq!([0.5, 0.99, 1.0, 3.0].map(onto_tip), [0.0, 0.0, 1.0, 5.0]);
}

#[test]
fn a_blast_ends_at_twice_its_power() {
    let at = |distance| amount(Attack::Explosion(Explosion { distance, ..Explosion::default() }));
    assert_eq!([at(6.0), at(6.01)], [1.0, 0.0]);
}

#[test]
fn what_only_commands_give_is_noted() {
    let notes = |defender: &Defender, melee| face(defender, Attack::Melee(melee)).notes;
    let legal = protected(Material::Diamond);
    let sword = Melee::default();
    assert_eq!(notes(&legal, Melee { sharpness: 5, ..sword }), []);
    assert_eq!(notes(&set(Material::Iron, [(Enchantment::Protection, 255); 4]), sword), [Note::CommandLevel]);
    assert_eq!(
        notes(&Defender { head: legal.head.with(Enchantment::FireProtection, 1), ..legal }, sword),
        [Note::CommandCombination]
    );
    assert_eq!(notes(&set(Material::Iron, [(Enchantment::FeatherFalling, 1); 4]), sword), [Note::CommandCombination]);
    assert_eq!(
        notes(&legal, Melee { weapon: Weapon::Mace, density: 1, breach: 1, ..sword }),
        [Note::CommandCombination]
    );
    assert_eq!(notes(&Defender { armor: Some(40.0), ..legal }, sword), [Note::AttributeCapped]);
}

#[test]
fn a_spear_jabs_at_full_charge_and_is_never_critical() {
    let jab = Melee { weapon: Weapon::NetheriteSpear, critical: true, charge: 0.5, ..Melee::default() };
    let result = face(&Defender::default(), Attack::Melee(jab));
    assert_eq!((result.amount, result.notes), (5.0, vec![Note::PlainJab]));
    assert_eq!(amount(Attack::Melee(Melee { charge: 1.0, sharpness: 5, strength: 1, ..jab })), 11.0);
}

#[test]
fn a_spears_charge_attack_grows_with_speed() {
    let charge = |weapon, speed| SpearCharge::default().with_weapon(weapon).with_speed(speed);
    let dealt = |charge| amount(Attack::SpearCharge(charge));
    assert_eq!([10.0, 4.6, 4.59].map(|speed| dealt(charge(Weapon::NetheriteSpear, speed))), [13.0, 6.0, 0.0]);
    assert_eq!(dealt(charge(Weapon::WoodenSpear, 10.0).with_sharpness(5)), 10.0);
    let ending = |charge| armorlab::armor::survival(&meeting(&Defender::default(), Attack::SpearCharge(charge)));
    assert_eq!(ending(charge(Weapon::IronSpear, 1.0)).unwrap().notes, [Note::TooSlow]);
    assert_eq!(crate::refusal(ending(charge(Weapon::Mace, 10.0))), "attack.spearCharge.weapon unknown_choice");
}
