use super::Edition;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Class {
    Sword,
    Axe,
    Mace,
    Spear,
    Other,
}

/// The class, the attack damage today, and the attack damage in 1.8.9 where it is known.
type Row = (Class, f32, Option<f32>);

ids! {
    /// What a player strikes with.
    pub enum Weapon("item"): Row {
        WoodenSword = "wooden_sword" => (Class::Sword, 4.0, Some(5.0)),
        GoldenSword = "golden_sword" => (Class::Sword, 4.0, Some(5.0)),
        StoneSword = "stone_sword" => (Class::Sword, 5.0, Some(6.0)),
        CopperSword = "copper_sword" => (Class::Sword, 5.0, None),
        IronSword = "iron_sword" => (Class::Sword, 6.0, Some(7.0)),
        DiamondSword = "diamond_sword" => (Class::Sword, 7.0, Some(8.0)),
        NetheriteSword = "netherite_sword" => (Class::Sword, 8.0, None),
        WoodenAxe = "wooden_axe" => (Class::Axe, 7.0, Some(4.0)),
        GoldenAxe = "golden_axe" => (Class::Axe, 7.0, Some(4.0)),
        StoneAxe = "stone_axe" => (Class::Axe, 9.0, Some(5.0)),
        CopperAxe = "copper_axe" => (Class::Axe, 9.0, None),
        IronAxe = "iron_axe" => (Class::Axe, 9.0, Some(6.0)),
        DiamondAxe = "diamond_axe" => (Class::Axe, 9.0, Some(7.0)),
        NetheriteAxe = "netherite_axe" => (Class::Axe, 10.0, None),
        Mace = "mace" => (Class::Mace, 6.0, None),
        Trident = "trident" => (Class::Other, 9.0, None),
        WoodenSpear = "wooden_spear" => (Class::Spear, 1.0, None),
        GoldenSpear = "golden_spear" => (Class::Spear, 1.0, None),
        StoneSpear = "stone_spear" => (Class::Spear, 2.0, None),
        CopperSpear = "copper_spear" => (Class::Spear, 2.0, None),
        IronSpear = "iron_spear" => (Class::Spear, 3.0, None),
        DiamondSpear = "diamond_spear" => (Class::Spear, 4.0, None),
        NetheriteSpear = "netherite_spear" => (Class::Spear, 5.0, None),
        WoodenPickaxe = "wooden_pickaxe" => (Class::Other, 2.0, None),
        GoldenPickaxe = "golden_pickaxe" => (Class::Other, 2.0, None),
        StonePickaxe = "stone_pickaxe" => (Class::Other, 3.0, None),
        CopperPickaxe = "copper_pickaxe" => (Class::Other, 3.0, None),
        IronPickaxe = "iron_pickaxe" => (Class::Other, 4.0, None),
        DiamondPickaxe = "diamond_pickaxe" => (Class::Other, 5.0, None),
        NetheritePickaxe = "netherite_pickaxe" => (Class::Other, 6.0, None),
        WoodenShovel = "wooden_shovel" => (Class::Other, 2.5, None),
        GoldenShovel = "golden_shovel" => (Class::Other, 2.5, None),
        StoneShovel = "stone_shovel" => (Class::Other, 3.5, None),
        CopperShovel = "copper_shovel" => (Class::Other, 3.5, None),
        IronShovel = "iron_shovel" => (Class::Other, 4.5, None),
        DiamondShovel = "diamond_shovel" => (Class::Other, 5.5, None),
        NetheriteShovel = "netherite_shovel" => (Class::Other, 6.5, None),
        WoodenHoe = "wooden_hoe" => (Class::Other, 1.0, None),
        GoldenHoe = "golden_hoe" => (Class::Other, 1.0, None),
        StoneHoe = "stone_hoe" => (Class::Other, 1.0, None),
        CopperHoe = "copper_hoe" => (Class::Other, 1.0, None),
        IronHoe = "iron_hoe" => (Class::Other, 1.0, None),
        DiamondHoe = "diamond_hoe" => (Class::Other, 1.0, None),
        NetheriteHoe = "netherite_hoe" => (Class::Other, 1.0, None),
        Hand = "hand" => (Class::Other, 1.0, None),
    }
}

impl Weapon {
    pub(crate) fn class(self) -> Class {
        self.row().0
    }

    /// Its attack damage, if it is known for the edition.
    pub fn damage(self, edition: Edition) -> Option<f32> {
        if edition.is_modern() { Some(self.row().1) } else { self.row().2 }
    }
}
