//! Status effects, burning, and what a totem gives.

use macro_rules_attribute::apply;

use super::damage_types::DamageType;

/// Ticks in a second.
pub const SECOND: u32 = 20;

pub(crate) struct Facts {
    /// The highest in survival, for those whose level a player may state.
    max_level: Option<u8>,
    /// The ticks between its turns at level I, which each further level halves. None if it only holds.
    interval: Option<u8>,
    harm: Option<Harm>,
}

/// The 1 damage that an effect deals on each turn.
#[derive(Clone, Copy)]
pub(crate) struct Harm {
    pub kind: DamageType,
    /// The health at or under which it stops.
    pub stops_at: u8,
}

const HOLDS: Facts = Facts { max_level: None, interval: None, harm: None };
const ON_EVERY_TICK: Facts = Facts { interval: Some(1), ..HOLDS };

ids! {
    /// A status effect. Those that act in one tick do so in this order, which the game leaves open.
    pub enum Effect("effect"): Facts {
        Absorption = "absorption" => HOLDS,
        FireResistance = "fire_resistance" => HOLDS,
        Haste = "haste" => Facts { max_level: Some(2), ..HOLDS },
        Hunger = "hunger" => ON_EVERY_TICK,
        InstantDamage = "instant_damage" => ON_EVERY_TICK,
        InstantHealth = "instant_health" => ON_EVERY_TICK,
        JumpBoost = "jump_boost" => Facts { max_level: Some(2), ..HOLDS },
        Levitation = "levitation" => HOLDS,
        MiningFatigue = "mining_fatigue" => Facts { max_level: Some(3), ..HOLDS },
        Nausea = "nausea" => HOLDS,
        Poison = "poison" => Facts { interval: Some(25), harm: Some(Harm { kind: DamageType::Magic, stops_at: 1 }), ..HOLDS },
        Regeneration = "regeneration" => Facts { interval: Some(50), ..HOLDS },
        Resistance = "resistance" => Facts { max_level: Some(4), ..HOLDS },
        SlowFalling = "slow_falling" => HOLDS,
        Slowness = "slowness" => HOLDS,
        Speed = "speed" => HOLDS,
        Strength = "strength" => Facts { max_level: Some(2), ..HOLDS },
        Weakness = "weakness" => Facts { max_level: Some(1), ..HOLDS },
        Wither = "wither" => Facts { interval: Some(40), harm: Some(Harm { kind: DamageType::Wither, stops_at: 0 }), ..HOLDS },
    }
}

impl Effect {
    pub(crate) const fn max_level(self) -> u32 {
        if let Some(level) = self.row().max_level { level as u32 } else { 1 }
    }

    /// It acts when the ticks that it has left are a multiple of this. None if it only holds.
    pub(crate) const fn interval(self, level: u32) -> Option<u32> {
        let Some(first) = self.row().interval else { return None };
        match (first as u32).checked_shr(level - 1) {
            Some(ticks @ 1..) => Some(ticks),
            _ => Some(1),
        }
    }

    pub(crate) const fn harm(self) -> Option<Harm> {
        self.row().harm
    }
}

/// An effect at a level, for some ticks.
#[apply(input)]
#[derive(Copy)]
#[non_exhaustive]
pub struct Dose {
    /// By default `regeneration`.
    pub effect: Effect,
    /// From 1, the default.
    pub level: u32,
    /// By default 1.
    pub ticks: u32,
}

setters!(Dose { with_effect -> effect: Effect, with_level -> level: u32, with_ticks -> ticks: u32 });

impl Default for Dose {
    fn default() -> Self {
        Self { effect: Effect::Regeneration, level: 1, ticks: 1 }
    }
}

/// What a hit that lands leaves behind.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum AfterEffect {
    Effect(Dose),
    Fire { ticks: u32 },
}

pub(crate) const ABSORPTION_A_LEVEL: f32 = 4.0;

/// What a totem leaves its holder with. It ends every other effect.
pub(crate) const HEALTH_AFTER_TOTEM: f32 = 1.0;
pub(crate) const DOSES_OF_A_TOTEM: [Dose; 3] = [
    Dose { effect: Effect::Regeneration, level: 2, ticks: 900 },
    Dose { effect: Effect::Absorption, level: 2, ticks: 100 },
    Dose { effect: Effect::FireResistance, level: 1, ticks: 800 },
];

/// What Instant Damage deals at a level. Instant Health heals two thirds of that.
pub(crate) fn instant_damage(level: u32) -> f32 {
    6.0 * (1_u32 << (level - 1).min(24)) as f32
}
