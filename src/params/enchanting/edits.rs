use super::table::HINT;
use super::{BOOK_LEVEL, ENCHANTMENT, EnchantingQuestion, EnchantingState, ITEM, PRICE, QUESTION, SLOT};
use crate::Id;
use crate::enchanting::{limits, table_odds};
use crate::params::edit::{Draft, Editor};
use crate::params::param::level_of;
use crate::params::parameters::{Parameters, Read};
use crate::text::Decimal;

pub(super) fn imply(draft: &mut Draft, before: &Read<EnchantingState>, after: &Read<EnchantingState>) {
    if draft.editor == Editor::Page {
        return;
    }
    let new = &after.state.table;
    for wanted in new.want.held() {
        if draft.is_changed(level_of(wanted).name) {
            new.edition.rivals(wanted).into_iter().for_each(|rival| draft.reset(level_of(rival).name));
        }
    }
    // The example's wish was never the reader's, so it does not follow them to an item that it does not fit.
    let is_example = before
        .reading
        .params()
        .into_iter()
        .eq(EnchantingState::EXAMPLE.iter().map(|&(name, text)| (name.text(), text.into())));
    if is_example && draft.is_changed(ITEM.name) && new.want.held().is_empty() {
        before.state.table.want.held().into_iter().for_each(|unfit| draft.reset(level_of(unfit).name));
    }
    // A player picks the hint first, before they have said in which slot it stands.
    if draft.is_changed(HINT.name)
        && !draft.has(SLOT.name)
        && table_odds(new).is_err()
        && let Some(slot) = (1..=limits::SLOT.max as u32).rfind(|&slot| table_odds(&new.with_slot(slot)).is_ok())
    {
        draft.imply(SLOT.name, &text_of(slot));
    }
    let asks_a_librarian = draft.is_changed(QUESTION.name) && after.state.question == EnchantingQuestion::Librarian;
    if let Some(wanted) =
        new.want.held().into_iter().next().filter(|_| asks_a_librarian && !draft.has(ENCHANTMENT.name))
    {
        draft.imply(ENCHANTMENT.name, wanted.id());
        draft.imply(BOOK_LEVEL.name, &text_of(new.want.level(wanted)));
    }
    // A price belongs to one book, and its highest level is the one that players look for.
    if draft.is_changed(ENCHANTMENT.name) {
        draft.imply(BOOK_LEVEL.name, &text_of(after.state.trade.enchantment.max_level()));
        draft.reset(PRICE.name);
    }
}

fn text_of(level: u32) -> String {
    Decimal::whole(level.into()).canonical()
}
