use super::pieces::OWN;
use super::{AnvilState, DAMAGE, DONE, ITEM, PENALTY};
use crate::Id;
use crate::minecraft::Enchantment;
use crate::params::edit::{Draft, Editor};
use crate::params::param::level_of;
use crate::params::parameters::Read;

pub(super) fn imply(draft: &mut Draft, after: &Read<AnvilState>) {
    if draft.editor == Editor::Page {
        return;
    }
    // The ticks were those of the old plan.
    draft.reset(DONE.name);
    if draft.is_changed(ITEM.name) {
        draft.reset(PENALTY.name);
    }
    if draft.is_changed(ITEM.name) && after.reading.record(DAMAGE.name).is_some_and(|field| field.error.is_some()) {
        draft.reset(DAMAGE.name);
    }
    // The new list is all that the item has.
    let named = after.reading.record(ITEM.name).filter(|field| field.given);
    if let Some(item) = named.filter(|_| draft.is_changed(OWN.name) && draft.has(ITEM.name)) {
        draft.imply(ITEM.name, &item.value);
    }
    let order = &after.state.input.order;
    for wanted in order.goal.unwrap_or_default().present() {
        if order.conflicts && draft.is_changed(level_of(wanted).name) {
            for &rival in Enchantment::ALL.iter().filter(|rival| rival.conflicts_with(wanted)) {
                draft.reset(level_of(rival).name);
            }
        }
    }
}
