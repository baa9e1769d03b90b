//! How hard a player's attack is. The sums are `f32`, in the game's order.

use super::compounded_blow::compounded_blow;
use super::{Attacker, Hit, Strike};
use crate::minecraft::data::effects::AfterEffect;
use crate::minecraft::data::items::Recharge;
use crate::minecraft::data::mob_traits::{AQUATIC, ARTHROPOD, DRAGON, Traits, UNDEAD};
use crate::minecraft::data::mobs::Mob;
use crate::minecraft::editions::Blows;
use crate::minecraft::{DamageType, Edition, Enchantment, Item, ItemKind, Mode};

const CRITICAL_FACTOR: f32 = 1.5;
const CRITICAL_CHARGE: f32 = 0.9;
const SMASH_HEIGHT: f64 = 1.5;
/// A player's charge with a spear does not hurt below this speed.
const LEAST_SPEED: f32 = 4.6;
const SLAYING_A_LEVEL: f32 = 2.5;
const FIRE_ASPECT_A_LEVEL: u32 = 80;

impl Enchantment {
    /// The mobs against which it adds damage, if it does only against some.
    pub(crate) fn prey(self) -> Option<Traits> {
        match self {
            Self::Smite => Some(UNDEAD),
            Self::BaneOfArthropods => Some(ARTHROPOD),
            Self::Impaling => Some(AQUATIC),
            _ => None,
        }
    }
}

impl Item {
    /// What a spear's charge attack gains from a closing speed in blocks a second.
    pub(super) fn speed_bonus(self, speed: f64) -> f32 {
        let Some(Recharge::Jab { damage_for_speed, .. }) = self.blow().map(|blow| blow.pace) else { return 0.0 };
        (speed * f64::from(damage_for_speed)).floor() as f32
    }
}

impl Attacker {
    /// The attack after some ticks of rest, before anything on the victim's side.
    pub(crate) fn strike(&self, victim: &Mob, rest: u32, edition: Edition) -> Strike {
        let mut strike = match self.mode() {
            Mode::Shoot => return self.shot(rest, edition),
            Mode::Throw => return self.thrown_trident(victim, edition),
            Mode::Splash => return self.splash(victim, edition),
            Mode::Charge => self.spear_charge(victim),
            Mode::Swing | Mode::Jab => self.blow(victim, rest, edition),
        };
        let ticks = FIRE_ASPECT_A_LEVEL * self.weapon.level(Enchantment::FireAspect);
        strike.after_effect = (ticks > 0).then_some(AfterEffect::Fire { ticks });
        strike.hit.breach = self.weapon.level(Enchantment::Breach);
        strike
    }

    /// Whether an enchantment on the weapon would change this attack, against some victim.
    pub(crate) fn is_changed_by(&self, enchantment: Enchantment) -> bool {
        match enchantment {
            Enchantment::Sharpness | Enchantment::Breach | Enchantment::FireAspect => self.is_melee(),
            Enchantment::Density => self.kind() == ItemKind::Mace,
            Enchantment::Power => self.kind() == ItemKind::Bow,
            Enchantment::QuickCharge => self.kind() == ItemKind::Crossbow,
            Enchantment::Flame => self.mode() == Mode::Shoot,
            _ => enchantment.prey().is_some() && (self.is_melee() || self.mode() == Mode::Throw),
        }
    }

    /// What Smite and its like add.
    pub(super) fn slaying(&self, victim: &Mob) -> f32 {
        let slays = |enchantment: &Enchantment| enchantment.prey().is_some_and(|prey| victim.has_any(prey));
        let levels =
            Enchantment::OF_WEAPONS.into_iter().filter(slays).map(|enchantment| self.weapon.level(enchantment));
        levels.map(|level| SLAYING_A_LEVEL * level as f32).sum()
    }

    fn enchantment_bonus(&self, victim: &Mob) -> f32 {
        let level = self.weapon.level(Enchantment::Sharpness);
        (if level > 0 { 1.0 + 0.5 * (level - 1) as f32 } else { 0.0 }) + self.slaying(victim)
    }

    pub(crate) fn smashes(&self) -> bool {
        self.kind() == ItemKind::Mace && self.height > SMASH_HEIGHT
    }

    /// The same, critical as is said. If nothing is, a smash is: it takes a fall, and only a sprint would spoil that.
    pub(crate) fn critical_as(self, said: Option<bool>) -> Self {
        Self { critical: said.unwrap_or(self.smashes()), ..self }
    }

    /// What a mace's smash adds to the blow, before a critical hit multiplies it.
    ///
    /// ```
    /// use armorlab::minecraft::{Attacker, Edition, Item};
    ///
    /// assert_eq!(Attacker::holding(Item::Mace).with_height(10.0).smash_bonus(Edition::Java26), 24.0);
    /// ```
    pub fn smash_bonus(&self, edition: Edition) -> f32 {
        let is_narrow = edition.rules().blows == Blows::ChargedWithNarrowSmash;
        // Rounding a sum or product of two `f32` from `f64` gives what `f32` itself would.
        let rounded = |value: f64| if is_narrow { f64::from(value as f32) } else { value };
        let height = rounded(self.height);
        if self.kind() != ItemKind::Mace || height <= SMASH_HEIGHT {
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
        (rounded(plain) + rounded(0.5 * f64::from(self.weapon.level(Enchantment::Density)) * height)) as f32
    }

    /// Whether a swing at a charge is critical.
    pub(crate) fn is_critical_at(&self, charge: f32) -> bool {
        self.jumps() && charge > CRITICAL_CHARGE
    }

    fn blow(&self, victim: &Mob, rest: u32, edition: Edition) -> Strike {
        let weapon = self.weapon_damage.or(self.weapon.item.blow_damage(edition)).unwrap_or(0.0);
        let levels = [self.weapon.level(Enchantment::Sharpness), self.effects.strength, self.effects.weakness];
        let [sharpness, strength, weakness] = levels.map(|level| level as f32);
        let is_charged = edition.has_attack_charge() && self.mode() == Mode::Swing;
        let charge = if is_charged { self.charge_after(rest).min(self.charge) } else { 1.0 };
        let critical = if self.is_critical_at(charge) && !victim.has_any(DRAGON) { CRITICAL_FACTOR } else { 1.0 };
        let smash = self.smash_bonus(edition);
        let exactly = |amount| (amount, amount);
        let (lowest, amount) = match edition.rules().blows {
            Blows::Charged | Blows::ChargedWithNarrowSmash => {
                let base = (weapon + 3.0 * strength - 4.0 * weakness).max(0.0);
                let bonus = charge * self.enchantment_bonus(victim);
                // A blow of nothing is no hit, so it cannot be a smash.
                let is_void = base == 0.0 && bonus == 0.0;
                exactly(if is_void { 0.0 } else { (base * (0.2 + charge * charge * 0.8) + smash) * critical + bonus })
            }
            Blows::Clicked => {
                let base = f64::from(weapon - 0.5 * weakness) * (1.0 + 1.3 * f64::from(strength));
                exactly((base as f32).max(0.0) * critical + 1.25 * sharpness + self.slaying(victim))
            }
            Blows::Compounded => {
                let (weakest, strongest) = compounded_blow(self, weapon, self.slaying(victim), edition);
                (weakest * critical, strongest * critical)
            }
        };
        let kind = match self.kind() {
            ItemKind::Mace if smash > 0.0 => DamageType::MaceSmash,
            ItemKind::Spear => DamageType::Spear,
            _ => DamageType::PlayerAttack,
        };
        let disables_shield = edition.has_shields() && self.kind() == ItemKind::Axe;
        let is_disputed = edition.is_recorded() && (lowest < amount || self.smashes());
        Strike { lowest, is_disputed, disables_shield, ..Strike::of(Hit::of(kind, amount)) }
    }

    fn spear_charge(&self, victim: &Mob) -> Strike {
        let dealt = 1.0 + self.weapon.item.speed_bonus(self.speed) + self.enchantment_bonus(victim);
        let is_too_slow = self.speed < LEAST_SPEED.into();
        Strike { is_too_slow, ..Strike::of(Hit::of(DamageType::Spear, if is_too_slow { 0.0 } else { dealt })) }
    }
}
