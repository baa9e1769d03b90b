//! The armor widget's wasm file.

#![no_main]

use armorlab::params::ArmorState;
use armorlab::{armor, export_screens, screens};
use wasm_bindgen::prelude::*;

export_screens! {
    ArmorState;
    overview -> "ArmorScreen" = screens::armor::overview;
    threats -> "ThreatRow[]" = |(state, _)| armor::threat_table(&state.input.encounter);
    thresholds -> "Thresholds" = |(state, _)| armor::survival_thresholds(&state.input.encounter);
    compare -> "CompareScreen" = |(state, _)| screens::armor::compare(state);
    enchant -> "SearchScreen" = |(state, _)| screens::armor::enchant(state);
    wardrobe -> "SearchScreen" = |(state, _)| screens::armor::wardrobe(state);
}
