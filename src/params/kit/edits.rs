use super::slots::{name_of, parse_slot, write_slot};
use super::{KitState, Slots};
use crate::kit::shapes_a_plan;
use crate::minecraft::{Edition, ItemStack};
use crate::params::edit::{Draft, Editor};
use crate::params::minecraft::gear::{MATERIAL, level_names};
use crate::params::minecraft::gear_edits::follow_gear;
use crate::params::minecraft::kit_query::{SLOTS, TICKED};
use crate::params::parameters::Read;
use crate::text::{Decimal, joined};

pub(super) fn imply(draft: &mut Draft, before: &Read<KitState>, after: &Read<KitState>) {
    if draft.editor == Editor::Page {
        return;
    }
    let of_the_set = [level_names(), vec![MATERIAL.name]].concat();
    let mut slots = after.state.given;
    if of_the_set.iter().any(|&name| draft.is_changed(name)) {
        follow_gear(draft, [before, after].map(|read| &read.state.input.order.kit.player.gear), &after.reading);
    } else {
        // Each slot then says all of its item. What was refused stays, to be mended.
        let is_sound = |name| after.reading.record(name).is_none_or(|record| record.error.is_none());
        for slot in (0..SLOTS.len()).filter(|&slot| is_sound(name_of(slot))) {
            slots.0[slot] = edited(draft, slot, before, after);
            draft.replace(name_of(slot), &write_slot(slot, &slots.0[slot]));
        }
        of_the_set.into_iter().filter(|&name| is_sound(name)).for_each(|name| draft.reset(name));
    }
    keep_ticks(draft, &before.state, &after.state, &slots);
}

fn edited(draft: &Draft, slot: usize, before: &Read<KitState>, after: &Read<KitState>) -> ItemStack {
    let old = before.state.given.0[slot];
    if !draft.is_changed(name_of(slot)) {
        return old;
    }
    let new =
        parse_slot(slot, after.reading.record(name_of(slot)).and_then(|record| record.linked.as_deref()).unwrap_or(""));
    // A whole kit at once, such as a pasted one, is taken as it is.
    if draft.changes.len() == 1 { refitted(&old, new, after.state.input.order.edition) } else { new }
}

/// A new enchantment replaces its rivals. Another item that is only named keeps what fits it.
fn refitted(old: &ItemStack, new: ItemStack, edition: Edition) -> ItemStack {
    if new.item == old.item {
        let added = new.enchantments.held() - old.enchantments.held();
        new.with_enchantments(new.enchantments.only(|kept| added.has(kept) || !added.meets(edition.rivals(kept))))
    } else if new == ItemStack::of(new.item) && !new.is_empty() {
        let penalty = if new.item.kind() == old.item.kind() { old.penalty } else { 0 };
        new.with_enchantments(old.enchantments.only(|kept| new.item.supports(kept))).with_penalty(penalty)
    } else {
        new
    }
}

/// Those of the plans that cannot have changed. They follow an item to another slot.
fn keep_ticks(draft: &mut Draft, before: &KitState, after: &KitState, slots: &Slots) {
    let [old, new] = [&before.input.order, &after.input.order];
    let [had, has] =
        [old, new].map(|order| order.kit.books.iter().filter(|book| shapes_a_plan(book)).collect::<Vec<_>>());
    let has_the_plan_of = |slot: usize, old_slot: usize| {
        let [was, is] = [before.given.0[old_slot], slots.0[slot]];
        (was.item.kind(), was.enchantments) == (is.item.kind(), is.enchantments)
            && (!new.worked || was.penalty == is.penalty)
    };
    let is_as_planned = |slot: usize| has_the_plan_of(slot, slot);
    let moved_to = |old_slot| (0..SLOTS.len()).find(|&slot| !is_as_planned(slot) && has_the_plan_of(slot, old_slot));
    let wants = |slot: usize, book: &ItemStack| {
        [&before.given, slots].iter().any(|kit| kit.0[slot].enchantments.held().meets(book.enchantments.held()))
    };
    let has_a_claim = |slot: usize| had.iter().chain(&has).any(|book| wants(slot, book));
    // Such books go to whichever item gains most.
    let shares_alike = had == has && (0..SLOTS.len()).filter(|&slot| has_a_claim(slot)).all(is_as_planned);
    let has_the_same_rules = (old.edition, old.worked) == (new.edition, new.worked);
    let follow = |&(slot, step): &(usize, u32)| {
        let is_alike = has_the_same_rules && (shares_alike || !has_a_claim(slot));
        Some((Some(slot).filter(|&slot| is_as_planned(slot)).or_else(|| moved_to(slot)).filter(|_| is_alike)?, step))
    };
    let ticked: Vec<_> = before.ticked.iter().filter_map(follow).collect();
    if ticked != before.ticked {
        let entry =
            |&(slot, step): &(usize, u32)| joined(&[SLOTS[slot], &Decimal::whole(step.into()).canonical()], ":");
        let kept: Vec<_> = ticked.iter().map(entry).collect();
        draft.imply(TICKED.name, &joined(&kept.iter().map(String::as_str).collect::<Vec<_>>(), ";"));
    }
}
