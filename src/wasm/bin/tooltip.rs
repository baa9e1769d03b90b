//! The tooltip widget's wasm file.

#![no_main]

use armorlab::params::TooltipInput;
use armorlab::{export_screens, screens};
use wasm_bindgen::prelude::*;

export_screens! {
    TooltipInput;
    overview -> "TooltipScreen" = screens::tooltip::overview;
}
