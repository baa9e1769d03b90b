use armorlab::minecraft::Consumable;
use armorlab::screens;

use super::edits::after;
use super::*;

fn input(link: &str) -> armorlab::fight::Repeated {
    let (input, reading) = FightInput::read(&params(link), &Language::NEUTRAL);
    assert_eq!(reading.errors().next(), None);
    input.fight
}

#[test]
fn threats_and_healing_read_as_a_player_says_them() {
    let link =
        "question=outlast&threat=vex&threats=zombie 3, from 1.5&heal=Golden Apple&heal-below=3 hearts&food=bread";
    let fight = input(link).outlast.unwrap();
    let foes: Vec<_> = fight.foes.iter().map(|foe| (foe.attack, foe.count, foe.every, foe.from)).collect();
    assert_eq!(foes, [(ThreatKind::Vex.into(), 1, Some(40), None), (ThreatKind::Zombie.into(), 3, None, Some(30))]);
    let rules: Vec<_> =
        fight.player.supplies.iter().map(|supply| (supply.item, supply.below, supply.food_below)).collect();
    assert_eq!(rules, [(Consumable::GoldenApple, 6.0, 0), (Consumable::Bread, 0.0, 18)]);
}

#[test]
fn another_question_sets_values_aside_and_brings_them_back() {
    let kill = "question=kill&edition=bedrock&weapon=mace&density=5&victim=wither";
    let duel = after(Tool::Fight, kill, &["question=duel"]);
    assert_eq!(field_of(Tool::Fight, &duel, "victim").set_aside_by.as_deref(), Some("question"));
    assert_eq!(after(Tool::Fight, &duel, &["question=kill"]), kill);
}

#[test]
fn no_edit_leaves_a_weapon_with_rival_enchantments() {
    for (link, changes) in
        [("sharpness=5", &["smite=2"][..]), ("sharpness=5", &["weapon=mace", "smite=2", "weapon=iron_axe"])]
    {
        let link = changes.iter().fold(link.to_owned(), |link, change| after(Tool::Fight, &link, &[change]));
        let levels = input(&link).kill.unwrap().attacker.weapon.enchantments;
        assert_eq!(
            [Enchantment::Sharpness, Enchantment::Smite].iter().filter(|&&rival| levels.level(rival) > 0).count(),
            1
        );
    }
}

#[test]
fn the_seed_is_in_the_link_where_chance_enters() {
    assert_eq!(
        ["weapon=bow", "weapon=mace"].map(|link| field_of(Tool::Fight, link, "seed").linked),
        [Some("1".into()), None]
    );
}

#[test]
fn no_threat_strikes_faster_than_a_player_can_be_hurt() {
    for (name, text) in [("threat-every", "0.4"), ("threats", "vex:1,every:0.4")] {
        let error = field_of(Tool::Fight, &format!("question=outlast&{name}={text}"), name).error;
        assert_eq!(error.map(|error| error.code), Some(armorlab::ErrorCode::TooSmall), "{name}");
    }
}

#[test]
fn a_refused_figure_leaves_the_kind_of_threat_in_the_link() {
    for refused in ["threat-power=x", "threat-damage=-1", "threat-height=x", "threat=tnt&threat-distance=x"] {
        let (given, reading) = FightInput::read(&params(&format!("question=outlast&{refused}")), &Language::NEUTRAL);
        assert_eq!(input(&query(&reading.params())), given.fight, "{refused}");
    }
}

fn state(link: &str) -> FightState {
    FightState::parse(&params(link), &Language::NEUTRAL).0
}

#[test]
fn the_fall_that_kills_in_one_hit_is_a_critical_smash() {
    for (link, height) in [
        ("victim=zombie", 1.9),
        ("victim=enderman", 7.4),
        ("victim=warden", 313.4),
        ("victim=warden&height=20", 313.4),
        ("victim=warden&density=5", 89.6),
        ("victim=warden&critical=0", 480.0),
    ] {
        let link = format!("weapon=mace&{link}");
        assert_eq!(screens::fight::shortcuts(&state(&link)).unwrap().one_shot_height, Some(height), "{link}");
        let tried = input(&after(Tool::Fight, &link, &[&format!("height={height}")])).kill.unwrap();
        assert_eq!(armorlab::fight::time_to_kill(&tried).unwrap().hits, Some(1), "{link}");
    }
}

#[test]
fn a_weapon_in_the_ranking_is_used_as_it_was_in_hand() {
    let ranking = |link: &str| serde_json::to_value(screens::fight::weapons(state(link))).unwrap();
    for held in [
        "weapon=mace&density=5&height=20.5",
        "weapon=mace&height=9&every=70",
        "weapon=iron_spear&speed=25",
        "weapon=trident&mode=throw&every=25",
    ] {
        let before = ranking(&format!("victim=warden&{held}"));
        let time = &before["rows"].as_array().unwrap().iter().find(|row| row["isInHand"] == true).unwrap()["time"];
        let listed = format!("victim=warden&weapon=hand&weapons={}", before["inHand"].as_str().unwrap());
        let row = &ranking(&listed)["rows"][0];
        assert_eq!(&row["time"], time, "{listed}");
        let changes: Params = serde_json::from_value(row["changes"].clone()).unwrap();
        let taken = input(&after(Tool::Fight, &listed, &[&query(&changes)])).kill.unwrap();
        assert_eq!(&serde_json::to_value(armorlab::fight::time_to_kill(&taken).unwrap()).unwrap(), time, "{held}");
    }
    for refused in ["iron_sword,height:5", "mace,height:x", "trident,mode:jab"] {
        assert!(field_of(Tool::Fight, &format!("weapons={refused}"), "weapons").error.is_some(), "{refused}");
    }
}
