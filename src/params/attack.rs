//! The attack's parameters. Which kind of attack is meant follows from which of them are given.

use super::form::Form;
use super::number::Unit;
use crate::armor::{Attack, DamageType, Edition, Explosion, Fall, Hit, Melee, Surface, Threat, Weapon, limits};

const USUAL_DAMAGE: f64 = 10.0;
/// The lowest fall that kills a player with no gear.
pub(super) const USUAL_FALL: f64 = 23.0;

pub(super) fn read_attack(form: &mut Form, edition: Edition) -> Attack {
    let modern = edition.is_modern();
    let amount = form.number("damage", limits::DAMAGE, Unit::Health, USUAL_DAMAGE) as f32;
    let kind = form.choice("type", DamageType::PlayerAttack, |kind| kind.is_in(edition));
    let by_mob = form.flag("by-mob");
    let previous = form.number("previous", limits::DAMAGE, Unit::Health, 0.0) as f32;
    let breach = form.only_if(modern).level("breach", 0);
    let threat = form.optional_choice("threat", |threat: Threat| threat.is_in(edition));
    let weapon = form.optional_choice("weapon", |weapon: Weapon| weapon.damage(edition).is_some());
    let height = form.number("height", limits::BLOCKS, Unit::Blocks, if weapon.is_some() { 0.0 } else { USUAL_FALL });
    let melee = Melee {
        sharpness: form.level("sharpness", 0),
        strength: form.level("strength", 0),
        weakness: form.level("weakness", 0),
        critical: form.flag("critical"),
        charge: form.only_if(modern).share("charge", limits::SHARE, 1.0) as f32,
        density: form.only_if(modern).level("density", 0),
        height,
        breach,
        ..Melee::default()
    };
    let surface = form.choice("surface", Surface::Ground, |surface| surface.is_in(edition));
    let fall = Fall { height, surface, jump_boost: form.level("jump-boost", 0) };
    let explosion = Explosion {
        power: form.number(
            "power",
            limits::POWER,
            Unit::None,
            threat.and_then(Threat::power).unwrap_or(Explosion::default().power),
        ),
        distance: form.number("distance", limits::BLOCKS, Unit::Blocks, 0.0),
        exposure: 1.0 - form.share("cover", limits::SHARE, 0.0),
    };

    let given = |name| form.text_of(name).is_some();
    let is_blast = given("power") || given("distance") || given("cover");
    let is_fall =
        if kind == DamageType::Fall { given("height") || !given("damage") } else { given("height") && !given("type") };
    match (threat, weapon) {
        (Some(threat), _) if !is_blast || threat.power().is_none() => Attack::Threat(threat),
        (_, Some(weapon)) => Attack::Melee(Melee { weapon, ..melee }),
        _ if is_blast => Attack::Explosion(explosion),
        _ if is_fall => Attack::Fall(fall),
        _ => Attack::Hit(Hit { amount, kind, by_mob, breach, previous }),
    }
}
