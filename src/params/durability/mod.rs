mod edits;
mod game;
mod percents;
mod rules;

use macro_rules_attribute::apply;

use self::edits::imply;
use self::game::read_game;
use self::percents::read_percents;
pub(crate) use self::rules::changes_to_load;
use self::rules::{read_rule, read_server_rules};
use super::choices::Choices;
use super::edit::{Editable, Editor};
use super::form::{Example, Form, read_form};
use super::{Language, Part, Reading, Show};
use crate::durability::{Item, MatrixOptions, Plan, RuleKind, Scope, Trial, Usage, Use, limits};
use crate::text::{Unit, kebab};
use crate::{Error, Id, Limit, anvil};

const EXAMPLE: Example = &[("item", "diamond_axe"), ("percent", "500")];
pub(super) const CUSTOM_ITEM: &str = "custom";
const CUSTOM_DURABILITY: f64 = 1000.0;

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
        let read = read_form(params, language, EXAMPLE, Self::from_form);
        (read.input, read.reading)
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
        kebab(&[kind.id(), "_", scope.id()].concat())
    }

    /// The parameters after some changes, with all that those imply.
    #[doc(hidden)]
    pub fn edit(
        params: &[(String, String)],
        changes: &[(String, String)],
        editor: Editor,
        language: &Language,
    ) -> Vec<(String, String)> {
        Editable { example: EXAMPLE, read: Self::from_form, imply }.edit(params, changes, editor, language)
    }

    fn from_form(form: &mut Form) -> Self {
        form.offer_figures(&[Show::Uses], &[Show::Uses]);
        let mut usage = read_usage(form);
        let mut added = read_percents(form);
        let uses = form.param("uses").part(Part::Target).optional_number(limits::USES, Unit::None);
        let runs =
            form.param("runs").part(Part::Simulation).number(limits::RUNS, Unit::None, Trial::default().runs.into());
        let seed = form.param("seed").part(Part::Simulation).optional_number(limits::SEED, Unit::None);
        let rules = Scope::ALL.iter().map(|&scope| read_rule(form, scope)).collect();
        let whole = usage.item.map_or(1.0, |item| item.durability().into());
        let mut of_repair = |name, limit, usual| {
            form.param(name).part(Part::Repair).offered_by("item", usage.item.is_some()).number(
                limit,
                Unit::None,
                usual,
            ) as u32
        };
        let penalty = of_repair("penalty", anvil::limits::PENALTY, 0.0);
        let second_durability = of_repair("second-durability", Limit::whole(1.0, whole), whole);
        let server = read_server_rules(form);
        if read_game(form) {
            (usage, added) = (usage.without_mod(), Vec::new());
        }
        let mut percents = MatrixOptions::default().percents;
        for percent in added.into_iter().chain((usage.percent > 0).then_some(usage.percent as u32)) {
            if let Err(place) = percents.binary_search(&percent) {
                percents.insert(place, percent);
            }
        }
        Self {
            usage,
            percents,
            uses,
            trial: Trial { runs: runs as u32, seed: seed.map(|seed| seed as u64) },
            plan: Plan { rules, unbreaking: usage.unbreaking },
            server,
            penalty,
            second_durability,
        }
    }
}

fn read_usage(form: &mut Form) -> Usage {
    let plain = Usage::default();
    let items = Choices::of_ids(Item::GROUP, [Item::IDS, &[CUSTOM_ITEM]].concat());
    let default_item = if form.has("durability") { CUSTOM_ITEM } else { Item::DiamondAxe.id() };
    let item = Item::from_id(form.param("item").id(items, default_item));
    // So that no state is mistaken for a request for the example.
    form.keep_in_link("item");
    let uses = Choices::offering(|kind: Use| item.is_some_and(|item| item.has_use(kind)));
    let main_use = item.map_or("", |item| item.main_use().id());
    let whole = item.map_or(CUSTOM_DURABILITY, |item| item.durability().into());
    let mut usage = Usage {
        item,
        kind: Use::from_id(form.param("use").offered_by("item", item.is_some()).id(uses, main_use)),
        durability: Some(form.param("durability").number(Usage::durability_limit(item), Unit::None, whole) as u32),
        is_armor: form.param("is-armor").offered_by("item", item.is_none()).flag(),
        damage: Some(form.param("damage").number(limits::DAMAGE, Unit::Health, plain.hit().into()) as f32),
        percent: form.param("percent").number(limits::PERCENT, Unit::Percent, plain.percent as f64) as i64,
        unbreaking: form.param("unbreaking").level(0),
        infinity: form.param("infinity").flag(),
        single_use: form.param("single-use").flag(),
        ..plain
    };
    let wear_of_use = usage.wear_amount().unwrap_or(plain.amount);
    usage.amount = form.param("amount").number(limits::AMOUNT, Unit::None, wear_of_use.into()) as u32;
    if !usage.depends_on_damage() {
        form.set_aside("damage", if item.is_some() { "use" } else { "item" });
    }
    if form.linked("amount").is_some() {
        (usage.kind, usage.damage) = (None, None);
        form.set_aside("use", "amount");
        form.set_aside("damage", "amount");
    }
    set_aside_overruled(form, &usage);
    if let Err(too_much_work) = usage.check() {
        let fits = |&unbreaking: &u32| Usage { unbreaking, ..usage }.check().is_ok();
        let highest = (1..usage.unbreaking).take_while(fits).count();
        form.refuse(&Error { limit: Some(Limit::whole(0.0, highest as f64)), ..too_much_work });
        usage.unbreaking = 0;
    }
    usage
}

/// A use that bypasses the mod overrules all of its rules, infinity overrules single use, and both overrule a percent.
fn set_aside_overruled(form: &mut Form, usage: &Usage) {
    let (by, overruled): (_, &[_]) = match usage {
        _ if usage.bypasses_mod() => ("use", &["infinity", "single-use", "percent"]),
        Usage { infinity: true, .. } => ("infinity", &["single-use", "percent"]),
        Usage { single_use: true, .. } => ("single-use", &["percent"]),
        _ => return,
    };
    for name in overruled {
        form.set_aside(name, by);
    }
}
