//! One use of the anvil: what lies in its right slot, and the name.

use super::pieces::takes_enchantments;
use crate::Id;
use crate::anvil::{AnvilRules, AnvilUse};
use crate::minecraft::{Edition, Item, ItemStack, limits};
use crate::params::choices::Choices;
use crate::params::form::Form;
use crate::params::minecraft::item::Items;
use crate::params::param::{Flag, ItemChoice, Number, Param, number};
use crate::text::Unit;

pub(super) const RIGHT: Param<ItemChoice> = Param::new("right", ItemChoice);
/// A full stack by default, of which the anvil takes what it needs.
const UNITS: Param<Number> = number("units", limits::STACK, Unit::None);
pub(crate) const RENAME: Param<Flag> = Param::new("rename", Flag);

/// It stands for all the materials that repair an item.
pub(crate) fn material_of(item: Item, edition: Edition) -> Option<Item> {
    edition.repair_materials(item).first().copied()
}

pub(super) fn read_single_use(form: &mut Form, left: &ItemStack, rules: &AnvilRules) -> AnvilUse {
    let materials: Vec<_> = Item::ALL.iter().filter_map(|&item| material_of(item, Edition::default())).collect();
    let is_material = |item: Item| materials.contains(&item);
    let choices = Choices::among(
        |item: Item| item.is_enchantable() || is_material(item),
        |item| is_material(item) || takes_enchantments(item, rules.edition),
    );
    let written = form.param(RIGHT).read(&Items::by_id(choices), "", &|_, _| false);
    let right = Item::from_id(written.id).map(|item| written.on(item));
    let is_stack = right.is_some_and(|right| is_material(right.item));
    let units = form.param(UNITS).counts_if(is_stack, RIGHT.name).whole_or(limits::STACK.max as u32);
    let right = right.map(|right| right.with_count(if is_stack { units } else { 1 }));
    AnvilUse { rename: form.param(RENAME).read(), ..AnvilUse::under(rules, *left, right) }
}
