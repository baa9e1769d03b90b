//! The durability widget's wasm file.

#![no_main]
#![allow(clippy::missing_errors_doc, reason = "each passes on the errors of the function that it wraps")]

use armorlab::durability::{self, Simulation};
use armorlab::params::DurabilityInput;
use armorlab::wasm::{Answer, answer_widget, read_params, run_for, thrown_to_widget};
use armorlab::{export_calculator, screens};
use wasm_bindgen::prelude::*;

const STRIP_LENGTH: u32 = 120;

export_calculator! {
    DurabilityInput => "DurabilityScreen";
    target -> "TargetScreen" = screens::durability::target;
    planner -> "PlannerScreen" = |(input, _)| screens::durability::planner(&input);
    repairs -> "RepairScreen" = |(input, _)| screens::durability::repairs(&input);
    strip -> "number[]" = |(input, _)| durability::roll_uses(&input.usage, STRIP_LENGTH, input.trial.seed.unwrap_or(0));
}

/// See [`durability::fresh_seed`].
#[wasm_bindgen(js_name = freshSeed, unchecked_return_type = "number")]
pub fn fresh_seed() -> Answer {
    answer_widget(durability::fresh_seed())
}

/// See [`screens::durability::paste`].
#[wasm_bindgen(unchecked_return_type = "PasteScreen")]
pub fn paste(text: &str) -> Answer {
    answer_widget(screens::durability::paste(text))
}

/// A simulation in slices.
#[wasm_bindgen]
pub struct Roller(Simulation);

#[wasm_bindgen]
impl Roller {
    /// Starts the simulation that some parameters describe.
    #[wasm_bindgen(constructor)]
    pub fn new(
        params: &js_sys::Object,
        #[wasm_bindgen(unchecked_param_type = "object")] language: &JsValue,
    ) -> Result<Self, JsValue> {
        let (input, _) = read_params::<DurabilityInput>(params, language);
        Simulation::new(&input.usage, &input.trial).map(Self).map_err(|error| thrown_to_widget(&error))
    }

    /// Rolls for about this many milliseconds.
    #[wasm_bindgen(js_name = runFor, unchecked_return_type = "Progress")]
    pub fn run_for(&mut self, milliseconds: f64) -> Answer {
        answer_widget(Ok(run_for(&mut self.0, milliseconds)))
    }
}
