//! Where each enchantment comes from. The figures are from the game's generated data.

use super::enchantments::Enchantment;
use super::item_kinds::ItemKind;
use super::items::Item;

/// How an enchanting table draws an enchantment.
#[derive(Clone, Copy)]
pub(crate) struct Draw {
    pub weight: u8,
    pub end: RangeEnd,
}

/// The greatest modified level at which a level of an enchantment can be drawn.
#[derive(Clone, Copy)]
pub(crate) enum RangeEnd {
    /// So far above the least.
    Above(u8),
    /// The same for all of its levels.
    Fixed(u8),
}

ids! {
    /// A place for the books that neither a table nor a librarian gives.
    pub enum Loot("loot") {
        /// For one gold ingot.
        Bartering = "bartering",
        /// One of its generic chests.
        Bastion = "bastion",
        /// One of its chests.
        AncientCity = "ancient_city",
        /// For one key.
        OminousVault = "ominous_vault",
    }
}

impl Enchantment {
    /// None for treasure, which no table gives.
    pub(in crate::minecraft) fn draw(self) -> Option<Draw> {
        #[allow(clippy::enum_glob_use, reason = "the table names every enchantment")]
        use Enchantment::*;
        use RangeEnd::{Above, Fixed};
        Some(match self {
            Sharpness => Draw { weight: 10, end: Above(20) },
            Power => Draw { weight: 10, end: Above(15) },
            Piercing => Draw { weight: 10, end: Fixed(50) },
            Protection => Draw { weight: 10, end: Above(11) },
            Efficiency => Draw { weight: 10, end: Above(50) },
            Lunge | Smite | BaneOfArthropods | Density => Draw { weight: 5, end: Above(20) },
            Knockback | Unbreaking => Draw { weight: 5, end: Above(50) },
            FireProtection => Draw { weight: 5, end: Above(8) },
            ProjectileProtection | FeatherFalling => Draw { weight: 5, end: Above(6) },
            QuickCharge | Loyalty => Draw { weight: 5, end: Fixed(50) },
            Riptide => Draw { weight: 2, end: Fixed(50) },
            Impaling => Draw { weight: 2, end: Above(20) },
            Breach | FireAspect | Fortune | Looting | LuckOfTheSea | Lure => Draw { weight: 2, end: Above(50) },
            SweepingEdge | DepthStrider => Draw { weight: 2, end: Above(15) },
            Multishot | Flame | Respiration => Draw { weight: 2, end: Above(30) },
            Punch => Draw { weight: 2, end: Above(25) },
            BlastProtection => Draw { weight: 2, end: Above(8) },
            AquaAffinity => Draw { weight: 2, end: Above(40) },
            Channeling => Draw { weight: 1, end: Above(25) },
            SilkTouch | Thorns => Draw { weight: 1, end: Above(50) },
            Infinity => Draw { weight: 1, end: Above(30) },
            BindingCurse | VanishingCurse | FrostWalker | Mending | SoulSpeed | SwiftSneak | WindBurst => return None,
        })
    }

    /// Whether it is treasure, which librarians sell at twice the price.
    pub(crate) fn is_treasure(self) -> bool {
        self.draw().is_none()
    }

    /// Where it lies if no librarian sells it, with the chance of its book, at any level, for one try.
    pub(crate) fn loot(self) -> &'static [(Loot, f64)] {
        match self {
            Self::SoulSpeed => &[(Loot::Bartering, 5.0 / 469.0), (Loot::Bastion, 0.112_36)],
            Self::SwiftSneak => &[(Loot::AncientCity, 0.237_253)],
            Self::WindBurst => &[(Loot::OminousVault, 0.055_172_4)],
            _ => &[],
        }
    }

    pub(crate) fn is_traded(self) -> bool {
        self.loot().is_empty()
    }
}

impl Item {
    /// Whether a table may put an enchantment on it. An anvil allows more.
    pub(crate) fn is_primary_for(self, enchantment: Enchantment) -> bool {
        use Enchantment::{BaneOfArthropods, FireAspect, Sharpness, Smite, Thorns};
        let is_for_the_kind = match enchantment {
            Sharpness | Smite | BaneOfArthropods | FireAspect => {
                matches!(self.kind(), ItemKind::Sword | ItemKind::Spear)
            }
            Thorns => self.kind() == ItemKind::Chestplate,
            _ => true,
        };
        self == Self::Book || (self.supports(enchantment) && is_for_the_kind)
    }
}
