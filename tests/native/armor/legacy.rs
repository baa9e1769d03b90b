use super::*;
use crate::{assert_close, refusal};

fn in_1_8(defender: &Player, attack: Attack) -> armorlab::Result<Survival> {
    armorlab::armor::survival(&Encounter { edition: Edition::Java1_8, ..meeting(defender, attack) })
}

#[test]
fn protection_is_a_range_with_a_mean_and_a_chance_of_dying() {
    let result = in_1_8(&protected(Material::Diamond), Attack::Hit(hit(40.0, DamageType::Fall))).unwrap();
    assert_eq!((result.damage_min, result.worst.damage, result.death_chance), (8.0, 24.0, Some(3.0 / 11.0)));
    assert_close(result.damage_mean.unwrap(), 16.0, 1e-5);
}

#[test]
fn attacks_have_their_old_strength() {
    let amount = |attack| in_1_8(&Player::default(), attack).unwrap().amount;
    assert_eq!(amount(Attack::from(ThreatKind::Creeper)), 49.0);
    assert_eq!(amount(Attack::Fall(Fall { height: 3.5, surface: Surface::HayBlock, jump_boost: 0 })), 1.0);
    assert_eq!(amount(Attack::Weapon(Attacker::default().enchanted(Sharpness, 4))), 13.0);
    assert_eq!(amount(Attack::Weapon(Attacker::holding(Item::IronAxe).strengthened(1))), 13.8);
}

#[test]
fn the_tick_that_lands_adds_nothing_to_a_fall() {
    let landing = |height| in_1_8(&Player::default(), fall(height)).unwrap();
    assert_eq!([22.0, 23.0, 24.0, 43.0].map(|height| landing(height).amount), [19.0, 19.0, 21.0, 39.0]);
    assert_eq!((landing(23.0).worst.health_left, landing(23.0).notes), (1.0, vec![Note::WalkingOff]));
    assert_eq!((4..=100).filter(|&height| landing(height.into()).amount < (height - 3) as f32).count(), 47);
    for case in crate::cases::cases(include_str!("../../cases/old-falls.csv"), 41) {
        assert_eq!(landing(case.get("height")).amount.min(20.0), case.get::<f32>("damage"), "{case:?}");
    }
    let edges = survival_thresholds(&Encounter { edition: Edition::Java1_8, ..Encounter::default() }).unwrap();
    assert_eq!((edges.highest_fall, edges.fall_by_ticks), (Some(23.0), true));
}

#[test]
fn difficulty_leaves_projectiles_and_a_players_tnt_alone() {
    let on_hard = |attack| {
        let encounter =
            Encounter { attack, difficulty: Difficulty::Hard, edition: Edition::Java1_8, ..Encounter::default() };
        armorlab::armor::survival(&encounter).unwrap().worst.incoming
    };
    let typed = |kind, by_mob| on_hard(Attack::Hit(Hit { by_mob, ..hit(10.0, kind) }));
    assert_eq!([typed(DamageType::Arrow, true), typed(DamageType::PlayerExplosion, false)], [10.0; 2]);
    assert_eq!([typed(DamageType::MobAttack, true), typed(DamageType::PlayerExplosion, true)], [15.0; 2]);
    assert_eq!([typed(DamageType::Explosion, false), on_hard(Attack::from(ThreatKind::Creeper))], [15.0, 73.5]);
}

#[test]
fn a_sword_blocks_half_of_what_armor_could() {
    let blocking = Player { blocking: true, ..Player::default() };
    assert_eq!(in_1_8(&blocking, Attack::Hit(hit(9.0, DamageType::Arrow))).unwrap().worst.damage, 5.0);
    assert_eq!(in_1_8(&blocking, fall(11.0)).unwrap().worst.damage, 8.0);
}

#[test]
fn what_is_not_known_is_refused() {
    let nobody = Player::default();
    assert_eq!(
        refusal(in_1_8(&Player::wearing(Material::Netherite), fall(1.0))),
        "defender.head.material not_in_edition"
    );
    assert_eq!(refusal(in_1_8(&Player { totems: 1, ..nobody }, fall(1.0))), "defender.totems not_in_edition");
    assert_eq!(refusal(in_1_8(&nobody, Attack::from(ThreatKind::Zombie))), "attack.threat not_in_edition");
    assert_eq!(
        refusal(in_1_8(&nobody, Attack::Weapon(Attacker::holding(Item::Mace)))),
        "attack.melee.weapon not_in_edition"
    );
}
