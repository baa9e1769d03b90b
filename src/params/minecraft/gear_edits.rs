//! A change to the whole set reaches every piece, and a change to one level leaves the others as they are.

use super::gear::{MATERIAL, item_in, level_in, names_a_protection, piece_in};
use super::item::WrittenItem;
use super::player::{ARMOR, TOUGHNESS};
use crate::Id;
use crate::minecraft::{Enchantment, Gear, Item, ItemStack, Slot};
use crate::params::edit::{Draft, Editor};
use crate::params::name::Name;
use crate::params::param::level_of;
use crate::params::{Params, Reading};

const TOTALS: [Name; 2] = [ARMOR.name, TOUGHNESS.name];

/// It gets the gear before the changes and with the changes alone, and the reading of the latter.
pub(in crate::params) fn follow_gear(draft: &mut Draft, [before, after]: [&Gear; 2], reading: &Reading) {
    let set = Some(draft.value_in(reading, MATERIAL.name)).filter(|_| draft.is_changed(MATERIAL.name));
    if set.is_some() {
        for name in TOTALS {
            draft.reset(name);
        }
    }
    for &slot in Slot::ALL {
        if draft.is_changed(piece_in(slot).name) {
            drop_unsuited(draft, slot, Some(after.get(slot).item).filter(|&item| item != Item::Hand));
            keep_written_levels(draft, slot, before.get(slot), after.get(slot));
        } else if let Some(material) = set {
            draft.reset(piece_in(slot).name);
            drop_unsuited(draft, slot, item_in(slot, material));
        }
        for enchantment in Enchantment::OF_ARMOR {
            let name = level_of(enchantment).name;
            if draft.is_changed(name) {
                inherit(draft, slot, enchantment, draft.value_in(reading, name) != "0");
            }
        }
        keep_other_protections(draft, slot, before.get(slot));
    }
}

/// A new piece has none of the old one's levels that survival cannot put on it. An empty slot sets them all aside.
fn drop_unsuited(draft: &mut Draft, slot: Slot, item: Option<Item>) {
    for enchantment in Enchantment::OF_ARMOR {
        if item.is_some_and(|item| !item.supports(enchantment)) {
            draft.reset(level_in(slot, enchantment).name);
        }
    }
}

/// A piece that only gets another material keeps the enchantments that have no control of their own, if they suit it.
fn keep_written_levels(draft: &mut Draft, slot: Slot, old: &ItemStack, new: &ItemStack) {
    let written = |piece: &ItemStack| {
        let has_no_control = |kept| !Enchantment::OF_ARMOR.contains(&kept) && !draft.has(level_of(kept).name);
        piece.enchantments.only(|kept| has_no_control(kept) && new.item.supports(kept))
    };
    let is_one_choice = draft.editor == Editor::Reader && draft.changes.len() == 1 && old.item != new.item;
    let kept = written(old);
    if is_one_choice && written(new).held().is_empty() && !kept.held().is_empty() {
        draft.replace(piece_in(slot).name, &WrittenItem::of(new.item.material().id(), &kept).text());
    }
}

/// Makes a slot take the set's level. A protection that the set now has also replaces the slot's own kind.
fn inherit(draft: &mut Draft, slot: Slot, enchantment: Enchantment, is_present: bool) {
    let replaces_all = is_present && Enchantment::PROTECTIONS.contains(&enchantment);
    for &replaced in if replaces_all { &Enchantment::PROTECTIONS[..] } else { std::slice::from_ref(&enchantment) } {
        draft.reset(level_in(slot, replaced).name);
    }
}

/// Naming one protection drops those that the slot inherits, so they are named too. An emptied one is 0.
fn keep_other_protections(draft: &mut Draft, slot: Slot, piece: &ItemStack) {
    let names = Enchantment::PROTECTIONS.map(|protection| level_in(slot, protection).name);
    let Some(changed) = names.into_iter().find(|&name| draft.is_changed(name)) else { return };
    for (name, protection) in names.into_iter().zip(Enchantment::PROTECTIONS) {
        let level = piece.level(protection);
        if level > 0 && !draft.has(name) {
            draft.imply(name, &level.to_string());
        }
    }
    let would_inherit = Enchantment::PROTECTIONS.iter().any(|&protection| draft.has(level_of(protection).name));
    if would_inherit && !names_a_protection(slot, &|name| draft.has(name)) {
        draft.replace(changed, "0");
    }
}

fn changes_to_levels(gear: &Gear, enchantments: &[Enchantment]) -> Params {
    let mut changes = Vec::new();
    for &enchantment in enchantments {
        changes.push((level_of(enchantment).name.text(), String::new()));
        for &slot in Slot::ALL {
            let level = gear.level(slot, enchantment);
            changes.push((
                level_in(slot, enchantment).name.text(),
                if level > 0 { level.to_string() } else { String::new() },
            ));
        }
    }
    changes
}

/// The changes that give the worn pieces these protections and Feather Falling.
pub(crate) fn changes_to_enchant(gear: &Gear) -> Params {
    changes_to_levels(gear, &[&Enchantment::PROTECTIONS[..], &[Enchantment::FeatherFalling]].concat())
}

/// The changes that put these pieces on.
pub(crate) fn changes_to_wear(gear: &Gear) -> Params {
    let mut changes = changes_to_levels(gear, &Enchantment::OF_ARMOR);
    for &slot in Slot::ALL {
        let ItemStack { item, enchantments, .. } = gear.get(slot);
        let others = enchantments.only(|enchantment| !Enchantment::OF_ARMOR.contains(&enchantment));
        changes.push((piece_in(slot).name.text(), WrittenItem::of(item.material().id(), &others).text()));
    }
    changes.extend(TOTALS.map(|name| (name.text(), String::new())));
    changes
}
