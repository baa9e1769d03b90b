use super::attack::Strike;
use super::{DamageType as Type, Difficulty, Edition, Explosion, Hit, Threat};

/// The game deals lava's damage as often as invulnerability frames allow.
pub(super) const SECONDS_BETWEEN_LAVA_HITS: f64 = 0.5;
/// A guardian's magic hit gains this much on Hard, before difficulty scales it.
const HARD_MAGIC_BONUS: f32 = 2.0;
/// In blocks a tick.
const BOW_SPEED: f32 = 3.0;
const ARROW_BASE: f32 = 2.0;

/// A player's arrow from a fully drawn bow, which is critical.
fn full_draw(power: u32, edition: Edition) -> Strike {
    let bonus = if power > 0 { edition.rules().first_power_level + 0.5 * (power - 1) as f32 } else { 0.0 };
    let lowest = (BOW_SPEED * (ARROW_BASE + bonus)).ceil();
    let amount = lowest + (lowest / 2.0).floor() + 1.0;
    Strike { lowest, approximate: true, ..Strike::of(Hit { amount, kind: Type::Arrow, ..Hit::default() }) }
}

impl Threat {
    pub(super) fn strike(self, difficulty: Difficulty, edition: Edition) -> Strike {
        let row = self.facts(edition);
        let hit = Hit { amount: row.highest, kind: row.kind, by_mob: row.by_mob, ..Hit::default() };
        if let Some(power) = self.power() {
            let amount = Explosion { power, ..Explosion::default() }.damage(edition);
            return Strike { is_maximum: true, ..Strike::of(Hit { amount, ..hit }) };
        }
        if self == Self::PlayerBowFullPower5 {
            return full_draw(5, edition);
        }
        let bonus = if difficulty == Difficulty::Hard { HARD_MAGIC_BONUS } else { 0.0 };
        // Plain magic has the tags of the game's own type, and scales in every edition, as the beam does.
        let opening = (row.opening_magic > 0).then(|| Hit {
            amount: f32::from(row.opening_magic) + bonus,
            kind: Type::Magic,
            ..hit
        });
        let previous = opening.map_or(0.0, |magic| magic.after_difficulty(difficulty, edition));
        Strike {
            hit: Hit { previous, ..hit },
            opening,
            lowest: row.lowest,
            stops_at_health: self.stops_at_health(difficulty),
            approximate: row.approximate,
            is_maximum: matches!(self, Self::WitchHarming | Self::FallingAnvilMax | Self::FallingStalactiteMax),
            disables_shield: row.disables_shield,
        }
    }

    /// Poison, and hunger below Hard, leave a player alone at or under this health.
    fn stops_at_health(self, difficulty: Difficulty) -> f32 {
        match (self, difficulty) {
            (Self::Starving, Difficulty::Peaceful | Difficulty::Easy) => 10.0,
            (Self::Starving, Difficulty::Normal) | (Self::Poison1, _) => 1.0,
            _ => 0.0,
        }
    }
}
