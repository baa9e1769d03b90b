//! The enchantments that a player wants on an item. Each has a parameter of its own name.

use super::EDITION;
use super::item::ITEM;
use crate::Id;
use crate::minecraft::{Edition, Enchantment, EnchantmentLevels, ItemStack};
use crate::params::form::Form;
use crate::params::name::Name;
use crate::params::param::level_of;
use crate::params::{Params, View};

/// `highest` gives the last level to offer of an enchantment, and `fits` whether the item takes it.
pub(in crate::params) fn read_wish(
    form: &mut Form,
    edition: Edition,
    highest: &dyn Fn(Enchantment) -> u32,
    fits: &dyn Fn(Enchantment) -> bool,
) -> EnchantmentLevels {
    let mut wish = EnchantmentLevels::default();
    for &enchantment in Enchantment::ALL {
        let level = form
            .param(level_of(enchantment).topping_at(highest(enchantment)))
            .offered_if(enchantment.is_in(edition), EDITION.name)
            .offered_if(fits(enchantment), ITEM.name)
            .or(0);
        wish.set(enchantment, level);
    }
    wish
}

/// The parameters that wish for a plain item with a stack's enchantments.
pub(in crate::params) fn wish_for(wanted: &ItemStack) -> Params {
    let level = |enchantment| (level_of(enchantment).name.text(), wanted.level(enchantment).to_string());
    let levels = wanted.enchantments.present().into_iter().map(level);
    [(ITEM.name.text(), wanted.item.id().into())].into_iter().chain(levels).collect()
}

/// The item's parameter, and those of every wish.
pub(in crate::params) fn wish_names() -> Vec<Name> {
    Enchantment::ALL.iter().map(|&enchantment| level_of(enchantment).name).chain([ITEM.name]).collect()
}

/// For a wish of which nothing counts: if some was given, the answer is not that of no wish. Only the full view goes on,
/// since it asks for others.
pub(in crate::params) fn refuse_an_unfit_wish(form: &mut Form) {
    let is_partial = form.is_for_article() || form.is_view(View::Compact) || form.is_view(View::Table);
    let unfit = form.fields.iter().find(|field| field.is_level && !field.lacking.is_empty());
    if let Some(field) = unfit.filter(|_| is_partial) {
        let cause = if field.is_set_aside_by(EDITION.name) { EDITION.name } else { ITEM.name };
        form.cannot_answer(field.declared, cause, Params::new());
    }
}
