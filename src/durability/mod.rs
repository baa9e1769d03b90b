//! How long an item lasts, in plain Minecraft and with the Durability Multiplier mod.

mod binomial;
mod commands;
mod cost;
mod dice;
mod law;
mod lifetime;
pub mod limits;
mod matrix;
mod moments;
mod pasted;
mod points;
mod roller;
mod rules;
mod scope;
mod simulation;
mod strip;
mod usage;
mod uses;

pub use commands::{rule_changes, rule_commands};
pub(crate) use lifetime::mean_armor_hits;
pub use lifetime::{
    Distribution, Lifetime, LifetimeKind, PercentsNeeded, chance_of_lasting, item_lifetime, lifetime_distribution,
    percents_needed,
};
pub use matrix::{LifetimeRow, MatrixOptions, MatrixRow, Spread, durability_matrix, lifetime_matrix};
pub use pasted::{LineProblem, PastedRules, read_rule_commands};
pub use rules::{Plan, PlannedItem, Rule, RuleKind, plan_lifetimes};
pub use scope::Scope;
pub use simulation::{Progress, Simulation, Trial, fresh_seed, simulate_lifetimes};
pub use strip::roll_uses;
pub use usage::Usage;
pub use uses::Use;
