//! The armor widget.

use macro_rules_attribute::apply;

use super::gear::{Bar, GearMenu};
use super::{CompactInputs, texts};
use crate::Id;
use crate::armor::{Comparison, MaterialTable, MaterialTableOptions, Outfit, Survival, ThreatRow, Thresholds};
use crate::kit::GameCheck;
use crate::minecraft::{DamageType, Flight, Gear, PerSlot, Slot, ThreatKind};
use crate::params::anvil::link_to_enchant;
use crate::params::armor::{ComparedSet, FightLink, ListedGoal, OwnedPiece, Source};
use crate::params::minecraft::attacker::{HEIGHT, UnfitLevel};
use crate::params::minecraft::attacks::{DAMAGE, TYPE};
use crate::params::minecraft::gear_edits::{changes_to_enchant, changes_to_wear};
use crate::params::minecraft::threats::DETAILS;
use crate::params::name::Name;
use crate::params::{ArmorState, Params, Reading};

/// The first screen.
#[apply(output)]
pub struct ArmorScreen {
    reading: Reading,
    inputs: CompactInputs,
    source: Source,
    #[cfg_attr(feature = "typescript", ts(type = "ArmorParam[]"))]
    attack_controls: Vec<String>,
    unfit: Vec<UnfitLevel>,
    blast: Option<ThreatKind>,
    pieces: Gear,
    health: f32,
    health_bar: Bar,
    absorption_bar: Bar,
    /// Where the attack is a fall, the highest that is survived, unless all are.
    highest_fall: Option<f64>,
    /// The same for a crash.
    fastest_crash: Option<f64>,
    /// The same player and attack in the fight calculator, where it can play them.
    fight: Option<FightLink>,
    survival: Survival,
    piece_lifetimes: PerSlot<Option<f64>>,
    table: MaterialTable,
    gear: GearMenu,
    menu: ArmorMenu,
}

/// What the first screen's short lists offer.
#[apply(output)]
pub struct ArmorMenu {
    common_types: Vec<DamageType>,
    /// Each with its speed.
    flights: Vec<(Flight, f64)>,
    blocks_with_sword: bool,
    rolls_protection: bool,
}

pub(crate) fn overview(state: ArmorState, reading: Reading) -> ArmorScreen {
    let fight = state.fight_link(&reading);
    let ArmorState { encounter, attack, .. } = state;
    let (edition, defender, source) = (encounter.edition, encounter.defender, attack.kind.source);
    let mut inputs = CompactInputs::new(&reading, texts(&attack.usual_controls));
    let shows = |name: Name| inputs.shown.contains(&name.text());
    // A fall that is picked from the list of types has a height in place of a damage, as in the full view.
    if source == Source::Fall && attack.controls.contains(&TYPE.name) && shows(TYPE.name) && !shows(HEIGHT.name) {
        inputs.shown.iter_mut().filter(|name| **name == DAMAGE.name.text()).for_each(|name| *name = HEIGHT.name.text());
    }
    let survival = encounter.survival();
    let absorption_left = survival.aftermath.map_or(survival.worst.absorption_left, |after| after.absorption_left);
    ArmorScreen {
        inputs,
        source,
        attack_controls: texts(&attack.controls),
        unfit: attack.weapon.map(|(_, unfit)| unfit).unwrap_or_default(),
        blast: attack.blast,
        pieces: defender.gear,
        health: defender.health,
        health_bar: Bar::new(defender.health, survival.health_left),
        absorption_bar: Bar::new(defender.absorption, absorption_left),
        highest_fall: (source == Source::Fall).then(|| encounter.highest_fall()).flatten(),
        fastest_crash: (source == Source::Crash).then(|| encounter.fastest_crash()).flatten(),
        fight,
        survival,
        piece_lifetimes: encounter.piece_lifetimes(),
        table: MaterialTableOptions { edition, ..MaterialTableOptions::default() }.table(),
        gear: GearMenu::of(edition),
        menu: ArmorMenu {
            common_types: DamageType::COMMON.iter().copied().filter(|kind| kind.is_in(edition)).collect(),
            flights: Flight::ALL.iter().map(|&flight| (flight, flight.speed())).collect(),
            blocks_with_sword: edition.has_blocking() && !edition.has_shields(),
            rolls_protection: edition.rolls_protection(),
        },
        reading,
    }
}

/// Every threat against the player.
#[apply(output)]
pub struct ThreatsScreen {
    rows: Vec<ThreatRow>,
    /// The parameters to unset, for a chosen threat to be as it is listed.
    #[cfg_attr(feature = "typescript", ts(type = "ArmorParam[]"))]
    details: Vec<String>,
}

/// Gathers the threats.
pub fn threats(state: &ArmorState) -> ThreatsScreen {
    ThreatsScreen { rows: state.encounter.threat_table(), details: texts(&DETAILS) }
}

/// The edges of the player's survival.
pub fn thresholds(state: &ArmorState) -> Thresholds {
    state.encounter.thresholds()
}

/// The comparison of sets.
#[apply(output)]
pub struct CompareScreen {
    sets: Vec<ComparedSet>,
    /// Of the sets that count.
    comparison: Comparison,
}

/// Gathers the comparison.
pub fn compare(state: ArmorState) -> CompareScreen {
    CompareScreen { comparison: state.counted().loadouts.compare(), sets: state.sets }
}

/// Either search.
#[apply(output)]
pub struct SearchScreen {
    goals: Vec<ListedGoal>,
    owned: Vec<OwnedPiece>,
    /// Against the goals that count, the best first.
    outfits: Vec<Outfit>,
    /// The edit that puts the best on. None if it is worn already.
    #[cfg_attr(feature = "typescript", ts(type = "[ArmorParam, string][] | null"))]
    wear: Option<Params>,
    /// For each piece of the best that takes enchantments, the anvil calculator's parameters that put them on it.
    anvil_links: Vec<(Slot, Params)>,
}

/// Gathers the search for enchantments.
pub fn enchant(state: ArmorState) -> SearchScreen {
    let outfits = state.counted().advice.best_enchantments();
    let best = outfits.first().filter(|best| best.pieces != state.encounter.defender.gear);
    let wear = best.map(|best| changes_to_enchant(&best.pieces));
    let (gear, edition) =
        (outfits.first().map_or(state.encounter.defender.gear, |best| best.pieces), state.encounter.edition);
    let armored = Slot::ALL.iter().filter(|&&slot| gear.get(slot).item.is_armor());
    let anvil_links = armored.map(|&slot| (slot, link_to_enchant(gear.get(slot), edition))).collect();
    SearchScreen { goals: state.goals, owned: state.owned, outfits, wear, anvil_links }
}

/// Gathers the search among owned pieces.
pub fn wardrobe(state: ArmorState) -> SearchScreen {
    let input = state.counted();
    let outfits = input.advice.best_outfits(&input.wardrobe);
    let worn = state.encounter.defender;
    let best = outfits.first().filter(|best| best.pieces != worn.gear || worn.armor.or(worn.toughness).is_some());
    let wear = best.map(|best| changes_to_wear(&best.pieces));
    SearchScreen { goals: state.goals, owned: state.owned, outfits, wear, anvil_links: Vec::new() }
}

/// The commands that deal the hit in a game.
pub fn check(state: &ArmorState) -> GameCheck {
    GameCheck::of(&state.encounter)
}
