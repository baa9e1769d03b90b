//! Whole Minecraft fights, tick by tick: how fast a victim dies, whether a player outlasts some threats, and who wins a
//! duel. Each hit takes the path of [`armor`](crate::armor).
//!
//! Twenty ticks make a second. Every attack lands, and there is no knockback or lag.

#![allow(
    clippy::inline_always,
    reason = "the build is optimised for size, and calls on every tick would double a fight's time"
)]

// Each public function checks its input and then calls a method on it, as in `armor`.

mod arm;
#[path = "../minecraft/attack/attacker.rs"]
mod attacker;
#[path = "../minecraft/body/state.rs"]
mod body;
#[path = "../minecraft/data/consumables.rs"]
mod consumable;
mod course;
mod duel;
#[path = "../minecraft/body/effects.rs"]
mod effects;
mod estimate;
mod fighter;
mod foe;
#[path = "../minecraft/body/hunger.rs"]
mod hunger;
#[path = "../minecraft/body/hurt.rs"]
mod hurt;
mod kill;
pub mod limits;
mod outlast;
mod player;
mod rankings;
pub(crate) mod rescue;
mod timeline;
mod trials;
mod victim;
#[path = "../minecraft/body/world.rs"]
mod world;

pub use arm::{Arm, Missile, Mode};
pub use attacker::{Attacker, AttackerEffects};
pub use consumable::Consumable;
pub use course::{Course, Ending, Event, EventKind, Side, Standing};
pub use duel::{Duel, Rounds, duel};
pub use effects::Dose;
pub use fighter::{Fighter, Supply, Worn};
pub use foe::Foe;
pub(crate) use hunger::ENOUGH_TO_HEAL;
pub use kill::{Kill, KillNote, KillTime, time_to_kill};
pub use outlast::{Outcome, Outlast, outlast};
pub use rankings::{Arsenal, KillRow, Saving, Shortcuts, WeaponRow, kill_shortcuts, kill_table, rank_weapons};
pub use rescue::Rescue;
pub use timeline::{Action, Cue, Script, timeline};
pub use trials::{FightOdds, FightTrials, Repeated, Share};
pub use victim::Victim;

pub use crate::anvil::EnchantmentLevels;
pub use crate::minecraft::effect::SECOND;
pub use crate::minecraft::{
    Creature, DamageType, Difficulty, Edition, Effect, GameEnchantment, Material, PerSlot, Slot, Threat, Weapon,
};
