//! Puts what a text says into a kit.

use super::findings::{Findings, FoundItem, PasteProblemKind};
use super::inventory::{Kit, Place};
use crate::Id;
use crate::minecraft::{Slot, limits::ATTRIBUTE};

impl Findings {
    /// What has a place takes it first, so that an item that is only given finds one that is free.
    pub(super) fn added_to(&mut self, kit: Kit) -> Kit {
        let enchanted: Vec<_> =
            kit.items().map(|(_, &stack)| stack).filter(|stack| !stack.enchantments.held().is_empty()).collect();
        let (mut kit, mut custom) = (kit.with_player(self.player), [None; 4]);
        let (placed, others): (Vec<_>, Vec<_>) = std::mem::take(&mut self.items)
            .into_iter()
            .partition(|item| item.place.is_some_and(|place| place != Place::Carried));
        let (packed, loose): (Vec<_>, Vec<_>) = others.into_iter().partition(|item| item.is_packed);
        for FoundItem { stack, place, totals, line, .. } in placed.into_iter().chain(loose).chain(packed) {
            let place = place.unwrap_or(kit.place_for(stack.item));
            self.line = line;
            if !kit.put(place, stack) {
                self.report(PasteProblemKind::NoRoom, stack.item.id());
            } else if let Place::Worn(slot) = place {
                custom[slot as usize] = totals;
            } else if totals.is_some() && stack.item.kind().slot().is_some() {
                self.report(PasteProblemKind::NotKept, "attribute_modifiers");
            }
        }
        for old in enchanted {
            let is_kept = kit.items().any(|(_, new)| (new.item, new.enchantments) == (old.item, old.enchantments));
            if !is_kept && !kit.put(Place::Carried, old) {
                self.report(PasteProblemKind::NoRoom, old.item.id());
            }
        }
        if custom.iter().any(Option::is_some) {
            let of_slot = |&slot: &Slot| {
                let item = kit.player.gear.get(slot).item;
                custom[slot as usize].unwrap_or([item.defense(), item.toughness()].map(f32::from))
            };
            let total =
                |which: usize| Slot::ALL.iter().map(|slot| of_slot(slot)[which]).sum::<f32>().min(ATTRIBUTE.max as f32);
            (kit.player.armor, kit.player.toughness) = (Some(total(0)), Some(total(1)));
        }
        kit
    }
}
