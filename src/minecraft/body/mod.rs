//! A player or a mob over time: hits, invulnerability frames, fire, effects and hunger.

#![allow(
    clippy::inline_always,
    reason = "the build is optimised for size, and calls on every tick would double a fight's time"
)]

mod effects;
mod event;
pub(crate) mod hunger;
mod hurt;
mod incoming;
mod state;
mod world;

pub use event::{Event, EventKind, Side};
pub(crate) use hurt::Fate;
pub(crate) use incoming::Incoming;
pub(crate) use state::Body;
pub(crate) use world::{USUAL_SEED, World};
