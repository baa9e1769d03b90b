//! How many like hits kill a player, leaving out what follows each.

use crate::minecraft::attack::Strike;
use crate::minecraft::steps::Target;
use crate::minecraft::vitals::Vitals;
use crate::minecraft::{Hit, Player};

/// Hits are paid one by one in `f32` up to here. Beyond, a division stands in.
const COUNTED_HITS: u32 = 10_000;

#[derive(Clone, Copy)]
pub(super) enum Luck {
    Worst,
    Best,
}

impl Target<'_> {
    pub(super) fn hits_to_die(&self, strike: &Strike, luck: Luck) -> Option<f64> {
        let damage_to = |target: &Target, hit: &Hit| {
            let steps = target.steps(hit);
            let target = target.after_wear(hit.kind, &steps);
            match luck {
                Luck::Worst => target.protect(steps.after_resistance, *target.rolls(hit.kind).start()),
                Luck::Best => target.mildest(hit, &steps),
            }
        };
        let opening = self.opening_damage(strike);
        let first = damage_to(self, &strike.hit);
        // Later hits come while a disabled shield is still down, and after the invulnerability frames unless each
        // strike opens its own.
        let defender = Player { blocking: self.defender.blocking && !strike.disables_shield, ..*self.defender };
        let previous = if strike.opening.is_some() { strike.hit.previous } else { 0.0 };
        let later = damage_to(&Target { defender: &defender, ..*self }, &Hit { previous, ..strike.hit });
        if strike.stops_at_health > 0.0 || opening + later == 0.0 {
            return None;
        }
        let mut vitals = Vitals::of(self.defender).pay(opening).pay(first);
        let mut hits = 1;
        while vitals.is_alive() && hits < COUNTED_HITS {
            vitals = vitals.pay(opening).pay(later);
            hits += 1;
        }
        let left = if vitals.is_alive() { f64::from(vitals.health + vitals.absorption) } else { 0.0 };
        Some(f64::from(hits) + (left / f64::from(opening + later)).ceil())
    }
}
