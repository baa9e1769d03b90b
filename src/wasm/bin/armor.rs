//! The armor widget's wasm file.

#![no_main]

use armorlab::params::ArmorInput;
use armorlab::{armor, export_screens, screens};
use wasm_bindgen::prelude::*;

export_screens! {
    ArmorInput::read;
    overview -> "ArmorScreen" = screens::armor::overview;
    threats -> "ThreatRow[]" = |(input, _)| armor::threat_table(&input.encounter);
    thresholds -> "Thresholds" = |(input, _)| armor::survival_thresholds(&input.encounter);
    comparison -> "Comparison" = |(input, _)| armor::compare_loadouts(&input.loadouts);
    enchantments -> "Outfit[]" = |(input, _)| armor::best_enchantments(&input.advice);
    outfits -> "Outfit[]" = |(input, _)| armor::best_outfits(&input.advice, &input.wardrobe);
}
