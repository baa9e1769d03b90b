use super::Edition;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Class {
    Sword,
    Axe,
    Mace,
    PickaxeOrHoe,
    /// With the damage that its charge attack deals for each block a second.
    Spear(f32),
    Other,
}

const BARE_SPEED: f64 = 4.0;

/// The class, the attack damage where blows are charged, that where they are not, and what it adds to the bare hand's
/// attack speed. A spear has its jab's seconds in place of that.
type Row = (Class, f32, f32, f32);

ids! {
    /// What a player strikes with.
    pub enum Weapon("item"): Row {
        WoodenSword = "wooden_sword" => (Class::Sword, 4.0, 5.0, -2.4),
        GoldenSword = "golden_sword" => (Class::Sword, 4.0, 5.0, -2.4),
        StoneSword = "stone_sword" => (Class::Sword, 5.0, 6.0, -2.4),
        CopperSword = "copper_sword" => (Class::Sword, 5.0, 6.0, -2.4),
        IronSword = "iron_sword" => (Class::Sword, 6.0, 7.0, -2.4),
        DiamondSword = "diamond_sword" => (Class::Sword, 7.0, 8.0, -2.4),
        NetheriteSword = "netherite_sword" => (Class::Sword, 8.0, 9.0, -2.4),
        WoodenAxe = "wooden_axe" => (Class::Axe, 7.0, 4.0, -3.2),
        GoldenAxe = "golden_axe" => (Class::Axe, 7.0, 4.0, -3.0),
        StoneAxe = "stone_axe" => (Class::Axe, 9.0, 5.0, -3.2),
        CopperAxe = "copper_axe" => (Class::Axe, 9.0, 5.0, -3.2),
        IronAxe = "iron_axe" => (Class::Axe, 9.0, 6.0, -3.1),
        DiamondAxe = "diamond_axe" => (Class::Axe, 9.0, 7.0, -3.0),
        NetheriteAxe = "netherite_axe" => (Class::Axe, 10.0, 8.0, -3.0),
        Mace = "mace" => (Class::Mace, 6.0, 6.0, -3.4),
        Trident = "trident" => (Class::Other, 9.0, 9.0, -2.9),
        WoodenSpear = "wooden_spear" => (Class::Spear(0.7), 1.0, 2.0, 0.65),
        GoldenSpear = "golden_spear" => (Class::Spear(0.7), 1.0, 2.0, 0.95),
        StoneSpear = "stone_spear" => (Class::Spear(0.82), 2.0, 3.0, 0.75),
        CopperSpear = "copper_spear" => (Class::Spear(0.82), 2.0, 3.0, 0.85),
        IronSpear = "iron_spear" => (Class::Spear(0.95), 3.0, 4.0, 0.95),
        DiamondSpear = "diamond_spear" => (Class::Spear(1.075), 4.0, 5.0, 1.05),
        NetheriteSpear = "netherite_spear" => (Class::Spear(1.2), 5.0, 6.0, 1.15),
        WoodenPickaxe = "wooden_pickaxe" => (Class::PickaxeOrHoe, 2.0, 3.0, -2.8),
        GoldenPickaxe = "golden_pickaxe" => (Class::PickaxeOrHoe, 2.0, 3.0, -2.8),
        StonePickaxe = "stone_pickaxe" => (Class::PickaxeOrHoe, 3.0, 4.0, -2.8),
        CopperPickaxe = "copper_pickaxe" => (Class::PickaxeOrHoe, 3.0, 4.0, -2.8),
        IronPickaxe = "iron_pickaxe" => (Class::PickaxeOrHoe, 4.0, 5.0, -2.8),
        DiamondPickaxe = "diamond_pickaxe" => (Class::PickaxeOrHoe, 5.0, 6.0, -2.8),
        NetheritePickaxe = "netherite_pickaxe" => (Class::PickaxeOrHoe, 6.0, 7.0, -2.8),
        WoodenShovel = "wooden_shovel" => (Class::Other, 2.5, 2.0, -3.0),
        GoldenShovel = "golden_shovel" => (Class::Other, 2.5, 2.0, -3.0),
        StoneShovel = "stone_shovel" => (Class::Other, 3.5, 3.0, -3.0),
        CopperShovel = "copper_shovel" => (Class::Other, 3.5, 3.0, -3.0),
        IronShovel = "iron_shovel" => (Class::Other, 4.5, 4.0, -3.0),
        DiamondShovel = "diamond_shovel" => (Class::Other, 5.5, 5.0, -3.0),
        NetheriteShovel = "netherite_shovel" => (Class::Other, 6.5, 6.0, -3.0),
        WoodenHoe = "wooden_hoe" => (Class::PickaxeOrHoe, 1.0, 3.0, -3.0),
        GoldenHoe = "golden_hoe" => (Class::PickaxeOrHoe, 1.0, 3.0, -3.0),
        StoneHoe = "stone_hoe" => (Class::PickaxeOrHoe, 1.0, 4.0, -2.0),
        CopperHoe = "copper_hoe" => (Class::PickaxeOrHoe, 1.0, 4.0, -2.0),
        IronHoe = "iron_hoe" => (Class::PickaxeOrHoe, 1.0, 5.0, -1.0),
        DiamondHoe = "diamond_hoe" => (Class::PickaxeOrHoe, 1.0, 6.0, 0.0),
        NetheriteHoe = "netherite_hoe" => (Class::PickaxeOrHoe, 1.0, 7.0, 0.0),
        Hand = "hand" => (Class::Other, 1.0, 1.0, 0.0),
    }
}

impl Weapon {
    pub(crate) fn class(self) -> Class {
        self.row().0
    }

    pub(crate) fn is_spear(self) -> bool {
        matches!(self.class(), Class::Spear(_))
    }

    /// Full blows a second, with no effect on its holder.
    pub(crate) fn attack_speed(self) -> f64 {
        let figure = self.row().3;
        BARE_SPEED + if self.is_spear() { f64::from(1.0 / figure) - BARE_SPEED } else { figure.into() }
    }

    /// What a spear's charge attack gains from a closing speed in blocks a second.
    pub(crate) fn speed_bonus(self, speed: f64) -> f32 {
        let Class::Spear(multiplier) = self.class() else { return 0.0 };
        (speed * f64::from(multiplier)).floor() as f32
    }

    /// Its attack damage, if it is known for the edition.
    ///
    /// ```
    /// use armorlab::armor::{Edition, Weapon};
    ///
    /// assert_eq!(Weapon::DiamondAxe.damage(Edition::Java26), Some(9.0));
    /// assert_eq!(Weapon::DiamondAxe.damage(Edition::Bedrock), Some(7.0));
    /// ```
    pub fn damage(self, edition: Edition) -> Option<f32> {
        let &(_, charged, uncharged, _) = self.row();
        self.is_in(edition).then_some(if edition.has_attack_charge() { charged } else { uncharged })
    }
}
