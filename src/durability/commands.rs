//! The mod's game rules as `/gamerule` commands.

use super::rules::rule_name;
use super::{Plan, RuleKind, Scope};
use crate::{Id, Result};

/// The commands that turn a new world's rules into a plan's.
///
/// ```
/// use armorlab::durability::{Plan, Rule, Scope, rule_commands};
///
/// let rules = vec![Rule { scope: Scope::Axes, percent: Some(500), ..Rule::default() }];
/// assert_eq!(rule_commands(&Plan { rules, ..Plan::default() })?, ["/gamerule ig:dm_percent_axes 500"]);
/// # Ok::<(), armorlab::Error>(())
/// ```
///
/// # Errors
///
/// As for [`plan_lifetimes`](super::plan_lifetimes).
pub fn rule_commands(plan: &Plan) -> Result<Vec<String>> {
    let mut commands = Vec::new();
    for (&scope, setting) in Scope::ALL.iter().zip(plan.settings()?) {
        let mut write = |kind, value: &str| commands.push(["/gamerule ", &rule_name(kind, scope), " ", value].concat());
        if setting.percent != scope.default_percent() {
            write(RuleKind::Percent, &setting.percent.to_string());
        }
        if setting.infinity {
            write(RuleKind::Infinity, "true");
        }
        if setting.single_use {
            write(RuleKind::SingleUse, "true");
        }
    }
    Ok(commands)
}
