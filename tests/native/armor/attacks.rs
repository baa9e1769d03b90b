use armorlab::Id;

use super::*;
use crate::assert_close;

fn incoming(threat: ThreatKind, difficulty: Difficulty) -> (f32, f32) {
    let encounter = Encounter { difficulty, ..meeting(&Player::default(), Attack::from(threat)) };
    let result = armorlab::armor::survival(&encounter).unwrap();
    (result.incoming_min, result.worst.incoming)
}

#[test]
fn difficulty_scales_mobs_and_explosions_only() {
    assert_eq!(
        Difficulty::ALL.iter().map(|&difficulty| incoming(ThreatKind::Creeper, difficulty).1).collect::<Vec<_>>(),
        [0.0, 22.5, 43.0, 64.5]
    );
    assert_eq!(incoming(ThreatKind::Tnt, Difficulty::Hard), (85.5, 85.5));
    assert_eq!(incoming(ThreatKind::IronGolem, Difficulty::Easy), (4.75, 11.75));
    assert_eq!(incoming(ThreatKind::Lava, Difficulty::Peaceful), (4.0, 4.0));
    assert_eq!(incoming(ThreatKind::PlayerCrossbow, Difficulty::Hard), (7.0, 11.0));
}

#[test]
fn only_the_excess_of_a_guardians_beam_meets_armor() {
    let defender = Player::wearing(Material::Iron);
    let encounter =
        Encounter { difficulty: Difficulty::Hard, ..meeting(&defender, Attack::from(ThreatKind::GuardianBeam)) };
    assert_eq!(armorlab::armor::survival(&encounter).unwrap().worst.damage, 4.5 + melee(&defender, 4.5));
    assert_eq!(
        face(&Player { blocking: true, ..defender }, Attack::from(ThreatKind::ElderGuardianBeam)).worst.damage,
        3.0
    );
}

#[test]
fn weapons() {
    let sword = Attacker::holding(Item::NetheriteSword);
    let blow = |melee| amount(Attack::Weapon(melee));
    assert_eq!(blow(sword.enchanted(Sharpness, 5)), 11.0);
    assert_eq!(blow(sword.enchanted(Sharpness, 5).strengthened(2).with_critical(true)), 24.0);
    assert_eq!(blow(sword.weakened(3)), 0.0);
    assert_close(blow(sword.with_charge(0.5).enchanted(Sharpness, 5).with_critical(true)), 4.7, 1e-6);
    assert_eq!(blow(sword.with_height(10.0)), 8.0);
    assert_eq!(blow(Attacker::holding(Item::Mace).with_height(10.0).enchanted(Density, 5).with_critical(true)), 82.5);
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
    let notes = |defender: &Player, melee| face(defender, Attack::Weapon(melee)).notes;
    let legal = protected(Material::Diamond);
    let sword = Attacker::default();
    assert_eq!(notes(&legal, sword.enchanted(Sharpness, 5)), []);
    assert_eq!(notes(&set(Material::Iron, [(Enchantment::Protection, 255); 4]), sword), [Note::CommandLevel]);
    assert_eq!(
        notes(
            &Player {
                gear: Gear { head: legal.gear.head.with(Enchantment::FireProtection, 1), ..legal.gear },
                ..legal
            },
            sword
        ),
        [Note::CommandCombination]
    );
    assert_eq!(notes(&set(Material::Iron, [(Enchantment::FeatherFalling, 1); 4]), sword), [Note::CommandCombination]);
    assert_eq!(
        notes(&legal, Attacker::holding(Item::Mace).enchanted(Density, 1).enchanted(Breach, 1)),
        [Note::CommandCombination]
    );
    assert_eq!(notes(&Player { armor: Some(40.0), ..legal }, sword), [Note::AttributeCapped]);
}

#[test]
fn a_spear_jabs_at_full_charge_and_is_never_critical() {
    let jab = Attacker::holding(Item::NetheriteSpear).with_critical(true).with_charge(0.5);
    let result = face(&Player::default(), Attack::Weapon(jab));
    assert_eq!((result.amount, result.notes), (5.0, vec![Note::PlainJab]));
    assert_eq!(amount(Attack::Weapon(jab.with_charge(1.0).enchanted(Sharpness, 5).strengthened(1))), 11.0);
}

#[test]
fn a_spears_charge_attack_grows_with_speed() {
    let dealt = |charge| amount(Attack::Weapon(charge));
    assert_eq!([10.0, 4.6, 4.59].map(|speed| dealt(spear_charge(Item::NetheriteSpear, speed))), [13.0, 6.0, 0.0]);
    assert_eq!(dealt(spear_charge(Item::WoodenSpear, 10.0).enchanted(Sharpness, 5)), 10.0);
    let ending = |charge| armorlab::armor::survival(&meeting(&Player::default(), Attack::Weapon(charge)));
    assert_eq!(ending(spear_charge(Item::IronSpear, 1.0)).unwrap().notes, [Note::TooSlow]);
    assert_eq!(crate::refusal(ending(spear_charge(Item::Mace, 10.0))), "attack.spearCharge.weapon unknown_choice");
}
