//! What a threat's hit leaves behind, summed up without playing the fight out.

use macro_rules_attribute::apply;

use super::steps::Target;
use super::{Attack, DamageType, Defender, Effect, Encounter, Hit, Survival};
use crate::minecraft::editions::Fights;
use crate::minecraft::effect::{SECOND, burning_share};
use crate::minecraft::threat_timing::Legacy;

/// What would act sooner than this after the hit is lost in its invulnerability frames.
const FRAMES: u32 = 10;

/// An effect or a fire that follows a hit.
#[apply(output)]
#[derive(Copy)]
pub struct AfterEffect {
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
    pub(crate) fn after_effect(&self, Survival { worst, .. }: &Survival) -> Option<AfterEffect> {
        let Attack::Threat(threat) = self.attack else { return None };
        if self.edition.fights() != Fights::Whole || worst.stopped_by.is_some() || !worst.survives {
            return None;
        }
        let (effect, level, ticks) = match threat.legacy(self.difficulty)? {
            Legacy::Effect { effect, level, ticks } => (Some(effect), level, ticks),
            Legacy::Fire { ticks } => {
                (None, 1, (f64::from(ticks) * burning_share(&self.defender.pieces())).ceil() as u32)
            }
        };
        let interval = effect.map_or(SECOND, |own| own.interval(level));
        let times = (ticks / interval).saturating_sub(u32::from(ticks % interval < FRAMES));
        let harm = effect.map_or(Some((DamageType::OnFire, 0.0)), Effect::harm);
        let defender = Defender { blocking: false, ..self.defender };
        let damage = harm.map_or(0.0, |(kind, stops_at)| {
            let target = Target::new(&defender, self.difficulty, self.edition);
            let each = target
                .protect(target.steps(&Hit { kind, ..Hit::default() }).after_resistance, *target.rolls(kind).start());
            let until_it_stops = ((worst.health_left + worst.absorption_left - stops_at) / each).ceil().max(0.0);
            each * if stops_at > 0.0 { until_it_stops.min(times as f32) } else { times as f32 }
        });
        (ticks > 0).then(|| AfterEffect { effect, level, seconds: f64::from(ticks) / f64::from(SECOND), damage })
    }
}
