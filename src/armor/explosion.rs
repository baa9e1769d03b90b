use macro_rules_attribute::apply;

use super::{Edition, limits};
use crate::minecraft::editions::Blasts;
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
    pub(super) fn check(&self) -> Result<()> {
        Limit::check_each(&[
            ("power", &limits::POWER, self.power),
            ("distance", &limits::BLOCKS, self.distance),
            ("exposure", &limits::SHARE, self.exposure),
        ])
    }

    pub(super) fn reach(&self) -> f64 {
        2.0 * self.power
    }

    pub(super) fn damage(&self, edition: Edition) -> f32 {
        if self.distance > self.reach() {
            return 0.0;
        }
        let impact = (1.0 - self.distance / self.reach()) * self.exposure;
        let curve = f64::midpoint(impact * impact, impact);
        let Blasts { factor, is_whole } = edition.rules().blasts;
        let damage = curve * factor * self.reach() + 1.0;
        (if is_whole { damage.trunc() } else { damage }) as f32
    }
}
