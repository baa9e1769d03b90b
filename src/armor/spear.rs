use macro_rules_attribute::apply;

use super::attack::{Strike, check_offered};
use super::melee::sharpness_bonus;
use super::{DamageType, Edition, Hit, Weapon, limits};
use crate::{Error, ErrorCode, Id, Limit, Result};

/// A player's charge does not hurt below this speed.
const LEAST_SPEED: f32 = 4.6;

/// Another player's charge attack, with a spear held out.
///
/// ```
/// use armorlab::armor::{Attack, Encounter, SpearCharge, Weapon, survival};
///
/// let attack = Attack::SpearCharge(SpearCharge::default().with_weapon(Weapon::NetheriteSpear).with_speed(10.0));
/// assert_eq!(survival(&Encounter { attack, ..Encounter::default() })?.amount, 13.0);
/// # Ok::<(), armorlab::Error>(())
/// ```
#[apply(input)]
#[derive(Copy)]
#[non_exhaustive]
pub struct SpearCharge {
    /// A spear, by default `iron_spear`.
    pub weapon: Weapon,
    /// How fast the attacker closes in, in blocks a second.
    pub speed: f64,
    /// The level of Sharpness.
    pub sharpness: u32,
    /// The level of Breach.
    pub breach: u32,
}

setters!(SpearCharge { with_weapon -> weapon: Weapon, with_speed -> speed: f64, with_sharpness -> sharpness: u32, with_breach -> breach: u32 });

impl Default for SpearCharge {
    fn default() -> Self {
        Self { weapon: Weapon::IronSpear, speed: 0.0, sharpness: 0, breach: 0 }
    }
}

impl SpearCharge {
    pub(super) fn check(&self, edition: Edition) -> Result<()> {
        Limit::check_each(&[
            ("speed", &limits::SPEED, self.speed),
            ("sharpness", &limits::LEVEL, self.sharpness.into()),
            ("breach", &limits::LEVEL, self.breach.into()),
        ])?;
        if !self.weapon.is_spear() {
            return Err(
                Error::new(ErrorCode::UnknownChoice, "weapon").with_choices(Weapon::ids_where(Weapon::is_spear))
            );
        }
        check_offered("weapon", self.weapon, |weapon| weapon.is_spear() && edition.has_spear_charge())
    }

    pub(crate) fn strike(&self, slaying: f32) -> Strike {
        let dealt = 1.0 + self.weapon.speed_bonus(self.speed) + (sharpness_bonus(self.sharpness) + slaying);
        let is_too_slow = self.speed < LEAST_SPEED.into();
        let amount = if is_too_slow { 0.0 } else { dealt };
        Strike {
            is_too_slow,
            ..Strike::of(Hit { amount, kind: DamageType::Spear, breach: self.breach, ..Hit::default() })
        }
    }
}
