use super::AnvilState;
use crate::Id;
use crate::anvil::GameEnchantment;
use crate::params::edit::{Draft, Editor};
use crate::params::form::Read;
use crate::text::kebab;

pub(super) fn imply(draft: &mut Draft, _: &Read<AnvilState>, after: &Read<AnvilState>) {
    if draft.editor == Editor::Page {
        return;
    }
    // The ticks were those of the old plan.
    draft.reset("done");
    if draft.is_changed("item") && after.reading.field("damage").is_some_and(|field| field.error.is_some()) {
        draft.reset("damage");
    }
    let order = &after.input.input.order;
    for wanted in order.goal.unwrap_or_default().present() {
        if order.conflicts && draft.is_changed(&kebab(wanted.id())) {
            for rival in GameEnchantment::ALL.iter().filter(|rival| rival.conflicts_with(wanted)) {
                draft.reset(&kebab(rival.id()));
            }
        }
    }
}
