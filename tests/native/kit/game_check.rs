use armorlab::armor::survival;
use armorlab::kit::*;
use armorlab::params::{ArmorInput, Language};

fn check(link: &str) -> (GameCheck, armorlab::armor::Encounter) {
    let params: Vec<_> =
        link.split('&').filter_map(|pair| pair.split_once('=')).map(|(a, b)| (a.into(), b.into())).collect();
    let (input, reading) = ArmorInput::read(&params, &Language::NEUTRAL);
    assert_eq!(reading.errors().next(), None, "{link}");
    (game_check(&input.encounter).unwrap(), input.encounter)
}

fn texts(link: &str) -> Vec<String> {
    let (GameCheck { set_up, hit, .. }, _) = check(link);
    set_up.into_iter().chain(hit).map(|command| command.text).collect()
}

#[test]
fn the_commands_set_the_whole_player_up() {
    let link = "material=none&feet=iron,protection:2&health=14.5&absorption=8&resistance=2&totem=true&threat=zombie&difficulty=hard";
    assert_eq!(
        texts(link),
        [
            "/gamemode survival @p",
            "/difficulty normal",
            "/gamerule natural_health_regeneration false",
            "/clear @p",
            "/effect clear @p",
            "/effect give @p instant_health 1 4",
            "/damage @p 5.5 generic",
            "/effect give @p resistance 600 1",
            "/effect give @p absorption 600 1",
            "/item replace entity @p weapon.offhand with totem_of_undying",
            "/item replace entity @p armor.feet with iron_boots[enchantments={protection:2}] 1",
            "/damage @p 4.5 mob_attack",
            "/data get entity @p Health",
        ]
    );
}

#[test]
fn each_edition_has_its_names() {
    assert!(texts("edition=1.21.8&damage=3").contains(&"/gamerule naturalRegeneration false".into()));
    let bedrock = texts("edition=bedrock&material=none&head=iron,protection:1&damage=7");
    assert_eq!(
        bedrock[4..],
        [
            "/effect @p clear",
            "/effect @p instant_health 1 4",
            "/give @p iron_helmet 1 0",
            "/enchant @p protection 1",
            "/damage @p 7 entity_attack"
        ]
    );
}

#[test]
fn the_health_to_read_is_the_calculators_own() {
    for edition in ["26.2", "1.21.1", "1.20.1"] {
        for attack in
            ["threat=creeper", "threat=warden_melee", "threat=skeleton_arrow", "height=30", "weapon=diamond_axe"]
        {
            for difficulty in ["easy", "hard"] {
                let link = format!("edition={edition}&{attack}&difficulty={difficulty}&protection=3&health=17");
                let (check, encounter) = check(&link);
                assert_eq!(
                    check.expected.unwrap().health_left,
                    survival(&encounter).unwrap().worst.health_left,
                    "{link}"
                );
            }
        }
    }
}

#[test]
fn what_no_command_sets_up_gets_no_commands() {
    use CheckObstacle::*;
    for (link, obstacle) in [
        ("edition=1.16.5", NoCommand),
        ("blocking=true", Shield),
        ("armor=25", Totals),
        ("weapon=mace,breach:2", Breach),
        ("threat=guardian_beam", SecondHit),
        ("absorption=3", Vitals),
        ("health=30", Vitals),
        ("edition=bedrock&type=magic", UnknownType),
        ("edition=bedrock&damage=2.5", Fraction),
    ] {
        let (check, _) = check(link);
        assert_eq!(
            (check.obstacle, check.set_up.len() + check.hit.len(), check.expected),
            (Some(obstacle), 0, None),
            "{link}"
        );
    }
}
