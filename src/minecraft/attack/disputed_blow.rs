//! A blow in Bedrock, by each reading of the sources: the Minecraft Wiki's, and those of servers that others wrote.

use super::Attacker;
use crate::minecraft::{Edition, Enchantment, ItemKind};

const SHARPNESS_A_LEVEL: f32 = 1.25;

/// The weakest and the strongest reading, before a critical hit multiplies all of it.
pub(super) fn disputed_blow(attacker: &Attacker, weapon: f32, slaying: f32, edition: Edition) -> (f32, f32) {
    let (weakest, strongest) = match attacker.kind() {
        ItemKind::Pickaxe | ItemKind::Hoe => (weapon - 1.0, weapon),
        ItemKind::Spear => (weapon, weapon + 1.0),
        _ => (weapon, weapon),
    };
    let bonus = SHARPNESS_A_LEVEL * attacker.weapon.level(Enchantment::Sharpness) as f32 + slaying;
    let in_whole_blocks = Attacker { height: attacker.height.floor(), ..*attacker };
    (
        level_by_level(attacker, weakest).min(in_percents(attacker, weakest))
            + in_whole_blocks.smash_bonus(edition)
            + bonus.floor(),
        level_by_level(attacker, strongest).max(in_percents(attacker, strongest))
            + attacker.smash_bonus(edition)
            + bonus,
    )
}

fn level_by_level(attacker: &Attacker, base: f32) -> f32 {
    let strengthened = (0..attacker.effects.strength).fold(base, |damage, _| 1.3 * damage + 1.0);
    (0..attacker.effects.weakness).fold(strengthened, |damage, _| 0.8 * damage - 0.5).max(0.0)
}

fn in_percents(attacker: &Attacker, base: f32) -> f32 {
    base * (1.0 + 0.3 * attacker.effects.strength as f32) * (1.0 - 0.2 * attacker.effects.weakness as f32).max(0.0)
}
