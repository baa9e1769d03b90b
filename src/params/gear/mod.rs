//! What is worn: a material and levels for the whole set, which each slot's own parameters override.

mod edits;

pub(super) use self::edits::follow_gear;
pub(crate) use self::edits::{changes_to_enchant, changes_to_wear};
use crate::Id;
use crate::armor::{Edition, Enchantment, Material, PerSlot, Piece, Slot};
use crate::params::choices::Choices;
use crate::params::form::Form;
use crate::text::kebab;

/// The name of an enchantment's parameter for the whole set.
pub(super) fn set_parameter(enchantment: Enchantment) -> String {
    kebab(enchantment.id())
}

/// The name of an enchantment's parameter for one slot.
pub(super) fn slot_parameter(slot: Slot, enchantment: Enchantment) -> String {
    [slot.id(), "-", &set_parameter(enchantment)].concat()
}

pub(super) fn materials_for(slot: Slot, edition: Edition) -> Choices {
    let offered = Choices::offering(|material: Material| material.fits(slot) && material.is_in(edition));
    Choices { known: Material::ids_where(|material| material.fits(slot)), ..offered }
}

/// What a set's material puts in a slot.
pub(super) fn material_of_set(material: Material, slot: Slot) -> Material {
    if material.fits(slot) { material } else { Material::None }
}

/// A piece with those of a set's enchantments that suit it.
pub(super) fn piece_of_set(set: Piece, material: Material, slot: Slot) -> Piece {
    let suited = Enchantment::ALL.iter().filter(|enchantment| enchantment.suits(material, slot));
    suited.fold(Piece::of(material), |piece, &enchantment| piece.with(enchantment, set.enchantments.level(enchantment)))
}

/// A slot that names a protection has it instead of the set's, as a piece in survival would.
pub(super) fn names_a_protection(slot: Slot, is_given: &dyn Fn(&str) -> bool) -> bool {
    Enchantment::EXCLUSIVE.iter().any(|&protection| is_given(&slot_parameter(slot, protection)))
}

pub(super) fn read_pieces(form: &mut Form, edition: Edition) -> PerSlot<Piece> {
    let best = if Material::Netherite.is_in(edition) { Material::Netherite } else { Material::Diamond };
    let materials = Choices::offering(|material: Material| material.is_in(edition));
    let mut set = Piece::of(form.param("material").choice(materials, best));
    // So that no state is mistaken for a request for the example.
    form.keep_in_link("material");
    for &enchantment in Enchantment::ALL {
        let param = form.param(&set_parameter(enchantment)).offered_by("edition", enchantment.is_in(edition));
        set = set.with(enchantment, param.level(0));
    }
    let pieces = PerSlot::from_fn(|slot| read_piece(form, slot, set, edition));
    set_aside_what_no_piece_inherits(form, pieces, edition);
    pieces
}

fn read_piece(form: &mut Form, slot: Slot, set: Piece, edition: Edition) -> Piece {
    let material = form.param(slot.id()).choice(materials_for(slot, edition), material_of_set(set.material, slot));
    let inherited = piece_of_set(set, material, slot);
    let has_own_protection = names_a_protection(slot, &|name| form.has(name));
    let mut piece = Piece::of(material);
    for &enchantment in Enchantment::ALL {
        let name = slot_parameter(slot, enchantment);
        let is_protection = Enchantment::EXCLUSIVE.contains(&enchantment);
        let default = if is_protection && has_own_protection { 0 } else { inherited.enchantments.level(enchantment) };
        let level = form.param(&name).offered_by("edition", enchantment.is_in(edition)).level(default);
        if is_protection && form.has(&name) {
            // Even a refused level drops the set's protection.
            form.keep_in_link(&name);
        }
        if material == Material::None {
            form.set_aside(&name, slot.id());
        } else {
            piece = piece.with(enchantment, level);
        }
    }
    piece
}

fn set_aside_what_no_piece_inherits(form: &mut Form, pieces: PerSlot<Piece>, edition: Edition) {
    let first = Slot::Head.id();
    if Slot::ALL.iter().all(|slot| form.linked(slot.id()) == Some(pieces.get(*slot).material.id())) {
        form.set_aside("material", first);
    }
    for &enchantment in Enchantment::ALL.iter().filter(|enchantment| enchantment.is_in(edition)) {
        let inherits = |&slot: &Slot| {
            let has_own = if Enchantment::EXCLUSIVE.contains(&enchantment) {
                names_a_protection(slot, &|name| form.has(name))
            } else {
                form.linked(&slot_parameter(slot, enchantment)).is_some()
            };
            enchantment.suits(pieces.get(slot).material, slot) && !has_own
        };
        if !Slot::ALL.iter().any(inherits) {
            form.set_aside(&set_parameter(enchantment), first);
        }
    }
}
