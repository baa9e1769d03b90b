//! The numbers and names that older releases and Bedrock give to things. The numbers are minecraft-data's for 1.12.2.

#![allow(clippy::enum_glob_use, reason = "the table lists most enchantments")]

use crate::Id;
use crate::minecraft::Enchantment::{self, *};
use crate::minecraft::{Effect, Item};

pub(super) const ENCHANTMENT_NUMBERS: [(Enchantment, u8); 30] = [
    (Protection, 0),
    (FireProtection, 1),
    (FeatherFalling, 2),
    (BlastProtection, 3),
    (ProjectileProtection, 4),
    (Respiration, 5),
    (AquaAffinity, 6),
    (Thorns, 7),
    (DepthStrider, 8),
    (FrostWalker, 9),
    (BindingCurse, 10),
    (Sharpness, 16),
    (Smite, 17),
    (BaneOfArthropods, 18),
    (Knockback, 19),
    (FireAspect, 20),
    (Looting, 21),
    (SweepingEdge, 22),
    (Efficiency, 32),
    (SilkTouch, 33),
    (Unbreaking, 34),
    (Fortune, 35),
    (Power, 48),
    (Punch, 49),
    (Flame, 50),
    (Infinity, 51),
    (LuckOfTheSea, 61),
    (Lure, 62),
    (Mending, 70),
    (VanishingCurse, 71),
];

pub(super) const SWEEPING: (Enchantment, &str) = (SweepingEdge, "sweeping");
pub(super) const BEDROCK_CURSES: [(Enchantment, &str); 2] = [(BindingCurse, "binding"), (VanishingCurse, "vanishing")];

pub(super) const PUMPKIN: &str = "pumpkin";
pub(super) const SKULL: &str = "skull";
/// By the number that stands in place of the wear.
pub(super) const SKULLS: [Item; 6] = [
    Item::SkeletonSkull,
    Item::WitherSkeletonSkull,
    Item::ZombieHead,
    Item::PlayerHead,
    Item::CreeperHead,
    Item::DragonHead,
];

const EFFECT_NUMBERS: [(Effect, u8); 2] = [(Effect::Resistance, 11), (Effect::FireResistance, 12)];

fn numbered<T: Copy>(table: &[(T, u8)], number: Option<f64>) -> Option<T> {
    table.iter().find(|&&(_, known)| number == Some(known.into())).map(|&(thing, _)| thing)
}

pub(super) fn enchantment_of(id: &str, number: Option<f64>) -> Option<Enchantment> {
    let renamed = || BEDROCK_CURSES.into_iter().chain([SWEEPING]).find(|&(_, name)| name == id).map(|(known, _)| known);
    Enchantment::from_id(id).or_else(renamed).or_else(|| numbered(&ENCHANTMENT_NUMBERS, number))
}

pub(super) fn effect_of(id: &str, number: Option<f64>) -> Option<Effect> {
    Effect::from_id(id).or_else(|| numbered(&EFFECT_NUMBERS, number))
}

/// `variant` is what older releases write in place of the wear.
pub(super) fn item_of(id: &str, variant: f64) -> Option<Item> {
    match id {
        PUMPKIN => Some(Item::CarvedPumpkin),
        SKULL => SKULLS.get(variant as usize).copied(),
        _ => Item::from_id(id),
    }
}
