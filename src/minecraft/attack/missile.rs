//! What a player shoots or throws.

use super::pace::FULL_DRAW;
use super::{Attacker, Hit, Strike};
use crate::Id;
use crate::minecraft::data::effects::{AfterEffect, instant_damage};
use crate::minecraft::data::mob_traits::UNDEAD;
use crate::minecraft::data::mobs::Mob;
use crate::minecraft::{Consumable, DamageType, Difficulty, Edition, Effect, Enchantment, ItemKind, Mode, ThreatKind};

/// In blocks a tick.
pub(super) const BOW_SPEED: f32 = 3.0;
const CROSSBOW_SPEED: f32 = 3.15;
const ARROW_BASE: f32 = 2.0;
const SKELETON_SPEED: f32 = 1.6;
/// A skeleton's arrow adds a triangular roll to its base. Its centre rises by this from each difficulty to the next.
const SKELETON_AIM: f64 = 0.11;
const SKELETON_SPREAD: f64 = 0.57425;
const FLAME_TICKS: u32 = 100;

/// A player's arrow at a speed, and the most that it deals if it is critical.
pub(super) fn arrow(speed: f32, power: f32, edition: Edition) -> (f32, f32) {
    let bonus = if power > 0.0 { edition.rules().first_power_level + 0.5 * (power - 1.0) } else { 0.0 };
    let lowest = (f64::from(speed) * f64::from(ARROW_BASE + bonus)).ceil() as f32;
    (lowest, lowest + (lowest / 2.0).floor() + 1.0)
}

/// A skeleton's arrow before difficulty scales it, from two uniform rolls between 0 and 1.
pub(crate) fn skeleton_arrow(difficulty: Difficulty, [one, other]: [f64; 2]) -> f32 {
    let base = f64::from(ARROW_BASE) + SKELETON_AIM * f64::from(difficulty as u8) + SKELETON_SPREAD * (one - other);
    (f64::from(SKELETON_SPEED) * base).ceil() as f32
}

impl Attacker {
    /// Whether its arrows are critical, and so rolled.
    pub(crate) fn has_chance(&self, edition: Edition) -> bool {
        self.mode() == Mode::Shoot && (self.kind() != ItemKind::Bow || self.interval(edition) >= FULL_DRAW)
    }

    pub(super) fn shot(&self, draw: u32, edition: Edition) -> Strike {
        let drawn = draw as f32 / FULL_DRAW as f32;
        let (speed, power) = if self.kind() == ItemKind::Bow {
            (((drawn * drawn + drawn * 2.0) / 3.0).min(1.0) * BOW_SPEED, self.weapon.level(Enchantment::Power))
        } else {
            (CROSSBOW_SPEED, 0)
        };
        let (lowest, highest) = arrow(speed, power as f32, edition);
        let amount = if self.has_chance(edition) { highest } else { lowest };
        let after_effect =
            (self.weapon.level(Enchantment::Flame) > 0).then_some(AfterEffect::Fire { ticks: FLAME_TICKS });
        Strike { lowest, approximate: true, after_effect, ..Strike::of(Hit::of(DamageType::Arrow, amount)) }
    }

    pub(super) fn thrown_trident(&self, victim: &Mob, edition: Edition) -> Strike {
        Strike::of(Hit::of(
            DamageType::Trident,
            edition.threat(ThreatKind::PlayerTrident).highest + self.slaying(victim),
        ))
    }

    pub(super) fn splash(&self, victim: &Mob, edition: Edition) -> Strike {
        let dose =
            Consumable::from_id(self.weapon.item.id()).and_then(|potion| edition.consumable(potion).doses.first());
        let harmful = dose.filter(|dose| (dose.effect == Effect::InstantHealth) == victim.has_any(UNDEAD));
        Strike::of(Hit::of(DamageType::IndirectMagic, harmful.map_or(0.0, |dose| instant_damage(dose.level))))
    }
}
