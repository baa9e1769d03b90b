//! One table model, written as wikitext, Markdown, HTML or CSV. Text stays text in each.

mod escape;
mod table;

pub use escape::escape_text;
pub use table::{Column, Format, Table, export_table};
