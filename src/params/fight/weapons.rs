//! A weapon in a fight, and its pace.

use crate::Id;
use crate::minecraft::{Attacker, Edition, Effect, Enchantment, Mode, limits};
use crate::params::form::Form;
use crate::params::minecraft::EDITION;
use crate::params::minecraft::attacker::{Armed, LooseLevels, Setting, WEAPON, is_at_home, weapons};
use crate::params::name::Name;
use crate::params::param::{Level, Number, Param, effect_level, level_of, number};
use crate::text::Unit;

const HASTE: Param<Level> = effect_level(Effect::Haste);
const MINING_FATIGUE: Param<Level> = effect_level(Effect::MiningFatigue).within(limits::FATIGUE);
pub(super) const EVERY: Param<Number> = number("every", limits::TICKS, Unit::None);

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

pub(super) fn usual_interval(attacker: &Attacker, edition: Edition) -> u32 {
    if attacker.has_own_pace() && !edition.is_estimate() { USUAL_OWN_PACE } else { attacker.interval(edition) }
}
