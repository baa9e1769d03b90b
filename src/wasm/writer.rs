//! Results as plain objects, and errors as real `Error`s.

use js_sys::Object;
use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::plain::plain;
use crate::{Error, Id, Result};

/// What an exported function returns or throws.
pub type Answer = std::result::Result<JsValue, JsValue>;

fn error_with(message: &str, error: &Error) -> JsValue {
    Object::assign(&js_sys::Error::new(message).into(), &plain(error).unchecked_into::<Object>()).into()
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
    result.map(|value| plain(&value)).map_err(|error| thrown(&error))
}

/// Hands a result to a widget.
///
/// # Errors
///
/// The result's own.
pub fn answer_widget(result: Result<impl Serialize>) -> Answer {
    result.map(|value| plain(&value)).map_err(|error| thrown_to_widget(&error))
}
