use macro_rules_attribute::apply;

use super::Hit;
use crate::minecraft::checks::check_offered;
use crate::minecraft::editions::FallCount;
use crate::minecraft::{DamageType, Edition, Surface, limits};
use crate::{Limit, Result};

const SAFE_HEIGHT: f32 = 3.0;
/// Each tick adds this to the speed, in blocks a tick, and then keeps this share of it.
const GRAVITY: f64 = 0.08;
const DRAG: f32 = 0.98;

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
        let (count, surface) = (edition.rules().falls.count, edition.surface(self.surface));
        let landing = edition.landing(surface);
        let amount = if count == FallCount::WholeHeight {
            let distance = self.height * f64::from(landing.height_factor) + landing.extra_height;
            let safe = f64::from(SAFE_HEIGHT) + f64::from(self.jump_boost);
            ((distance + 1e-6 - safe) * f64::from(landing.damage_factor)).floor() as f32
        } else if count == FallCount::WholeHeightRoundedUp {
            let distance = self.height as f32 * landing.height_factor + landing.extra_height as f32;
            ((distance - SAFE_HEIGHT - self.jump_boost as f32) * landing.damage_factor).ceil()
        } else {
            let distance = self.before_landing(count) * landing.height_factor + landing.extra_height_by_ticks;
            ((distance - SAFE_HEIGHT - self.jump_boost as f32) * landing.damage_factor).ceil()
        };
        let kind = if surface == Surface::Stalagmite { DamageType::Stalagmite } else { DamageType::Fall };
        Hit { amount: if amount > 0.0 { amount } else { 0.0 }, kind, ..Hit::default() }
    }

    /// How far a player who walks off an edge has come when the tick that lands begins.
    fn before_landing(&self, count: FallCount) -> f32 {
        let (mut speed, mut fallen, mut counted) = (0.0, 0.0, 0.0_f32);
        loop {
            speed = (speed + GRAVITY) * f64::from(DRAG);
            if fallen + speed > self.height {
                return counted;
            }
            fallen += speed;
            counted = if count == FallCount::NarrowTicks {
                counted + speed as f32
            } else {
                (f64::from(counted) + speed) as f32
            };
        }
    }
}
