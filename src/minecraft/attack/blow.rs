use macro_rules_attribute::apply;

use super::attack::{Strike, check_offered};
use super::disputed_blow::disputed_blow;
use super::{DamageType, Edition, Hit, Weapon, limits};
use crate::minecraft::Class;
use crate::minecraft::editions::Blows;
use crate::minecraft::offered;
use crate::{Limit, Result};

const CRITICAL_FACTOR: f32 = 1.5;
const CRITICAL_CHARGE: f32 = 0.9;
const SMASH_HEIGHT: f64 = 1.5;

/// Another player's blow.
#[apply(input)]
#[derive(Copy)]
pub struct Melee {
    /// By default `diamond_sword`.
    pub weapon: Weapon,
    /// The level of Sharpness.
    pub sharpness: u32,
    /// The level of the attacker's Strength effect.
    pub strength: u32,
    /// The level of the attacker's Weakness effect.
    pub weakness: u32,
    /// Whether the attacker is falling and not sprinting. It counts only above a charge of 0.9, and never for a spear.
    pub critical: bool,
    /// How far the attack has recharged. By default 1, the only charge at which a spear jabs.
    pub charge: f32,
    /// Blocks that the attacker fell, for a mace's smash.
    pub height: f64,
    /// The level of Density, for a mace's smash.
    pub density: u32,
    /// The level of Breach.
    pub breach: u32,
}

impl Default for Melee {
    fn default() -> Self {
        Self {
            weapon: Weapon::DiamondSword,
            sharpness: 0,
            strength: 0,
            weakness: 0,
            critical: false,
            charge: 1.0,
            height: 0.0,
            density: 0,
            breach: 0,
        }
    }
}

pub(super) fn sharpness_bonus(level: u32) -> f32 {
    if level > 0 { 1.0 + 0.5 * (level - 1) as f32 } else { 0.0 }
}

impl Melee {
    pub(super) fn check(&self, edition: Edition) -> Result<()> {
        Limit::check_each(&[
            ("sharpness", &limits::LEVEL, self.sharpness.into()),
            ("strength", &limits::LEVEL, self.strength.into()),
            ("weakness", &limits::LEVEL, self.weakness.into()),
            ("density", &limits::LEVEL, self.density.into()),
            ("breach", &limits::LEVEL, self.breach.into()),
            ("charge", &limits::SHARE, self.charge.into()),
            ("height", &limits::BLOCKS, self.height),
        ])?;
        offered("breach", self.breach == 0 || edition.has_mace())?;
        offered("density", self.density == 0 || edition.has_mace())?;
        offered("charge", self.charge == 1.0 || edition.has_attack_charge())?;
        check_offered("weapon", self.weapon, |weapon| weapon.is_in(edition))
    }

    /// What a mace's smash adds to the blow in 26.2, before a critical hit multiplies it.
    ///
    /// ```
    /// use armorlab::armor::{Melee, Weapon};
    ///
    /// assert_eq!(Melee { weapon: Weapon::Mace, height: 5.0, density: 5, ..Melee::default() }.smash_bonus(), 28.5);
    /// ```
    pub fn smash_bonus(&self) -> f32 {
        self.smash_bonus_in(Edition::Java26)
    }

    /// The same in any edition that has the mace.
    ///
    /// ```
    /// use armorlab::armor::{Edition, Melee, Weapon};
    ///
    /// let smash = Melee { weapon: Weapon::Mace, height: 10.0, ..Melee::default() };
    /// assert_eq!(smash.smash_bonus_in(Edition::Java1_21), 24.0);
    /// ```
    pub fn smash_bonus_in(&self, edition: Edition) -> f32 {
        let is_narrow = edition.rules().blows == Blows::ChargedWithNarrowSmash;
        // Rounding a sum or product of two `f32` from `f64` gives what `f32` itself would.
        let rounded = |value: f64| if is_narrow { f64::from(value as f32) } else { value };
        let height = rounded(self.height);
        if self.weapon.class() != Class::Mace || height <= SMASH_HEIGHT {
            return 0.0;
        }
        let plain = if height <= 3.0 {
            4.0 * height
        } else if height <= 8.0 {
            12.0 + 2.0 * (height - 3.0)
        } else if is_narrow {
            rounded(22.0 + height) - 8.0
        } else {
            22.0 + (height - 8.0)
        };
        (rounded(plain) + rounded(0.5 * f64::from(self.density) * height)) as f32
    }

    pub(super) fn is_critical(&self) -> bool {
        self.critical && self.charge > CRITICAL_CHARGE && !self.weapon.is_spear()
    }

    /// `slaying` is what Smite and its like add against the victim.
    pub(crate) fn strike(&self, edition: Edition, slaying: f32) -> Strike {
        let weapon = self.weapon.damage(edition).unwrap_or(0.0);
        let [sharpness, strength, weakness] = [self.sharpness, self.strength, self.weakness].map(|level| level as f32);
        let critical = if self.is_critical() { CRITICAL_FACTOR } else { 1.0 };
        let smash = self.smash_bonus_in(edition);
        let exactly = |amount| (amount, amount);
        let (lowest, amount) = match edition.rules().blows {
            Blows::Charged | Blows::ChargedWithNarrowSmash => {
                let base = (weapon + 3.0 * strength - 4.0 * weakness).max(0.0);
                let charge = if self.weapon.is_spear() { 1.0 } else { self.charge };
                let bonus = charge * (sharpness_bonus(self.sharpness) + slaying);
                // A blow of nothing is no hit, so it cannot be a smash.
                let is_void = base == 0.0 && bonus == 0.0;
                exactly(if is_void { 0.0 } else { (base * (0.2 + charge * charge * 0.8) + smash) * critical + bonus })
            }
            Blows::Clicked => {
                let base = f64::from(weapon - 0.5 * weakness) * (1.0 + 1.3 * f64::from(strength));
                exactly((base as f32).max(0.0) * critical + 1.25 * sharpness + slaying)
            }
            Blows::Disputed => {
                let (weakest, strongest) = disputed_blow(self, weapon, slaying);
                (weakest * critical, strongest * critical)
            }
        };
        let kind = match self.weapon.class() {
            Class::Mace if smash > 0.0 => DamageType::MaceSmash,
            Class::Spear(_) => DamageType::Spear,
            _ => DamageType::PlayerAttack,
        };
        Strike {
            lowest,
            disables_shield: edition.has_shields() && self.weapon.class() == Class::Axe,
            ..Strike::of(Hit { amount, kind, breach: self.breach, ..Hit::default() })
        }
    }
}
