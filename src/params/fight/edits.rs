use super::attacker::named;
use super::{FightState, RIVAL};
use crate::Id;
use crate::fight::{Attacker, PerSlot, Slot};
use crate::params::edit::{Draft, Editor};
use crate::params::form::Read;
use crate::params::gear::follow_gear;

pub(super) fn imply(draft: &mut Draft, before: &Read<FightState>, after: &Read<FightState>) {
    if draft.editor == Editor::Page {
        return;
    }
    let pieces = |read: &Read<FightState>| PerSlot::from_fn(|slot| read.input.you.pieces().get(slot).piece());
    follow_gear(draft, &[before, after].map(pieces), &after.reading);
    for (prefix, attacker) in [("", &after.input.you.attacker), (RIVAL, &after.input.rival)] {
        follow_weapon(draft, prefix, attacker);
    }
    for prefix in ["victim-", RIVAL] {
        if draft.is_changed(&named(prefix, "armor")) {
            for slot in Slot::ALL {
                draft.reset(&named(prefix, slot.id()));
            }
        }
    }
    if draft.is_changed("threat") {
        draft.reset("threat-every");
        draft.reset("threat-for");
    }
}

fn follow_weapon(draft: &mut Draft, prefix: &str, attacker: &Attacker) {
    if draft.is_changed(&named(prefix, "weapon")) {
        draft.reset(&named(prefix, "mode"));
    }
    // The pace was that of the old attack.
    if draft.is_changed(&named(prefix, "weapon")) || draft.is_changed(&named(prefix, "mode")) {
        draft.reset(&named(prefix, "every"));
    }
    let held = attacker.enchantments;
    for own in held.present() {
        if draft.is_changed(&named(prefix, own.id())) {
            held.rivals_of(own).iter().for_each(|rival| draft.reset(&named(prefix, rival.id())));
        }
    }
    // One that was set aside may come back beside its rival, which no weapon in survival has.
    if draft.is_changed(&named(prefix, "weapon")) {
        for own in held.conflicting().into_iter().skip(1) {
            draft.reset(&named(prefix, own.id()));
        }
    }
}
