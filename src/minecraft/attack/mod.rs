//! What hits a player or a mob.

mod attacker;
mod blow;
mod compounded_blow;
mod crash;
mod explosion;
mod fall;
mod hit;
mod missile;
mod pace;
mod threat;
mod threat_strike;
mod written;

pub(crate) use attacker::usual_mode;
pub use attacker::{Attacker, AttackerEffects};
pub use crash::{Crash, Flight};
pub use explosion::Explosion;
pub use fall::Fall;
pub use hit::Hit;
pub(crate) use hit::Strike;
pub(crate) use missile::skeleton_arrow;
pub(crate) use pace::QUICKEST;
pub use threat::Threat;
pub(crate) use threat::{Detail, MOST_CRAFTED_STARS};
use written::WrittenAttack;

use super::data::threats::Pace;
use super::{Creature, DamageType, Difficulty, Edition, ThreatKind};
use crate::{Id, Result};

/// What hits the player.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(from = "WrittenAttack", into = "WrittenAttack")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(as = "WrittenAttack"))]
#[non_exhaustive]
pub enum Attack {
    /// A plain number.
    Hit(Hit),
    /// A mob's attack or a hazard.
    Threat(Threat),
    /// Another player's weapon.
    Weapon(Attacker),
    /// The ground.
    Fall(Fall),
    /// A blast of any power.
    Explosion(Explosion),
    /// A wall, in flight.
    Crash(Crash),
}

impl Default for Attack {
    fn default() -> Self {
        Self::Hit(Hit::default())
    }
}

impl From<ThreatKind> for Attack {
    fn from(kind: ThreatKind) -> Self {
        Self::Threat(Threat::of(kind))
    }
}

impl Attack {
    pub(crate) fn check(&self, edition: Edition) -> Result<()> {
        let checked = match self {
            Self::Hit(hit) => hit.check(edition),
            Self::Threat(threat) => threat.check(edition),
            Self::Weapon(attacker) => attacker.check(edition),
            Self::Fall(fall) => fall.check(edition),
            Self::Explosion(explosion) => explosion.check(),
            Self::Crash(crash) => crash.check(edition),
        };
        checked.map_err(|error| WrittenAttack::from(*self).locate(error))
    }

    pub(crate) fn threat_kind(&self) -> Option<ThreatKind> {
        if let Self::Threat(threat) = self { Some(threat.kind) } else { None }
    }

    pub(crate) fn depends_on_difficulty(&self, edition: Edition) -> bool {
        let mut strikes = Difficulty::ALL.iter().map(|&difficulty| self.strike(difficulty, edition));
        let usual = self.strike(Difficulty::Normal, edition);
        // Hunger deals the same on each, but stops at another health.
        usual.hit.scales_with_difficulty(edition) || strikes.any(|other| other.stops_at_health != usual.stops_at_health)
    }

    /// Against a player.
    pub(crate) fn strike(&self, difficulty: Difficulty, edition: Edition) -> Strike {
        match self {
            Self::Hit(hit) => Strike::of(*hit),
            Self::Threat(threat) => threat.strike(difficulty, edition),
            Self::Weapon(attacker) => {
                attacker.strike(edition.mob(Creature::Player), attacker.interval(edition), edition)
            }
            Self::Fall(fall) => Strike::of(fall.hit(edition)),
            Self::Crash(crash) => Strike::of(crash.hit()),
            Self::Explosion(explosion) => {
                let (lowest, amount) = explosion.damages(edition);
                Strike { lowest, is_disputed: lowest < amount, ..Strike::of(Hit::of(DamageType::Explosion, amount)) }
            }
        }
    }

    /// How often it comes at a player who stays in reach.
    pub(crate) fn pace(&self, difficulty: Difficulty, edition: Edition) -> Pace {
        match self {
            Self::Threat(threat) => edition.threat(threat.kind).pace_on(difficulty),
            Self::Weapon(attacker) => Pace::Every(attacker.interval(edition) as u16),
            Self::Fall(_) | Self::Explosion(_) | Self::Crash(_) => Pace::Once,
            Self::Hit(_) => Pace::Unknown,
        }
    }
}
