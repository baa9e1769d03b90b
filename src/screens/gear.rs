//! What the widgets that dress a player share.

use macro_rules_attribute::apply;

use crate::Id;
use crate::minecraft::vitals::shown_health;
use crate::minecraft::{Edition, Enchantment, Item, Material, Slot};

/// What the gear card offers.
#[apply(output)]
pub struct GearMenu {
    sets: Vec<Material>,
    enchantable: Vec<Material>,
    enchantments: Vec<Enchantment>,
    protections: Vec<Enchantment>,
    /// Those that the game names without a level.
    single_level: Vec<Enchantment>,
    max_protection: u32,
    max_feather_falling: u32,
}

impl GearMenu {
    pub(super) fn of(edition: Edition) -> Self {
        let materials = |test: fn(Material) -> bool| {
            Material::ALL.iter().copied().filter(|&material| test(material) && material.is_in(edition)).collect()
        };
        Self {
            sets: materials(Material::makes_a_set),
            enchantable: materials(|material| {
                Slot::ALL.iter().any(|&slot| material.piece(slot).is_some_and(Item::is_armor))
            }),
            enchantments: Enchantment::OF_ARMOR.to_vec(),
            protections: Enchantment::PROTECTIONS.to_vec(),
            single_level: Enchantment::ALL.iter().copied().filter(|enchantment| enchantment.max_level() == 1).collect(),
            max_protection: Enchantment::Protection.max_level(),
            max_feather_falling: Enchantment::FeatherFalling.max_level(),
        }
    }
}

/// A row of hearts, in the half hearts that the game shows.
#[apply(output)]
pub struct Bar {
    before: f32,
    after: f32,
}

impl Bar {
    pub(super) fn new(before: f32, after: f32) -> Self {
        Self { before: shown_health(before), after: shown_health(after) }
    }
}
