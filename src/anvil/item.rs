//! What can lie in an anvil's slot.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::GameEnchantment;
use crate::Id;
use crate::durability::{Item, Scope};
use crate::minecraft::game_enchantment::{self as kind, Kinds};
use crate::text::parts;

ids! {
    /// An item with no durability that an anvil has a use for: a book, what takes a curse, or a repair material.
    pub enum Thing("item") {
        EnchantedBook = "enchanted_book",
        CarvedPumpkin = "carved_pumpkin",
        Compass = "compass",
        CreeperHead = "creeper_head",
        DragonHead = "dragon_head",
        PiglinHead = "piglin_head",
        PlayerHead = "player_head",
        SkeletonSkull = "skeleton_skull",
        WitherSkeletonSkull = "wither_skeleton_skull",
        ZombieHead = "zombie_head",
        Book = "book",
        Leather = "leather",
        CopperIngot = "copper_ingot",
        GoldIngot = "gold_ingot",
        IronIngot = "iron_ingot",
        Diamond = "diamond",
        NetheriteIngot = "netherite_ingot",
        TurtleScute = "turtle_scute",
        ArmadilloScute = "armadillo_scute",
        PhantomMembrane = "phantom_membrane",
        BreezeRod = "breeze_rod",
        Cobblestone = "cobblestone",
        CobbledDeepslate = "cobbled_deepslate",
        Blackstone = "blackstone",
        OakPlanks = "oak_planks",
        AcaciaPlanks = "acacia_planks",
        BambooPlanks = "bamboo_planks",
        BirchPlanks = "birch_planks",
        CherryPlanks = "cherry_planks",
        CrimsonPlanks = "crimson_planks",
        DarkOakPlanks = "dark_oak_planks",
        JunglePlanks = "jungle_planks",
        MangrovePlanks = "mangrove_planks",
        PaleOakPlanks = "pale_oak_planks",
        SprucePlanks = "spruce_planks",
        WarpedPlanks = "warped_planks",
    }
}

/// Any item. It is written as the game's id.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "string"))]
#[non_exhaustive]
pub enum AnvilItem {
    /// One that wears out.
    Gear(Item),
    /// One that does not.
    Thing(Thing),
    /// Any other, such as `string`. It may lie on an anvil's right, where it repairs nothing.
    Unlisted,
}

impl From<Item> for AnvilItem {
    fn from(item: Item) -> Self {
        Self::Gear(item)
    }
}

impl From<Thing> for AnvilItem {
    fn from(thing: Thing) -> Self {
        Self::Thing(thing)
    }
}

impl AnvilItem {
    pub(crate) const BOOK: Self = Self::Thing(Thing::EnchantedBook);

    /// The item with an id.
    ///
    /// ```
    /// use armorlab::anvil::{AnvilItem, Thing};
    ///
    /// assert_eq!(AnvilItem::from_id("phantom_membrane"), AnvilItem::Thing(Thing::PhantomMembrane));
    /// assert_eq!(AnvilItem::from_id("string"), AnvilItem::Unlisted);
    /// ```
    pub fn from_id(id: &str) -> Self {
        Item::from_id(id).map(Self::Gear).or(Thing::from_id(id).map(Self::Thing)).unwrap_or(Self::Unlisted)
    }

    /// Its id, or `unlisted`.
    ///
    /// ```
    /// use armorlab::anvil::{AnvilItem, Thing};
    ///
    /// assert_eq!(AnvilItem::from(Thing::BreezeRod).id(), "breeze_rod");
    /// ```
    pub fn id(self) -> &'static str {
        match self {
            Self::Gear(item) => item.id(),
            Self::Thing(thing) => thing.id(),
            Self::Unlisted => "unlisted",
        }
    }

    /// The ids of all that can be enchanted.
    pub(crate) fn enchantable_ids() -> Vec<&'static str> {
        [Item::ids_where(|item| item != Item::WolfArmor), Thing::IDS[..Thing::Book as usize].to_vec()].concat()
    }

    /// Its durability when new, or 0.
    ///
    /// ```
    /// use armorlab::anvil::AnvilItem;
    ///
    /// assert_eq!(["elytra", "compass"].map(|id| AnvilItem::from_id(id).durability()), [432, 0]);
    /// ```
    pub fn durability(self) -> u32 {
        if let Self::Gear(item) = self { item.durability() } else { 0 }
    }

    /// Whether an anvil in survival puts an enchantment on it.
    ///
    /// ```
    /// use armorlab::anvil::{AnvilItem, GameEnchantment::{Looting, Sharpness}};
    ///
    /// let axe = AnvilItem::from_id("diamond_axe");
    /// assert_eq!((axe.supports(Sharpness), axe.supports(Looting)), (true, false));
    /// ```
    pub fn supports(self, enchantment: GameEnchantment) -> bool {
        self == Self::BOOK || enchantment.fits(self.kinds())
    }

    fn kinds(self) -> Kinds {
        match self {
            Self::Gear(Item::WolfArmor) | Self::Unlisted => 0,
            Self::Gear(item) => kind::WEARS | kind_of(item.scope()),
            Self::Thing(Thing::Compass) => kind::COMPASS,
            Self::Thing(thing) if (thing as usize) < Thing::Book as usize => kind::HEAD_ITEM,
            Self::Thing(_) => 0,
        }
    }

    /// What repairs it, a quarter a unit.
    ///
    /// ```
    /// use armorlab::anvil::{AnvilItem, Thing};
    ///
    /// assert_eq!(AnvilItem::from_id("chainmail_boots").repair_materials(), [Thing::IronIngot]);
    /// ```
    pub fn repair_materials(self) -> &'static [Thing] {
        match parts(self.id(), &['_'])[0] {
            _ if self.durability() == 0 => &[],
            "wooden" | "shield" => &Thing::ALL[Thing::OakPlanks as usize..=Thing::WarpedPlanks as usize],
            "stone" => &[Thing::Cobblestone, Thing::CobbledDeepslate, Thing::Blackstone],
            "leather" => &[Thing::Leather],
            "copper" => &[Thing::CopperIngot],
            "golden" => &[Thing::GoldIngot],
            "iron" | "chainmail" => &[Thing::IronIngot],
            "diamond" => &[Thing::Diamond],
            "netherite" => &[Thing::NetheriteIngot],
            "turtle" => &[Thing::TurtleScute],
            "wolf" => &[Thing::ArmadilloScute],
            "elytra" => &[Thing::PhantomMembrane],
            "mace" => &[Thing::BreezeRod],
            _ => &[],
        }
    }
}

fn kind_of(scope: Scope) -> Kinds {
    match scope {
        Scope::Swords => kind::SWORD,
        Scope::Spears => kind::SPEAR,
        Scope::Axes => kind::AXE,
        Scope::Pickaxes | Scope::Shovels | Scope::Hoes => kind::DIGGER,
        Scope::Maces => kind::MACE,
        Scope::Tridents => kind::TRIDENT,
        Scope::Bows => kind::BOW,
        Scope::Crossbows => kind::CROSSBOW,
        Scope::FishingRods => kind::FISHING_ROD,
        Scope::Shears => kind::SHEARS,
        Scope::Helmets => kind::HELMET,
        Scope::Chestplates => kind::CHESTPLATE,
        Scope::Leggings => kind::LEGGINGS,
        Scope::Boots => kind::BOOTS,
        Scope::Elytra => kind::ELYTRA,
        _ => 0,
    }
}

impl Serialize for AnvilItem {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        crate::shapes::serialize_id(&self.id(), serializer)
    }
}

impl<'de> Deserialize<'de> for AnvilItem {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let id = String::deserialize(deserializer)?;
        Ok(Self::from_id(id.strip_prefix("minecraft:").unwrap_or(&id)))
    }
}
