//! The game's facts, each once, with 26.2's figures. An edition says where its own differ, so whatever can differ is
//! looked up through [`Edition`](super::Edition).

pub(crate) mod basis;
pub(crate) mod consumables;
pub(crate) mod damage_types;
pub(crate) mod effects;
pub(crate) mod enchanting;
pub(crate) mod enchantment_set;
pub(crate) mod enchantments;
pub(crate) mod item_kinds;
pub(crate) mod items;
pub(crate) mod materials;
pub(crate) mod mob_traits;
pub(crate) mod mobs;
pub(crate) mod rivals;
pub(crate) mod surfaces;
pub(crate) mod threats;
