use macro_rules_attribute::apply;

use super::Hit;
use crate::Result;
use crate::minecraft::checks::offered;
use crate::minecraft::{DamageType, Edition, SECOND, limits};

ids! {
    /// A steady way to fly with an elytra, with its horizontal speed in blocks a second.
    pub enum Flight("flight"): f64 {
        Gliding = "gliding" => 30.2,
        Rocket = "rocket" => 33.5,
        Dive = "dive" => 67.8,
    }
}

impl Flight {
    /// In blocks a second, from the game's flight routine. A dive's is the most that a long one reaches.
    ///
    /// ```
    /// assert_eq!(armorlab::minecraft::Flight::Rocket.speed(), 33.5);
    /// ```
    pub fn speed(self) -> f64 {
        *self.row()
    }
}

/// Flying into a wall.
///
/// ```
/// use armorlab::armor::{Encounter, survival};
/// use armorlab::minecraft::{Attack, Crash};
///
/// let attack = Attack::Crash(Crash { speed: 30.0 });
/// assert_eq!(survival(&Encounter { attack, ..Encounter::default() })?.amount, 12.0);
/// # Ok::<(), armorlab::Error>(())
/// ```
#[apply(input)]
#[derive(Copy)]
pub struct Crash {
    /// The horizontal speed that is lost, in blocks a second. By default that of gliding level.
    pub speed: f64,
}

impl Default for Crash {
    fn default() -> Self {
        Self { speed: Flight::Gliding.speed() }
    }
}

impl Crash {
    pub(crate) fn is_known_in(edition: Edition) -> bool {
        DamageType::FlyIntoWall.is_in(edition)
    }

    pub(super) fn check(self, edition: Edition) -> Result<()> {
        limits::SPEED.check("speed", self.speed).and(offered("", Self::is_known_in(edition)))
    }

    pub(super) fn hit(self) -> Hit {
        let blocks_a_tick = self.speed / f64::from(SECOND);
        Hit::of(DamageType::FlyIntoWall, ((10.0 * blocks_a_tick - 3.0) as f32).max(0.0))
    }
}
