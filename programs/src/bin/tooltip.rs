//! The tooltip widget's wasm file.

#![no_main]

use armorlab::export_calculator;
use armorlab::params::TooltipInput;
use wasm_bindgen::prelude::*;

export_calculator! {
    TooltipInput => "TooltipScreen";
}
