use super::table::{HINT, fits};
use super::{
    BOOK_LEVEL, BOOKSHELVES, ENCHANTMENT, EnchantingQuestion, EnchantingState, ITEM, LEVEL, PRICE, QUESTION, SLOT,
};
use crate::Id;
use crate::enchanting::highest_at_a_table;
use crate::params::edit::{Draft, Editor};
use crate::params::param::level_of;
use crate::params::parameters::Read;
use crate::text::Decimal;

pub(super) fn imply(draft: &mut Draft, before: &Read<EnchantingState>, after: &Read<EnchantingState>) {
    if draft.editor == Editor::Page {
        return;
    }
    let (old, new) = (&before.state.table, &after.state.table);
    for wanted in new.want.held() {
        if draft.is_changed(level_of(wanted).name) {
            new.edition.rivals(wanted).into_iter().for_each(|rival| draft.reset(level_of(rival).name));
        }
    }
    // Another item starts with the part of the wish that it can have.
    if draft.is_changed(ITEM.name) {
        old.want
            .held()
            .into_iter()
            .filter(|&wanted| !fits(new.item, wanted))
            .for_each(|unfit| draft.reset(level_of(unfit).name));
        if new.hint.held().into_iter().any(|shown| highest_at_a_table(new.edition, new.item, shown) == 0) {
            draft.reset(HINT.name);
        }
    }
    if draft.is_changed(QUESTION.name) && before.state.question != after.state.question {
        change_the_question(draft, &before.state, &after.state);
    }
    // A price belongs to one book, and its highest level is the one that players look for.
    if draft.is_changed(ENCHANTMENT.name) {
        draft.imply(BOOK_LEVEL.name, &text_of(after.state.trade.enchantment.max_level()));
        draft.reset(PRICE.name);
    }
}

fn change_the_question(draft: &mut Draft, before: &EnchantingState, after: &EnchantingState) {
    match after.question {
        // One offer's setting must not narrow the search.
        EnchantingQuestion::Best => [BOOKSHELVES, SLOT, LEVEL].into_iter().for_each(|param| draft.reset(param.name)),
        EnchantingQuestion::Librarian if !draft.has(ENCHANTMENT.name) => {
            let want = before.table.want;
            if let Some(wanted) = want.held().into_iter().next() {
                draft.imply(ENCHANTMENT.name, wanted.id());
                draft.imply(BOOK_LEVEL.name, &text_of(want.level(wanted)));
            }
        }
        _ => {}
    }
}

fn text_of(level: u32) -> String {
    Decimal::whole(level.into()).canonical()
}
