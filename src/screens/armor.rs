//! The armor widget.

use macro_rules_attribute::apply;

use crate::armor::notes::{MAX_BREACH, MAX_RESISTANCE};
use crate::armor::{
    DamageType, Enchantment, Material, MaterialTable, MaterialTableOptions, PerSlot, Survival, Threat, material_table,
    piece_lifetimes, survival,
};
use crate::params::{ArmorInput, Reading};
use crate::{Id, Result};

/// The first screen.
#[apply(output)]
pub struct ArmorScreen {
    reading: Reading,
    input: ArmorInput,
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
    blasts: Vec<(Threat, f64)>,
    max_protection: u32,
    max_feather_falling: u32,
    /// One past survival's, since the level that blocks everything is often asked about.
    max_resistance: u32,
    max_breach: u32,
}

/// Gathers the first screen.
///
/// # Errors
///
/// None for an input that the parser made.
pub fn overview((input, reading): (ArmorInput, Reading)) -> Result<ArmorScreen> {
    let edition = input.encounter.edition;
    let materials = |test: fn(Material) -> bool| {
        Material::ALL.iter().copied().filter(|&material| test(material) && material.is_in(edition)).collect()
    };
    let known_threats = Threat::ALL.iter().filter(|threat| threat.is_in(edition));
    Ok(ArmorScreen {
        survival: survival(&input.encounter)?,
        piece_lifetimes: piece_lifetimes(&input.encounter)?,
        table: material_table(&MaterialTableOptions { edition, ..MaterialTableOptions::default() })?,
        menu: ArmorMenu {
            sets: materials(Material::makes_a_set),
            enchantable: materials(Material::is_armor),
            enchantments: Enchantment::ALL.to_vec(),
            protections: Enchantment::EXCLUSIVE.to_vec(),
            common_types: DamageType::COMMON.to_vec(),
            blasts: known_threats.filter_map(|&threat| Some((threat, threat.power()?))).collect(),
            max_protection: Enchantment::Protection.max_level(),
            max_feather_falling: Enchantment::FeatherFalling.max_level(),
            max_resistance: MAX_RESISTANCE + 1,
            max_breach: MAX_BREACH,
        },
        reading,
        input,
    })
}
