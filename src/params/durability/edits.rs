use super::DurabilityInput;
use super::game::follow_game;
use crate::params::edit::{Draft, Editor};
use crate::params::form::Read;

/// For each parameter, those that described its old value.
const RESETS: [(&str, &[&str]); 3] =
    [("item", &["durability", "amount", "second-durability"]), ("use", &["amount"]), ("damage", &["amount"])];

pub(super) fn imply(draft: &mut Draft, before: &Read<DurabilityInput>, after: &Read<DurabilityInput>) {
    // A durability with no item would be a custom item's.
    if draft.is_changed("durability") && draft.has("durability") && !draft.has("item") {
        draft.imply("item", before.reading.value("item"));
    }
    if draft.editor == Editor::Page {
        return;
    }
    follow_game(draft, before.reading.value("game"));
    for (changed, stale) in RESETS {
        if draft.is_changed(changed) {
            for name in stale {
                draft.reset(name);
            }
        }
    }
    // The use's own wear, typed again, leaves the use in force.
    let is_wear_of_use = after.reading.field("amount").is_some_and(|field| field.given && field.value == field.default);
    if draft.is_changed("amount") && is_wear_of_use {
        draft.replace("amount", "");
    }
}
