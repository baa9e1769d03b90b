//! A kit's query, as every Minecraft calculator takes it. Each puts its own names in place of the kit's.

use super::DIFFICULTY;
use super::gear::{MATERIAL, item_in};
use super::player::{ABSORPTION, ARMOR, FIRE_RESISTANCE, HEALTH, RESISTANCE, TOTEMS, TOUGHNESS, UNCAPPED};
use crate::kit::limits;
use crate::minecraft::{Item, ItemKind, Slot, ThreatKind};
use crate::params::Part;
use crate::params::form::{Params, text_in};
use crate::params::name::Name;
use crate::params::param::{Choice, Flag, List, Param, choice};
use crate::text::{halves, joined, trim};
use crate::{Id, Limit};

/// The parameters of a kit's slots: the armor, both hands and the hotbar.
pub(crate) const SLOTS: [&str; 15] = [
    "head",
    "chest",
    "legs",
    "feet",
    "main-hand",
    "off-hand",
    "hotbar-1",
    "hotbar-2",
    "hotbar-3",
    "hotbar-4",
    "hotbar-5",
    "hotbar-6",
    "hotbar-7",
    "hotbar-8",
    "hotbar-9",
];
/// Places among those. Every kit's query names the main hand, and no other query does.
pub(crate) const MAIN_HAND: usize = 4;
pub(crate) const OFF_HAND: usize = 5;
pub(crate) const HOTBAR: usize = 6;

pub(in crate::params) const BOOKS: Param<List> = Param::new("books", List(limits::BOOKS));
pub(in crate::params) const WORKED: Param<Flag> = Param::new("worked", Flag);
/// Such as `head:1;main-hand:2`.
pub(in crate::params) const TICKED: Param<List> =
    Param::new("ticked", List(Limit::whole(0.0, 500.0))).feeding(Part::View);
pub(in crate::params) const CHECK: Param<Choice<ThreatKind>> = choice("check").feeding(Part::Check);

/// How a player is, beside their gear. A kit that does not name one of these has it as usual.
pub(in crate::params) const OF_THE_BODY: [Name; 7] =
    [ARMOR.name, TOUGHNESS.name, UNCAPPED.name, HEALTH.name, ABSORPTION.name, RESISTANCE.name, FIRE_RESISTANCE.name];

#[derive(Clone, Copy)]
pub struct KitQuery<'a>(&'a [(String, String)]);

/// One of its items, which is not yet checked.
pub(in crate::params) struct KitItem<'a> {
    /// None if its name is no id.
    pub item: Option<Item>,
    name: &'a str,
    details: &'a str,
}

impl KitItem<'_> {
    /// With the item's id, as `item` takes it.
    pub fn text(&self) -> String {
        self.text_as(self.item.map_or(self.name, |item| item.id()))
    }

    pub fn text_as(&self, id: &str) -> String {
        if self.details.is_empty() { id.into() } else { joined(&[id, self.details], ",") }
    }
}

impl<'a> KitQuery<'a> {
    pub(crate) fn of(params: &'a [(String, String)]) -> Option<Self> {
        text_in(params, SLOTS[MAIN_HAND]).map(|_| Self(params))
    }

    pub(in crate::params) fn text_of(self, name: Name) -> Option<&'a str> {
        text_in(self.0, &name.text())
    }

    /// What some slots hold.
    pub(in crate::params) fn items_in(self, slots: std::ops::Range<usize>) -> Vec<KitItem<'a>> {
        let mut items = Vec::new();
        for slot in slots {
            let Some(text) = text_in(self.0, SLOTS[slot]) else { continue };
            let (name, details) = halves(text, &[',']).map_or((text, ""), |(name, details)| (trim(name), details));
            let item = Slot::ALL.get(slot).map_or(Item::from_id(name), |&worn| item_in(worn, name));
            if item != Some(Item::Hand) && (item.is_some() || slot >= MAIN_HAND) {
                items.push(KitItem { item, name, details });
            }
        }
        items
    }

    /// For a calculator of one item: what is in the main hand, or else the first that wears.
    pub(in crate::params) fn subject(self) -> Option<String> {
        let all = [MAIN_HAND..OFF_HAND, 0..SLOTS.len()].into_iter().flat_map(|slots| self.items_in(slots));
        all.into_iter().find(|held| held.item.is_none_or(Item::wears)).map(|held| held.text())
    }

    /// The one to fight with comes first: that in the main hand, or else a sword before an axe, and so on.
    pub(in crate::params) fn weapons(self) -> Vec<String> {
        let held = self.items_in(MAIN_HAND..OFF_HAND).into_iter().filter(|held| held.item.is_none_or(Item::is_weapon));
        let (mut weapons, others): (Vec<_>, _) =
            (held.map(|held| held.text()).collect(), self.items_in(OFF_HAND..SLOTS.len()));
        for &kind in ItemKind::ALL {
            let is_of_the_kind =
                |held: &&KitItem| held.item.is_some_and(|item| item.is_weapon() && item.kind() == kind);
            weapons.extend(others.iter().filter(is_of_the_kind).map(KitItem::text));
        }
        weapons
    }

    /// Some parameters of a calculator's own, and then all of the query that it reads as it stands.
    pub(in crate::params) fn beside(self, own: &[(Name, Option<String>)], has_a_player: bool) -> Params {
        let is_among = |name: &str, names: &[Name]| names.iter().any(|listed| listed.text() == name);
        let is_of_the_player = |name: &str| {
            SLOTS[..MAIN_HAND].contains(&name)
                || is_among(name, &OF_THE_BODY)
                || is_among(name, &[MATERIAL.name, TOTEMS.name, DIFFICULTY.name])
        };
        let is_the_kits =
            |name: &str| SLOTS.contains(&name) || is_among(name, &[BOOKS.name, WORKED.name, TICKED.name, CHECK.name]);
        let stays = |name: &str| if is_of_the_player(name) { has_a_player } else { !is_the_kits(name) };
        let own = own.iter().filter_map(|(name, text)| Some((name.text(), text.clone()?)));
        own.chain(self.0.iter().filter(|(name, _)| stays(name)).cloned()).collect()
    }
}
