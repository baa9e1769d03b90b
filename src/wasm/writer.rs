//! Results as plain objects, and errors as real `Error`s.

use js_sys::{Float64Array, Object};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::{Error, Id, Result, Series};

/// What an exported function returns or throws.
pub type Answer = std::result::Result<JsValue, JsValue>;

fn write(value: &impl Serialize) -> JsValue {
    let serializer = serde_wasm_bindgen::Serializer::new().serialize_missing_as_null(true);
    // Only an integer past 2^53 can fail here, and the limits keep those out.
    value.serialize(&serializer).unwrap_or(JsValue::NULL)
}

fn error_with(message: &str, error: &Error) -> JsValue {
    Object::assign(&js_sys::Error::new(message).into(), &write(error).unchecked_into::<Object>()).into()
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
    result.map(|value| write(&value)).map_err(|error| thrown(&error))
}

/// Hands a result to a widget.
///
/// # Errors
///
/// The result's own.
pub fn answer_widget(result: Result<impl Serialize>) -> Answer {
    result.map(|value| write(&value)).map_err(|error| thrown_to_widget(&error))
}

impl Serialize for Series {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        serde_wasm_bindgen::preserve::serialize(&Float64Array::from(&**self), serializer)
    }
}
