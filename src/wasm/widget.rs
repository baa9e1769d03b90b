use js_sys::{Array, Object, Reflect};
use wasm_bindgen::prelude::*;

use super::thrown_to_widget;
use crate::params::{Editor, Language};
use crate::screens::figures::{Measurable, Sweep};

pub(super) fn get(object: &JsValue, key: &str) -> JsValue {
    Reflect::get(object, &key.into()).unwrap_or(JsValue::UNDEFINED)
}

/// Lends a `{ decimalComma, names }` object as a [`Language`].
pub(super) fn with_language<T>(language: &JsValue, run: impl FnOnce(&Language) -> T) -> T {
    let all_names = get(language, "names");
    let names = |group: &str, id: &str| get(&get(&all_names, group), id).as_string();
    run(&Language { decimal_comma: get(language, "decimalComma").is_truthy(), names: &names })
}

type Parser<T> = fn(&[(String, String)], &Language) -> T;

/// Runs a calculator's parser on an object of texts, and then a function on what it read.
pub fn read_params<T, R>(params: &Object, language: &JsValue, read: Parser<T>, run: impl FnOnce(T) -> R) -> R {
    run(parse(params, language, read))
}

fn parse<T>(params: &Object, language: &JsValue, read: Parser<T>) -> T {
    with_language(language, |language| read(&pairs(params), language))
}

fn pairs(params: &Object) -> Params {
    let pair = |entry: JsValue| {
        let entry: Array = entry.unchecked_into();
        entry.get(0).as_string().zip(entry.get(1).as_string())
    };
    Object::entries(params).iter().filter_map(pair).collect()
}

type Params = Vec<(String, String)>;
type Edit = fn(&[(String, String)], &[(String, String)], Editor, &Language) -> Params;

/// Runs a calculator's edit on two objects of texts.
pub fn edit_params(params: &Object, changes: &Object, by_reader: bool, language: &JsValue, edit: Edit) -> Params {
    let editor = if by_reader { Editor::Reader } else { Editor::Page };
    with_language(language, |language| edit(&pairs(params), &pairs(changes), editor, language))
}

/// Starts the table that an object of texts describes.
///
/// # Errors
///
/// As for [`Sweep::new`].
pub fn start_sweep<T: Measurable>(params: &Object, language: &JsValue) -> Result<Sweep<T>, JsValue> {
    with_language(language, |language| Sweep::new(&pairs(params), language)).map_err(|error| thrown_to_widget(&error))
}

/// Exports a widget's edit, its figures for articles, and its screens. A screen takes the parameters and the language, and runs on what the
/// parser made of them.
#[macro_export]
#[doc(hidden)]
macro_rules! export_screens {
    ($state:ty; $($name:ident -> $output:tt = $run:expr;)+) => {
        #[doc(hidden)]
        #[wasm_bindgen(unchecked_return_type = "[string, string][]")]
        pub fn edit(
            #[wasm_bindgen(unchecked_param_type = "Record<string, string>")] params: &js_sys::Object,
            #[wasm_bindgen(unchecked_param_type = "object")] changes: &js_sys::Object,
            by_reader: bool,
            #[wasm_bindgen(unchecked_param_type = "object")] language: &JsValue,
        ) -> $crate::wasm::Answer {
            $crate::wasm::answer_widget(Ok($crate::wasm::edit_params(params, changes, by_reader, language, <$state>::edit)))
        }
        #[doc(hidden)]
        #[wasm_bindgen]
        pub struct Sweeper($crate::screens::figures::Sweep<$state>);

        #[wasm_bindgen]
        impl Sweeper {
            #[doc(hidden)]
            #[wasm_bindgen(constructor)]
            pub fn new(
                params: &js_sys::Object,
                #[wasm_bindgen(unchecked_param_type = "object")] language: &JsValue,
            ) -> Result<Self, JsValue> {
                $crate::wasm::start_sweep(params, language).map(Self)
            }

            #[doc(hidden)]
            #[wasm_bindgen(unchecked_return_type = "Sheet | null")]
            pub fn advance(&mut self) -> $crate::wasm::Answer {
                $crate::wasm::answer_widget(Ok(self.0.advance()))
            }
        }
        $(
            #[doc(hidden)]
            #[wasm_bindgen(unchecked_return_type = $output)]
            pub fn $name(
                #[wasm_bindgen(unchecked_param_type = "Record<string, string>")] params: &js_sys::Object,
                #[wasm_bindgen(unchecked_param_type = "object")] language: &JsValue,
            ) -> $crate::wasm::Answer {
                $crate::wasm::answer_widget($crate::wasm::read_params(params, language, <$state>::read, $run))
            }
        )+
    };
}
