use macro_rules_attribute::apply;

use super::form::{Form, read_form};
use super::{Language, Reading};
use crate::durability::{Item, MatrixOptions, Plan, Rule, RuleKind, Scope, Trial, Usage, Use, limits};
use crate::text::{Unit, kebab};
use crate::{Id, Limit};

const EXAMPLE: &[(&str, &str)] = &[("item", "diamond_axe"), ("percent", "500")];
const CUSTOM_ITEM: &str = "custom";
const CUSTOM_DURABILITY: f64 = 1000.0;
const ADDED_PERCENTS: Limit = Limit::whole(0.0, 30.0);

/// All that the durability calculator's parameters say, as inputs for [`durability`](crate::durability).
#[apply(output)]
pub struct DurabilityInput {
    /// The item and its use.
    pub usage: Usage,
    /// The rows of the matrix, in order: the usual percents, the added ones and the item's own.
    pub percents: Vec<u32>,
    /// The number of uses to reach, if one is given.
    pub uses: Option<f64>,
    /// The simulation's size and seed.
    pub trial: Trial,
    /// The planner's game rules.
    pub plan: Plan,
}

impl DurabilityInput {
    /// Reads parameters. A bad one is reported in the reading, and its default applies.
    pub fn read(params: &[(String, String)], language: &Language) -> (Self, Reading) {
        read_form(params, language, EXAMPLE, Self::from_form)
    }

    /// The parameter that holds one of a scope's rules, such as `single-use-fishing-rods`.
    pub fn rule_parameter(kind: RuleKind, scope: Scope) -> String {
        kebab(&[kind.id(), "_", scope.id()].concat())
    }

    fn from_form(form: &mut Form) -> Self {
        let usage = read_usage(form);
        let mut percents = MatrixOptions::default().percents;
        let added = form.percents("percents", ADDED_PERCENTS, Limit { min: 1.0, ..limits::MATRIX_PERCENT });
        for percent in added.into_iter().chain((usage.percent > 0).then_some(usage.percent as u32)) {
            if let Err(place) = percents.binary_search(&percent) {
                percents.insert(place, percent);
            }
        }
        Self {
            usage,
            percents,
            uses: form.optional_number("uses", limits::USES, Unit::None),
            trial: Trial {
                runs: form.number("runs", limits::RUNS, Unit::None, Trial::default().runs.into()) as u32,
                seed: form.optional_number("seed", limits::SEED, Unit::None).map(|seed| seed as u64),
            },
            plan: Plan {
                rules: Scope::ALL.iter().map(|&scope| read_rule(form, scope)).collect(),
                unbreaking: usage.unbreaking,
            },
        }
    }
}

fn read_usage(form: &mut Form) -> Usage {
    let plain = Usage::default();
    let default_item = if form.text_of("durability").is_some() { CUSTOM_ITEM } else { Item::DiamondAxe.id() };
    let item = Item::from_id(form.id("item", Item::GROUP, [Item::IDS, &[CUSTOM_ITEM]].concat(), default_item));
    form.always_in_link();
    let whole = item.map_or(CUSTOM_DURABILITY, |item| item.durability().into());
    let kind = item.map(|item| form.choice("use", item.main_use(), |kind: Use| item.has_use(kind)));
    let mut usage = Usage {
        item,
        kind,
        durability: Some(form.number("durability", Usage::durability_limit(item), Unit::None, whole) as u32),
        is_armor: form.flag("is-armor"),
        damage: Some(form.number("damage", limits::DAMAGE, Unit::Health, plain.hit().into()) as f32),
        percent: form.number("percent", limits::PERCENT, Unit::Percent, plain.percent as f64) as i64,
        unbreaking: form.level("unbreaking", 0),
        infinity: form.flag("infinity"),
        single_use: form.flag("single-use"),
        ..plain
    };
    usage.amount =
        form.number("amount", limits::AMOUNT, Unit::None, usage.wear_amount().unwrap_or(plain.amount).into()) as u32;
    if form.last().given {
        (usage.kind, usage.damage) = (None, None);
    }
    if let Err(too_much_work) = usage.check() {
        form.refuse(too_much_work);
        usage.unbreaking = 0;
    }
    usage
}

fn read_rule(form: &mut Form, scope: Scope) -> Rule {
    let name = |kind| DurabilityInput::rule_parameter(kind, scope);
    Rule {
        scope,
        percent: Some(form.number(
            &name(RuleKind::Percent),
            limits::PERCENT,
            Unit::Percent,
            scope.default_percent() as f64,
        ) as i64),
        infinity: Some(form.flag(&name(RuleKind::Infinity))),
        single_use: Some(form.flag(&name(RuleKind::SingleUse))),
    }
}
