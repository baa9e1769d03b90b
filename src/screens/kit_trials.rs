//! The lines of a kit's report that the fight and durability calculators answer. Each reads the link that it leads to.

use macro_rules_attribute::apply;

use crate::durability::{Use, item_lifetime};
use crate::fight::survey::{FightOutlook, Survey};
use crate::minecraft::{Basis, Enchantment, Item, SECOND};
use crate::params::durability::link_to_wear_out;
use crate::params::fight::link_to_beat;
use crate::params::minecraft::kit_query::KitQuery;
use crate::params::{DurabilityInput, FightState, KitState, Language, Parameters, Params, Reading};

/// Among the fight calculator's presets.
const BOSSES: [&str; 2] = ["warden", "wither"];

/// One boss, fought to the death.
#[apply(output)]
pub struct BossFight {
    /// The preset.
    pub id: &'static str,
    /// The fight calculator's parameters. None where that fight is not known.
    pub link: Option<Params>,
    /// What the player strikes with.
    pub weapon: Option<Item>,
    /// The odds so far.
    pub outlook: Option<FightOutlook>,
    /// The length of the typical run.
    pub seconds: f64,
    /// In Bedrock, what it rests on.
    pub basis: Option<Basis>,
}

/// The bosses' fights while they are played. Their odds do not depend on the slices.
pub struct BossTrials(Vec<(BossFight, Option<Survey>)>);

impl BossTrials {
    /// Starts on the kit that some parameters describe.
    pub fn new(state: &KitState, reading: &Reading) -> Self {
        let query = KitState::query_with(&state.counted, reading);
        let start = |id| {
            let link = KitQuery::of(&query).and_then(|kit| link_to_beat(id, kit, state.input.order.edition));
            let read = link.as_ref().map(|link| FightState::parse(link, &Language::NEUTRAL));
            let fight = read.filter(|(_, reading)| reading.missing.is_none()).map(|(state, _)| state);
            let (weapon, basis) =
                fight.as_ref().map(|state| (state.armed[0].attacker.weapon.item, state.fight.basis())).unzip();
            let link = link.filter(|_| fight.is_some());
            let boss = BossFight { id, link, weapon, outlook: None, seconds: 0.0, basis: basis.flatten() };
            (boss, fight.map(|state| Survey::new(state.fight)))
        };
        Self(BOSSES.map(start).into())
    }

    /// Plays about this many ticks and attacks of each, and gives them once all are played.
    pub fn advance(&mut self, steps: u32) -> Option<Vec<BossFight>> {
        let mut is_done = true;
        for survey in self.0.iter_mut().filter_map(|(_, survey)| survey.as_mut()) {
            is_done &= survey.advance(steps);
        }
        let played = |(boss, survey): &(BossFight, Option<Survey>)| {
            let outlook = survey.as_ref().map(Survey::outlook);
            let ticks = outlook.as_ref().map_or(0, |outlook| outlook.typical[0].ticks);
            BossFight { outlook, seconds: f64::from(ticks) / f64::from(SECOND), ..boss.clone() }
        };
        is_done.then(|| self.0.iter().map(played).collect())
    }
}

/// How long one item lasts in its most common use.
#[apply(output)]
pub struct ItemLife {
    /// Its slot.
    pub slot: usize,
    /// The durability calculator's parameters.
    pub link: Params,
    /// That use.
    #[serde(rename = "use")]
    pub kind: Option<Use>,
    /// The hit that it takes or blocks, where its wear depends on that.
    pub damage: Option<f32>,
    /// On average, with no repair. None where that is not known.
    pub uses: Option<f64>,
    /// Whether it has Mending.
    pub mends: bool,
}

/// One for each item that wears.
pub fn lifetimes(state: &KitState) -> Vec<ItemLife> {
    let life = |slot: usize| {
        let stack = &state.counted.0[slot];
        let link = [state.edition_params(), link_to_wear_out(stack)].concat();
        let (DurabilityInput { usage, .. }, reading) = DurabilityInput::parse(&link, &Language::NEUTRAL);
        let is_known = reading.missing.is_none() && usage.edition == state.input.order.edition;
        let uses = item_lifetime(&usage)
            .ok()
            .filter(|_| is_known && reading.errors().next().is_none())
            .and_then(|life| life.mean);
        let damage = usage.damage.filter(|_| usage.depends_on_damage());
        ItemLife { slot, link, kind: usage.kind, damage, uses, mends: stack.level(Enchantment::Mending) > 0 }
    };
    state.counted.filled().into_iter().filter(|&slot| state.counted.0[slot].item.wears()).map(life).collect()
}
