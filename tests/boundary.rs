//! The JavaScript boundary, in a browser.

#![cfg(target_arch = "wasm32")]

#[path = "support/cases.rs"]
mod cases;

use armorlab::wasm::{Answer, answer, api, read, run_for};
use armorlab::{armor, durability};
use js_sys::{Float64Array, Reflect};
use wasm_bindgen::prelude::*;
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};

wasm_bindgen_test_configure!(run_in_browser);

fn js(source: &str) -> JsValue {
    js_sys::eval(&format!("({source})")).unwrap()
}

fn get(object: &JsValue, key: &str) -> JsValue {
    Reflect::get(object, &key.into()).unwrap()
}

fn armor_damage(source: &str) -> Answer {
    answer(read(&js(source)).and_then(|scenario| armor::armor_damage(&scenario)))
}

fn refusal(answer: Answer) -> String {
    let error = answer.unwrap_err();
    assert!(error.is_instance_of::<js_sys::Error>());
    ["field", "code"].map(|key| get(&error, key).as_string().unwrap()).join(" ")
}

#[wasm_bindgen_test]
fn a_result_is_a_plain_object_with_the_games_bits() {
    let result = armor_damage("{ defender: { armor: 20, toughness: 12 }, hit: { amount: 10 } }").unwrap();
    assert_eq!(get(&result, "afterArmor").as_f64(), Some(2.799_999_7_f32.into()));
    assert!(get(&result, "stoppedBy").is_null());
}

#[wasm_bindgen_test]
fn what_is_left_out_takes_its_default() {
    for source in ["undefined", "{}", "{ defender: { head: null, health: undefined } }"] {
        assert_eq!(get(&armor_damage(source).unwrap(), "healthLeft").as_f64(), Some(19.0));
    }
}

#[wasm_bindgen_test]
fn a_level_may_arrive_as_text() {
    let result =
        armor_damage("{ defender: { head: { material: 'Iron', enchantments: { protection: '2' } } } }").unwrap();
    assert_eq!(get(&result, "protectionPoints").as_f64(), Some(2.0));
}

#[wasm_bindgen_test]
fn bad_input_throws_an_error_with_its_code_and_field() {
    let cases = [
        ("{ hit: { amont: 1 } }", "hit.amont unknown_field"),
        ("{ hit: { amount: NaN } }", "hit.amount not_a_number"),
        ("{ hit: { amount: Infinity } }", "hit.amount too_large"),
        ("{ hit: { amount: [] } }", "hit.amount wrong_type"),
        ("{ hit: { breach: 1.5 } }", "hit.breach not_whole"),
        ("{ hit: { breach: -1 } }", "hit.breach negative"),
        ("{ hit: { breach: 1e30 } }", "hit.breach too_large"),
        ("{ defender: { head: { material: 'mithril' } } }", "defender.head.material unknown_choice"),
        ("{ defender: new Map() }", "defender wrong_type"),
        ("{ get hit() { throw 1 } }", "hit wrong_type"),
        ("(({ proxy, revoke }) => (revoke(), proxy))(Proxy.revocable({}, {}))", " wrong_type"),
        ("null", " wrong_type"),
    ];
    for (source, expected) in cases {
        assert_eq!(refusal(armor_damage(source)), expected, "{source}");
    }
    assert_eq!(refusal(answer(api::simulate_lifetimes(&js("{ item: 'bow', rums: 1 }")))), "rums unknown_field");
    assert_eq!(refusal(answer(api::chance_of_lasting(&js("{ item: 'bow' }")))), "uses missing");
    // Neither list could be copied whole.
    for (percents, expected) in
        [("new Array(1e9).fill(100, 0, 2000)", "percents too_many"), ("new Array(1e9)", "percents.0 wrong_type")]
    {
        let input = js(&format!("{{ item: 'bow', percents: {percents} }}"));
        assert_eq!(refusal(answer(api::lifetime_matrix(&input))), expected);
    }
}

#[wasm_bindgen_test]
fn a_variant_is_an_id_or_an_object_with_one_key() {
    let survival = |source| answer(read(&js(source)).and_then(|encounter| armor::survival(&encounter)));
    assert_eq!(get(&survival("{ attack: { threat: 'Zombie' } }").unwrap(), "amount").as_f64(), Some(3.0));
    for (source, expected) in [
        ("{ attack: 'hit' }", "attack unknown_choice"),
        ("{ attack: {} }", "attack unknown_choice"),
        ("{ attack: { hit: {}, fall: {} } }", "attack unknown_choice"),
        ("{ attack: { bite: {} } }", "attack.bite unknown_field"),
        ("{ attack: { fall: { height: 'high' } } }", "attack.fall.height not_a_number"),
        ("{ difficulty: { hard: true } }", "difficulty unknown_choice"),
        ("{ difficulty: 3 }", "difficulty unknown_choice"),
    ] {
        assert_eq!(refusal(survival(source)), expected, "{source}");
    }
}

#[wasm_bindgen_test]
fn a_series_is_a_typed_array() {
    let bars = answer(durability::lifetime_distribution(&read(&js("{ item: 'bow', percent: 200 }")).unwrap())).unwrap();
    assert!(get(&bars, "chances").is_instance_of::<Float64Array>());
}

#[wasm_bindgen_test]
fn a_seed_gives_the_native_result_in_timed_slices() {
    for case in cases::cases(include_str!("cases/seeded.csv"), 4) {
        let fields =
            ["item", "percent", "unbreaking", "runs", "seed"].map(|name| format!("{name}: '{}'", case.text(name)));
        let mut simulation = api::start_simulation(&js(&format!("{{ {} }}", fields.join(", ")))).unwrap();
        while !run_for(&mut simulation, 0.0).done {}
        let rolled = simulation.progress();
        assert_eq!(
            (rolled.mean, rolled.standard_deviation),
            (Some(case.get("mean")), Some(case.get("standard_deviation")))
        );
    }
}
