//! The durability widget.

use macro_rules_attribute::apply;

use crate::durability::{
    Distribution, Lifetime, LifetimeRow, PercentsNeeded, PlannedItem, RuleKind, Scope, chance_of_lasting,
    item_lifetime, lifetime_distribution, lifetime_matrix, percents_needed, plan_lifetimes, rule_commands,
};
use crate::params::{DurabilityInput, Reading};
use crate::{Id, Result};

/// The first screen.
#[apply(output)]
pub struct DurabilityScreen {
    reading: Reading,
    lifetime: Lifetime,
    distribution: Option<Distribution>,
    matrix: Vec<LifetimeRow>,
    depends_on_damage: bool,
    bypasses_mod: bool,
    needs_commands: bool,
}

/// Gathers the first screen.
///
/// # Errors
///
/// None for an input that the parser made.
pub fn overview((input, reading): (DurabilityInput, Reading)) -> Result<DurabilityScreen> {
    Ok(DurabilityScreen {
        reading,
        lifetime: item_lifetime(&input.usage)?,
        distribution: lifetime_distribution(&input.usage)?,
        matrix: lifetime_matrix(&input.usage, &input.percents)?,
        depends_on_damage: input.usage.depends_on_damage(),
        needs_commands: input.usage.needs_commands(),
        bypasses_mod: input.usage.bypasses_mod(),
    })
}

/// The section on reaching a number of uses.
#[apply(output)]
pub struct TargetScreen {
    uses: f64,
    chance: f64,
    percents: PercentsNeeded,
}

/// Answers for the given number of uses, or else for the mean life.
///
/// # Errors
///
/// None for an input that the parser made.
pub fn target(input: &DurabilityInput) -> Result<TargetScreen> {
    let mean = item_lifetime(&input.usage)?.mean;
    let uses = input.uses.or(mean).unwrap_or(input.usage.durability.unwrap_or(1).into()).floor().max(1.0);
    Ok(TargetScreen {
        uses,
        chance: chance_of_lasting(&input.usage, uses)?,
        percents: percents_needed(&input.usage, uses)?,
    })
}

/// The planner.
#[apply(output)]
pub struct PlannerScreen {
    scopes: Vec<ScopeRow>,
    items: Vec<PlannedItem>,
    commands: Vec<String>,
}

/// A scope's place in the tree, and the names of its parameters.
#[apply(output)]
pub struct ScopeRow {
    scope: Scope,
    depth: usize,
    percent: String,
    infinity: String,
    single_use: String,
}

/// Gathers the planner.
///
/// # Errors
///
/// None for an input that the parser made.
pub fn planner(input: &DurabilityInput) -> Result<PlannerScreen> {
    let row = |&scope: &Scope| ScopeRow {
        scope,
        depth: scope.upward().count() - 1,
        percent: DurabilityInput::rule_parameter(RuleKind::Percent, scope),
        infinity: DurabilityInput::rule_parameter(RuleKind::Infinity, scope),
        single_use: DurabilityInput::rule_parameter(RuleKind::SingleUse, scope),
    };
    Ok(PlannerScreen {
        scopes: Scope::ALL.iter().map(row).collect(),
        items: plan_lifetimes(&input.plan)?,
        commands: rule_commands(&input.plan)?,
    })
}
