//! What the player holds already: the item's own enchantments, and other pieces.

use macro_rules_attribute::apply;

use crate::minecraft::limits::LEVEL;
use crate::minecraft::{Edition, Enchantment, EnchantmentLevels, Item, ItemStack};
use crate::params::choices::Choices;
use crate::params::form::Form;
use crate::params::minecraft::item::{Items, WrittenItem};
use crate::params::param::{List, Param};
use crate::params::values::{Entry, each, read_counted};
use crate::{Id, Limit};

pub(super) const OWN: Param<List> = Param::new("own", List(Limit::whole(0.0, Enchantment::ALL.len() as f64)));
const PIECES: Param<List> = Param::new("pieces", List(Limit::whole(0.0, 24.0)));

/// What decides whether an entry counts.
#[derive(Clone, Copy)]
pub(super) struct Rules {
    pub item: Item,
    pub edition: Edition,
    pub conflicts: bool,
}

/// A book or a second item.
#[apply(output)]
pub struct HeldPiece {
    /// The piece.
    pub piece: ItemStack,
    /// Whether it can go into the item: it is a book or the same item, and its enchantments exist and agree.
    pub counts: bool,
}

impl Rules {
    fn allow(self, beside: &EnchantmentLevels, enchantment: Enchantment) -> bool {
        enchantment.is_in(self.edition) && (!self.conflicts || beside.rivals_of(enchantment).is_empty())
    }
}

pub(super) fn enchantable() -> Items<'static> {
    Items::by_id(Choices::among(Item::is_enchantable, |_| true))
}

/// Reads a list such as `efficiency:4;unbreaking:3`, beside the levels that are written on the item. Returns the levels
/// that count, and then all that were given.
pub(super) fn read_own(form: &mut Form, written: EnchantmentLevels, rules: Rules) -> [EnchantmentLevels; 2] {
    let language = form.language;
    let parse = |text: &str| {
        let mut taken = written;
        each(text, &[';', ','], |text| {
            let entry = read_counted(text, &Choices::all::<Enchantment>(), LEVEL, language)?;
            let (enchantment, level) =
                (Enchantment::from_id(entry.value.0).unwrap_or(Enchantment::Mending), entry.value.1 as u32);
            let counts = rules.item.supports(enchantment) && rules.allow(&taken, enchantment);
            taken = if counts { taken.with(enchantment, level) } else { taken };
            Ok(Entry { value: (enchantment, level), text: entry.text, counts })
        })
    };
    let (mut counting, mut given) = (written, written);
    for Entry { value: (enchantment, level), counts, .. } in form.param(OWN).read("", &parse).0 {
        given.set(enchantment, level);
        counting = if counts { counting.with(enchantment, level) } else { counting };
    }
    [counting, given]
}

/// Reads pieces such as `enchanted_book,looting:2,penalty:1`.
pub(super) fn read_held(form: &mut Form, on_the_item: &EnchantmentLevels, rules: Rules) -> Vec<HeldPiece> {
    // Beside a twin the item could go in the right slot, where what comes of conflicting enchantments is not known.
    let takes_a_twin = !rules.conflicts || on_the_item.conflicting().is_empty();
    let language = form.language;
    let read = |text: &str| {
        let written = WrittenItem::parse(text, &enchantable(), language)?;
        let piece = written.on(Item::from_id(written.id).unwrap_or(Item::EnchantedBook));
        let is_sound =
            piece.enchantments.present().into_iter().all(|enchantment| rules.allow(&piece.enchantments, enchantment));
        Ok(Entry {
            value: piece,
            text: written.text(),
            counts: is_sound && (piece.is_book() || (takes_a_twin && piece.item == rules.item)),
        })
    };
    let (held, _) = form.param(PIECES).read("", &|text| each(text, &[';'], read));
    held.into_iter().map(|entry| HeldPiece { piece: entry.value, counts: entry.counts }).collect()
}
