//! What a table can put on one item.

use super::offers::{TOP_LEVEL, highest_modified_level};
use crate::Id;
use crate::minecraft::data::enchanting::RangeEnd;
use crate::minecraft::{Edition, Enchantment, EnchantmentLevels, EnchantmentSet, Item};

/// A table with an item in it.
pub(super) struct Table {
    pub edition: Edition,
    pub enchantability: u32,
    pub is_book: bool,
    /// The enchantments that it may draw for the item.
    entries: Vec<Entry>,
}

struct Entry {
    enchantment: Enchantment,
    end: RangeEnd,
}

impl Entry {
    /// The highest whose range holds a modified level, or 0.
    fn level_at(&self, modified: u32) -> u32 {
        let mut level = self.enchantment.max_level();
        while level > 0 {
            let least = self.enchantment.least_cost(level);
            let most = match self.end {
                RangeEnd::Above(span) => least + u32::from(span),
                RangeEnd::Fixed(most) => most.into(),
            };
            if least <= modified && modified <= most {
                break;
            }
            level -= 1;
        }
        level
    }
}

fn entry(edition: Edition, item: Item, enchantment: Enchantment) -> Option<Entry> {
    let draw = edition.draw(enchantment).filter(|_| item.is_primary_for(enchantment))?;
    Some(Entry { enchantment, end: draw.end })
}

/// The highest level of an enchantment that a table can put on an item, or 0.
pub(crate) fn highest_at_a_table(edition: Edition, item: Item, enchantment: Enchantment) -> u32 {
    highest_up_to(TOP_LEVEL, edition, item, enchantment)
}

/// The same where no offer passes a level.
pub(super) fn highest_up_to(level: u32, edition: Edition, item: Item, enchantment: Enchantment) -> u32 {
    let (Some(enchantability), Some(entry)) = (edition.enchantability(item), entry(edition, item, enchantment)) else {
        return 0;
    };
    (1..=highest_modified_level(enchantability, level))
        .fold(0, |highest, modified| highest.max(entry.level_at(modified)))
}

impl Table {
    /// None if it refuses the item.
    pub fn new(edition: Edition, item: Item) -> Option<Self> {
        let entries = Enchantment::ALL.iter().filter_map(|&enchantment| entry(edition, item, enchantment)).collect();
        Some(Self { edition, enchantability: edition.enchantability(item)?, is_book: item == Item::Book, entries })
    }

    pub fn enchantments(&self) -> EnchantmentSet {
        self.entries.iter().fold(EnchantmentSet::NONE, |all, entry| all.with(entry.enchantment))
    }

    /// Those among which it picks at a modified level, each at the level that it then has.
    pub fn candidates(&self, modified: u32) -> EnchantmentLevels {
        let mut candidates = EnchantmentLevels::NONE;
        for entry in &self.entries {
            candidates.set(entry.enchantment, entry.level_at(modified));
        }
        candidates
    }
}
