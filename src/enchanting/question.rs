use macro_rules_attribute::apply;

use super::limits;
use super::offers::{BOTTOM_SLOT, MOST_BOOKSHELVES, Setting};
use super::table::Table;
use crate::minecraft::checks::offered;
use crate::minecraft::{Edition, EnchantmentLevels, Item};
use crate::{Error, ErrorCode, Id, Result};

/// An item in an enchanting table, and what is wanted of it.
#[apply(input)]
#[derive(Copy)]
#[non_exhaustive]
pub struct TableQuestion {
    /// By default 26.2.
    pub edition: Edition,
    /// By default `book`.
    pub item: Item,
    /// What the item has already, which makes a table refuse it. By default none.
    pub enchantments: EnchantmentLevels,
    /// By default 15, or the most that can show the level. A search tries every number.
    pub bookshelves: Option<u32>,
    /// From the top. By default the last that can show the level. A search tries each.
    pub slot: Option<u32>,
    /// The level that the slot shows. By default the odds are over all that it can show, and a blank slot is a failure.
    pub level: Option<u32>,
    /// The one enchantment that the offer shows, at exactly its level. By default none.
    pub hint: EnchantmentLevels,
    /// What must all come, each at its level or higher. By default anything.
    pub want: EnchantmentLevels,
}

setters!(TableQuestion { with_edition -> edition: Edition, with_item -> item: Item, with_enchantments -> enchantments: EnchantmentLevels, with_bookshelves -> bookshelves: u32, with_slot -> slot: u32, with_level -> level: u32, with_hint -> hint: EnchantmentLevels, with_want -> want: EnchantmentLevels });

impl Default for TableQuestion {
    fn default() -> Self {
        let none = EnchantmentLevels::NONE;
        Self {
            edition: Edition::default(),
            item: Item::Book,
            enchantments: none,
            bookshelves: None,
            slot: None,
            level: None,
            hint: none,
            want: none,
        }
    }
}

impl TableQuestion {
    /// All but what depends on the table.
    pub(super) fn check(&self) -> Result<()> {
        limits::BOOKSHELVES.check_optional("bookshelves", self.bookshelves)?;
        limits::SLOT.check_optional("slot", self.slot)?;
        limits::OFFERED_LEVEL.check_optional("level", self.level)?;
        limits::HINT.check_size("hint", self.hint.held().len() as usize, ErrorCode::TooMany)?;
        offered("item", self.item.exists_in(self.edition))?;
        self.hint.check(self.edition).map_err(|error| error.inside("hint"))?;
        self.want.check(self.edition).map_err(|error| error.inside("want"))
    }

    pub(super) fn table(&self) -> Result<Table> {
        self.check()?;
        let edition = self.edition;
        offered("edition", edition.enchanting().has_known_odds)?;
        if !self.enchantments.held().is_empty() {
            return Err(Error::new(ErrorCode::NotEnchantable, "enchantments"));
        }
        Table::new(edition, self.item).ok_or_else(|| {
            let taken = Item::ids_where(|item| item.exists_in(edition) && edition.enchantability(item).is_some());
            Error::new(ErrorCode::NotEnchantable, "item").with_choices(taken)
        })
    }

    /// Those that it leaves open, from the most bookshelves and the bottom slot.
    pub(super) fn settings(&self) -> Vec<Setting> {
        let counts = self.bookshelves.map_or(0..MOST_BOOKSHELVES + 1, |count| count..count + 1);
        let slots = self.slot.map_or(1..BOTTOM_SLOT + 1, |slot| slot..slot + 1);
        let mut all = Vec::new();
        for count in counts.rev() {
            all.extend(slots.clone().rev().map(|slot| Setting::new(count, slot)));
        }
        all
    }

    /// The one that is given, with the defaults for the rest.
    pub(crate) fn setting(&self) -> Setting {
        let all = self.settings();
        *all.iter().find(|setting| self.level.is_some_and(|level| setting.shows(level))).unwrap_or(&all[0])
    }
}
