//! A kit is the player, with its weapons.

use super::fighter::DURABILITY;
use super::fighting_back::FIGHT_BACK;
use super::foes::presets;
use super::owned::OWNED;
use super::question::QUESTION;
use super::weapons::{ATTACK_SPEED, EVERY, WEAPON_DAMAGE};
use super::{FightQuestion, FightState};
use crate::Id;
use crate::kit::Place;
use crate::minecraft::{Attacker, Edition, Enchantment, Item};
use crate::params::exchange::{KitExchange, PageItem};
use crate::params::minecraft::attacker::{Armed, HEIGHT, MODE, SPEED, WEAPON};
use crate::params::minecraft::gear::gear_names;
use crate::params::minecraft::kit_query::{KitQuery, OF_THE_BODY};
use crate::params::minecraft::player::TOTEMS;
use crate::params::name::Name;
use crate::params::param::level_of;
use crate::params::{Params, Reading};
use crate::text::joined;

pub(super) fn own_params(kit: KitQuery) -> Params {
    let weapons = kit.weapons();
    let others: Vec<_> = weapons.iter().skip(1).map(String::as_str).collect();
    let in_hand = weapons.first().map_or(Item::Hand.id(), String::as_str);
    kit.beside(
        &[(WEAPON.name, Some(in_hand.into())), (OWNED.name, (!others.is_empty()).then(|| joined(&others, ";")))],
        true,
    )
}

/// The parameters of a kit's fight to the death against one of the presets, if the edition has it.
pub(crate) fn link_to_beat(preset: &str, kit: KitQuery, edition: Edition) -> Option<Params> {
    let (_, foes) = presets(edition).find(|(id, _)| *id == preset).filter(|_| edition.has_whole_fights())?;
    let asked = [(QUESTION.name.text(), FightQuestion::Outlast.id().into()), (FIGHT_BACK.name.text(), "true".into())];
    let all = asked.into_iter().chain(own_params(kit)).chain(foes);
    Some(all.filter(|(name, text)| !text.is_empty() && *name != OWNED.name.text()).collect())
}

impl KitExchange for FightState {
    fn replaced_by_a_kit() -> Vec<Name> {
        let of_the_gear = [OWNED.name, TOTEMS.name, DURABILITY.name, level_of(Enchantment::Thorns).name];
        let of_the_weapon =
            [WEAPON.name, MODE.name, HEIGHT.name, SPEED.name, EVERY.name, WEAPON_DAMAGE.name, ATTACK_SPEED.name];
        let levels = Enchantment::OF_WEAPONS.map(|enchantment| level_of(enchantment).name);
        [&gear_names()[..], &OF_THE_BODY, &of_the_gear, &of_the_weapon, &levels].concat()
    }

    fn items_for_a_kit(&self, reading: &Reading) -> Vec<PageItem> {
        let decided = [&Enchantment::OF_ARMOR[..], &[Enchantment::Thorns]].concat();
        let mut items = if self.fight.kill.is_some() { Vec::new() } else { PageItem::worn(&self.gears[0], &decided) };
        // A level that does not count here, such as Smite in a duel, is still the weapon's.
        let counts = |&enchantment: &Enchantment| {
            reading.record(level_of(enchantment).name).is_some_and(|record| record.set_aside_by.is_none())
        };
        let counting: Vec<_> = Enchantment::OF_WEAPONS.into_iter().filter(counts).collect();
        let Armed { attacker: Attacker { weapon, .. }, written, .. } = &self.armed[0];
        let weapon = weapon.raised_to(&written.on(weapon.item).enchantments.only(|idle| !counting.contains(&idle)));
        if weapon.item.is_gear() && self.fight.outlast.as_ref().is_none_or(|outlast| outlast.fight_back) {
            items.push(PageItem::new(weapon, Some(Place::MainHand), &counting));
        }
        items
    }
}
