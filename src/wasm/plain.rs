//! Any result to plain JavaScript values, in the shapes that JSON would have. Writing cannot fail, so a wasm file
//! carries no code for a failure at each field, as it would with serde-wasm-bindgen.

use std::fmt::{self, Display};

use js_sys::{Array, Float64Array, Map, Object, Uint8Array};
use serde::ser::{self, Impossible, Serialize, Serializer};
use wasm_bindgen::prelude::*;

pub(super) fn plain(value: &(impl Serialize + ?Sized)) -> JsValue {
    let Ok(written) = value.serialize(Plain);
    written
}

/// A field's name or an id, decoded only the first time.
fn known(name: &'static str) -> JsValue {
    thread_local!(static DECODED: Map = Map::new());
    // Two texts may start at one address, so the length is part of the key.
    let key = JsValue::from_f64(name.as_ptr() as usize as f64 * 256.0 + name.len() as f64);
    DECODED.with(|decoded| {
        if !decoded.has(&key) {
            decoded.set(&key, &name.into());
        }
        decoded.get(&key)
    })
}

#[derive(Debug)]
enum Never {}

impl Display for Never {
    fn fmt(&self, _: &mut fmt::Formatter) -> fmt::Result {
        match *self {}
    }
}

impl std::error::Error for Never {}

impl ser::Error for Never {
    fn custom<T: Display>(_: T) -> Self {
        unreachable!("no result refuses to be written")
    }
}

type Written<T = JsValue> = Result<T, Never>;
/// A shape that no result has.
type Unused = Impossible<JsValue, Never>;

struct Plain;

/// The limits keep every integer below 2^53.
macro_rules! numbers {
    ($($method:ident: $kind:ty),+) => {$(
        #[allow(clippy::cast_lossless)]
        fn $method(self, number: $kind) -> Written {
            Ok(JsValue::from_f64(number as f64))
        }
    )+};
}

impl Serializer for Plain {
    type Ok = JsValue;
    type Error = Never;
    type SerializeSeq = List;
    type SerializeTuple = List;
    type SerializeStruct = Record;
    type SerializeMap = Unused;
    type SerializeTupleStruct = Unused;
    type SerializeTupleVariant = Unused;
    type SerializeStructVariant = Unused;

    numbers!(serialize_i8: i8, serialize_i16: i16, serialize_i32: i32, serialize_i64: i64, serialize_f32: f32);
    numbers!(serialize_u8: u8, serialize_u16: u16, serialize_u32: u32, serialize_u64: u64, serialize_f64: f64);

    fn serialize_bool(self, flag: bool) -> Written {
        Ok(flag.into())
    }

    fn serialize_char(self, letter: char) -> Written {
        self.serialize_str(letter.encode_utf8(&mut [0; 4]))
    }

    fn serialize_str(self, text: &str) -> Written {
        Ok(text.into())
    }

    /// Only a [`Series`](crate::Series) is written as bytes.
    fn serialize_bytes(self, bytes: &[u8]) -> Written {
        Ok(Float64Array::new(&Uint8Array::from(bytes).buffer()).into())
    }

    fn serialize_none(self) -> Written {
        Ok(JsValue::NULL)
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Written {
        value.serialize(self)
    }

    fn serialize_unit(self) -> Written {
        Ok(JsValue::NULL)
    }

    fn serialize_unit_struct(self, _: &str) -> Written {
        Ok(JsValue::NULL)
    }

    fn serialize_unit_variant(self, _: &str, _: u32, id: &'static str) -> Written {
        Ok(known(id))
    }

    fn serialize_newtype_struct<T: Serialize + ?Sized>(self, _: &str, value: &T) -> Written {
        value.serialize(self)
    }

    fn serialize_newtype_variant<T: Serialize + ?Sized>(self, _: &str, _: u32, id: &'static str, value: &T) -> Written {
        let record = Record::new();
        record.put(id, plain(value));
        Ok(record.into())
    }

    fn serialize_seq(self, _: Option<usize>) -> Written<List> {
        Ok(List(Array::new()))
    }

    fn serialize_tuple(self, _: usize) -> Written<List> {
        Ok(List(Array::new()))
    }

    fn serialize_struct(self, _: &str, _: usize) -> Written<Record> {
        Ok(Record::new())
    }

    fn serialize_map(self, _: Option<usize>) -> Written<Unused> {
        unreachable!("no result holds a map")
    }

    fn serialize_tuple_struct(self, _: &str, _: usize) -> Written<Unused> {
        unreachable!("every result names its fields")
    }

    fn serialize_tuple_variant(self, _: &str, _: u32, _: &str, _: usize) -> Written<Unused> {
        unreachable!("a variant holds one value at most")
    }

    fn serialize_struct_variant(self, _: &str, _: u32, _: &str, _: usize) -> Written<Unused> {
        unreachable!("a variant holds one value at most")
    }
}

struct List(Array);

impl ser::SerializeSeq for List {
    type Ok = JsValue;
    type Error = Never;

    fn serialize_element<T: Serialize + ?Sized>(&mut self, value: &T) -> Written<()> {
        self.0.push(&plain(value));
        Ok(())
    }

    fn end(self) -> Written {
        Ok(self.0.into())
    }
}

impl ser::SerializeTuple for List {
    type Ok = JsValue;
    type Error = Never;

    fn serialize_element<T: Serialize + ?Sized>(&mut self, value: &T) -> Written<()> {
        ser::SerializeSeq::serialize_element(self, value)
    }

    fn end(self) -> Written {
        Ok(self.0.into())
    }
}

#[wasm_bindgen]
extern "C" {
    type Record;

    #[wasm_bindgen(method, indexing_setter)]
    fn set(this: &Record, key: JsValue, value: JsValue);
}

impl Record {
    fn new() -> Self {
        Object::new().unchecked_into()
    }

    fn put(&self, name: &'static str, value: JsValue) {
        self.set(known(name), value);
    }
}

impl ser::SerializeStruct for Record {
    type Ok = JsValue;
    type Error = Never;

    fn serialize_field<T: Serialize + ?Sized>(&mut self, name: &'static str, value: &T) -> Written<()> {
        self.put(name, plain(value));
        Ok(())
    }

    fn end(self) -> Written {
        Ok(self.into())
    }
}
