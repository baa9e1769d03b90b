use super::checks::offered;
use super::editions::Feature;
use super::{Edition, Gear, Material, limits};
use crate::{Limit, Result};

/// A player as any calculator takes them: what they wear, and what holds for them.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(from = "WrittenPlayer", into = "WrittenPlayer")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(as = "WrittenPlayer"))]
pub struct Player {
    /// By default nothing.
    pub gear: Gear,
    /// Replaces the pieces' armor points, for modded gear.
    pub armor: Option<f32>,
    /// Replaces the pieces' toughness, for modded gear.
    pub toughness: Option<f32>,
    /// Whether a mod lifts the game's caps of 30 armor and 20 toughness.
    pub uncapped: bool,
    /// By default 20. More is taken as their maximum.
    pub health: f32,
    /// In health points. A golden apple gives 4.
    pub absorption: f32,
    /// The level of the Resistance effect.
    pub resistance: u32,
    /// Whether they have the Fire Resistance effect.
    pub fire_resistance: bool,
    /// Whether a raised shield faces the attack. In 1.8.9, whether the sword blocks.
    pub blocking: bool,
    /// Totems of Undying. Each is in hand when it is needed.
    pub totems: u32,
}

impl Default for Player {
    fn default() -> Self {
        Self {
            gear: Gear::default(),
            armor: None,
            toughness: None,
            uncapped: false,
            health: 20.0,
            absorption: 0.0,
            resistance: 0,
            fire_resistance: false,
            blocking: false,
            totems: 0,
        }
    }
}

impl From<Gear> for Player {
    fn from(gear: Gear) -> Self {
        Self { gear, ..Self::default() }
    }
}

impl Player {
    /// A healthy player in every piece that a material has.
    ///
    /// ```
    /// use armorlab::minecraft::{Item, Material, Player};
    ///
    /// assert_eq!(Player::wearing(Material::Iron).gear.legs.item, Item::IronLeggings);
    /// ```
    pub fn wearing(material: Material) -> Self {
        Gear::of(material).into()
    }

    /// The same player in other pieces, whose own armor points count.
    pub(crate) fn changed_into(self, gear: Gear) -> Self {
        Self { gear, armor: None, toughness: None, ..self }
    }

    pub(crate) fn check(&self, edition: Edition) -> Result<()> {
        self.gear.check(edition)?;
        Limit::check_each(&[
            ("armor", &limits::ATTRIBUTE, self.armor.unwrap_or(0.0).into()),
            ("toughness", &limits::ATTRIBUTE, self.toughness.unwrap_or(0.0).into()),
            ("resistance", &limits::LEVEL, self.resistance.into()),
            ("absorption", &limits::ABSORPTION, self.absorption.into()),
            ("health", &limits::HEALTH, self.health.into()),
            ("totems", &limits::TOTEMS, self.totems.into()),
        ])?;
        offered("toughness", self.toughness.unwrap_or(0.0) == 0.0 || edition.has_toughness())?;
        offered("fireResistance", !self.fire_resistance || edition.has(Feature::FireResistance))?;
        offered("blocking", !self.blocking || edition.has_blocking())?;
        offered("totems", self.totems == 0 || edition.has(Feature::Totem))
    }
}

/// Declares how a player is written in JSON: as one flat object, which may have further fields. `of` makes it from a
/// player and those fields, and `player` takes the player out.
macro_rules! written_player {
    ($name:ident { $($(#[$meta:meta])* $field:ident: $kind:ty,)* }) => {
        #[macro_rules_attribute::apply(input)]
        /// A player.
        #[allow(clippy::struct_excessive_bools, reason = "they are independent facts")]
        pub struct $name {
            /// The helmet.
            pub head: $crate::minecraft::WrittenPiece,
            /// The chestplate or elytra.
            pub chest: $crate::minecraft::WrittenPiece,
            /// The leggings.
            pub legs: $crate::minecraft::WrittenPiece,
            /// The boots.
            pub feet: $crate::minecraft::WrittenPiece,
            /// Replaces the pieces' armor points, for modded gear.
            pub armor: Option<f32>,
            /// Replaces the pieces' toughness, for modded gear.
            pub toughness: Option<f32>,
            /// Whether a mod lifts the game's caps of 30 armor and 20 toughness.
            pub uncapped: bool,
            /// By default 20. More is taken as their maximum.
            pub health: f32,
            /// In health points. In a fight it lasts until it is spent.
            pub absorption: f32,
            /// The level of the Resistance effect, which holds all through a fight.
            pub resistance: u32,
            /// Whether they have the Fire Resistance effect, which holds all through a fight.
            pub fire_resistance: bool,
            /// Whether a raised shield faces the attack. In 1.8.9, whether the sword blocks. A duel does not read it.
            pub blocking: bool,
            /// Totems of Undying. Each is in hand when it is needed.
            pub totems: u32,
            /// Whether they have one at least.
            pub totem: bool,
            $($(#[$meta])* pub $field: $kind,)*
        }

        impl $name {
            fn of(player: &$crate::minecraft::Player, $($field: $kind),*) -> Self {
                let $crate::minecraft::Player { gear, armor, toughness, uncapped, health, absorption, resistance, fire_resistance, blocking, totems } = *player;
                let $crate::minecraft::PerSlot { head, chest, legs, feet } = gear.into();
                let totem = false;
                Self { head, chest, legs, feet, armor, toughness, uncapped, health, absorption, resistance, fire_resistance, blocking, totems, totem, $($field),* }
            }

            fn player(&self) -> $crate::minecraft::Player {
                let Self { head, chest, legs, feet, armor, toughness, uncapped, health, absorption, resistance, fire_resistance, blocking, .. } = *self;
                let pieces = $crate::minecraft::PerSlot { head, chest, legs, feet };
                let gear = $crate::minecraft::Gear::from_fn(|slot| pieces.get(slot).in_slot(slot));
                let totems = self.totems.max(self.totem.into());
                $crate::minecraft::Player { gear, armor, toughness, uncapped, health, absorption, resistance, fire_resistance, blocking, totems }
            }
        }
    };
}

pub(crate) use written_player;

written_player!(WrittenPlayer {});

impl Default for WrittenPlayer {
    fn default() -> Self {
        Player::default().into()
    }
}

impl From<Player> for WrittenPlayer {
    fn from(player: Player) -> Self {
        // A single hit asks only whether there is one.
        let totem = player.totems == 1;
        Self { totem, totems: if totem { 0 } else { player.totems }, ..Self::of(&player) }
    }
}

impl From<WrittenPlayer> for Player {
    fn from(written: WrittenPlayer) -> Self {
        written.player()
    }
}
