//! The input that was edited last decides the kind of attack. Emptying one, or changing anything else, never does.

use super::ArmorState;
use super::attack::{OTHER_HEIGHT, PREVIOUS, weapon_setting};
use super::source::{ATTACK, BLAST, Source, USUAL_THREAT};
use crate::Id;
use crate::minecraft::{DamageType, Enchantment, Item, Material, Slot, ThreatKind};
use crate::params::edit::{Draft, Editor};
use crate::params::minecraft::EDITION;
use crate::params::minecraft::attacker::{CHARGE, CRITICAL, HEIGHT, SPEED, STRENGTH, WEAKNESS, WEAPON};
use crate::params::minecraft::attacks::{BY_MOB, DAMAGE, JUMP_BOOST, SURFACE, TYPE};
use crate::params::minecraft::gear::piece_in;
use crate::params::minecraft::item::WrittenItem;
use crate::params::minecraft::threats::{COVER, DISTANCE, POWER, THREAT};
use crate::params::name::Name;
use crate::params::param::level_of;
use crate::params::parameters::Read;

/// The kind that an edit of each parameter asks for. Breach belongs to three, and so to none.
const ASKED_FOR_BY: [(Source, &[Name]); 6] = [
    (Source::Hit, &[DAMAGE.name, TYPE.name, BY_MOB.name, PREVIOUS.name]),
    (Source::Threat, &[THREAT.name]),
    (
        Source::Melee,
        &[WEAPON.name, level_of(Enchantment::Sharpness).name, STRENGTH.name, WEAKNESS.name, CHARGE.name, CRITICAL.name],
    ),
    (Source::Fall, &[HEIGHT.name, SURFACE.name, JUMP_BOOST.name]),
    (Source::Explosion, &[BLAST.name, DISTANCE.name, COVER.name, POWER.name]),
    (Source::Mace, &[level_of(Enchantment::Density).name]),
];

fn asked_for_by(name: Name) -> Option<Source> {
    ASKED_FOR_BY.iter().find(|(_, names)| names.contains(&name)).map(|&(source, _)| source)
}

pub(super) fn follow_attack(draft: &mut Draft, before: &Read<ArmorState>, after: &Read<ArmorState>) {
    let changed: Vec<_> =
        draft.changes.iter().filter_map(|(name, _)| Some(after.reading.field(name)?.declared)).collect();
    let is_withdrawn = |&name: &Name| !draft.has(name) && (name == ATTACK.name || asked_for_by(name).is_some());
    if draft.editor == Editor::Page && changed.iter().any(is_withdrawn) {
        // The page's remaining attributes decide again.
        return draft.reset(ATTACK.name);
    }
    let chosen = if draft.is_changed(ATTACK.name) {
        picked_kind(draft, after)
    } else {
        changed.iter().rev().find_map(|&name| kind_for(name, draft, before, after))
    };
    let (edition, held) = (after.state.encounter.edition, &before.state.attack);
    let threat = ThreatKind::from_id(after.reading.value(THREAT.name)).unwrap_or(USUAL_THREAT);
    let is_ranged = threat.power(edition).is_some() && (draft.has(DISTANCE.name) || draft.has(COVER.name));
    match chosen {
        Some(Source::Threat) if is_ranged => draft.replace(ATTACK.name, Source::Blast.id()),
        Some(source) => draft.replace(ATTACK.name, source.id()),
        None if held.kind.awaits_threat => {}
        // A link leaves it out again where it is implied.
        None if draft.editor == Editor::Reader || draft.is_changed(EDITION.name) => {
            let named = before.reading.record(ATTACK.name).and_then(|field| field.linked.as_deref());
            draft.imply(ATTACK.name, named.unwrap_or(held.kind.wanted.id()));
        }
        None => {}
    }
    if draft.editor == Editor::Reader {
        if draft.is_changed(BLAST.name) {
            draft.reset(POWER.name);
        }
        let swings_a_mace = |source, holds_mace| source == Source::Mace || (source == Source::Melee && holds_mace);
        let holds_mace = after.state.attack.kind.holds_mace && draft.has(WEAPON.name);
        let did = swings_a_mace(held.kind.wanted, held.kind.holds_mace);
        if chosen.is_some_and(|source| swings_a_mace(source, holds_mace) != did) {
            swap_heights(draft, before);
        }
        if let Some(source) = chosen.filter(|&source| (source == Source::Crash) != (held.kind.wanted == Source::Crash))
        {
            follow_crash(draft, source == Source::Crash, before);
        }
        let weapon = held.weapon.as_ref().map_or(WrittenItem::plain(""), |(written, _)| written.clone());
        weapon_setting(held.kind, edition).follow_weapon(draft, &weapon, &after.reading);
    }
}

/// A crash and a spear do not share a speed. A player who has not chosen their chest piece flies in an elytra.
fn follow_crash(draft: &mut Draft, crashes: bool, before: &Read<ArmorState>) {
    let (chest, elytra) = (piece_in(Slot::Chest).name, Material::Elytra.id());
    draft.reset(SPEED.name);
    if crashes && !draft.has(chest) {
        draft.imply(chest, elytra);
    } else if !crashes && before.reading.record(chest).is_some_and(|field| field.linked.as_deref() == Some(elytra)) {
        draft.reset(chest);
    }
}

/// Neither a fall nor a mace takes over the other's height.
fn swap_heights(draft: &mut Draft, before: &Read<ArmorState>) {
    for (to, from) in [(HEIGHT.name, OTHER_HEIGHT.name), (OTHER_HEIGHT.name, HEIGHT.name)] {
        draft.imply(to, before.reading.record(from).and_then(|field| field.linked.as_deref()).unwrap_or(""));
    }
}

/// The kind that a reader picked from the list of kinds. The choice that led away from it is undone.
fn picked_kind(draft: &mut Draft, after: &Read<ArmorState>) -> Option<Source> {
    let is_picked = draft.editor == Editor::Reader && draft.has(ATTACK.name);
    let kind = Some(after.state.attack.kind).filter(|_| is_picked)?;
    match kind.source {
        Source::Hit if after.reading.value(TYPE.name) == DamageType::Fall.id() => draft.reset(TYPE.name),
        Source::Melee | Source::Mace if kind.holds_mace => draft.reset(WEAPON.name),
        _ => {}
    }
    Some(kind.source)
}

/// The kind that a change to one parameter asks for, if any.
fn kind_for(name: Name, draft: &Draft, before: &Read<ArmorState>, after: &Read<ArmorState>) -> Option<Source> {
    let (current, value) = (before.state.attack.kind.source, after.reading.value(name));
    let is_reader = draft.editor == Editor::Reader;
    let is_on_show = before.state.attack.controls.contains(&name);
    let is = |names: &[Name]| names.contains(&name);
    match name {
        _ if is(&[DISTANCE.name, COVER.name]) && is_on_show && current.listed() == Source::Threat => {
            Some(Source::Threat)
        }
        _ if !draft.has(name) => None,
        _ if name == TYPE.name && value == DamageType::Fall.id() && (is_reader || !draft.has(DAMAGE.name)) => {
            Some(Source::Fall)
        }
        _ if name == WEAPON.name && value == Item::Mace.id() && is_reader => Some(Source::Mace),
        _ if is_on_show && !is(&[TYPE.name, WEAPON.name, THREAT.name]) => Some(current),
        _ => asked_for_by(name),
    }
}
