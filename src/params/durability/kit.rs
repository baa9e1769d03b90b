//! The durability calculator takes one of a kit's items.

use super::usage::{AMOUNT, DURABILITY, IS_ARMOR, UNBREAKING, USE};
use super::{DurabilityInput, SECOND_DURABILITY};
use crate::Id;
use crate::kit::Kit;
use crate::minecraft::{Enchantment, ItemStack};
use crate::params::Params;
use crate::params::exchange::{KitExchange, KitUse, PageItem, Purpose, uses_by_item};
use crate::params::minecraft::item::{ITEM, PENALTY, WrittenItem};
use crate::params::minecraft::kit_query::KitQuery;
use crate::params::name::Name;

pub(super) fn own_params(kit: KitQuery) -> Params {
    kit.beside(&[(ITEM.name, kit.subject())], false)
}

/// The parameters that ask how long a stack lasts.
pub(crate) fn link_to_wear_out(stack: &ItemStack) -> Params {
    vec![(ITEM.name.text(), WrittenItem::of_stack(stack.item.id(), stack).text())]
}

impl KitExchange for DurabilityInput {
    fn uses_of(kit: &Kit, _: KitQuery) -> Vec<KitUse> {
        uses_by_item(kit, Purpose::AsItIs, &|stack| Some(link_to_wear_out(stack)))
    }

    fn replaced_by_a_kit() -> Vec<Name> {
        vec![
            USE.name,
            DURABILITY.name,
            IS_ARMOR.name,
            UNBREAKING.name,
            AMOUNT.name,
            PENALTY.name,
            SECOND_DURABILITY.name,
        ]
    }

    fn items_for_a_kit(&self) -> Vec<PageItem> {
        let Some(item) = self.usage.item else { return Vec::new() };
        let lost = self.usage.durability.map_or(0, |left| self.usage.edition.durability(item).saturating_sub(left));
        let stack = ItemStack::of(item).with(Enchantment::Unbreaking, self.usage.unbreaking);
        vec![PageItem::new(stack.with_damage(lost).with_penalty(self.penalty), None, &[Enchantment::Unbreaking])]
    }
}
