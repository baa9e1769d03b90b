//! The durability calculator takes one of a kit's items.

use super::usage::{AMOUNT, DURABILITY, IS_ARMOR, UNBREAKING, USE};
use super::{DurabilityInput, PERCENT, SECOND_DURABILITY};
use crate::Id;
use crate::kit::Kit;
use crate::minecraft::{Enchantment, Item, ItemStack};
use crate::params::choices::Choices;
use crate::params::exchange::{KitExchange, KitUse, PageItem, Purpose, uses_by_item};
use crate::params::minecraft::item::{ITEM, Items, PENALTY, WrittenItem};
use crate::params::minecraft::kit_query::KitQuery;
use crate::params::name::Name;
use crate::params::{Language, Params, Reading};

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

    fn of_the_examples_world() -> Vec<Name> {
        vec![PERCENT.name]
    }

    fn items_for_a_kit(&self, reading: &Reading) -> Vec<PageItem> {
        let Some(item) = self.usage.item else { return Vec::new() };
        let lost = self.usage.durability.map_or(0, |left| self.usage.edition.durability(item).saturating_sub(left));
        // The item may be written with enchantments that have no bearing on its wear.
        let text = reading.record(ITEM.name).and_then(|record| record.linked.as_deref()).unwrap_or("");
        let written = WrittenItem::parse(text, &Items::by_id(Choices::all::<Item>()), &Language::NEUTRAL);
        let stack = written
            .map_or(ItemStack::of(item), |written| written.on(item))
            .with(Enchantment::Unbreaking, self.usage.unbreaking);
        let worn = stack.with_damage(lost).with_penalty(self.penalty);
        vec![PageItem { states_wear: true, ..PageItem::new(worn, None, &[Enchantment::Unbreaking]) }]
    }
}
