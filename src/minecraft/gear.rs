//! What is worn.

use macro_rules_attribute::apply;

use super::checks::check_choice;
use super::{Edition, Enchantment, EnchantmentLevels, ItemStack, Material, PerSlot, Slot};
use crate::{Error, ErrorCode, Id, Limit, Result};

const BURN_A_LEVEL: f32 = -0.15;

/// The four pieces that are worn. An empty slot's enchantments count for nothing.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
#[serde(into = "PerSlot<WrittenPiece>")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(as = "PerSlot<WrittenPiece>"))]
pub struct Gear {
    /// The helmet.
    pub head: ItemStack,
    /// The chestplate or elytra.
    pub chest: ItemStack,
    /// The leggings.
    pub legs: ItemStack,
    /// The boots.
    pub feet: ItemStack,
}

impl Default for Gear {
    fn default() -> Self {
        Self::of(Material::None)
    }
}

impl Gear {
    /// Every piece that a material has.
    ///
    /// ```
    /// use armorlab::minecraft::{Gear, Item, ItemStack, Material};
    ///
    /// let gear = Gear::of(Material::Elytra);
    /// assert_eq!((gear.chest.item, gear.feet), (Item::Elytra, ItemStack::EMPTY));
    /// ```
    pub fn of(material: Material) -> Self {
        Self::from_fn(|slot| material.piece(slot).map_or(ItemStack::EMPTY, ItemStack::of))
    }

    /// Fills the slots from head to feet.
    ///
    /// ```
    /// use armorlab::minecraft::{Gear, ItemStack};
    ///
    /// assert_eq!(Gear::from_fn(|_| ItemStack::EMPTY), Gear::default());
    /// ```
    pub fn from_fn(piece: impl FnMut(Slot) -> ItemStack) -> Self {
        let PerSlot { head, chest, legs, feet } = PerSlot::from_fn(piece);
        Self { head, chest, legs, feet }
    }

    /// One slot's piece.
    ///
    /// ```
    /// use armorlab::minecraft::{Gear, Item, Material, Slot};
    ///
    /// assert_eq!(Gear::of(Material::Iron).get(Slot::Feet).item, Item::IronBoots);
    /// ```
    pub fn get(&self, slot: Slot) -> &ItemStack {
        [&self.head, &self.chest, &self.legs, &self.feet][slot as usize]
    }

    /// The same with an enchantment on each piece that survival can put it on.
    ///
    /// ```
    /// use armorlab::minecraft::{Enchantment::FeatherFalling, Gear, Material};
    ///
    /// let gear = Gear::of(Material::Iron).with(FeatherFalling, 4);
    /// assert_eq!([gear.head, gear.feet].map(|piece| piece.level(FeatherFalling)), [0, 4]);
    /// ```
    #[must_use]
    pub fn with(mut self, enchantment: Enchantment, level: u32) -> Self {
        for &slot in Slot::ALL {
            if self.get(slot).item.supports(enchantment) {
                self.get_mut(slot).enchantments.set(enchantment, level);
            }
        }
        self
    }

    pub(crate) fn get_mut(&mut self, slot: Slot) -> &mut ItemStack {
        [&mut self.head, &mut self.chest, &mut self.legs, &mut self.feet][slot as usize]
    }

    /// The level of an enchantment in a slot.
    pub(crate) fn level(&self, slot: Slot, enchantment: Enchantment) -> u32 {
        if self.get(slot).is_empty() { 0 } else { self.get(slot).level(enchantment) }
    }

    pub(crate) fn worn(&self) -> impl Iterator<Item = &ItemStack> {
        Slot::ALL.iter().map(|&slot| self.get(slot)).filter(|piece| !piece.is_empty())
    }

    /// The share of a fire's ticks that its wearer burns for.
    pub(crate) fn burning_share(&self) -> f64 {
        let cut = |piece: &ItemStack| match piece.level(Enchantment::FireProtection) {
            0 => 0.0,
            level => f64::from(BURN_A_LEVEL + BURN_A_LEVEL * (level - 1) as f32),
        };
        (1.0 + self.worn().map(cut).sum::<f64>()).max(0.0)
    }

    pub(crate) fn check(&self, edition: Edition) -> Result<()> {
        let check = |&slot: &Slot| check_piece(self.get(slot), slot, edition).map_err(|error| error.inside(slot.id()));
        Slot::ALL.iter().try_for_each(check)
    }
}

/// Names what is wrong as a piece is written.
pub(crate) fn check_piece(piece: &ItemStack, slot: Slot, edition: Edition) -> Result<()> {
    let WrittenPiece { material, enchantments, durability } = (*piece).into();
    check_choice("material", material, |material| material.fits(slot), |material| material.is_in(edition))?;
    if !piece.is_empty() && piece.item.kind().slot() != Some(slot) {
        return Err(Error::new(ErrorCode::UnknownChoice, "item"));
    }
    let counted =
        enchantments.only(|enchantment| enchantment.is_in(edition) || Enchantment::OF_ARMOR.contains(&enchantment));
    counted.check(edition).map_err(|error| error.inside("enchantments"))?;
    Limit::whole(1.0, when_new(piece).into()).check_optional("durability", durability)
}

/// What is worn in one slot, which with the material tells the item.
#[apply(input)]
#[derive(Copy)]
#[cfg_attr(feature = "typescript", ts(rename = "Piece"))]
pub struct WrittenPiece {
    /// By default `none`.
    pub material: Material,
    /// Those that change nothing here are passed over.
    pub enchantments: EnchantmentLevels,
    /// What it has left. By default it is new.
    pub durability: Option<u32>,
}

impl Default for WrittenPiece {
    fn default() -> Self {
        ItemStack::EMPTY.into()
    }
}

fn when_new(piece: &ItemStack) -> u32 {
    piece.item.durability().max(1)
}

// A material that does not fit its slot and a durability that is too high both survive the way here and back, so that
// `check_piece` can refuse them.
impl WrittenPiece {
    pub(crate) fn in_slot(self, slot: Slot) -> ItemStack {
        let item = [slot, Slot::Head, Slot::Chest].into_iter().find_map(|slot| self.material.piece(slot));
        let piece = item.map_or(ItemStack::EMPTY, ItemStack::of).with_enchantments(self.enchantments);
        piece.with_damage(self.durability.map_or(0, |left| when_new(&piece).wrapping_sub(left)))
    }
}

impl From<ItemStack> for WrittenPiece {
    fn from(piece: ItemStack) -> Self {
        let durability = (piece.damage > 0).then(|| when_new(&piece).wrapping_sub(piece.damage));
        Self { material: piece.item.material(), enchantments: piece.enchantments, durability }
    }
}

impl From<Gear> for PerSlot<WrittenPiece> {
    fn from(gear: Gear) -> Self {
        Self::from_fn(|slot| (*gear.get(slot)).into())
    }
}
