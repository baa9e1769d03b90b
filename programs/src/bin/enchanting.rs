//! The enchanting widget's wasm file.

#![no_main]

use armorlab::params::EnchantingState;
use armorlab::{export_calculator, screens};
use wasm_bindgen::prelude::*;

export_calculator! {
    EnchantingState => "EnchantingScreen";
    chart -> "OddsChart" = |(state, _)| screens::enchanting::chart(&state);
}
