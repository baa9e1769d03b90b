use proptest::prelude::*;

use super::*;
use crate::{refusal, seeded};

fn plan(commands: &str) -> Plan {
    let pasted = read_rule_commands(commands).unwrap();
    assert_eq!(pasted.problems, []);
    Plan { rules: pasted.rules, ..Plan::default() }
}

fn outcome(rules: &[&str], item: Item) -> (LifetimeKind, Option<u32>, String) {
    let commands: Vec<_> = rules.iter().map(|rule| format!("/gamerule ig:dm_{rule}")).collect();
    let planned =
        plan_lifetimes(&plan(&commands.join("\n"))).unwrap().into_iter().find(|planned| planned.item == item).unwrap();
    (planned.kind, planned.percent, planned.decided_by.unwrap_or_default())
}

#[test]
fn the_nearest_percent_replaces_those_above() {
    use LifetimeKind::Finite;
    assert_eq!(Scope::ALL.len(), 24);
    assert_eq!(outcome(&[], Item::Bow), (Finite, Some(200), "ig:dm_percent_global".into()));
    assert_eq!(
        outcome(&["percent_tools 300", "percent_axes 50"], Item::IronAxe),
        (Finite, Some(50), "ig:dm_percent_axes".into())
    );
    assert_eq!(
        outcome(&["percent_tools 300"], Item::CarrotOnAStick),
        (Finite, Some(300), "ig:dm_percent_tools".into())
    );
    assert_eq!(outcome(&["percent_armor 300"], Item::Elytra).1, Some(200));
    assert_eq!(outcome(&["percent_global 0"], Item::WolfArmor), (Finite, Some(100), String::new()));
}

#[test]
fn infinity_beats_single_use_which_beats_any_percent() {
    use LifetimeKind::{Infinite, SingleUse};
    assert_eq!(
        outcome(&["infinity_global true", "single_use_bows true"], Item::Bow),
        (Infinite, None, "ig:dm_infinity_global".into())
    );
    assert_eq!(
        outcome(&["single_use_weapons true", "percent_bows 500"], Item::Bow),
        (SingleUse, None, "ig:dm_single_use_weapons".into())
    );
    assert_eq!(outcome(&["percent_weapons -1"], Item::Bow), (SingleUse, None, "ig:dm_percent_weapons".into()));
    assert_eq!(outcome(&["percent_weapons -1", "percent_bows 500"], Item::Bow).1, Some(500));
}

#[test]
fn commands_start_from_the_rules_that_a_server_has() {
    let server = plan("ig:dm_infinity_elytra true\nig:dm_percent_global 300\nig:dm_percent_axes 50");
    assert_eq!(
        rule_changes(&server, &plan("gamerule ig:dm_percent_axes 50")).unwrap(),
        ["/gamerule ig:dm_percent_global 200", "/gamerule ig:dm_infinity_elytra false"]
    );
}

#[test]
fn pasted_text_may_be_untidy() {
    let untidy = "\u{feff}/gamerule ig:dm_percent_axes 500\r\n\r\n  gamerule\tig:dm_infinity_elytra\u{a0}TRUE  \r# a note\n/gamerule ig:dm_percent_global 200";
    assert_eq!(
        rule_commands(&plan(untidy)).unwrap(),
        ["/gamerule ig:dm_percent_axes 500", "/gamerule ig:dm_infinity_elytra true"]
    );
}

#[test]
fn rules_are_read_as_admins_hold_them() {
    for text in [
        "[12:00:01 INFO]: Admin issued server command: /gamerule ig:dm_percent_tools 300",
        "[12:00:01] [Server thread/INFO]: [Admin: Gamerule ig:dm_percent_tools is now set to: 300]",
        "[12:00:01] [Async Chat Thread - #3/INFO]: Admin issued server command: /gamerule ig:dm_percent_tools 300",
        "Gamerule ig:dm_percent_tools is currently set to: 300",
        "Game rule ig:dm_percent_tools is now set to 300",
        "> gamerule ig:dm_percent_tools 300",
        ">gamerule ig:dm_percent_tools 300",
        "> ig:dm_percent_tools 300",
        "/ gamerule ig:dm_percent_tools 300",
        "execute in minecraft:overworld as @a[limit=1] run gamerule ig:dm_percent_tools 300",
        "/minecraft:gamerule ig:dm_percent_tools 300",
        "ig:dm_percent_tools 300",
        "`/gamerule ig:dm_percent_tools 300`",
        "ig:dm_percent_tools=300",
        "ig:dm_percent_tools = 300",
        "ig:dm_percent_tools: 300",
        "ig:dm_percent_tools:300",
        "ig:dm_percent_tools,300",
        "- ig:dm_percent_tools 300",
        "ig:dm_percent_tools=300\n; ig:dm_percent_tools=5\n// ig:dm_percent_axes: 5",
        "{\n  \"ig:dm_percent_tools\": \"300\",\n}",
        "La regla ig:dm_percent_tools está establecida en: 300",
        "[12:00:01] [CHAT] La regla de juego «ig:dm_percent_tools» ahora es 300.",
        "Spielregel ig:dm_percent_tools wurde auf 300 gesetzt",
        "Значение игрового правила ig:dm_percent_tools — 300",
        "A(z) ig:dm_percent_tools játékszabály 300-ra állítva",
        "ゲームルールig:dm_percent_toolsは現在300に設定されています",
        "游戏规则ig:dm_percent_tools目前为：300。",
        "게임 규칙 ig:dm_percent_tools을(를) 300(으)로 설정했습니다",
        "/gamerule ig:dm_percent_tools 300 # was ig:dm_percent_tools 100",
        "/gamerule ig:dm_percent_tools 300#triple",
        "> gamerule ig:dm_percent_tools\nGamerule ig:dm_percent_tools is currently set to: 300",
    ] {
        assert_eq!(rule_commands(&plan(text)).unwrap(), ["/gamerule ig:dm_percent_tools 300"], "{text}");
    }
}

#[test]
fn a_reply_may_hold_a_flag_or_a_sign() {
    assert_eq!(
        rule_commands(&plan("La regla ig:dm_percent_bows vale -1.\n游戏规则ig:dm_infinity_elytra已被设为：true"))
            .unwrap(),
        ["/gamerule ig:dm_percent_bows -1", "/gamerule ig:dm_infinity_elytra true"]
    );
}

#[test]
fn a_line_that_sets_nothing_says_why() {
    for (text, code) in [
        ("/gamerule ig:dm_show_tooltip true", "not_used"),
        ("/gamerule ig:percent_somemod_drill 300", "not_used"),
        ("/gamerule keepInventory true", "not_a_rule"),
        ("please set ig:dm_percent_tools 300", "not_a_rule"),
        ("[12:00:03 INFO]: <Steve> try /gamerule ig:dm_percent_global 9999", "not_a_rule"),
        ("/gamerule ig:dm_percent_tools 300 400", "not_a_rule"),
        ("/gamerule ig:dm_percent_tools", "missing"),
        ("ig:dm_percent_tools=", "missing"),
        ("ig:dm_percent_tools=1.500", "not_whole"),
        ("ig:dm_percent_tools: 112,5", "not_whole"),
        ("ig:dm_percent_tools=3x", "not_a_number"),
        ("ig:dm_percent_tools=100-200", "not_a_number"),
        ("ig:dm_percent_tools: 1 500", "not_a_rule"),
        ("gamerule ig:dm_percent_tools 300<--[HERE]", "not_a_rule"),
        ("ig:dm_infinity_bows=true ig:dm_percent_bows", "not_a_rule"),
        ("La regla ig:dm_infinity_bows es 300", "unknown_choice"),
    ] {
        let pasted = read_rule_commands(text).unwrap();
        assert_eq!((pasted.rules.len(), pasted.problems[0].error.code.id()), (0, code), "{text}");
    }
}

#[test]
fn a_bad_line_is_named_and_the_rest_load() {
    let text = "hello\r\n\r\n/gamerule ig:dm_percent_axes 1.500\n/gamerule ig:dm_percent_hoes 5\ngamerule ig:dm_infinity_bows maybe\ngamerule ig:dm_percent_bows 2147483648";
    let pasted = read_rule_commands(text).unwrap();
    let problems: Vec<_> = pasted.problems.iter().map(|problem| (problem.line, problem.error.code.id())).collect();
    assert_eq!(problems, [(1, "not_a_rule"), (3, "not_whole"), (5, "unknown_choice"), (6, "too_large")]);
    assert_eq!(pasted.rules, [Rule { scope: Scope::Hoes, percent: Some(5), ..Rule::default() }]);
    assert_eq!(read_rule_commands("gamerule ig:dm_percent_tool 3").unwrap().problems[0].error.choices, Scope::IDS);
    assert_eq!(refusal(read_rule_commands(&" ".repeat(100_001))), "commands too_long");
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn commands_load_back_as_the_same_plan(rules in prop::collection::vec((prop::sample::select(Scope::ALL), -1..2000_i64, any::<[bool; 2]>()), 0..8)) {
        let rule = |&(scope, percent, [infinity, single]): &(Scope, i64, [bool; 2])| Rule { scope, percent: Some(percent), infinity: Some(infinity), single_use: Some(single) };
        let original = Plan { rules: rules.iter().map(rule).collect(), ..Plan::default() };
        prop_assert_eq!(plan_lifetimes(&plan(&rule_commands(&original).unwrap().join("\n"))), plan_lifetimes(&original));
    }

    #[test]
    fn each_line_of_any_text_is_a_rule_or_a_problem(tail in "[^\r\n]{0,30}") {
        let pasted = read_rule_commands(&format!("gamerule ig:dm_percent_axes {tail}")).unwrap();
        prop_assert_eq!(pasted.rules.len() + pasted.problems.len(), 1);
    }
}
