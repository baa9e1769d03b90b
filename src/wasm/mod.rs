//! The JavaScript boundary. The programs in `programs/` choose what each wasm file exports. Not public API.

pub mod api;
pub mod my_kits;
mod reader;
mod slices;
mod widget;
mod writer;

pub use reader::{read, read_both};
pub use slices::{play_for, run_for, search_for};
pub use widget::{advance_sweep, edit_params, read_params, start_sweep, trim_params};
pub use writer::{Answer, answer, answer_widget, thrown, thrown_to_widget};

/// Smaller and faster than the standard allocator.
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
