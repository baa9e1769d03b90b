//! A player's kit: what they wear, hold and carry. It is read from Java's commands and replies, and written as commands.
//!
//! The syntax is that of the game's changelogs and routines. No command was run in a game.

mod commands;
mod cursor;
mod findings;
mod holder;
mod inventory;
pub mod limits;
mod old_names;
mod paste;
mod snbt;
mod statement;
mod stored_item;

pub use commands::{KitCommand, kit_commands};
pub use findings::{PasteProblem, PasteProblemKind};
pub use inventory::Kit;
pub use paste::{PastedKit, read_kit};
