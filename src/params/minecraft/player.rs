//! All of a player but their gear.

use super::EDITION;
use crate::minecraft::editions::Feature;
use crate::minecraft::{Edition, Effect, Gear, Player, limits};
use crate::params::form::Form;
use crate::params::param::{Flag, Level, Number, Param, effect_level, number};
use crate::text::Unit;

pub(in crate::params) const ARMOR: Param<Number> =
    number("armor", limits::ATTRIBUTE, Unit::None).named_for_others("armor-points");
pub(in crate::params) const TOUGHNESS: Param<Number> = number("toughness", limits::ATTRIBUTE, Unit::None);
pub(in crate::params) const RESISTANCE: Param<Level> = effect_level(Effect::Resistance);
pub(in crate::params) const UNCAPPED: Param<Flag> = Param::new("uncapped", Flag).shared();
pub(in crate::params) const HEALTH: Param<Number> = number("health", limits::HEALTH, Unit::Health);
pub(in crate::params) const ABSORPTION: Param<Number> = number("absorption", limits::ABSORPTION, Unit::Health);
pub(in crate::params) const FIRE_RESISTANCE: Param<Flag> = Param::new("fire-resistance", Flag);
const BLOCKING: Param<Flag> = Param::new("blocking", Flag);
/// A single hit asks only whether there is one, and a fight how many.
pub(in crate::params) const TOTEM: Param<Flag> = Param::new("totem", Flag);
pub(in crate::params) const TOTEMS: Param<Number> = number("totems", limits::TOTEMS, Unit::None);

/// Their totals, health and effects, but for Resistance, which a mob may have too.
pub(in crate::params) fn read_player(form: &mut Form, gear: Gear, edition: Edition) -> Player {
    let (plain, narrowed) = (Player::from(gear), |total: f64| total as f32);
    Player {
        armor: form.param(ARMOR).read(None).map(narrowed),
        toughness: form.param(TOUGHNESS).offered_if(edition.has_toughness(), EDITION.name).read(None).map(narrowed),
        health: form.param(HEALTH).or(plain.health.into()) as f32,
        absorption: form.param(ABSORPTION).or(0.0) as f32,
        fire_resistance: form
            .param(FIRE_RESISTANCE)
            .offered_if(edition.has(Feature::FireResistance), EDITION.name)
            .read(),
        ..plain
    }
}

pub(in crate::params) fn read_blocking(form: &mut Form, edition: Edition) -> bool {
    form.param(BLOCKING).offered_if(edition.has_blocking(), EDITION.name).read()
}

pub(in crate::params) fn read_totem(form: &mut Form, edition: Edition) -> u32 {
    form.param(TOTEM).offered_if(edition.has(Feature::Totem), EDITION.name).read().into()
}

pub(in crate::params) fn read_totems(form: &mut Form, edition: Edition) -> u32 {
    form.param(TOTEMS).offered_if(edition.has(Feature::Totem), EDITION.name).whole_or(0)
}
