//! A player's attack: how hard it is, and how often it comes.

use macro_rules_attribute::apply;

use super::body::{Body, harming};
use super::hurt::Blow;
use super::world::World;
use super::{
    Arm, Creature, DamageType, Edition, Effect, EnchantmentLevels, GameEnchantment as E, Missile, Mode, Threat, Weapon,
    limits,
};
use crate::armor::path::{BOW_SPEED, Strike, arrow, check_offered};
use crate::armor::{Hit, Melee, SpearCharge};
use crate::minecraft::creature as trait_;
use crate::minecraft::effect::SECOND;
use crate::minecraft::offered;
use crate::minecraft::threat_timing::Legacy;
use crate::{Error, ErrorCode, Id, Limit, Result};

/// Invulnerability frames let one equal hit through in this many ticks.
const QUICKEST: u32 = 10;
/// A jump on flat ground, which each critical blow needs.
const JUMP: u32 = 12;
const SPEED_A_LEVEL: f32 = 0.1;
const SLAYING_A_LEVEL: f32 = 2.5;
const FIRE_ASPECT_A_LEVEL: u32 = 80;
const FLAME: u32 = 100;
const FULL_DRAW: u32 = 20;
const LEAST_DRAW: u32 = 3;
const CROSSBOW_SPEED: f32 = 3.15;
const CROSSBOW_LOAD: u32 = 25;
const QUICK_CHARGE_A_LEVEL: u32 = 5;
const TRIDENT_HOLD: u32 = 10;
const SLAYERS: [(E, trait_::Traits); 3] =
    [(E::Smite, trait_::UNDEAD), (E::BaneOfArthropods, trait_::ARTHROPOD), (E::Impaling, trait_::AQUATIC)];

/// The levels of an attacker's effects, with 0 for none. They hold all through the fight.
///
/// ```
/// use armorlab::fight::{Attacker, AttackerEffects, Kill, time_to_kill};
///
/// let effects = AttackerEffects::default().with_haste(2).with_mining_fatigue(3);
/// let kill = Kill::default().with_attacker(Attacker::default().with_effects(effects));
/// assert_eq!(time_to_kill(&kill)?.full_charge_ticks, Some(15));
/// # Ok::<(), armorlab::Error>(())
/// ```
#[apply(input)]
#[derive(Copy, Default)]
#[non_exhaustive]
pub struct AttackerEffects {
    /// 3 more damage a level, on a swing or a jab.
    pub strength: u32,
    /// 4 less.
    pub weakness: u32,
    /// A tenth more attack speed a level.
    pub haste: u32,
    /// A tenth less.
    #[serde(rename = "mining_fatigue")]
    pub mining_fatigue: u32,
}

setters!(AttackerEffects { with_strength -> strength: u32, with_weakness -> weakness: u32, with_haste -> haste: u32, with_mining_fatigue -> mining_fatigue: u32 });

/// A player who repeats one attack.
///
/// ```
/// use armorlab::fight::{Attacker, Kill, Weapon, time_to_kill};
///
/// let smash = Attacker::default().with_weapon(Weapon::Mace.into()).with_height(2.0).with_critical(true);
/// let time = time_to_kill(&Kill::default().with_attacker(smash))?;
/// assert_eq!((time.raw, time.hits), (21.0, Some(1)));
/// # Ok::<(), armorlab::Error>(())
/// ```
#[apply(input)]
#[derive(Copy)]
#[non_exhaustive]
pub struct Attacker {
    /// By default `diamond_sword`.
    pub weapon: Arm,
    /// By default the weapon's usual one.
    pub mode: Option<Mode>,
    /// Each counts where it acts, even on a weapon that only a command could put it on.
    pub enchantments: EnchantmentLevels,
    /// By default none.
    pub effects: AttackerEffects,
    /// Whether they are falling as they swing. In `time_to_kill`, a critical arrow takes its highest roll if so, and else its lowest.
    pub critical: bool,
    /// The blocks that they fell, for a mace.
    pub height: f64,
    /// Their closing speed in blocks a second, for a spear's charge.
    pub speed: f64,
    /// The ticks between attacks, and a bow's draw. By default the least that loses no damage. It is raised to the least
    /// that the game allows.
    pub every: Option<u32>,
}

setters!(Attacker {
    with_weapon -> weapon: Arm,
    with_mode -> mode: Mode,
    with_enchantments -> enchantments: EnchantmentLevels,
    with_effects -> effects: AttackerEffects,
    with_critical -> critical: bool,
    with_height -> height: f64,
    with_speed -> speed: f64,
    with_every -> every: u32
});

impl Default for Attacker {
    fn default() -> Self {
        Self {
            weapon: Weapon::DiamondSword.into(),
            mode: None,
            enchantments: EnchantmentLevels::default(),
            effects: AttackerEffects::default(),
            critical: false,
            height: 0.0,
            speed: 0.0,
            every: None,
        }
    }
}

impl Attacker {
    /// The enchantments that change an attack, in the order that lists show them.
    pub(crate) const ENCHANTMENTS: [E; 10] = [
        E::Sharpness,
        E::Smite,
        E::BaneOfArthropods,
        E::Impaling,
        E::Density,
        E::Breach,
        E::Power,
        E::FireAspect,
        E::Flame,
        E::QuickCharge,
    ];

    /// Whether what an enchantment does to an attack is known in an edition.
    pub(crate) fn knows(enchantment: E, edition: Edition) -> bool {
        match enchantment {
            E::Density | E::Breach => edition.has_mace(),
            E::Impaling | E::QuickCharge => edition.has_attack_charge(),
            E::FireAspect | E::Flame | E::Power => !edition.is_estimate(),
            _ => true,
        }
    }

    pub(super) fn check(&self, edition: Edition) -> Result<()> {
        check_offered("weapon", self.weapon, |own| !own.modes(edition).is_empty())?;
        let modes = self.weapon.modes(edition);
        if !modes.contains(&self.mode()) {
            return Err(
                Error::new(ErrorCode::UnknownChoice, "mode").with_choices(modes.iter().map(|own| own.id()).collect())
            );
        }
        for own in Self::ENCHANTMENTS {
            limits::LEVEL
                .check(own.id(), self.level(own))
                .and(offered(own.id(), self.level(own) == 0 || Self::knows(own, edition)))
                .map_err(|error| error.inside("enchantments"))?;
        }
        Limit::check_each(&[
            ("effects.strength", &limits::LEVEL, self.effects.strength.into()),
            ("effects.weakness", &limits::LEVEL, self.effects.weakness.into()),
            ("effects.haste", &limits::LEVEL, self.effects.haste.into()),
            ("effects.mining_fatigue", &limits::FATIGUE, self.effects.mining_fatigue.into()),
            ("height", &limits::BLOCKS, self.height),
            ("speed", &limits::SPEED, self.speed),
            ("every", &limits::TICKS, self.every.unwrap_or(1).into()),
        ])
    }

    pub(crate) fn mode(&self) -> Mode {
        self.mode.unwrap_or_else(|| self.weapon.modes(Edition::Java26)[0])
    }

    fn level(&self, enchantment: E) -> u32 {
        self.enchantments.level(enchantment)
    }

    /// Whether it strikes with the players' inputs, and not with the projectiles.
    pub(super) fn is_melee(&self) -> bool {
        matches!(self.mode(), Mode::Swing | Mode::Jab | Mode::Charge)
    }

    pub(super) fn jumps(&self) -> bool {
        self.critical && self.mode() == Mode::Swing
    }

    fn smashes(&self) -> bool {
        let Arm::Held(weapon) = self.weapon else { return false };
        Melee { weapon, height: self.height, ..Melee::default() }.smash_bonus() > 0.0
    }

    /// Whether the game leaves it to the player how often this attack can come.
    pub(crate) fn has_own_pace(&self) -> bool {
        matches!(self.mode(), Mode::Charge | Mode::Throw | Mode::Splash) || self.smashes()
    }

    /// Whether it has something that few sources give for Bedrock.
    pub(super) fn is_disputed(&self) -> bool {
        self.effects.strength + self.effects.weakness + self.level(E::Breach) > 0 || self.smashes()
    }

    /// The ticks in which a held weapon recharges.
    fn delay(&self, weapon: Weapon) -> f32 {
        let step = |level: u32| f64::from(SPEED_A_LEVEL) * f64::from(level);
        let speed =
            weapon.attack_speed() * (1.0 + step(self.effects.haste)) * (1.0 - step(self.effects.mining_fatigue));
        (1.0 / speed * f64::from(SECOND)) as f32
    }

    fn charge(&self, weapon: Weapon, ticks: u32) -> f32 {
        ((ticks as f32 + 0.5) / self.delay(weapon)).min(1.0)
    }

    /// The ticks of a full charge, draw, load or hold.
    pub(super) fn full_charge(&self, edition: Edition) -> Option<u32> {
        match (self.mode(), self.weapon) {
            (Mode::Swing | Mode::Jab, Arm::Held(weapon)) if edition.has_attack_charge() => {
                let near = self.delay(weapon) as u32;
                (near.saturating_sub(1)..=near + 1).find(|&ticks| self.charge(weapon, ticks) == 1.0)
            }
            (Mode::Shoot, Arm::Missile(Missile::Bow)) => Some(FULL_DRAW),
            (Mode::Shoot, _) => {
                Some(CROSSBOW_LOAD.saturating_sub(QUICK_CHARGE_A_LEVEL * self.level(E::QuickCharge)).max(1))
            }
            (Mode::Throw, _) => Some(TRIDENT_HOLD),
            _ => None,
        }
    }

    pub(crate) fn interval(&self, edition: Edition) -> u32 {
        let full = self.full_charge(edition).unwrap_or(1);
        let least = match (self.mode(), self.weapon) {
            (Mode::Jab, Arm::Held(weapon)) => self.delay(weapon).ceil() as u32,
            (Mode::Shoot, Arm::Missile(Missile::Bow)) => LEAST_DRAW,
            (Mode::Shoot | Mode::Throw, _) => full,
            _ => 1,
        };
        let usual = full.max(if self.jumps() { JUMP } else { QUICKEST });
        self.every.unwrap_or(usual).max(least)
    }

    /// Whether its arrows are critical, and so rolled.
    pub(super) fn has_chance(&self, edition: Edition) -> bool {
        let is_drawn = self.weapon != Missile::Bow.into() || self.interval(edition) >= FULL_DRAW;
        self.mode() == Mode::Shoot && is_drawn
    }

    /// The attack after some ticks of rest, before anything on the victim's side.
    pub(super) fn strike(&self, victim: Creature, rest: u32, edition: Edition) -> Strike {
        let slayers = SLAYERS.iter().filter(|(_, prey)| victim.has_any(*prey));
        let slaying = slayers.map(|&(own, _)| SLAYING_A_LEVEL * self.level(own) as f32).sum::<f32>();
        let (sharpness, breach) = (self.level(E::Sharpness), self.level(E::Breach));
        let of = |kind, amount| Strike::of(Hit { amount, kind, ..Hit::default() });
        match (self.mode(), self.weapon) {
            (Mode::Charge, Arm::Held(weapon)) => {
                SpearCharge { weapon, speed: self.speed, sharpness, breach }.strike(slaying)
            }
            (Mode::Throw, _) => of(DamageType::Trident, Threat::PlayerTrident.facts(edition).highest + slaying),
            (_, Arm::Held(weapon)) => {
                let AttackerEffects { strength, weakness, .. } = self.effects;
                let critical = self.critical && !victim.has_any(trait_::DRAGON);
                let charge = if edition.has_attack_charge() { self.charge(weapon, rest) } else { 1.0 };
                let (height, density) = (self.height, self.level(E::Density));
                Melee { weapon, sharpness, strength, weakness, critical, charge, height, density, breach }
                    .strike(edition, slaying)
            }
            (Mode::Shoot, weapon) => {
                let drawn = rest as f32 / FULL_DRAW as f32;
                let (speed, power) = match weapon {
                    Arm::Missile(Missile::Bow) => {
                        (((drawn * drawn + drawn * 2.0) / 3.0).min(1.0) * BOW_SPEED, self.level(E::Power))
                    }
                    _ => (CROSSBOW_SPEED, 0),
                };
                let (lowest, highest) = arrow(speed, power as f32, edition);
                Strike { lowest, ..of(DamageType::Arrow, if self.has_chance(edition) { highest } else { lowest }) }
            }
            (_, potion) => {
                let harms =
                    |own: &&(Effect, u8, u16)| (own.0 == Effect::InstantHealth) == victim.has_any(trait_::UNDEAD);
                let dose = potion.potion().and_then(|own| own.doses(edition).first()).filter(harms);
                of(DamageType::IndirectMagic, dose.map_or(0.0, |&(_, level, _)| harming(level.into())))
            }
        }
    }

    /// Makes an attack of some amount. Returns the final damage, if it lands.
    pub(super) fn land(&self, strike: &Strike, amount: f32, victim: &mut Body, world: &mut World) -> Option<f32> {
        let ticks = match self.mode() {
            Mode::Splash if victim.kind.has_any(trait_::DODGES) => return None,
            Mode::Shoot if self.level(E::Flame) > 0 => FLAME,
            _ if self.is_melee() => FIRE_ASPECT_A_LEVEL * self.level(E::FireAspect),
            _ => 0,
        };
        let legacy = (ticks > 0).then_some(Legacy::Fire { ticks });
        victim.hurt(&Blow { hit: Hit { amount, ..strike.hit }, threat: None, disables_shield: false, legacy }, world)
    }
}
