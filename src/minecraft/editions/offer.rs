//! What an edition offers: all that it has and whose rule in it is known.

use super::Edition;
use crate::minecraft::{
    Consumable, Creature, DamageType, Enchantment, Item, ItemKind, Material, Mode, Surface, ThreatKind,
};

/// Something to offer that no formula implies.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Feature {
    Totem,
    FireResistance,
    /// The damage of an anvil or a stalactite below its maximum.
    DamageByDrop,
    /// Healing from a full hunger bar.
    NaturalHealing,
    Thorns,
    /// What a hit does inside an earlier one's invulnerability frames.
    Frames,
    /// A grindstone, a crafting grid and Mending.
    Repairs,
    /// Whether a zombie that leads others has more health.
    StrongLeaders,
    NetheriteBodyArmor,
    /// What a cure and Hero of the Village take off a price.
    Discounts,
    /// The chances of books in chests and vaults, and from piglins.
    LootChances,
}

pub(super) enum List<T: 'static> {
    /// All but these.
    Without(&'static [T]),
    Only(&'static [T]),
}

pub(super) struct Offer {
    /// A later edition, all of whose gaps this one has too.
    pub within: Option<Edition>,
    /// Tools go with the armor of their material.
    pub materials: List<Material>,
    /// Of those that take enchantments, beside what `materials` says.
    pub items: List<Item>,
    pub enchantments: List<Enchantment>,
    /// Those whose attacks are known.
    pub weapons: List<ItemKind>,
    pub modes: List<Mode>,
    pub types: List<DamageType>,
    pub threats: List<ThreatKind>,
    /// Those of which it is known how they die.
    pub creatures: List<Creature>,
    pub consumables: List<Consumable>,
    pub surfaces: List<Surface>,
    pub features: List<Feature>,
}

impl Offer {
    /// It leaves nothing out.
    pub const ALL: Self = Self {
        within: None,
        materials: List::Without(&[]),
        items: List::Without(&[]),
        enchantments: List::Without(&[]),
        weapons: List::Without(&[]),
        modes: List::Without(&[]),
        types: List::Without(&[]),
        threats: List::Without(&[]),
        creatures: List::Without(&[]),
        consumables: List::Without(&[]),
        surfaces: List::Without(&[]),
        features: List::Without(&[]),
    };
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

    /// Bedrock has them, though what they do there is not known.
    pub(crate) fn has_totem_items(self) -> bool {
        self.has(Feature::Totem) || self.is_recorded()
    }

    /// For a horse or a nautilus.
    pub(crate) fn has_body_armor(self, material: Material) -> bool {
        material.is_in(self) && (material != Material::Netherite || self.has(Feature::NetheriteBodyArmor))
    }

    pub(crate) fn has_spear_charge(self) -> bool {
        Mode::Charge.is_in(self)
    }

    /// Whether it has the mace, and so Breach and Density.
    pub(crate) fn has_mace(self) -> bool {
        Item::Mace.is_in(self)
    }
}

macro_rules! offered_in {
    ($($kind:ident in $list:ident),+) => {$(
        impl $kind {
            /// Whether an edition has it, and its rule there is known.
            ///
            /// ```
            /// use armorlab::minecraft::{Edition, Material, ThreatKind};
            ///
            /// assert!(Material::Copper.is_in(Edition::Java26) && !ThreatKind::Creaking.is_in(Edition::Java1_21));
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
    Mode in modes,
    Creature in creatures,
    Consumable in consumables,
    DamageType in types,
    ThreatKind in threats,
    Surface in surfaces
}

impl Item {
    /// Whether an edition has it, whatever is known of its attacks there.
    pub(crate) fn exists_in(self, edition: Edition) -> bool {
        self.material().is_in(edition) && edition.offers(&self, |offer| &offer.items)
    }

    /// Whether an edition has it, and its rule there is known.
    ///
    /// ```
    /// use armorlab::minecraft::{Edition, Item};
    ///
    /// assert!(Item::Mace.is_in(Edition::Java1_21) && !Item::Mace.is_in(Edition::Java1_20));
    /// ```
    pub fn is_in(self, edition: Edition) -> bool {
        let kind = self.kind();
        let is_armed = |mode: &Mode| mode.is_in(edition) && edition.offers(&kind, |offer| &offer.weapons);
        self.material().is_in(edition) && kind.modes().first().is_none_or(is_armed)
    }
}
