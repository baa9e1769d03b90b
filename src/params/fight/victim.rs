//! Who is attacked, and the plain sets that a victim and a rival wear.

use super::attacker::named;
use crate::Id;
use crate::fight::{Creature, Edition, EnchantmentLevels, GameEnchantment, Material, PerSlot, Victim, Worn};
use crate::minecraft::creature as trait_;
use crate::params::choices::Choices;
use crate::params::form::Form;
use crate::params::gear::materials_for;

/// A material for the whole set, which each slot's own overrides, and one level of Protection for every piece.
pub(super) fn read_set(form: &mut Form, prefix: &str, set: Material, edition: Edition) -> PerSlot<Worn> {
    let protection = form.param(&named(prefix, "protection")).level(0);
    let worn = PerSlot::from_fn(|slot| {
        let usual = if set.fits(slot) { set } else { Material::None };
        let material = form.param(&named(prefix, slot.id())).choice(materials_for(slot, edition), usual);
        let level = if material.is_armor() { protection } else { 0 };
        Worn {
            material,
            enchantments: EnchantmentLevels::default().with(GameEnchantment::Protection, level),
            durability: None,
        }
    });
    if ![worn.head, worn.chest, worn.legs, worn.feet].iter().any(|own| own.material.is_armor()) {
        form.set_aside(&named(prefix, "protection"), &named(prefix, "armor"));
    }
    worn
}

pub(super) fn read_victim(form: &mut Form, edition: Edition) -> Victim {
    let kind = form.param("victim").choice(Choices::offering(|own: Creature| own.is_in(edition)), Creature::Zombie);
    let is_dressed = kind.has_any(trait_::WEARS_ARMOR);
    let is_barded = kind.has_any(trait_::WEARS_BODY_ARMOR) && !edition.is_estimate();
    let sets =
        Choices::offering(|own: Material| if is_barded { kind.body_armor(own).is_some() } else { own.makes_a_set() });
    let set = form.param("victim-armor").offered_by("victim", is_dressed || is_barded).choice(sets, Material::None);
    let pieces = form.counting_if(is_dressed, "victim", &|form| read_set(form, "victim-", set, edition));
    let has_wolf_armor = kind.has_any(trait_::WEARS_WOLF_ARMOR) && !edition.is_estimate();
    let victim = Victim {
        kind,
        body: if is_barded { set } else { Material::None },
        wolf_armor: form.param("wolf-armor").offered_by("victim", has_wolf_armor).flag(),
        fed: form.param("fed").offered_by("victim", kind == Creature::Player).flag(),
        resistance: form.param("victim-resistance").level(0),
        ..Victim::default()
    };
    if is_dressed { victim.with_pieces(pieces) } else { victim }
}
