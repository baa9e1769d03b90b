//! The pace of a weapon in a fight, and the weapons in the player's list.

use macro_rules_attribute::apply;

use crate::fight::limits::WEAPONS;
use crate::minecraft::{Attacker, Edition, Effect, Enchantment, Item, ItemStack, Mode, limits};
use crate::params::Part;
use crate::params::form::Form;
use crate::params::minecraft::EDITION;
use crate::params::minecraft::attacker::{Armed, LooseLevels, Setting, WEAPON, is_at_home, weapons};
use crate::params::minecraft::item::WrittenItem;
use crate::params::name::Name;
use crate::params::param::{Level, List, Number, Param, effect_level, level_of, number};
use crate::params::values::{Entry, each};
use crate::text::Unit;
use crate::{Id, Limit};

const HASTE: Param<Level> = effect_level(Effect::Haste);
const MINING_FATIGUE: Param<Level> = effect_level(Effect::MiningFatigue).within(limits::FATIGUE);
pub(super) const EVERY: Param<Number> = number("every", limits::TICKS, Unit::None);
/// The one in hand is ranked too.
const OWNED: Param<List> =
    Param::new("weapons", List(Limit { max: WEAPONS.max - 1.0, ..WEAPONS })).feeding(Part::Compare);

/// Stands in until the player says how often they can make an attack whose pace the game does not fix.
const USUAL_OWN_PACE: u32 = 40;

pub(super) fn setting(edition: Edition, against_a_player: Option<Name>) -> Setting {
    let (loose_levels, power) = (LooseLevels::AreLeftOver, level_of(Enchantment::Power));
    Setting { edition, loose_levels, power, idle_by: None, against_a_player, usual_height: 0.0 }
}

pub(super) fn read_armed(form: &mut Form, setting: &Setting) -> Armed {
    let edition = setting.edition;
    let written = form.param(WEAPON).read(&weapons(edition), Attacker::default().weapon.item.id(), &is_at_home);
    let mut armed = setting.read_attacker(form, written);
    let attacker = &mut armed.attacker;
    let (has_charge, is_a_blow) = (edition.has_attack_charge(), matches!(attacker.mode(), Mode::Swing | Mode::Jab));
    attacker.effects.haste = setting.param(form, HASTE, has_charge, is_a_blow).or(0);
    attacker.effects.mining_fatigue = setting.param(form, MINING_FATIGUE, has_charge, is_a_blow).or(0);
    let usual = usual_interval(attacker, edition);
    attacker.every = Some(form.param(EVERY).offered_if(!edition.is_estimate(), EDITION.name).whole_or(usual));
    armed
}

fn usual_interval(attacker: &Attacker, edition: Edition) -> u32 {
    if attacker.has_own_pace() && !edition.is_estimate() { USUAL_OWN_PACE } else { attacker.interval(edition) }
}

/// A weapon in the player's list.
#[apply(output)]
pub struct OwnedWeapon {
    /// In its usual mode and at its usual pace, with the player's effects and critical hits.
    pub attacker: Attacker,
    /// Whether the edition has it.
    pub counts: bool,
}

/// The same player with another weapon.
pub(crate) fn rearmed(held: &Attacker, weapon: ItemStack, edition: Edition) -> Attacker {
    let plain = Attacker::holding(weapon).with_effects(held.effects);
    let attacker =
        if plain.mode() == Mode::Swing { plain.with_critical(held.critical).with_charge(held.charge) } else { plain };
    attacker.with_every(usual_interval(&attacker, edition))
}

/// A weapon as a link holds it.
pub(crate) fn write_weapon(weapon: &ItemStack) -> String {
    WrittenItem::of(weapon.item.id(), &weapon.enchantments).text()
}

pub(super) fn read_weapons(form: &mut Form, held: &Attacker, edition: Edition) -> Vec<OwnedWeapon> {
    let language = form.language;
    let read = |text: &str| {
        let written = WrittenItem::parse(text, &weapons(edition), language)?;
        let weapon = written.on(Item::from_id(written.id).unwrap_or(held.weapon.item));
        let is_known =
            weapon.enchantments.present().into_iter().all(|enchantment| enchantment.is_known_on_weapons(edition));
        Ok(Entry { value: weapon, text: write_weapon(&weapon), counts: is_known && weapon.item.is_in(edition) })
    };
    let (owned, _) = form.param(OWNED).read("", &|text| each(text, &[';'], read));
    owned
        .into_iter()
        .map(|entry| OwnedWeapon { attacker: rearmed(held, entry.value, edition), counts: entry.counts })
        .collect()
}
