//! A player as they enter a fight.

use macro_rules_attribute::apply;

use super::{Attacker, Consumable, Edition, EnchantmentLevels, GameEnchantment, Material, PerSlot, Slot, limits};
use crate::armor::path::check_offered;
use crate::armor::{Enchantment, Piece};
use crate::minecraft::editions::Feature;
use crate::minecraft::offered;
use crate::{Error, ErrorCode, Id, Limit, Result};

/// What is worn in one slot. It is an armor calculator's [`Piece`] that may have Thorns and be worn down.
///
/// ```
/// use armorlab::fight::{Fighter, Material, Outlast, Worn, outlast};
///
/// let helmet = Worn::default().with_material(Material::Iron).with_durability(10);
/// let one_hit = Outlast::default().with_player(Fighter::default().with_head(helmet)).with_ticks(10);
/// assert_eq!(outlast(&one_hit)?.course.you.durability.head, Some(9));
/// # Ok::<(), armorlab::Error>(())
/// ```
#[apply(input)]
#[derive(Copy)]
#[non_exhaustive]
pub struct Worn {
    /// By default `none`.
    pub material: Material,
    /// Those that change no fight are passed over.
    pub enchantments: EnchantmentLevels,
    /// What it has left. By default it is new. A victim's pieces never wear.
    pub durability: Option<u32>,
}

setters!(Worn { with_material -> material: Material, with_enchantments -> enchantments: EnchantmentLevels, with_durability -> durability: u32 });

impl Default for Worn {
    fn default() -> Self {
        Self { material: Material::None, enchantments: EnchantmentLevels::default(), durability: None }
    }
}

fn in_the_game(enchantment: Enchantment) -> GameEnchantment {
    GameEnchantment::from_id(enchantment.id()).unwrap_or(GameEnchantment::Protection)
}

impl From<Piece> for Worn {
    fn from(piece: Piece) -> Self {
        let with = |levels: EnchantmentLevels, &own| levels.with(in_the_game(own), piece.enchantments.level(own));
        let enchantments = Enchantment::ALL.iter().fold(EnchantmentLevels::default(), with);
        Self { material: piece.material, enchantments, durability: None }
    }
}

impl Worn {
    /// An empty slot has no enchantment.
    pub(super) fn level(&self, enchantment: GameEnchantment) -> u32 {
        if self.material == Material::None { 0 } else { self.enchantments.level(enchantment) }
    }

    pub(crate) fn piece(&self) -> Piece {
        Enchantment::ALL
            .iter()
            .fold(Piece::of(self.material), |piece, &own| piece.with(own, self.level(in_the_game(own))))
    }

    pub(super) fn check_each(worn: &PerSlot<Self>, edition: Edition) -> Result<()> {
        Slot::ALL.iter().try_for_each(|&slot| {
            let own = worn.get(slot);
            let when_new = Limit::whole(1.0, own.material.durability(slot).max(1).into());
            own.piece()
                .check(slot, edition)
                .and(limits::LEVEL.check("enchantments.thorns", own.level(GameEnchantment::Thorns)))
                .and(when_new.check_optional("durability", own.durability))
                .map_err(|error| error.inside(slot.id()))
        })
    }
}

/// Something that a player eats, drinks or throws by a simple rule.
///
/// ```
/// use armorlab::fight::{Consumable, Fighter, Script, Supply, timeline};
///
/// let potions = Supply::default().with_item(Consumable::StrongHealing).with_count(3).with_splash(true);
/// let player = Fighter::default().with_health(4.0).with_supplies(vec![potions]);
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

/// A player with their gear, food and healing.
///
/// ```
/// use armorlab::fight::{Fighter, Script, timeline};
///
/// let well_fed = Fighter::default().with_health(4.0).with_saturation(20.0);
/// assert_eq!(timeline(&Script::default().with_player(well_fed).with_ticks(99))?.you.health, 14.0);
/// # Ok::<(), armorlab::Error>(())
/// ```
#[apply(input)]
#[non_exhaustive]
pub struct Fighter {
    /// The helmet.
    pub head: Worn,
    /// The chestplate or elytra.
    pub chest: Worn,
    /// The leggings.
    pub legs: Worn,
    /// The boots.
    pub feet: Worn,
    /// By default 20, which is also the most.
    pub health: f32,
    /// The hunger bar. By default 20.
    pub food: u32,
    /// By default 5, as a new player's. It counts up to their food.
    pub saturation: f32,
    /// A level of Resistance that holds all through, as from a beacon.
    pub resistance: u32,
    /// Each is in hand when it is needed.
    pub totems: u32,
    /// Whether they keep a new shield raised toward every threat, unless they are eating. A duel does not read it.
    pub blocking: bool,
    /// What they finish just as the fight starts.
    pub prepared: Vec<Consumable>,
    /// The first whose rule holds is used.
    pub supplies: Vec<Supply>,
    /// Their weapon, which only a duel reads.
    pub attacker: Attacker,
}

setters!(Fighter {
    with_head -> head: Worn,
    with_chest -> chest: Worn,
    with_legs -> legs: Worn,
    with_feet -> feet: Worn,
    with_health -> health: f32,
    with_food -> food: u32,
    with_saturation -> saturation: f32,
    with_resistance -> resistance: u32,
    with_totems -> totems: u32,
    with_blocking -> blocking: bool,
    with_prepared -> prepared: Vec<Consumable>,
    with_supplies -> supplies: Vec<Supply>,
    with_attacker -> attacker: Attacker
});

impl Default for Fighter {
    fn default() -> Self {
        let nothing = Worn::default();
        Self {
            head: nothing,
            chest: nothing,
            legs: nothing,
            feet: nothing,
            health: 20.0,
            food: 20,
            saturation: 5.0,
            resistance: 0,
            totems: 0,
            blocking: false,
            prepared: Vec::new(),
            supplies: Vec::new(),
            attacker: Attacker::default(),
        }
    }
}

impl Fighter {
    /// The same player in a whole set of one piece's material and enchantments.
    ///
    /// ```
    /// use armorlab::fight::{Fighter, Material, Worn};
    ///
    /// let player = Fighter::default().wearing(Worn::default().with_material(Material::Turtle));
    /// assert_eq!((player.head.material, player.chest.material), (Material::Turtle, Material::None));
    /// ```
    #[must_use]
    pub fn wearing(self, piece: Worn) -> Self {
        self.with_pieces(PerSlot::from_fn(|slot| if piece.material.fits(slot) { piece } else { Worn::default() }))
    }

    pub(crate) fn with_pieces(self, PerSlot { head, chest, legs, feet }: PerSlot<Worn>) -> Self {
        Self { head, chest, legs, feet, ..self }
    }

    pub(crate) fn pieces(&self) -> PerSlot<Worn> {
        PerSlot { head: self.head, chest: self.chest, legs: self.legs, feet: self.feet }
    }

    pub(super) fn check(&self, edition: Edition) -> Result<()> {
        Worn::check_each(&self.pieces(), edition)?;
        Limit::check_each(&[
            ("health", &limits::HEALTH, self.health.into()),
            ("food", &limits::FOOD, self.food.into()),
            ("saturation", &limits::POINTS, self.saturation.into()),
            ("resistance", &limits::LEVEL, self.resistance.into()),
            ("totems", &limits::COUNT, self.totems.into()),
        ])?;
        offered("totems", self.totems == 0 || edition.has(Feature::Totem))?;
        limits::SUPPLIES.check_size("prepared", self.prepared.len(), ErrorCode::TooMany)?;
        limits::SUPPLIES.check_size("supplies", self.supplies.len(), ErrorCode::TooMany)?;
        for (place, &item) in self.prepared.iter().enumerate() {
            check_offered("", item, |own| own.is_in(edition)).map_err(|error| error.inside_list("prepared", place))?;
        }
        let check =
            |(place, own): (usize, &Supply)| own.check(edition).map_err(|error| error.inside_list("supplies", place));
        self.supplies.iter().enumerate().try_for_each(check)
    }

    /// Whether anything of theirs is rolled.
    pub(super) fn has_chance(&self, edition: Edition) -> bool {
        let is_rolled = |&slot: &Slot| {
            let has = |enchantment| self.pieces().get(slot).level(enchantment) > 0;
            has(GameEnchantment::Unbreaking)
                || has(GameEnchantment::Thorns)
                || (edition.rolls_protection() && Enchantment::EXCLUSIVE.iter().any(|&own| has(in_the_game(own))))
        };
        let mut items = self.supplies.iter().map(|own| own.item).chain(self.prepared.iter().copied());
        Slot::ALL.iter().any(is_rolled) || items.any(|item| item.facts().chance < 100)
    }
}
