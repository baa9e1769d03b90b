use super::order::MINIMIZE;
use super::pieces::OWN;
use super::single_use::{RENAME, RIGHT, material_of};
use super::ticks::TICKED;
use super::{AnvilState, DAMAGE, ITEM, PENALTY, QUESTION};
use crate::Id;
use crate::minecraft::{EnchantmentLevels, Item};
use crate::params::edit::{Draft, Editor};
use crate::params::minecraft::item::WrittenItem;
use crate::params::param::level_of;
use crate::params::parameters::Read;

pub(super) fn imply(draft: &mut Draft, before: &Read<AnvilState>, after: &Read<AnvilState>) {
    if draft.editor == Editor::Page {
        return;
    }
    // The ticks were those of the old plans. Another aim or question leaves those as they are.
    if !draft.is_changed(MINIMIZE.name) && !draft.is_changed(QUESTION.name) {
        draft.reset(TICKED.name);
    }
    // Another material may be the same item, upgraded or picked by a slip. Another kind has a past of its own.
    let [old, new] = [before, after].map(|read| read.state.input.order.pieces[0].item.kind());
    let is_past_wear = after.reading.record(DAMAGE.name).is_some_and(|field| field.error.is_some());
    if draft.is_changed(ITEM.name) && old != new {
        draft.reset(PENALTY.name);
    }
    if draft.is_changed(ITEM.name) && (old != new || is_past_wear) {
        draft.reset(DAMAGE.name);
    }
    // The new list is all that the item has.
    let named = after.reading.record(ITEM.name).filter(|field| field.given);
    if let Some(item) = named.filter(|_| draft.is_changed(OWN.name) && draft.has(ITEM.name)) {
        draft.imply(ITEM.name, &item.value);
    }
    let order = &after.state.input.order;
    for wanted in order.goal.unwrap_or_default().held() {
        if draft.is_changed(level_of(wanted).name) {
            order.rules().rivals(wanted).into_iter().for_each(|rival| draft.reset(level_of(rival).name));
        }
    }
    fill_the_right_slot(draft, &before.state, &after.state);
}

/// The right slot follows the item, and one use opens on something to see.
fn fill_the_right_slot(draft: &mut Draft, before: &AnvilState, after: &AnvilState) {
    let ([old, new], edition) =
        ([before, after].map(|state| state.input.order.pieces[0].item), after.input.order.edition);
    if let Some(given) = &before.input.single_use {
        let Some(right) = given.right.filter(|right| !right.is_book()) else { return };
        if right.item == old && new != old {
            draft.imply(RIGHT.name, &WrittenItem::of(new.id(), &right.enchantments).text());
        } else if Some(right.item) == material_of(old, given.edition) {
            draft.imply(RIGHT.name, material_of(new, edition).unwrap_or(new).id());
        }
    } else if after.input.single_use.is_some() && !draft.has(RIGHT.name) && !draft.has(RENAME.name) {
        let goal = before.input.order.goal.unwrap_or_default();
        match goal.held().into_iter().next() {
            Some(wanted) => {
                let book = EnchantmentLevels::NONE.with(wanted, goal.level(wanted));
                draft.imply(RIGHT.name, &WrittenItem::of(Item::EnchantedBook.id(), &book).text());
            }
            None => draft.imply(RENAME.name, "true"),
        }
    }
}
