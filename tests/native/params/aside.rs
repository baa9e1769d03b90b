//! A value counts or is set aside.

use armorlab::armor::survival;

use super::*;

#[test]
fn what_an_edition_lacks_stays_in_the_link() {
    let link =
        "edition=1.8.9&material=netherite&totem=true&attack=threat&threat=warden_melee&owned-chest=netherite;iron";
    let (input, reading) = ArmorInput::read(&params(link), &Language::NEUTRAL);
    assert_eq!((query(&reading.params()), reading.errors().count()), (link.into(), 0));
    assert_eq!(
        (input.encounter.defender.gear.chest.item, input.encounter.defender.totems),
        (Item::DiamondChestplate, 0)
    );
    assert_eq!(input.encounter.attack, Attack::from(ThreatKind::Creeper));
    assert_eq!(field_of(Tool::Armor, link, "owned-chest").lacking, ["netherite"]);
    assert_eq!(input.wardrobe.chest.iter().map(|piece| piece.item).collect::<Vec<_>>(), [Item::IronChestplate]);
}

#[test]
fn no_other_set_poses_under_a_name() {
    for loadout in ["netherite", "iron;iron;netherite;iron", "mithril", "iron;iron", "off"] {
        let link = format!("edition=1.8.9&loadout-2={loadout}&name-2=Full netherite");
        assert_eq!(ArmorInput::read(&params(&link), &Language::NEUTRAL).0.names, [""], "{loadout}");
    }
}

#[test]
fn threats_are_set_aside_one_by_one() {
    assert_eq!(armor_input("edition=1.8.9&threats=lava:3;tnt:2").advice.goals.len(), 1);
    assert_eq!(armor_input("edition=1.8.9&threats=lava:3").advice, armor_input("edition=1.8.9").advice);
}

#[test]
fn a_record_names_what_sets_it_aside() {
    for (tool, link, name, by) in [
        (Tool::Armor, "threat=zombie&damage=3", "damage", Some("attack")),
        (Tool::Armor, "threat=tnt&distance=3", "distance", None),
        (Tool::Armor, "attack=threat&threat=tnt&distance=3", "distance", Some("attack")),
        (Tool::Armor, "damage=3&difficulty=hard", "difficulty", Some("attack")),
        (Tool::Armor, "threat=starving", "difficulty", None),
        (Tool::Armor, "weapon=iron_spear&critical=true", "critical", Some("weapon")),
        (Tool::Armor, "weapon=iron_spear&speed=10 m/s", "strength", Some("speed")),
        (Tool::Armor, "weapon=iron_sword&speed=10", "speed", Some("attack")),
        (Tool::Armor, "blast=tnt&power=9", "blast", Some("power")),
        (Tool::Armor, "head=none&head-protection=2", "head-protection", Some("head")),
        (Tool::Armor, "head=iron&chest=iron&legs=iron&feet=iron", "material", Some("head")),
        (Tool::Durability, "item=trident&use=throw_or_riptide", "percent", Some("use")),
        (Tool::Durability, "item=trident&use=throw_or_riptide&amount=1", "use", Some("amount")),
        (Tool::Durability, "single-use=true", "percent", Some("single-use")),
        (Tool::Tooltip, "stock-percent=50&effectiveness=1", "stock-percent", Some("effectiveness")),
        (Tool::Tooltip, "level=20&stock-percent=50&stock-level=17", "stock-percent", Some("stock-level")),
    ] {
        assert_eq!(field_of(tool, link, name).set_aside_by.as_deref(), by, "{link}");
    }
}

#[test]
fn what_is_set_aside_adds_no_note() {
    assert_eq!(survival(&armor_input("weapon=iron_sword&density=9").encounter).unwrap().notes, []);
}

#[test]
fn a_use_that_the_item_lacks_is_no_error() {
    let field = field_of(Tool::Durability, "item=bow&use=hit_entity", "use");
    assert_eq!((field.value.as_str(), field.linked.as_deref(), field.error), ("shoot", Some("hit_entity"), None));
}

#[test]
fn unbreaking_past_the_limit_on_work_is_not_in_force() {
    let field = field_of(Tool::Durability, "durability=500000&unbreaking=3", "unbreaking");
    assert_eq!((field.value.as_str(), field.error.unwrap().limit.unwrap().max), ("0", 1.0));
}

#[test]
fn what_bedrock_lacks_has_no_figure_until_the_edition_changes() {
    let switched = |params: &[(String, String)], edition: &str| {
        let edited =
            ArmorState::edit(params, &[("edition".into(), edition.into())], Editor::Reader, &Language::NEUTRAL);
        ArmorInput::read(&edited, &Language::NEUTRAL)
    };
    for link in ["threat=witch_harming", "threat=lightning&damage=10", "attack=threat&threat=wither_skull"] {
        let (_, reading) = switched(&params(link), "bedrock");
        assert!(reading.missing.is_some(), "{link}");
        assert_eq!(switched(&reading.params(), "26.2").0, armor_input(link), "{link}");

        let (_, reading) = ArmorInput::read(&params(&format!("edition=bedrock&{link}")), &Language::NEUTRAL);
        assert!(reading.missing.is_some(), "{link}");
        assert_eq!(switched(&reading.params(), "26.2").0, armor_input(link), "{link}");
    }
}
