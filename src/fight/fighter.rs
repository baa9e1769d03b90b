//! A player as they enter a fight.

use macro_rules_attribute::apply;

use super::limits;
use crate::minecraft::checks::{check_offered, offered};
use crate::minecraft::editions::Feature;
use crate::minecraft::player::written_player;
use crate::minecraft::{Attacker, Consumable, Edition, Enchantment, ItemStack, Player};
use crate::{Error, ErrorCode, Limit, Result};

/// Something that a player eats, drinks or throws by a simple rule.
///
/// ```
/// use armorlab::fight::{Fighter, Script, Supply, timeline};
/// use armorlab::minecraft::{Consumable, Player};
///
/// let potions = Supply::default().with_item(Consumable::StrongHealing).with_count(3).with_splash(true);
/// let player = Fighter::from(Player { health: 4.0, ..Player::default() }).with_supplies(vec![potions]);
/// let you = timeline(&Script::default().with_player(player).with_natural_regeneration(false))?.you;
/// assert_eq!((you.health, you.used), (12.0, vec![1]));
/// # Ok::<(), armorlab::Error>(())
/// ```
#[apply(input)]
#[derive(Copy)]
#[non_exhaustive]
pub struct Supply {
    /// By default `golden_apple`.
    pub item: Consumable,
    /// By default 1.
    pub count: u32,
    /// They start on one whenever their health is below this. By default 8.
    pub below: f32,
    /// They also do whenever their hunger bar is below this. By default 0, which is never.
    pub food_below: u32,
    /// Whether it is a potion that they throw at their feet. It acts whole and at once, and takes up 10 ticks.
    pub splash: bool,
}

setters!(Supply { with_item -> item: Consumable, with_count -> count: u32, with_below -> below: f32, with_food_below -> food_below: u32, with_splash -> splash: bool });

impl Default for Supply {
    fn default() -> Self {
        Self { item: Consumable::GoldenApple, count: 1, below: 8.0, food_below: 0, splash: false }
    }
}

impl Supply {
    fn check(&self, edition: Edition) -> Result<()> {
        Limit::check_each(&[
            ("count", &limits::COUNT, self.count.into()),
            ("below", &limits::POINTS, self.below.into()),
            ("foodBelow", &limits::FOOD, self.food_below.into()),
        ])?;
        if self.splash && !self.item.is_potion() {
            return Err(Error::new(ErrorCode::NotUsed, "splash"));
        }
        check_offered("item", self.item, |item| item.is_in(edition))
    }
}

/// A player with their food, their healing and their weapon.
///
/// ```
/// use armorlab::fight::{Fighter, Outlast, Supply, outlast};
/// use armorlab::minecraft::{Material, Player};
///
/// let player = Fighter::from(Player::wearing(Material::Iron)).with_supplies(vec![Supply::default().with_count(3)]);
/// assert_eq!(outlast(&Outlast::default().with_player(player))?.course.you.used.len(), 1);
/// # Ok::<(), armorlab::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(from = "WrittenFighter", into = "WrittenFighter")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(as = "WrittenFighter"))]
#[non_exhaustive]
pub struct Fighter {
    /// Their Resistance and Fire Resistance hold all through, and their absorption until it is spent. If they block, they
    /// keep a new shield raised toward every threat unless they are eating; a duel does not read that.
    pub player: Player,
    /// The hunger bar. By default 20.
    pub food: u32,
    /// By default 5, as a new player's. It counts up to their food.
    pub saturation: f32,
    /// What they finish just as the fight starts.
    pub prepared: Vec<Consumable>,
    /// The first whose rule holds is used.
    pub supplies: Vec<Supply>,
    /// Their weapon, for a duel or for fighting back.
    pub attacker: Attacker,
    /// Whether they block between blows in a duel, with a new shield or in `1.8.9` with their sword. They lower a shield
    /// to strike once no attack is due before it is back up, or after waiting for a second.
    pub guards: bool,
}

setters!(Fighter {
    with_player -> player: Player,
    with_food -> food: u32,
    with_saturation -> saturation: f32,
    with_prepared -> prepared: Vec<Consumable>,
    with_supplies -> supplies: Vec<Supply>,
    with_attacker -> attacker: Attacker,
    with_guards -> guards: bool
});

impl Default for Fighter {
    fn default() -> Self {
        Player::default().into()
    }
}

impl From<Player> for Fighter {
    fn from(player: Player) -> Self {
        Self {
            player,
            food: 20,
            saturation: 5.0,
            prepared: Vec::new(),
            supplies: Vec::new(),
            attacker: Attacker::default(),
            guards: false,
        }
    }
}

pub(super) fn check_healing(natural_regeneration: bool, edition: Edition) -> Result<()> {
    offered("naturalRegeneration", !natural_regeneration || edition.has(Feature::NaturalHealing))
}

impl Fighter {
    pub(super) fn check(&self, edition: Edition) -> Result<()> {
        self.player.check(edition)?;
        let has_thorns = self.player.gear.worn().any(|piece| piece.level(Enchantment::Thorns) > 0);
        offered("thorns", !has_thorns || edition.has(Feature::Thorns))?;
        Limit::check_each(&[
            ("food", &limits::FOOD, self.food.into()),
            ("saturation", &limits::POINTS, self.saturation.into()),
        ])?;
        limits::SUPPLIES.check_size("prepared", self.prepared.len(), ErrorCode::TooMany)?;
        limits::SUPPLIES.check_size("supplies", self.supplies.len(), ErrorCode::TooMany)?;
        for (place, &item) in self.prepared.iter().enumerate() {
            check_offered("", item, |item| item.is_in(edition))
                .map_err(|error| error.inside_list("prepared", place))?;
        }
        let check = |(place, supply): (usize, &Supply)| {
            supply.check(edition).map_err(|error| error.inside_list("supplies", place))
        };
        self.supplies.iter().enumerate().try_for_each(check)
    }

    /// Whether anything of theirs is rolled.
    pub(super) fn has_chance(&self, edition: Edition) -> bool {
        let is_rolled = |piece: &ItemStack| {
            let has = |enchantment| piece.level(enchantment) > 0;
            has(Enchantment::Unbreaking)
                || has(Enchantment::Thorns)
                || (edition.rolls_protection() && Enchantment::PROTECTIONS.into_iter().any(has))
        };
        let mut items = self.supplies.iter().map(|supply| supply.item).chain(self.prepared.iter().copied());
        self.player.gear.worn().any(is_rolled) || items.any(|item| edition.consumable(item).chance < 100)
    }
}

written_player!(WrittenFighter {
    /// The hunger bar. By default 20.
    food: u32,
    /// By default 5, as a new player's. It counts up to their food.
    saturation: f32,
    /// What they finish just as the fight starts.
    prepared: Vec<Consumable>,
    /// The first whose rule holds is used.
    supplies: Vec<Supply>,
    /// Their weapon, for a duel or for fighting back.
    attacker: Attacker,
    /// Whether they block between blows in a duel, with a new shield or in `1.8.9` with their sword. They lower a shield
    /// to strike once no attack is due before it is back up, or after waiting for a second.
    guards: bool,
});

impl Default for WrittenFighter {
    fn default() -> Self {
        Fighter::default().into()
    }
}

impl From<Fighter> for WrittenFighter {
    fn from(Fighter { player, food, saturation, prepared, supplies, attacker, guards }: Fighter) -> Self {
        Self::of(&player, food, saturation, prepared, supplies, attacker, guards)
    }
}

impl From<WrittenFighter> for Fighter {
    fn from(written: WrittenFighter) -> Self {
        let player = written.player();
        let WrittenFighter { food, saturation, prepared, supplies, attacker, guards, .. } = written;
        Self { player, food, saturation, prepared, supplies, attacker, guards }
    }
}
