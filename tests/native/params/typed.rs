use armorlab::Id;

use super::*;
use crate::cases::cases;

fn field(tool: Tool, name: &str, text: &str, language: &Language) -> Field {
    read(tool, &[(name.into(), text.into())], language).1.fields.into_iter().find(|field| field.name == name).unwrap()
}

fn understood(tool: Tool, name: &str, text: &str, language: &Language) -> String {
    let field = field(tool, name, text, language);
    field.error.map_or(field.value, |error| error.code.id().into())
}

fn names_in(language: &str, tool: Tool) -> impl Fn(&str, &str) -> Option<String> {
    let folder = format!("{}/www/locales/{language}", env!("CARGO_MANIFEST_DIR"));
    let texts = [tool.id(), "minecraft", "combat", "items", "enchantments"]
        .map(|file| std::fs::read_to_string(format!("{folder}/{file}.json")));
    let files: Vec<serde_json::Value> =
        texts.iter().flatten().map(|text| serde_json::from_str(text).unwrap()).collect();
    move |group, id| files.iter().find_map(|file| file["names"][group][id].as_str().map(String::from))
}

#[test]
fn every_case() {
    // The rows for `lang` are the loader's, and the browser tests hold them.
    for case in cases(include_str!("../../cases/typed.csv"), 42).iter().filter(|case| case.text("parameter") != "lang")
    {
        let tool = match case.text("parameter") {
            "armor" | "level" | "difficulty" => Tool::Tooltip,
            "percent" | "item" => Tool::Durability,
            _ => Tool::Armor,
        };
        let language = Language {
            decimal_comma: ["es", "fr"].contains(&case.text("lang")),
            names: &names_in(case.text("lang"), tool),
        };
        let expected = match case.text("must_give") {
            "the default" => "10",
            "message: must not be negative" => "negative",
            "message: not a number" => "not_a_number",
            "message: above the stated limit" | "message: 1 to 60" => "too_large",
            "message: whole numbers only" => "not_whole",
            "message: lists the choices" => "unknown_choice",
            value => value,
        };
        assert_eq!(understood(tool, case.text("parameter"), case.text("typed"), &language), expected, "{case:?}");
    }
}

#[test]
fn more_of_the_same_kinds() {
    let cases = [
        ("damage", "1\u{202f}234,5", "1234.5"),
        ("damage", "1'000", "1000"),
        ("damage", "７．５", "7.5"),
        ("damage", "٧٫٥", "7.5"),
        ("damage", "\u{200f}5.", "5"),
        ("damage", "0,125", "0.1250"),
        ("damage", "2.5e2", "250"),
        ("damage", "1e-999", "0"),
        ("damage", "3,5 Corazones", "7"),
        ("damage", "−5", "negative"),
        ("damage", "1 2", "not_a_number"),
        ("damage", "1,23,4", "not_a_number"),
        ("damage", "1.000,000.5", "not_a_number"),
        ("damage", "Infinity", "not_a_number"),
        ("damage", "5%", "not_a_number"),
        ("damage", "IV", "not_a_number"),
        ("height", "23 blocks", "23"),
        ("protection", "Ⅳ", "4"),
        ("protection", "CCLV", "255"),
        ("protection", "IIII", "not_a_number"),
        ("protection", "IVI", "not_a_number"),
        ("weapon", "Minecraft:GOLD-sword", "golden_sword"),
        ("edition", "1.8", "1.8.9"),
        ("totem", "Sí", "true"),
    ];
    for (name, text, expected) in cases {
        assert_eq!(understood(Tool::Armor, name, text, &Language::NEUTRAL), expected, "{name}={text}");
    }
    assert_eq!(understood(Tool::Armor, "damage", &"1".repeat(8001), &COMMA), "too_long");
}

#[test]
fn three_digits_after_one_mark_go_by_the_language() {
    let read = |text, language| {
        let field = field(Tool::Tooltip, "armor", text, language);
        (field.value, field.ambiguous)
    };
    assert_eq!(read("1.234", &COMMA), ("1234".into(), true));
    assert_eq!(read("1.234", &Language::NEUTRAL), ("1.2340".into(), true));
    assert_eq!(read("1.2340", &COMMA), ("1.2340".into(), false));
}

#[test]
fn lists_of_percents() {
    for text in ["250,1500", "250, 1,500", "250 % 15x", "2,5x; 1 500", "250;1500;"] {
        assert_eq!(understood(Tool::Durability, "percents", text, &Language::NEUTRAL), "250;1500", "{text}");
    }
    for (text, value, is_flagged) in [
        ("5 10 15", "5;10;15", false),
        ("5,10,25", "5;10;25", false),
        ("5，10\t25", "5;10;25", false),
        ("250, 750", "250;750", false),
        ("10 000, 5 %", "10000;5", false),
        ("12,500", "12;500", true),
        ("5,100", "5;100", true),
        ("5 100", "5;100", true),
        ("250, 12,500", "250;12500", true),
        ("1,500;2", "1500;2", true),
        ("2,5x", "250", true),
    ] {
        let field = field(Tool::Durability, "percents", text, &Language::NEUTRAL);
        assert_eq!((field.value.as_str(), field.ambiguous), (value, is_flagged), "{text}");
    }
}

#[test]
fn a_decimal_comma_adds_no_rows_unseen() {
    for text in ["112,5", "112,5 %", "62,5", "112,50", "33,33", "1,5", "200 112,5", "112,5, 200", "112,5; 200"] {
        let refusal = field(Tool::Durability, "percents", text, &COMMA).error.map(|error| error.code);
        assert_eq!(refusal, Some(armorlab::ErrorCode::NotWhole), "{text}");
    }
    for (text, language, value, is_flagged) in [
        ("112,0", &COMMA, "112", true),
        ("50,75", &COMMA, "50;75", true),
        ("5,10,25", &COMMA, "5;10;25", false),
        ("112, 5", &COMMA, "112;5", false),
        ("112,5", &Language::NEUTRAL, "112;5", true),
    ] {
        let field = field(Tool::Durability, "percents", text, language);
        assert_eq!((field.value.as_str(), field.ambiguous), (value, is_flagged), "{text}");
    }
}

#[test]
fn an_input_is_shown_once() {
    let text = "item,percent,Item,".repeat(200);
    assert_eq!(understood(Tool::Durability, "inputs", &text, &Language::NEUTRAL), "item,percent");
}
