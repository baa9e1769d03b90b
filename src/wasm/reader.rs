//! Any JavaScript value to a typed input. serde-wasm-bindgen's own reader is not used: it skips unknown fields,
//! cannot name the field at fault, and refuses a number that arrives as text.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use js_sys::{Array, ArrayBuffer, JsString, Reflect};
use serde::de::value::U32Deserializer;
use serde::de::{
    DeserializeOwned, DeserializeSeed, Deserializer, EnumAccess, MapAccess, SeqAccess, VariantAccess, Visitor,
};
use wasm_bindgen::prelude::*;

use crate::params::{Language, find_id, read_number};
use crate::shapes::place_of;
use crate::{Error, ErrorCode, Limit, Result, export};

/// No more than one past these is copied of a list or a text. Its input's own limit, which is no wider, then refuses it.
const ENTRIES: Limit = Limit::whole(0.0, 1000.0);
const CHARACTERS: Limit = Limit::whole(0.0, 200_000.0);
/// In UTF-16 units, so a little over twice what the largest input, a table, may hold.
const ALL_CHARACTERS: u32 = 5_000_000;

#[wasm_bindgen]
extern "C" {
    /// A proxy may throw.
    #[wasm_bindgen(catch, js_namespace = Object, js_name = keys)]
    fn keys_of(object: &JsValue) -> std::result::Result<Array, JsValue>;

    #[wasm_bindgen(thread_local_v2, js_namespace = Symbol, js_name = toStringTag)]
    static TO_STRING_TAG: JsValue;
}

impl serde::de::Error for Error {
    fn custom<T: std::fmt::Display>(_: T) -> Self {
        wrong_type()
    }

    fn missing_field(field: &'static str) -> Self {
        Self::new(ErrorCode::Missing, field)
    }
}

fn wrong_type() -> Error {
    Error::new(ErrorCode::WrongType, "")
}

fn unknown_choice(ids: &[&'static str]) -> Error {
    Error::new(ErrorCode::UnknownChoice, "").with_choices(ids.to_vec())
}

/// Reads one input. `undefined` is an object with nothing set.
///
/// # Errors
///
/// A field is unknown or has the wrong type.
pub fn read<T: DeserializeOwned>(value: &JsValue) -> Result<T> {
    T::deserialize(Reader { value: value.clone(), claimed: None, copied: Rc::default() })
}

/// Reads two inputs whose fields share one object.
///
/// # Errors
///
/// As for [`read`].
pub fn read_both<A: DeserializeOwned, B: DeserializeOwned>(value: &JsValue) -> Result<(A, B)> {
    let claimed = RefCell::new(Vec::new());
    let reader = || Reader { value: value.clone(), claimed: Some(&claimed), copied: Rc::default() };
    let (first, second) = (A::deserialize(reader()), B::deserialize(reader()));
    refuse_unknown(&reader().keys(&claimed.borrow())?, &claimed.borrow())?;
    Ok((first?, second?))
}

/// The limit of a text that has no tighter one.
pub(super) fn check_length(field: &str, text: &str) -> Result<()> {
    CHARACTERS.check_size(field, text.encode_utf16().count(), ErrorCode::TooLong)
}

/// One of an object's keys: its place among the known names, and the key as JavaScript has it.
type Key = (Option<usize>, JsValue);

fn refuse_unknown(keys: &[Key], known: &[&'static str]) -> Result<()> {
    match keys.iter().find(|(place, _)| place.is_none()) {
        Some((_, key)) => {
            Err(Error::new(ErrorCode::UnknownField, &key.as_string().unwrap_or_default()).with_choices(known.to_vec()))
        }
        None => Ok(()),
    }
}

struct Reader<'a> {
    value: JsValue,
    /// Where a struct notes its fields, instead of refusing the others.
    claimed: Option<&'a RefCell<Vec<&'static str>>>,
    /// The length of all the texts of this input that were read so far.
    copied: Rc<Cell<u32>>,
}

impl Reader<'_> {
    /// A getter or proxy may throw, which is bad input like any other.
    fn child(&self, key: &JsValue) -> Result<Reader<'static>> {
        let value = Reflect::get(&self.value, key).map_err(|_| wrong_type())?;
        Ok(Reader { value, claimed: None, copied: Rc::clone(&self.copied) })
    }

    fn keys(&self, known: &[&'static str]) -> Result<Vec<Key>> {
        if !self.value.is_object() {
            return if self.value.is_undefined() { Ok(Vec::new()) } else { Err(wrong_type()) };
        }
        // A Map, a Promise and their like have a tag, and would pass for an empty object.
        let is_plain = TO_STRING_TAG.with(|tag| self.child(tag))?.value.is_undefined();
        if !is_plain || Array::is_array(&self.value) {
            return Err(wrong_type());
        }
        let keys = keys_of(&self.value).map_err(|_| wrong_type())?;
        let count = keys.length();
        ENTRIES.check_size("", count as usize, ErrorCode::TooMany)?;
        let found = |key: JsValue| (key.as_string().and_then(|name| place_of(&name, known)), key);
        Ok((0..count).map(|place| found(keys.get(place))).collect())
    }

    fn entries(&self, keys: &[Key], names: &'static [&'static str]) -> Result<Entries> {
        let mut left = Vec::with_capacity(keys.len());
        for (place, key) in keys.iter().rev() {
            let Some(place) = *place else { continue };
            let child = self.child(key).map_err(|error| error.inside(names[place]))?;
            if !child.value.is_null_or_undefined() {
                left.push((place, child));
            }
        }
        Ok(Entries { names, left })
    }

    /// An id or a number.
    fn text(&self) -> Result<String> {
        let text = self.value.dyn_ref::<JsString>().ok_or_else(wrong_type)?;
        CHARACTERS.check_size("", text.length() as usize, ErrorCode::TooLong)?;
        Ok(text.into())
    }

    fn free_text(&self) -> Result<String> {
        let text = self.value.dyn_ref::<JsString>().ok_or_else(wrong_type)?;
        let length = text.length().min(CHARACTERS.max as u32 + 1);
        self.copied.set(self.copied.get() + length);
        if self.copied.get() > ALL_CHARACTERS {
            return Err(Error::new(ErrorCode::TooLong, "").with_limit(export::ALL_CHARACTERS));
        }
        Ok(text.slice(0, length).into())
    }

    fn number(&self) -> Result<f64> {
        let plain = self.value.as_f64();
        if plain.is_none() && self.value.is_bigint() {
            return i64::try_from(self.value.clone())
                .map(|whole| whole as f64)
                .map_err(|_| Error::new(ErrorCode::TooLarge, ""));
        }
        let number = match plain {
            Some(number) => Some(number),
            None => read_number(&self.text()?, false),
        };
        // Adding zero turns -0 into 0.
        number
            .filter(|number| !number.is_nan())
            .map(|number| number + 0.0)
            .ok_or_else(|| Error::new(ErrorCode::NotANumber, ""))
    }

    /// The callers' casts saturate, and the input's own limit then names the range.
    fn whole(&self, signed: bool) -> Result<f64> {
        match self.number()? {
            number if number < 0.0 && !signed => Err(Error::new(ErrorCode::Negative, "")),
            number if number != number.floor() => Err(Error::new(ErrorCode::NotWhole, "")),
            number => Ok(number),
        }
    }
}

impl<'de> Deserializer<'de> for Reader<'_> {
    type Error = Error;

    serde::forward_to_deserialize_any! {
        i8 i16 i32 u8 u16 char str bytes byte_buf unit unit_struct newtype_struct tuple tuple_struct map identifier ignored_any
    }

    fn deserialize_any<V: Visitor<'de>>(self, _: V) -> Result<V::Value> {
        Err(wrong_type())
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        let from_number =
            || self.value.as_f64().filter(|number| [0.0, 1.0].contains(number)).map(|number| number == 1.0);
        let flag =
            self.value.as_bool().or_else(from_number).or_else(|| Language::NEUTRAL.read_flag(&self.text().ok()?));
        visitor.visit_bool(flag.ok_or_else(wrong_type)?)
    }

    fn deserialize_u32<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_u32(self.whole(false)? as u32)
    }

    fn deserialize_u64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_u64(self.whole(false)? as u64)
    }

    fn deserialize_i64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_i64(self.whole(true)? as i64)
    }

    fn deserialize_f32<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_f32(self.number()? as f32)
    }

    fn deserialize_f64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_f64(self.number()?)
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_string(self.free_text()?)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_some(self)
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        let length = self.child(&"length".into())?.value.as_f64().ok_or_else(wrong_type)? as usize;
        if !Array::is_array(&self.value) && !ArrayBuffer::is_view(&self.value) {
            return Err(wrong_type());
        }
        visitor.visit_seq(Items { list: self, places: 0..length.min(ENTRIES.max as usize + 1) })
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &str,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value> {
        if let Some(claimed) = self.claimed {
            claimed.borrow_mut().extend(fields);
        }
        let keys = self.keys(fields)?;
        if self.claimed.is_none() {
            refuse_unknown(&keys, fields)?;
        }
        visitor.visit_map(self.entries(&keys, fields)?)
    }

    /// A variant is its id, or an object whose one key is its id if it holds data.
    fn deserialize_enum<V: Visitor<'de>>(self, _: &str, ids: &'static [&'static str], visitor: V) -> Result<V::Value> {
        if self.value.is_string() {
            let place = find_id(&self.text()?, "", ids, &Language::NEUTRAL).ok_or_else(|| unknown_choice(ids))?;
            return visitor.visit_enum(Variant { ids, place, data: None });
        }
        let keys = self.keys(ids).map_err(|_| unknown_choice(ids))?;
        refuse_unknown(&keys, ids)?;
        let Ok([(place, data)]) = <[_; 1]>::try_from(self.entries(&keys, ids)?.left) else {
            return Err(unknown_choice(ids));
        };
        visitor.visit_enum(Variant { ids, place, data: Some(data) })
    }
}

/// One of an enum's variants, with the data that it was given.
struct Variant {
    ids: &'static [&'static str],
    place: usize,
    data: Option<Reader<'static>>,
}

impl<'de> EnumAccess<'de> for Variant {
    type Error = Error;
    type Variant = Self;

    fn variant_seed<V: DeserializeSeed<'de>>(self, seed: V) -> Result<(V::Value, Self)> {
        Ok((seed.deserialize(U32Deserializer::<Error>::new(self.place as u32))?, self))
    }
}

impl<'de> VariantAccess<'de> for Variant {
    type Error = Error;

    fn unit_variant(self) -> Result<()> {
        self.data.map_or(Ok(()), |_| Err(unknown_choice(self.ids)))
    }

    fn newtype_variant_seed<T: DeserializeSeed<'de>>(self, seed: T) -> Result<T::Value> {
        let data = self.data.ok_or_else(|| unknown_choice(self.ids))?;
        seed.deserialize(data).map_err(|error| error.inside(self.ids[self.place]))
    }

    fn tuple_variant<V: Visitor<'de>>(self, _: usize, _: V) -> Result<V::Value> {
        Err(wrong_type())
    }

    fn struct_variant<V: Visitor<'de>>(self, _: &[&str], _: V) -> Result<V::Value> {
        Err(wrong_type())
    }
}

/// The fields that are set, with the next one last. Each goes to serde by its place, which spares a second search by name.
struct Entries {
    names: &'static [&'static str],
    left: Vec<(usize, Reader<'static>)>,
}

impl<'de> MapAccess<'de> for Entries {
    type Error = Error;

    fn next_key_seed<K: DeserializeSeed<'de>>(&mut self, seed: K) -> Result<Option<K::Value>> {
        self.left.last().map(|&(place, _)| seed.deserialize(U32Deserializer::new(place as u32))).transpose()
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(&mut self, seed: V) -> Result<V::Value> {
        let (place, reader) = self.left.pop().ok_or_else(wrong_type)?;
        seed.deserialize(reader).map_err(|error| error.inside(self.names[place]))
    }
}

struct Items<'a> {
    list: Reader<'a>,
    places: std::ops::Range<usize>,
}

impl<'de> SeqAccess<'de> for Items<'_> {
    type Error = Error;

    fn next_element_seed<T: DeserializeSeed<'de>>(&mut self, seed: T) -> Result<Option<T::Value>> {
        let Some(place) = self.places.next() else { return Ok(None) };
        let item = self.list.child(&(place as f64).into()).and_then(|item| seed.deserialize(item));
        item.map(Some).map_err(|error| error.inside(&place.to_string()))
    }
}
