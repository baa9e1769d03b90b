use armorlab::fight::{Consumable, GameEnchantment, Threat};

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
    let foes: Vec<_> = fight.foes.iter().map(|foe| (foe.threat, foe.count, foe.every, foe.from)).collect();
    assert_eq!(foes, [(Threat::Vex, 1, Some(40), None), (Threat::Zombie, 3, None, Some(30))]);
    let rules: Vec<_> = fight.player.supplies.iter().map(|own| (own.item, own.below, own.food_below)).collect();
    assert_eq!(rules, [(Consumable::GoldenApple, 6.0, 0), (Consumable::Bread, 0.0, 18)]);
}

#[test]
fn another_question_sets_values_aside_and_brings_them_back() {
    let kill = "question=kill&edition=bedrock&weapon=mace&density=5&victim=wither";
    let duel = after(Tool::Fight, kill, &["question=duel"]);
    assert_eq!(field_of(Tool::Fight, &duel, "edition").lacking, ["bedrock"]);
    assert_eq!(after(Tool::Fight, &duel, &["question=kill"]), kill);
}

#[test]
fn no_edit_leaves_a_weapon_with_rival_enchantments() {
    for (link, changes) in
        [("sharpness=5", &["smite=2"][..]), ("sharpness=5", &["weapon=mace", "smite=2", "weapon=iron_axe"])]
    {
        let link = changes.iter().fold(link.to_owned(), |link, change| after(Tool::Fight, &link, &[change]));
        let levels = input(&link).kill.unwrap().attacker.enchantments;
        assert_eq!(
            [GameEnchantment::Sharpness, GameEnchantment::Smite].iter().filter(|&&own| levels.level(own) > 0).count(),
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
        assert_eq!(error.map(|own| own.code), Some(armorlab::ErrorCode::TooSmall), "{name}");
    }
}
