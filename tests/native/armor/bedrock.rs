use super::*;
use crate::{assert_close, refusal};

fn encounter(defender: &Player, attack: Attack) -> Encounter {
    Encounter { edition: Edition::Bedrock, ..meeting(defender, attack) }
}

fn estimate(defender: &Player, attack: Attack) -> armorlab::Result<Survival> {
    armorlab::armor::survival(&encounter(defender, attack))
}

fn typed(amount: f32) -> Attack {
    Attack::Hit(hit(amount, DamageType::PlayerAttack))
}

#[track_caller]
fn assert_blow(melee: Attacker, least: f64, most: f64) {
    let result = estimate(&Player::default(), Attack::Weapon(melee)).unwrap();
    assert_close(result.damage_min, least, 1e-4);
    assert_close(result.worst.damage, most, 1e-4);
}

#[test]
fn the_order_of_armor_and_protection_makes_a_range_with_no_odds() {
    let result = estimate(&protected(Material::Netherite), typed(10.0)).unwrap();
    assert_close(result.damage_min, 0.823_68, 1e-5);
    assert_close(result.worst.damage, 1.008, 1e-5);
    assert_eq!((result.hits_to_die, result.hits_to_die_at_best, result.damage_mean), (Some(20.0), Some(25.0), None));
    assert_eq!(
        (result.worst.estimate, result.worst.wear, result.notes),
        (true, PerSlot::default(), vec![Note::SourcesDiffer])
    );
    let plain = estimate(&Player::wearing(Material::Iron), typed(10.0)).unwrap();
    assert_eq!((plain.worst.outcomes, plain.worst.estimate, plain.notes), (vec![6.0], true, vec![]));
}

#[test]
fn a_blow_spans_its_sources() {
    let sword = Attacker::default();
    assert_blow(sword, 8.0, 8.0);
    assert_blow(sword.enchanted(Sharpness, 5).with_critical(true), 21.0, 21.375);
    assert_blow(sword.strengthened(2), 12.8, 15.82);
    assert_blow(sword.weakened(1), 5.9, 6.4);
    assert_blow(Attacker::holding(Item::IronPickaxe), 4.0, 5.0);
    assert_blow(Attacker::holding(Item::NetheriteSpear), 6.0, 7.0);
    assert_blow(Attacker::holding(Item::Mace).with_height(4.5), 20.0, 21.0);
    assert_blow(sword.weakened(255), 0.0, 0.0);
    let strongest = sword.strengthened(255).enchanted(Sharpness, 255).with_critical(true);
    assert_eq!(estimate(&Player::default(), Attack::Weapon(strongest)).unwrap().verdict, Verdict::Dies);
}

#[test]
fn breach_subtracts_or_multiplies() {
    let result =
        estimate(&Player::wearing(Material::Iron), Attack::Hit(Hit { breach: 2, amount: 10.0, ..Hit::default() }))
            .unwrap();
    assert_close(result.damage_min, 7.2, 1e-5);
    assert_close(result.worst.damage, 9.0, 1e-5);
    assert_eq!(result.notes, [Note::SourcesDiffer, Note::LessSure]);
}

#[test]
fn a_close_call_promises_nothing() {
    let ending = |defender, amount| {
        estimate(&defender, typed(amount)).map(|result| (result.verdict, result.death_chance)).unwrap()
    };
    let bare = [19.8, 19.95, 20.0].map(|amount| ending(Player::default(), amount));
    assert_eq!(bare, [(Verdict::Survives, Some(0.0)), (Verdict::MayDie, None), (Verdict::Dies, Some(1.0))]);
    let close = estimate(&Player::default(), typed(19.95)).unwrap();
    assert_eq!((close.hits_to_die, close.hits_to_die_at_best), (Some(1.0), Some(2.0)));
    assert_eq!(ending(protected(Material::Diamond), 70.0), (Verdict::MayDie, None));
}

#[test]
fn what_is_not_known_is_refused() {
    let nobody = Player::default();
    for (attack, field) in [
        (fall(10.0), "fall.surface"),
        (Attack::from(ThreatKind::Creeper), "threat"),
        (Attack::Explosion(Explosion::default()), "explosion"),
        (Attack::Weapon(spear_charge(Item::IronSpear, 10.0)), "spearCharge.weapon"),
        (Attack::Hit(Hit { by_mob: true, ..Hit::default() }), "hit.byMob"),
        (Attack::Hit(Hit { previous: 1.0, ..Hit::default() }), "hit.previous"),
        (Attack::Hit(hit(1.0, DamageType::Magic)), "hit.type"),
        (Attack::Weapon(Attacker::default().with_charge(0.5)), "melee.charge"),
    ] {
        assert_eq!(refusal(estimate(&nobody, attack)), format!("attack.{field} not_in_edition"));
    }
    assert_eq!(refusal(estimate(&Player { blocking: true, ..nobody }, typed(1.0))), "defender.blocking not_in_edition");
    let plain = encounter(&nobody, typed(1.0));
    assert_eq!([refusal(survival_thresholds(&plain)), refusal(piece_lifetimes(&plain))], ["edition not_in_edition"; 2]);
    assert_eq!(threat_table(&plain).unwrap(), []);
}

#[test]
fn a_search_gives_both_ends() {
    let goals = vec![Goal { attack: typed(10.0), weight: 1.0 }];
    let advice = Advice {
        defender: Player::wearing(Material::Netherite),
        goals,
        edition: Edition::Bedrock,
        ..Advice::default()
    };
    let best = &best_enchantments(&advice).unwrap()[0].against[0];
    assert_close(best.least.unwrap(), 0.823_68, 1e-5);
    assert_close(best.damage, 1.008, 1e-5);
}
