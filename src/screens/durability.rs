//! The durability widget.

#![allow(clippy::missing_errors_doc, reason = "only pasted text can fail: the parser made the other inputs")]

use macro_rules_attribute::apply;

use super::{CompactInputs, texts};
use crate::anvil::{MendingNeeds, Pair, PointSource, Repair, RepairMethod};
use crate::durability::{
    Distribution, Lifetime, LifetimeRow, LineProblem, PercentsNeeded, Plan, PlannedItem, RuleKind, Scope, Usage,
    chance_of_lasting, item_lifetime, lifetime_distribution, lifetime_matrix, percents_needed, plan_lifetimes,
    read_rule_commands, rule_changes,
};
use crate::minecraft::{Enchantment, Item, ItemStack};
use crate::params::durability::changes_to_load;
use crate::params::durability::usage::PERCENT;
use crate::params::param::level_of;
use crate::params::{DurabilityInput, Params, Reading};
use crate::{Id, Result};

/// The first screen.
#[apply(output)]
#[allow(clippy::struct_excessive_bools, reason = "each is a fact of its own, for the front to show")]
pub struct DurabilityScreen {
    reading: Reading,
    inputs: CompactInputs,
    lifetime: Lifetime,
    /// The mean life in the plain game, where the mod makes it another.
    plain_mean: Option<f64>,
    /// Whether a use is a second of flight.
    in_seconds: bool,
    distribution: Option<Distribution>,
    matrix: Vec<LifetimeRow>,
    bypasses_mod: bool,
    needs_commands: bool,
    leaves_out_thorns: bool,
}

pub(crate) fn overview(input: &DurabilityInput, reading: Reading) -> Result<DurabilityScreen> {
    let lifetime = item_lifetime(&input.usage)?;
    Ok(DurabilityScreen {
        plain_mean: item_lifetime(&input.usage.without_mod())?.mean.filter(|&plain| Some(plain) != lifetime.mean),
        inputs: CompactInputs::new(&reading, texts(&[PERCENT.name, level_of(Enchantment::Unbreaking).name])),
        reading,
        in_seconds: input.usage.item == Some(Item::Elytra),
        lifetime,
        distribution: lifetime_distribution(&input.usage)?,
        matrix: if input.usage.edition.is_recorded() {
            Vec::new()
        } else {
            lifetime_matrix(&input.usage, &input.percents)?
        },
        needs_commands: input.usage.needs_commands(),
        leaves_out_thorns: input.leaves_out_thorns,
        bypasses_mod: input.usage.bypasses_mod(),
    })
}

/// The section on reaching a number of uses.
#[apply(output)]
pub struct TargetScreen {
    uses: f64,
    chance: f64,
    /// None where no percent would change the life.
    percents: Option<PercentsNeeded>,
}

/// Answers for the given number of uses, or else for the mean life.
pub fn target((input, reading): (DurabilityInput, Reading)) -> Result<TargetScreen> {
    let percent_counts = reading.record(PERCENT.name).is_some_and(|field| field.set_aside_by.is_none());
    let mean = item_lifetime(&input.usage)?.mean;
    let uses = input.uses.or(mean).unwrap_or(input.usage.durability.unwrap_or(1).into()).floor().max(1.0);
    Ok(TargetScreen {
        uses,
        chance: chance_of_lasting(&input.usage, uses)?,
        percents: (percent_counts && mean.is_some()).then(|| percents_needed(&input.usage, uses)).transpose()?,
    })
}

/// The sections on repairs and on Mending.
#[apply(output)]
pub struct RepairScreen {
    /// What is left of the item that is repaired. One that is not worn is taken as about to break.
    left: u32,
    /// The durability that it lacks.
    missing: u32,
    /// Those by units come first, from the fewest up.
    repairs: Vec<Repair>,
    /// The place of the best one at an anvil. None if all are too expensive.
    best: Option<usize>,
    /// The same for a player who has no second item.
    best_by_units: Option<usize>,
    /// None for an item that takes no Mending.
    mending: Option<MendingNeeds>,
    /// The source of experience that the answer on Mending names.
    usual_source: PointSource,
    /// The whole uses that one of it pays for, or 0 if one for each use does not keep up. None if it never wears.
    uses_paid: Option<f64>,
}

/// Gathers both.
pub fn repairs(input: &DurabilityInput) -> Result<RepairScreen> {
    let usage = &input.usage;
    let whole = usage.item.map_or(0, Item::durability);
    let left = usage.durability.filter(|&left| left < whole).unwrap_or(1);
    let pair = |item| {
        let first = ItemStack::of(item).with(Enchantment::Unbreaking, usage.unbreaking).with_penalty(input.penalty);
        Pair::default()
            .with_edition(usage.edition)
            .with_first(first.with_damage(whole - left))
            .with_second(ItemStack::of(item).with_damage(whole - input.second_durability))
    };
    let mends = usage.item.is_none_or(|item| item.supports(Enchantment::Mending));
    let damage = usage.item.map(|_| whole - left);
    let mending = mends.then(|| usage.mean_wear()).transpose()?.map(|wear| MendingNeeds::of(wear, damage));
    let usual_source = PointSource::usual_for(usage.item, usage.kind);
    let usual_row = mending.iter().flat_map(|needs| &needs.sources).find(|row| row.source == usual_source);
    // The nudge keeps float noise from taking a use off.
    let uses_paid =
        usual_row.and_then(|row| row.uses.map(|uses| if row.keeps_up { (uses + 1e-9).floor() } else { 0.0 }));
    let mut repairs = usage.item.map(|item| pair(item).repair_options()).unwrap_or_default();
    let between = repairs.iter().filter(|repair| repair.method == RepairMethod::SomeUnits).count();
    if let Some(after_one_unit) = repairs.get_mut(1..) {
        after_one_unit.rotate_right(between);
    }
    Ok(RepairScreen {
        left,
        missing: damage.unwrap_or(0),
        best: Repair::best(&repairs, input.penalty, |_| true),
        best_by_units: Repair::best(&repairs, input.penalty, |repair| repair.units > 0),
        repairs,
        mending,
        usual_source,
        uses_paid,
    })
}

/// The planner.
#[apply(output)]
pub struct PlannerScreen {
    scopes: Vec<ScopeRow>,
    items: Vec<PlannedItem>,
    /// The hit that wears armor and shields.
    hit: f32,
    commands: Vec<String>,
}

/// A scope's place in the tree, and the names of its parameters.
#[apply(output)]
pub struct ScopeRow {
    scope: Scope,
    depth: usize,
    #[cfg_attr(feature = "typescript", ts(type = "DurabilityParam"))]
    percent: String,
    #[cfg_attr(feature = "typescript", ts(type = "DurabilityParam"))]
    infinity: String,
    #[cfg_attr(feature = "typescript", ts(type = "DurabilityParam"))]
    single_use: String,
}

/// Gathers the planner.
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
        hit: Usage::default().hit(),
        commands: rule_changes(&input.server, &input.plan)?,
    })
}

/// What pasted text held.
#[apply(output)]
pub struct PasteScreen {
    rules: usize,
    problems: Vec<LineProblem>,
    /// The edit that loads the rules. With none, the plan stays.
    #[cfg_attr(feature = "typescript", ts(type = "[DurabilityParam, string][]"))]
    load: Params,
}

/// Reads pasted text.
pub fn paste(text: &str) -> Result<PasteScreen> {
    let pasted = read_rule_commands(text)?;
    let rules = pasted.rules.len();
    let load = if rules > 0 { changes_to_load(&Plan { rules: pasted.rules, ..Plan::default() })? } else { Vec::new() };
    Ok(PasteScreen { rules, problems: pasted.problems, load })
}
