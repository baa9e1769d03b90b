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
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if cfg!(all(feature = "web", target_arch = "wasm32")) {
            // So that it crosses to JavaScript in one copy.
            let mut bytes = Vec::new();
            for number in &self.0 {
                bytes.extend_from_slice(&number.to_le_bytes());
            }
            serializer.serialize_bytes(&bytes)
        } else {
            self.0.serialize(serializer)
        }
    }
}
