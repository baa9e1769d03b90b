use macro_rules_attribute::apply;

use super::{Edition, GameEnchantment, limits};
use crate::{Error, ErrorCode, Id, Result};

ids! {
    /// Where a piece is worn.
    pub enum Slot("slot") {
        Head = "head",
        Chest = "chest",
        Legs = "legs",
        Feet = "feet",
    }
}

/// A value for each of the four slots.
#[apply(output)]
#[derive(Copy, Default)]
pub struct PerSlot<T> {
    /// The helmet's.
    pub head: T,
    /// The chestplate's.
    pub chest: T,
    /// The leggings'.
    pub legs: T,
    /// The boots'.
    pub feet: T,
}

impl<T: Copy> PerSlot<T> {
    /// Fills the slots from head to feet.
    ///
    /// ```
    /// use armorlab::armor::{Material, PerSlot};
    ///
    /// let points = PerSlot::from_fn(|slot| Material::Iron.defense(slot));
    /// assert_eq!((points.head, points.chest, points.legs, points.feet), (2, 6, 5, 2));
    /// ```
    pub fn from_fn(mut value: impl FnMut(Slot) -> T) -> Self {
        Self { head: value(Slot::Head), chest: value(Slot::Chest), legs: value(Slot::Legs), feet: value(Slot::Feet) }
    }

    /// One slot's value.
    ///
    /// ```
    /// use armorlab::armor::{Material, PerSlot, Slot};
    ///
    /// assert_eq!(PerSlot::from_fn(|slot| Material::Diamond.durability(slot)).get(Slot::Feet), 429);
    /// ```
    pub fn get(&self, slot: Slot) -> T {
        [self.head, self.chest, self.legs, self.feet][slot as usize]
    }
}

/// Defense from head to feet, toughness of each piece, and durability from head to feet.
type Row = ([u8; 4], u8, [u16; 4]);

ids! {
    /// What a piece is made of. `carved_pumpkin` stands for any head item that is not armor.
    pub enum Material("material"): Row {
        None = "none" => ([0; 4], 0, [0; 4]),
        Leather = "leather" => ([1, 3, 2, 1], 0, [55, 80, 75, 65]),
        Copper = "copper" => ([2, 4, 3, 1], 0, [121, 176, 165, 143]),
        Golden = "golden" => ([2, 5, 3, 1], 0, [77, 112, 105, 91]),
        Chainmail = "chainmail" => ([2, 5, 4, 1], 0, [165, 240, 225, 195]),
        Iron = "iron" => ([2, 6, 5, 2], 0, [165, 240, 225, 195]),
        Diamond = "diamond" => ([3, 8, 6, 3], 2, [363, 528, 495, 429]),
        Netherite = "netherite" => ([3, 8, 6, 3], 3, [407, 592, 555, 481]),
        Turtle = "turtle" => ([2, 0, 0, 0], 0, [275, 0, 0, 0]),
        Elytra = "elytra" => ([0; 4], 0, [0, 432, 0, 0]),
        CarvedPumpkin = "carved_pumpkin" => ([0; 4], 0, [0; 4]),
    }
}

impl Material {
    /// The armor points of its piece for a slot.
    ///
    /// ```
    /// use armorlab::armor::{Material, Slot};
    ///
    /// assert_eq!(Material::Diamond.defense(Slot::Chest), 8);
    /// ```
    pub fn defense(self, slot: Slot) -> u8 {
        self.row().0[slot as usize]
    }

    /// The toughness of each piece.
    ///
    /// ```
    /// use armorlab::armor::Material;
    ///
    /// assert_eq!([Material::Iron, Material::Diamond, Material::Netherite].map(Material::toughness), [0, 2, 3]);
    /// ```
    pub fn toughness(self) -> u8 {
        self.row().1
    }

    /// The durability of its piece for a slot, or 0 where there is none.
    ///
    /// ```
    /// use armorlab::armor::{Material, Slot};
    ///
    /// assert_eq!((Material::Turtle.durability(Slot::Head), Material::Turtle.durability(Slot::Feet)), (275, 0));
    /// ```
    pub const fn durability(self, slot: Slot) -> u32 {
        self.row().2[slot as usize] as u32
    }

    /// Whether it has a piece for a slot.
    ///
    /// ```
    /// use armorlab::armor::{Material, Slot};
    ///
    /// assert_eq!((Material::Elytra.fits(Slot::Chest), Material::Elytra.fits(Slot::Legs)), (true, false));
    /// ```
    pub fn fits(self, slot: Slot) -> bool {
        self == Self::None || self.durability(slot) > 0 || (self, slot) == (Self::CarvedPumpkin, Slot::Head)
    }

    /// Whether it has a piece for every slot.
    ///
    /// ```
    /// use armorlab::armor::Material;
    ///
    /// assert_eq!((Material::Copper.makes_a_set(), Material::Turtle.makes_a_set()), (true, false));
    /// ```
    pub fn makes_a_set(self) -> bool {
        self.fits(Slot::Feet)
    }

    /// Whether it is true armor, which wears when hit and takes Protection in survival.
    ///
    /// ```
    /// use armorlab::armor::Material;
    ///
    /// assert_eq!((Material::Turtle.is_armor(), Material::Elytra.is_armor()), (true, false));
    /// ```
    pub fn is_armor(self) -> bool {
        self.defense(Slot::Head) > 0
    }
}

ids! {
    /// An enchantment that changes what a hit does. The row is its highest level in survival.
    pub enum Enchantment("enchantment"): u32 {
        Protection = "protection" => GameEnchantment::Protection.max_level(),
        FireProtection = "fire_protection" => GameEnchantment::FireProtection.max_level(),
        BlastProtection = "blast_protection" => GameEnchantment::BlastProtection.max_level(),
        ProjectileProtection = "projectile_protection" => GameEnchantment::ProjectileProtection.max_level(),
        FeatherFalling = "feather_falling" => GameEnchantment::FeatherFalling.max_level(),
        Unbreaking = "unbreaking" => GameEnchantment::Unbreaking.max_level(),
        FrostWalker = "frost_walker" => GameEnchantment::FrostWalker.max_level(),
    }
}

impl Enchantment {
    /// The four of which survival allows one on a piece.
    pub const EXCLUSIVE: [Self; 4] =
        [Self::Protection, Self::FireProtection, Self::BlastProtection, Self::ProjectileProtection];

    /// Its highest level in survival.
    ///
    /// ```
    /// use armorlab::armor::Enchantment;
    ///
    /// assert_eq!((Enchantment::Protection.max_level(), Enchantment::Unbreaking.max_level()), (4, 3));
    /// ```
    pub fn max_level(self) -> u32 {
        *self.row()
    }

    /// Whether survival can put it on this piece.
    ///
    /// ```
    /// use armorlab::armor::{Enchantment::{Protection, Unbreaking}, Material, Slot};
    ///
    /// assert_eq!([Unbreaking, Protection].map(|own| own.suits(Material::Elytra, Slot::Chest)), [true, false]);
    /// ```
    pub fn suits(self, material: Material, slot: Slot) -> bool {
        match self {
            Self::FeatherFalling | Self::FrostWalker => material.is_armor() && slot == Slot::Feet,
            Self::Unbreaking => material.durability(slot) > 0,
            _ => material.is_armor(),
        }
    }
}

/// The levels of a piece's enchantments, with 0 for none.
#[apply(input)]
#[derive(Copy, Default)]
pub struct Enchantments {
    /// One point a level against nearly everything.
    pub protection: u32,
    /// Two points a level against fire.
    #[serde(rename = "fire_protection")]
    pub fire_protection: u32,
    /// Two points a level against explosions.
    #[serde(rename = "blast_protection")]
    pub blast_protection: u32,
    /// Two points a level against projectiles.
    #[serde(rename = "projectile_protection")]
    pub projectile_protection: u32,
    /// Three points a level against falls.
    #[serde(rename = "feather_falling")]
    pub feather_falling: u32,
    /// Makes the piece last more hits.
    pub unbreaking: u32,
    /// On boots, cancels magma blocks and campfires.
    #[serde(rename = "frost_walker")]
    pub frost_walker: u32,
}

impl Enchantments {
    /// One enchantment's level.
    ///
    /// ```
    /// use armorlab::armor::{Enchantment, Enchantments};
    ///
    /// let boots = Enchantments { feather_falling: 4, ..Enchantments::default() };
    /// assert_eq!((boots.level(Enchantment::FeatherFalling), boots.level(Enchantment::Protection)), (4, 0));
    /// ```
    pub fn level(mut self, enchantment: Enchantment) -> u32 {
        *self.level_mut(enchantment)
    }

    /// One enchantment's level, to change it.
    ///
    /// ```
    /// use armorlab::armor::{Enchantment, Enchantments};
    ///
    /// let mut helmet = Enchantments { protection: 3, ..Enchantments::default() };
    /// *helmet.level_mut(Enchantment::Protection) += 1;
    /// assert_eq!(helmet.protection, 4);
    /// ```
    pub fn level_mut(&mut self, enchantment: Enchantment) -> &mut u32 {
        match enchantment {
            Enchantment::Protection => &mut self.protection,
            Enchantment::FireProtection => &mut self.fire_protection,
            Enchantment::BlastProtection => &mut self.blast_protection,
            Enchantment::ProjectileProtection => &mut self.projectile_protection,
            Enchantment::FeatherFalling => &mut self.feather_falling,
            Enchantment::Unbreaking => &mut self.unbreaking,
            Enchantment::FrostWalker => &mut self.frost_walker,
        }
    }
}

/// What is worn in one slot. The enchantments of an empty slot count for nothing.
#[apply(input)]
#[derive(Copy)]
pub struct Piece {
    /// By default `none`.
    pub material: Material,
    /// By default none.
    pub enchantments: Enchantments,
}

impl Default for Piece {
    fn default() -> Self {
        Self::of(Material::None)
    }
}

impl Piece {
    /// A piece with no enchantments.
    ///
    /// ```
    /// use armorlab::armor::{Defender, Material, Piece};
    ///
    /// assert_eq!(Defender::wearing(Material::Turtle).head, Piece::of(Material::Turtle));
    /// ```
    pub fn of(material: Material) -> Self {
        Self { material, enchantments: Enchantments::default() }
    }

    /// The same piece with an enchantment at a level.
    ///
    /// ```
    /// use armorlab::armor::{Enchantment::{FeatherFalling, Protection}, Material, Piece};
    ///
    /// let boots = Piece::of(Material::Diamond).with(Protection, 3).with(FeatherFalling, 4);
    /// assert_eq!((boots.enchantments.protection, boots.enchantments.feather_falling), (3, 4));
    /// ```
    #[must_use]
    pub fn with(mut self, enchantment: Enchantment, level: u32) -> Self {
        *self.enchantments.level_mut(enchantment) = level;
        self
    }

    pub(crate) fn check(&self, slot: Slot, edition: Edition) -> Result<()> {
        let allowed = |material: Material| material.fits(slot) && material.is_in(edition);
        if !allowed(self.material) {
            let code = if self.material.fits(slot) { ErrorCode::NotInEdition } else { ErrorCode::UnknownChoice };
            return Err(Error::new(code, "material").with_choices(Material::ids_where(allowed)));
        }
        for &enchantment in Enchantment::ALL {
            let level = self.enchantments.level(enchantment);
            limits::LEVEL
                .check(enchantment.id(), level)
                .and_then(|()| offered(enchantment.id(), level == 0 || enchantment.is_in(edition)))
                .map_err(|error| error.inside("enchantments"))?;
        }
        Ok(())
    }
}

/// Refuses a field that is set although the edition lacks it.
pub(crate) fn offered(field: &str, is_offered: bool) -> Result<()> {
    if is_offered { Ok(()) } else { Err(Error::new(ErrorCode::NotInEdition, field)) }
}
