//! Every enchantment of the game, in the order of an item's tooltip.

/// The kinds of item that an enchantment fits, or that an item is of.
pub(crate) type Kinds = u32;

pub(crate) const SWORD: Kinds = 1;
pub(crate) const SPEAR: Kinds = 1 << 1;
pub(crate) const AXE: Kinds = 1 << 2;
/// A pickaxe, a shovel or a hoe.
pub(crate) const DIGGER: Kinds = 1 << 3;
pub(crate) const MACE: Kinds = 1 << 4;
pub(crate) const TRIDENT: Kinds = 1 << 5;
pub(crate) const BOW: Kinds = 1 << 6;
pub(crate) const CROSSBOW: Kinds = 1 << 7;
pub(crate) const FISHING_ROD: Kinds = 1 << 8;
pub(crate) const SHEARS: Kinds = 1 << 9;
pub(crate) const HELMET: Kinds = 1 << 10;
pub(crate) const CHESTPLATE: Kinds = 1 << 11;
pub(crate) const LEGGINGS: Kinds = 1 << 12;
pub(crate) const BOOTS: Kinds = 1 << 13;
pub(crate) const ELYTRA: Kinds = 1 << 14;
/// Anything with durability, but for wolf armor.
pub(crate) const WEARS: Kinds = 1 << 15;
/// A pumpkin or a mob's head.
pub(crate) const HEAD_ITEM: Kinds = 1 << 16;
pub(crate) const COMPASS: Kinds = 1 << 17;
const ARMOR: Kinds = HELMET | CHESTPLATE | LEGGINGS | BOOTS;

/// The highest level, the anvil's multiplier from an item, what it fits, and its worth at a grindstone: that of level I
/// and what each further level adds.
type Row = (u8, u8, Kinds, [u8; 2]);

ids! {
    /// One of the game's enchantments.
    pub enum GameEnchantment("enchantment"): Row {
        BindingCurse = "binding_curse" => (1, 8, ARMOR | ELYTRA | HEAD_ITEM, [0, 0]),
        VanishingCurse = "vanishing_curse" => (1, 8, WEARS | HEAD_ITEM | COMPASS, [0, 0]),
        Riptide = "riptide" => (3, 4, TRIDENT, [17, 7]),
        Channeling = "channeling" => (1, 8, TRIDENT, [25, 0]),
        WindBurst = "wind_burst" => (3, 4, MACE, [15, 9]),
        FrostWalker = "frost_walker" => (2, 4, BOOTS, [10, 10]),
        Lunge = "lunge" => (3, 2, SPEAR, [5, 8]),
        Sharpness = "sharpness" => (5, 1, AXE | SPEAR | SWORD, [1, 11]),
        Smite = "smite" => (5, 2, AXE | MACE | SPEAR | SWORD, [5, 8]),
        BaneOfArthropods = "bane_of_arthropods" => (5, 2, AXE | MACE | SPEAR | SWORD, [5, 8]),
        Impaling = "impaling" => (5, 4, TRIDENT, [1, 8]),
        Power = "power" => (5, 1, BOW, [1, 10]),
        Density = "density" => (5, 2, MACE, [5, 8]),
        Breach = "breach" => (4, 4, MACE, [15, 9]),
        Piercing = "piercing" => (4, 1, CROSSBOW, [1, 10]),
        SweepingEdge = "sweeping_edge" => (3, 4, SWORD, [5, 9]),
        Multishot = "multishot" => (1, 4, CROSSBOW, [20, 0]),
        FireAspect = "fire_aspect" => (2, 4, MACE | SPEAR | SWORD, [10, 20]),
        Flame = "flame" => (1, 4, BOW, [20, 0]),
        Knockback = "knockback" => (2, 2, SPEAR | SWORD, [5, 20]),
        Punch = "punch" => (2, 4, BOW, [12, 20]),
        Protection = "protection" => (4, 1, ARMOR, [1, 11]),
        BlastProtection = "blast_protection" => (4, 4, ARMOR, [5, 8]),
        FireProtection = "fire_protection" => (4, 2, ARMOR, [10, 8]),
        ProjectileProtection = "projectile_protection" => (4, 2, ARMOR, [3, 6]),
        FeatherFalling = "feather_falling" => (4, 2, BOOTS, [5, 6]),
        Fortune = "fortune" => (3, 4, AXE | DIGGER, [15, 9]),
        Looting = "looting" => (3, 4, SPEAR | SWORD, [15, 9]),
        SilkTouch = "silk_touch" => (1, 8, AXE | DIGGER, [15, 0]),
        LuckOfTheSea = "luck_of_the_sea" => (3, 4, FISHING_ROD, [15, 9]),
        Efficiency = "efficiency" => (5, 1, AXE | DIGGER | SHEARS, [1, 10]),
        QuickCharge = "quick_charge" => (3, 2, CROSSBOW, [12, 20]),
        Lure = "lure" => (3, 4, FISHING_ROD, [15, 9]),
        Respiration = "respiration" => (3, 4, HELMET, [10, 10]),
        AquaAffinity = "aqua_affinity" => (1, 4, HELMET, [1, 0]),
        SoulSpeed = "soul_speed" => (3, 8, BOOTS, [10, 10]),
        SwiftSneak = "swift_sneak" => (3, 8, LEGGINGS, [25, 25]),
        DepthStrider = "depth_strider" => (3, 4, BOOTS, [10, 10]),
        Thorns = "thorns" => (3, 8, ARMOR, [10, 20]),
        Loyalty = "loyalty" => (3, 2, TRIDENT, [12, 7]),
        Unbreaking = "unbreaking" => (3, 2, WEARS, [5, 8]),
        Infinity = "infinity" => (1, 8, BOW, [20, 0]),
        Mending = "mending" => (1, 4, WEARS, [25, 0]),
    }
}

/// No two of a set go on one piece.
const RIVALS: &[&[GameEnchantment]] = {
    use GameEnchantment as E;
    &[
        &[E::Protection, E::FireProtection, E::BlastProtection, E::ProjectileProtection],
        &[E::Sharpness, E::Smite, E::BaneOfArthropods, E::Impaling, E::Density, E::Breach],
        &[E::DepthStrider, E::FrostWalker],
        &[E::Fortune, E::SilkTouch],
        &[E::Infinity, E::Mending],
        &[E::Multishot, E::Piercing],
        &[E::Riptide, E::Loyalty],
        &[E::Riptide, E::Channeling],
    ]
};

impl GameEnchantment {
    /// Its highest level in survival.
    ///
    /// ```
    /// use armorlab::anvil::GameEnchantment::{Looting, Mending, Sharpness};
    ///
    /// assert_eq!((Sharpness.max_level(), Looting.max_level(), Mending.max_level()), (5, 3, 1));
    /// ```
    pub const fn max_level(self) -> u32 {
        self.row().0 as u32
    }

    /// Whether an anvil refuses to put the two on one piece.
    ///
    /// ```
    /// use armorlab::anvil::GameEnchantment::{Infinity, Mending, Unbreaking};
    ///
    /// assert_eq!((Infinity.conflicts_with(Mending), Infinity.conflicts_with(Unbreaking)), (true, false));
    /// ```
    pub fn conflicts_with(self, other: Self) -> bool {
        self != other && RIVALS.iter().any(|set| set.contains(&self) && set.contains(&other))
    }

    /// Whether it is a curse, which no grindstone removes.
    ///
    /// ```
    /// use armorlab::anvil::GameEnchantment::{Thorns, VanishingCurse};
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
        self.row().1.into()
    }

    pub(crate) fn fits(self, kinds: Kinds) -> bool {
        self.row().2 & kinds != 0
    }

    pub(crate) fn grindstone_worth(self, level: u32) -> u32 {
        let [first, further] = self.row().3.map(u32::from);
        first + further * (level - 1)
    }
}
