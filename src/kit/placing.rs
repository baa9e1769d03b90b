//! Puts what a text says into a kit.

use super::findings::{Findings, FoundItem, PasteProblemKind};
use super::inventory::{Kit, Place};
use crate::Id;
use crate::minecraft::limits::ATTRIBUTE;
use crate::minecraft::{ItemStack, Player, Slot};

/// A pasted item, and where it went.
type Placed = (Place, FoundItem);

fn own_totals(stack: &ItemStack) -> [f32; 2] {
    [stack.item.defense(), stack.item.toughness()].map(f32::from)
}

/// The one that stayed in a place.
fn last_in(placed: &[Placed], place: Place) -> Option<&FoundItem> {
    placed.iter().rfind(|(taken, _)| *taken == place && place != Place::Carried).map(|(_, item)| item)
}

impl Findings {
    pub(super) fn added_to(&mut self, before: &Kit) -> Kit {
        let mut kit = before.clone().with_player(self.player);
        let placed = self.place_items(&mut kit);
        self.carry_the_displaced(before, &placed, &mut kit);
        [kit.player.armor, kit.player.toughness] = self.totals_after(&before.player, &placed);
        kit
    }

    /// What has a place takes it first, so that an item that is only given finds one that is free.
    fn place_items(&mut self, kit: &mut Kit) -> Vec<Placed> {
        let (with_a_place, others): (Vec<_>, Vec<_>) = std::mem::take(&mut self.items)
            .into_iter()
            .partition(|item| item.place.is_some_and(|place| place != Place::Carried));
        let (packed, loose): (Vec<_>, Vec<_>) = others.into_iter().partition(|item| item.is_packed);
        let mut placed = Vec::new();
        for item in with_a_place.into_iter().chain(loose).chain(packed) {
            let place = item.place.unwrap_or(kit.place_for(item.stack.item));
            self.line = item.line;
            if !kit.put(place, item.stack) {
                self.report(PasteProblemKind::NoRoom, item.stack.item.id());
                continue;
            }
            if item.totals.is_some() && item.stack.item.kind().slot().is_some() && !matches!(place, Place::Worn(_)) {
                self.report(PasteProblemKind::NotKept, "attribute_modifiers");
            }
            placed.push((place, item));
        }
        placed
    }

    /// But for those that the text names again, wherever it puts them.
    fn carry_the_displaced(&mut self, before: &Kit, placed: &[Placed], kit: &mut Kit) {
        for (place, old) in before.items() {
            let Some(new) = last_in(placed, place).filter(|new| !new.stack.is_book()) else { continue };
            let is_named_again = placed
                .iter()
                .any(|(_, item)| (item.stack.item, item.stack.enchantments) == (old.item, old.enchantments));
            if !is_named_again && !old.is_outgrown_by(&new.stack) {
                let has_room = kit.put(Place::Carried, *old);
                self.line = new.line;
                self.report(
                    if has_room { PasteProblemKind::PutAside } else { PasteProblemKind::NoRoom },
                    old.item.id(),
                );
            }
        }
    }

    /// The custom armor points and toughness. A kit does not know which of its pieces gave it its own, so those go with any.
    fn totals_after(&mut self, before: &Player, placed: &[Placed]) -> [Option<f32>; 2] {
        let (mut given, mut has_new) = ([before.armor, before.toughness], false);
        let (mut of_the_kept, mut of_the_new) = ([0.0; 2], [0.0; 2]);
        for &slot in Slot::ALL {
            let (old, new) = (before.gear.get(slot), last_in(placed, Place::Worn(slot)));
            let (sums, totals) = match new {
                Some(new) => (&mut of_the_new, new.totals.unwrap_or(own_totals(&new.stack))),
                None => (&mut of_the_kept, own_totals(old)),
            };
            *sums = [sums[0] + totals[0], sums[1] + totals[1]];
            has_new |= new.is_some_and(|new| new.totals.is_some());
            if let Some(new) = new.filter(|_| !old.is_empty() && given != [None; 2]) {
                (given, self.line) = ([None; 2], new.line);
                self.report(PasteProblemKind::NotKept, "attribute_modifiers");
            }
        }
        [0, 1].map(|which| {
            let start = given[which].or(has_new.then_some(of_the_kept[which]))?;
            Some((start + of_the_new[which]).min(ATTRIBUTE.max as f32))
        })
    }
}
