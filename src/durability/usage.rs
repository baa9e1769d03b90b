use macro_rules_attribute::apply;

use super::cost::ScaledCost;
use super::{Use, limits};
use crate::minecraft::checks::{check_choice, check_offered, offered};
use crate::minecraft::editions::Feature;
use crate::minecraft::wear::{Cost, Odds};
use crate::minecraft::{Edition, Enchantment, Item};
use crate::{Error, ErrorCode, Id, Limit, Result};

pub(super) const SINGLE_USE_PERCENT: i64 = -1;
const USUAL_DAMAGE: f32 = 4.0;

/// An item, the way it is used, and the rules that it is under. It needs an `item` or a `durability`.
#[apply(input)]
#[derive(Copy)]
pub struct Usage {
    /// By default `26.2`. Wear is known from `1.21.5` on, and in `bedrock`, which has no mod.
    pub edition: Edition,
    /// One of the game's items that wear.
    pub item: Option<Item>,
    /// What is left of the item, or the durability of a custom one.
    pub durability: Option<u32>,
    /// For a custom item, whether Unbreaking follows armor's law.
    pub is_armor: bool,
    /// A use of the item, whose wear replaces `amount`.
    #[serde(rename = "use")]
    pub kind: Option<Use>,
    /// The hit, for a use whose wear depends on it. By default 4. With no `use`, it implies the most common one.
    pub damage: Option<f32>,
    /// The wear of one use, before the mod. By default 1.
    pub amount: u32,
    /// The mod's percent. By default 100, and -1 is single use.
    #[cfg_attr(feature = "typescript", ts(type = "number"))]
    pub percent: i64,
    /// The level of Unbreaking.
    pub unbreaking: u32,
    /// The mod's infinity rule.
    pub infinity: bool,
    /// The mod's single use rule.
    pub single_use: bool,
}

impl Default for Usage {
    fn default() -> Self {
        Self {
            edition: Edition::default(),
            item: None,
            durability: None,
            is_armor: false,
            kind: None,
            damage: None,
            amount: 1,
            percent: ScaledCost::PLAIN_PERCENT.into(),
            unbreaking: 0,
            infinity: false,
            single_use: false,
        }
    }
}

/// What each use costs under the rules.
#[derive(Clone, Copy)]
pub(super) enum Wear {
    Scaled(ScaledCost),
    AllThatIsLeft,
    Infinity,
    Free,
}

/// A checked usage, reduced to what the odds depend on.
#[derive(Clone, Copy)]
pub(super) struct Life {
    pub durability: u32,
    /// The life ends on the last point, on which an elytra refuses to glide and a trident to be thrown.
    pub spares_last_point: bool,
    pub amount: u32,
    pub wear: Wear,
    pub point_counts: Odds,
}

impl Edition {
    pub(crate) fn has_lifetimes(self) -> bool {
        self.has(Feature::Repairs) || self.is_recorded()
    }
}

impl Life {
    /// The same in Bedrock, where an item has one point more, and Unbreaking spares a use all of its points or none. It
    /// then lasts a whole number of uses that count.
    pub fn rolled_by_use(self) -> Self {
        let Wear::Scaled(_) = self.wear else { return self };
        let wear = Wear::Scaled(ScaledCost::new(1, ScaledCost::PLAIN_PERCENT));
        Self { durability: (self.durability + 1).div_ceil(self.amount), wear, ..self }
    }

    /// The wear at which the life ends.
    pub fn usable(&self) -> u32 {
        self.durability - u32::from(self.spares_last_point)
    }

    /// Wear points that a mean life rolls.
    pub fn rolled_points(&self) -> f64 {
        f64::from(self.usable()) * self.point_counts.of as f64 / self.point_counts.wins as f64
    }
}

impl Usage {
    fn implied_use(&self) -> Option<Use> {
        self.kind.or(self.damage.and(self.item).and_then(Use::usual_for))
    }

    pub(crate) fn without_mod(self) -> Self {
        Self { percent: ScaledCost::PLAIN_PERCENT.into(), infinity: false, single_use: false, ..self }
    }

    pub(crate) fn hit(&self) -> f32 {
        self.damage.unwrap_or(USUAL_DAMAGE)
    }

    /// Whether survival cannot have this: Unbreaking past its highest level or on wolf armor, or more durability than new.
    ///
    /// ```
    /// use armorlab::durability::Usage;
    /// use armorlab::minecraft::Item;
    ///
    /// let bow = |unbreaking| Usage { item: Some(Item::Bow), unbreaking, ..Usage::default() };
    /// assert_eq!((bow(3).needs_commands(), bow(4).needs_commands()), (false, true));
    /// ```
    pub fn needs_commands(&self) -> bool {
        let most = if self.item.is_none_or(|item| item.supports(Enchantment::Unbreaking)) {
            Enchantment::Unbreaking.max_level()
        } else {
            0
        };
        self.unbreaking > most
            || self.item.zip(self.durability).is_some_and(|(item, left)| left > self.edition.durability(item))
    }

    /// Whether the wear of this use depends on `damage`.
    ///
    /// ```
    /// use armorlab::durability::{Usage, Use};
    /// use armorlab::minecraft::Item;
    ///
    /// let boots = |kind| Usage { item: Some(Item::IronBoots), kind: Some(kind), ..Usage::default() };
    /// assert_eq!([Use::Hit, Use::SoulSpeedTrigger].map(|kind| boots(kind).depends_on_damage()), [true, false]);
    /// ```
    pub fn depends_on_damage(&self) -> bool {
        self.item
            .zip(self.implied_use())
            .and_then(|(item, kind)| kind.cost(item))
            .is_some_and(|cost| !matches!(cost, Cost::Fixed(_)))
    }

    /// Whether the mod leaves this use alone, as it does a trident's throw and Riptide.
    ///
    /// ```
    /// use armorlab::durability::{Usage, Use};
    /// use armorlab::minecraft::Item;
    ///
    /// let trident = |kind| Usage { item: Some(Item::Trident), kind: Some(kind), ..Usage::default() };
    /// assert_eq!([Use::ThrowOrRiptide, Use::HitEntity].map(|kind| trident(kind).bypasses_mod()), [true, false]);
    /// ```
    pub fn bypasses_mod(&self) -> bool {
        self.kind == Some(Use::ThrowOrRiptide)
    }

    pub(crate) fn durability_limit(item: Option<Item>) -> Limit {
        Limit { min: if item == Some(Item::Elytra) { 2.0 } else { 1.0 }, ..limits::DURABILITY }
    }

    /// The wear of one use, before the mod and Unbreaking.
    ///
    /// ```
    /// use armorlab::durability::{Usage, Use};
    /// use armorlab::minecraft::Item;
    ///
    /// let brush = Usage { item: Some(Item::Brush), kind: Some(Use::BrushArmadillo), ..Usage::default() };
    /// assert_eq!(brush.wear_amount()?, 16);
    /// # Ok::<(), armorlab::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The item has no such use, or a use is given with no item.
    pub fn wear_amount(&self) -> Result<u32> {
        let Some(kind) = self.implied_use() else { return Ok(self.amount) };
        let item = self.item.ok_or_else(|| Error::new(ErrorCode::Missing, "item"))?;
        let unknown =
            || Error::new(ErrorCode::UnknownChoice, "use").with_choices(Use::ids_where(|other| other.suits(item)));
        Ok(kind.cost(item).ok_or_else(unknown)?.wear(self.hit()))
    }

    /// The durability that a use costs on average, after the mod and Unbreaking.
    pub(crate) fn mean_wear(&self) -> Result<f64> {
        let life = self.life()?;
        let points = match life.wear {
            Wear::Scaled(cost) => cost.mean(),
            Wear::AllThatIsLeft => life.durability.into(),
            Wear::Infinity | Wear::Free => 0.0,
        };
        Ok(points * life.point_counts.chance())
    }

    pub(crate) fn check(&self) -> Result<()> {
        self.life().map(|_| ())
    }

    fn check_edition(&self) -> Result<()> {
        let edition = self.edition;
        check_offered("edition", edition, Edition::has_lifetimes)?;
        self.item
            .map_or(Ok(()), |item| check_choice("item", item, Item::wears, |item| item.has_known_wear(edition)))?;
        self.kind.map_or(Ok(()), |kind| check_offered("use", kind, |kind| kind.is_in(edition)))?;
        offered("percent", !edition.is_recorded() || *self == self.without_mod())
    }

    pub(super) fn life(&self) -> Result<Life> {
        self.check_edition()?;
        Self::durability_limit(self.item).check_optional("durability", self.durability)?;
        limits::DAMAGE.check_optional("damage", self.damage)?;
        limits::AMOUNT.check("amount", self.amount)?;
        limits::PERCENT.check("percent", self.percent as f64)?;
        limits::UNBREAKING.check("unbreaking", self.unbreaking)?;
        let durability = self.durability.or(self.item.map(|item| self.edition.durability(item)));
        let amount = self.wear_amount()?;
        let wear = if amount == 0 {
            Wear::Free
        } else if self.bypasses_mod() {
            Wear::Scaled(ScaledCost::new(amount, ScaledCost::PLAIN_PERCENT))
        } else if self.infinity {
            Wear::Infinity
        } else if self.single_use || self.percent == SINGLE_USE_PERCENT {
            Wear::AllThatIsLeft
        } else {
            Wear::Scaled(ScaledCost::new(amount, self.percent as u32))
        };
        let life = Life {
            durability: durability.ok_or_else(|| Error::new(ErrorCode::Missing, "item"))?,
            spares_last_point: self.item == Some(Item::Elytra) || self.kind == Some(Use::ThrowOrRiptide),
            amount,
            wear,
            point_counts: Odds::point_counts(self.unbreaking, self.item.map_or(self.is_armor, Item::is_armor)),
        };
        let life = if self.edition.is_recorded() { life.rolled_by_use() } else { life };
        limits::ROLLED_POINTS.check_size("unbreaking", life.rolled_points() as usize, ErrorCode::TooMuchWork)?;
        Ok(life)
    }
}
