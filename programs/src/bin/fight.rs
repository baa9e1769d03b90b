//! The fight widget's wasm file.

#![no_main]
#![allow(clippy::missing_errors_doc, reason = "each passes on the errors of the function that it wraps")]

use armorlab::fight::FightTrials;
use armorlab::params::FightState;
use armorlab::screens::fight::Forecasting;
use armorlab::wasm::{Answer, answer_widget, read_params};
use armorlab::{export_calculator, screens};
use wasm_bindgen::prelude::*;

export_calculator! {
    FightState => "FightScreen";
    played -> "PlayedScreen" = |(state, _)| Ok(screens::fight::played(&state));
    victims -> "KillRow[]" = |(state, _)| Ok(screens::fight::victims(&state));
    shortcuts -> "Shortcuts | null" = |(state, _)| Ok(screens::fight::shortcuts(&state));
    weapons -> "WeaponsScreen | null" = |(state, _)| Ok(screens::fight::weapons(state));
}

/// A simulation in slices.
#[wasm_bindgen]
pub struct Trials(FightTrials);

#[wasm_bindgen]
impl Trials {
    /// Starts the simulation that some parameters describe.
    #[wasm_bindgen(constructor)]
    pub fn new(params: &js_sys::Object, #[wasm_bindgen(unchecked_param_type = "object")] language: &JsValue) -> Self {
        Self(screens::fight::trials(read_params(params, language).0))
    }

    /// Plays about this many ticks.
    #[wasm_bindgen(unchecked_return_type = "FightOdds")]
    pub fn advance(&mut self, ticks: u32) -> Answer {
        self.0.advance(ticks);
        answer_widget(Ok(self.0.odds()))
    }
}

/// A fight's odds and advice, in slices.
#[wasm_bindgen]
pub struct Forecaster(Forecasting);

#[wasm_bindgen]
impl Forecaster {
    /// Starts on the fight that some parameters describe.
    #[wasm_bindgen(constructor)]
    pub fn new(params: &js_sys::Object, #[wasm_bindgen(unchecked_param_type = "object")] language: &JsValue) -> Self {
        Self(Forecasting::new(&read_params(params, language).0))
    }

    /// Plays about this many ticks and attacks.
    #[wasm_bindgen(unchecked_return_type = "Forecast")]
    pub fn advance(&mut self, steps: u32) -> Answer {
        answer_widget(Ok(self.0.advance(steps)))
    }
}
