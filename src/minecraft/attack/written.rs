//! An attack in JSON: an object whose one key says its kind.

use macro_rules_attribute::apply;

use super::{Attack, Attacker, AttackerEffects, Crash, Explosion, Fall, Hit, Threat};
use crate::minecraft::Enchantment::{Breach, Density, Sharpness};
use crate::minecraft::{EnchantmentLevels, Item, ItemStack, Mode, ThreatKind};
use crate::{Error, Id};

#[derive(serde::Serialize, serde::Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum WrittenAttack {
    Hit(Hit),
    Threat(ThreatKind),
    Melee(Melee),
    Fall(Fall),
    Explosion(Explosion),
    SpearCharge(SpearCharge),
    DetailedThreat(Threat),
    Crash(Crash),
}

/// Another player's attack.
#[apply(input)]
pub struct Melee {
    /// A held weapon, `bow`, `crossbow` or a splash potion. By default `diamond_sword`.
    pub weapon: Item,
    /// By default the weapon's usual one.
    pub mode: Option<Mode>,
    /// Any of the game's. Of a level that is also given below, the higher counts.
    pub enchantments: EnchantmentLevels,
    /// The level of Sharpness.
    pub sharpness: u32,
    /// The level of Density, for a mace's smash.
    pub density: u32,
    /// The level of Breach.
    pub breach: u32,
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
    /// Of a spear's charge, in blocks a second.
    pub speed: f64,
    /// The level of Haste, which counts in fights.
    pub haste: u32,
    /// The same for Mining Fatigue.
    pub mining_fatigue: u32,
    /// Ticks between attacks in a fight.
    pub every: Option<u32>,
    /// In place of the weapon's own attack damage for a swing or a jab, as its tooltip shows it.
    pub weapon_damage: Option<f32>,
    /// In place of its attack speed, in attacks a second.
    pub attack_speed: Option<f64>,
}

/// Another player's charge attack, with a spear held out.
#[apply(input)]
pub struct SpearCharge {
    /// A spear, by default `iron_spear`.
    pub weapon: Item,
    /// How fast the attacker closes in, in blocks a second.
    pub speed: f64,
    /// Any of the game's. Of a level that is also given below, the higher counts.
    pub enchantments: EnchantmentLevels,
    /// The level of Sharpness.
    pub sharpness: u32,
    /// The level of Breach.
    pub breach: u32,
    /// Ticks between charges in a fight.
    pub every: Option<u32>,
}

impl Default for Melee {
    fn default() -> Self {
        Attacker::default().into()
    }
}

impl Default for SpearCharge {
    fn default() -> Self {
        Attacker::holding(Item::IronSpear).into()
    }
}

impl From<Attacker> for Melee {
    fn from(
        Attacker { weapon, mode, effects, critical, charge, height, speed, every, weapon_damage, attack_speed }: Attacker,
    ) -> Self {
        let [sharpness, density, breach] = [Sharpness, Density, Breach].map(|enchantment| weapon.level(enchantment));
        let ItemStack { item: weapon, enchantments, .. } = weapon.with(Sharpness, 0).with(Density, 0).with(Breach, 0);
        let AttackerEffects { strength, weakness, haste, mining_fatigue } = effects;
        Self {
            weapon,
            mode,
            enchantments,
            sharpness,
            density,
            breach,
            strength,
            weakness,
            critical,
            charge,
            height,
            speed,
            haste,
            mining_fatigue,
            every,
            weapon_damage,
            attack_speed,
        }
    }
}

impl From<Attacker> for SpearCharge {
    fn from(Attacker { weapon, speed, every, .. }: Attacker) -> Self {
        let ItemStack { item, enchantments, .. } = weapon.with(Sharpness, 0).with(Breach, 0);
        Self {
            weapon: item,
            speed,
            enchantments,
            sharpness: weapon.level(Sharpness),
            breach: weapon.level(Breach),
            every,
        }
    }
}

impl From<Melee> for Attacker {
    fn from(melee: Melee) -> Self {
        let Melee { mode, strength, weakness, critical, charge, height, speed, haste, mining_fatigue, every, .. } =
            melee;
        let mut weapon = ItemStack::of(melee.weapon).with_enchantments(melee.enchantments);
        for (enchantment, level) in [(Sharpness, melee.sharpness), (Density, melee.density), (Breach, melee.breach)] {
            weapon = weapon.with(enchantment, level.max(weapon.level(enchantment)));
        }
        let effects = AttackerEffects { strength, weakness, haste, mining_fatigue };
        let Melee { weapon_damage, attack_speed, .. } = melee;
        Self { weapon, mode, effects, critical, charge, height, speed, every, weapon_damage, attack_speed }
    }
}

impl From<SpearCharge> for Attacker {
    fn from(SpearCharge { weapon, speed, enchantments, sharpness, breach, every }: SpearCharge) -> Self {
        let held = Melee { weapon, enchantments, sharpness, breach, every, ..Melee::default() };
        Self::from(held).with_mode(Mode::Charge).with_speed(speed)
    }
}

impl From<WrittenAttack> for Attack {
    fn from(written: WrittenAttack) -> Self {
        match written {
            WrittenAttack::Hit(hit) => Self::Hit(hit),
            WrittenAttack::Threat(kind) => kind.into(),
            WrittenAttack::DetailedThreat(threat) => Self::Threat(threat),
            WrittenAttack::Melee(melee) => Self::Weapon(melee.into()),
            WrittenAttack::SpearCharge(charge) => Self::Weapon(charge.into()),
            WrittenAttack::Crash(crash) => Self::Crash(crash),
            WrittenAttack::Fall(fall) => Self::Fall(fall),
            WrittenAttack::Explosion(explosion) => Self::Explosion(explosion),
        }
    }
}

impl From<Attack> for WrittenAttack {
    fn from(attack: Attack) -> Self {
        match attack {
            Attack::Hit(hit) => Self::Hit(hit),
            Attack::Threat(threat) if threat.is_as_listed() => Self::Threat(threat.kind),
            Attack::Threat(threat) => Self::DetailedThreat(threat),
            Attack::Weapon(attacker) if attacker.mode() == Mode::Charge => Self::SpearCharge(attacker.into()),
            Attack::Weapon(attacker) => Self::Melee(attacker.into()),
            Attack::Crash(crash) => Self::Crash(crash),
            Attack::Fall(fall) => Self::Fall(fall),
            Attack::Explosion(explosion) => Self::Explosion(explosion),
        }
    }
}

impl WrittenAttack {
    /// Gives an error of the attack the path that its field has here.
    pub(super) fn locate(&self, error: Error) -> Error {
        let flat = match error.field.split_once('.') {
            Some(("effects", name)) => name,
            Some((_, name)) if [Sharpness, Density, Breach].map(Id::id).contains(&name) => name,
            _ => &error.field,
        };
        let (key, field) = match self {
            Self::Hit(_) => ("hit", flat),
            Self::Threat(_) => ("threat", ""),
            Self::DetailedThreat(_) => ("detailedThreat", flat),
            Self::Melee(_) => ("melee", flat),
            // The key stands for the mode, so it is the weapon that does not suit.
            Self::SpearCharge(_) if flat == "mode" => {
                let spears = Item::ids_where(|item| item.kind().modes().contains(&Mode::Charge));
                return Error::new(error.code, "spearCharge.weapon").with_choices(spears);
            }
            Self::SpearCharge(_) => ("spearCharge", flat),
            Self::Crash(_) => ("crash", flat),
            Self::Fall(_) => ("fall", flat),
            Self::Explosion(_) => ("explosion", flat),
        };
        Error { field: field.into(), ..error }.inside(key)
    }
}
