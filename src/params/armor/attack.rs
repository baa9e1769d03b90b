//! The attack's parameters. Unless `attack` names its kind, that follows from which of the others are given.

use crate::Id;
use crate::armor::{Attack, DamageType, Edition, Explosion, Fall, Hit, Melee, Surface, Threat, Weapon, limits};
use crate::params::form::Form;
use crate::text::Unit;

const USUAL_DAMAGE: f64 = 10.0;
/// The lowest fall that kills a player with no gear.
pub(super) const USUAL_FALL: f64 = 23.0;

ids! {
    /// The kinds of [`Attack`].
    pub enum Source("attack") {
        Hit = "hit",
        Threat = "threat",
        Melee = "melee",
        Fall = "fall",
        Explosion = "explosion",
    }
}

fn implied_source(form: &Form, kind: DamageType, threat: Option<Threat>) -> Source {
    let given = |name| form.text_of(name).is_some();
    let is_blast = given("power") || given("distance") || given("cover");
    let is_fall =
        if kind == DamageType::Fall { given("height") || !given("damage") } else { given("height") && !given("type") };
    match threat.filter(|_| given("threat")) {
        Some(threat) if !is_blast || threat.power().is_none() => Source::Threat,
        _ if given("weapon") => Source::Melee,
        _ if is_blast => Source::Explosion,
        _ if is_fall => Source::Fall,
        _ => Source::Hit,
    }
}

/// A choice that has its default only while its kind of attack is in force, and is otherwise empty.
fn choice_if<T: Id>(form: &mut Form, name: &str, in_force: bool, usual: T, offered: impl Fn(T) -> bool) -> Option<T> {
    T::from_id(form.id(name, T::GROUP, T::ids_where(offered), if in_force { usual.id() } else { "" }))
}

pub(super) fn read_attack(form: &mut Form, edition: Edition) -> Attack {
    let modern = edition.is_modern();
    let named = form.optional_choice("attack", |_: Source| true);
    let amount = form.number("damage", limits::DAMAGE, Unit::Health, USUAL_DAMAGE) as f32;
    let kind = form.choice("type", DamageType::PlayerAttack, |kind| kind.is_in(edition));
    let by_mob = form.flag("by-mob");
    let previous = form.number("previous", limits::DAMAGE, Unit::Health, 0.0) as f32;
    let breach = form.only_if(modern).level("breach", 0);
    let threat =
        choice_if(form, "threat", named == Some(Source::Threat), Threat::Creeper, |threat| threat.is_in(edition));
    let implied = implied_source(form, kind, threat);
    let source = named.unwrap_or(implied);
    if source == implied {
        form.leave_out_of_link("attack");
    }

    let usual = Melee::default();
    let is_melee = source == Source::Melee;
    let weapon = choice_if(form, "weapon", is_melee, usual.weapon, |weapon: Weapon| weapon.damage(edition).is_some());
    let height = form.number("height", limits::BLOCKS, Unit::Blocks, if is_melee { 0.0 } else { USUAL_FALL });
    let melee = Melee {
        weapon: weapon.unwrap_or(usual.weapon),
        sharpness: form.level("sharpness", 0),
        strength: form.level("strength", 0),
        weakness: form.level("weakness", 0),
        critical: form.flag("critical"),
        charge: form.only_if(modern).share("charge", limits::SHARE, 1.0) as f32,
        density: form.only_if(modern).level("density", 0),
        height,
        breach,
    };
    let surface = form.choice("surface", Surface::Ground, |surface| surface.is_in(edition));
    let fall = Fall { height, surface, jump_boost: form.level("jump-boost", 0) };
    let usual_power = threat.and_then(Threat::power).unwrap_or(Explosion::default().power);
    let explosion = Explosion {
        power: form.number("power", limits::POWER, Unit::None, usual_power),
        distance: form.number("distance", limits::BLOCKS, Unit::Blocks, 0.0),
        exposure: 1.0 - form.share("cover", limits::SHARE, 0.0),
    };
    match source {
        Source::Hit => Attack::Hit(Hit { amount, kind, by_mob, breach, previous }),
        Source::Threat => Attack::Threat(threat.unwrap_or(Threat::Creeper)),
        Source::Melee => Attack::Melee(melee),
        Source::Fall => Attack::Fall(fall),
        Source::Explosion => Attack::Explosion(explosion),
    }
}
