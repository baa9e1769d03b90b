//! How long an item lasts, in plain Minecraft and with the Durability Multiplier mod.

mod binomial;
mod commands;
mod cost;
mod dice;
#[path = "../minecraft/data/items.rs"]
mod item;
mod law;
mod lifetime;
pub mod limits;
mod matrix;
mod moments;
mod pasted;
mod points;
mod roller;
mod rules;
mod simulation;
mod strip;
mod usage;

pub use commands::{rule_changes, rule_commands};
pub(crate) use cost::{Cost, Odds};
pub use item::{Item, Use};
pub(crate) use lifetime::mean_armor_hits;
pub use lifetime::{
    Distribution, Lifetime, LifetimeKind, PercentsNeeded, chance_of_lasting, item_lifetime, lifetime_distribution,
    percents_needed,
};
pub use matrix::{LifetimeRow, MatrixOptions, MatrixRow, Spread, durability_matrix, lifetime_matrix};
pub use pasted::{LineProblem, PastedRules, read_rule_commands};
pub use rules::{Plan, PlannedItem, Rule, RuleKind, Scope, plan_lifetimes};
pub use simulation::{Progress, Simulation, Trial, fresh_seed, simulate_lifetimes};
pub use strip::roll_uses;
pub use usage::Usage;
