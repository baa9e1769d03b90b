//! The mod's game rules as `/gamerule` commands.

use super::rules::{Setting, rule_name};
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
    rule_changes(&Plan::default(), plan)
}

/// The commands that turn one plan's rules into another's.
///
/// ```
/// use armorlab::durability::{Plan, Rule, Scope, rule_changes};
///
/// let rules = vec![Rule { scope: Scope::Elytra, infinity: Some(true), ..Rule::default() }];
/// let server = Plan { rules, ..Plan::default() };
/// assert_eq!(rule_changes(&server, &Plan::default())?, ["/gamerule ig:dm_infinity_elytra false"]);
/// # Ok::<(), armorlab::Error>(())
/// ```
///
/// # Errors
///
/// As for [`plan_lifetimes`](super::plan_lifetimes).
pub fn rule_changes(from: &Plan, to: &Plan) -> Result<Vec<String>> {
    let changes = to.changes_from(from)?;
    Ok(changes
        .iter()
        .map(|(kind, scope, value)| ["/gamerule ", &rule_name(*kind, *scope), " ", value].concat())
        .collect())
}

impl Plan {
    /// Each game rule whose value differs from another plan's, with this plan's value as a command gives it.
    pub(crate) fn changes_from(&self, start: &Self) -> Result<Vec<(RuleKind, Scope, String)>> {
        let (before, after) = (start.settings().map_err(|error| error.inside("from"))?, self.settings()?);
        let mut changes = Vec::new();
        for &scope in Scope::ALL {
            for &kind in RuleKind::ALL {
                let value = after[scope as usize].text(kind);
                if value != before[scope as usize].text(kind) {
                    changes.push((kind, scope, value));
                }
            }
        }
        Ok(changes)
    }
}

impl Setting {
    fn text(self, kind: RuleKind) -> String {
        let flag = |is_on| String::from(if is_on { "true" } else { "false" });
        match kind {
            RuleKind::Percent => self.percent.to_string(),
            RuleKind::Infinity => flag(self.infinity),
            RuleKind::SingleUse => flag(self.single_use),
        }
    }
}
