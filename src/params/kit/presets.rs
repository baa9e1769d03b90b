//! Kits to start from. They are our choice.

use super::slots::name_of;
use super::{KitState, changes_to_hold};
use crate::minecraft::Edition;
use crate::minecraft::editions::Feature;
use crate::params::minecraft::kit_query::{BOOKS, HOTBAR, MAIN_HAND, OFF_HAND};
use crate::params::minecraft::player::TOTEMS;
use crate::params::name::Name;
use crate::params::parameters::{Example, Parameters};
use crate::params::{Language, Params};

const HEAD: Name = name_of(0);
const CHEST: Name = name_of(1);
const LEGS: Name = name_of(2);
const FEET: Name = name_of(3);

const SWORD: &str = "netherite_sword,sharpness:5,sweeping_edge:3,fire_aspect:2,looting:3,unbreaking:3,mending:1";
const PICKAXE: &str = "netherite_pickaxe,fortune:3,efficiency:5,unbreaking:3,mending:1";
const SHIELD: &str = "shield,unbreaking:3,mending:1";
const PROTECTED: &str = "netherite,protection:4,unbreaking:3,mending:1";

pub(super) const SURVIVAL: Example = &[
    (HEAD, "netherite,protection:4,respiration:3,aqua_affinity:1,unbreaking:3,mending:1"),
    (CHEST, PROTECTED),
    (LEGS, "netherite,protection:4,swift_sneak:3,unbreaking:3,mending:1"),
    (FEET, "netherite,protection:4,feather_falling:4,depth_strider:3,soul_speed:3,unbreaking:3,mending:1"),
    (name_of(MAIN_HAND), SWORD),
    (name_of(HOTBAR), PICKAXE),
    (name_of(HOTBAR + 1), "elytra,unbreaking:3,mending:1"),
];

/// Piglins leave a player in a golden helmet alone.
const NETHER: Example = &[
    (HEAD, "golden,protection:4,unbreaking:3,mending:1"),
    (CHEST, "diamond,protection:4,unbreaking:3"),
    (LEGS, "diamond,fire_protection:4,unbreaking:3"),
    (FEET, "diamond,protection:4,feather_falling:4,soul_speed:3,unbreaking:3"),
    (name_of(MAIN_HAND), "diamond_sword,smite:5,looting:3,unbreaking:3"),
    (name_of(OFF_HAND), "shield"),
    (name_of(HOTBAR), "bow,power:5,infinity:1,unbreaking:3"),
    (name_of(HOTBAR + 1), "diamond_pickaxe,efficiency:5,unbreaking:3"),
];

const PVP: Example = &[
    (HEAD, PROTECTED),
    (CHEST, PROTECTED),
    (LEGS, "netherite,blast_protection:4,unbreaking:3,mending:1"),
    (FEET, "netherite,protection:4,feather_falling:4,unbreaking:3,mending:1"),
    (name_of(MAIN_HAND), "netherite_sword,sharpness:5,fire_aspect:2,unbreaking:3,mending:1"),
    (name_of(OFF_HAND), SHIELD),
    (name_of(HOTBAR), "netherite_axe,sharpness:5,unbreaking:3,mending:1"),
    (name_of(HOTBAR + 1), "bow,power:5,punch:2,flame:1,unbreaking:3"),
    (TOTEMS.name, "2"),
];

const EMPTY: Example = &[(name_of(MAIN_HAND), "hand")];

ids! {
    /// A kit to start from.
    pub enum KitPreset("kit"): Example {
        Survival = "survival" => SURVIVAL,
        Nether = "nether" => NETHER,
        Pvp = "pvp" => PVP,
        Empty = "empty" => EMPTY,
    }
}

/// The changes that give a preset, as far as an edition has it. The player keeps their books.
pub(crate) fn changes_to_start(preset: KitPreset, edition: Edition) -> Params {
    let params: Params = preset.row().iter().map(|&(name, text)| (name.text(), text.into())).collect();
    let (state, _) = KitState::parse(&params, &Language::NEUTRAL);
    let mut kit = state.given.adapted_to(edition).filling(state.input.order.kit);
    kit.player.totems *= u32::from(edition.has(Feature::Totem));
    changes_to_hold(&kit, None).into_iter().filter(|(name, _)| *name != BOOKS.name.text()).collect()
}
