use crate::Id;
use crate::armor::{Edition, Enchantment, Material, PerSlot, Piece, Slot};
use crate::params::form::Form;
use crate::text::kebab;

/// The piece of a set for one slot: its material where there is such a piece, with the enchantments that suit it.
pub(super) fn piece_of_set(set: Piece, material: Material, slot: Slot) -> Piece {
    let suited = Enchantment::ALL.iter().filter(|enchantment| enchantment.suits(material, slot));
    suited.fold(Piece::of(material), |piece, &enchantment| piece.with(enchantment, set.enchantments.level(enchantment)))
}

pub(super) fn read_pieces(form: &mut Form, edition: Edition) -> PerSlot<Piece> {
    let best = if edition.is_modern() { Material::Netherite } else { Material::Diamond };
    let mut set = Piece::of(form.choice("material", best, |material| material.is_in(edition)));
    form.always_in_link();
    for &enchantment in Enchantment::ALL {
        set = set.with(enchantment, form.only_if(enchantment.is_in(edition)).level(&kebab(enchantment.id()), 0));
    }
    PerSlot::from_fn(|slot| {
        let inherited = if set.material.fits(slot) { set.material } else { Material::None };
        let material = form.choice(slot.id(), inherited, |material| material.fits(slot) && material.is_in(edition));
        let mut piece = piece_of_set(set, material, slot);
        let name = |enchantment: Enchantment| [slot.id(), "-", &kebab(enchantment.id())].concat();
        // A slot that names a protection has it instead of the set's, as a piece in survival would.
        if Enchantment::EXCLUSIVE.iter().any(|&enchantment| form.text_of(&name(enchantment)).is_some()) {
            piece = Enchantment::EXCLUSIVE.iter().fold(piece, |piece, &enchantment| piece.with(enchantment, 0));
        }
        for &enchantment in Enchantment::ALL {
            let inherited = piece.enchantments.level(enchantment);
            piece =
                piece.with(enchantment, form.only_if(enchantment.is_in(edition)).level(&name(enchantment), inherited));
        }
        piece
    })
}
