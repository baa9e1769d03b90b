//! The parameters of blasts, and of the figures that other threats depend on.

use crate::Id;
use crate::armor::{Attack, Detail, DetailedThreat, Edition, Explosion, Threat, limits};
use crate::minecraft::editions::Feature;
use crate::params::choices::Choices;
use crate::params::form::Form;
use crate::text::Unit;

pub(super) const USUAL_THREAT: Threat = Threat::Creeper;
/// The details that belong to no kind of attack, but to some threats and weapons.
pub(crate) const DETAILS: [&str; 5] = ["bow-power", "drop", "length", "stars", "speed"];

pub(super) fn parameter(detail: Detail) -> &'static str {
    match detail {
        Detail::Distance => "distance",
        Detail::Exposure => "cover",
        Detail::BowPower => "bow-power",
        Detail::Drop => "drop",
        Detail::Length => "length",
        Detail::Stars => "stars",
        Detail::Speed => "speed",
    }
}

/// The power is `power`, or else that of `blast`, or else that of `threat`. Returns the listed blast too, if one gives
/// the power. `is_listed` says that the attack is `threat` itself.
pub(super) fn read_explosion(
    form: &mut Form,
    threat: Option<Threat>,
    is_listed: bool,
    edition: Edition,
) -> (Explosion, Option<Threat>) {
    let offered = Choices::offering(|threat: Threat| threat.power().is_some() && threat.is_in(edition));
    let blasts = Choices { known: Threat::ids_where(|threat| threat.power().is_some()), ..offered };
    let has_blasts = edition.has(Feature::Blasts);
    let blast = form
        .param("blast")
        .offered_by("edition", has_blasts)
        .choice(blasts, threat.filter(|own| own.power().is_some()).unwrap_or(USUAL_THREAT));
    let usual_power = blast.power().unwrap_or(Explosion::default().power);
    let power = form.param("power").offered_by("edition", has_blasts).number(limits::POWER, Unit::None, usual_power);
    let preset = (power == usual_power).then_some(blast);
    if preset.is_none() {
        form.set_aside("blast", "power");
    }
    let usual_distance = if is_listed { threat } else { preset }.unwrap_or(USUAL_THREAT).usual(Detail::Distance);
    let distance =
        form.param("distance").offered_by("edition", has_blasts).number(limits::BLOCKS, Unit::Blocks, usual_distance);
    let cover = form.param("cover").offered_by("edition", has_blasts).share(limits::SHARE, 0.0);
    (Explosion { power, distance, exposure: 1.0 - cover }, preset)
}

/// A listed blast at a distance. It is a plain explosion, unless the edition cares who set it off.
pub(super) fn ranged(threat: Threat, explosion: Explosion, edition: Edition) -> Attack {
    if threat.is_plain_blast(edition) {
        return Attack::Explosion(Explosion { power: threat.power().unwrap_or(explosion.power), ..explosion });
    }
    Attack::DetailedThreat(
        DetailedThreat::of(threat).with_distance(explosion.distance).with_exposure(explosion.exposure),
    )
}

/// A threat with those of its details that are not at their usual figure. A blast is taken at its strongest.
pub(super) fn read_details(
    form: &mut Form,
    threat: Threat,
    distance: f64,
    speed: Option<f64>,
    edition: Edition,
) -> Attack {
    let is_read = |detail| threat.power().is_none() && threat.details(edition).contains(&detail);
    let own = |detail, figure: f64| (is_read(detail) && figure != threat.usual(detail)).then_some(figure);
    let bow_power = own(Detail::BowPower, form.param("bow-power").level(0).into());
    let mut read = |detail, limit, unit, is_offered| {
        let param = form.param(parameter(detail)).offered_by("edition", is_offered);
        own(detail, param.number(limit, unit, threat.usual(detail)))
    };
    let knows_drops = edition.has(Feature::DamageByDrop);
    let detailed = DetailedThreat {
        bow_power: bow_power.map(|level| level as u32),
        drop: read(Detail::Drop, limits::BLOCKS, Unit::Blocks, knows_drops),
        length: read(Detail::Length, limits::LENGTH, Unit::Blocks, knows_drops).map(|blocks| blocks as u32),
        stars: read(Detail::Stars, limits::STARS, Unit::None, Threat::Firework.is_in(edition))
            .map(|stars| stars as u32),
        distance: own(Detail::Distance, distance),
        speed: speed.filter(|_| is_read(Detail::Speed)),
        ..DetailedThreat::of(threat)
    };
    if detailed == DetailedThreat::of(threat) { Attack::Threat(threat) } else { Attack::DetailedThreat(detailed) }
}
