use js_sys::{Array, Object, Reflect};
use wasm_bindgen::prelude::*;

use super::thrown_to_widget;
use crate::calculator::{Calculator, Sweep, trim_snippet};
use crate::params::{Editor, Language, Params, Reading};

pub(super) fn get(object: &JsValue, key: &str) -> JsValue {
    Reflect::get(object, &key.into()).unwrap_or(JsValue::UNDEFINED)
}

/// Lends a `{ decimalComma, names }` object as a [`Language`].
pub(super) fn with_language<T>(language: &JsValue, run: impl FnOnce(&Language) -> T) -> T {
    let all_names = get(language, "names");
    let names = |group: &str, id: &str| get(&get(&all_names, group), id).as_string();
    run(&Language { decimal_comma: get(language, "decimalComma").is_truthy(), names: &names })
}

/// Runs a calculator's parser on an object of texts.
pub fn read_params<C: Calculator>(params: &Object, language: &JsValue) -> (C, Reading) {
    with_language(language, |language| C::parse(&pairs(params), language))
}

pub(super) fn pairs(params: &Object) -> Params {
    let pair = |entry: JsValue| {
        let entry: Array = entry.unchecked_into();
        entry.get(0).as_string().zip(entry.get(1).as_string())
    };
    Object::entries(params).iter().filter_map(pair).collect()
}

/// Runs a calculator's edit on two objects of texts.
pub fn edit_params<C: Calculator>(params: &Object, changes: &Object, by_reader: bool, language: &JsValue) -> Params {
    let editor = if by_reader { Editor::Reader } else { Editor::Page };
    with_language(language, |language| C::edit(&pairs(params), &pairs(changes), editor, language))
}

/// Starts the table that an object of texts describes.
///
/// # Errors
///
/// As for [`Sweep::new`].
pub fn start_sweep<C: Calculator>(params: &Object, language: &JsValue) -> Result<Sweep<C>, JsValue> {
    with_language(language, |language| Sweep::new(&pairs(params), language)).map_err(|error| thrown_to_widget(&error))
}

/// Takes a table one step on, and gives it once it is whole.
///
/// # Errors
///
/// As for [`Sweep::advance`].
pub fn advance_sweep<C: Calculator>(sweep: &mut Sweep<C>, language: &JsValue) -> super::Answer {
    with_language(language, |language| super::answer_widget(sweep.advance(language)))
}

/// Trims the parameters of a snippet.
pub fn trim_params<C: Calculator>(params: &Object, language: &JsValue) -> Params {
    with_language(language, |language| trim_snippet::<C>(&pairs(params), language))
}

/// Exports all that a [`Calculator`] has, and then its other screens. A screen takes the parameters and the language,
/// and runs on what the parser made of them.
#[macro_export]
#[doc(hidden)]
macro_rules! export_calculator {
    ($state:ty => $screen:tt; $($name:ident -> $output:tt = $run:expr;)*) => {
        $crate::export_calculator! {
            @all $state;
            overview -> $screen = |(state, reading)| $crate::calculator::Calculator::overview(state, reading);
            $($name -> $output = $run;)*
        }
    };
    (@all $state:ty; $($name:ident -> $output:tt = $run:expr;)+) => {
        #[doc(hidden)]
        #[wasm_bindgen(unchecked_return_type = "[string, string][]")]
        pub fn edit(
            #[wasm_bindgen(unchecked_param_type = "Record<string, string>")] params: &js_sys::Object,
            #[wasm_bindgen(unchecked_param_type = "object")] changes: &js_sys::Object,
            by_reader: bool,
            #[wasm_bindgen(unchecked_param_type = "object")] language: &JsValue,
        ) -> $crate::wasm::Answer {
            $crate::wasm::answer_widget(Ok($crate::wasm::edit_params::<$state>(params, changes, by_reader, language)))
        }

        #[doc(hidden)]
        #[wasm_bindgen(js_name = trimSnippet, unchecked_return_type = "[string, string][]")]
        pub fn trim_snippet(
            #[wasm_bindgen(unchecked_param_type = "Record<string, string>")] params: &js_sys::Object,
            #[wasm_bindgen(unchecked_param_type = "object")] language: &JsValue,
        ) -> $crate::wasm::Answer {
            $crate::wasm::answer_widget(Ok($crate::wasm::trim_params::<$state>(params, language)))
        }

        #[doc(hidden)]
        #[wasm_bindgen]
        pub struct Sweeper($crate::calculator::Sweep<$state>);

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
            pub fn advance(
                &mut self,
                #[wasm_bindgen(unchecked_param_type = "object")] language: &JsValue,
            ) -> $crate::wasm::Answer {
                $crate::wasm::advance_sweep(&mut self.0, language)
            }

            #[doc(hidden)]
            #[wasm_bindgen(js_name = shareDone)]
            pub fn share_done(&self) -> f64 {
                self.0.share_done()
            }
        }
        $(
            #[doc(hidden)]
            #[wasm_bindgen(unchecked_return_type = $output)]
            pub fn $name(
                #[wasm_bindgen(unchecked_param_type = "Record<string, string>")] params: &js_sys::Object,
                #[wasm_bindgen(unchecked_param_type = "object")] language: &JsValue,
            ) -> $crate::wasm::Answer {
                let run: fn(($state, $crate::params::Reading)) -> $crate::Result<_> = $run;
                $crate::wasm::answer_widget(run($crate::wasm::read_params(params, language)))
            }
        )+
    };
}
