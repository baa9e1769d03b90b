use super::*;
use crate::{assert_close, refusal};

fn in_1_8(defender: &Defender, attack: Attack) -> armorlab::Result<Survival> {
    armorlab::armor::survival(&Encounter { edition: Edition::Java1_8, ..meeting(defender, attack) })
}

#[test]
fn protection_is_a_range_with_a_mean_and_a_chance_of_dying() {
    let result = in_1_8(&protected(Material::Diamond), fall(43.0)).unwrap();
    assert_eq!((result.damage_min, result.worst.damage, result.death_chance), (8.0, 24.0, Some(3.0 / 11.0)));
    assert_close(result.damage_mean.unwrap(), 16.0, 1e-5);
}

#[test]
fn attacks_have_their_old_strength() {
    let amount = |attack| in_1_8(&Defender::default(), attack).unwrap().amount;
    assert_eq!(amount(Attack::Threat(Threat::Creeper)), 49.0);
    assert_eq!(amount(Attack::Fall(Fall { height: 3.5, surface: Surface::HayBlock, jump_boost: 0 })), 1.0);
    assert_eq!(amount(Attack::Melee(Melee { sharpness: 4, ..Melee::default() })), 13.0);
    assert_eq!(amount(Attack::Melee(Melee { weapon: Weapon::IronAxe, strength: 1, ..Melee::default() })), 13.8);
}

#[test]
fn a_sword_blocks_half_of_what_armor_could() {
    let blocking = Defender { blocking: true, ..Defender::default() };
    assert_eq!(in_1_8(&blocking, Attack::Hit(hit(9.0, DamageType::Arrow))).unwrap().worst.damage, 5.0);
    assert_eq!(in_1_8(&blocking, fall(12.0)).unwrap().worst.damage, 9.0);
}

#[test]
fn what_is_not_known_is_refused() {
    let nobody = Defender::default();
    assert_eq!(
        refusal(in_1_8(&Defender::wearing(Material::Netherite), fall(1.0))),
        "defender.head.material not_in_edition"
    );
    assert_eq!(refusal(in_1_8(&Defender { totem: true, ..nobody }, fall(1.0))), "defender.totem not_in_edition");
    assert_eq!(refusal(in_1_8(&nobody, Attack::Threat(Threat::Zombie))), "attack.threat not_in_edition");
    assert_eq!(
        refusal(in_1_8(&nobody, Attack::Melee(Melee { weapon: Weapon::Mace, ..Melee::default() }))),
        "attack.melee.weapon not_in_edition"
    );
}
