use crate::minecraft::attack::Strike;
use crate::minecraft::data::effects::AfterEffect;
use crate::minecraft::{DamageType, Hit, ThreatKind};

/// A hit, and what it brings with it.
#[derive(Clone, Copy)]
pub(crate) struct Incoming {
    pub hit: Hit,
    /// For the log.
    pub threat: Option<ThreatKind>,
    pub disables_shield: bool,
    pub after_effect: Option<AfterEffect>,
}

impl Incoming {
    pub fn of(kind: DamageType, amount: f32) -> Self {
        Self { hit: Hit::of(kind, amount), threat: None, disables_shield: false, after_effect: None }
    }

    /// A strike's hit at one of its amounts.
    pub fn of_strike(strike: &Strike, amount: f32) -> Self {
        let Strike { hit, disables_shield, after_effect, .. } = *strike;
        Self { hit: Hit { amount, ..hit }, threat: None, disables_shield, after_effect }
    }
}
