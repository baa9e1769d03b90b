//! What armor blocks in Cyberpunk 2077 (2.0 and later), beside what the game's tooltip claims.

mod answers;
mod curves;
mod levels;
pub mod limits;
mod tooltip;

pub use answers::{LevelTrap, Outlook, Question, armor_outlook};
pub use curves::{Curves, armor_curves};
pub use levels::GameDifficulty;
pub use tooltip::{Build, Calibration, Tooltip, tooltip_reduction};
