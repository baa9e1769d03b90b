use armorlab::calculator::Calculator;
use armorlab::fight::*;
use armorlab::minecraft::*;
use armorlab::params::{ArmorState, Language, Parameters};
use armorlab::{ErrorCode, Id};
use proptest::prelude::*;
use proptest::sample::select;

use super::cases::enchantments;
use crate::seeded;

pub fn dressed(material: Material, levels: &str) -> Fighter {
    Player::from(Gear::from_fn(|slot| Gear::of(material).get(slot).with_enchantments(enchantments(levels)))).into()
}

fn resistant(resistance: u32) -> Fighter {
    Player { resistance, ..dressed(Material::Netherite, "protection:4").player }.into()
}

fn against(player: Fighter, foe: Foe) -> Outlast {
    Outlast::default().with_player(player).with_foes(vec![foe])
}

fn foe(threat: ThreatKind) -> Foe {
    Foe::default().with_attack(threat.into())
}

fn hits(fight: &Outlast) -> Vec<u32> {
    let events = outlast(fight).unwrap().course.events;
    events.iter().filter(|event| event.kind == EventKind::Attacked).map(|event| event.tick).collect()
}

#[test]
fn threats_die_as_their_scripted_cases_do() {
    let death = |fight: Outlast| outlast(&fight.with_ticks(2000)).unwrap().course.ticks;
    assert_eq!(
        death(against(dressed(Material::Iron, "-"), foe(ThreatKind::Zombie)).with_difficulty(Difficulty::Hard)),
        220
    );
    assert_eq!(
        death(against(dressed(Material::Netherite, "protection:4").with_saturation(20.0), foe(ThreatKind::Lava))),
        820
    );
    assert_eq!(
        death(
            against(dressed(Material::Diamond, "-"), foe(ThreatKind::WitherSkeleton)).with_natural_regeneration(false)
        ),
        160
    );
}

#[test]
fn each_threat_keeps_its_pace() {
    let ticks = |foe| hits(&against(resistant(4), foe).with_ticks(190));
    assert_eq!(ticks(foe(ThreatKind::BlazeFireball)), [0, 12, 178, 190]);
    assert_eq!(ticks(foe(ThreatKind::SkeletonArrow).with_count(2)), [0, 10, 60, 70, 120, 130, 180, 190]);
    assert_eq!(ticks(foe(ThreatKind::Creeper)), [0]);
    assert_eq!(ticks(foe(ThreatKind::Vex).with_every(50).with_from(20).with_lasts(100)), [20, 70]);
    let unpaced = outlast(&against(Fighter::default(), foe(ThreatKind::Vex))).unwrap_err();
    assert_eq!((unpaced.code, unpaced.field.as_str()), (ErrorCode::Missing, "foes.0.every"));
}

#[test]
fn a_shield_stops_hits_until_it_breaks_or_an_axe_lowers_it() {
    let guarded = |threat| against(Player { blocking: true, ..Player::default() }.into(), foe(threat)).with_ticks(2000);
    // Each of a zombie's hits costs 4 of 336.
    assert_eq!(hits(&guarded(ThreatKind::Zombie))[0], 84 * 20);
    assert_eq!(hits(&guarded(ThreatKind::Vindicator))[0], 20);
}

#[test]
fn a_rescue_lasts_and_one_fewer_does_not() {
    let fight = against(dressed(Material::Diamond, "protection:2"), foe(ThreatKind::Vindicator)).with_ticks(400);
    let Rescue { item, count, below, .. } = outlast(&fight).unwrap().rescue.unwrap();
    let ending = |count| {
        let supplies = vec![Supply::default().with_item(item).with_count(count).with_below(below)];
        outlast(&fight.clone().with_player(fight.player.clone().with_supplies(supplies))).unwrap().course.ending
    };
    assert_eq!([count - 1, count].map(ending), [Ending::Loss, Ending::Time]);
}

#[test]
fn the_log_is_bounded_and_keeps_what_matters() {
    let player = resistant(5);
    let course = outlast(&against(player, foe(ThreatKind::Cactus)).with_ticks(12_000)).unwrap().course;
    let count = |kind| course.events.iter().filter(|event| event.kind == kind).count();
    assert_eq!((count(EventKind::Attacked), course.events_left_out, count(EventKind::Broke)), (200, 1001, 4));
}

#[test]
fn the_armor_calculators_after_effect_is_what_the_engine_deals() {
    let mut checked = 0;
    for (&threat, difficulty) in
        ThreatKind::ALL.iter().flat_map(|threat| [(threat, Difficulty::Normal), (threat, Difficulty::Hard)])
    {
        let link = [("protection", "4"), ("threat", threat.id()), ("difficulty", difficulty.id())];
        let (state, reading) =
            ArmorState::parse(&link.map(|(name, text)| (name.into(), text.into())), &Language::NEUTRAL);
        let screen = state.overview(reading).unwrap();
        let Some(stated) = serde_json::to_value(screen).unwrap()["survival"]["aftermath"]["damage"].as_f64() else {
            continue;
        };
        let once = against(dressed(Material::Netherite, "protection:4"), foe(threat).with_lasts(1).with_every(999));
        let events = outlast(&once.with_difficulty(difficulty).with_natural_regeneration(false)).unwrap().course.events;
        let dealt: f32 = events.iter().filter(|event| event.kind == EventKind::Hurt).map(|event| event.amount).sum();
        assert!((f64::from(dealt) - stated).abs() < 1e-3, "{threat:?} {difficulty:?}: {dealt} against {stated}");
        checked += 1;
    }
    assert_eq!(checked, 26);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn without_chance_the_seed_changes_nothing(
        threat in select(ThreatKind::ALL),
        item in select(Consumable::ALL),
        levels in select(&["-", "protection:4", "unbreaking:3", "thorns:3"][..]),
    ) {
        let player = dressed(Material::Iron, levels).with_supplies(vec![Supply::default().with_item(item).with_below(15.0)]);
        let paced = if outlast(&against(player.clone(), foe(threat))).is_ok() { foe(threat) } else { foe(threat).with_every(30) };
        let [one, other] = [1, 2].map(|seed| outlast(&against(player.clone(), paced).with_seed(seed)).unwrap());
        prop_assert!(one.has_chance || one == other);
        prop_assert!(one.course.you.healths.iter().all(|health| (0.0..=20.0).contains(health)));
    }
}

#[test]
fn a_scripts_log_has_a_limit_and_keeps_the_death() {
    let splash = Cue::default().with_action(Action::Splash).with_item(Consumable::Healing).with_until(12_000);
    let cues = [vec![splash; 99], vec![Cue::default().with_tick(1000).with_amount(1000.0)]].concat();
    let course = timeline(&Script::default().with_cues(cues).with_ticks(12_000)).unwrap();
    assert_eq!((course.events.len(), course.events.last().map(|event| event.kind)), (5001, Some(EventKind::Died)));
    assert!(course.events_left_out > 90_000);
}
