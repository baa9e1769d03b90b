//! The kit widget's wasm file.

#![no_main]
#![allow(clippy::missing_errors_doc, reason = "each passes on the errors of the function that it wraps")]

use armorlab::params::KitState;
use armorlab::screens::kit::Costing;
use armorlab::screens::kit_trials::BossTrials;
use armorlab::wasm::{Answer, answer_widget, read_params};
use armorlab::{export_calculator, screens};
use wasm_bindgen::prelude::*;

export_calculator! {
    KitState => "KitScreen";
    presets -> "[KitPreset, [string, string][]][]" = |(state, _)| Ok(screens::kit::presets(&state));
    lifetimes -> "ItemLife[]" = |(state, _)| Ok(screens::kit_trials::lifetimes(&state));
    commands -> "CommandsScreen" = |(state, _)| Ok(screens::kit_text::commands(&state));
    check -> "GameCheck" = |(state, _)| Ok(screens::kit_text::check(&state));
}

/// Reads a pasted text into the kit that some parameters describe, or in place of it.
#[wasm_bindgen(unchecked_return_type = "Pasting")]
pub fn paste(
    text: &str,
    adds: bool,
    params: &js_sys::Object,
    #[wasm_bindgen(unchecked_param_type = "object")] language: &JsValue,
) -> Answer {
    answer_widget(screens::kit_text::paste(text, adds.then(|| read_params(params, language).0).as_ref()))
}

/// The kit's cost, in slices.
#[wasm_bindgen]
pub struct Coster(Costing);

#[wasm_bindgen]
impl Coster {
    /// Starts on the kit that some parameters describe.
    #[wasm_bindgen(constructor)]
    pub fn new(params: &js_sys::Object, #[wasm_bindgen(unchecked_param_type = "object")] language: &JsValue) -> Self {
        Self(Costing::new(&read_params(params, language).0))
    }

    /// Tries about this many pairs of pieces.
    #[wasm_bindgen(unchecked_return_type = "CostScreen | null")]
    pub fn advance(&mut self, tries: usize) -> Answer {
        answer_widget(Ok(self.0.advance(tries)))
    }
}

/// The bosses' fights, in slices.
#[wasm_bindgen]
pub struct Bosses(BossTrials);

#[wasm_bindgen]
impl Bosses {
    /// Starts on the kit that some parameters describe.
    #[wasm_bindgen(constructor)]
    pub fn new(params: &js_sys::Object, #[wasm_bindgen(unchecked_param_type = "object")] language: &JsValue) -> Self {
        let (state, reading) = read_params(params, language);
        Self(BossTrials::new(&state, &reading))
    }

    /// Plays about this many ticks and attacks of each.
    #[wasm_bindgen(unchecked_return_type = "BossFight[] | null")]
    pub fn advance(&mut self, steps: u32) -> Answer {
        answer_widget(Ok(self.0.advance(steps)))
    }
}
