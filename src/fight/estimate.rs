//! A kill in Bedrock of which something is not known: its hits by the sources that make it slowest and by those that make it quickest.

use super::{Kill, KillTime, limits};
use crate::minecraft::attack::Strike;
use crate::minecraft::body::{Body, USUAL_SEED};
use crate::minecraft::data::mob_traits::{HEALS_EACH_SECOND, HEALS_TWICE_A_SECOND};
use crate::minecraft::steps::Target;
use crate::minecraft::{Attack, Basis, Creature, Hit};

impl Kill {
    fn target(&self) -> Target<'_> {
        Target::new(&self.victim.player, self.difficulty, self.edition)
    }

    pub(super) fn is_disputed(&self, strike: &Strike) -> bool {
        self.target().is_disputed(strike)
    }

    /// Unless a custom total stands in its place.
    pub(super) fn has_natural_armor(&self) -> bool {
        self.edition.mob(self.victim.kind).armor > 0 && self.victim.player.armor.is_none()
    }

    /// Whether something in it is not known, so that it has no one course.
    pub(super) fn is_estimate(&self) -> bool {
        self.is_unplayable() || (self.edition.is_recorded() && self.has_natural_armor())
    }

    /// Whether not even its slowest course is known.
    pub(super) fn is_unplayable(&self) -> bool {
        let heals = self.edition.mob(self.victim.kind).has_any(HEALS_EACH_SECOND | HEALS_TWICE_A_SECOND);
        self.edition.is_recorded() && (heals || self.is_disputed(&self.strike()))
    }

    pub(super) fn basis(&self) -> Option<Basis> {
        let of_the_blow = self.target().basis(&Attack::Weapon(self.attacker), &self.strike())?;
        Some(match self.victim.kind {
            _ if self.is_estimate() => Basis::Reported,
            Creature::Player => of_the_blow,
            _ => of_the_blow.max(Basis::Mojang),
        })
    }

    pub(super) fn estimate(&self) -> KillTime {
        let (strike, world) = (self.strike(), self.world(USUAL_SEED));
        let body = self.victim.body(&world);
        let health = self.health();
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
            basis: self.basis(),
        }
    }
}
