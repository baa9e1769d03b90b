//! The wasm file that the site's pages fetch to use a saved kit, or to save to one.

#![no_main]
#![allow(clippy::missing_errors_doc, reason = "each fails only for a tool that does not exist")]

use armorlab::wasm::{Answer, my_kits};
use js_sys::Object;
use wasm_bindgen::prelude::*;

/// The ways to put a kit on a calculator's page.
#[wasm_bindgen(js_name = usesOfKit, unchecked_return_type = "KitUse[]")]
pub fn uses_of_kit(#[wasm_bindgen(unchecked_param_type = "Tool")] tool: &str, kit: &Object, page: &Object) -> Answer {
    my_kits::uses_of_kit(tool, kit, page)
}

/// Saves a calculator's page to a kit, or to a new one.
#[wasm_bindgen(js_name = saveToKit, unchecked_return_type = "Saved")]
#[allow(clippy::needless_pass_by_value, reason = "wasm-bindgen takes no optional reference")]
pub fn save_to_kit(
    #[wasm_bindgen(unchecked_param_type = "Tool")] tool: &str,
    kit: Option<Object>,
    page: &Object,
) -> Answer {
    my_kits::save_to_kit(tool, kit.as_ref(), page)
}

/// The kit page's own kit, as it is stored.
#[wasm_bindgen(js_name = tidyKit, unchecked_return_type = "[string, string][]")]
pub fn tidy_kit(kit: &Object) -> Answer {
    my_kits::tidy_kit(kit)
}
