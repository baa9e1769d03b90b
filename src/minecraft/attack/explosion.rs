use macro_rules_attribute::apply;

use crate::minecraft::checks::offered;
use crate::minecraft::editions::{Blasts, Feature, Ratio};
use crate::minecraft::{Edition, limits};
use crate::{Limit, Result};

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
    pub(super) fn check(&self, edition: Edition) -> Result<()> {
        offered("", edition.has(Feature::Blasts))?;
        Limit::check_each(&[
            ("power", &limits::POWER, self.power),
            ("distance", &limits::BLOCKS, self.distance),
            ("exposure", &limits::SHARE, self.exposure),
        ])
    }

    pub(crate) fn reach(&self) -> f64 {
        2.0 * self.power
    }

    pub(crate) fn damage(&self, edition: Edition) -> f32 {
        let Blasts { factor, is_whole, ratio } = edition.rules().blasts;
        let share_of_reach = match ratio {
            Ratio::Wide => self.distance / self.reach(),
            Ratio::OfNarrowDistance => f64::from(self.distance as f32) / self.reach(),
            Ratio::Narrow => (self.distance as f32 / self.reach() as f32).into(),
        };
        if share_of_reach > 1.0 {
            return 0.0;
        }
        let impact = (1.0 - share_of_reach) * f64::from(self.exposure as f32);
        let curve = f64::midpoint(impact * impact, impact);
        let damage = curve * factor * self.reach() + 1.0;
        (if is_whole { damage.trunc() } else { damage }) as f32
    }
}
