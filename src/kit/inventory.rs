//! A kit, and the places in it.

use macro_rules_attribute::apply;

use super::limits;
use crate::minecraft::checks::{check_choice, offered};
use crate::minecraft::editions::Feature;
use crate::minecraft::limits::TOTEMS;
use crate::minecraft::{Edition, Item, ItemStack, Player, Slot};
use crate::{ErrorCode, Id, Result};

/// What a player wears, holds and carries.
///
/// ```
/// use armorlab::kit::Kit;
/// use armorlab::minecraft::{Item, Material, Player};
///
/// let kit = Kit::default().with_player(Player::wearing(Material::Iron)).with_main_hand(Item::IronSword.into());
/// assert_eq!(kit.off_hand.item, Item::Hand);
/// ```
#[apply(input)]
#[non_exhaustive]
pub struct Kit {
    /// Their armor, totems, health and effects.
    pub player: Player,
    /// By default empty.
    pub main_hand: ItemStack,
    /// By default empty. A totem counts among the player's, and not here.
    pub off_hand: ItemStack,
    /// Up to a hotbar of other items.
    pub carried: Vec<ItemStack>,
}

setters!(Kit {
    with_player -> player: Player,
    with_main_hand -> main_hand: ItemStack,
    with_off_hand -> off_hand: ItemStack,
    with_carried -> carried: Vec<ItemStack>
});

impl Default for Kit {
    fn default() -> Self {
        Self { player: Player::default(), main_hand: ItemStack::EMPTY, off_hand: ItemStack::EMPTY, carried: Vec::new() }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Place {
    Worn(Slot),
    MainHand,
    OffHand,
    Carried,
}

impl Item {
    /// Whether a calculator has something to say of it.
    pub(super) fn is_gear(self) -> bool {
        self.wears() || self.kind().slot().is_some() || self == Self::EnchantedBook
    }
}

impl Kit {
    /// Its items, from the head to the last that is carried.
    pub(super) fn items(&self) -> impl Iterator<Item = (Place, &ItemStack)> {
        let worn = Slot::ALL.iter().map(|&slot| (Place::Worn(slot), self.player.gear.get(slot)));
        let held = [(Place::MainHand, &self.main_hand), (Place::OffHand, &self.off_hand)];
        let carried = self.carried.iter().map(|stack| (Place::Carried, stack));
        worn.chain(held).chain(carried).filter(|(_, stack)| !stack.is_empty())
    }

    /// Where a player would put an item that they are given.
    pub(super) fn place_for(&self, item: Item) -> Place {
        match item.kind().slot() {
            Some(slot) if self.player.gear.get(slot).is_empty() => Place::Worn(slot),
            None if item == Item::Shield && self.off_hand.is_empty() => Place::OffHand,
            None if item.is_weapon() && self.main_hand.is_empty() => Place::MainHand,
            _ => Place::Carried,
        }
    }

    /// It replaces what was worn or held there. Tells whether there was room.
    pub(super) fn put(&mut self, place: Place, stack: ItemStack) -> bool {
        match place {
            Place::Worn(slot) => *self.player.gear.get_mut(slot) = stack,
            Place::MainHand => self.main_hand = stack,
            Place::OffHand => self.off_hand = stack,
            Place::Carried if self.carried.len() < limits::CARRIED.max as usize => self.carried.push(stack),
            Place::Carried => return false,
        }
        true
    }

    pub(super) fn check(&self, edition: Edition) -> Result<()> {
        let Player { gear, totems, .. } = self.player;
        // Bedrock has totems, though what they do there is not known.
        let has_totems = edition.has(Feature::Totem) || edition.is_recorded();
        let of_the_totems = TOTEMS.check("totems", totems).and(offered("totems", totems == 0 || has_totems));
        gear.check(edition).and(of_the_totems).map_err(|error| error.inside("player"))?;
        limits::CARRIED.check_size("carried", self.carried.len(), ErrorCode::TooMany)?;
        self.items().try_for_each(|(place, stack)| {
            let is_gear = check_choice("item", stack.item, Item::is_gear, |item| item.exists_in(edition));
            is_gear.and_then(|()| stack.check(edition)).map_err(|error| match place {
                Place::Worn(slot) => error.inside(slot.id()).inside("player"),
                Place::MainHand => error.inside("mainHand"),
                Place::OffHand => error.inside("offHand"),
                Place::Carried => error.inside("carried"),
            })
        })
    }
}
