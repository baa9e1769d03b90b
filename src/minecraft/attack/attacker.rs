//! A player's attack, as every calculator takes it.

use macro_rules_attribute::apply;

use crate::minecraft::checks::{check_choice, offered};
use crate::minecraft::{Edition, Enchantment, EnchantmentLevels, Item, ItemKind, ItemStack, Mode, limits};
use crate::{Id, Limit, Result};

/// The levels of an attacker's effects, with 0 for none. They hold all through the fight.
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

/// A player who attacks, once or again and again.
///
/// ```
/// use armorlab::armor::{Encounter, survival};
/// use armorlab::minecraft::{Attack, Attacker, Enchantment, Item, ItemStack};
///
/// let mace = ItemStack::of(Item::Mace).with(Enchantment::Density, 5);
/// let attack = Attack::Weapon(Attacker::holding(mace).with_height(10.0).with_critical(true));
/// assert_eq!(survival(&Encounter { attack, ..Encounter::default() })?.amount, 82.5);
/// # Ok::<(), armorlab::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(from = "WrittenAttacker", into = "WrittenAttacker")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(as = "WrittenAttacker"))]
#[non_exhaustive]
pub struct Attacker {
    /// By default a plain diamond sword.
    pub weapon: ItemStack,
    /// By default a charge for a spear with a speed, and otherwise the weapon's usual one.
    pub mode: Option<Mode>,
    /// By default none.
    pub effects: AttackerEffects,
    /// Whether they are falling as they swing. It counts only above a charge of 0.9. In `time_to_kill`, a critical arrow
    /// takes its highest roll if so, and else its lowest.
    pub critical: bool,
    /// How far they let a swing recharge. By default 1, the only charge at which a spear jabs.
    pub charge: f32,
    /// The blocks that they fell, for a mace.
    pub height: f64,
    /// Their closing speed in blocks a second, for a spear's charge.
    pub speed: f64,
    /// The ticks between attacks, and a bow's draw. By default the least that loses no damage. It is raised to the least
    /// that the game allows.
    pub every: Option<u32>,
    /// In place of the weapon's own attack damage for a swing or a jab, as its tooltip shows it.
    pub weapon_damage: Option<f32>,
    /// In place of its attack speed, in attacks a second.
    pub attack_speed: Option<f64>,
}

setters!(Attacker {
    with_weapon -> weapon: ItemStack,
    with_mode -> mode: Mode,
    with_effects -> effects: AttackerEffects,
    with_critical -> critical: bool,
    with_charge -> charge: f32,
    with_height -> height: f64,
    with_speed -> speed: f64,
    with_every -> every: u32,
    with_weapon_damage -> weapon_damage: f32,
    with_attack_speed -> attack_speed: f64
});

impl Default for Attacker {
    fn default() -> Self {
        Self::holding(Item::DiamondSword)
    }
}

impl Item {
    pub(crate) fn is_weapon(self) -> bool {
        !self.kind().modes().is_empty()
    }

    /// Every weapon, kind by kind.
    pub(crate) fn weapons() -> Vec<Self> {
        let of_kind = |&kind: &ItemKind| Self::ALL.iter().copied().filter(move |item| item.kind() == kind);
        ItemKind::ALL.iter().flat_map(of_kind).filter(|item| item.is_weapon()).collect()
    }
}

impl Enchantment {
    /// Whether what it does to an attack is known in an edition.
    pub(crate) fn is_known_on_weapons(self, edition: Edition) -> bool {
        match self {
            Self::Density | Self::Breach => edition.has_mace(),
            Self::Impaling | Self::QuickCharge => edition.has_attack_charge(),
            Self::FireAspect | Self::Flame | Self::Power => !edition.is_recorded(),
            _ => true,
        }
    }
}

impl Attacker {
    /// A player with a weapon, who uses it in the usual way.
    ///
    /// ```
    /// use armorlab::minecraft::{Attacker, Item};
    ///
    /// assert_eq!(Attacker::holding(Item::DiamondSword), Attacker::default());
    /// ```
    pub fn holding(weapon: impl Into<ItemStack>) -> Self {
        let (weapon, effects) = (weapon.into(), AttackerEffects::default());
        Self {
            weapon,
            mode: None,
            effects,
            critical: false,
            charge: 1.0,
            height: 0.0,
            speed: 0.0,
            every: None,
            weapon_damage: None,
            attack_speed: None,
        }
    }

    pub(crate) fn kind(&self) -> ItemKind {
        self.weapon.item.kind()
    }

    pub(crate) fn mode(&self) -> Mode {
        self.mode.unwrap_or_else(|| usual_mode(self.kind(), self.speed > 0.0))
    }

    /// Whether it strikes with the players' inputs, and not with the projectiles.
    pub(crate) fn is_melee(&self) -> bool {
        matches!(self.mode(), Mode::Swing | Mode::Jab | Mode::Charge)
    }

    pub(crate) fn check(&self, edition: Edition) -> Result<()> {
        check_choice("weapon", self.weapon.item, Item::is_weapon, |item| item.is_in(edition))?;
        check_choice("mode", self.mode(), |mode| self.kind().modes().contains(&mode), |mode| mode.is_in(edition))?;
        for enchantment in Enchantment::OF_WEAPONS {
            let level = self.weapon.level(enchantment);
            limits::LEVEL
                .check(enchantment.id(), level)
                .and(offered(enchantment.id(), level == 0 || enchantment.is_known_on_weapons(edition)))
                .map_err(|error| error.inside("enchantments"))?;
        }
        Limit::check_each(&[
            ("enchantments.unbreaking", &limits::LEVEL, self.weapon.level(Enchantment::Unbreaking).into()),
            ("damage", &ItemStack::damage_limit(self.weapon.item, edition), self.weapon.damage.into()),
            ("effects.strength", &limits::LEVEL, self.effects.strength.into()),
            ("effects.weakness", &limits::LEVEL, self.effects.weakness.into()),
            ("effects.haste", &limits::LEVEL, self.effects.haste.into()),
            ("effects.mining_fatigue", &limits::FATIGUE, self.effects.mining_fatigue.into()),
            ("charge", &limits::SHARE, self.charge.into()),
            ("height", &limits::BLOCKS, self.height),
            ("speed", &limits::SPEED, self.speed),
            ("every", &limits::TICKS, self.every.unwrap_or(1).into()),
        ])?;
        limits::DAMAGE.check_optional("weaponDamage", self.weapon_damage)?;
        limits::ATTACK_SPEED.check_optional("attackSpeed", self.attack_speed)?;
        offered("attackSpeed", self.attack_speed.is_none() || edition.has_attack_charge())?;
        offered("charge", self.charge == 1.0 || edition.has_attack_charge())
    }
}

/// How a weapon is used where nothing says.
pub(crate) fn usual_mode(kind: ItemKind, has_speed: bool) -> Mode {
    match kind.modes() {
        modes if has_speed && modes.contains(&Mode::Charge) => Mode::Charge,
        modes => modes.first().copied().unwrap_or(Mode::Swing),
    }
}

/// An attacker in JSON, where the weapon is an id beside its enchantments.
#[apply(input)]
pub struct WrittenAttacker {
    /// A held weapon, `bow`, `crossbow` or a splash potion. By default `diamond_sword`.
    pub weapon: Item,
    /// By default a charge for a spear with a speed, and otherwise the weapon's usual one.
    pub mode: Option<Mode>,
    /// Each counts where it acts, even on a weapon that only a command could put it on.
    pub enchantments: EnchantmentLevels,
    /// The durability that the weapon has lost.
    pub damage: u32,
    /// By default none.
    pub effects: AttackerEffects,
    /// Whether they are falling as they swing. In `timeToKill`, a critical arrow takes its highest roll if so, and else
    /// its lowest.
    pub critical: bool,
    /// How far they let a swing recharge. By default 1.
    pub charge: f32,
    /// The blocks that they fell, for a mace.
    pub height: f64,
    /// Their closing speed in blocks a second, for a spear's charge.
    pub speed: f64,
    /// The ticks between attacks, and a bow's draw. By default the least that loses no damage.
    pub every: Option<u32>,
    /// In place of the weapon's own attack damage for a swing or a jab, as its tooltip shows it.
    pub weapon_damage: Option<f32>,
    /// In place of its attack speed, in attacks a second.
    pub attack_speed: Option<f64>,
}

impl Default for WrittenAttacker {
    fn default() -> Self {
        Attacker::default().into()
    }
}

impl From<Attacker> for WrittenAttacker {
    fn from(
        Attacker { weapon, mode, effects, critical, charge, height, speed, every, weapon_damage, attack_speed }: Attacker,
    ) -> Self {
        let ItemStack { item: weapon, enchantments, damage, .. } = weapon;
        Self {
            weapon,
            mode,
            enchantments,
            damage,
            effects,
            critical,
            charge,
            height,
            speed,
            every,
            weapon_damage,
            attack_speed,
        }
    }
}

impl From<WrittenAttacker> for Attacker {
    fn from(written: WrittenAttacker) -> Self {
        let WrittenAttacker {
            weapon,
            mode,
            enchantments,
            damage,
            effects,
            critical,
            charge,
            height,
            speed,
            every,
            weapon_damage,
            attack_speed,
        } = written;
        let weapon = ItemStack::of(weapon).with_enchantments(enchantments).with_damage(damage);
        Self { weapon, mode, effects, critical, charge, height, speed, every, weapon_damage, attack_speed }
    }
}
