use super::FightState;
use super::foes::of_the_first;
use super::victim::{OF_A_CUSTOM_MOB, VICTIM};
use super::weapons::{ATTACK_SPEED, EVERY, WEAPON_DAMAGE, setting};
use crate::params::edit::{Draft, Editor};
use crate::params::minecraft::attacker::{Armed, MODE, WEAPON};
use crate::params::minecraft::gear_edits::follow_gear;
use crate::params::minecraft::threats::THREAT;
use crate::params::name::Owner;
use crate::params::param::level_of;
use crate::params::parameters::Read;

pub(super) fn imply(draft: &mut Draft, before: &Read<FightState>, after: &Read<FightState>) {
    if draft.editor == Editor::Page {
        return;
    }
    let [old, new] = [&before.state, &after.state];
    for (place, owner) in [Owner::You, Owner::Rival, Owner::Victim].into_iter().enumerate() {
        draft.owned_by(owner, |draft| {
            follow_gear(draft, [&old.gears[place], &new.gears[place]], &after.reading);
            if let Some((was, is)) = old.armed.get(place).zip(new.armed.get(place)) {
                setting(new.edition, None).follow_weapon(draft, &was.written, &after.reading);
                follow_attack(draft, is);
            }
        });
    }
    // Custom figures were those of the old mob.
    if draft.is_changed(VICTIM.name) || (draft.is_changed(THREAT.name) && new.fight.outlast.is_some()) {
        draft.owned_by(Owner::Victim, |draft| OF_A_CUSTOM_MOB.into_iter().for_each(|name| draft.reset(name)));
    }
    if draft.is_changed(THREAT.name) {
        draft.owned_by(Owner::Threat, |draft| of_the_first().into_iter().for_each(|name| draft.reset(name)));
    }
}

fn follow_attack(draft: &mut Draft, armed: &Armed) {
    // The pace was that of the old attack.
    if draft.is_changed(WEAPON.name) || draft.is_changed(MODE.name) {
        draft.reset(EVERY.name);
    }
    if draft.is_changed(WEAPON.name) {
        draft.reset(WEAPON_DAMAGE.name);
        draft.reset(ATTACK_SPEED.name);
    }
    let held = armed.attacker.weapon.enchantments;
    for enchantment in held.present() {
        if draft.is_changed(level_of(enchantment).name) {
            held.rivals_of(enchantment).into_iter().for_each(|rival| draft.reset(level_of(rival).name));
        }
    }
    // One that was set aside may come back beside its rival, which no weapon in survival has.
    if draft.is_changed(WEAPON.name) {
        for enchantment in held.conflicting().into_iter().skip(1) {
            draft.reset(level_of(enchantment).name);
        }
    }
}
