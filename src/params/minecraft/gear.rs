//! What is worn: a material and levels for the whole set, which each slot's own parameters override.

use super::EDITION;
use super::item::{Items, WrittenItem};
use crate::Id;
use crate::minecraft::{Edition, Enchantment, EnchantmentLevels, Gear, Item, ItemStack, Material, Slot};
use crate::params::choices::Choices;
use crate::params::form::Form;
use crate::params::name::Name;
use crate::params::param::{ItemChoice, Level, Param, level_of};

pub(crate) const MATERIAL: Param<ItemChoice> = Param::new("material", ItemChoice).named_for_others("armor");

pub(in crate::params) fn piece_in(slot: Slot) -> Param<ItemChoice> {
    Param::new(slot.id(), ItemChoice)
}

pub(super) fn level_in(slot: Slot, enchantment: Enchantment) -> Param<Level> {
    let of_the_set = level_of(enchantment);
    of_the_set.named(of_the_set.name.in_family(slot.id()))
}

pub(in crate::params) fn materials_for(slot: Slot, edition: Edition) -> Choices {
    Choices::among(|material: Material| material.fits(slot), |material| material.is_in(edition))
}

/// The item that a material's id names in a slot, which is none for an empty one.
pub(in crate::params) fn item_in(slot: Slot, material: &str) -> Option<Item> {
    Material::from_id(material)?.piece(slot)
}

/// A slot that names a protection has it instead of the set's, as a piece in survival would.
pub(super) fn names_a_protection(slot: Slot, is_given: &dyn Fn(Name) -> bool) -> bool {
    Enchantment::PROTECTIONS.iter().any(|&protection| is_given(level_in(slot, protection).name))
}

/// The parameters that give a level to the whole set, or to one slot.
pub(in crate::params) fn level_names() -> Vec<Name> {
    let of_one = |enchantment| {
        let of_the_slots = Slot::ALL.iter().map(move |&slot| level_in(slot, enchantment).name);
        of_the_slots.chain([level_of(enchantment).name])
    };
    Enchantment::OF_ARMOR.into_iter().flat_map(of_one).collect()
}

/// All that say what is worn.
pub(in crate::params) fn gear_names() -> Vec<Name> {
    let pieces = Slot::ALL.iter().map(|&slot| piece_in(slot).name);
    pieces.chain([MATERIAL.name]).chain(level_names()).collect()
}

fn has_a_parameter(name: &str) -> bool {
    Enchantment::OF_ARMOR.iter().any(|enchantment| enchantment.id() == name)
}

/// How a wearer's whole set is chosen.
pub(in crate::params) struct Sets {
    pub materials: Choices,
    pub usual: Material,
    /// The parameter because of which there is no such choice, if there is none.
    pub withdrawn_by: Option<Name>,
    /// So that no state is mistaken for a request for the example.
    pub is_kept_in_link: bool,
}

impl Sets {
    /// Any material, and by default the edition's best.
    pub fn of_the_player(edition: Edition) -> Self {
        let usual = if Material::Netherite.is_in(edition) { Material::Netherite } else { Material::Diamond };
        let materials = Choices::offering(|material: Material| material.is_in(edition));
        Self { materials, usual, withdrawn_by: None, is_kept_in_link: false }
    }

    pub fn read(&self, form: &mut Form, is_overridden: bool) -> WrittenItem {
        // The helmet has the least durability of a set.
        let weakest = |material: &str| item_in(Slot::Head, material).or(item_in(Slot::Chest, material));
        let items = Items { choices: self.materials.clone(), item_of: &weakest };
        let suits_a_set = |material: &str, name: &str| has_a_parameter(name) && item_in(Slot::Feet, material).is_some();
        form.counting_if(!is_overridden, piece_in(Slot::Head).name, |form| {
            form.param(MATERIAL).withdrawn_by(self.withdrawn_by).kept_in_link(self.is_kept_in_link).read(
                &items,
                self.usual.id(),
                &suits_a_set,
            )
        })
    }
}

fn read_slot(form: &mut Form, slot: Slot, set: &WrittenItem, edition: Edition) -> WrittenItem {
    let usual = if item_in(slot, set.id).is_some() { set.id } else { Material::None.id() };
    let items = Items { choices: materials_for(slot, edition), item_of: &|material| item_in(slot, material) };
    form.param(piece_in(slot)).read(&items, usual, &|_, name| has_a_parameter(name))
}

/// A slot as it is given, before anything of the set.
struct Given {
    slot: Slot,
    item: Item,
    written: WrittenItem,
    is_named: bool,
}

impl Given {
    /// Whether it has a say of its own in an enchantment.
    fn overrides(&self, form: &Form, enchantment: Enchantment) -> bool {
        let names = |other| form.has(level_in(self.slot, other).name) || self.written.level(other).is_some();
        if Enchantment::PROTECTIONS.contains(&enchantment) {
            Enchantment::PROTECTIONS.into_iter().any(names)
        } else {
            self.written.level(enchantment).is_some()
        }
    }
}

pub(in crate::params) fn read_gear(form: &mut Form, sets: &Sets, edition: Edition) -> Gear {
    let (set, _) = form.peek(|form| sets.read(form, false));
    let peek = |&slot: &Slot| {
        let (written, records) = form.peek(|form| read_slot(form, slot, &set, edition));
        let is_named = records.iter().all(|record| record.linked.is_some() && record.lacking.is_empty());
        Given { slot, item: item_in(slot, written.id).unwrap_or(Item::Hand), written, is_named }
    };
    let slots: Vec<_> = Slot::ALL.iter().map(peek).collect();
    sets.read(form, slots.iter().all(|given| given.is_named));
    let of_the_set = read_set_levels(form, &set, &slots, edition);
    Gear::from_fn(|slot| {
        let given = &slots[slot as usize];
        read_slot(form, slot, &set, edition);
        // What is written on a material of one piece is written on that piece.
        let is_the_set = item_in(slot, set.id) == Some(given.item) && item_in(Slot::Feet, set.id).is_none();
        let suits = |enchantment| given.item.supports(enchantment) || (is_the_set && set.level(enchantment).is_some());
        let inherited = of_the_set.only(|enchantment| suits(enchantment) && !given.overrides(form, enchantment));
        let base = if given.is_named { &given.written } else { &set };
        let mut piece = base.on(given.item).with_enchantments(inherited);
        for enchantment in given.written.on(given.item).enchantments.present() {
            piece = piece.with(enchantment, given.written.level(enchantment).unwrap_or(0));
        }
        read_slot_levels(form, given, piece, edition)
    })
}

fn read_set_levels(form: &mut Form, set: &WrittenItem, slots: &[Given], edition: Edition) -> EnchantmentLevels {
    let mut levels = set.on(Item::Hand).enchantments;
    for enchantment in Enchantment::OF_ARMOR {
        let mut takes_it = |given: &Given| {
            let (_, records) = form.peek(|form| form.param(level_in(given.slot, enchantment)).or(0));
            given.item.supports(enchantment) && !given.overrides(form, enchantment) && records[0].linked.is_none()
        };
        let is_taken =
            slots.iter().any(&mut takes_it) || set.level(enchantment).is_some() || !enchantment.is_in(edition);
        let level = form.counting_if(is_taken, piece_in(Slot::Head).name, |form| {
            form.param(level_of(enchantment))
                .offered_if(enchantment.is_in(edition), EDITION.name)
                .or_written(set.level(enchantment), item_in(Slot::Feet, set.id).is_some())
                .or(0)
        });
        levels.set(enchantment, level);
    }
    levels
}

fn read_slot_levels(form: &mut Form, given: &Given, mut piece: ItemStack, edition: Edition) -> ItemStack {
    for enchantment in Enchantment::OF_ARMOR {
        let (param, written) = (level_in(given.slot, enchantment), given.written.level(enchantment));
        // Even a refused level drops the set's protection.
        let is_kept = Enchantment::PROTECTIONS.contains(&enchantment) && form.has(param.name);
        let level = form
            .param(param)
            .offered_if(enchantment.is_in(edition), EDITION.name)
            .counts_if(!piece.is_empty(), piece_in(given.slot).name)
            .kept_in_link(is_kept)
            .or_written(written, true)
            .or(if written.is_some() { 0 } else { piece.level(enchantment) });
        piece = piece.with(enchantment, level);
    }
    if piece.is_empty() { ItemStack::EMPTY } else { piece }
}
