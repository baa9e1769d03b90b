//! A kit is the player, and its spare pieces are what they own.

use super::ArmorState;
use super::lists::owned_in;
use crate::Id;
use crate::minecraft::{Enchantment, Slot};
use crate::params::exchange::{KitExchange, PageItem};
use crate::params::minecraft::gear::gear_names;
use crate::params::minecraft::kit_query::{KitItem, KitQuery, MAIN_HAND, OF_THE_BODY, SLOTS};
use crate::params::minecraft::player::{TOTEM, TOTEMS};
use crate::params::name::Name;
use crate::params::{Params, Reading};
use crate::text::joined;

pub(super) fn own_params(kit: KitQuery) -> Params {
    let has_a_totem = kit.text_of(TOTEMS.name).filter(|&count| count != "0");
    let mut own = vec![(TOTEM.name, has_a_totem.map(|_| "true".into()))];
    let is_a_piece = |held: &KitItem| held.item.is_some_and(|item| item.kind().slot().is_some());
    let has_a_spare = kit.items_in(MAIN_HAND..SLOTS.len()).iter().any(is_a_piece);
    for (place, &slot) in Slot::ALL.iter().enumerate() {
        let as_a_piece = |held: KitItem| {
            Some(held.text_as(held.item.filter(|item| item.kind().slot() == Some(slot))?.material().id()))
        };
        let [worn, spare] = [place..place + 1, MAIN_HAND..SLOTS.len()]
            .map(|slots| kit.items_in(slots).into_iter().filter_map(as_a_piece).collect::<Vec<_>>());
        let all: Vec<_> = worn.iter().chain(&spare).map(String::as_str).collect();
        own.push((owned_in(slot).name, (has_a_spare && !all.is_empty()).then(|| joined(&all, ";"))));
    }
    let mut params = kit.beside(&own, true);
    params.retain(|(name, _)| *name != TOTEMS.name.text());
    params
}

impl KitExchange for ArmorState {
    fn replaced_by_a_kit() -> Vec<Name> {
        let owned: Vec<_> = Slot::ALL.iter().map(|&slot| owned_in(slot).name).collect();
        [&gear_names()[..], &OF_THE_BODY, &[TOTEM.name], &owned].concat()
    }

    fn items_for_a_kit(&self, _: &Reading) -> Vec<PageItem> {
        PageItem::worn(&self.encounter.defender.gear, &Enchantment::OF_ARMOR)
    }
}
