//! The kit widget. Each line of its report has the parameters of the calculator that gives the same figure.

use macro_rules_attribute::apply;

use super::{CompactInputs, texts};
use crate::Id;
use crate::anvil::{AnvilOrder, best_goal};
use crate::armor::{Encounter, ThreatRow, Verdict};
use crate::kit::{CostSearch, KitCost};
use crate::minecraft::{Attack, Basis, Enchantment, Fall, Item, ItemStack, ThreatKind};
use crate::params::anvil::link_to_make;
use crate::params::kit::{KitPreset, changes_to_start};
use crate::params::minecraft::kit_query::{KitQuery, SLOTS};
use crate::params::minecraft::{DIFFICULTY, EDITION};
use crate::params::{ArmorState, KitState, Parameters, Params, Reading};

/// A few milliseconds of a search. One that needs more goes on in slices.
pub(crate) const QUICK_TRIES: usize = 150_000;
/// Of the threats that one hit of does not kill.
const MOST_NAMED: usize = 4;

/// The first screen.
#[apply(output)]
pub struct KitScreen {
    reading: Reading,
    inputs: CompactInputs,
    slots: Vec<KitSlot>,
    /// With those that are set aside.
    books: Vec<ItemStack>,
    /// What the kit has and the edition lacks.
    lacking_items: Vec<Item>,
    lacking_enchantments: Vec<Enchantment>,
    /// The edit that puts the nearest things in their place.
    adapting: Params,
    presets: Vec<KitPreset>,
    /// The armor calculator's parameters for the kit's player.
    in_armor: Params,
    /// Those that one hit of may kill, or takes a totem.
    killers: Vec<Danger>,
    /// Of the others, those that kill in the fewest hits.
    next_worst: Vec<Danger>,
    /// How many were tried.
    threats: usize,
    highest_fall: Option<f64>,
    /// What the weakest of those figures rests on.
    basis: Option<Basis>,
    /// Whether the enchanting calculator has odds for its books.
    has_known_odds: bool,
    /// None if a [`Costing`] must find it.
    cost: Option<CostScreen>,
}

/// One slot, and what its editor offers.
#[apply(output)]
pub struct KitSlot {
    #[cfg_attr(feature = "typescript", ts(type = "KitParam"))]
    name: &'static str,
    /// As it was given.
    stack: Option<ItemStack>,
    /// When it is new.
    durability: u32,
    /// Those that it takes or has, with the curses last.
    enchantments: Vec<OfferedLevel>,
    /// The steps of its plan that are ticked off.
    ticked: Vec<u32>,
}

/// An enchantment on offer.
#[apply(output)]
pub struct OfferedLevel {
    id: Enchantment,
    /// Its level in the best set for the item.
    best: u32,
}

/// One threat against the kit.
#[apply(output)]
#[derive(Copy)]
pub struct Danger {
    threat: ThreatKind,
    verdict: Verdict,
    /// At worst.
    hits_to_die: Option<f64>,
    damage: f32,
    is_estimate: bool,
}

impl Danger {
    fn of(ThreatRow { threat, survival }: &ThreatRow) -> Self {
        let (verdict, hits_to_die, worst) = (survival.verdict, survival.hits_to_die, &survival.worst);
        Self { threat: *threat, verdict, hits_to_die, damage: worst.damage, is_estimate: worst.estimate }
    }

    fn is_lethal(&self) -> bool {
        !matches!(self.verdict, Verdict::Unhurt | Verdict::Survives)
    }

    fn is_worse_than(&self, other: &Self) -> bool {
        (self.hits_to_die, other.damage) < (other.hits_to_die, self.damage)
    }
}

/// What the kit costs.
#[apply(output)]
pub struct CostScreen {
    pub(crate) cost: KitCost,
    /// For each of its items, the slot and the anvil calculator's parameters.
    links: Vec<(usize, Params)>,
}

/// The cost while it is worked out. It does not depend on the slices.
pub struct Costing {
    search: CostSearch,
    slots: Vec<usize>,
    of_the_edition: Params,
}

impl Costing {
    /// Starts on the kit that some parameters describe.
    pub fn new(state: &KitState) -> Self {
        let (search, slots) = (CostSearch::new(&state.input.order), state.counted.filled());
        Self { search, slots, of_the_edition: state.edition_params() }
    }

    /// Tries about this many pairs of pieces.
    pub fn advance(&mut self, tries: usize) -> Option<CostScreen> {
        let cost = self.search.advance(tries)?;
        let links = cost.items.iter().map(|made| {
            let books = made.pieces.get(1..).unwrap_or_default();
            (
                self.slots[made.place],
                [self.of_the_edition.clone(), link_to_make(&made.item, made.pieces[0].penalty, books)].concat(),
            )
        });
        Some(CostScreen { links: links.collect(), cost })
    }
}

fn slot_of(state: &KitState, slot: usize) -> KitSlot {
    let (stack, edition) = (state.given.0[slot], state.input.order.edition);
    let order = AnvilOrder::default().with_edition(edition).with_pieces(vec![stack]);
    let (best, mut enchantments) = (best_goal(&order, &order.rules()), Vec::new());
    for curses in [false, true] {
        let is_offered = |&id: &Enchantment| stack.level(id) > 0 || (stack.item.supports(id) && id.is_in(edition));
        let offered = Enchantment::ALL.iter().copied().filter(|id| id.is_curse() == curses).filter(is_offered);
        enchantments.extend(offered.map(|id| OfferedLevel { id, best: best.level(id) }));
    }
    KitSlot {
        name: SLOTS[slot],
        stack: (!stack.is_empty()).then_some(stack),
        durability: edition.durability(stack.item),
        enchantments,
        ticked: state.ticked.iter().filter(|(of, _)| *of == slot).map(|&(_, step)| step).collect(),
    }
}

fn next_worst(dangers: &[Danger]) -> Vec<Danger> {
    let mut worst: Vec<Danger> = Vec::new();
    for danger in dangers.iter().filter(|danger| !danger.is_lethal() && danger.hits_to_die.is_some()) {
        worst.insert(worst.iter().position(|other| danger.is_worse_than(other)).unwrap_or(worst.len()), *danger);
        worst.truncate(MOST_NAMED);
    }
    worst
}

/// On solid ground.
pub(crate) fn highest_fall(encounter: &Encounter) -> Option<f64> {
    Encounter { attack: Attack::Fall(Fall::default()), ..*encounter }.highest_fall()
}

fn in_armor(state: &KitState, reading: &Reading) -> Params {
    // Spare pieces would open the search among them.
    let query = KitState::query_with(&state.counted.only_worn(), reading);
    KitQuery::of(&query).and_then(ArmorState::from_kit).unwrap_or_default()
}

pub(crate) fn overview(state: KitState, reading: Reading) -> KitScreen {
    let Encounter { edition, .. } = state.input.encounter;
    let rows = state.input.encounter.threat_table();
    let dangers: Vec<_> = rows.iter().map(Danger::of).collect();
    let pairs = || state.given.0.iter().zip(&state.counted.0);
    let is_lacking = |&id: &Enchantment| {
        !id.is_in(edition) && state.given.0.iter().chain(&state.books).any(|stack| stack.level(id) > 0)
    };
    KitScreen {
        inputs: CompactInputs::new(&reading, texts(&[EDITION.name, DIFFICULTY.name])),
        slots: (0..SLOTS.len()).map(|slot| slot_of(&state, slot)).collect(),
        lacking_items: pairs()
            .filter(|(given, counted)| given.item != counted.item)
            .map(|(given, _)| given.item)
            .collect(),
        lacking_enchantments: Enchantment::ALL.iter().copied().filter(is_lacking).collect(),
        adapting: state.given.adapted_to(edition).params(),
        presets: KitPreset::ALL.to_vec(),
        in_armor: in_armor(&state, &reading),
        killers: dangers.iter().copied().filter(Danger::is_lethal).collect(),
        next_worst: next_worst(&dangers),
        threats: dangers.len(),
        highest_fall: highest_fall(&state.input.encounter),
        basis: edition.is_recorded().then_some(Basis::Reported),
        has_known_odds: edition.enchanting().has_known_odds,
        cost: Costing::new(&state).advance(QUICK_TRIES),
        books: state.books,
        reading,
    }
}

/// The edit that gives each preset.
pub fn presets(state: &KitState) -> Vec<(KitPreset, Params)> {
    KitPreset::ALL.iter().map(|&preset| (preset, changes_to_start(preset, state.input.order.edition))).collect()
}
