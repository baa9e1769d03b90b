//! How hard each threat hits.

use super::attack::Strike;
use super::detailed_threat::{Detail, MOST_CRAFTED_STARS};
use super::{DamageType as Type, DetailedThreat, Difficulty, Edition, Explosion, Hit, Threat};
use crate::minecraft::threat::Law;

/// The game deals lava's damage as often as invulnerability frames allow.
pub(super) const SECONDS_BETWEEN_LAVA_HITS: f64 = 0.5;
/// A guardian's magic hit gains this much on Hard, before difficulty scales it.
const HARD_MAGIC_BONUS: f32 = 2.0;
/// In blocks a tick.
pub(crate) const BOW_SPEED: f32 = 3.0;
const ARROW_BASE: f32 = 2.0;
const ANVIL_DAMAGE_A_BLOCK: f64 = 2.0;
/// A stalactite deals its length for each block that it fell, or this if it is shorter.
const LEAST_STALACTITE_DAMAGE_A_BLOCK: f64 = 6.0;
const FIREWORK_REACH: f64 = 5.0;
/// A mob's charge with a spear does not hurt below this speed.
const LEAST_MOB_SPEED: f64 = 0.92;

impl DetailedThreat {
    pub(super) fn strike(&self, difficulty: Difficulty, edition: Edition) -> Strike {
        let row = self.threat.facts(edition);
        let (lowest, amount) = self.strength(edition);
        let hit = Hit { amount, kind: row.kind, by_mob: row.by_mob, ..Hit::default() };
        let bonus = if difficulty == Difficulty::Hard { HARD_MAGIC_BONUS } else { 0.0 };
        // Plain magic has the tags of the game's own type, and scales in every edition, as the beam does.
        let opening = (row.opening_magic > 0).then(|| Hit {
            amount: f32::from(row.opening_magic) + bonus,
            kind: Type::Magic,
            ..hit
        });
        let previous = opening.map_or(0.0, |magic| magic.after_difficulty(difficulty, edition));
        let is_closest = self.distance.is_none() && self.exposure.is_none();
        Strike {
            hit: Hit { previous, ..hit },
            opening,
            lowest,
            stops_at_health: stops_at_health(self.threat, difficulty),
            approximate: row.approximate,
            is_maximum: match row.law {
                Law::Blast { .. } => is_closest,
                Law::Firework => is_closest && self.figure(Detail::Stars) == MOST_CRAFTED_STARS,
                Law::Anvil | Law::Stalactite => self.drop.is_none(),
                _ => self.threat == Threat::WitchHarming,
            },
            is_minimum: matches!(row.law, Law::Spear(_)) && self.speed.is_none(),
            is_too_slow: self.is_too_slow(),
            disables_shield: row.disables_shield,
        }
    }

    /// Its weakest and its strongest hit, before difficulty.
    fn strength(&self, edition: Edition) -> (f32, f32) {
        let row = self.threat.facts(edition);
        let dropped = |a_block: f64| (((self.figure(Detail::Drop) - 1.0).ceil() * a_block) as f32).min(row.highest);
        let amount = match row.law {
            Law::Fixed => return (row.lowest, row.highest),
            Law::Bow => return arrow(BOW_SPEED, self.figure(Detail::BowPower) as f32, edition),
            Law::BowWithPower(level) => return arrow(BOW_SPEED, level.into(), edition),
            Law::Blast { power } => self.explosion(power.into()).damage(edition),
            Law::Anvil => dropped(ANVIL_DAMAGE_A_BLOCK),
            Law::Stalactite => dropped(self.figure(Detail::Length).max(LEAST_STALACTITE_DAMAGE_A_BLOCK)),
            Law::Firework => firework(self.figure(Detail::Stars) as f32, self.figure(Detail::Distance)),
            Law::Spear(_) if self.is_too_slow() => 0.0,
            Law::Spear(spear) => row.highest + spear.speed_bonus(self.figure(Detail::Speed)),
        };
        if amount > 0.0 { (amount, amount) } else { (0.0, 0.0) }
    }

    pub(super) fn explosion(&self, power: f64) -> Explosion {
        Explosion { power, distance: self.figure(Detail::Distance), exposure: self.figure(Detail::Exposure) }
    }

    fn is_too_slow(&self) -> bool {
        self.speed.is_some_and(|speed| speed < LEAST_MOB_SPEED)
    }
}

/// A player's arrow at a speed, and the most that it deals if it is critical.
pub(crate) fn arrow(speed: f32, power: f32, edition: Edition) -> (f32, f32) {
    let bonus = if power > 0.0 { edition.rules().first_power_level + 0.5 * (power - 1.0) } else { 0.0 };
    let lowest = (f64::from(speed) * f64::from(ARROW_BASE + bonus)).ceil() as f32;
    (lowest, lowest + (lowest / 2.0).floor() + 1.0)
}

fn firework(stars: f32, distance: f64) -> f32 {
    if stars == 0.0 || distance > FIREWORK_REACH {
        return 0.0;
    }
    (5.0 + 2.0 * stars) * ((FIREWORK_REACH - distance) / FIREWORK_REACH).sqrt() as f32
}

/// Poison, and hunger below Hard, leave a player alone at or under this health.
fn stops_at_health(threat: Threat, difficulty: Difficulty) -> f32 {
    match (threat, difficulty) {
        (Threat::Starving, Difficulty::Peaceful | Difficulty::Easy) => 10.0,
        (Threat::Starving, Difficulty::Normal) | (Threat::Poison1 | Threat::Poison2, _) => 1.0,
        _ => 0.0,
    }
}

impl Threat {
    /// Whether its blast does just what any explosion of its power does, whoever set it off.
    pub(crate) fn is_plain_blast(self, edition: Edition) -> bool {
        let hit = DetailedThreat::of(self).strike(Difficulty::Normal, edition).hit;
        let passes_shields = |kind: Type| kind.bypasses_shield_in(edition);
        hit.scales_with_difficulty(edition) && passes_shields(hit.kind) == passes_shields(Type::Explosion)
    }
}
