//! An edit has one meaning.

use armorlab::Id;
use armorlab::armor::survival;
use proptest::prelude::*;

use super::links::any_params;
use super::*;
use crate::{assert_close, seeded};

fn edit(tool: Tool, state: &Params, changes: &Params, editor: Editor) -> Params {
    let edit = match tool {
        Tool::Armor => ArmorState::edit,
        Tool::Durability => DurabilityInput::edit,
        Tool::Anvil => AnvilState::edit,
        Tool::Fight => FightState::edit,
        _ => TooltipInput::edit,
    };
    edit(state, changes, editor, &Language::NEUTRAL)
}

fn link(tool: Tool, state: &Params) -> Params {
    read(tool, state, &Language::NEUTRAL).1.params()
}

/// The link after a reader's edits, with a reload before each.
pub(super) fn after(tool: Tool, start: &str, edits: &[&str]) -> String {
    let step = |state: Params, changes: &&str| link(tool, &edit(tool, &state, &params(changes), Editor::Reader));
    query(&edits.iter().fold(link(tool, &params(start)), step))
}

fn damage_after(start: &str, edits: &[&str]) -> f32 {
    survival(&armor_input(&after(Tool::Armor, start, edits)).encounter).unwrap().worst.damage
}

#[test]
fn a_mace_sets_sharpness_aside_until_the_sword_is_back() {
    let sword = "material=none&weapon=iron_sword&sharpness=5";
    assert_eq!(damage_after(sword, &["weapon=mace"]), 6.0);
    assert_eq!(damage_after(sword, &["attack=mace"]), 33.0);
    assert_eq!(after(Tool::Armor, sword, &["weapon=mace", "weapon=iron_sword"]), sword);
    assert_eq!(after(Tool::Armor, sword, &["attack=mace", "attack=melee"]), sword);
    assert_eq!(damage_after("material=none&weapon=mace&sharpness=5", &["health=20"]), 9.0);
}

#[test]
fn a_smash_is_critical_unless_the_link_says_no() {
    assert_eq!(after(Tool::Armor, "material=none", &["attack=mace"]), "material=none&attack=mace");
    assert_eq!(damage_after("material=none&attack=mace", &[]), 33.0);
    assert_eq!(damage_after("material=none&attack=mace&critical=0", &[]), 22.0);
    assert_eq!(damage_after("material=none", &["attack=mace", "critical=false", "height=3"]), 18.0);
    assert_eq!(damage_after("material=none&weapon=mace&height=1.5", &[]), 6.0);
}

#[test]
fn a_look_at_the_smash_changes_no_other_attack() {
    let sword = "material=none&weapon=iron_sword&critical=true";
    assert_eq!(after(Tool::Armor, sword, &["attack=mace", "attack=melee"]), sword);
    let fall = "material=none&height=40";
    assert_eq!(damage_after(fall, &["attack=mace"]), 33.0);
    assert_eq!(after(Tool::Armor, fall, &["attack=mace", "attack=fall"]), fall);
    assert_eq!(damage_after(fall, &["attack=threat", "attack=mace", "height=3", "attack=hit", "attack=fall"]), 37.0);
    let smash = "material=none&attack=mace&height=3";
    assert_eq!(damage_after(smash, &[]), 27.0);
    assert_eq!(damage_after(smash, &["attack=fall"]), 20.0);
    assert_eq!(damage_after(smash, &["attack=fall", "height=9", "attack=mace"]), 27.0);
}

#[test]
fn a_listed_blast_keeps_its_distance_and_its_name() {
    assert_close(damage_after("material=diamond&threat=creeper", &["distance=5", "threat=tnt"]), 5.47, 0.005);
    for (start, edits, expected) in [
        ("threat=creeper", &["distance=5", "threat=tnt"][..], "threat=tnt&distance=5"),
        ("threat=tnt&distance=5", &["threat=zombie"], "threat=zombie&distance=5"),
        ("threat=tnt&distance=5", &["distance="], "threat=tnt"),
        ("power=9&distance=5", &["blast=end_crystal"], "distance=5&blast=end_crystal"),
        ("power=9&distance=5", &["threat=tnt"], "attack=blast&threat=tnt&distance=5&power=9"),
        ("power=9", &["power="], "attack=explosion"),
    ] {
        assert_eq!(after(Tool::Armor, start, edits), format!("material=netherite&{expected}"));
    }
}

#[test]
fn a_lacking_threat_comes_back_unless_another_attack_was_chosen() {
    let old = "edition=1.8.9&material=iron&threat=warden_melee";
    assert_eq!(field_of(Tool::Armor, old, "threat").set_aside_by.as_deref(), Some("edition"));
    assert_eq!(after(Tool::Armor, old, &["material=iron", "edition="]), "material=iron&threat=warden_melee");
    assert_eq!(
        after(Tool::Armor, old, &["damage=5", "edition="]),
        "material=iron&attack=hit&damage=5&threat=warden_melee"
    );
}

#[test]
fn gear_edits_reach_what_they_name_and_no_more() {
    for (start, edits, expected) in [
        (
            "protection=4",
            &["chest-protection=3", "chest-protection=4", "chest=elytra"][..],
            "protection=4&chest=elytra",
        ),
        ("protection=4", &["head-blast-protection=0"], "protection=4&head-protection=4&head-blast-protection=0"),
        ("protection=4", &["head-protection="], "protection=4&head-protection=0"),
        ("head-protection=2", &["head=none", "head=iron"], "head=iron&head-protection=2"),
        ("head-blast-protection=2&feet-protection=1", &["protection=3"], "protection=3"),
        ("head-blast-protection=2&feet-protection=1", &["protection=0"], "protection=0&head-blast-protection=2"),
        ("head=iron&chest=iron&legs=iron&feet=iron&armor=3", &["material=netherite"], ""),
        ("loadout-2=iron&name-2=Old", &["loadout-2=off"], "loadout-2=off"),
    ] {
        let expected = format!("material=netherite&{expected}");
        assert_eq!(after(Tool::Armor, start, edits), expected.trim_end_matches('&'));
    }
}

#[test]
fn an_item_takes_nothing_unseen_from_the_last() {
    for (start, edits, expected) in [
        ("item=iron_axe&durability=100&amount=7", &["item=bow"][..], "item=bow"),
        ("item=iron_axe&use=hit_entity", &["item=bow", "item=iron_axe"], "item=iron_axe&use=hit_entity"),
        ("item=trident&use=throw_or_riptide", &["amount=", "amount=1"], "item=trident&use=throw_or_riptide"),
        ("item=shield&amount=7", &["damage=9"], "item=shield&damage=9"),
    ] {
        assert_eq!(after(Tool::Durability, start, edits), expected);
    }
}

#[test]
fn a_calibration_stays_with_its_level() {
    let start = "armor=400&level=17&difficulty=hard&stock-percent=53";
    let build = |edits| TooltipInput::read(&params(&after(Tool::Tooltip, start, edits)), &Language::NEUTRAL).0.build;
    assert_close(armorlab::cyberpunk::tooltip_reduction(&build(&["level=20"])).unwrap().reduction, 0.359, 0.0005);
    assert_eq!(build(&["difficulty=easy"]).stock_percent, None);
    assert_eq!(build(&["level=20", "stock-percent=40"]).stock_percent, Some(40));
    assert_eq!(after(Tool::Tooltip, start, &["level=", "level=2", "level=20", "level=17"]), start);
}

#[test]
fn the_second_build_stays_once_there_is_one() {
    let start = "armor=1400&difficulty=hard";
    for (rest, edits, second_armor) in [
        ("", &["armor=1600"][..], 1600.0),
        ("", &["mitigation-chance-2=10", "armor=1", "armor=1600"], 1400.0),
        ("&view=compact&inputs=armor,armor-2", &["armor=1600"], 1400.0),
        ("&view=compact&inputs=armor&health-2=200", &["armor=1600"], 1600.0),
    ] {
        let link = after(Tool::Tooltip, &format!("{start}{rest}"), edits);
        assert_eq!(
            TooltipInput::read(&params(&link), &Language::NEUTRAL).0.builds.second.armor,
            second_armor,
            "{link}"
        );
    }
}

#[test]
fn a_penalty_stays_with_its_item() {
    for tool in [Tool::Durability, Tool::Anvil] {
        for start in ["item=diamond_axe&penalty=7", "item=diamond_axe,penalty:7"] {
            assert_eq!(after(tool, start, &["item=bow"]), "item=bow");
            assert!(after(tool, start, &["unbreaking=3"]).contains("penalty=7"));
        }
    }
}

#[test]
fn a_page_resets_none_of_its_own_attributes() {
    for (tool, start, change, expected) in [
        (Tool::Armor, "", "edition=1.8.9", "edition=1.8.9&material=diamond&protection=4&damage=10"),
        (Tool::Armor, "chest=elytra", "material=iron", "material=iron&chest=elytra"),
        (Tool::Armor, "damage=9", "type=fall", "material=netherite&damage=9&type=fall"),
        (Tool::Armor, "threat=lava", "damage=5", "material=netherite&attack=hit&damage=5&threat=lava"),
        (Tool::Armor, "material=iron&threat=lava", "threat=", "material=iron"),
        (Tool::Durability, "item=bow&durability=9", "item=shears", "item=shears&durability=9"),
        (Tool::Durability, "percent=50", "durability=9", "item=diamond_axe&durability=9&percent=50"),
    ] {
        assert_eq!(query(&link(tool, &edit(tool, &params(start), &params(change), Editor::Page))), expected);
    }
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn another_edition_and_back_restores_the_link(state in any_params(Tool::Armor), other in prop::sample::select(Edition::ALL)) {
        let ArmorState { encounter, attack, .. } = ArmorState::parse(&state, &Language::NEUTRAL).0;
        prop_assume!(!attack.kind.awaits_threat);
        let first = encounter.edition;
        let switch = |state: &Params, edition: Edition| {
            link(Tool::Armor, &edit(Tool::Armor, state, &vec![("edition".into(), edition.id().into())], Editor::Reader))
        };
        let start = switch(&link(Tool::Armor, &state), first);
        prop_assert_eq!(switch(&switch(&start, other), first), start);
    }
}

#[test]
fn the_plain_game_sets_the_mods_values_aside_and_brings_them_back() {
    let modded = "item=diamond_pickaxe&percent=500&unbreaking=3";
    let plain = after(Tool::Durability, modded, &["game=plain"]);
    let input = DurabilityInput::read(&params(&plain), &Language::NEUTRAL).0;
    assert_eq!(armorlab::durability::item_lifetime(&input.usage).unwrap().mean, Some(6244.0));
    assert_eq!(field_of(Tool::Durability, &plain, "percent").set_aside_by.as_deref(), Some("game"));
    for (start, edits, expected) in [
        (plain.as_str(), &["game=modded"][..], modded),
        (&plain, &["percent=200"], "item=diamond_pickaxe&percent=200&unbreaking=3"),
        ("item=bow&percent=500", &["percent="], "item=bow&game=modded"),
        ("item=bow", &["game=modded", "game=plain"], "item=bow"),
    ] {
        assert_eq!(after(Tool::Durability, start, edits), expected);
    }
    let game = |link| field_of(Tool::Durability, link, "game").value;
    assert_eq!(["", "item=bow", "item=bow&infinity-tools=true"].map(game), ["modded", "plain", "modded"]);
}

#[test]
fn a_level_that_was_written_on_a_weapon_stays_for_the_next() {
    for tool in [Tool::Armor, Tool::Fight] {
        let link = after(tool, "weapon=netherite_sword,breach:4", &["breach=2", "weapon=diamond_axe", "weapon=mace"]);
        let breach = field_of(tool, &link, "breach");
        assert_eq!((breach.value.as_str(), breach.set_aside_by), ("2", None), "{link}");
    }
}
