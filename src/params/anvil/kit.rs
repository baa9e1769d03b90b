//! The anvil takes one of a kit's items, and its books.

use super::order::{HELD_ONLY, USE_ALL};
use super::pieces::{OWN, PIECES};
use super::single_use::{RENAME, RIGHT};
use super::ticks::{DONE, TICKED};
use super::{AnvilState, DAMAGE, QUESTION};
use crate::Id;
use crate::kit::Kit;
use crate::minecraft::ItemStack;
use crate::params::exchange::{KitExchange, KitUse, PageItem, Purpose, uses_by_item};
use crate::params::minecraft::item::{ITEM, PENALTY, WrittenItem, write_stacks};
use crate::params::minecraft::kit_query::{BOOKS, KitQuery};
use crate::params::minecraft::wish::{wish_for, wish_names};
use crate::params::name::Name;
use crate::params::{Params, Reading};

pub(super) fn own_params(kit: KitQuery) -> Params {
    kit.beside(&[(ITEM.name, kit.subject()), (PIECES.name, kit.text_of(BOOKS.name).map(String::from))], false)
}

fn holding(books: &[ItemStack]) -> Option<(String, String)> {
    (!books.is_empty()).then(|| (PIECES.name.text(), write_stacks(books)))
}

/// The parameters that ask how to give a plain item, with some prior work, a stack's enchantments.
pub(crate) fn link_to_make(wanted: &ItemStack, penalty: u32, books: &[ItemStack]) -> Params {
    let penalty = (penalty > 0).then(|| (PENALTY.name.text(), penalty.to_string()));
    wish_for(wanted).into_iter().chain(penalty).chain(holding(books)).collect()
}

impl KitExchange for AnvilState {
    fn uses_of(kit: &Kit, _: KitQuery) -> Vec<KitUse> {
        let to_make =
            |stack: &ItemStack| (!stack.enchantments.held().is_empty()).then(|| link_to_make(stack, 0, &kit.books));
        let as_it_is = |stack: &ItemStack| {
            let item = (ITEM.name.text(), WrittenItem::of_stack(stack.item.id(), stack).text());
            Some([item].into_iter().chain(holding(&kit.books)).collect())
        };
        [uses_by_item(kit, Purpose::AsItIs, &as_it_is), uses_by_item(kit, Purpose::ToMake, &to_make)].concat()
    }

    fn replaced_by_a_kit() -> Vec<Name> {
        let of_the_plan = [PIECES.name, USE_ALL.name, HELD_ONLY.name, TICKED.name, DONE.name];
        [
            &wish_names()[..],
            &of_the_plan,
            &[OWN.name, PENALTY.name, DAMAGE.name, QUESTION.name, RIGHT.name, RENAME.name],
        ]
        .concat()
    }

    /// The item with all that is wished for it.
    fn items_for_a_kit(&self, _: &Reading) -> Vec<PageItem> {
        let (order, is_an_order) = (&self.input.order, self.input.single_use.is_none());
        let goal = order.goal.filter(|_| is_an_order).unwrap_or_default();
        vec![PageItem::new(order.pieces[0].raised_to(&goal), None, &[])]
    }
}
