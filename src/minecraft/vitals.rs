use super::data::damage_types::BYPASSES_INVULNERABILITY;
use super::data::effects::{ABSORPTION_A_LEVEL, DOSES_OF_A_TOTEM, HEALTH_AFTER_TOTEM};
use super::{DamageType, Effect, Player};

/// What pays for a hit, and what saves from a lethal one.
#[derive(Clone, Copy)]
pub(crate) struct Vitals {
    pub health: f32,
    pub absorption: f32,
    pub totems: u32,
}

impl Vitals {
    pub fn of(player: &Player) -> Self {
        Self { health: player.health, absorption: player.absorption, totems: player.totems }
    }

    pub fn pay(self, damage: f32) -> Self {
        let lost = (damage - self.absorption).max(0.0);
        let absorption = (self.absorption - (damage - lost)).max(0.0);
        Self { health: (self.health - lost).max(0.0), absorption, ..self }
    }

    pub fn is_alive(self) -> bool {
        self.health > 0.0
    }

    /// What a totem leaves, if the hit that was just paid spends one.
    pub fn saved_by_totem(self, kind: DamageType) -> Option<Self> {
        if self.is_alive() || self.totems == 0 || kind.has_any(BYPASSES_INVULNERABILITY) {
            return None;
        }
        let level = DOSES_OF_A_TOTEM.iter().find(|dose| dose.effect == Effect::Absorption).map_or(0, |dose| dose.level);
        Some(Self {
            health: HEALTH_AFTER_TOTEM,
            absorption: ABSORPTION_A_LEVEL * level as f32,
            totems: self.totems - 1,
        })
    }
}

/// Health as the game's bar shows it, in half hearts. It rounds up, so that a living player has one.
pub(crate) fn shown_health(health: f32) -> f32 {
    health.ceil()
}
