use macro_rules_attribute::apply;

use crate::minecraft::editions::{Blasts, Ratio};
use crate::minecraft::{Edition, limits};
use crate::{Limit, Result};

const EYE_HEIGHT: f64 = 1.62;
const HALF_WIDTH: f64 = 0.3;

/// A blast at a distance.
#[apply(input)]
#[derive(Copy)]
pub struct Explosion {
    /// By default a creeper's, which is 3.
    pub power: f64,
    /// Blocks from the centre to the player's feet.
    pub distance: f64,
    /// The share of the body that is not behind cover. By default 1.
    pub exposure: f64,
}

impl Default for Explosion {
    fn default() -> Self {
        Self { power: 3.0, distance: 0.0, exposure: 1.0 }
    }
}

impl Explosion {
    pub(super) fn check(&self) -> Result<()> {
        Limit::check_each(&[
            ("power", &limits::POWER, self.power),
            ("distance", &limits::BLOCKS, self.distance),
            ("exposure", &limits::SHARE, self.exposure),
        ])
    }

    pub(crate) fn reach(&self) -> f64 {
        2.0 * self.power
    }

    /// The least and the most that it may deal. They differ only where it is not known to what point it is measured.
    pub(crate) fn damages(&self, edition: Edition) -> (f32, f32) {
        let blasts = edition.rules().blasts;
        let share_of_reach = match blasts.ratio {
            Ratio::FromAnUnknownPoint => {
                let to_the_eyes = (self.distance * self.distance + EYE_HEIGHT * EYE_HEIGHT).sqrt();
                let at = |distance: f64| self.damage_at(distance / self.reach(), blasts);
                return (at(to_the_eyes), at((self.distance - HALF_WIDTH).max(0.0)));
            }
            Ratio::Wide => self.distance / self.reach(),
            Ratio::OfNarrowDistance => f64::from(self.distance as f32) / self.reach(),
            Ratio::Narrow => (self.distance as f32 / self.reach() as f32).into(),
        };
        let damage = self.damage_at(share_of_reach, blasts);
        (damage, damage)
    }

    fn damage_at(&self, share_of_reach: f64, Blasts { factor, is_whole, .. }: Blasts) -> f32 {
        if share_of_reach > 1.0 {
            return 0.0;
        }
        let impact = (1.0 - share_of_reach) * f64::from(self.exposure as f32);
        let curve = f64::midpoint(impact * impact, impact);
        let damage = curve * factor * self.reach() + 1.0;
        (if is_whole { damage.trunc() } else { damage }) as f32
    }
}
