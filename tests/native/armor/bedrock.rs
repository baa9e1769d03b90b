use super::*;
use crate::{assert_close, refusal};

fn encounter(defender: &Defender, attack: Attack) -> Encounter {
    Encounter { edition: Edition::Bedrock, ..meeting(defender, attack) }
}

fn estimate(defender: &Defender, attack: Attack) -> armorlab::Result<Survival> {
    armorlab::armor::survival(&encounter(defender, attack))
}

fn typed(amount: f32) -> Attack {
    Attack::Hit(hit(amount, DamageType::PlayerAttack))
}

#[track_caller]
fn assert_blow(melee: Melee, least: f64, most: f64) {
    let result = estimate(&Defender::default(), Attack::Melee(melee)).unwrap();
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
    let plain = estimate(&Defender::wearing(Material::Iron), typed(10.0)).unwrap();
    assert_eq!((plain.worst.outcomes, plain.worst.estimate, plain.notes), (vec![6.0], true, vec![]));
}

#[test]
fn a_blow_spans_its_sources() {
    let sword = Melee::default();
    assert_blow(sword, 8.0, 8.0);
    assert_blow(Melee { sharpness: 5, critical: true, ..sword }, 21.0, 21.375);
    assert_blow(Melee { strength: 2, ..sword }, 12.8, 15.82);
    assert_blow(Melee { weakness: 1, ..sword }, 5.9, 6.4);
    assert_blow(Melee { weapon: Weapon::IronPickaxe, ..sword }, 4.0, 5.0);
    assert_blow(Melee { weapon: Weapon::NetheriteSpear, ..sword }, 6.0, 7.0);
    assert_blow(Melee { weapon: Weapon::Mace, height: 4.5, ..sword }, 20.0, 21.0);
    assert_blow(Melee { weakness: 255, ..sword }, 0.0, 0.0);
    let strongest = Melee { strength: 255, sharpness: 255, critical: true, ..sword };
    assert_eq!(estimate(&Defender::default(), Attack::Melee(strongest)).unwrap().verdict, Verdict::Dies);
}

#[test]
fn breach_subtracts_or_multiplies() {
    let result =
        estimate(&Defender::wearing(Material::Iron), Attack::Hit(Hit { breach: 2, amount: 10.0, ..Hit::default() }))
            .unwrap();
    assert_close(result.damage_min, 7.2, 1e-5);
    assert_close(result.worst.damage, 9.0, 1e-5);
    assert_eq!(result.notes, [Note::SourcesDiffer, Note::LessSure]);
}

#[test]
fn a_close_call_promises_nothing() {
    let ending =
        |defender, amount| estimate(&defender, typed(amount)).map(|own| (own.verdict, own.death_chance)).unwrap();
    let bare = [19.8, 19.95, 20.0].map(|amount| ending(Defender::default(), amount));
    assert_eq!(bare, [(Verdict::Survives, Some(0.0)), (Verdict::MayDie, None), (Verdict::Dies, Some(1.0))]);
    let close = estimate(&Defender::default(), typed(19.95)).unwrap();
    assert_eq!((close.hits_to_die, close.hits_to_die_at_best), (Some(1.0), Some(2.0)));
    assert_eq!(ending(protected(Material::Diamond), 70.0), (Verdict::MayDie, None));
}

#[test]
fn what_is_not_known_is_refused() {
    let nobody = Defender::default();
    for (attack, field) in [
        (fall(10.0), "fall.surface"),
        (Attack::Threat(Threat::Creeper), "threat"),
        (Attack::Explosion(Explosion::default()), "explosion"),
        (Attack::SpearCharge(SpearCharge::default()), "spearCharge.weapon"),
        (Attack::Hit(Hit { by_mob: true, ..Hit::default() }), "hit.byMob"),
        (Attack::Hit(Hit { previous: 1.0, ..Hit::default() }), "hit.previous"),
        (Attack::Hit(hit(1.0, DamageType::Magic)), "hit.type"),
        (Attack::Melee(Melee { charge: 0.5, ..Melee::default() }), "melee.charge"),
    ] {
        assert_eq!(refusal(estimate(&nobody, attack)), format!("attack.{field} not_in_edition"));
    }
    assert_eq!(
        refusal(estimate(&Defender { blocking: true, ..nobody }, typed(1.0))),
        "defender.blocking not_in_edition"
    );
    let plain = encounter(&nobody, typed(1.0));
    assert_eq!([refusal(survival_thresholds(&plain)), refusal(piece_lifetimes(&plain))], ["edition not_in_edition"; 2]);
    assert_eq!(threat_table(&plain).unwrap(), []);
}

#[test]
fn a_search_gives_both_ends() {
    let goals = vec![Goal { attack: typed(10.0), weight: 1.0 }];
    let advice = Advice {
        defender: Defender::wearing(Material::Netherite),
        goals,
        edition: Edition::Bedrock,
        ..Advice::default()
    };
    let best = &best_enchantments(&advice).unwrap()[0].against[0];
    assert_close(best.least.unwrap(), 0.823_68, 1e-5);
    assert_close(best.damage, 1.008, 1e-5);
}
