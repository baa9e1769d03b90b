//! A kit, and the places in it.

use macro_rules_attribute::apply;

use super::limits;
use crate::minecraft::checks::{check_choice, offered};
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
    /// The enchanted books that they have, with which to make it.
    pub books: Vec<ItemStack>,
}

setters!(Kit {
    with_player -> player: Player,
    with_main_hand -> main_hand: ItemStack,
    with_off_hand -> off_hand: ItemStack,
    with_carried -> carried: Vec<ItemStack>,
    with_books -> books: Vec<ItemStack>
});

impl Default for Kit {
    fn default() -> Self {
        let (player, carried, books) = Default::default();
        Self { player, main_hand: ItemStack::EMPTY, off_hand: ItemStack::EMPTY, carried, books }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Place {
    Worn(Slot),
    MainHand,
    OffHand,
    Carried,
}

impl Item {
    /// Whether a kit can wear, hold or carry it.
    pub(crate) fn is_gear(self) -> bool {
        self.wears() || self.kind().slot().is_some()
    }

    /// A kit names what is worn by its material, which a mob's head shares with the carved pumpkin.
    pub(super) fn worn_in(self) -> Option<Slot> {
        self.kind().slot().filter(|&slot| self.material().piece(slot) == Some(self))
    }
}

impl ItemStack {
    /// Whether a player would not keep it: it is plain, and the other is of its kind and lasts at least as long.
    pub(crate) fn is_outgrown_by(&self, other: &Self) -> bool {
        self.enchantments.held().is_empty()
            && self.item.kind() == other.item.kind()
            && self.item.durability() <= other.item.durability()
    }
}

impl Kit {
    /// Its items but for its books, from the head to the last that is carried.
    pub(crate) fn items(&self) -> impl Iterator<Item = (Place, &ItemStack)> {
        let worn = Slot::ALL.iter().map(|&slot| (Place::Worn(slot), self.player.gear.get(slot)));
        let held = [(Place::MainHand, &self.main_hand), (Place::OffHand, &self.off_hand)];
        let carried = self.carried.iter().map(|stack| (Place::Carried, stack));
        worn.chain(held).chain(carried).filter(|(_, stack)| !stack.is_empty())
    }

    /// Where a player would put an item that they are given.
    pub(crate) fn place_for(&self, item: Item) -> Place {
        match item.worn_in() {
            Some(slot) if self.player.gear.get(slot).is_empty() => Place::Worn(slot),
            None if item == Item::Shield && self.off_hand.is_empty() => Place::OffHand,
            None if item.is_weapon() && self.main_hand.is_empty() => Place::MainHand,
            _ => Place::Carried,
        }
    }

    /// It replaces what was worn or held there. Tells whether there was room.
    pub(super) fn put(&mut self, place: Place, stack: ItemStack) -> bool {
        match place {
            _ if stack.is_book() && self.books.len() < limits::BOOKS.max as usize => self.books.push(stack),
            _ if stack.is_book() => return false,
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
        let of_the_totems =
            TOTEMS.check("totems", totems).and(offered("totems", totems == 0 || edition.has_totem_items()));
        gear.check(edition).and(of_the_totems).map_err(|error| error.inside("player"))?;
        limits::CARRIED.check_size("carried", self.carried.len(), ErrorCode::TooMany)?;
        limits::BOOKS.check_size("books", self.books.len(), ErrorCode::TooMany)?;
        for (place, book) in self.books.iter().enumerate() {
            let is_a_book = check_choice("item", book.item, |item| item == Item::EnchantedBook, |_| true);
            is_a_book.and_then(|()| book.check(edition)).map_err(|error| error.inside_list("books", place))?;
        }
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
