//! Who is attacked.

use crate::minecraft::body::hunger::{self, Hunger};
use crate::minecraft::body::{Body, World};
use crate::minecraft::checks::{check_choice, check_offered, offered};
use crate::minecraft::data::mob_traits::{WEARS_ARMOR, WEARS_WOLF_ARMOR};
use crate::minecraft::editions::Feature;
use crate::minecraft::player::written_player;
use crate::minecraft::{Creature, Edition, Item, Material, Player, limits};
use crate::{Error, ErrorCode, Result};

/// A mob or a player who does not fight back. What they wear or hold never wears out.
///
/// ```
/// use armorlab::fight::{Kill, Victim, time_to_kill};
/// use armorlab::minecraft::{Creature, Material, Player};
///
/// let victim = Victim::default().with_kind(Creature::Player).with_player(Player::wearing(Material::Diamond));
/// assert_eq!(time_to_kill(&Kill::default().with_victim(victim))?.hits, Some(11));
/// # Ok::<(), armorlab::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(from = "WrittenVictim", into = "WrittenVictim")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(as = "WrittenVictim"))]
#[non_exhaustive]
pub struct Victim {
    /// By default `zombie`.
    pub kind: Creature,
    /// The victim, if it is a player. A mob takes only the gear, the Resistance and the totals, which replace all that it has.
    pub player: Player,
    /// In place of a mob's own health.
    pub mob_health: Option<f32>,
    /// The material of a horse's or a nautilus's armor. By default `none`.
    pub body: Material,
    /// Whether a tame wolf wears new wolf armor.
    pub wolf_armor: bool,
    /// Whether a player heals from a full hunger bar and 20 saturation. If not, they do not heal.
    pub fed: bool,
}

setters!(Victim {
    with_kind -> kind: Creature,
    with_player -> player: Player,
    with_mob_health -> mob_health: f32,
    with_body -> body: Material,
    with_wolf_armor -> wolf_armor: bool,
    with_fed -> fed: bool
});

impl Default for Victim {
    fn default() -> Self {
        Self {
            kind: Creature::Zombie,
            player: Player::default(),
            mob_health: None,
            body: Material::None,
            wolf_armor: false,
            fed: false,
        }
    }
}

impl Victim {
    /// As much of the player as a mob takes.
    fn as_for_a_mob(&self) -> Player {
        let Player { resistance, armor, toughness, uncapped, .. } = self.player;
        Player { armor, toughness, uncapped, resistance, ..self.player.gear.into() }
    }

    /// Another creature, with as much of this one's gear as it wears in ordinary play.
    pub(super) fn recast(&self, kind: Creature, edition: Edition) -> Self {
        let player = match kind {
            _ if kind == self.kind => return *self,
            _ if edition.mob(kind).has_any(WEARS_ARMOR) => self.as_for_a_mob().changed_into(self.player.gear),
            _ => Player { resistance: self.player.resistance, ..Player::default() },
        };
        Self { kind, player, ..Self::default() }
    }

    pub(super) fn check(&self, edition: Edition) -> Result<()> {
        check_offered("kind", self.kind, |kind| kind.is_in(edition))?;
        self.player.check(edition)?;
        if self.kind != Creature::Player && self.player != self.as_for_a_mob() {
            return Err(Error::new(ErrorCode::NotUsed, "kind").with_choices(vec!["player"]));
        }
        limits::MOB_HEALTH.check_optional("mobHealth", self.mob_health)?;
        if self.kind == Creature::Player && self.mob_health.is_some() {
            return Err(Error::new(ErrorCode::NotUsed, "mobHealth"));
        }
        let mob = edition.mob(self.kind);
        let is_known =
            |material| material == Material::None || (edition.has_body_armor(material) && !edition.is_recorded());
        check_choice("body", self.body, |material| mob.body_armor(material).is_some(), is_known)?;
        if self.wolf_armor && !mob.has_any(WEARS_WOLF_ARMOR) {
            return Err(Error::new(ErrorCode::NotUsed, "wolfArmor"));
        }
        offered("fed", !self.fed || edition.has(Feature::NaturalHealing))?;
        offered("wolfArmor", !(self.wolf_armor && edition.is_recorded()))
    }

    pub(super) fn body(&self, world: &World) -> Body {
        let mut body = Body::new(self.kind, &self.player, world);
        if self.kind != Creature::Player {
            let (armor, toughness) = body.mob.body_armor(self.body).unwrap_or_default();
            let plus = |total: Option<f32>, points: u8| total.map(|total| total + f32::from(points));
            body.full_health = self.mob_health.unwrap_or(body.mob.health_on(world.difficulty));
            body.state.health = body.full_health;
            body.state.armor = self.player.armor.or(plus(body.state.armor, body.mob.armor + armor));
            body.state.toughness = self.player.toughness.or(plus(body.state.toughness, toughness));
        }
        body.wolf_armor = if self.wolf_armor { Item::WolfArmor.durability() } else { 0 };
        body.hunger = Hunger::new(hunger::FULL, hunger::FULL as f32);
        body
    }
}

written_player!(WrittenVictim {
    /// By default `zombie`. A mob takes only the four pieces, the Resistance and the totals of a player's fields.
    kind: Creature,
    /// In place of a mob's own health.
    mob_health: Option<f32>,
    /// The material of a horse's or a nautilus's armor. By default `none`.
    body: Material,
    /// Whether a tame wolf wears new wolf armor.
    wolf_armor: bool,
    /// Whether a player heals from a full hunger bar and 20 saturation. If not, they do not heal.
    fed: bool,
});

impl Default for WrittenVictim {
    fn default() -> Self {
        Victim::default().into()
    }
}

impl From<Victim> for WrittenVictim {
    fn from(Victim { kind, player, mob_health, body, wolf_armor, fed }: Victim) -> Self {
        Self::of(&player, kind, mob_health, body, wolf_armor, fed)
    }
}

impl From<WrittenVictim> for Victim {
    fn from(written: WrittenVictim) -> Self {
        let WrittenVictim { kind, mob_health, body, wolf_armor, fed, .. } = written;
        Self { kind, player: written.player(), mob_health, body, wolf_armor, fed }
    }
}
