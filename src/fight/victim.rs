//! Who is attacked.

use macro_rules_attribute::apply;

use super::body::Body;
use super::hunger::{self, Hunger};
use super::world::World;
use super::{Creature, Edition, Material, PerSlot, Worn, limits};
use crate::armor::path::check_offered;
use crate::durability::Item;
use crate::minecraft::editions::Fights;
use crate::minecraft::{creature as trait_, offered};
use crate::{Error, ErrorCode, Id, Result};

/// A mob or a player at full health, who does nothing.
///
/// ```
/// use armorlab::fight::{Creature, Kill, Victim, time_to_kill};
///
/// let enderman = Victim::default().with_kind(Creature::Enderman).with_resistance(2);
/// assert_eq!(time_to_kill(&Kill::default().with_victim(enderman))?.hits, Some(10));
/// # Ok::<(), armorlab::Error>(())
/// ```
#[apply(input)]
#[derive(Copy)]
#[non_exhaustive]
pub struct Victim {
    /// By default `zombie`.
    pub kind: Creature,
    /// The helmet.
    pub head: Worn,
    /// The chestplate.
    pub chest: Worn,
    /// The leggings.
    pub legs: Worn,
    /// The boots.
    pub feet: Worn,
    /// The material of a horse's or a nautilus's armor. By default `none`.
    pub body: Material,
    /// Whether a tame wolf wears new wolf armor.
    pub wolf_armor: bool,
    /// A level of Resistance that holds all through.
    pub resistance: u32,
    /// Whether a player heals from a full hunger bar and 20 saturation. If not, they do not heal.
    pub fed: bool,
}

setters!(Victim {
    with_kind -> kind: Creature,
    with_head -> head: Worn,
    with_chest -> chest: Worn,
    with_legs -> legs: Worn,
    with_feet -> feet: Worn,
    with_body -> body: Material,
    with_wolf_armor -> wolf_armor: bool,
    with_resistance -> resistance: u32,
    with_fed -> fed: bool
});

impl Default for Victim {
    fn default() -> Self {
        let nothing = Worn::default();
        Self {
            kind: Creature::Zombie,
            head: nothing,
            chest: nothing,
            legs: nothing,
            feet: nothing,
            body: Material::None,
            wolf_armor: false,
            resistance: 0,
            fed: false,
        }
    }
}

impl Creature {
    /// Whether an edition has it, and how it dies there is known.
    ///
    /// ```
    /// use armorlab::fight::{Creature, Edition};
    ///
    /// assert_eq!([Edition::Java26, Edition::Bedrock].map(|own| Creature::Illusioner.is_in(own)), [true, false]);
    /// ```
    pub fn is_in(self, edition: Edition) -> bool {
        let unknown = trait_::JAVA_ONLY | trait_::DRAGON | trait_::ROLLS_UP | trait_::ROLLED_UP;
        match edition.fights() {
            Fights::Whole => true,
            Fights::MeleeHits => self != Self::Player && !self.has_any(unknown),
            Fights::OldDuels | Fights::Unknown => false,
        }
    }
}

impl Victim {
    pub(crate) fn pieces(&self) -> PerSlot<Worn> {
        PerSlot { head: self.head, chest: self.chest, legs: self.legs, feet: self.feet }
    }

    pub(crate) fn with_pieces(self, PerSlot { head, chest, legs, feet }: PerSlot<Worn>) -> Self {
        Self { head, chest, legs, feet, ..self }
    }

    /// Another creature, with as much of this one's gear as it wears in ordinary play.
    pub(super) fn recast(&self, kind: Creature) -> Self {
        let bare = Self { kind, resistance: self.resistance, ..Self::default() };
        match kind {
            _ if kind == self.kind => *self,
            _ if kind.has_any(trait_::WEARS_ARMOR) => bare.with_pieces(self.pieces()),
            _ => bare,
        }
    }

    pub(super) fn check(&self, edition: Edition) -> Result<()> {
        check_offered("kind", self.kind, |kind| kind.is_in(edition))?;
        Worn::check_each(&self.pieces(), edition)?;
        limits::LEVEL.check("resistance", self.resistance)?;
        let fits = |material| self.kind.body_armor(material).is_some();
        if !fits(self.body) {
            return Err(Error::new(ErrorCode::UnknownChoice, "body").with_choices(Material::ids_where(fits)));
        }
        if self.wolf_armor && !self.kind.has_any(trait_::WEARS_WOLF_ARMOR) {
            return Err(Error::new(ErrorCode::NotUsed, "wolfArmor"));
        }
        offered("wolfArmor", !(self.wolf_armor && edition.is_estimate()))?;
        offered("body", self.body == Material::None || !edition.is_estimate())
    }

    pub(super) fn body(&self, world: &World) -> Body {
        let (armor, toughness) = self.kind.body_armor(self.body).unwrap_or_default();
        let mut body = Body::new(self.kind, &self.pieces(), (self.kind.natural_armor() + armor, toughness), world);
        body.steady_resistance = self.resistance;
        body.wolf_armor = if self.wolf_armor { Item::WolfArmor.durability() } else { 0 };
        body.hunger = Hunger::new(hunger::FULL, hunger::FULL as f32);
        body.follow_effects();
        body
    }
}
