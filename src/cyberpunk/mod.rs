//! What armor blocks in Cyberpunk 2077 (2.0 and later), beside what the game's tooltip claims, and all else that reduces a hit.

mod answers;
mod choice;
mod curves;
mod hit;
mod levels;
pub mod limits;
mod tooltip;

pub use answers::{LevelTrap, Outlook, Question, armor_outlook};
pub use choice::{BuildChoice, Exchange, TwoBuilds, compare_builds};
pub use curves::{Curves, armor_curves};
pub use hit::{HitPath, IncomingHit, TakenHit, cyberpunk_hit};
pub use levels::GameDifficulty;
pub use tooltip::{Build, Calibration, Tooltip, tooltip_reduction};
