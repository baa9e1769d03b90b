//! One table model, written as wikitext, Markdown, HTML or CSV. Text stays text in each.

mod escape;
mod format;
mod table;

pub use escape::escape_text;
pub use format::Format;
pub use table::{Column, Table, export_table};
