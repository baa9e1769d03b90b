//! The item, the wish, and the table's offer.

use super::{EnchantingQuestion, QUESTION};
use crate::Id;
use crate::enchanting::{TableQuestion, limits};
use crate::minecraft::{Edition, Enchantment, EnchantmentLevels, Item};
use crate::params::choices::Choices;
use crate::params::form::Form;
use crate::params::minecraft::EDITION;
use crate::params::minecraft::item::{ITEM, Items};
use crate::params::minecraft::wish::read_wish;
use crate::params::param::{List, Number, Param, number};
use crate::params::values::{Entry, each, read_counted};
use crate::text::Unit;

pub(crate) const BOOKSHELVES: Param<Number> = number("bookshelves", limits::BOOKSHELVES, Unit::None);
pub(crate) const SLOT: Param<Number> = number("slot", limits::SLOT, Unit::None);
pub(crate) const LEVEL: Param<Number> = number("level", limits::OFFERED_LEVEL, Unit::None);
pub(super) const HINT: Param<List> = Param::new("hint", List(limits::HINT));

/// Whether a table or an anvil can put it there.
fn fits(item: Item, enchantment: Enchantment) -> bool {
    item == Item::Book || item.supports(enchantment)
}

pub(super) fn read_table(form: &mut Form, edition: Edition, question: EnchantingQuestion) -> TableQuestion {
    // With what only an anvil enchants, since a player must still learn how to get its books.
    let items = Choices::among(
        |item: Item| item == Item::Book || (item.wears() && item.is_enchantable()),
        |item| item.exists_in(edition),
    );
    // In the link, so that no state is mistaken for a request for the example.
    let written = form.param(ITEM).kept_in_link(question != EnchantingQuestion::Librarian).read(
        &Items::by_id(items),
        Item::Book.id(),
        &|_, _| false,
    );
    let item = Item::from_id(written.id).unwrap_or(Item::Book);
    let want = read_wish(form, edition, &Enchantment::max_level, &|wanted| fits(item, wanted));
    let is_an_offer = question == EnchantingQuestion::Offer;
    let is_known = edition.enchanting().has_known_odds;
    let mut table = form.counting_if(is_known, EDITION.name, |form| read_setting(form, is_an_offer));
    let hint = form.counting_if(is_an_offer, QUESTION.name, |form| read_hint(form, edition));
    (table.edition, table.item, table.enchantments, table.want) = (edition, item, written.on(item).enchantments, want);
    if is_an_offer {
        table.hint = hint;
        form.refuse_stand_ins(&[HINT.name], EDITION.name);
    }
    table
}

/// What is not given stays open for a search. One offer takes the defaults, which then show in the controls.
fn read_setting(form: &mut Form, is_an_offer: bool) -> TableQuestion {
    let read = |form: &mut Form, defaults: [Option<u32>; 2]| {
        let mut whole = |param, default: Option<u32>| {
            form.param::<Number>(param).read(default.map(f64::from)).map(|number| number as u32)
        };
        let (bookshelves, slot) = (whole(BOOKSHELVES, defaults[0]), whole(SLOT, defaults[1]));
        TableQuestion { bookshelves, slot, level: whole(LEVEL, None), ..TableQuestion::default() }
    };
    let usual = is_an_offer.then(|| form.peek(|form| read(form, [None; 2])).0.setting());
    read(form, [usual.map(|usual| usual.bookshelves), usual.map(|usual| usual.slot)])
}

fn read_hint(form: &mut Form, edition: Edition) -> EnchantmentLevels {
    let (language, known) = (form.language, Choices::offering(|shown: Enchantment| shown.is_in(edition)));
    let read = |text: &str| read_counted(text, &known, limits::BOOK_LEVEL, language);
    let mut hint = EnchantmentLevels::NONE;
    for Entry { value: (id, level), counts, .. } in form.param(HINT).read("", &|text| each(text, &[';', ','], read)).0 {
        if let Some(shown) = Enchantment::from_id(id).filter(|_| counts) {
            hint.set(shown, level as u32);
        }
    }
    hint
}
