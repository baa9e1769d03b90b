//! Results as plain objects, and errors as real `Error`s.

use js_sys::Object;
use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::prelude::*;

use crate::{Error, Id, Result};

/// What an exported function returns or throws.
pub type Answer = std::result::Result<JsValue, JsValue>;

/// In the shapes that JSON would have, so that a missing figure is `null`.
fn written(value: &impl Serialize) -> Answer {
    Ok(value.serialize(&Serializer::json_compatible())?)
}

fn error_with(message: &str, error: &Error) -> JsValue {
    match written(error) {
        Ok(details) => Object::assign(&js_sys::Error::new(message).into(), details.unchecked_ref::<Object>()).into(),
        Err(failure) => failure,
    }
}

/// An `Error` with an English message, `code`, `field`, `limit` and `choices`.
pub fn thrown(error: &Error) -> JsValue {
    error_with(&error.to_string(), error)
}

/// The same without the English, which widgets do not show and which would bring in a float printer.
pub fn thrown_to_widget(error: &Error) -> JsValue {
    error_with(error.code.id(), error)
}

/// Hands a result to a program.
///
/// # Errors
///
/// The result's own.
pub fn answer(result: Result<impl Serialize>) -> Answer {
    written(&result.map_err(|error| thrown(&error))?)
}

/// Hands a result to a widget.
///
/// # Errors
///
/// The result's own.
pub fn answer_widget(result: Result<impl Serialize>) -> Answer {
    written(&result.map_err(|error| thrown_to_widget(&error))?)
}
