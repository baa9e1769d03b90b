//! Letters and numbers as people type them, for the parser and for pasted commands.

mod letters;
mod number;
mod parts;

pub(crate) use letters::{is_invisible, kebab, normalize, plain, trim};
pub use number::read_number;
pub(crate) use number::{Decimal, Unit};
pub(crate) use parts::{halves, joined, length, parts};
