//! Whole Minecraft fights, tick by tick: how fast a victim dies, whether a player outlasts or beats some threats, and who wins a
//! duel. Each hit takes the same path as in [`armor`](crate::armor).
//!
//! Twenty ticks make a second. Every attack lands unless a share is given, and there is no knockback or lag.

#![allow(
    clippy::inline_always,
    reason = "the build is optimised for size, and calls on every tick would double a fight's time"
)]

// Each public function checks its input and then calls a method on it, as in `armor`.

mod assailant;
mod combatant;
mod counterattack;
mod course;
mod crowd;
mod duel;
mod estimate;
mod fighter;
mod foe;
pub(crate) mod forecast;
mod kill;
pub mod limits;
mod outlast;
mod quarry;
mod rankings;
pub(crate) mod rescue;
mod roster;
mod standing;
mod striker;
pub(crate) mod survey;
mod timeline;
pub(crate) mod trials;
mod victim;
pub(crate) mod weaker;
mod weapon_wear;

pub use course::{Course, Ending, MobFate, Mobs};
pub use duel::{Duel, DuelVerdict, Rounds, duel};
pub use fighter::{Fighter, Supply};
pub use foe::Foe;
pub use kill::{Kill, KillNote, KillTime, time_to_kill};
pub use outlast::Outlast;
pub use rankings::{Arsenal, KillRow, Saving, Shortcuts, WeaponRow, kill_shortcuts, kill_table, rank_weapons};
pub use rescue::{Outcome, Rescue, outlast, outlast_course};
pub use standing::Standing;
pub use timeline::{Action, Cue, Script, timeline};
pub use trials::{FightOdds, FightTrials, Repeated, Share};
pub use victim::Victim;
pub use weapon_wear::Breakage;
