//! How often a player's attack comes.

use super::Attacker;
use crate::minecraft::data::items::Recharge;
use crate::minecraft::{Edition, Enchantment, ItemKind, Mode, SECOND};

/// Invulnerability frames let one equal hit through in this many ticks.
pub(crate) const QUICKEST: u32 = 10;
/// A jump on flat ground, which each critical blow needs.
const JUMP: u32 = 12;
const BARE_SPEED: f64 = 4.0;
const SPEED_A_LEVEL: f32 = 0.1;
pub(super) const FULL_DRAW: u32 = 20;
const LEAST_DRAW: u32 = 3;
const CROSSBOW_LOAD: u32 = 25;
const QUICK_CHARGE_A_LEVEL: u32 = 5;
const TRIDENT_HOLD: u32 = 10;

impl Attacker {
    pub(crate) fn jumps(&self) -> bool {
        self.critical && self.mode() == Mode::Swing
    }

    /// Whether the game leaves it to the player how often this attack can come.
    pub(crate) fn has_own_pace(&self) -> bool {
        matches!(self.mode(), Mode::Charge | Mode::Throw | Mode::Splash) || self.smashes()
    }

    /// The ticks in which a held weapon recharges.
    fn delay(&self) -> f32 {
        let added = match (self.attack_speed, self.weapon.item.blow().map(|blow| blow.pace)) {
            // As the game's own weapons have it, so that 1.6 is a sword's.
            (Some(speed), _) => ((speed - BARE_SPEED) as f32).into(),
            (_, Some(Recharge::Swing { speed })) => speed.into(),
            (_, Some(Recharge::Jab { seconds, .. })) => f64::from(1.0 / seconds) - BARE_SPEED,
            (_, None) => 0.0,
        };
        let step = |level: u32| f64::from(SPEED_A_LEVEL) * f64::from(level);
        let speed = (BARE_SPEED + added) * (1.0 + step(self.effects.haste)) * (1.0 - step(self.effects.mining_fatigue));
        (1.0 / speed * f64::from(SECOND)) as f32
    }

    pub(super) fn charge_after(&self, ticks: u32) -> f32 {
        ((ticks as f32 + 0.5) / self.delay()).min(1.0)
    }

    /// The ticks of a draw, a load or a hold, or those in which a blow reaches a charge.
    fn ticks_to(&self, charge: f32, edition: Edition) -> Option<u32> {
        match (self.mode(), self.kind()) {
            (Mode::Swing | Mode::Jab, _) if edition.has_attack_charge() => {
                let near = (self.delay() * charge) as u32;
                (near.saturating_sub(1)..=near + 1).find(|&ticks| self.charge_after(ticks) >= charge)
            }
            (Mode::Shoot, ItemKind::Bow) => Some(FULL_DRAW),
            (Mode::Shoot, _) => {
                let saved = QUICK_CHARGE_A_LEVEL * self.weapon.level(Enchantment::QuickCharge);
                Some(CROSSBOW_LOAD.saturating_sub(saved).max(1))
            }
            (Mode::Throw, _) => Some(TRIDENT_HOLD),
            _ => None,
        }
    }

    pub(crate) fn full_charge(&self, edition: Edition) -> Option<u32> {
        self.ticks_to(1.0, edition)
    }

    pub(crate) fn interval(&self, edition: Edition) -> u32 {
        let ready = self.ticks_to(self.charge, edition).unwrap_or(1);
        let least = match (self.mode(), self.kind()) {
            (Mode::Jab, _) if edition.is_recorded() => self.delay().round() as u32,
            (Mode::Jab, _) => self.delay().ceil() as u32,
            (Mode::Shoot, ItemKind::Bow) => LEAST_DRAW,
            (Mode::Shoot | Mode::Throw, _) => ready,
            _ => 1,
        };
        let usual = ready.max(if self.jumps() { JUMP } else { QUICKEST });
        self.every.unwrap_or(usual).max(least)
    }
}
