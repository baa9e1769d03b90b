use std::fmt;

use serde::de::{MapAccess, Visitor};
use serde::ser::SerializeStruct;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::prices::exists_in;
use super::{Edition, GameEnchantment, limits};
use crate::minecraft::offered;
use crate::{Id, Result};

/// A level for each enchantment, with 0 for none. It is written as an object such as `{ sharpness: 5 }`.
#[derive(Clone, Copy, PartialEq)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "Partial<Record<GameEnchantment, number>>"))]
pub struct EnchantmentLevels([u16; GameEnchantment::ALL.len()]);

impl Default for EnchantmentLevels {
    fn default() -> Self {
        Self([0; GameEnchantment::ALL.len()])
    }
}

impl EnchantmentLevels {
    /// One enchantment's level.
    ///
    /// ```
    /// use armorlab::anvil::{EnchantmentLevels, GameEnchantment::{Looting, Sharpness}};
    ///
    /// let sword = EnchantmentLevels::default().with(Sharpness, 5);
    /// assert_eq!((sword.level(Sharpness), sword.level(Looting)), (5, 0));
    /// ```
    pub fn level(&self, enchantment: GameEnchantment) -> u32 {
        self.0[enchantment as usize].into()
    }

    /// The same with an enchantment at a level.
    ///
    /// ```
    /// use armorlab::anvil::{EnchantmentLevels, GameEnchantment::Fortune};
    ///
    /// let pickaxe = EnchantmentLevels::default().with(Fortune, 2);
    /// assert_eq!(pickaxe.with(Fortune, 3).level(Fortune), 3);
    /// ```
    #[must_use]
    pub fn with(mut self, enchantment: GameEnchantment, level: u32) -> Self {
        self.set(enchantment, level);
        self
    }

    pub(crate) fn set(&mut self, enchantment: GameEnchantment, level: u32) {
        self.0[enchantment as usize] = level.min(u16::MAX.into()) as u16;
    }

    /// Those above 0, in the order of a tooltip.
    ///
    /// ```
    /// use armorlab::anvil::{EnchantmentLevels, GameEnchantment::{Mending, Sharpness}};
    ///
    /// assert_eq!(EnchantmentLevels::default().with(Mending, 1).with(Sharpness, 5).present(), [Sharpness, Mending]);
    /// ```
    pub fn present(&self) -> Vec<GameEnchantment> {
        GameEnchantment::ALL.iter().copied().filter(|&own| self.level(own) > 0).collect()
    }

    /// Those that conflict with an enchantment.
    ///
    /// ```
    /// use armorlab::anvil::{EnchantmentLevels, GameEnchantment::{Infinity, Mending, Power}};
    ///
    /// let bow = EnchantmentLevels::default().with(Power, 5).with(Infinity, 1);
    /// assert_eq!(bow.rivals_of(Mending), [Infinity]);
    /// ```
    pub fn rivals_of(&self, enchantment: GameEnchantment) -> Vec<GameEnchantment> {
        let mut present = self.present();
        present.retain(|own| own.conflicts_with(enchantment));
        present
    }

    /// Those that conflict with another of them.
    pub(crate) fn conflicting(&self) -> Vec<GameEnchantment> {
        let mut present = self.present();
        present.retain(|&own| !self.rivals_of(own).is_empty());
        present
    }

    pub(super) fn check(&self, edition: Edition) -> Result<()> {
        self.present().into_iter().try_for_each(|own| {
            limits::LEVEL.check(own.id(), self.level(own))?;
            offered(own.id(), exists_in(own, edition))
        })
    }
}

impl fmt::Debug for EnchantmentLevels {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_map().entries(self.present().into_iter().map(|own| (own.id(), self.level(own)))).finish()
    }
}

impl Serialize for EnchantmentLevels {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        let present = self.present();
        let mut object = serializer.serialize_struct("EnchantmentLevels", present.len())?;
        for own in present {
            object.serialize_field(own.id(), &self.level(own))?;
        }
        object.end()
    }
}

impl<'de> Deserialize<'de> for EnchantmentLevels {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> std::result::Result<Self, D::Error> {
        deserializer.deserialize_struct("EnchantmentLevels", GameEnchantment::IDS, Self::default())
    }
}

impl<'de> Visitor<'de> for EnchantmentLevels {
    type Value = Self;

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("levels by enchantment")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut entries: A) -> std::result::Result<Self, A::Error> {
        while let Some((enchantment, level)) = entries.next_entry()? {
            self.set(enchantment, level);
        }
        Ok(self)
    }
}
