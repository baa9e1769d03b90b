//! Every enchantment, in the order of an item's tooltip. The figures are from the game's generated data.

#[allow(clippy::enum_glob_use, reason = "the table names nearly every kind")]
use super::item_kinds::ItemKind::*;
use super::item_kinds::{ARMOR, Kinds};
use super::items::Item;

pub(crate) struct Facts {
    /// In survival.
    max_level: u8,
    /// What an anvil charges for each level, from an item.
    anvil_cost: u8,
    /// The least modified level at which a table gives level I, and what each further level adds.
    least_cost: u8,
    cost_a_level: u8,
    fits: Kinds,
}

/// Anything with durability, but for wolf armor.
const WHAT_WEARS: Kinds = ARMOR
    .and(&[Sword, Axe, Mace, Trident, Spear, Pickaxe, Shovel, Hoe, Bow, Crossbow, Elytra, Shield])
    .and(&[FishingRod, Shears, FlintAndSteel, Brush, CarrotOnAStick, WarpedFungusOnAStick]);

ids! {
    /// One of the game's enchantments.
    pub enum Enchantment("enchantment"): Facts {
        BindingCurse = "binding_curse" => Facts { max_level: 1, anvil_cost: 8, least_cost: 25, cost_a_level: 0, fits: ARMOR.and(&[Elytra, HeadItem]) },
        VanishingCurse = "vanishing_curse" => Facts { max_level: 1, anvil_cost: 8, least_cost: 25, cost_a_level: 0, fits: WHAT_WEARS.and(&[HeadItem, Compass]) },
        Riptide = "riptide" => Facts { max_level: 3, anvil_cost: 4, least_cost: 17, cost_a_level: 7, fits: Kinds::of(&[Trident]) },
        Channeling = "channeling" => Facts { max_level: 1, anvil_cost: 8, least_cost: 25, cost_a_level: 0, fits: Kinds::of(&[Trident]) },
        WindBurst = "wind_burst" => Facts { max_level: 3, anvil_cost: 4, least_cost: 15, cost_a_level: 9, fits: Kinds::of(&[Mace]) },
        FrostWalker = "frost_walker" => Facts { max_level: 2, anvil_cost: 4, least_cost: 10, cost_a_level: 10, fits: Kinds::of(&[Boots]) },
        Lunge = "lunge" => Facts { max_level: 3, anvil_cost: 2, least_cost: 5, cost_a_level: 8, fits: Kinds::of(&[Spear]) },
        Sharpness = "sharpness" => Facts { max_level: 5, anvil_cost: 1, least_cost: 1, cost_a_level: 11, fits: Kinds::of(&[Axe, Spear, Sword]) },
        Smite = "smite" => Facts { max_level: 5, anvil_cost: 2, least_cost: 5, cost_a_level: 8, fits: Kinds::of(&[Axe, Mace, Spear, Sword]) },
        BaneOfArthropods = "bane_of_arthropods" => Facts { max_level: 5, anvil_cost: 2, least_cost: 5, cost_a_level: 8, fits: Kinds::of(&[Axe, Mace, Spear, Sword]) },
        Impaling = "impaling" => Facts { max_level: 5, anvil_cost: 4, least_cost: 1, cost_a_level: 8, fits: Kinds::of(&[Trident]) },
        Power = "power" => Facts { max_level: 5, anvil_cost: 1, least_cost: 1, cost_a_level: 10, fits: Kinds::of(&[Bow]) },
        Density = "density" => Facts { max_level: 5, anvil_cost: 2, least_cost: 5, cost_a_level: 8, fits: Kinds::of(&[Mace]) },
        Breach = "breach" => Facts { max_level: 4, anvil_cost: 4, least_cost: 15, cost_a_level: 9, fits: Kinds::of(&[Mace]) },
        Piercing = "piercing" => Facts { max_level: 4, anvil_cost: 1, least_cost: 1, cost_a_level: 10, fits: Kinds::of(&[Crossbow]) },
        SweepingEdge = "sweeping_edge" => Facts { max_level: 3, anvil_cost: 4, least_cost: 5, cost_a_level: 9, fits: Kinds::of(&[Sword]) },
        Multishot = "multishot" => Facts { max_level: 1, anvil_cost: 4, least_cost: 20, cost_a_level: 0, fits: Kinds::of(&[Crossbow]) },
        FireAspect = "fire_aspect" => Facts { max_level: 2, anvil_cost: 4, least_cost: 10, cost_a_level: 20, fits: Kinds::of(&[Mace, Spear, Sword]) },
        Flame = "flame" => Facts { max_level: 1, anvil_cost: 4, least_cost: 20, cost_a_level: 0, fits: Kinds::of(&[Bow]) },
        Knockback = "knockback" => Facts { max_level: 2, anvil_cost: 2, least_cost: 5, cost_a_level: 20, fits: Kinds::of(&[Spear, Sword]) },
        Punch = "punch" => Facts { max_level: 2, anvil_cost: 4, least_cost: 12, cost_a_level: 20, fits: Kinds::of(&[Bow]) },
        Protection = "protection" => Facts { max_level: 4, anvil_cost: 1, least_cost: 1, cost_a_level: 11, fits: ARMOR },
        BlastProtection = "blast_protection" => Facts { max_level: 4, anvil_cost: 4, least_cost: 5, cost_a_level: 8, fits: ARMOR },
        FireProtection = "fire_protection" => Facts { max_level: 4, anvil_cost: 2, least_cost: 10, cost_a_level: 8, fits: ARMOR },
        ProjectileProtection = "projectile_protection" => Facts { max_level: 4, anvil_cost: 2, least_cost: 3, cost_a_level: 6, fits: ARMOR },
        FeatherFalling = "feather_falling" => Facts { max_level: 4, anvil_cost: 2, least_cost: 5, cost_a_level: 6, fits: Kinds::of(&[Boots]) },
        Fortune = "fortune" => Facts { max_level: 3, anvil_cost: 4, least_cost: 15, cost_a_level: 9, fits: Kinds::of(&[Axe, Pickaxe, Shovel, Hoe]) },
        Looting = "looting" => Facts { max_level: 3, anvil_cost: 4, least_cost: 15, cost_a_level: 9, fits: Kinds::of(&[Spear, Sword]) },
        SilkTouch = "silk_touch" => Facts { max_level: 1, anvil_cost: 8, least_cost: 15, cost_a_level: 0, fits: Kinds::of(&[Axe, Pickaxe, Shovel, Hoe]) },
        LuckOfTheSea = "luck_of_the_sea" => Facts { max_level: 3, anvil_cost: 4, least_cost: 15, cost_a_level: 9, fits: Kinds::of(&[FishingRod]) },
        Efficiency = "efficiency" => Facts { max_level: 5, anvil_cost: 1, least_cost: 1, cost_a_level: 10, fits: Kinds::of(&[Axe, Pickaxe, Shovel, Hoe, Shears]) },
        QuickCharge = "quick_charge" => Facts { max_level: 3, anvil_cost: 2, least_cost: 12, cost_a_level: 20, fits: Kinds::of(&[Crossbow]) },
        Lure = "lure" => Facts { max_level: 3, anvil_cost: 4, least_cost: 15, cost_a_level: 9, fits: Kinds::of(&[FishingRod]) },
        Respiration = "respiration" => Facts { max_level: 3, anvil_cost: 4, least_cost: 10, cost_a_level: 10, fits: Kinds::of(&[Helmet]) },
        AquaAffinity = "aqua_affinity" => Facts { max_level: 1, anvil_cost: 4, least_cost: 1, cost_a_level: 0, fits: Kinds::of(&[Helmet]) },
        SoulSpeed = "soul_speed" => Facts { max_level: 3, anvil_cost: 8, least_cost: 10, cost_a_level: 10, fits: Kinds::of(&[Boots]) },
        SwiftSneak = "swift_sneak" => Facts { max_level: 3, anvil_cost: 8, least_cost: 25, cost_a_level: 25, fits: Kinds::of(&[Leggings]) },
        DepthStrider = "depth_strider" => Facts { max_level: 3, anvil_cost: 4, least_cost: 10, cost_a_level: 10, fits: Kinds::of(&[Boots]) },
        Thorns = "thorns" => Facts { max_level: 3, anvil_cost: 8, least_cost: 10, cost_a_level: 20, fits: ARMOR },
        Loyalty = "loyalty" => Facts { max_level: 3, anvil_cost: 2, least_cost: 12, cost_a_level: 7, fits: Kinds::of(&[Trident]) },
        Unbreaking = "unbreaking" => Facts { max_level: 3, anvil_cost: 2, least_cost: 5, cost_a_level: 8, fits: WHAT_WEARS },
        Infinity = "infinity" => Facts { max_level: 1, anvil_cost: 8, least_cost: 20, cost_a_level: 0, fits: Kinds::of(&[Bow]) },
        Mending = "mending" => Facts { max_level: 1, anvil_cost: 4, least_cost: 25, cost_a_level: 0, fits: WHAT_WEARS },
    }
}

impl Enchantment {
    /// The four of which survival allows one on a piece.
    pub const PROTECTIONS: [Self; 4] =
        [Self::Protection, Self::FireProtection, Self::BlastProtection, Self::ProjectileProtection];

    /// Those that change what a hit does to their wearer or to the piece, in the order that lists show them.
    pub(crate) const OF_ARMOR: [Self; 7] = {
        let [all, fire, blast, projectile] = Self::PROTECTIONS;
        [all, fire, blast, projectile, Self::FeatherFalling, Self::Unbreaking, Self::FrostWalker]
    };

    /// Those that change an attack, in the order that lists show them.
    pub(crate) const OF_WEAPONS: [Self; 10] = [
        Self::Sharpness,
        Self::Smite,
        Self::BaneOfArthropods,
        Self::Impaling,
        Self::Density,
        Self::Breach,
        Self::Power,
        Self::FireAspect,
        Self::Flame,
        Self::QuickCharge,
    ];

    /// Its highest level in survival.
    ///
    /// ```
    /// use armorlab::minecraft::Enchantment::{Looting, Mending, Sharpness};
    ///
    /// assert_eq!((Sharpness.max_level(), Looting.max_level(), Mending.max_level()), (5, 3, 1));
    /// ```
    pub const fn max_level(self) -> u32 {
        self.row().max_level as u32
    }

    /// Whether it is a curse, which no grindstone removes.
    ///
    /// ```
    /// use armorlab::minecraft::Enchantment::{Thorns, VanishingCurse};
    ///
    /// assert_eq!((VanishingCurse.is_curse(), Thorns.is_curse()), (true, false));
    /// ```
    pub fn is_curse(self) -> bool {
        matches!(self, Self::BindingCurse | Self::VanishingCurse)
    }

    /// The highest level at which a book of it can be found.
    pub(crate) fn highest_found(self) -> u32 {
        if self == Self::WindBurst { 1 } else { self.max_level() }
    }

    pub(crate) fn item_multiplier(self) -> u32 {
        self.row().anvil_cost.into()
    }

    /// The least modified level for one of its levels, which is also what that is worth at a grindstone.
    pub(crate) fn least_cost(self, level: u32) -> u32 {
        u32::from(self.row().least_cost) + u32::from(self.row().cost_a_level) * (level - 1)
    }
}

impl Item {
    /// Whether an anvil in survival puts an enchantment on it.
    ///
    /// ```
    /// use armorlab::minecraft::{Enchantment, Item};
    ///
    /// assert_eq!([Item::IronAxe, Item::Mace].map(|item| item.supports(Enchantment::Sharpness)), [true, false]);
    /// ```
    pub fn supports(self, enchantment: Enchantment) -> bool {
        self == Self::EnchantedBook || enchantment.row().fits.has(self.kind())
    }

    /// Whatever takes any enchantment takes this curse.
    pub(crate) fn is_enchantable(self) -> bool {
        self.supports(Enchantment::VanishingCurse)
    }
}
