use std::fmt;

use serde::de::{MapAccess, Visitor};
use serde::ser::SerializeStruct;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::checks::offered;
use super::data::rivals::RIVALS;
use super::{Edition, Enchantment, EnchantmentSet, limits};
use crate::{Id, Result};

/// A level for each enchantment, with 0 for none. It is written as an object such as `{ sharpness: 5 }`.
#[derive(Clone, Copy, PartialEq)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "Partial<Record<Enchantment, number>>"))]
pub struct EnchantmentLevels {
    levels: [u16; Enchantment::ALL.len()],
    /// Those above 0.
    held: EnchantmentSet,
}

impl Default for EnchantmentLevels {
    fn default() -> Self {
        Self::NONE
    }
}

impl EnchantmentLevels {
    pub(crate) const NONE: Self = Self { levels: [0; Enchantment::ALL.len()], held: EnchantmentSet::NONE };

    /// One enchantment's level.
    ///
    /// ```
    /// use armorlab::minecraft::{EnchantmentLevels, Enchantment::{Looting, Sharpness}};
    ///
    /// let sword = EnchantmentLevels::default().with(Sharpness, 5);
    /// assert_eq!((sword.level(Sharpness), sword.level(Looting)), (5, 0));
    /// ```
    pub fn level(&self, enchantment: Enchantment) -> u32 {
        self.levels[enchantment as usize].into()
    }

    /// The same with an enchantment at a level.
    ///
    /// ```
    /// use armorlab::minecraft::{EnchantmentLevels, Enchantment::Fortune};
    ///
    /// let pickaxe = EnchantmentLevels::default().with(Fortune, 2);
    /// assert_eq!(pickaxe.with(Fortune, 3).level(Fortune), 3);
    /// ```
    #[must_use]
    pub fn with(mut self, enchantment: Enchantment, level: u32) -> Self {
        self.set(enchantment, level);
        self
    }

    pub(crate) fn set(&mut self, enchantment: Enchantment, level: u32) {
        self.levels[enchantment as usize] = level.min(u16::MAX.into()) as u16;
        self.held = if level > 0 { self.held.with(enchantment) } else { self.held.without(enchantment) };
    }

    /// Those above 0, in the order of a tooltip.
    ///
    /// ```
    /// use armorlab::minecraft::{EnchantmentLevels, Enchantment::{Mending, Sharpness}};
    ///
    /// assert_eq!(EnchantmentLevels::default().with(Mending, 1).with(Sharpness, 5).present(), [Sharpness, Mending]);
    /// ```
    pub fn present(&self) -> Vec<Enchantment> {
        self.held().to_vec()
    }

    pub(crate) fn held(&self) -> EnchantmentSet {
        self.held
    }

    /// Those that conflict with an enchantment.
    ///
    /// ```
    /// use armorlab::minecraft::{EnchantmentLevels, Enchantment::{Infinity, Mending, Power}};
    ///
    /// let bow = EnchantmentLevels::default().with(Power, 5).with(Infinity, 1);
    /// assert_eq!(bow.rivals_of(Mending), [Infinity]);
    /// ```
    pub fn rivals_of(&self, enchantment: Enchantment) -> Vec<Enchantment> {
        (self.held() & enchantment.rivals_among(RIVALS)).to_vec()
    }

    /// Those that conflict with another of them.
    pub(crate) fn conflicting(&self) -> Vec<Enchantment> {
        let held = self.held();
        held.only(&|enchantment| held.meets(enchantment.rivals_among(RIVALS))).to_vec()
    }

    /// Those of them that pass a test.
    pub(crate) fn only(mut self, test: impl Fn(Enchantment) -> bool) -> Self {
        for enchantment in self.held().into_iter().filter(|&enchantment| !test(enchantment)) {
            self.set(enchantment, 0);
        }
        self
    }

    pub(crate) fn check(&self, edition: Edition) -> Result<()> {
        self.held().into_iter().try_for_each(|enchantment| {
            limits::LEVEL.check(enchantment.id(), self.level(enchantment))?;
            offered(enchantment.id(), enchantment.is_in(edition))
        })
    }
}

impl fmt::Debug for EnchantmentLevels {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_map()
            .entries(self.present().into_iter().map(|enchantment| (enchantment.id(), self.level(enchantment))))
            .finish()
    }
}

impl Serialize for EnchantmentLevels {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        let present = self.held();
        let mut object = serializer.serialize_struct("EnchantmentLevels", present.len() as usize)?;
        for enchantment in present {
            object.serialize_field(enchantment.id(), &self.level(enchantment))?;
        }
        object.end()
    }
}

impl<'de> Deserialize<'de> for EnchantmentLevels {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> std::result::Result<Self, D::Error> {
        deserializer.deserialize_struct("EnchantmentLevels", Enchantment::IDS, Self::default())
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
