//! What a hit leaves behind.

use macro_rules_attribute::apply;

use super::{Encounter, Survival};
use crate::minecraft::body::{Body, Incoming, USUAL_SEED, World};
use crate::minecraft::data::effects::AfterEffect;
use crate::minecraft::{Creature, Effect, SECOND};

/// An effect or a fire that follows a hit.
#[apply(output)]
#[derive(Copy)]
pub struct Aftermath {
    /// None for a fire.
    pub effect: Option<Effect>,
    /// The effect's level.
    pub level: u32,
    /// How long it lasts.
    pub seconds: f64,
    /// The further damage, with no healing and no other hit.
    pub damage: f32,
}

impl Encounter {
    /// None unless the hit lands, is survived, and is of an edition whose fights are known.
    pub(crate) fn aftermath(&self, Survival { worst, .. }: &Survival) -> Option<Aftermath> {
        let strike = self.strike();
        let is_known = self.edition.has_whole_fights() && worst.stopped_by.is_none() && worst.survives;
        let after_effect = strike.after_effect.filter(|_| is_known)?;
        let world = &mut World::new(self.edition, self.difficulty, USUAL_SEED);
        let mut body = Body::new(Creature::Player, &self.defender, world);
        body.hurt(&Incoming::of_strike(&strike, strike.hit.amount), world)?;
        let (effect, level, ticks) = match after_effect {
            AfterEffect::Effect(dose) => (Some(dose.effect), dose.level, dose.ticks),
            AfterEffect::Fire { .. } => (None, 1, body.fire),
        };
        // What can kill is summed to its end, even past a death.
        if effect.and_then(Effect::harm).is_none_or(|harm| harm.stops_at == 0) {
            body.state.health = f32::MAX;
        }
        body.damage_taken = 0.0;
        for _ in 0..ticks {
            body.suffer(false, world);
            body.age();
        }
        let seconds = f64::from(ticks) / f64::from(SECOND);
        (ticks > 0).then_some(Aftermath { effect, level, seconds, damage: body.damage_taken })
    }
}
