use macro_rules_attribute::apply;

use super::attack::check_offered;
use super::{DamageType, Edition, Hit, Surface, limits};
use crate::minecraft::editions::Falls;
use crate::{Limit, Result};

const SAFE_HEIGHT: f64 = 3.0;

/// A fall.
#[apply(input)]
#[derive(Copy)]
pub struct Fall {
    /// In blocks.
    pub height: f64,
    /// By default `ground`.
    pub surface: Surface,
    /// The level of the Jump Boost effect.
    pub jump_boost: u32,
}

impl Default for Fall {
    fn default() -> Self {
        Self { height: 0.0, surface: Surface::Ground, jump_boost: 0 }
    }
}

impl Fall {
    pub(super) fn check(&self, edition: Edition) -> Result<()> {
        Limit::check_each(&[
            ("height", &limits::BLOCKS, self.height),
            ("jumpBoost", &limits::LEVEL, self.jump_boost.into()),
        ])?;
        check_offered("surface", self.surface, |surface| surface.is_in(edition))
    }

    pub(super) fn hit(&self, edition: Edition) -> Hit {
        let safe = SAFE_HEIGHT + f64::from(self.jump_boost);
        let amount = match edition.rules().falls {
            Falls::WholeHeight => {
                let (height_factor, extra_height, damage_factor) = self.surface.facts();
                let distance = self.height * height_factor + extra_height;
                ((distance + 1e-6 - safe) * f64::from(damage_factor)).floor()
            }
            Falls::RoundedUp => (self.height - safe).ceil(),
        };
        let kind = if self.surface == Surface::Stalagmite { DamageType::Stalagmite } else { DamageType::Fall };
        Hit { amount: if amount > 0.0 { amount as f32 } else { 0.0 }, kind, ..Hit::default() }
    }
}
