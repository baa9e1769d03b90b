//! The armor widget's wasm file.

#![no_main]

use armorlab::params::ArmorState;
use armorlab::{export_screens, screens};
use wasm_bindgen::prelude::*;

export_screens! {
    ArmorState;
    overview -> "ArmorScreen" = |read| Ok(screens::armor::overview(read));
    threats -> "ThreatsScreen" = |(state, _)| Ok(screens::armor::threats(&state));
    thresholds -> "Thresholds | null" = |(state, _)| Ok(screens::armor::thresholds(&state));
    compare -> "CompareScreen" = |(state, _)| Ok(screens::armor::compare(state));
    enchant -> "SearchScreen" = |(state, _)| Ok(screens::armor::enchant(state));
    wardrobe -> "SearchScreen" = |(state, _)| Ok(screens::armor::wardrobe(state));
}
