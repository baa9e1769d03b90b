//! The wasm file that widgets fetch when a table is exported.

#![no_main]

use armorlab::wasm::{Answer, answer_widget, api};
use wasm_bindgen::prelude::*;

#[doc(hidden)]
#[wasm_bindgen(js_name = exportTable, unchecked_return_type = "string")]
pub fn export_table(#[wasm_bindgen(unchecked_param_type = "Table & { format: Format }")] input: &JsValue) -> Answer {
    answer_widget(api::export_table(input))
}

#[doc(hidden)]
#[wasm_bindgen(js_name = escapeText, unchecked_return_type = "string")]
pub fn escape_text(
    #[wasm_bindgen(unchecked_param_type = "{ text: string; format: Format }")] input: &JsValue,
) -> Answer {
    answer_widget(api::escape_text(input))
}
