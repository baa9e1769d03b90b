//! A weapon and how it is used: the player's, the rival's, and those in the player's list.

use macro_rules_attribute::apply;

use crate::fight::{Arm, Attacker, AttackerEffects, Edition, EnchantmentLevels, GameEnchantment, Mode, Weapon, limits};
use crate::params::choices::Choices;
use crate::params::counted::read_counted;
use crate::params::form::Form;
use crate::params::param::{Entry, entries};
use crate::params::{Language, Part};
use crate::text::{Decimal, Unit, joined, kebab};
use crate::{Error, ErrorCode, Id, Limit, Result};

/// Stands in until the player says how often they can make an attack whose pace the game does not fix.
const USUAL_OWN_PACE: u32 = 40;
/// The one in hand is ranked too.
const OWNED: Limit = Limit { max: limits::WEAPONS.max - 1.0, ..limits::WEAPONS };

pub(super) fn named(prefix: &str, name: &str) -> String {
    joined(&[prefix, &kebab(name)], "")
}

fn read_enchantments(form: &mut Form, prefix: &str, attacker: &Attacker, edition: Edition) -> EnchantmentLevels {
    let mut levels = EnchantmentLevels::default();
    for own in Attacker::ENCHANTMENTS {
        let (by, is_offered) = if Attacker::knows(own, edition) {
            (named(prefix, "weapon"), attacker.weapon.supports(own))
        } else {
            ("edition".into(), false)
        };
        levels.set(own, form.param(&named(prefix, own.id())).offered_by(&by, is_offered).level(0));
    }
    levels
}

fn read_effects(form: &mut Form, prefix: &str, mode: Mode, edition: Edition) -> AttackerEffects {
    let (by, is_a_blow) = (named(prefix, "weapon"), matches!(mode, Mode::Swing | Mode::Jab));
    let mut level = |name, is_known, limit| {
        let by = if is_known { &by } else { "edition" };
        form.param(&named(prefix, name)).offered_by(by, is_known && is_a_blow).level_within(limit, 0)
    };
    AttackerEffects {
        strength: level("strength", true, limits::LEVEL),
        weakness: level("weakness", true, limits::LEVEL),
        haste: level("haste", edition.has_attack_charge(), limits::LEVEL),
        mining_fatigue: level("mining_fatigue", edition.has_attack_charge(), limits::FATIGUE),
    }
}

pub(super) fn read_attacker(form: &mut Form, prefix: &str, edition: Edition) -> Attacker {
    let by = named(prefix, "weapon");
    let usual = Attacker::default();
    let weapon = form.param(&by).choice(Choices::offering(|own: Arm| !own.modes(edition).is_empty()), usual.weapon);
    let modes = weapon.modes(edition);
    let mode = form.param(&named(prefix, "mode")).choice(Choices::offering(|own| modes.contains(&own)), modes[0]);
    let mut attacker = Attacker { weapon, mode: Some(mode), ..usual };
    attacker.enchantments = read_enchantments(form, prefix, &attacker, edition);
    attacker.effects = read_effects(form, prefix, mode, edition);
    attacker.critical = form.param(&named(prefix, "critical")).offered_by(&by, mode == Mode::Swing).flag();
    let height = form.param(&named(prefix, "height")).offered_by(&by, weapon == Weapon::Mace.into());
    attacker.height = height.number(limits::BLOCKS, Unit::Blocks, 0.0);
    let speed = form.param(&named(prefix, "speed")).offered_by(&by, mode == Mode::Charge);
    attacker.speed = speed.number(limits::SPEED, Unit::Speed, 10.0);
    let usual_interval = usual_interval(&attacker, edition);
    let every = form.param(&named(prefix, "every")).offered_by("edition", !edition.is_estimate());
    attacker.every = Some(every.number(limits::TICKS, Unit::None, usual_interval.into()) as u32);
    attacker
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

pub(crate) fn rearmed(held: &Attacker, weapon: Arm, enchantments: EnchantmentLevels, edition: Edition) -> Attacker {
    let critical = held.critical && weapon.modes(Edition::Java26)[0] == Mode::Swing;
    let attacker = Attacker { weapon, enchantments, critical, effects: held.effects, ..Attacker::default() };
    Attacker { every: Some(usual_interval(&attacker, edition)), ..attacker }
}

/// A weapon as an entry of the list.
pub(crate) fn write_weapon(attacker: &Attacker) -> String {
    let mut text = String::from(attacker.weapon.id());
    for own in attacker.enchantments.present() {
        text.extend([",", own.id(), ":", &Decimal::whole(attacker.enchantments.level(own).into()).canonical()]);
    }
    text
}

/// Reads a weapon such as `netherite_axe,sharpness:5`.
fn read_weapon(text: &str, held: &Attacker, edition: Edition, language: &Language) -> Result<OwnedWeapon> {
    let parts = entries(text, &[',']);
    let (weapon, levels) = parts.split_first().ok_or_else(|| Error::new(ErrorCode::Missing, ""))?;
    let weapon = Arm::from_id(Choices::all::<Arm>().find(weapon, language)?).unwrap_or(held.weapon);
    let (mut enchantments, mut counts) = (EnchantmentLevels::default(), !weapon.modes(edition).is_empty());
    for text in levels {
        let (id, level, _) = read_counted(text, &Choices::all::<GameEnchantment>(), limits::LEVEL, language)?;
        if let Some(own) = GameEnchantment::from_id(id) {
            enchantments.set(own, level as u32);
            counts &= level == 0.0 || Attacker::knows(own, edition);
        }
    }
    Ok(OwnedWeapon { attacker: rearmed(held, weapon, enchantments, edition), counts })
}

pub(super) fn read_weapons(form: &mut Form, held: &Attacker, edition: Edition) -> Vec<OwnedWeapon> {
    let language = form.language;
    let read = |text: &str| -> Result<Vec<OwnedWeapon>> {
        entries(text, &[';']).into_iter().map(|own| read_weapon(own, held, edition, language)).collect()
    };
    let entry = |own: &OwnedWeapon| Entry { text: write_weapon(&own.attacker), is_offered: own.counts };
    let field =
        form.param("weapons").part(Part::Compare).list("", OWNED, &|text| Ok(read(text)?.iter().map(entry).collect()));
    read(field.linked.as_deref().unwrap_or_default()).unwrap_or_default()
}
