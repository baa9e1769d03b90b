use macro_rules_attribute::apply;

use super::cost::ScaledCost;
use super::law::Law;
use super::usage::SINGLE_USE_PERCENT;
use super::{LifetimeKind, Scope, Spread, Usage, Use, limits};
use crate::minecraft::Item;
use crate::{ErrorCode, Id, Result};

pub(super) const RULE_PREFIX: &str = "ig:dm_";

ids! {
    /// One of the three game rules that each scope has.
    pub enum RuleKind("rule") {
        Percent = "percent",
        Infinity = "infinity",
        SingleUse = "single_use",
    }
}

/// Settings for one scope. What is not set stays as it was.
#[apply(input)]
#[derive(Copy)]
pub struct Rule {
    /// By default `global`.
    pub scope: Scope,
    /// 0 inherits, and -1 is single use.
    #[cfg_attr(feature = "typescript", ts(type = "number | null"))]
    pub percent: Option<i64>,
    /// No wear at all.
    pub infinity: Option<bool>,
    /// Each use costs all that is left.
    pub single_use: Option<bool>,
}

impl Default for Rule {
    fn default() -> Self {
        Self { scope: Scope::Global, percent: None, infinity: None, single_use: None }
    }
}

/// A world's game rules.
#[apply(input)]
#[derive(Default)]
pub struct Plan {
    /// Changes to the mod's defaults. A later one replaces an earlier one.
    pub rules: Vec<Rule>,
    /// The level of Unbreaking on every item.
    pub unbreaking: u32,
}

#[derive(Clone, Copy)]
pub(super) struct Setting {
    pub percent: i64,
    pub infinity: bool,
    pub single_use: bool,
}

impl Plan {
    /// Each scope's values, in the order of [`Scope::ALL`].
    pub(super) fn settings(&self) -> Result<Vec<Setting>> {
        limits::RULES.check_size("rules", self.rules.len(), ErrorCode::TooMany)?;
        let fresh = |scope: &Scope| Setting { percent: scope.default_percent(), infinity: false, single_use: false };
        let mut settings: Vec<_> = Scope::ALL.iter().map(fresh).collect();
        for (index, rule) in self.rules.iter().enumerate() {
            let setting = &mut settings[rule.scope as usize];
            setting.percent = rule.percent.unwrap_or(setting.percent);
            setting.infinity = rule.infinity.unwrap_or(setting.infinity);
            setting.single_use = rule.single_use.unwrap_or(setting.single_use);
            limits::PERCENT
                .check("percent", setting.percent as f64)
                .map_err(|error| error.inside_list("rules", index))?;
        }
        Ok(settings)
    }
}

/// An item under a plan, in its most common use.
#[apply(output)]
pub struct PlannedItem {
    /// The item.
    pub item: Item,
    /// Its narrowest scope.
    pub scope: Scope,
    /// The kind of life.
    pub kind: LifetimeKind,
    /// The percent that applies, unless infinity or single use does.
    pub percent: Option<u32>,
    /// Its uses, unless it never wears.
    pub lifetime: Option<Spread>,
    /// The name of the game rule that decided. None if every percent above it is 0.
    pub decided_by: Option<String>,
}

pub(super) fn rule_name(kind: RuleKind, scope: Scope) -> String {
    [RULE_PREFIX, kind.id(), "_", scope.id()].concat()
}

/// Resolves a plan for every item: infinity first, then single use, then the nearest percent that is not 0.
///
/// ```
/// use armorlab::durability::{Plan, Rule, Scope, plan_lifetimes};
/// use armorlab::minecraft::Item;
///
/// let rules = vec![Rule { scope: Scope::Tools, percent: Some(500), ..Rule::default() }];
/// let items = plan_lifetimes(&Plan { rules, unbreaking: 0 })?;
/// let percent = |item| items.iter().find(|planned| planned.item == item)?.percent;
/// assert_eq!((percent(Item::DiamondAxe), percent(Item::DiamondSword)), (Some(500), Some(200)));
/// # Ok::<(), armorlab::Error>(())
/// ```
///
/// # Errors
///
/// There are too many rules, or a number is outside [`limits`].
pub fn plan_lifetimes(plan: &Plan) -> Result<Vec<PlannedItem>> {
    let settings = plan.settings()?;
    let mut items = Vec::new();
    for &item in Item::ALL.iter().filter(|item| item.wears()) {
        let nearest =
            |test: fn(&Setting) -> bool| Scope::of(item).upward().find(|scope| test(&settings[*scope as usize]));
        let by_infinity = nearest(|setting| setting.infinity).map(|scope| (RuleKind::Infinity, scope));
        let by_single_use = nearest(|setting| setting.single_use).map(|scope| (RuleKind::SingleUse, scope));
        let by_percent = nearest(|setting| setting.percent != 0).map(|scope| (RuleKind::Percent, scope));
        let percent =
            by_percent.map_or(ScaledCost::PLAIN_PERCENT.into(), |(_, scope)| settings[scope as usize].percent);
        let usage = Usage {
            item: Some(item),
            kind: Use::usual_for(item),
            percent,
            unbreaking: plan.unbreaking,
            infinity: by_infinity.is_some(),
            single_use: by_single_use.is_some() || percent == SINGLE_USE_PERCENT,
            ..Usage::default()
        };
        let life = usage.life()?;
        items.push(PlannedItem {
            item,
            scope: Scope::of(item),
            kind: LifetimeKind::of(&life),
            percent: (!usage.infinity && !usage.single_use).then_some(percent as u32),
            lifetime: Spread::of(Law::of(&life)),
            decided_by: by_infinity.or(by_single_use).or(by_percent).map(|(kind, scope)| rule_name(kind, scope)),
        });
    }
    Ok(items)
}
