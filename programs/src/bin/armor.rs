//! The armor widget's wasm file.

#![no_main]

use armorlab::params::ArmorState;
use armorlab::{export_calculator, screens};
use wasm_bindgen::prelude::*;

export_calculator! {
    ArmorState => "ArmorScreen";
    threats -> "ThreatsScreen" = |(state, _)| Ok(screens::armor::threats(&state));
    thresholds -> "Thresholds" = |(state, _)| Ok(screens::armor::thresholds(&state));
    compare -> "CompareScreen" = |(state, _)| Ok(screens::armor::compare(state));
    enchant -> "SearchScreen" = |(state, _)| Ok(screens::armor::enchant(state));
    check -> "GameCheck" = |(state, _)| Ok(screens::armor::check(&state));
    wardrobe -> "SearchScreen" = |(state, _)| Ok(screens::armor::wardrobe(state));
}
