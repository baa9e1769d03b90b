//! A kit's fifteen slots, each under a parameter of its own, so that an item stays where it was put.

use crate::Id;
use crate::kit::{Kit, Place};
use crate::minecraft::{Edition, Gear, Item, ItemStack, Material, Slot};
use crate::params::choices::Choices;
use crate::params::form::Form;
use crate::params::minecraft::EDITION;
use crate::params::minecraft::gear::{Sets, item_in, materials_for, read_gear};
use crate::params::minecraft::item::{Items, WrittenItem};
use crate::params::minecraft::kit_query::{HOTBAR, MAIN_HAND, OFF_HAND, SLOTS};
use crate::params::name::Name;
use crate::params::param::{ItemChoice, Param};
use crate::params::{Language, Params};

/// In the order of [`SLOTS`].
#[derive(Clone, Copy, PartialEq)]
pub struct Slots(pub [ItemStack; SLOTS.len()]);

pub(super) const fn name_of(slot: usize) -> Name {
    Name::new(SLOTS[slot])
}

fn held_items(slot: usize, edition: Edition) -> Items<'static> {
    let suits = |item: Item| item.is_gear() || (item == Item::Hand && slot == MAIN_HAND);
    Items::by_id(Choices::among(suits, |item| item.exists_in(edition) || item == Item::Hand))
}

fn stack_of(written: &WrittenItem, slot: usize) -> ItemStack {
    let item = Slot::ALL.get(slot).map_or(Item::from_id(written.id), |&worn| item_in(worn, written.id));
    item.filter(|&item| item != Item::Hand).map_or(ItemStack::EMPTY, |item| written.on(item))
}

/// What one slot's text says by itself.
pub(super) fn parse_slot(slot: usize, text: &str) -> ItemStack {
    let (edition, worn) = (Edition::default(), Slot::ALL.get(slot).copied());
    let piece = |material: &str| item_in(worn?, material);
    let items =
        worn.map_or(held_items(slot, edition), |worn| Items { choices: materials_for(worn, edition), item_of: &piece });
    WrittenItem::parse(text, &items, &Language::NEUTRAL).map_or(ItemStack::EMPTY, |written| stack_of(&written, slot))
}

/// The armor and the main hand are named even when they are empty, since other calculators would fill them.
pub(super) fn write_slot(slot: usize, stack: &ItemStack) -> String {
    match slot {
        _ if slot < MAIN_HAND => WrittenItem::of_stack(stack.item.material().id(), stack).text(),
        _ if slot == MAIN_HAND || !stack.is_empty() => WrittenItem::of_stack(stack.item.id(), stack).text(),
        _ => String::new(),
    }
}

/// The item of its kind that an edition has and that is nearest in durability.
fn nearest(item: Item, edition: Edition) -> Option<Item> {
    let alike = Item::ALL.iter().copied().filter(|other| other.kind() == item.kind() && other.exists_in(edition));
    alike.min_by_key(|other| (*other != item, other.durability().abs_diff(item.durability())))
}

impl Slots {
    pub(super) const EMPTY: Self = Self([ItemStack::EMPTY; SLOTS.len()]);

    pub(super) fn read(form: &mut Form, edition: Edition) -> Self {
        let gear = read_gear(form, &Sets { usual: Material::None, ..Sets::of_the_player(edition) }, edition);
        Self(std::array::from_fn(|slot| {
            if let Some(&worn) = Slot::ALL.get(slot) {
                return *gear.get(worn);
            }
            let written = form
                .param(Param::new(SLOTS[slot], ItemChoice))
                .offered_if(slot != OFF_HAND || edition.has_off_hand(), EDITION.name)
                .kept_in_link(slot == MAIN_HAND)
                .read(&held_items(slot, edition), if slot == MAIN_HAND { Item::Hand.id() } else { "" }, &|_, _| false);
            stack_of(&written, slot)
        }))
    }

    /// Those of a kit that grew out of these. What was carried stays where it was.
    pub(super) fn grown_to(&self, kit: &Kit) -> Self {
        let (mut slots, mut loose) = (Self::EMPTY, Vec::new());
        for (place, &stack) in kit.items() {
            match Self::slot_of(place) {
                Some(slot) => slots.0[slot] = stack,
                None => loose.push(stack),
            }
        }
        let (taken, free): (Vec<_>, Vec<_>) = (HOTBAR..SLOTS.len()).partition(|&slot| !self.0[slot].is_empty());
        taken.into_iter().chain(free).zip(loose).for_each(|(slot, stack)| slots.0[slot] = stack);
        slots
    }

    /// None for the hotbar.
    pub(super) fn slot_of(place: Place) -> Option<usize> {
        match place {
            Place::Worn(slot) => Some(slot as usize),
            Place::MainHand => Some(MAIN_HAND),
            Place::OffHand => Some(OFF_HAND),
            Place::Carried => None,
        }
    }

    /// The same kit with these items.
    pub(crate) fn filling(&self, mut kit: Kit) -> Kit {
        kit.player.gear = Gear::from_fn(|slot| self.0[slot as usize]);
        kit.carried = self.0[HOTBAR..].iter().copied().filter(|stack| !stack.is_empty()).collect();
        kit.with_main_hand(self.0[MAIN_HAND]).with_off_hand(self.0[OFF_HAND])
    }

    pub(crate) fn only_worn(mut self) -> Self {
        self.0[MAIN_HAND..].fill(ItemStack::EMPTY);
        self
    }

    /// Those that hold something, in the order of a kit's items.
    pub(crate) fn filled(&self) -> Vec<usize> {
        (0..SLOTS.len()).filter(|&slot| !self.0[slot].is_empty()).collect()
    }

    /// With the nearest items and only the enchantments that an edition has.
    pub(crate) fn adapted_to(&self, edition: Edition) -> Self {
        Self(std::array::from_fn(|slot| {
            let stack = self.0[slot];
            let is_there = !stack.is_empty() && (slot != OFF_HAND || edition.has_off_hand());
            nearest(stack.item, edition).filter(|_| is_there).map_or(ItemStack::EMPTY, |item| ItemStack {
                item,
                enchantments: stack.enchantments.only(|enchantment| enchantment.is_in(edition)),
                damage: stack.damage.min(edition.durability(item).saturating_sub(1)),
                ..stack
            })
        }))
    }

    /// The same, but nothing stands in for an item that the edition lacks.
    pub(super) fn counted_in(&self, edition: Edition) -> Self {
        let adapted = self.adapted_to(edition).0;
        Self(std::array::from_fn(|slot| {
            if adapted[slot].item == self.0[slot].item { adapted[slot] } else { ItemStack::EMPTY }
        }))
    }

    /// A text for every slot, which is empty for some empty ones.
    pub(crate) fn params(&self) -> Params {
        self.0.iter().enumerate().map(|(slot, stack)| (SLOTS[slot].into(), write_slot(slot, stack))).collect()
    }
}
