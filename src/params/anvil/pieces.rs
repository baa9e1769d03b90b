//! What the player holds already: the item's own enchantments, and other pieces.

use macro_rules_attribute::apply;

use crate::anvil::{AnvilRules, limits};
use crate::minecraft::limits::LEVEL;
use crate::minecraft::{Edition, Enchantment, EnchantmentLevels, Item, ItemStack};
use crate::params::Language;
use crate::params::choices::Choices;
use crate::params::form::Form;
use crate::params::minecraft::item::{Items, WrittenItem};
use crate::params::param::{List, Param};
use crate::params::values::{Entry, each, read_counted};
use crate::{Id, Limit, Result};

/// A level for each enchantment.
pub(super) const LEVELS: List = List(Limit::whole(0.0, Enchantment::ALL.len() as f64));
pub(super) const OWN: Param<List> = Param::new("own", LEVELS);
pub(super) const PIECES: Param<List> = Param::new("pieces", List(Limit::whole(0.0, limits::PIECES.max - 1.0)));

/// A book or a second item.
#[apply(output)]
pub struct HeldPiece {
    /// The piece.
    pub piece: ItemStack,
    /// Whether it can go into the item: it is a book or the same item, and its enchantments exist and agree.
    pub counts: bool,
}

pub(super) fn takes_enchantments(item: Item, edition: Edition) -> bool {
    // What never wears takes only curses.
    item.exists_in(edition)
        && (item.wears() || item == Item::EnchantedBook || Enchantment::VanishingCurse.is_in(edition))
}

pub(super) fn enchantable(edition: Edition) -> Items<'static> {
    Items::by_id(Choices::among(Item::is_enchantable, |item| takes_enchantments(item, edition)))
}

pub(super) fn read_level(text: &str, language: &Language) -> Result<Entry<(Enchantment, u32)>> {
    let entry = read_counted(text, &Choices::all::<Enchantment>(), LEVEL, language)?;
    Ok(entry.map(|(id, level)| (Enchantment::from_id(id).unwrap_or(Enchantment::Mending), level as u32)))
}

/// Reads a list such as `efficiency:4;unbreaking:3`, beside the levels that are written on the item. Returns the levels
/// that count, and then all that were given.
pub(super) fn read_own(form: &mut Form, written: ItemStack, rules: &AnvilRules) -> [EnchantmentLevels; 2] {
    let language = form.language;
    let parse = |text: &str| {
        let mut taken = written.enchantments;
        each(text, &[';', ','], |text| {
            let entry = read_level(text, language)?;
            let (enchantment, level) = entry.value;
            let fits = written.item.supports(enchantment) && enchantment.is_in(rules.edition);
            let counts = fits && !taken.held().meets(rules.rivals(enchantment));
            taken = if counts { taken.with(enchantment, level) } else { taken };
            Ok(Entry { counts, ..entry })
        })
    };
    let (mut counting, mut given) = (written.enchantments, written.enchantments);
    for Entry { value: (enchantment, level), counts, .. } in form.param(OWN).read("", &parse).0 {
        given.set(enchantment, level);
        counting = if counts { counting.with(enchantment, level) } else { counting };
    }
    [counting, given]
}

/// Reads pieces such as `enchanted_book,looting:2,penalty:1`. One that starts with an enchantment is a book.
pub(super) fn read_held(form: &mut Form, first: &ItemStack, rules: &AnvilRules) -> Vec<HeldPiece> {
    // Beside a twin the item could go in the right slot, where what comes of conflicting enchantments is not known.
    let takes_a_twin = rules.agrees(first);
    let (language, items) = (form.language, enchantable(rules.edition));
    let read = |text: &str| {
        let written = WrittenItem::parse_piece(text, &items, language)?;
        let piece = written.on(Item::from_id(written.id).unwrap_or(Item::EnchantedBook));
        let exists = piece.enchantments.held().into_iter().all(|enchantment| enchantment.is_in(rules.edition));
        let fits = piece.is_book() || (takes_a_twin && piece.item == first.item);
        Ok(Entry { value: piece, text: written.text(), counts: exists && fits && rules.agrees(&piece) })
    };
    let (held, _) = form.param(PIECES).read("", &|text| each(text, &[';', '\n'], read));
    held.into_iter().map(|entry| HeldPiece { piece: entry.value, counts: entry.counts }).collect()
}
