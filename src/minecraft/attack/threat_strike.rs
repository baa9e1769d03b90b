//! How hard each threat hits.

use super::missile::{BOW_SPEED, arrow};
use super::threat::{Detail, MOST_CRAFTED_STARS};
use super::{Explosion, Hit, Strike, Threat};
use crate::minecraft::data::threats::Formula;
use crate::minecraft::{DamageType as Type, Difficulty, Edition};

/// A guardian's magic hit gains this much on Hard, before difficulty scales it.
const HARD_MAGIC_BONUS: f32 = 2.0;
const ANVIL_DAMAGE_A_BLOCK: f64 = 2.0;
/// A stalactite deals its length for each block that it fell, or this if it is shorter.
const LEAST_STALACTITE_DAMAGE_A_BLOCK: f64 = 6.0;
const FIREWORK_REACH: f64 = 5.0;
/// A mob's charge with a spear does not hurt below this speed.
const LEAST_MOB_SPEED: f64 = 0.92;

impl Threat {
    pub(crate) fn strike(&self, difficulty: Difficulty, edition: Edition) -> Strike {
        let facts = edition.threat(self.kind);
        let (lowest, amount) = self.strength(edition);
        let hit = Hit { amount, kind: facts.kind, by_mob: facts.by_mob, ..Hit::default() };
        let bonus = if difficulty == Difficulty::Hard { HARD_MAGIC_BONUS } else { 0.0 };
        // Plain magic has the tags of the game's own type, and scales in every edition, as the beam does.
        let opening = (facts.opening_magic > 0).then(|| Hit {
            amount: f32::from(facts.opening_magic) + bonus,
            kind: Type::Magic,
            ..hit
        });
        let previous = opening.map_or(0.0, |magic| magic.after_difficulty(difficulty, edition));
        let is_closest = self.distance.is_none() && self.exposure.is_none();
        Strike {
            hit: Hit { previous, ..hit },
            opening,
            lowest,
            stops_at_health: facts.stops_at_health.on(difficulty).into(),
            approximate: facts.approximate,
            is_disputed: matches!(facts.formula, Formula::Blast { .. }) && lowest < amount,
            is_maximum: match facts.formula {
                Formula::Blast { .. } => is_closest,
                Formula::Firework => is_closest && self.figure(Detail::Stars, edition) == MOST_CRAFTED_STARS,
                Formula::Anvil | Formula::Stalactite => self.drop.is_none(),
                _ => facts.is_maximum,
            },
            is_minimum: matches!(facts.formula, Formula::Spear(_)) && self.speed.is_none(),
            is_too_slow: self.is_too_slow(),
            disables_shield: facts.disables_shield,
            after_effect: facts.after_effect(difficulty),
        }
    }

    /// Its weakest and its strongest hit, before difficulty.
    fn strength(&self, edition: Edition) -> (f32, f32) {
        let facts = edition.threat(self.kind);
        let dropped =
            |a_block: f64| (((self.figure(Detail::Drop, edition) - 1.0).ceil() * a_block) as f32).min(facts.highest);
        let amount = match facts.formula {
            Formula::Fixed | Formula::SkeletonBow | Formula::TalliedBow => return (facts.lowest, facts.highest),
            Formula::Bow => return arrow(BOW_SPEED, self.figure(Detail::BowPower, edition) as f32, edition),
            Formula::BowWithPower(level) => return arrow(BOW_SPEED, level.into(), edition),
            Formula::Blast { power, .. } => return self.explosion(power.into(), edition).damages(edition),
            Formula::Anvil => dropped(ANVIL_DAMAGE_A_BLOCK),
            Formula::Stalactite => dropped(self.figure(Detail::Length, edition).max(LEAST_STALACTITE_DAMAGE_A_BLOCK)),
            Formula::Firework => {
                firework(self.figure(Detail::Stars, edition) as f32, self.figure(Detail::Distance, edition))
            }
            Formula::Spear(_) if self.is_too_slow() => 0.0,
            Formula::Spear(spear) => facts.highest + spear.speed_bonus(self.figure(Detail::Speed, edition)),
        };
        if amount > 0.0 { (amount, amount) } else { (0.0, 0.0) }
    }

    pub(crate) fn explosion(&self, power: f64, edition: Edition) -> Explosion {
        Explosion {
            power,
            distance: self.figure(Detail::Distance, edition),
            exposure: self.figure(Detail::Exposure, edition),
        }
    }

    fn is_too_slow(&self) -> bool {
        self.speed.is_some_and(|speed| speed < LEAST_MOB_SPEED)
    }
}

fn firework(stars: f32, distance: f64) -> f32 {
    if stars == 0.0 || distance > FIREWORK_REACH {
        return 0.0;
    }
    (5.0 + 2.0 * stars) * ((FIREWORK_REACH - distance) / FIREWORK_REACH).sqrt() as f32
}
