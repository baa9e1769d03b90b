//! The armor widget.

use macro_rules_attribute::apply;

use super::gear::{Bar, GearMenu};
use super::{Changes, CompactInputs};
use crate::Id;
use crate::armor::notes;
use crate::armor::{
    AfterEffect, Attack, Comparison, DamageType, Defender, Enchantment, Encounter, MaterialTable, MaterialTableOptions,
    Outfit, PerSlot, Piece, Slot, Survival, Threat, ThreatRow, Thresholds,
};
use crate::minecraft::editions::Fights;
use crate::params::{
    ArmorState, ComparedSet, ListedGoal, OwnedPiece, Reading, Source, THREAT_DETAILS, changes_to_enchant,
    changes_to_wear,
};
use crate::text::kebab;

/// The first screen.
#[apply(output)]
pub struct ArmorScreen {
    reading: Reading,
    inputs: CompactInputs,
    source: Source,
    /// Whether the attack is another than the one asked for, which the edition lacks.
    stands_in: bool,
    #[cfg_attr(feature = "typescript", ts(type = "ArmorParam[]"))]
    attack_controls: Vec<&'static str>,
    blast: Option<Threat>,
    pieces: PerSlot<Piece>,
    health: f32,
    health_bar: Bar,
    absorption_bar: Bar,
    /// Where the attack is a fall, the highest that is survived, unless all are.
    highest_fall: Option<f64>,
    after_effect: Option<AfterEffect>,
    /// The parameters that open the same gear and threat in the fight calculator, where it can play them.
    fight: Option<Changes>,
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
    blocks_with_sword: bool,
    /// The highest level on offer for each effect, and for each enchantment of a weapon.
    #[cfg_attr(feature = "typescript", ts(type = "[ArmorParam, number][]"))]
    max_levels: &'static [(&'static str, u32)],
}

pub(super) const MAX_LEVELS: &[(&str, u32)] = &[
    // One past survival's, since the level that blocks everything is often asked about.
    ("resistance", notes::MAX_RESISTANCE + 1),
    ("sharpness", notes::MAX_SHARPNESS),
    ("strength", notes::MAX_STRENGTH),
    ("weakness", notes::MAX_WEAKNESS),
    ("density", notes::MAX_DENSITY),
    ("breach", notes::MAX_BREACH),
    ("bow-power", notes::MAX_POWER),
    ("jump-boost", notes::MAX_JUMP_BOOST),
];

/// Gathers the first screen.
pub fn overview((ArmorState { encounter, attack, .. }, reading): (ArmorState, Reading)) -> ArmorScreen {
    let (edition, defender) = (encounter.edition, encounter.defender);
    let mut inputs = CompactInputs::new(&reading, attack.usual_controls);
    let shows = |name: &str| inputs.shown.iter().any(|own| own == name);
    // A fall that is picked from the list of types has a height in place of a damage, as in the full view.
    if attack.source == Source::Fall && attack.controls.contains(&"type") && shows("type") && !shows("height") {
        inputs.shown.iter_mut().filter(|name| *name == "damage").for_each(|name| *name = "height".into());
    }
    let survival = encounter.survival();
    ArmorScreen {
        inputs,
        source: attack.source,
        stands_in: attack.stands_in,
        attack_controls: attack.controls,
        blast: attack.blast,
        pieces: defender.pieces(),
        health: defender.health,
        health_bar: Bar::new(defender.health, survival.worst.health_left),
        absorption_bar: Bar::new(defender.absorption, survival.worst.absorption_left),
        highest_fall: (attack.source == Source::Fall).then(|| encounter.highest_fall()).flatten(),
        after_effect: encounter.after_effect(&survival),
        fight: fight_link(&encounter, &reading),
        survival,
        piece_lifetimes: encounter.piece_lifetimes(),
        table: MaterialTableOptions { edition, ..MaterialTableOptions::default() }.table(),
        gear: GearMenu::of(edition),
        menu: ArmorMenu {
            common_types: DamageType::COMMON.to_vec(),
            blocks_with_sword: edition.has_blocking() && !edition.has_shields(),
            max_levels: MAX_LEVELS,
        },
        reading,
    }
}

fn fight_link(encounter: &Encounter, reading: &Reading) -> Option<Changes> {
    let Attack::Threat(threat) = encounter.attack else { return None };
    let is_shared = |name: &str| {
        let is_gear = Slot::ALL.iter().any(|slot| name.starts_with(slot.id()))
            || Enchantment::ALL.iter().any(|own| kebab(own.id()) == name);
        is_gear || ["material", "difficulty", "resistance", "blocking"].contains(&name)
    };
    let mut link = reading.params();
    link.retain(|(name, _)| is_shared(name));
    let defender = encounter.defender;
    let own = [
        ("question", "outlast"),
        ("threat", threat.id()),
        ("health", if defender.health < Defender::default().health { reading.value("health") } else { "" }),
        ("totems", if defender.totem { "1" } else { "" }),
        ("potions", if defender.fire_resistance { "fire_resistance" } else { "" }),
    ];
    link.extend(own.iter().filter(|(_, text)| !text.is_empty()).map(|&(name, text)| (name.into(), text.into())));
    (encounter.edition.fights() == Fights::Whole).then_some(link)
}

/// Every threat against the player.
#[apply(output)]
pub struct ThreatsScreen {
    rows: Vec<ThreatRow>,
    /// The parameters to unset, for a chosen threat to be as it is listed.
    #[cfg_attr(feature = "typescript", ts(type = "ArmorParam[]"))]
    details: Vec<&'static str>,
}

/// Gathers the threats.
pub fn threats(state: &ArmorState) -> ThreatsScreen {
    ThreatsScreen {
        rows: state.encounter.threat_table(),
        details: [&THREAT_DETAILS[..], &["distance", "cover"]].concat(),
    }
}

/// The edges of the player's survival. An estimate has none.
pub fn thresholds(state: &ArmorState) -> Option<Thresholds> {
    let encounter = &state.encounter;
    (!encounter.edition.is_estimate()).then(|| encounter.thresholds())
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
    CompareScreen { comparison: state.input().loadouts.compare(), sets: state.sets }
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
    wear: Option<Changes>,
}

/// Gathers the search for enchantments.
pub fn enchant(state: ArmorState) -> SearchScreen {
    let outfits = state.input().advice.best_enchantments();
    let best = outfits.first().filter(|best| best.pieces != state.encounter.defender.pieces());
    let wear = best.map(|best| changes_to_enchant(&best.pieces));
    SearchScreen { goals: state.goals, owned: state.owned, outfits, wear }
}

/// Gathers the search among owned pieces.
pub fn wardrobe(state: ArmorState) -> SearchScreen {
    let input = state.input();
    let outfits = input.advice.best_outfits(&input.wardrobe);
    let worn = state.encounter.defender;
    let best = outfits.first().filter(|best| best.pieces != worn.pieces() || worn.armor.or(worn.toughness).is_some());
    let wear = best.map(|best| changes_to_wear(&best.pieces));
    SearchScreen { goals: state.goals, owned: state.owned, outfits, wear }
}
