mod edits;
mod game;
mod kit;
mod percents;
mod rules;
pub(crate) mod usage;

use macro_rules_attribute::apply;

pub(crate) use self::game::GAME;
use self::game::{read_game, without_mod};
pub(crate) use self::kit::link_to_wear_out;
use self::percents::read_percents;
pub(crate) use self::rules::changes_to_load;
use self::rules::{read_rule, read_server_rules, rule_name};
use self::usage::{DURABILITY, PERCENT, UNBREAKING, read_usage};
use super::choices::Choices;
use super::edit::Draft;
use super::form::Form;
use super::minecraft::EDITION;
use super::minecraft::item::{ITEM, PENALTY, WRITTEN_PENALTY};
use super::minecraft::kit_query::KitQuery;
use super::param::{Number, Param, number};
use super::parameters::{Example, Parameters, Read};
use super::{Language, Params, Part, Reading, Show, View};
use crate::durability::{MatrixOptions, Plan, RuleKind, Scope, Trial, Usage, Use, limits};
use crate::minecraft::editions::Feature;
use crate::minecraft::{Edition, Enchantment, Item};
use crate::text::Unit;
use crate::{Id, Limit};

const FIGURES: &[Show] = &[Show::Uses, Show::Durability];

const USES: Param<Number> = number("uses", limits::USES, Unit::None).feeding(Part::Target);
const RUNS: Param<Number> = number("runs", limits::RUNS, Unit::None).feeding(Part::Simulation);
const SEED: Param<Number> = number("seed", limits::SEED, Unit::None).feeding(Part::Simulation);
const SECOND_DURABILITY: Param<Number> =
    number("second-durability", limits::DURABILITY, Unit::None).feeding(Part::Repair);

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
    /// The game rules that the server has now, from which the plan's commands start.
    pub server: Plan,
    /// The item's prior work penalty, for its repairs.
    pub penalty: u32,
    /// What is left of the second item of a repair.
    pub second_durability: u32,
    /// Whether the item is written with Thorns and its life is counted in hits, which leaves out the wear of Thorns.
    pub leaves_out_thorns: bool,
}

impl DurabilityInput {
    /// Reads parameters. A bad one is reported in the reading, and its default applies.
    /// One that the item or its use does not read is set aside.
    ///
    /// ```
    /// use armorlab::durability::item_lifetime;
    /// use armorlab::params::{DurabilityInput, Language};
    ///
    /// let params = [("item", "Diamond Axe"), ("percent", "200")].map(|(name, text)| (name.into(), text.into()));
    /// let (input, _) = DurabilityInput::read(&params, &Language::NEUTRAL);
    /// assert_eq!(item_lifetime(&input.usage)?.mean, Some(3122.0));
    /// # Ok::<(), armorlab::Error>(())
    /// ```
    pub fn read(params: &[(String, String)], language: &Language) -> (Self, Reading) {
        Self::parse(params, language)
    }

    /// The parameter that holds one of a scope's rules, such as `single-use-fishing-rods`.
    ///
    /// ```
    /// use armorlab::durability::{RuleKind, Scope};
    /// use armorlab::params::DurabilityInput;
    ///
    /// assert_eq!(DurabilityInput::rule_parameter(RuleKind::SingleUse, Scope::FishingRods), "single-use-fishing-rods");
    /// ```
    pub fn rule_parameter(kind: RuleKind, scope: Scope) -> String {
        rule_name(kind, scope).text()
    }
}

impl Parameters for DurabilityInput {
    const EXAMPLE: Example = &[(ITEM.name, "diamond_axe"), (PERCENT.name, "500")];

    fn from_form(form: &mut Form) -> Self {
        form.offer_figures(FIGURES, FIGURES);
        form.is_about(&[ITEM.name]);
        form.chart_over(UNBREAKING.name.text());
        if form.is_view(View::Table) {
            form.shows(Part::Matrix);
        }
        let edition = form.param(EDITION).or(&Choices::offering(Edition::has_lifetimes), Edition::default());
        let without_mod = without_mod(form, edition);
        let (usage, written) = read_usage(form, without_mod, edition);
        let added = form.counting_unless(without_mod, read_percents);
        let uses = form.param(USES).read(None);
        let runs = form.param(RUNS).whole_or(Trial::default().runs);
        let trial = Trial { runs, seed: form.param(SEED).read(None).map(|seed| seed as u64) };
        let rules =
            form.counting_unless(without_mod, |form| Scope::ALL.iter().map(|&scope| read_rule(form, scope)).collect());
        let (whole, is_listed) = (usage.item.map_or(1, Item::durability), usage.item.is_some());
        let has_repairs = edition.has(Feature::Repairs);
        let penalty = form
            .param(PENALTY.feeding(Part::Repair))
            .offered_if(has_repairs, EDITION.name)
            .offered_if(is_listed, ITEM.name);
        let penalty = penalty.or_written(written.detail(WRITTEN_PENALTY), true).whole_or(0);
        let second = form.param(SECOND_DURABILITY).within(Limit::whole(1.0, whole.into()));
        let second_durability =
            second.offered_if(has_repairs, EDITION.name).offered_if(is_listed, ITEM.name).whole_or(whole);
        let server = form.counting_unless(without_mod, read_server_rules);
        read_game(form, edition);
        form.set_aside_for(Show::Durability, &|name| {
            ![EDITION.name, ITEM.name, DURABILITY.name, GAME.name].contains(&name)
        });
        let mut percents = MatrixOptions::default().percents;
        let added = added.into_iter().filter(|_| without_mod.is_none());
        for percent in added.chain((usage.percent > 0).then_some(usage.percent as u32)) {
            if let Err(place) = percents.binary_search(&percent) {
                percents.insert(place, percent);
            }
        }
        let plan = Plan { rules, unbreaking: usage.unbreaking };
        let has_thorns = written.level(Enchantment::Thorns).is_some_and(|level| level > 0);
        let leaves_out_thorns = has_thorns && usage.kind == Some(Use::Hit);
        Self { usage, percents, uses, trial, plan, server, penalty, second_durability, leaves_out_thorns }
    }

    fn from_kit(kit: KitQuery) -> Option<Params> {
        Some(kit::own_params(kit))
    }

    fn imply(draft: &mut Draft, before: &Read<Self>, after: &Read<Self>) {
        edits::imply(draft, before, after);
    }
}
