//! A blow in Bedrock. Recordings settle it, but for a smash and for the order of enchantments and effects.

use super::Attacker;
use crate::minecraft::{Edition, Enchantment};

const SHARPNESS_A_LEVEL: f32 = 1.25;

/// The weakest and the strongest reading, before a critical hit multiplies all of it.
pub(super) fn compounded_blow(attacker: &Attacker, weapon: f32, slaying: f32, edition: Edition) -> (f32, f32) {
    let bonus = (SHARPNESS_A_LEVEL * attacker.weapon.level(Enchantment::Sharpness) as f32).floor() + slaying.floor();
    let (bonus_first, bonus_last) = (with_effects(attacker, weapon + bonus), with_effects(attacker, weapon) + bonus);
    let in_whole_blocks = Attacker { height: attacker.height.floor(), ..*attacker };
    (
        bonus_first.min(bonus_last) + in_whole_blocks.smash_bonus(edition),
        bonus_first.max(bonus_last) + attacker.smash_bonus(edition),
    )
}

fn with_effects(attacker: &Attacker, base: f32) -> f32 {
    let strengthened = (0..attacker.effects.strength).fold(base, |damage, _| 1.3 * damage + 1.0);
    (0..attacker.effects.weakness).fold(strengthened, |damage, _| 0.8 * damage - 0.5).max(0.0)
}
