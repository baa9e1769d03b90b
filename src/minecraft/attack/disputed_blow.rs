//! A blow in Bedrock, by each reading of the sources: the Minecraft Wiki's, and those of servers that others wrote.

use super::Melee;
use crate::minecraft::Class;

const SHARPNESS_A_LEVEL: f32 = 1.25;

/// The weakest and the strongest reading, before a critical hit multiplies all of it.
pub(super) fn disputed_blow(melee: &Melee, weapon: f32, slaying: f32) -> (f32, f32) {
    let (weakest, strongest) = match melee.weapon.class() {
        Class::PickaxeOrHoe => (weapon - 1.0, weapon),
        Class::Spear(_) => (weapon, weapon + 1.0),
        _ => (weapon, weapon),
    };
    let bonus = SHARPNESS_A_LEVEL * melee.sharpness as f32 + slaying;
    let in_whole_blocks = Melee { height: melee.height.floor(), ..*melee };
    (
        level_by_level(melee, weakest).min(in_percents(melee, weakest)) + in_whole_blocks.smash_bonus() + bonus.floor(),
        level_by_level(melee, strongest).max(in_percents(melee, strongest)) + melee.smash_bonus() + bonus,
    )
}

fn level_by_level(melee: &Melee, base: f32) -> f32 {
    let strengthened = (0..melee.strength).fold(base, |damage, _| 1.3 * damage + 1.0);
    (0..melee.weakness).fold(strengthened, |damage, _| 0.8 * damage - 0.5).max(0.0)
}

fn in_percents(melee: &Melee, base: f32) -> f32 {
    base * (1.0 + 0.3 * melee.strength as f32) * (1.0 - 0.2 * melee.weakness as f32).max(0.0)
}
