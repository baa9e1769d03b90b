use std::ops::Deref;

/// The numbers of a chart. It reads as a slice, and reaches JavaScript as a `Float64Array`.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "Float64Array"))]
pub struct Series(Vec<f64>);

impl Deref for Series {
    type Target = [f64];

    fn deref(&self) -> &[f64] {
        &self.0
    }
}

impl FromIterator<f64> for Series {
    fn from_iter<I: IntoIterator<Item = f64>>(numbers: I) -> Self {
        Self(numbers.into_iter().collect())
    }
}

impl serde::Serialize for Series {
    #[cfg(all(feature = "web", target_arch = "wasm32"))]
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serde_wasm_bindgen::preserve::serialize(&js_sys::Float64Array::from(&self.0[..]), serializer)
    }

    #[cfg(not(all(feature = "web", target_arch = "wasm32")))]
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.serialize(serializer)
    }
}
