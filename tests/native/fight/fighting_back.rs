use armorlab::ErrorCode;
use armorlab::fight::*;
use armorlab::minecraft::*;
use armorlab::params::{FightState, Language, Parameters};
use armorlab::screens::fight::{Forecast, Forecasting, Remedy};

use super::foes::read;

const WITHER: &str = "threat=wither_skull&threats=wither_skull:2,every:2.5&weapon=netherite_sword";

fn fight(link: &str) -> Outlast {
    read(&format!("fight-back=true&{link}")).outlast.unwrap()
}

fn course(link: &str) -> Course {
    outlast_course(&fight(link)).unwrap()
}

fn deaths(link: &str) -> Vec<(Option<Creature>, Option<u32>)> {
    course(link).mobs.unwrap().order.iter().map(|mob| (mob.kind, mob.died_at)).collect()
}

fn ticks_of(course: &Course, side: Side, kind: EventKind) -> Vec<u32> {
    course.events.iter().filter(|event| (event.side, event.kind) == (side, kind)).map(|event| event.tick).collect()
}

fn forecast(link: &str) -> Forecast {
    let pairs = link.split('&').filter_map(|pair| pair.split_once('=')).chain([("fight-back", "true")]);
    let params: Vec<_> = pairs.map(|(name, text)| (name.into(), text.into())).collect();
    Forecasting::new(&FightState::parse(&params, &Language::NEUTRAL).0).advance(u32::MAX)
}

#[test]
fn the_withers_three_heads_are_one_mob_that_dies_in_the_time_of_a_kill() {
    assert_eq!(deaths(&format!("{WITHER}&smite=5&protection=4")), [(Some(Creature::Wither), Some(195))]);
}

#[test]
fn a_zombie_that_dies_stops() {
    let course = course("threat=zombie&count=2");
    assert_eq!((course.ending, course.ticks), (Ending::Win, 65));
    assert_eq!(ticks_of(&course, Side::You, EventKind::Attacked), [0, 10, 20, 30, 50]);
}

#[test]
fn what_hurts_most_for_its_hits_dies_first_once_it_is_there() {
    let [vindicator, ravager, zombie] = [Creature::Vindicator, Creature::Ravager, Creature::Zombie].map(Some);
    let order = deaths("resistance=5&threat=ravager&threats=zombie:1;vindicator:1");
    assert_eq!(order.iter().map(|&(kind, _)| kind).collect::<Vec<_>>(), [vindicator, zombie, ravager]);
    assert_eq!(
        deaths("resistance=5&threat=zombie&threats=vindicator:1,from:10"),
        [(vindicator, Some(239)), (zombie, Some(26))]
    );
}

#[test]
fn a_wardens_boom_and_blows_are_one_mob_that_a_sword_reaches_only_after_the_boom() {
    let course = course("resistance=5&threat=warden_sonic_boom&threat-for=1.5&threats=warden_melee:1,from:1.5");
    assert_eq!((ticks_of(&course, Side::Rival, EventKind::Hurt)[0], course.mobs.unwrap().order.len()), (30, 1));
}

#[test]
fn a_bow_leaves_the_wither_at_half_and_turns_to_what_it_can_hurt() {
    let course =
        course("resistance=5&weapon=bow&power=5&threat=wither_skull&threats=skeleton_arrow:1,from:30&seconds=60");
    let order = course.mobs.unwrap().order;
    assert_eq!((course.ending, order[0].kind, order[0].health), (Ending::Time, Some(Creature::Skeleton), 0.0));
    assert!((125.0..=152.0).contains(&order[1].health));
}

#[test]
fn a_player_who_eats_does_not_swing() {
    let course = course("threat=ravager&heal=golden_apple&heal-below=20");
    assert_eq!(ticks_of(&course, Side::Rival, EventKind::Hurt)[..3], [0, 33, 46]);
}

#[test]
fn a_win_is_no_win_if_what_the_mob_left_then_kills() {
    let course = course("threat=wither_skeleton&material=none&health=19&no-regeneration=true");
    assert_eq!((course.ending, course.mobs.unwrap().order[0].died_at), (Ending::Both, Some(26)));
}

#[test]
fn thorns_hurts_the_mob_and_a_creeper_is_gone_with_its_blast() {
    assert_eq!(course("threat=zombie&thorns=3&swings-landing=0").ending, Ending::Win);
    assert_eq!(deaths("threat=creeper&protection=4"), [(Some(Creature::Creeper), Some(0))]);
}

#[test]
fn shares_below_all_give_odds_and_land_about_that_often() {
    assert!(!forecast("threat=zombie").outlook.varies);
    assert!(forecast("threat=vindicator&material=iron&swings-landing=60&attacks-landing=70").outlook.is_open);
    let endless = "resistance=5&material=none&victim-health=100000&seconds=100&swings-landing=25&attacks-landing=50";
    for (threat, attacks) in [("zombie", 100), ("slime_large", 200)] {
        let course = course(&format!("{endless}&threat={threat}"));
        let landed = ticks_of(&course, Side::You, EventKind::Attacked).len();
        assert!((attacks * 2 / 5..=attacks * 3 / 5).contains(&landed), "{threat}: {landed}");
        assert!((25..=52).contains(&ticks_of(&course, Side::Rival, EventKind::Hurt).len()));
    }
}

#[test]
fn each_piece_of_advice_wins_and_one_less_does_not() {
    let link = format!("{WITHER}&material=diamond&protection=2");
    let advice = forecast(&link).advice.unwrap();
    assert!(advice.iter().any(|advice| matches!(advice.remedy, Remedy::Weapon(Enchantment::Smite, _))));
    for advice in advice {
        let taken = advice.changes.iter().fold(link.clone(), |link, (name, text)| format!("{link}&{name}={text}"));
        assert_eq!(course(&taken).ending, Ending::Win, "{taken}");
        if let Remedy::Weapon(_, level) = advice.remedy {
            assert_ne!(course(&format!("{link}&smite={}", level - 1)).ending, Ending::Win);
        }
    }
}

#[test]
fn with_nothing_to_kill_a_link_outlasts_and_the_api_says_why_not() {
    assert!(!fight("threat=lava").fight_back);
    let error = outlast(&fight("threat=lava").with_fight_back(true)).unwrap_err();
    assert_eq!((error.code, &*error.field), (ErrorCode::NotUsed, "fightBack"));
}

#[test]
fn bedrock_refuses_a_blow_on_which_sources_differ() {
    let fight = fight("edition=bedrock&threat=zombie&sharpness=5");
    let strong = fight.player.attacker.with_effects(AttackerEffects::default().with_strength(1));
    assert!(outlast(&fight).is_ok());
    assert!(outlast(&fight.clone().with_player(fight.player.with_attacker(strong))).is_err());
}
