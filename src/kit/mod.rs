//! A player's kit: what they wear, hold and carry, and what that costs to make. It is read from Java's commands and
//! replies, and written as commands.
//!
//! The syntax is that of the game's changelogs and routines. No command was run in a game.

mod commands;
mod cost;
mod cursor;
mod findings;
mod game_check;
mod holder;
mod inventory;
pub mod limits;
mod old_names;
mod paste;
mod placing;
mod sharing;
mod snbt;
mod statement;
mod stored_item;

pub use commands::{KitCommand, kit_commands};
#[doc(hidden)]
pub use cost::CostSearch;
pub use cost::{BookToGet, ItemCost, KitCost, KitOrder, Unmakeable, kit_cost};
pub use findings::{PasteProblem, PasteProblemKind};
pub use game_check::{CheckObstacle, GameCheck, game_check};
pub use inventory::Kit;
pub(crate) use inventory::Place;
pub(crate) use paste::add_to_kit;
pub use paste::{PastedKit, read_kit};
pub(crate) use sharing::shapes_a_plan;
