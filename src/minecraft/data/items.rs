use super::Scope;
use super::cost::Cost::{self, Blocked, Fixed, QuarterOfHit, WholeHit};
use crate::minecraft::{Material, Slot};

ids! {
    /// A way of using an item, which decides the wear.
    pub enum Use("use") {
        BreakBlock = "break_block",
        HitEntity = "hit_entity",
        StripScrapeOrUnwax = "strip_scrape_or_unwax",
        MakePathOrDouseCampfire = "make_path_or_douse_campfire",
        Till = "till",
        Lunge = "lunge",
        Hit = "hit",
        ThornsTrigger = "thorns_trigger",
        SoulSpeedTrigger = "soul_speed_trigger",
        Glide = "glide",
        Block = "block",
        ThrowOrRiptide = "throw_or_riptide",
        Shoot = "shoot",
        ShootArrow = "shoot_arrow",
        ShootFirework = "shoot_firework",
        Catch = "catch",
        ReelFromGround = "reel_from_ground",
        ReelItem = "reel_item",
        ReelEntity = "reel_entity",
        ReelNothing = "reel_nothing",
        Shear = "shear",
        Ignite = "ignite",
        FinishBlock = "finish_block",
        BrushArmadillo = "brush_armadillo",
        Boost = "boost",
    }
}

/// The scope of the game rules, and the uses with the most common first.
type Family = (Scope, &'static [(Use, Cost)]);

const PICKAXE: Family = (Scope::Pickaxes, &[(Use::BreakBlock, Fixed(1)), (Use::HitEntity, Fixed(2))]);
const AXE: Family =
    (Scope::Axes, &[(Use::BreakBlock, Fixed(1)), (Use::HitEntity, Fixed(2)), (Use::StripScrapeOrUnwax, Fixed(1))]);
const SHOVEL: Family = (
    Scope::Shovels,
    &[(Use::BreakBlock, Fixed(1)), (Use::HitEntity, Fixed(2)), (Use::MakePathOrDouseCampfire, Fixed(1))],
);
const HOE: Family = (Scope::Hoes, &[(Use::BreakBlock, Fixed(1)), (Use::HitEntity, Fixed(2)), (Use::Till, Fixed(1))]);
const SWORD: Family = (Scope::Swords, &[(Use::HitEntity, Fixed(1)), (Use::BreakBlock, Fixed(2))]);
const SPEAR: Family = (Scope::Spears, &[(Use::HitEntity, Fixed(1)), (Use::Lunge, Fixed(1))]);
const HELMET: Family = (Scope::Helmets, &[(Use::Hit, QuarterOfHit), (Use::ThornsTrigger, Fixed(2))]);
const CHESTPLATE: Family = (Scope::Chestplates, &[(Use::Hit, QuarterOfHit), (Use::ThornsTrigger, Fixed(2))]);
const LEGGINGS: Family = (Scope::Leggings, &[(Use::Hit, QuarterOfHit), (Use::ThornsTrigger, Fixed(2))]);
const BOOTS: Family =
    (Scope::Boots, &[(Use::Hit, QuarterOfHit), (Use::ThornsTrigger, Fixed(2)), (Use::SoulSpeedTrigger, Fixed(1))]);
const ELYTRA: Family = (Scope::Elytra, &[(Use::Glide, Fixed(1))]);
const SHIELD: Family = (Scope::Shields, &[(Use::Block, Blocked)]);
const MACE: Family = (Scope::Maces, &[(Use::HitEntity, Fixed(1)), (Use::BreakBlock, Fixed(2))]);
const TRIDENT: Family =
    (Scope::Tridents, &[(Use::HitEntity, Fixed(1)), (Use::BreakBlock, Fixed(2)), (Use::ThrowOrRiptide, Fixed(1))]);
const BOW: Family = (Scope::Bows, &[(Use::Shoot, Fixed(1))]);
const CROSSBOW: Family = (Scope::Crossbows, &[(Use::ShootArrow, Fixed(1)), (Use::ShootFirework, Fixed(3))]);
const FISHING_ROD: Family = (
    Scope::FishingRods,
    &[
        (Use::Catch, Fixed(1)),
        (Use::ReelFromGround, Fixed(2)),
        (Use::ReelItem, Fixed(3)),
        (Use::ReelEntity, Fixed(5)),
        (Use::ReelNothing, Fixed(0)),
    ],
);
const SHEARS: Family = (Scope::Shears, &[(Use::BreakBlock, Fixed(1)), (Use::Shear, Fixed(1))]);
const FLINT_AND_STEEL: Family = (Scope::FlintAndSteel, &[(Use::Ignite, Fixed(1))]);
const BRUSH: Family = (Scope::Brushes, &[(Use::FinishBlock, Fixed(1)), (Use::BrushArmadillo, Fixed(16))]);
const CARROT_ON_A_STICK: Family = (Scope::Tools, &[(Use::Boost, Fixed(7))]);
const WARPED_FUNGUS_ON_A_STICK: Family = (Scope::Tools, &[(Use::Boost, Fixed(1))]);
const WOLF_ARMOR: Family = (Scope::Armor, &[(Use::Hit, WholeHit)]);

/// The durability when new, and the family.
type Row = (u16, &'static Family);

const fn worn(material: Material, slot: Slot, family: &'static Family) -> Row {
    (material.durability(slot) as u16, family)
}

const fn helmet(material: Material) -> Row {
    worn(material, Slot::Head, &HELMET)
}

const fn chestplate(material: Material) -> Row {
    worn(material, Slot::Chest, &CHESTPLATE)
}

const fn leggings(material: Material) -> Row {
    worn(material, Slot::Legs, &LEGGINGS)
}

const fn boots(material: Material) -> Row {
    worn(material, Slot::Feet, &BOOTS)
}

ids! {
    /// An item that wears out.
    pub enum Item("item"): Row {
        WoodenPickaxe = "wooden_pickaxe" => (59, &PICKAXE),
        GoldenPickaxe = "golden_pickaxe" => (32, &PICKAXE),
        StonePickaxe = "stone_pickaxe" => (131, &PICKAXE),
        CopperPickaxe = "copper_pickaxe" => (190, &PICKAXE),
        IronPickaxe = "iron_pickaxe" => (250, &PICKAXE),
        DiamondPickaxe = "diamond_pickaxe" => (1561, &PICKAXE),
        NetheritePickaxe = "netherite_pickaxe" => (2031, &PICKAXE),
        WoodenAxe = "wooden_axe" => (59, &AXE),
        GoldenAxe = "golden_axe" => (32, &AXE),
        StoneAxe = "stone_axe" => (131, &AXE),
        CopperAxe = "copper_axe" => (190, &AXE),
        IronAxe = "iron_axe" => (250, &AXE),
        DiamondAxe = "diamond_axe" => (1561, &AXE),
        NetheriteAxe = "netherite_axe" => (2031, &AXE),
        WoodenShovel = "wooden_shovel" => (59, &SHOVEL),
        GoldenShovel = "golden_shovel" => (32, &SHOVEL),
        StoneShovel = "stone_shovel" => (131, &SHOVEL),
        CopperShovel = "copper_shovel" => (190, &SHOVEL),
        IronShovel = "iron_shovel" => (250, &SHOVEL),
        DiamondShovel = "diamond_shovel" => (1561, &SHOVEL),
        NetheriteShovel = "netherite_shovel" => (2031, &SHOVEL),
        WoodenHoe = "wooden_hoe" => (59, &HOE),
        GoldenHoe = "golden_hoe" => (32, &HOE),
        StoneHoe = "stone_hoe" => (131, &HOE),
        CopperHoe = "copper_hoe" => (190, &HOE),
        IronHoe = "iron_hoe" => (250, &HOE),
        DiamondHoe = "diamond_hoe" => (1561, &HOE),
        NetheriteHoe = "netherite_hoe" => (2031, &HOE),
        WoodenSword = "wooden_sword" => (59, &SWORD),
        GoldenSword = "golden_sword" => (32, &SWORD),
        StoneSword = "stone_sword" => (131, &SWORD),
        CopperSword = "copper_sword" => (190, &SWORD),
        IronSword = "iron_sword" => (250, &SWORD),
        DiamondSword = "diamond_sword" => (1561, &SWORD),
        NetheriteSword = "netherite_sword" => (2031, &SWORD),
        WoodenSpear = "wooden_spear" => (59, &SPEAR),
        GoldenSpear = "golden_spear" => (32, &SPEAR),
        StoneSpear = "stone_spear" => (131, &SPEAR),
        CopperSpear = "copper_spear" => (190, &SPEAR),
        IronSpear = "iron_spear" => (250, &SPEAR),
        DiamondSpear = "diamond_spear" => (1561, &SPEAR),
        NetheriteSpear = "netherite_spear" => (2031, &SPEAR),
        LeatherHelmet = "leather_helmet" => helmet(Material::Leather),
        GoldenHelmet = "golden_helmet" => helmet(Material::Golden),
        CopperHelmet = "copper_helmet" => helmet(Material::Copper),
        ChainmailHelmet = "chainmail_helmet" => helmet(Material::Chainmail),
        IronHelmet = "iron_helmet" => helmet(Material::Iron),
        TurtleHelmet = "turtle_helmet" => helmet(Material::Turtle),
        DiamondHelmet = "diamond_helmet" => helmet(Material::Diamond),
        NetheriteHelmet = "netherite_helmet" => helmet(Material::Netherite),
        LeatherChestplate = "leather_chestplate" => chestplate(Material::Leather),
        GoldenChestplate = "golden_chestplate" => chestplate(Material::Golden),
        CopperChestplate = "copper_chestplate" => chestplate(Material::Copper),
        ChainmailChestplate = "chainmail_chestplate" => chestplate(Material::Chainmail),
        IronChestplate = "iron_chestplate" => chestplate(Material::Iron),
        DiamondChestplate = "diamond_chestplate" => chestplate(Material::Diamond),
        NetheriteChestplate = "netherite_chestplate" => chestplate(Material::Netherite),
        LeatherLeggings = "leather_leggings" => leggings(Material::Leather),
        GoldenLeggings = "golden_leggings" => leggings(Material::Golden),
        CopperLeggings = "copper_leggings" => leggings(Material::Copper),
        ChainmailLeggings = "chainmail_leggings" => leggings(Material::Chainmail),
        IronLeggings = "iron_leggings" => leggings(Material::Iron),
        DiamondLeggings = "diamond_leggings" => leggings(Material::Diamond),
        NetheriteLeggings = "netherite_leggings" => leggings(Material::Netherite),
        LeatherBoots = "leather_boots" => boots(Material::Leather),
        GoldenBoots = "golden_boots" => boots(Material::Golden),
        CopperBoots = "copper_boots" => boots(Material::Copper),
        ChainmailBoots = "chainmail_boots" => boots(Material::Chainmail),
        IronBoots = "iron_boots" => boots(Material::Iron),
        DiamondBoots = "diamond_boots" => boots(Material::Diamond),
        NetheriteBoots = "netherite_boots" => boots(Material::Netherite),
        Elytra = "elytra" => worn(Material::Elytra, Slot::Chest, &ELYTRA),
        Shield = "shield" => (336, &SHIELD),
        Mace = "mace" => (500, &MACE),
        Trident = "trident" => (250, &TRIDENT),
        Bow = "bow" => (384, &BOW),
        Crossbow = "crossbow" => (465, &CROSSBOW),
        FishingRod = "fishing_rod" => (64, &FISHING_ROD),
        Shears = "shears" => (238, &SHEARS),
        FlintAndSteel = "flint_and_steel" => (64, &FLINT_AND_STEEL),
        Brush = "brush" => (64, &BRUSH),
        CarrotOnAStick = "carrot_on_a_stick" => (25, &CARROT_ON_A_STICK),
        WarpedFungusOnAStick = "warped_fungus_on_a_stick" => (100, &WARPED_FUNGUS_ON_A_STICK),
        WolfArmor = "wolf_armor" => (64, &WOLF_ARMOR),
    }
}

impl Item {
    /// Its durability when new.
    ///
    /// ```
    /// use armorlab::durability::Item;
    ///
    /// assert_eq!((Item::DiamondPickaxe.durability(), Item::NetheritePickaxe.durability()), (1561, 2031));
    /// ```
    pub fn durability(self) -> u32 {
        self.row().0.into()
    }

    /// The narrowest scope of game rules that covers it.
    ///
    /// ```
    /// use armorlab::durability::{Item, Scope};
    ///
    /// assert_eq!((Item::TurtleHelmet.scope(), Item::CarrotOnAStick.scope()), (Scope::Helmets, Scope::Tools));
    /// ```
    pub fn scope(self) -> Scope {
        self.row().1.0
    }

    /// Whether Unbreaking follows the weaker law of the four armor slots.
    ///
    /// ```
    /// use armorlab::durability::Item;
    ///
    /// assert_eq!((Item::IronChestplate.is_armor(), Item::Elytra.is_armor()), (true, false));
    /// ```
    pub fn is_armor(self) -> bool {
        matches!(self.scope(), Scope::Helmets | Scope::Chestplates | Scope::Leggings | Scope::Boots)
    }

    /// Its most common use.
    ///
    /// ```
    /// use armorlab::durability::{Item, Use};
    ///
    /// assert_eq!((Item::IronAxe.main_use(), Item::IronSword.main_use()), (Use::BreakBlock, Use::HitEntity));
    /// ```
    pub fn main_use(self) -> Use {
        self.row().1.1[0].0
    }

    /// Whether it can be used in this way.
    ///
    /// ```
    /// use armorlab::durability::{Item, Use};
    ///
    /// assert_eq!((Item::IronHoe.has_use(Use::Till), Item::IronShovel.has_use(Use::Till)), (true, false));
    /// ```
    pub fn has_use(self, kind: Use) -> bool {
        self.cost(kind).is_some()
    }

    pub(super) fn cost(self, kind: Use) -> Option<Cost> {
        self.row().1.1.iter().find(|(own, _)| *own == kind).map(|(_, cost)| *cost)
    }
}
