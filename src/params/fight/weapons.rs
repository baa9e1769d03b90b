//! A weapon in a fight, and its pace.

use crate::Id;
use crate::minecraft::{Attacker, Edition, Effect, Enchantment, Mode, limits};
use crate::params::form::Form;
use crate::params::minecraft::EDITION;
use crate::params::minecraft::attacker::{
    Armed, HEIGHT, LooseLevels, STRENGTH, Setting, WEAKNESS, WEAPON, is_at_home, weapons,
};
use crate::params::name::Name;
use crate::params::param::{Flag, Level, Number, Param, effect_level, level_of, number};
use crate::text::Unit;

const HASTE: Param<Level> = effect_level(Effect::Haste);
const MINING_FATIGUE: Param<Level> = effect_level(Effect::MiningFatigue).within(limits::FATIGUE);
pub(super) const EVERY: Param<Number> = number("every", limits::TICKS, Unit::None);
pub(super) const WEAPON_DAMAGE: Param<Number> = number("weapon-damage", limits::DAMAGE, Unit::Health);
pub(super) const ATTACK_SPEED: Param<Number> = number("attack-speed", limits::ATTACK_SPEED, Unit::None);
const GUARD: Param<Flag> = Param::new("guard", Flag);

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
    attacker.weapon_damage = setting.param(form, WEAPON_DAMAGE, true, is_a_blow).read(None).map(|damage| damage as f32);
    attacker.attack_speed = setting.param(form, ATTACK_SPEED, has_charge, is_a_blow).read(None);
    if setting.against_a_player.is_some() && edition.is_recorded() {
        refuse_disputed(form, attacker);
    }
    let usual = usual_interval(attacker, edition);
    attacker.every = Some(form.param(EVERY).offered_if(!edition.is_recorded(), EDITION.name).whole_or(usual));
    armed
}

pub(super) fn read_guard(form: &mut Form, armed: &Armed, edition: Edition) -> bool {
    let guard = form.param(GUARD).counts_if(armed.attacker.can_guard(edition), WEAPON.name);
    guard.offered_if(edition.has_blocking(), EDITION.name).read()
}

/// A duel needs one figure for each blow, so it has no answer where sources differ on one. What it plays unseen is settled.
fn refuse_disputed(form: &mut Form, attacker: &mut Attacker) {
    let [sharpness, breach] = [Enchantment::Sharpness, Enchantment::Breach];
    let is_sharp = attacker.weapon.level(sharpness) > 0;
    for (is_disputed, subject, cause) in [
        (is_sharp && attacker.effects.strength > 0, STRENGTH.name, level_of(sharpness).name),
        (is_sharp && attacker.effects.weakness > 0, WEAKNESS.name, level_of(sharpness).name),
        (attacker.weapon.level(breach) > 0, level_of(breach).name, EDITION.name),
        (attacker.smashes(), HEIGHT.name, EDITION.name),
    ] {
        if is_disputed {
            form.cannot_answer(subject, cause, vec![(subject.of(form.owner), "0".into())]);
        }
    }
    (attacker.weapon, attacker.height) = (attacker.weapon.with(breach, 0), 0.0);
    if is_sharp {
        attacker.effects = attacker.effects.with_strength(0).with_weakness(0);
    }
}

pub(super) fn usual_interval(attacker: &Attacker, edition: Edition) -> u32 {
    if attacker.has_own_pace() && !edition.is_recorded() { USUAL_OWN_PACE } else { attacker.interval(edition) }
}
