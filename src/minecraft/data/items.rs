//! Every item that a calculator knows. The figures are from the game's generated data.

use self::Recharge::{Jab, Swing};
use super::item_kinds::{ARMOR, ItemKind as Kind};
use super::materials::Material;
use crate::Id;
use crate::minecraft::slot::Slot;

pub(crate) struct Facts {
    kind: Kind,
    /// What it is made of, if its kind comes in several.
    tier: Option<&'static Tier>,
    /// `None` for what no armor is made of.
    material: Material,
    /// When new. 0 for what never wears.
    durability: u16,
    defense: u8,
    repaired_by: &'static [Item],
    blow: Option<Blow>,
}

/// What the tools and the armor of one substance share.
struct Tier {
    #[cfg_attr(not(feature = "typescript"), expect(dead_code, reason = "only the front's pictures need it"))]
    id: &'static str,
    material: Material,
    tool_durability: u16,
    /// Of each piece of armor.
    toughness: u8,
    tool_enchantability: u8,
    armor_enchantability: u8,
    repaired_by: &'static [Item],
}

#[derive(Clone, Copy)]
struct Piece {
    defense: u8,
    durability: u16,
}

/// How an item strikes when it is held.
#[derive(Clone, Copy)]
pub(crate) struct Blow {
    pub damage: f32,
    /// In the editions whose blows need no charge.
    pub uncharged_damage: f32,
    pub pace: Recharge,
}

#[derive(Clone, Copy)]
pub(crate) enum Recharge {
    /// With what it adds to the bare hand's attack speed.
    Swing { speed: f32 },
    /// With the time between two jabs, and what a charge attack deals for each block a second.
    Jab { seconds: f32, damage_for_speed: f32 },
}

const PLANKS: &[Item] = &[
    Item::OakPlanks,
    Item::AcaciaPlanks,
    Item::BambooPlanks,
    Item::BirchPlanks,
    Item::CherryPlanks,
    Item::CrimsonPlanks,
    Item::DarkOakPlanks,
    Item::JunglePlanks,
    Item::MangrovePlanks,
    Item::PaleOakPlanks,
    Item::PoplarPlanks,
    Item::SprucePlanks,
    Item::WarpedPlanks,
];

const WOODEN: Tier = Tier {
    id: "wooden",
    material: Material::None,
    tool_durability: 59,
    toughness: 0,
    tool_enchantability: 15,
    armor_enchantability: 0,
    repaired_by: PLANKS,
};
const STONE: Tier = Tier {
    id: "stone",
    material: Material::None,
    tool_durability: 131,
    toughness: 0,
    tool_enchantability: 5,
    armor_enchantability: 0,
    repaired_by: &[Item::Cobblestone, Item::CobbledDeepslate, Item::Blackstone],
};
const LEATHER: Tier = Tier {
    id: "leather",
    material: Material::Leather,
    tool_durability: 0,
    toughness: 0,
    tool_enchantability: 0,
    armor_enchantability: 15,
    repaired_by: &[Item::Leather],
};
const COPPER: Tier = Tier {
    id: "copper",
    material: Material::Copper,
    tool_durability: 190,
    toughness: 0,
    tool_enchantability: 13,
    armor_enchantability: 8,
    repaired_by: &[Item::CopperIngot],
};
const GOLDEN: Tier = Tier {
    id: "golden",
    material: Material::Golden,
    tool_durability: 32,
    toughness: 0,
    tool_enchantability: 22,
    armor_enchantability: 25,
    repaired_by: &[Item::GoldIngot],
};
const CHAINMAIL: Tier = Tier {
    id: "chainmail",
    material: Material::Chainmail,
    tool_durability: 0,
    toughness: 0,
    tool_enchantability: 0,
    armor_enchantability: 12,
    repaired_by: &[Item::IronIngot],
};
const IRON: Tier = Tier {
    id: "iron",
    material: Material::Iron,
    tool_durability: 250,
    toughness: 0,
    tool_enchantability: 14,
    armor_enchantability: 9,
    repaired_by: &[Item::IronIngot],
};
const TURTLE: Tier = Tier {
    id: "turtle",
    material: Material::Turtle,
    tool_durability: 0,
    toughness: 0,
    tool_enchantability: 0,
    armor_enchantability: 9,
    repaired_by: &[Item::TurtleScute],
};
const DIAMOND: Tier = Tier {
    id: "diamond",
    material: Material::Diamond,
    tool_durability: 1561,
    toughness: 2,
    tool_enchantability: 10,
    armor_enchantability: 10,
    repaired_by: &[Item::Diamond],
};
const NETHERITE: Tier = Tier {
    id: "netherite",
    material: Material::Netherite,
    tool_durability: 2031,
    toughness: 3,
    tool_enchantability: 15,
    armor_enchantability: 15,
    repaired_by: &[Item::NetheriteIngot],
};

const fn plain(kind: Kind) -> Facts {
    Facts { kind, tier: None, material: Material::None, durability: 0, defense: 0, repaired_by: &[], blow: None }
}

const fn made_of(kind: Kind, tier: &'static Tier) -> Facts {
    Facts { tier: Some(tier), material: tier.material, repaired_by: tier.repaired_by, ..plain(kind) }
}

const fn tool(kind: Kind, tier: &'static Tier, blow: Blow) -> Facts {
    Facts { durability: tier.tool_durability, blow: Some(blow), ..made_of(kind, tier) }
}

const fn armor(kind: Kind, tier: &'static Tier, Piece { defense, durability }: Piece) -> Facts {
    Facts { durability, defense, ..made_of(kind, tier) }
}

const HEAD_ITEM: Facts = Facts { material: Material::CarvedPumpkin, ..plain(Kind::HeadItem) };
const OTHER: Facts = plain(Kind::Other);

ids! {
    /// An item. `hand` is an empty hand, and a splash potion goes by the id of its contents.
    pub enum Item("item"): Facts {
        WoodenPickaxe = "wooden_pickaxe" => tool(Kind::Pickaxe, &WOODEN, Blow { damage: 2.0, uncharged_damage: 3.0, pace: Swing { speed: -2.8 } }),
        GoldenPickaxe = "golden_pickaxe" => tool(Kind::Pickaxe, &GOLDEN, Blow { damage: 2.0, uncharged_damage: 3.0, pace: Swing { speed: -2.8 } }),
        StonePickaxe = "stone_pickaxe" => tool(Kind::Pickaxe, &STONE, Blow { damage: 3.0, uncharged_damage: 4.0, pace: Swing { speed: -2.8 } }),
        CopperPickaxe = "copper_pickaxe" => tool(Kind::Pickaxe, &COPPER, Blow { damage: 3.0, uncharged_damage: 4.0, pace: Swing { speed: -2.8 } }),
        IronPickaxe = "iron_pickaxe" => tool(Kind::Pickaxe, &IRON, Blow { damage: 4.0, uncharged_damage: 5.0, pace: Swing { speed: -2.8 } }),
        DiamondPickaxe = "diamond_pickaxe" => tool(Kind::Pickaxe, &DIAMOND, Blow { damage: 5.0, uncharged_damage: 6.0, pace: Swing { speed: -2.8 } }),
        NetheritePickaxe = "netherite_pickaxe" => tool(Kind::Pickaxe, &NETHERITE, Blow { damage: 6.0, uncharged_damage: 7.0, pace: Swing { speed: -2.8 } }),
        WoodenAxe = "wooden_axe" => tool(Kind::Axe, &WOODEN, Blow { damage: 7.0, uncharged_damage: 4.0, pace: Swing { speed: -3.2 } }),
        GoldenAxe = "golden_axe" => tool(Kind::Axe, &GOLDEN, Blow { damage: 7.0, uncharged_damage: 4.0, pace: Swing { speed: -3.0 } }),
        StoneAxe = "stone_axe" => tool(Kind::Axe, &STONE, Blow { damage: 9.0, uncharged_damage: 5.0, pace: Swing { speed: -3.2 } }),
        CopperAxe = "copper_axe" => tool(Kind::Axe, &COPPER, Blow { damage: 9.0, uncharged_damage: 5.0, pace: Swing { speed: -3.2 } }),
        IronAxe = "iron_axe" => tool(Kind::Axe, &IRON, Blow { damage: 9.0, uncharged_damage: 6.0, pace: Swing { speed: -3.1 } }),
        DiamondAxe = "diamond_axe" => tool(Kind::Axe, &DIAMOND, Blow { damage: 9.0, uncharged_damage: 7.0, pace: Swing { speed: -3.0 } }),
        NetheriteAxe = "netherite_axe" => tool(Kind::Axe, &NETHERITE, Blow { damage: 10.0, uncharged_damage: 8.0, pace: Swing { speed: -3.0 } }),
        WoodenShovel = "wooden_shovel" => tool(Kind::Shovel, &WOODEN, Blow { damage: 2.5, uncharged_damage: 2.0, pace: Swing { speed: -3.0 } }),
        GoldenShovel = "golden_shovel" => tool(Kind::Shovel, &GOLDEN, Blow { damage: 2.5, uncharged_damage: 2.0, pace: Swing { speed: -3.0 } }),
        StoneShovel = "stone_shovel" => tool(Kind::Shovel, &STONE, Blow { damage: 3.5, uncharged_damage: 3.0, pace: Swing { speed: -3.0 } }),
        CopperShovel = "copper_shovel" => tool(Kind::Shovel, &COPPER, Blow { damage: 3.5, uncharged_damage: 3.0, pace: Swing { speed: -3.0 } }),
        IronShovel = "iron_shovel" => tool(Kind::Shovel, &IRON, Blow { damage: 4.5, uncharged_damage: 4.0, pace: Swing { speed: -3.0 } }),
        DiamondShovel = "diamond_shovel" => tool(Kind::Shovel, &DIAMOND, Blow { damage: 5.5, uncharged_damage: 5.0, pace: Swing { speed: -3.0 } }),
        NetheriteShovel = "netherite_shovel" => tool(Kind::Shovel, &NETHERITE, Blow { damage: 6.5, uncharged_damage: 6.0, pace: Swing { speed: -3.0 } }),
        WoodenHoe = "wooden_hoe" => tool(Kind::Hoe, &WOODEN, Blow { damage: 1.0, uncharged_damage: 3.0, pace: Swing { speed: -3.0 } }),
        GoldenHoe = "golden_hoe" => tool(Kind::Hoe, &GOLDEN, Blow { damage: 1.0, uncharged_damage: 3.0, pace: Swing { speed: -3.0 } }),
        StoneHoe = "stone_hoe" => tool(Kind::Hoe, &STONE, Blow { damage: 1.0, uncharged_damage: 4.0, pace: Swing { speed: -2.0 } }),
        CopperHoe = "copper_hoe" => tool(Kind::Hoe, &COPPER, Blow { damage: 1.0, uncharged_damage: 4.0, pace: Swing { speed: -2.0 } }),
        IronHoe = "iron_hoe" => tool(Kind::Hoe, &IRON, Blow { damage: 1.0, uncharged_damage: 5.0, pace: Swing { speed: -1.0 } }),
        DiamondHoe = "diamond_hoe" => tool(Kind::Hoe, &DIAMOND, Blow { damage: 1.0, uncharged_damage: 6.0, pace: Swing { speed: 0.0 } }),
        NetheriteHoe = "netherite_hoe" => tool(Kind::Hoe, &NETHERITE, Blow { damage: 1.0, uncharged_damage: 7.0, pace: Swing { speed: 0.0 } }),
        WoodenSword = "wooden_sword" => tool(Kind::Sword, &WOODEN, Blow { damage: 4.0, uncharged_damage: 5.0, pace: Swing { speed: -2.4 } }),
        GoldenSword = "golden_sword" => tool(Kind::Sword, &GOLDEN, Blow { damage: 4.0, uncharged_damage: 5.0, pace: Swing { speed: -2.4 } }),
        StoneSword = "stone_sword" => tool(Kind::Sword, &STONE, Blow { damage: 5.0, uncharged_damage: 6.0, pace: Swing { speed: -2.4 } }),
        CopperSword = "copper_sword" => tool(Kind::Sword, &COPPER, Blow { damage: 5.0, uncharged_damage: 6.0, pace: Swing { speed: -2.4 } }),
        IronSword = "iron_sword" => tool(Kind::Sword, &IRON, Blow { damage: 6.0, uncharged_damage: 7.0, pace: Swing { speed: -2.4 } }),
        DiamondSword = "diamond_sword" => tool(Kind::Sword, &DIAMOND, Blow { damage: 7.0, uncharged_damage: 8.0, pace: Swing { speed: -2.4 } }),
        NetheriteSword = "netherite_sword" => tool(Kind::Sword, &NETHERITE, Blow { damage: 8.0, uncharged_damage: 9.0, pace: Swing { speed: -2.4 } }),
        WoodenSpear = "wooden_spear" => tool(Kind::Spear, &WOODEN, Blow { damage: 1.0, uncharged_damage: 2.0, pace: Jab { seconds: 0.65, damage_for_speed: 0.7 } }),
        GoldenSpear = "golden_spear" => tool(Kind::Spear, &GOLDEN, Blow { damage: 1.0, uncharged_damage: 2.0, pace: Jab { seconds: 0.95, damage_for_speed: 0.7 } }),
        StoneSpear = "stone_spear" => tool(Kind::Spear, &STONE, Blow { damage: 2.0, uncharged_damage: 3.0, pace: Jab { seconds: 0.75, damage_for_speed: 0.82 } }),
        CopperSpear = "copper_spear" => tool(Kind::Spear, &COPPER, Blow { damage: 2.0, uncharged_damage: 3.0, pace: Jab { seconds: 0.85, damage_for_speed: 0.82 } }),
        IronSpear = "iron_spear" => tool(Kind::Spear, &IRON, Blow { damage: 3.0, uncharged_damage: 4.0, pace: Jab { seconds: 0.95, damage_for_speed: 0.95 } }),
        DiamondSpear = "diamond_spear" => tool(Kind::Spear, &DIAMOND, Blow { damage: 4.0, uncharged_damage: 5.0, pace: Jab { seconds: 1.05, damage_for_speed: 1.075 } }),
        NetheriteSpear = "netherite_spear" => tool(Kind::Spear, &NETHERITE, Blow { damage: 5.0, uncharged_damage: 6.0, pace: Jab { seconds: 1.15, damage_for_speed: 1.2 } }),
        LeatherHelmet = "leather_helmet" => armor(Kind::Helmet, &LEATHER, Piece { defense: 1, durability: 55 }),
        GoldenHelmet = "golden_helmet" => armor(Kind::Helmet, &GOLDEN, Piece { defense: 2, durability: 77 }),
        CopperHelmet = "copper_helmet" => armor(Kind::Helmet, &COPPER, Piece { defense: 2, durability: 121 }),
        ChainmailHelmet = "chainmail_helmet" => armor(Kind::Helmet, &CHAINMAIL, Piece { defense: 2, durability: 165 }),
        IronHelmet = "iron_helmet" => armor(Kind::Helmet, &IRON, Piece { defense: 2, durability: 165 }),
        TurtleHelmet = "turtle_helmet" => armor(Kind::Helmet, &TURTLE, Piece { defense: 2, durability: 275 }),
        DiamondHelmet = "diamond_helmet" => armor(Kind::Helmet, &DIAMOND, Piece { defense: 3, durability: 363 }),
        NetheriteHelmet = "netherite_helmet" => armor(Kind::Helmet, &NETHERITE, Piece { defense: 3, durability: 407 }),
        LeatherChestplate = "leather_chestplate" => armor(Kind::Chestplate, &LEATHER, Piece { defense: 3, durability: 80 }),
        GoldenChestplate = "golden_chestplate" => armor(Kind::Chestplate, &GOLDEN, Piece { defense: 5, durability: 112 }),
        CopperChestplate = "copper_chestplate" => armor(Kind::Chestplate, &COPPER, Piece { defense: 4, durability: 176 }),
        ChainmailChestplate = "chainmail_chestplate" => armor(Kind::Chestplate, &CHAINMAIL, Piece { defense: 5, durability: 240 }),
        IronChestplate = "iron_chestplate" => armor(Kind::Chestplate, &IRON, Piece { defense: 6, durability: 240 }),
        DiamondChestplate = "diamond_chestplate" => armor(Kind::Chestplate, &DIAMOND, Piece { defense: 8, durability: 528 }),
        NetheriteChestplate = "netherite_chestplate" => armor(Kind::Chestplate, &NETHERITE, Piece { defense: 8, durability: 592 }),
        LeatherLeggings = "leather_leggings" => armor(Kind::Leggings, &LEATHER, Piece { defense: 2, durability: 75 }),
        GoldenLeggings = "golden_leggings" => armor(Kind::Leggings, &GOLDEN, Piece { defense: 3, durability: 105 }),
        CopperLeggings = "copper_leggings" => armor(Kind::Leggings, &COPPER, Piece { defense: 3, durability: 165 }),
        ChainmailLeggings = "chainmail_leggings" => armor(Kind::Leggings, &CHAINMAIL, Piece { defense: 4, durability: 225 }),
        IronLeggings = "iron_leggings" => armor(Kind::Leggings, &IRON, Piece { defense: 5, durability: 225 }),
        DiamondLeggings = "diamond_leggings" => armor(Kind::Leggings, &DIAMOND, Piece { defense: 6, durability: 495 }),
        NetheriteLeggings = "netherite_leggings" => armor(Kind::Leggings, &NETHERITE, Piece { defense: 6, durability: 555 }),
        LeatherBoots = "leather_boots" => armor(Kind::Boots, &LEATHER, Piece { defense: 1, durability: 65 }),
        GoldenBoots = "golden_boots" => armor(Kind::Boots, &GOLDEN, Piece { defense: 1, durability: 91 }),
        CopperBoots = "copper_boots" => armor(Kind::Boots, &COPPER, Piece { defense: 1, durability: 143 }),
        ChainmailBoots = "chainmail_boots" => armor(Kind::Boots, &CHAINMAIL, Piece { defense: 1, durability: 195 }),
        IronBoots = "iron_boots" => armor(Kind::Boots, &IRON, Piece { defense: 2, durability: 195 }),
        DiamondBoots = "diamond_boots" => armor(Kind::Boots, &DIAMOND, Piece { defense: 3, durability: 429 }),
        NetheriteBoots = "netherite_boots" => armor(Kind::Boots, &NETHERITE, Piece { defense: 3, durability: 481 }),
        Elytra = "elytra" => Facts { durability: 432, repaired_by: &[Item::PhantomMembrane], material: Material::Elytra, ..plain(Kind::Elytra) },
        Shield = "shield" => Facts { durability: 336, repaired_by: PLANKS, ..plain(Kind::Shield) },
        Mace = "mace" => Facts { durability: 500, repaired_by: &[Item::BreezeRod], blow: Some(Blow { damage: 6.0, uncharged_damage: 6.0, pace: Swing { speed: -3.4 } }), ..plain(Kind::Mace) },
        Trident = "trident" => Facts { durability: 250, blow: Some(Blow { damage: 9.0, uncharged_damage: 9.0, pace: Swing { speed: -2.9 } }), ..plain(Kind::Trident) },
        Bow = "bow" => Facts { durability: 384, ..plain(Kind::Bow) },
        Crossbow = "crossbow" => Facts { durability: 465, ..plain(Kind::Crossbow) },
        FishingRod = "fishing_rod" => Facts { durability: 64, ..plain(Kind::FishingRod) },
        Shears = "shears" => Facts { durability: 238, ..plain(Kind::Shears) },
        FlintAndSteel = "flint_and_steel" => Facts { durability: 64, ..plain(Kind::FlintAndSteel) },
        Brush = "brush" => Facts { durability: 64, ..plain(Kind::Brush) },
        CarrotOnAStick = "carrot_on_a_stick" => Facts { durability: 25, ..plain(Kind::CarrotOnAStick) },
        WarpedFungusOnAStick = "warped_fungus_on_a_stick" => Facts { durability: 100, ..plain(Kind::WarpedFungusOnAStick) },
        WolfArmor = "wolf_armor" => Facts { durability: 64, repaired_by: &[Item::ArmadilloScute], ..plain(Kind::WolfArmor) },
        Hand = "hand" => Facts { blow: Some(Blow { damage: 1.0, uncharged_damage: 1.0, pace: Swing { speed: 0.0 } }), ..plain(Kind::Hand) },
        Harming = "harming" => plain(Kind::SplashPotion),
        StrongHarming = "strong_harming" => plain(Kind::SplashPotion),
        Healing = "healing" => plain(Kind::SplashPotion),
        StrongHealing = "strong_healing" => plain(Kind::SplashPotion),
        EnchantedBook = "enchanted_book" => plain(Kind::EnchantedBook),
        CarvedPumpkin = "carved_pumpkin" => HEAD_ITEM,
        Compass = "compass" => plain(Kind::Compass),
        CreeperHead = "creeper_head" => HEAD_ITEM,
        DragonHead = "dragon_head" => HEAD_ITEM,
        PiglinHead = "piglin_head" => HEAD_ITEM,
        PlayerHead = "player_head" => HEAD_ITEM,
        SkeletonSkull = "skeleton_skull" => HEAD_ITEM,
        WitherSkeletonSkull = "wither_skeleton_skull" => HEAD_ITEM,
        ZombieHead = "zombie_head" => HEAD_ITEM,
        Book = "book" => OTHER,
        Leather = "leather" => OTHER,
        CopperIngot = "copper_ingot" => OTHER,
        GoldIngot = "gold_ingot" => OTHER,
        IronIngot = "iron_ingot" => OTHER,
        Diamond = "diamond" => OTHER,
        NetheriteIngot = "netherite_ingot" => OTHER,
        TurtleScute = "turtle_scute" => OTHER,
        ArmadilloScute = "armadillo_scute" => OTHER,
        PhantomMembrane = "phantom_membrane" => OTHER,
        BreezeRod = "breeze_rod" => OTHER,
        Cobblestone = "cobblestone" => OTHER,
        CobbledDeepslate = "cobbled_deepslate" => OTHER,
        Blackstone = "blackstone" => OTHER,
        OakPlanks = "oak_planks" => OTHER,
        AcaciaPlanks = "acacia_planks" => OTHER,
        BambooPlanks = "bamboo_planks" => OTHER,
        BirchPlanks = "birch_planks" => OTHER,
        CherryPlanks = "cherry_planks" => OTHER,
        CrimsonPlanks = "crimson_planks" => OTHER,
        DarkOakPlanks = "dark_oak_planks" => OTHER,
        JunglePlanks = "jungle_planks" => OTHER,
        MangrovePlanks = "mangrove_planks" => OTHER,
        PaleOakPlanks = "pale_oak_planks" => OTHER,
        PoplarPlanks = "poplar_planks" => OTHER,
        SprucePlanks = "spruce_planks" => OTHER,
        WarpedPlanks = "warped_planks" => OTHER,
        String = "string" => OTHER,
    }
}

impl Item {
    /// What it is, whatever it is made of.
    ///
    /// ```
    /// use armorlab::minecraft::{Item, ItemKind};
    ///
    /// assert_eq!(Item::TurtleHelmet.kind(), ItemKind::Helmet);
    /// ```
    pub fn kind(self) -> Kind {
        self.row().kind
    }

    /// Its durability when new, or 0 if it never wears.
    ///
    /// ```
    /// use armorlab::minecraft::Item;
    ///
    /// assert_eq!([Item::DiamondAxe, Item::Compass].map(Item::durability), [1561, 0]);
    /// ```
    pub fn durability(self) -> u32 {
        self.row().durability.into()
    }

    /// Its armor points.
    ///
    /// ```
    /// assert_eq!(armorlab::minecraft::Item::DiamondChestplate.defense(), 8);
    /// ```
    pub fn defense(self) -> u8 {
        self.row().defense
    }

    /// Its armor toughness.
    ///
    /// ```
    /// use armorlab::minecraft::Item;
    ///
    /// assert_eq!([Item::IronBoots, Item::NetheriteBoots, Item::NetheriteAxe].map(Item::toughness), [0, 3, 0]);
    /// ```
    pub fn toughness(self) -> u8 {
        self.row().tier.filter(|_| self.is_armor()).map_or(0, |tier| tier.toughness)
    }

    /// Whether it is true armor, which wears when it is hit and on which Unbreaking is weaker.
    ///
    /// ```
    /// use armorlab::minecraft::Item;
    ///
    /// assert_eq!([Item::IronBoots, Item::Elytra].map(Item::is_armor), [true, false]);
    /// ```
    pub fn is_armor(self) -> bool {
        ARMOR.has(self.kind())
    }

    /// What repairs it at an anvil, a quarter a unit.
    ///
    /// ```
    /// use armorlab::minecraft::Item;
    ///
    /// assert_eq!(Item::ChainmailBoots.repair_materials(), [Item::IronIngot]);
    /// ```
    pub fn repair_materials(self) -> &'static [Self] {
        self.row().repaired_by
    }

    /// The armor material that it is made of, or `none`.
    ///
    /// ```
    /// use armorlab::minecraft::{Item, Material};
    ///
    /// assert_eq!([Item::IronBoots, Item::Bow].map(Item::material), [Material::Iron, Material::None]);
    /// ```
    pub fn material(self) -> Material {
        self.row().material
    }

    /// What it is made of, if its kind comes in several.
    #[cfg(feature = "typescript")]
    #[doc(hidden)]
    pub fn tier(self) -> Option<&'static str> {
        self.row().tier.map(|tier| tier.id)
    }

    /// How far a table raises an offer's level for it. None if the table refuses it.
    pub(in crate::minecraft) fn enchantability(self) -> Option<u8> {
        match (self.row().tier, self.kind()) {
            (Some(tier), _) => Some(if self.is_armor() { tier.armor_enchantability } else { tier.tool_enchantability }),
            (_, Kind::Mace) => Some(15),
            (_, Kind::Trident | Kind::Bow | Kind::Crossbow | Kind::FishingRod) => Some(1),
            _ => (self == Self::Book).then_some(1),
        }
    }

    pub(crate) fn wears(self) -> bool {
        self.durability() > 0
    }

    pub(in crate::minecraft) fn blow(self) -> Option<Blow> {
        self.row().blow
    }
}

impl Material {
    /// Its piece for a slot, if it has one.
    ///
    /// ```
    /// use armorlab::minecraft::{Item, Material, Slot};
    ///
    /// assert_eq!([Slot::Head, Slot::Feet].map(|slot| Material::Turtle.piece(slot)), [Some(Item::TurtleHelmet), None]);
    /// ```
    pub fn piece(self, slot: Slot) -> Option<Item> {
        Item::ALL.iter().copied().find(|item| item.material() == self && item.kind().slot() == Some(slot))
    }

    /// Whether it may be named for a slot, as `none` always may.
    pub(crate) fn fits(self, slot: Slot) -> bool {
        self == Self::None || self.piece(slot).is_some()
    }

    pub(crate) fn makes_a_set(self) -> bool {
        self.fits(Slot::Feet)
    }
}
