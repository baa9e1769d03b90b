use super::game::{GAME, follow_game};
use super::usage::{AMOUNT, DAMAGE, DURABILITY, USE};
use super::{DurabilityInput, SECOND_DURABILITY};
use crate::params::edit::{Draft, Editor};
use crate::params::minecraft::item::{ITEM, PENALTY};
use crate::params::name::Name;
use crate::params::parameters::Read;

/// For each parameter, those that described its old value.
const RESETS: [(Name, &[Name]); 3] = [
    (ITEM.name, &[DURABILITY.name, AMOUNT.name, PENALTY.name, SECOND_DURABILITY.name]),
    (USE.name, &[AMOUNT.name]),
    (DAMAGE.name, &[AMOUNT.name]),
];

pub(super) fn imply(draft: &mut Draft, before: &Read<DurabilityInput>, after: &Read<DurabilityInput>) {
    // A durability with no item would be a custom item's.
    if draft.is_changed(DURABILITY.name) && draft.has(DURABILITY.name) && !draft.has(ITEM.name) {
        draft.imply(ITEM.name, before.reading.value(ITEM.name));
    }
    if draft.editor == Editor::Page {
        return;
    }
    follow_game(draft, before.reading.value(GAME.name));
    for (changed, stale) in RESETS {
        if draft.is_changed(changed) {
            for &name in stale {
                draft.reset(name);
            }
        }
    }
    // The use's own wear, typed again, leaves the use in force.
    let is_wear_of_use =
        after.reading.record(AMOUNT.name).is_some_and(|field| field.given && field.value == field.default);
    if draft.is_changed(AMOUNT.name) && is_wear_of_use {
        draft.replace(AMOUNT.name, "");
    }
}
