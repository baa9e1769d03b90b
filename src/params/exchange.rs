//! What a calculator's page takes from a saved kit, and what it gives to one.

use macro_rules_attribute::apply;

use super::minecraft::kit_query::KitQuery;
use super::name::Name;
use super::parameters::Parameters;
use super::{Params, Reading};
use crate::Id;
use crate::kit::{Kit, Place};
use crate::minecraft::{Enchantment, EnchantmentSet, Gear, ItemStack, Slot};

ids! {
    /// What a calculator asks about a kit's item.
    pub enum Purpose("purpose") {
        AsItIs = "as_it_is",
        /// How a plain item gets its enchantments.
        ToMake = "to_make",
    }
}

/// One way to put a kit on a page.
#[apply(output)]
pub struct KitUse {
    /// None where the page takes the whole kit.
    pub item: Option<ItemStack>,
    /// What is asked of it.
    pub purpose: Purpose,
    /// The parameters that it sets.
    pub params: Params,
}

/// An item that a page is about.
pub struct PageItem {
    pub(super) stack: ItemStack,
    /// Where the page has it, if it says.
    pub(super) place: Option<Place>,
    /// The enchantments whose absence the page states. A kit's like item keeps its others.
    pub(super) decided: EnchantmentSet,
    /// Whether no wear means that it is whole, and not that the page does not say.
    pub(super) states_wear: bool,
}

impl PageItem {
    pub(super) fn new(stack: ItemStack, place: Option<Place>, decided: &[Enchantment]) -> Self {
        Self { stack, place, decided: EnchantmentSet::of(decided), states_wear: false }
    }

    pub(super) fn worn(gear: &Gear, decided: &[Enchantment]) -> Vec<Self> {
        Slot::ALL.iter().map(|&slot| Self::new(*gear.get(slot), Some(Place::Worn(slot)), decided)).collect()
    }
}

/// The defaults are for a calculator that has no use for a kit.
pub trait KitExchange: Parameters {
    /// By default the whole kit, as the calculator takes its query.
    fn uses_of(_: &Kit, query: KitQuery) -> Vec<KitUse> {
        let whole = |params| KitUse { item: None, purpose: Purpose::AsItIs, params };
        Self::from_kit(query).map(whole).into_iter().collect()
    }

    /// The parameters that describe what a kit takes the place of.
    fn replaced_by_a_kit() -> Vec<Name> {
        Vec::new()
    }

    /// Those of the worked example that describe its world, and so go when a kit replaces that example untouched.
    fn of_the_examples_world() -> Vec<Name> {
        Vec::new()
    }

    /// What saving to a kit puts in it.
    fn items_for_a_kit(&self, _: &Reading) -> Vec<PageItem> {
        Vec::new()
    }
}

/// A use for each of a kit's items that wears. `params_of` gives none for one that the purpose does not suit.
pub(super) fn uses_by_item(
    kit: &Kit,
    purpose: Purpose,
    params_of: &dyn Fn(&ItemStack) -> Option<Params>,
) -> Vec<KitUse> {
    let wearing = kit.items().map(|(_, stack)| stack).filter(|stack| stack.item.wears());
    wearing.filter_map(|stack| Some(KitUse { item: Some(*stack), purpose, params: params_of(stack)? })).collect()
}
