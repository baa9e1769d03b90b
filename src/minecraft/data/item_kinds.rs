use crate::minecraft::slot::Slot;

ids! {
    /// What an item is, whatever it is made of. The weapons come first, in the order that lists show them.
    pub enum ItemKind("kind") {
        Sword = "sword",
        Axe = "axe",
        Mace = "mace",
        Trident = "trident",
        Spear = "spear",
        Pickaxe = "pickaxe",
        Shovel = "shovel",
        Hoe = "hoe",
        Hand = "hand",
        Bow = "bow",
        Crossbow = "crossbow",
        SplashPotion = "splash_potion",
        Helmet = "helmet",
        Chestplate = "chestplate",
        Leggings = "leggings",
        Boots = "boots",
        Elytra = "elytra",
        /// A pumpkin or a mob's head.
        HeadItem = "head_item",
        Shield = "shield",
        FishingRod = "fishing_rod",
        Shears = "shears",
        FlintAndSteel = "flint_and_steel",
        Brush = "brush",
        CarrotOnAStick = "carrot_on_a_stick",
        WarpedFungusOnAStick = "warped_fungus_on_a_stick",
        WolfArmor = "wolf_armor",
        Compass = "compass",
        EnchantedBook = "enchanted_book",
        /// Such as a repair material.
        Other = "other",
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

impl ItemKind {
    /// Its ways to attack, with the usual one first. None if it is no weapon.
    pub(crate) fn modes(self) -> &'static [Mode] {
        match self {
            Self::Sword | Self::Axe | Self::Mace | Self::Pickaxe | Self::Shovel | Self::Hoe | Self::Hand => {
                &[Mode::Swing]
            }
            Self::Trident => &[Mode::Swing, Mode::Throw],
            Self::Spear => &[Mode::Jab, Mode::Charge],
            Self::Bow | Self::Crossbow => &[Mode::Shoot],
            Self::SplashPotion => &[Mode::Splash],
            _ => &[],
        }
    }

    /// Where it is worn.
    pub(crate) fn slot(self) -> Option<Slot> {
        match self {
            Self::Helmet | Self::HeadItem => Some(Slot::Head),
            Self::Chestplate | Self::Elytra => Some(Slot::Chest),
            Self::Leggings => Some(Slot::Legs),
            Self::Boots => Some(Slot::Feet),
            _ => None,
        }
    }
}

/// A set of kinds.
#[derive(Clone, Copy)]
pub(crate) struct Kinds(u32);

impl Kinds {
    pub const fn of(kinds: &[ItemKind]) -> Self {
        Self(0).and(kinds)
    }

    pub const fn and(self, kinds: &[ItemKind]) -> Self {
        match kinds {
            [] => self,
            [kind, rest @ ..] => Self(self.0 | 1 << *kind as u32).and(rest),
        }
    }

    pub fn has(self, kind: ItemKind) -> bool {
        self.0 & 1 << kind as u32 != 0
    }
}

/// True armor, which wears when it is hit.
pub(crate) const ARMOR: Kinds =
    Kinds::of(&[ItemKind::Helmet, ItemKind::Chestplate, ItemKind::Leggings, ItemKind::Boots]);
