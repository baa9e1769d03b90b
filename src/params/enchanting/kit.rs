//! The enchanting calculator takes one of a kit's items.

use super::table::HINT;
use super::{BOOK_LEVEL, ENCHANTMENT, EnchantingQuestion, EnchantingState, PRICE, QUESTION};
use crate::kit::Kit;
use crate::minecraft::ItemStack;
use crate::params::exchange::{KitExchange, KitUse, PageItem, Purpose, uses_by_item};
use crate::params::minecraft::item::ITEM;
use crate::params::minecraft::kit_query::KitQuery;
use crate::params::minecraft::wish::{wish_for, wish_names};
use crate::params::name::Name;
use crate::params::{Params, Reading};

pub(super) fn own_params(kit: KitQuery) -> Params {
    kit.beside(&[(ITEM.name, kit.subject())], false)
}

impl KitExchange for EnchantingState {
    fn uses_of(kit: &Kit, _: KitQuery) -> Vec<KitUse> {
        uses_by_item(kit, Purpose::ToMake, &|stack| Some(wish_for(stack)))
    }

    fn replaced_by_a_kit() -> Vec<Name> {
        [wish_names(), vec![QUESTION.name, HINT.name, ENCHANTMENT.name, BOOK_LEVEL.name, PRICE.name]].concat()
    }

    /// The item with all that is wished for it. A book is one that the player then has.
    fn items_for_a_kit(&self, _: &Reading) -> Vec<PageItem> {
        let stack = match self.table.item {
            _ if self.question == EnchantingQuestion::Librarian => {
                ItemStack::book().with(self.trade.enchantment, self.trade.level)
            }
            item if item.is_gear() => {
                ItemStack::of(item).with_enchantments(self.table.enchantments).raised_to(&self.table.want)
            }
            _ => ItemStack::book().raised_to(&self.table.want),
        };
        vec![PageItem::new(stack, None, &[])]
    }
}
