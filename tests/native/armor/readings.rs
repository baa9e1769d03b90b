//! Figures that players published from their own games. `tests/cases/README.md` credits them.

use armorlab::params::{ArmorInput, Language};

use crate::assert_close;
use crate::cases::cases;

#[test]
fn every_reading_from_a_running_game_agrees() {
    for case in cases(include_str!("../../cases/readings.csv"), 14) {
        let pairs = case.text("query").split('&').filter_map(|pair| pair.split_once('='));
        let params: Vec<_> = pairs.map(|(name, text)| (name.into(), text.into())).collect();
        let (input, reading) = ArmorInput::read(&params, &Language::NEUTRAL);
        assert_eq!(reading.errors().next(), None);
        let worst = serde_json::to_value(armorlab::armor::survival(&input.encounter).unwrap().worst).unwrap();
        let ours = worst[case.text("field")].as_f64().unwrap();
        assert_close(ours, case.get::<f32>("value").into(), case.get("within"));
    }
}
