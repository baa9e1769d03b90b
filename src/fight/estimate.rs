//! Melee hits to kill in Bedrock, by the sources that make it slowest and by those that make it quickest.

use super::{Kill, KillTime, limits};
use crate::minecraft::Hit;
use crate::minecraft::body::{Body, USUAL_SEED};

impl Kill {
    pub(super) fn estimate(&self) -> KillTime {
        let (strike, world) = (self.strike(), self.world(USUAL_SEED));
        let body = self.victim.body(&world);
        let health = self.victim.kind.health(self.edition, self.difficulty);
        let weakest = Hit { amount: strike.lowest, ..strike.hit };
        let damage = body.target(&world).mildest(&weakest, &body.target(&world).steps(&weakest));
        // Mojang's files give no natural armor, so it may have none.
        let bare = Body::new(self.victim.kind, &self.victim.player, &world);
        let target = bare.target(&world);
        let damage_max =
            target.protect(target.steps(&strike.hit).after_resistance, *target.rolls(strike.hit.kind).start());
        let interval = self.attacker.interval(self.edition);
        let hits =
            |each: f32| Some((health / each).ceil() as u32).filter(|&hits| hits <= limits::LONGEST / interval + 1);
        KillTime {
            full_charge_ticks: None,
            interval,
            raw: strike.lowest,
            damage,
            hits: hits(damage),
            ticks: None,
            health,
            estimate: true,
            damage_max,
            hits_min: hits(damage_max),
            breakage: None,
            notes: self.notes(&strike),
        }
    }
}
