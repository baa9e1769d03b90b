//! Shields and swords that block in a fight.

use armorlab::fight::*;
use armorlab::minecraft::*;

use super::foes::read;

fn rounds(link: &str) -> Rounds {
    duel(&read(&format!("question=duel&material=diamond&{link}")).duel.unwrap()).unwrap()
}

fn yours(course: &Course, kind: EventKind) -> Vec<(u32, f32)> {
    let events = course.events.iter().filter(|event| (event.side, event.kind) == (Side::You, kind));
    events.map(|event| (event.tick, event.amount)).collect()
}

#[test]
fn a_shield_stops_every_blow_of_a_sword_while_its_owner_strikes_between_them() {
    let Rounds { you_first, rival_first, .. } = rounds("guard=true");
    for course in [you_first, rival_first] {
        assert_eq!((course.ending, course.you.health), (Ending::Win, 20.0));
    }
}

#[test]
fn an_axe_knocks_a_shield_down_for_five_seconds() {
    let course = rounds("guard=true&rival-weapon=diamond_axe&resistance=4&rival-resistance=4&seconds=7").rival_first;
    let ticks = |kind| yours(&course, kind).into_iter().map(|(tick, _)| tick).collect::<Vec<_>>();
    assert_eq!(ticks(EventKind::ShieldDisabled), [0, 120]);
    assert_eq!(ticks(EventKind::Hurt), [20, 40, 60, 80, 100, 140]);
}

#[test]
fn two_with_shields_and_swords_trade_blows_as_two_without() {
    let (plain, guarded) = (rounds("sharpness=5"), rounds("sharpness=5&guard=true&rival-guard=true"));
    assert_eq!((guarded.verdict, guarded.you_first), (DuelVerdict::Win, plain.you_first));
}

#[test]
fn in_the_old_game_a_sword_turns_a_blow_into_half_of_it_and_a_half() {
    let course = rounds("edition=1.8.9&material=none&guard=true").you_first;
    assert_eq!(yours(&course, EventKind::Hurt)[..2], [(0, 4.5), (10, 4.5)]);
}

#[test]
fn a_weapon_with_a_use_of_its_own_cannot_guard() {
    for link in ["weapon=bow", "weapon=trident", "edition=1.8.9&weapon=diamond_axe", "edition=bedrock"] {
        let fight = read(&format!("question=duel&guard=true&{link}")).duel.unwrap();
        assert!(!fight.you.guards, "{link}");
        assert_eq!(duel(&fight.clone().with_you(fight.you.with_guards(true))).unwrap_err().field, "you.guards");
    }
}

#[test]
fn in_the_old_game_all_the_wear_of_thorns_goes_to_the_lowest_piece_with_it() {
    let left = |thorns| rounds(&format!("edition=1.8.9&seconds=0.05&{thorns}")).rival_first.you.durability;
    let (plain, thorny) = (left(""), left("head=diamond,thorns:9&legs=diamond,thorns:9"));
    assert_eq!((thorny.head, thorny.feet, thorny.legs.map(|left| left + 6)), (plain.head, plain.feet, plain.legs));
}

#[test]
fn a_blocked_ravager_is_stunned_half_of_the_time_and_then_roars() {
    let fight = read("question=outlast&threat=ravager&blocking=true&seconds=3").outlast.unwrap();
    let courses: Vec<_> = (0..200).map(|seed| outlast_course(&fight.clone().with_seed(seed)).unwrap()).collect();
    let stunned: Vec<_> =
        courses.iter().filter(|course| yours(course, EventKind::Stunned).contains(&(0, 0.0))).collect();
    assert!((80..=120).contains(&stunned.len()));
    assert_eq!(yours(stunned[0], EventKind::Blocked), [(0, 12.0), (50, 6.0), (60, 12.0)]);
}

#[test]
fn a_player_who_fights_back_behind_a_shield_strikes_between_the_mobs_blows() {
    let course = outlast_course(&read("fight-back=true&threat=enderman&blocking=true").outlast.unwrap()).unwrap();
    assert_eq!((course.ending, yours(&course, EventKind::Attacked)), (Ending::Win, vec![]));
}
