//! One table model, written as wikitext, Markdown, HTML or CSV. Text stays text in each.

mod escape;
mod format;
mod table;

pub use escape::escape_text;
pub use format::Format;
#[cfg(all(feature = "web", target_arch = "wasm32"))]
pub(crate) use table::ALL_CHARACTERS;
pub use table::{Column, Table, export_table};
