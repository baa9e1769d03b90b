use macro_rules_attribute::apply;

use super::{AnvilItem, Edition, EnchantmentLevels, GameEnchantment, limits};
use crate::{Error, ErrorCode, Limit, Result};

/// An item or an enchanted book, as it lies in a slot.
///
/// ```
/// use armorlab::anvil::{AnvilPiece, AnvilUse, Thing, anvil_step};
/// use armorlab::durability::Item;
///
/// let pickaxe = AnvilPiece::of(Item::DiamondPickaxe).with_damage(1500).with_penalty(7);
/// let diamonds = AnvilPiece::of(Thing::Diamond).with_count(2);
/// assert_eq!(anvil_step(&AnvilUse::default().with_left(pickaxe).with_right(diamonds))?.cost, 9);
/// # Ok::<(), armorlab::Error>(())
/// ```
#[apply(input)]
#[derive(Copy)]
#[non_exhaustive]
pub struct AnvilPiece {
    /// By default `enchanted_book`.
    pub item: AnvilItem,
    /// By default none.
    pub enchantments: EnchantmentLevels,
    /// The prior work penalty as the game stores it: 0, 1, 3, 7 and so on.
    pub penalty: u32,
    /// The durability that it has lost.
    pub damage: u32,
    /// The size of its stack. By default 1.
    pub count: u32,
}

setters!(AnvilPiece { with_enchantments -> enchantments: EnchantmentLevels, with_penalty -> penalty: u32, with_damage -> damage: u32, with_count -> count: u32 });

impl Default for AnvilPiece {
    fn default() -> Self {
        Self::book()
    }
}

impl AnvilPiece {
    /// A new, plain item.
    ///
    /// ```
    /// use armorlab::anvil::AnvilPiece;
    /// use armorlab::durability::Item;
    ///
    /// let elytra = AnvilPiece::of(Item::Elytra);
    /// assert_eq!((elytra.item.durability(), elytra.damage, elytra.penalty), (432, 0, 0));
    /// ```
    pub fn of(item: impl Into<AnvilItem>) -> Self {
        Self { item: item.into(), enchantments: EnchantmentLevels::default(), penalty: 0, damage: 0, count: 1 }
    }

    /// An enchanted book that has no enchantment yet.
    ///
    /// ```
    /// use armorlab::anvil::AnvilPiece;
    ///
    /// assert_eq!(AnvilPiece::book().item.id(), "enchanted_book");
    /// ```
    pub fn book() -> Self {
        Self::of(AnvilItem::BOOK)
    }

    /// The same with an enchantment at a level.
    ///
    /// ```
    /// use armorlab::anvil::{AnvilPiece, AnvilUse, GameEnchantment::Sharpness, anvil_step};
    ///
    /// let book = AnvilPiece::book().with(Sharpness, 4);
    /// let step = anvil_step(&AnvilUse::default().with_left(book).with_right(book))?;
    /// assert_eq!(step.result, Some(book.with(Sharpness, 5).with_penalty(1)));
    /// # Ok::<(), armorlab::Error>(())
    /// ```
    #[must_use]
    pub fn with(mut self, enchantment: GameEnchantment, level: u32) -> Self {
        self.enchantments.set(enchantment, level);
        self
    }

    pub(crate) fn is_book(&self) -> bool {
        self.item == AnvilItem::BOOK
    }

    pub(crate) fn damage_limit(item: AnvilItem) -> Limit {
        Limit::whole(0.0, item.durability().saturating_sub(1).into())
    }

    pub(super) fn check(&self, edition: Edition) -> Result<()> {
        if self.item == AnvilItem::Unlisted {
            return Err(Error::new(ErrorCode::UnknownChoice, "item").with_choices(AnvilItem::enchantable_ids()));
        }
        self.check_figures(edition)
    }

    pub(super) fn check_figures(&self, edition: Edition) -> Result<()> {
        Limit::check_each(&[
            ("penalty", &limits::PENALTY, self.penalty.into()),
            ("damage", &Self::damage_limit(self.item), self.damage.into()),
            ("count", &limits::COUNT, self.count.into()),
        ])?;
        self.enchantments.check(edition).map_err(|error| error.inside("enchantments"))
    }

    /// Of a piece that may lie on the right.
    pub(crate) fn check_conflicts(&self) -> Result<()> {
        if self.enchantments.conflicting().is_empty() {
            Ok(())
        } else {
            Err(Error::new(ErrorCode::Conflicting, "enchantments"))
        }
    }
}
