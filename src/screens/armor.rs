//! The armor widget.

#![allow(clippy::missing_errors_doc, reason = "none fails for an input that the parser made")]

use macro_rules_attribute::apply;

use super::{Changes, CompactInputs};
use crate::armor::notes::{MAX_BREACH, MAX_RESISTANCE};
use crate::armor::{
    Comparison, DamageType, Enchantment, Material, MaterialTable, MaterialTableOptions, Outfit, PerSlot, Piece,
    Survival, Threat, best_enchantments, best_outfits, compare_loadouts, material_table, piece_lifetimes, survival,
};
use crate::params::{
    ArmorState, ComparedSet, ListedGoal, OwnedPiece, Reading, Source, changes_to_enchant, changes_to_wear,
};
use crate::{Id, Result};

/// The first screen.
#[apply(output)]
pub struct ArmorScreen {
    reading: Reading,
    inputs: CompactInputs,
    source: Source,
    #[cfg_attr(feature = "typescript", ts(type = "ArmorParam[]"))]
    attack_controls: Vec<&'static str>,
    blast: Option<Threat>,
    pieces: PerSlot<Piece>,
    health: f32,
    absorption: f32,
    survival: Survival,
    piece_lifetimes: PerSlot<Option<f64>>,
    table: MaterialTable,
    menu: ArmorMenu,
}

/// What the first screen's short lists offer.
#[apply(output)]
pub struct ArmorMenu {
    sets: Vec<Material>,
    enchantable: Vec<Material>,
    enchantments: Vec<Enchantment>,
    protections: Vec<Enchantment>,
    common_types: Vec<DamageType>,
    has_shields: bool,
    max_protection: u32,
    max_feather_falling: u32,
    /// One past survival's, since the level that blocks everything is often asked about.
    max_resistance: u32,
    max_breach: u32,
}

/// Gathers the first screen.
pub fn overview((ArmorState { input, attack, .. }, reading): (ArmorState, Reading)) -> Result<ArmorScreen> {
    let (edition, defender) = (input.encounter.edition, input.encounter.defender);
    let materials = |test: fn(Material) -> bool| {
        Material::ALL.iter().copied().filter(|&material| test(material) && material.is_in(edition)).collect()
    };
    let mut inputs = CompactInputs::new(&reading, attack.usual_controls);
    let shows = |name: &str| inputs.shown.iter().any(|own| own == name);
    // A fall that is picked from the list of types has a height in place of a damage, as in the full view.
    if attack.source == Source::Fall && attack.controls.contains(&"type") && shows("type") && !shows("height") {
        inputs.shown.iter_mut().filter(|name| *name == "damage").for_each(|name| *name = "height".into());
    }
    Ok(ArmorScreen {
        inputs,
        source: attack.source,
        attack_controls: attack.controls,
        blast: attack.blast,
        pieces: defender.pieces(),
        health: defender.health,
        absorption: defender.absorption,
        survival: survival(&input.encounter)?,
        piece_lifetimes: piece_lifetimes(&input.encounter)?,
        table: material_table(&MaterialTableOptions { edition, ..MaterialTableOptions::default() })?,
        menu: ArmorMenu {
            sets: materials(Material::makes_a_set),
            enchantable: materials(Material::is_armor),
            enchantments: Enchantment::ALL.to_vec(),
            protections: Enchantment::EXCLUSIVE.to_vec(),
            common_types: DamageType::COMMON.to_vec(),
            has_shields: edition.has_shields(),
            max_protection: Enchantment::Protection.max_level(),
            max_feather_falling: Enchantment::FeatherFalling.max_level(),
            max_resistance: MAX_RESISTANCE + 1,
            max_breach: MAX_BREACH,
        },
        reading,
    })
}

/// The comparison of sets.
#[apply(output)]
pub struct CompareScreen {
    sets: Vec<ComparedSet>,
    /// Of the sets that count.
    comparison: Comparison,
}

/// Gathers the comparison.
pub fn compare(state: ArmorState) -> Result<CompareScreen> {
    Ok(CompareScreen { comparison: compare_loadouts(&state.input.loadouts)?, sets: state.sets })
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
pub fn enchant(state: ArmorState) -> Result<SearchScreen> {
    let outfits = best_enchantments(&state.input.advice)?;
    let best = outfits.first().filter(|best| best.pieces != state.input.advice.defender.pieces());
    let wear = best.map(|best| changes_to_enchant(&best.pieces));
    Ok(SearchScreen { goals: state.goals, owned: state.owned, outfits, wear })
}

/// Gathers the search among owned pieces.
pub fn wardrobe(state: ArmorState) -> Result<SearchScreen> {
    let outfits = best_outfits(&state.input.advice, &state.input.wardrobe)?;
    let worn = state.input.advice.defender;
    let best = outfits.first().filter(|best| best.pieces != worn.pieces() || worn.armor.or(worn.toughness).is_some());
    let wear = best.map(|best| changes_to_wear(&best.pieces));
    Ok(SearchScreen { goals: state.goals, owned: state.owned, outfits, wear })
}
