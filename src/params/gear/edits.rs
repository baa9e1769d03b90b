//! A change to the whole set reaches every piece, and a change to one level leaves the others as they are.

use super::{material_of_set, names_a_protection, set_parameter, slot_parameter};
use crate::Id;
use crate::armor::{Enchantment, Material, PerSlot, Piece, Slot};
use crate::params::Reading;
use crate::params::edit::Draft;

const TOTALS: [&str; 2] = ["armor", "toughness"];

/// It gets the pieces before the changes and with the changes alone, and the reading of the latter.
pub(in crate::params) fn follow_gear(draft: &mut Draft, [before, after]: &[PerSlot<Piece>; 2], reading: &Reading) {
    let set_material = Material::from_id(reading.value("material")).filter(|_| draft.is_changed("material"));
    if set_material.is_some() {
        for name in TOTALS {
            draft.reset(name);
        }
    }
    for &slot in Slot::ALL {
        if draft.is_changed(slot.id()) {
            drop_unsuited(draft, slot, after.get(slot).material);
        } else if let Some(material) = set_material {
            draft.reset(slot.id());
            drop_unsuited(draft, slot, material_of_set(material, slot));
        }
        for &enchantment in Enchantment::ALL {
            let name = set_parameter(enchantment);
            if draft.is_changed(&name) {
                inherit(draft, slot, enchantment, reading.value(&name) != "0");
            }
        }
        keep_other_protections(draft, slot, before.get(slot));
    }
}

/// A new piece has none of the old one's levels that survival cannot put on it. An empty slot sets them all aside.
fn drop_unsuited(draft: &mut Draft, slot: Slot, material: Material) {
    for &enchantment in Enchantment::ALL {
        if material != Material::None && !enchantment.suits(material, slot) {
            draft.reset(&slot_parameter(slot, enchantment));
        }
    }
}

/// Makes a slot take the set's level. A protection that the set now has also replaces the slot's own kind.
fn inherit(draft: &mut Draft, slot: Slot, enchantment: Enchantment, is_present: bool) {
    let replaces_all = is_present && Enchantment::EXCLUSIVE.contains(&enchantment);
    for &own in if replaces_all { &Enchantment::EXCLUSIVE[..] } else { std::slice::from_ref(&enchantment) } {
        draft.reset(&slot_parameter(slot, own));
    }
}

/// Naming one protection drops those that the slot inherits, so they are named too. An emptied one is 0.
fn keep_other_protections(draft: &mut Draft, slot: Slot, piece: Piece) {
    let names = Enchantment::EXCLUSIVE.map(|protection| slot_parameter(slot, protection));
    let Some(changed) = names.iter().find(|name| draft.is_changed(name)) else { return };
    for (name, protection) in names.iter().zip(Enchantment::EXCLUSIVE) {
        let level = piece.enchantments.level(protection);
        if level > 0 && !draft.has(name) {
            draft.imply(name, &level.to_string());
        }
    }
    let would_inherit = Enchantment::EXCLUSIVE.iter().any(|&protection| draft.has(&set_parameter(protection)));
    if would_inherit && !names_a_protection(slot, &|name| draft.has(name)) {
        draft.replace(changed, "0");
    }
}

fn changes_to_levels(pieces: &PerSlot<Piece>, enchantments: &[Enchantment]) -> Vec<(String, String)> {
    let mut changes = Vec::new();
    for &enchantment in enchantments {
        changes.push((set_parameter(enchantment), String::new()));
        for &slot in Slot::ALL {
            let level = pieces.get(slot).enchantments.level(enchantment);
            changes
                .push((slot_parameter(slot, enchantment), if level > 0 { level.to_string() } else { String::new() }));
        }
    }
    changes
}

/// The changes that give the worn pieces these protections and Feather Falling.
pub(crate) fn changes_to_enchant(pieces: &PerSlot<Piece>) -> Vec<(String, String)> {
    changes_to_levels(pieces, &[&Enchantment::EXCLUSIVE[..], &[Enchantment::FeatherFalling]].concat())
}

/// The changes that put these pieces on.
pub(crate) fn changes_to_wear(pieces: &PerSlot<Piece>) -> Vec<(String, String)> {
    let mut changes = changes_to_levels(pieces, Enchantment::ALL);
    changes.extend(Slot::ALL.iter().map(|&slot| (slot.id().into(), pieces.get(slot).material.id().into())));
    changes.extend(TOTALS.map(|name| (name.into(), String::new())));
    changes
}
