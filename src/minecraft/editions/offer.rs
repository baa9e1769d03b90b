//! What an edition offers: all that it has and whose rule in it is known.

use super::Edition;
use crate::minecraft::{DamageType, Enchantment, Material, Surface, Threat, Weapon};

/// Something to offer that no formula implies.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Feature {
    Totem,
    FireResistance,
    /// The damage of an anvil or a stalactite below its maximum.
    DamageByDrop,
    Blasts,
    /// What a hit does inside an earlier one's invulnerability frames.
    Frames,
    /// What a hit costs the armor.
    Wear,
}

pub(super) enum List<T: 'static> {
    /// All but these.
    Without(&'static [T]),
    Only(&'static [T]),
}

pub(super) struct Offer {
    /// A later edition, all of whose gaps this one has too.
    pub within: Option<Edition>,
    pub materials: List<Material>,
    pub enchantments: List<Enchantment>,
    pub weapons: List<Weapon>,
    pub types: List<DamageType>,
    pub threats: List<Threat>,
    pub surfaces: List<Surface>,
    pub features: List<Feature>,
}

impl Edition {
    fn offers<T: PartialEq>(self, member: &T, list: fn(&Offer) -> &List<T>) -> bool {
        let offer = &self.rules().offer;
        match list(offer) {
            List::Only(members) => members.contains(member),
            List::Without(members) => {
                !members.contains(member) && offer.within.is_none_or(|later| later.offers(member, list))
            }
        }
    }

    pub(crate) fn has(self, feature: Feature) -> bool {
        self.offers(&feature, |offer| &offer.features)
    }

    pub(crate) fn has_falls(self) -> bool {
        Surface::Ground.is_in(self)
    }

    pub(crate) fn has_threats(self) -> bool {
        Threat::Creeper.is_in(self)
    }

    pub(crate) fn has_spear_charge(self) -> bool {
        DamageType::Spear.is_in(self)
    }

    /// Whether it has the mace, and so Breach and Density.
    pub(crate) fn has_mace(self) -> bool {
        Weapon::Mace.is_in(self)
    }
}

macro_rules! offered_in {
    ($($kind:ident in $list:ident),+) => {$(
        impl $kind {
            /// Whether an edition has it, and its rule there is known.
            ///
            /// ```
            /// use armorlab::armor::{Edition, Material, Threat, Weapon};
            ///
            /// assert_eq!([Edition::Java1_21, Edition::Java26].map(|own| Material::Copper.is_in(own)), [false, true]);
            /// assert_eq!([Edition::Java1_20, Edition::Java1_21].map(|own| Weapon::Mace.is_in(own)), [false, true]);
            /// assert_eq!([Edition::Java1_21, Edition::Java26].map(|own| Threat::Creaking.is_in(own)), [false, true]);
            /// ```
            pub fn is_in(self, edition: Edition) -> bool {
                edition.offers(&self, |offer| &offer.$list)
            }
        }
    )+};
}

offered_in! {
    Material in materials,
    Enchantment in enchantments,
    Weapon in weapons,
    DamageType in types,
    Threat in threats,
    Surface in surfaces
}
