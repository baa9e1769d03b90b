//! The anvil widget's wasm file.

#![no_main]
#![allow(clippy::missing_errors_doc, reason = "each passes on the errors of the function that it wraps")]

use armorlab::anvil::AnvilSearch;
use armorlab::params::AnvilState;
use armorlab::wasm::{Answer, answer_widget, read_params, thrown_to_widget};
use armorlab::{export_calculator, screens};
use wasm_bindgen::prelude::*;

export_calculator! {
    AnvilState => "AnvilScreen";
}

/// A search in slices.
#[wasm_bindgen]
pub struct Searcher(AnvilSearch);

#[wasm_bindgen]
impl Searcher {
    /// Starts the search that some parameters describe.
    #[wasm_bindgen(constructor)]
    pub fn new(
        params: &js_sys::Object,
        #[wasm_bindgen(unchecked_param_type = "object")] language: &JsValue,
    ) -> Result<Self, JsValue> {
        let started = screens::anvil::search(&read_params(params, language).0);
        started.map(Self).map_err(|error| thrown_to_widget(&error))
    }

    /// Tries about this many pairs of pieces.
    #[wasm_bindgen(unchecked_return_type = "SearchProgress")]
    pub fn advance(&mut self, tries: usize) -> Answer {
        answer_widget(self.0.advance(tries).map(|_| self.0.early_progress()))
    }
}
