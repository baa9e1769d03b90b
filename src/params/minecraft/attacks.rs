//! A typed hit, and a fall.

use super::EDITION;
use super::attacker::HEIGHT;
use crate::minecraft::{DamageType, Edition, Effect, Enchantment, Fall, Hit, Surface, limits};
use crate::params::choices::Choices;
use crate::params::form::Form;
use crate::params::param::{Choice, Flag, Level, Number, Param, choice, effect_level, level_of, number};
use crate::params::reader::Reader;
use crate::text::Unit;

pub(crate) const DAMAGE: Param<Number> = number("damage", limits::DAMAGE, Unit::Health);
pub(crate) const TYPE: Param<Choice<DamageType>> = choice("type");
pub(in crate::params) const BY_MOB: Param<Flag> = Param::new("by-mob", Flag);
pub(in crate::params) const SURFACE: Param<Choice<Surface>> = choice("surface");
pub(in crate::params) const JUMP_BOOST: Param<Level> = effect_level(Effect::JumpBoost);

const USUAL_DAMAGE: f64 = 10.0;
/// The lowest fall that kills a player with no gear.
pub(in crate::params) const USUAL_FALL: f64 = 23.0;

pub(in crate::params) fn read_type(reader: Reader<Choice<DamageType>>, edition: Edition) -> DamageType {
    reader.or(&Choices::offering(|kind: DamageType| kind.is_in(edition)), Hit::default().kind)
}

pub(in crate::params) fn read_hit(form: &mut Form, edition: Edition) -> Hit {
    let amount = form.param(DAMAGE).or(USUAL_DAMAGE) as f32;
    let hit = Hit::of(read_type(form.param(TYPE), edition), amount);
    let scales = |by_mob| Hit { by_mob, ..hit }.scales_with_difficulty(edition);
    Hit {
        by_mob: form.param(BY_MOB).counts_if(scales(true) != scales(false), TYPE.name).read(),
        breach: form.param(level_of(Enchantment::Breach)).offered_if(edition.has_mace(), EDITION.name).or(0),
        ..hit
    }
}

pub(in crate::params) fn read_fall(form: &mut Form, edition: Edition) -> Fall {
    let surfaces = Choices::offering(|surface: Surface| surface.is_in(edition));
    Fall {
        height: form.param(HEIGHT).or(USUAL_FALL),
        surface: form.param(SURFACE).or(&surfaces, Surface::Ground),
        jump_boost: form.param(JUMP_BOOST).or(0),
    }
}
