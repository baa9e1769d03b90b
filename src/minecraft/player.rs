use macro_rules_attribute::apply;

use super::{Edition, Material, PerSlot, Piece, Slot, limits};
use crate::minecraft::editions::Feature;
use crate::minecraft::offered;
use crate::{Id, Limit, Result};

/// The player who is hit.
#[apply(input)]
#[derive(Copy)]
pub struct Defender {
    /// The helmet.
    pub head: Piece,
    /// The chestplate or elytra.
    pub chest: Piece,
    /// The leggings.
    pub legs: Piece,
    /// The boots.
    pub feet: Piece,
    /// Replaces the pieces' armor points, for modded gear.
    pub armor: Option<f32>,
    /// Replaces the pieces' toughness, for modded gear.
    pub toughness: Option<f32>,
    /// The level of the Resistance effect.
    pub resistance: u32,
    /// Absorption in health points. A golden apple gives 4.
    pub absorption: f32,
    /// By default 20.
    pub health: f32,
    /// Whether the Fire Resistance effect is active.
    pub fire_resistance: bool,
    /// Whether a raised shield faces the hit. In 1.8.9, whether the sword blocks.
    pub blocking: bool,
    /// Whether a Totem of Undying is in hand.
    pub totem: bool,
}

impl Default for Defender {
    fn default() -> Self {
        Self {
            head: Piece::default(),
            chest: Piece::default(),
            legs: Piece::default(),
            feet: Piece::default(),
            armor: None,
            toughness: None,
            resistance: 0,
            absorption: 0.0,
            health: 20.0,
            fire_resistance: false,
            blocking: false,
            totem: false,
        }
    }
}

impl Defender {
    /// A healthy player in every piece that a material has.
    ///
    /// ```
    /// use armorlab::armor::{Defender, Hit, Material, Scenario, armor_damage};
    ///
    /// let (defender, hit) = (Defender::wearing(Material::Diamond), Hit { amount: 40.0, ..Hit::default() });
    /// assert_eq!(armor_damage(&Scenario { defender, hit, ..Scenario::default() })?.damage, 24.0);
    /// # Ok::<(), armorlab::Error>(())
    /// ```
    pub fn wearing(material: Material) -> Self {
        let piece = |slot| if material.fits(slot) { Piece::of(material) } else { Piece::default() };
        Self::default().with_pieces(PerSlot::from_fn(piece))
    }

    /// The four pieces.
    ///
    /// ```
    /// use armorlab::armor::{Defender, Material};
    ///
    /// let pieces = Defender::wearing(Material::Elytra).pieces();
    /// assert_eq!((pieces.chest.material, pieces.head.material), (Material::Elytra, Material::None));
    /// ```
    pub fn pieces(&self) -> PerSlot<Piece> {
        PerSlot { head: self.head, chest: self.chest, legs: self.legs, feet: self.feet }
    }

    /// The same player in other pieces.
    ///
    /// ```
    /// use armorlab::armor::{Defender, Material, PerSlot, Piece};
    ///
    /// let hurt = Defender { health: 6.0, ..Defender::default() };
    /// let dressed = hurt.with_pieces(PerSlot::from_fn(|_| Piece::of(Material::Iron)));
    /// assert_eq!((dressed.health, dressed.feet.material), (6.0, Material::Iron));
    /// ```
    #[must_use]
    pub fn with_pieces(self, PerSlot { head, chest, legs, feet }: PerSlot<Piece>) -> Self {
        Self { head, chest, legs, feet, ..self }
    }

    pub(super) fn check(&self, edition: Edition) -> Result<()> {
        for &slot in Slot::ALL {
            self.pieces().get(slot).check(slot, edition).map_err(|error| error.inside(slot.id()))?;
        }
        Limit::check_each(&[
            ("armor", &limits::ATTRIBUTE, self.armor.unwrap_or(0.0).into()),
            ("toughness", &limits::ATTRIBUTE, self.toughness.unwrap_or(0.0).into()),
            ("resistance", &limits::LEVEL, self.resistance.into()),
            ("absorption", &limits::ABSORPTION, self.absorption.into()),
            ("health", &limits::HEALTH, self.health.into()),
        ])?;
        offered("toughness", self.toughness.unwrap_or(0.0) == 0.0 || edition.has_toughness())?;
        offered("fireResistance", !self.fire_resistance || edition.has(Feature::FireResistance))?;
        offered("blocking", !self.blocking || edition.has_blocking())?;
        offered("totem", !self.totem || edition.has(Feature::Totem))
    }
}
