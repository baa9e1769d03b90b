//! The input that was edited last decides the kind of attack. Emptying one, or changing anything else, never does.

use super::threat::USUAL_THREAT;
use super::{ArmorState, Source};
use crate::Id;
use crate::armor::{DamageType, Threat, Weapon};
use crate::params::edit::{Draft, Editor};
use crate::params::form::Read;

pub(super) fn follow_attack(draft: &mut Draft, before: &Read<ArmorState>, after: &Read<ArmorState>) {
    let is_withdrawn = |(name, _): &(String, String)| !draft.has(name) && (name == "attack" || owner(name).is_some());
    if draft.editor == Editor::Page && draft.changes.iter().any(is_withdrawn) {
        // The page's remaining attributes decide again.
        return draft.reset("attack");
    }
    let chosen = if draft.is_changed("attack") {
        picked_kind(draft, before, after)
    } else {
        draft.changes.iter().rev().find_map(|(name, _)| kind_for(name, draft, before, after))
    };
    let is_ranged = |threat: Threat| threat.power().is_some() && (draft.has("distance") || draft.has("cover"));
    let threat = Threat::from_id(after.reading.value("threat")).unwrap_or(USUAL_THREAT);
    match chosen {
        Some(Source::Threat) if is_ranged(threat) => draft.replace("attack", Source::Blast.id()),
        Some(source) => draft.replace("attack", source.id()),
        None if before.input.attack.awaits_threat => {}
        // A link leaves it out again where it is implied.
        None if draft.editor == Editor::Reader || draft.is_changed("edition") => {
            let named = before.reading.field("attack").and_then(|field| field.linked.as_deref());
            draft.imply("attack", named.unwrap_or(before.input.attack.wanted.id()));
        }
        None => {}
    }
    if draft.editor == Editor::Reader && draft.is_changed("blast") {
        draft.reset("power");
    }
}

/// The first kind that reads a parameter. Breach belongs to three, and so to none.
fn owner(name: &str) -> Option<Source> {
    let kinds = [Source::Hit, Source::Threat, Source::Melee, Source::Fall, Source::Explosion, Source::Mace];
    kinds.into_iter().find(|source| source.parameters().contains(&name) && name != "breach")
}

/// The kind that a reader picked from the list of kinds. The choice that led away from it is undone.
fn picked_kind(draft: &mut Draft, before: &Read<ArmorState>, after: &Read<ArmorState>) -> Option<Source> {
    let is_picked = draft.editor == Editor::Reader && draft.has("attack");
    let source = Some(after.input.attack.source).filter(|_| is_picked)?;
    match source {
        Source::Hit if after.reading.value("type") == DamageType::Fall.id() => draft.reset("type"),
        Source::Melee | Source::Mace if after.reading.value("weapon") == Weapon::Mace.id() => draft.reset("weapon"),
        _ => {}
    }
    // A smash is nearly always critical, as it takes a fall. Other blows are not.
    match (before.input.attack.source == Source::Mace, source == Source::Mace) {
        (false, true) => draft.imply("critical", "true"),
        (true, false) => draft.reset("critical"),
        _ => {}
    }
    Some(source)
}

/// The kind that a change to one parameter asks for, if any.
fn kind_for(name: &str, draft: &Draft, before: &Read<ArmorState>, after: &Read<ArmorState>) -> Option<Source> {
    let (current, value) = (&before.input.attack, after.reading.value(name));
    let is_reader = draft.editor == Editor::Reader;
    let is_on_show = current.controls.contains(&name);
    match name {
        "distance" | "cover" if is_on_show && current.source.listed() == Source::Threat => Some(Source::Threat),
        _ if !draft.has(name) => None,
        "type" if value == DamageType::Fall.id() && (is_reader || !draft.has("damage")) => Some(Source::Fall),
        "weapon" if value == Weapon::Mace.id() && is_reader => Some(Source::Mace),
        "type" | "weapon" | "threat" => owner(name),
        _ if is_on_show => Some(current.source),
        _ => owner(name),
    }
}
