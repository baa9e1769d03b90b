//! What a player attacks with, and how.

use std::fmt;

use serde::de::{DeserializeSeed, EnumAccess, Error, VariantAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Consumable, Edition, GameEnchantment, Weapon};
use crate::Id;
use crate::minecraft::editions::Fights;
use crate::minecraft::{Class, game_enchantment as kind};

ids! {
    /// A bow, a crossbow, or a splash potion by the id of its contents.
    pub enum Missile("item") {
        Bow = "bow",
        Crossbow = "crossbow",
        Harming = "harming",
        StrongHarming = "strong_harming",
        Healing = "healing",
        StrongHealing = "strong_healing",
    }
}

ids! {
    /// A way to attack.
    pub enum Mode("mode") {
        Swing = "swing",
        /// A spear's plain attack.
        Jab = "jab",
        /// A spear held out at speed.
        Charge = "charge",
        /// An arrow, at its launch speed.
        Shoot = "shoot",
        /// A trident. Its way back is left out.
        Throw = "throw",
        /// A potion's direct hit.
        Splash = "splash",
    }
}

/// Any weapon. It is written as its id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "typescript",
    derive(ts_rs::TS),
    ts(type = "Weapon | \"bow\" | \"crossbow\" | \"harming\" | \"strong_harming\" | \"healing\" | \"strong_healing\"")
)]
#[non_exhaustive]
pub enum Arm {
    /// One that is held for a blow.
    Held(Weapon),
    /// One that shoots or is thrown.
    Missile(Missile),
}

impl From<Weapon> for Arm {
    fn from(weapon: Weapon) -> Self {
        Self::Held(weapon)
    }
}

impl From<Missile> for Arm {
    fn from(missile: Missile) -> Self {
        Self::Missile(missile)
    }
}

/// The missiles come first, so that each keeps its place when weapons are added.
const MISSILES: usize = Missile::ALL.len();
const LISTS: ([Arm; MISSILES + Weapon::ALL.len()], [&str; MISSILES + Weapon::ALL.len()]) = {
    let (mut all, mut ids) =
        ([Arm::Held(Weapon::Hand); MISSILES + Weapon::ALL.len()], [""; MISSILES + Weapon::ALL.len()]);
    let mut place = 0;
    while place < all.len() {
        (all[place], ids[place]) = if place < MISSILES {
            (Arm::Missile(Missile::ALL[place]), Missile::IDS[place])
        } else {
            (Arm::Held(Weapon::ALL[place - MISSILES]), Weapon::IDS[place - MISSILES])
        };
        place += 1;
    }
    (all, ids)
};

impl Id for Arm {
    const GROUP: &'static str = Weapon::GROUP;
    const ALL: &'static [Self] = &LISTS.0;
    const IDS: &'static [&'static str] = &LISTS.1;

    fn id(self) -> &'static str {
        Self::IDS[self.place()]
    }
}

impl Arm {
    fn place(self) -> usize {
        match self {
            Self::Missile(missile) => missile as usize,
            Self::Held(weapon) => MISSILES + weapon as usize,
        }
    }

    /// Its ways to attack in an edition, with the usual one first. None if the edition lacks it.
    ///
    /// ```
    /// use armorlab::fight::{Arm, Edition, Mode, Weapon};
    ///
    /// assert_eq!(Arm::from(Weapon::Trident).modes(Edition::Java26), [Mode::Swing, Mode::Throw]);
    /// ```
    pub fn modes(self, edition: Edition) -> &'static [Mode] {
        let all: &[Mode] = match self {
            Self::Held(Weapon::Trident) => &[Mode::Swing, Mode::Throw],
            Self::Held(weapon) if weapon.is_spear() => &[Mode::Jab, Mode::Charge],
            Self::Held(_) => &[Mode::Swing],
            Self::Missile(Missile::Bow | Missile::Crossbow) => &[Mode::Shoot],
            Self::Missile(_) => &[Mode::Splash],
        };
        match (edition.fights(), self) {
            (Fights::Whole, _) | (Fights::OldDuels, Self::Missile(Missile::Bow)) => all,
            (Fights::OldDuels | Fights::MeleeHits, Self::Held(weapon)) if weapon.is_in(edition) => &all[..1],
            _ => &[],
        }
    }

    /// Whether survival can put on it an enchantment that is for its kind of weapon.
    pub(crate) fn supports(self, enchantment: GameEnchantment) -> bool {
        enchantment.fits(match self {
            Self::Held(Weapon::Trident) => kind::TRIDENT,
            Self::Held(Weapon::Hand) => 0,
            Self::Held(weapon) => match weapon.class() {
                Class::Sword => kind::SWORD,
                Class::Axe => kind::AXE,
                Class::Mace => kind::MACE,
                Class::Spear(_) => kind::SPEAR,
                Class::PickaxeOrHoe | Class::Other => kind::DIGGER,
            },
            Self::Missile(Missile::Bow) => kind::BOW,
            Self::Missile(Missile::Crossbow) => kind::CROSSBOW,
            Self::Missile(_) => 0,
        })
    }

    pub(super) fn potion(self) -> Option<Consumable> {
        Consumable::from_id(self.id())
    }
}

impl Serialize for Arm {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_unit_variant("Arm", self.place() as u32, self.id())
    }
}

impl<'de> Deserialize<'de> for Arm {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_enum("Arm", Self::IDS, ById)
    }
}

struct ById;

impl<'de> DeserializeSeed<'de> for ById {
    type Value = Arm;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Arm, D::Error> {
        deserializer.deserialize_identifier(self)
    }
}

impl<'de> Visitor<'de> for ById {
    type Value = Arm;

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("a weapon's id")
    }

    fn visit_enum<A: EnumAccess<'de>>(self, data: A) -> Result<Arm, A::Error> {
        let (arm, variant) = data.variant_seed(self)?;
        variant.unit_variant().map(|()| arm)
    }

    fn visit_str<E: Error>(self, id: &str) -> Result<Arm, E> {
        Arm::from_id(id).ok_or_else(|| E::unknown_variant(id, Arm::IDS))
    }

    fn visit_u64<E: Error>(self, place: u64) -> Result<Arm, E> {
        Arm::ALL.get(place as usize).copied().ok_or_else(|| E::unknown_variant("", Arm::IDS))
    }
}
