//! The armor page's link to the fight keeps everything, or says what it cannot carry.

use armorlab::Id;
use armorlab::armor::{Note, Verdict};
use armorlab::fight::Fighter;
use armorlab::minecraft::{Attack, Creature, Enchantment, EventKind, Hit, Slot, ThreatKind};
use armorlab::params::{ArmorState, Parameters};
use proptest::prelude::*;

use crate::one_game::assert_same_blow;
use crate::set_ups::{
    all, armor_page_player, attack, blast, difficulty, fall, loose_levels, threat, typed_hit, weapon,
};
use crate::*;

/// The link, and the parameters that it says it leaves out.
pub fn to_the_fight(link: &str) -> (String, Vec<String>) {
    let (state, reading) = ArmorState::parse(&params(link), &Language::NEUTRAL);
    let fight = state.fight_link(&reading).unwrap();
    (link_of(&fight.params), fight.left_out)
}

fn assert_carried(link: &str) {
    let (mut asked, (fight, left_out)) = (encounter(link), to_the_fight(link));
    match &mut asked.attack {
        Attack::Hit(Hit { previous, .. }) if *previous > 0.0 => {
            assert_eq!(left_out, ["previous"]);
            *previous = 0.0;
        }
        _ => assert_eq!(left_out, [""; 0]),
    }
    let (hit, input) = (survival(&asked).unwrap(), accepted(FightInput::read, &fight).fight);
    if let Some(kill) = input.kill {
        assert_eq!((kill.victim.kind, kill.victim.player), (Creature::Player, asked.defender), "{fight}");
        assert_eq!(survival(&Encounter { attack: Attack::Weapon(kill.attacker), ..asked }).unwrap(), hit, "{fight}");
        assert_same_blow(&hit, &kill);
    } else {
        let siege = input.outlast.unwrap();
        let Outlast { player: Fighter { player, .. }, difficulty, edition, .. } = siege;
        assert_eq!((player, siege.foes.len()), (asked.defender, 1), "{fight}");
        let carried = Encounter { defender: player, attack: siege.foes[0].attack, difficulty, edition };
        assert_eq!(survival(&carried).unwrap(), hit, "{fight}");
        // In a fight a witch opens with Poison.
        if siege.foes[0].attack != ThreatKind::WitchHarming.into() || player.health < 8.0 {
            assert_same_first_hit(&hit, &siege);
        }
    }
}

fn assert_same_first_hit(hit: &Survival, siege: &Outlast) {
    // Some threats first strike after a delay, in which the player would heal.
    let events = outlast(&siege.clone().with_ticks(600).with_natural_regeneration(false)).unwrap().course.events;
    let is_a_hit = |kind| matches!(kind, EventKind::Attacked | EventKind::Hurt | EventKind::Blocked);
    let tick = events.iter().find(|event| is_a_hit(event.kind)).map(|event| event.tick);
    let first: Vec<_> = events.iter().filter(|event| Some(event.tick) == tick).collect();
    let has = |kind| first.iter().any(|event| event.kind == kind);
    let subject = siege.foes[0].attack;
    let landed = first.iter().filter(|event| match subject {
        Attack::Threat(_) => event.kind == EventKind::Attacked,
        _ => event.kind == EventKind::Hurt && event.subject == hit.kind.id(),
    });
    let damage: f32 = landed.map(|event| event.amount).sum();
    let has_unbreaking =
        Slot::ALL.iter().any(|&slot| siege.player.player.gear.get(slot).level(Enchantment::Unbreaking) > 0);
    if has(EventKind::Broke) && has_unbreaking && damage > hit.worst.damage {
        // Whether such a piece breaks is luck, which a single hit leaves out.
        return;
    }
    // A guardian's beam is two hits, and the fight ends if the first one kills.
    let is_cut_short = hit.notes.contains(&Note::OpeningMagic) && has(EventKind::Died);
    let least = if is_cut_short { 0.0 } else { hit.damage_min };
    assert!((least..=hit.worst.damage).contains(&damage), "{damage} {first:?} {hit:?}");
    let ending = (has(EventKind::Died), has(EventKind::Totem));
    match hit.verdict {
        Verdict::Unhurt | Verdict::Survives => assert_eq!(ending, (false, false), "{first:?}"),
        Verdict::Totem => assert_eq!(ending, (false, true), "{first:?}"),
        Verdict::Dies => assert!(ending.0, "{first:?}"),
        Verdict::TotemAtWorst => assert!(!ending.0, "{first:?}"),
        _ => {}
    }
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn it_carries_a_threat(link in all([armor_page_player(), threat(), difficulty()])) {
        assert_carried(&link);
    }

    #[test]
    fn it_carries_a_weapon(link in all([armor_page_player(), weapon(), loose_levels(), difficulty()])) {
        assert_carried(&link);
    }

    #[test]
    fn it_carries_a_typed_hit(link in all([armor_page_player(), typed_hit(), difficulty()])) {
        assert_carried(&link);
    }

    #[test]
    fn it_carries_a_fall(link in all([armor_page_player(), fall(), difficulty()])) {
        assert_carried(&link);
    }

    #[test]
    fn it_carries_a_blast_at_a_distance(link in all([armor_page_player(), blast(), difficulty()])) {
        assert_carried(&link);
    }

    #[test]
    fn it_carries_the_attack_in_force_among_the_remains_of_others(link in all([armor_page_player(), attack(), difficulty()])) {
        assert_carried(&link);
    }
}

#[test]
fn a_piece_that_the_hit_breaks_protects_alike() {
    let link = "material=none&chest=diamond,protection:4,damage:527&damage=10";
    let events = course(&to_the_fight(link).0).events;
    assert_eq!(events.iter().find(|event| event.kind == EventKind::Hurt).unwrap().amount, one_hit(link).worst.damage);
}
