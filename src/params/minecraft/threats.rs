//! Listed threats with the figures that they depend on, and explosions.

use super::EDITION;
use super::attacker::SPEED;
use crate::Id;
use crate::minecraft::attack::Detail;
use crate::minecraft::editions::Feature;
use crate::minecraft::{Edition, Enchantment, Explosion, Threat, ThreatKind, limits};
use crate::params::choices::Choices;
use crate::params::form::Form;
use crate::params::name::Name;
use crate::params::param::{Choice, Level, Number, Param, Share, choice, level_of, number};
use crate::text::Unit;

pub(crate) const THREAT: Param<Choice<ThreatKind>> = choice("threat").shared();
pub(crate) const POWER: Param<Number> = number("power", limits::POWER, Unit::None);
pub(crate) const DISTANCE: Param<Number> = number("distance", limits::BLOCKS, Unit::Blocks);
pub(in crate::params) const COVER: Param<Share> = Param::new("cover", Share(limits::SHARE));
pub(in crate::params) const BOW_POWER: Param<Level> = level_of(Enchantment::Power).named(Name::new("bow-power"));
const DROP: Param<Number> = number("drop", limits::BLOCKS, Unit::Blocks);
const LENGTH: Param<Number> = number("length", limits::LENGTH, Unit::Blocks);
const STARS: Param<Number> = number("stars", limits::STARS, Unit::None);

/// The parameters to unset, for a threat to be as it is listed.
pub(crate) const DETAILS: [Name; 7] =
    [DISTANCE.name, COVER.name, BOW_POWER.name, DROP.name, LENGTH.name, STARS.name, SPEED.name];

pub(in crate::params) fn threats(edition: Edition) -> Choices {
    Choices::offering(|kind: ThreatKind| kind.is_in(edition))
}

/// A threat with those of its details that are not at their usual figure. `cause` is what sets the others aside. A blast
/// is at a distance if `is_ranged`, and otherwise at its strongest.
pub(in crate::params) fn read_details(
    form: &mut Form,
    kind: ThreatKind,
    is_ranged: bool,
    cause: Name,
    edition: Edition,
) -> Threat {
    // In any edition, so that one that this edition lacks is reported.
    let reads = |detail| Edition::ALL.iter().any(|&other| kind.details(other).contains(&detail));
    let usual = |detail| kind.usual(detail, edition);
    let is_blast = kind.power(edition).is_some();
    // Even at the usual distance it is another attack than at its strongest.
    form.is_about(if is_blast && is_ranged { &[DISTANCE.name] } else { &[] });
    let is_ignored = |form: &Form, name| is_blast && !is_ranged && form.has(name);
    let counts = reads(Detail::Distance) && !is_ignored(form, DISTANCE.name);
    let distance = form.param(DISTANCE).counts_if(counts, cause).or(usual(Detail::Distance));
    let counts = is_blast && !is_ignored(form, COVER.name);
    let cover = form.param(COVER).counts_if(counts, cause).or(0.0);
    let bow_power = form.param(BOW_POWER).counts_if(reads(Detail::BowPower), cause).or(0);
    let mut unusual = |param: Param<Number>, detail, is_offered| {
        let figure =
            form.param(param).offered_if(is_offered, EDITION.name).counts_if(reads(detail), cause).or(usual(detail));
        (figure != usual(detail)).then_some(figure)
    };
    let (knows_drops, is_ranged) = (edition.has(Feature::DamageByDrop), is_blast && is_ranged);
    Threat {
        kind,
        distance: (is_ranged || distance != usual(Detail::Distance)).then_some(distance),
        exposure: is_ranged.then_some(1.0 - cover),
        bow_power: (bow_power > 0).then_some(bow_power),
        drop: unusual(DROP, Detail::Drop, knows_drops),
        length: unusual(LENGTH, Detail::Length, knows_drops).map(|blocks| blocks as u32),
        stars: unusual(STARS, Detail::Stars, ThreatKind::Firework.is_in(edition)).map(|stars| stars as u32),
        speed: form
            .param(SPEED)
            .offered_if(edition.has_spear_charge(), EDITION.name)
            .counts_if(reads(Detail::Speed), cause)
            .read(None),
    }
}

pub(in crate::params) fn read_explosion(form: &mut Form, usual: Explosion) -> Explosion {
    Explosion {
        distance: form.param(DISTANCE).or(usual.distance),
        exposure: 1.0 - form.param(COVER).or(0.0),
        power: form.param(POWER).or(usual.power),
    }
}
