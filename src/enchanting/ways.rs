//! Where one enchantment comes from.

use macro_rules_attribute::apply;

use super::librarian::{Prices, Trade, librarian_odds};
use super::offers::{BOTTOM_SLOT, MOST_BOOKSHELVES, Setting};
use super::table::{highest_at_a_table, highest_up_to};
use crate::Result;
use crate::minecraft::editions::Feature;
use crate::minecraft::{Edition, Enchantment, Item, Loot};

ids! {
    /// Where a book comes from, in a word.
    pub enum BookSource("book_source") {
        TableOrLibrarian = "table_or_librarian",
        Librarian = "librarian",
        /// Bartering, or a bastion's chests.
        Piglins = "piglins",
        AncientCity = "ancient_city",
        OminousVault = "ominous_vault",
    }
}

/// Every way to one enchantment at one level or higher. A level of 0 is for none.
#[apply(output)]
pub struct Way {
    /// Which.
    pub enchantment: Enchantment,
    /// The one that is wanted.
    pub level: u32,
    /// The highest level that a table puts on the item. `None` where the table is not known.
    pub highest_on_item: Option<u32>,
    /// The same for a book.
    pub highest_on_book: Option<u32>,
    /// The fewest with which a table can put the wanted level on the item, if any number will do.
    pub fewest_bookshelves: Option<u32>,
    /// The chance that one fresh novice sells it. `None` where that is not known.
    pub librarian: Option<f64>,
    /// What a librarian asks for it.
    pub prices: Option<Prices>,
    /// Where it lies, if neither gives it.
    pub finds: Vec<Find>,
    /// Where a table or a find gives only a lower level: how many pieces merge up to it at an anvil, and their level.
    pub merge: Option<[u32; 2]>,
}

/// A place where a book lies.
#[apply(output)]
pub struct Find {
    /// Which.
    pub place: Loot,
    /// Of a book of the wanted level or higher, or of one to merge, for one try. `None` where that is not known.
    pub chance: Option<f64>,
}

/// For each level, from I, that the game has a book of.
pub(crate) fn book_sources(edition: Edition, enchantment: Enchantment) -> Vec<BookSource> {
    let at_a_table = highest_at_a_table(edition, Item::Book, enchantment);
    let source = |level| match enchantment.loot().first() {
        Some((Loot::Bartering | Loot::Bastion, _)) => BookSource::Piglins,
        Some((Loot::AncientCity, _)) => BookSource::AncientCity,
        Some((Loot::OminousVault, _)) => BookSource::OminousVault,
        None if level <= at_a_table => BookSource::TableOrLibrarian,
        None => BookSource::Librarian,
    };
    (1..=enchantment.highest_found()).map(source).collect()
}

pub(crate) fn way_to(edition: Edition, item: Item, enchantment: Enchantment, level: u32) -> Result<Way> {
    let [highest_on_item, highest_on_book] = [item, Item::Book]
        .map(|item| edition.enchanting().has_known_odds.then(|| highest_at_a_table(edition, item, enchantment)));
    let sold = librarian_odds(&Trade { edition, enchantment, level, ..Trade::default() })?;
    let (found, exists) = (enchantment.highest_found(), level <= enchantment.max_level());
    // Loot has each of its levels as often.
    let share_high_enough = f64::from(found + 1 - level.min(found)) / f64::from(found);
    let find = |&(place, chance): &(Loot, f64)| Find {
        place,
        chance: edition.has(Feature::LootChances).then_some(chance * share_high_enough),
    };
    let at_a_table = highest_on_item.filter(|&highest| highest > 0).or(highest_on_book).unwrap_or(0);
    let lower = if enchantment.is_traded() { at_a_table } else { found };
    let is_enough = |&bookshelves: &u32| {
        highest_up_to(Setting::new(bookshelves, BOTTOM_SLOT).levels()[1], edition, item, enchantment) >= level
    };
    Ok(Way {
        enchantment,
        level,
        highest_on_item,
        highest_on_book,
        fewest_bookshelves: highest_on_item.and_then(|_| (0..=MOST_BOOKSHELVES).find(is_enough)),
        librarian: sold.chance,
        prices: sold.prices,
        finds: enchantment.loot().iter().filter(|_| exists).map(find).collect(),
        merge: (exists && (1..level).contains(&lower)).then(|| [1 << (level - lower), lower]),
    })
}
