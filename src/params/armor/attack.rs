//! The attack's parameters. All are read, and those that its kind does not use are set aside.

use super::Source;
use super::threat::{DETAILS, USUAL_THREAT, parameter, ranged, read_details, read_explosion};
use crate::Id;
use crate::armor::{Attack, DamageType, Edition, Fall, Hit, Melee, SpearCharge, Surface, Threat, Weapon, limits};
use crate::minecraft::editions::Feature;
use crate::params::choices::Choices;
use crate::params::form::Form;
use crate::params::{Field, Show};
use crate::text::Unit;

const USUAL_DAMAGE: f64 = 10.0;
/// The lowest fall that kills a player with no gear.
pub(super) const USUAL_FALL: f64 = 23.0;
const USUAL_SMASH: f64 = 5.0;
/// The parameters that say what an attack is.
const NAMING: [&str; 6] = ["attack", "threat", "weapon", "type", "blast", "surface"];

/// The attack as its parameters state it.
pub struct AttackChoice {
    /// Its kind.
    pub source: Source,
    /// The kind that the parameters ask for, which the edition may lack.
    pub wanted: Source,
    /// Whether the attack is another than the one asked for, which the edition lacks.
    pub stands_in: bool,
    /// Whether its kind only stands in for a threat that the edition lacks.
    pub awaits_threat: bool,
    /// The parameters that a widget offers for it, in order.
    pub controls: Vec<&'static str>,
    /// Those of them that a compact view shows when the editor names none.
    pub usual_controls: Vec<&'static str>,
    /// The listed blast that gives it its power, if one does.
    pub blast: Option<Threat>,
}

/// What decides the kind of attack and its controls, besides which parameters are given.
#[derive(Clone, Copy)]
struct Picks {
    kind: DamageType,
    threat: Option<Threat>,
    weapon: Option<Weapon>,
}

pub(super) fn read_attack(form: &mut Form, edition: Edition) -> (Attack, AttackChoice) {
    form.param("attack").id(Choices::offering(|source: Source| source.is_in(edition)), "");
    let named = form.linked("attack").and_then(Source::from_id);
    // So that the surface and Jump Boost count in that figure, and no other attack's values do.
    let named = if form.asks_for(Show::HighestFall) { Some(Source::Fall) } else { named };
    let hit = read_hit(form, edition);
    let threats = Choices::offering(|threat: Threat| threat.is_in(edition));
    let weapons = Choices::offering(|weapon: Weapon| weapon.is_in(edition));
    let picks = Picks {
        // Even one that the edition lacks, since a fall is then what it lacks.
        kind: form.linked("type").and_then(DamageType::from_id).unwrap_or(hit.kind),
        threat: Threat::from_id(form.param("threat").offered_by("edition", edition.has_threats()).id(threats, "")),
        weapon: Weapon::from_id(form.param("weapon").id(weapons, "")),
    };
    let threat = picks.threat.unwrap_or(USUAL_THREAT);
    let wanted = match named {
        Some(Source::Blast) if threat.power().is_none() => Source::Threat,
        Some(named) => named,
        None => Source::implied(&|name| form.has(name), picks.kind, picks.threat),
    };
    let source = wanted.or_stand_in(edition);

    let usual_height = match source {
        Source::Mace if picks.weapon != Some(Weapon::Mace) => USUAL_SMASH,
        Source::Mace | Source::Melee => 0.0,
        _ => USUAL_FALL,
    };
    let height = form.param("height").number(limits::BLOCKS, Unit::Blocks, usual_height);
    let melee = Melee { height, breach: hit.breach, ..read_melee(form, edition) };
    let surfaces = Choices::offering(|surface: Surface| surface.is_in(edition));
    let surface = form.param("surface").offered_by("edition", edition.has_falls()).choice(surfaces, Surface::Ground);
    let fall = Fall {
        height,
        surface,
        jump_boost: form.param("jump-boost").offered_by("edition", edition.has_falls()).level(0),
    };
    let (explosion, preset) = read_explosion(form, picks.threat, source.listed() == Source::Threat, edition);
    let speed = form
        .param("speed")
        .offered_by("edition", edition.has_spear_charge())
        .optional_number(limits::SPEED, Unit::Speed);
    let listed = read_details(form, threat, explosion.distance, speed, edition);

    let weapon = picks.weapon.unwrap_or(melee.weapon);
    let (attack, blast) = match source {
        Source::Hit => (Attack::Hit(hit), None),
        Source::Threat => (listed, None),
        Source::Melee if weapon == Weapon::Mace => (Attack::Melee(Melee { weapon, ..melee }), None),
        Source::Melee if weapon.is_spear() => (spear_attack(&Melee { weapon, ..melee }, speed), None),
        Source::Melee => (Attack::Melee(Melee { weapon, height: 0.0, density: 0, ..melee }), None),
        Source::Mace => (Attack::Melee(Melee { weapon: Weapon::Mace, sharpness: 0, ..melee }), None),
        Source::Fall => (Attack::Fall(fall), None),
        Source::Explosion => {
            (preset.map_or(Attack::Explosion(explosion), |own| ranged(own, explosion, edition)), preset)
        }
        Source::Blast => (ranged(threat, explosion, edition), Some(threat)),
    };
    let (controls, usual_controls) = controls(source, picks);
    record_kind(form, named, [wanted, source], picks);
    set_aside_the_rest(form, source, &controls);
    if source == Source::Melee && weapon.is_spear() {
        set_aside_for_spear(form, speed.is_some());
    }
    let awaits_threat = form.linked("attack").is_none() && picks.threat.is_none() && form.linked("threat").is_some();
    if awaits_threat {
        form.set_aside("threat", "edition");
    }
    if source == Source::Hit && wanted != source {
        for name in wanted.parameters() {
            form.set_aside(name, "edition");
        }
    }
    let lacks =
        |field: &Field| !field.lacking.is_empty() && field.set_aside_by.as_deref().is_none_or(|by| by == "edition");
    let stands_in = form.fields.iter().any(|field| NAMING.contains(&field.name.as_str()) && lacks(field));
    (attack, AttackChoice { source, wanted, stands_in, awaits_threat, controls, usual_controls, blast })
}

fn read_hit(form: &mut Form, edition: Edition) -> Hit {
    let types = Choices::offering(|kind: DamageType| kind.is_in(edition));
    let hit = Hit {
        amount: form.param("damage").number(limits::DAMAGE, Unit::Health, USUAL_DAMAGE) as f32,
        kind: form.param("type").choice(types, DamageType::PlayerAttack),
        by_mob: form.param("by-mob").offered_by("edition", edition.has_difficulty()).flag(),
        previous: form.param("previous").offered_by("edition", edition.has(Feature::Frames)).number(
            limits::DAMAGE,
            Unit::Health,
            0.0,
        ) as f32,
        breach: form.param("breach").offered_by("edition", edition.has_mace()).level(0),
    };
    let scales = |by_mob| Hit { by_mob, ..hit }.scales_with_difficulty(edition);
    if edition.has_difficulty() && scales(true) == scales(false) {
        form.set_aside("by-mob", "type");
    }
    hit
}

fn read_melee(form: &mut Form, edition: Edition) -> Melee {
    Melee {
        sharpness: form.param("sharpness").level(0),
        strength: form.param("strength").level(0),
        weakness: form.param("weakness").level(0),
        critical: form.param("critical").flag(),
        charge: form.param("charge").offered_by("edition", edition.has_attack_charge()).share(limits::SHARE, 1.0)
            as f32,
        density: form.param("density").offered_by("edition", edition.has_mace()).level(0),
        ..Melee::default()
    }
}

/// A speed makes a charge attack of what is otherwise a jab.
fn spear_attack(&Melee { weapon, sharpness, strength, weakness, breach, .. }: &Melee, speed: Option<f64>) -> Attack {
    match speed {
        Some(speed) => Attack::SpearCharge(SpearCharge { weapon, speed, sharpness, breach }),
        None => Attack::Melee(Melee { weapon, sharpness, strength, weakness, breach, ..Melee::default() }),
    }
}

fn set_aside_for_spear(form: &mut Form, has_speed: bool) {
    form.set_aside("critical", "weapon");
    form.set_aside("charge", "weapon");
    if has_speed {
        form.set_aside("strength", "speed");
        form.set_aside("weakness", "speed");
    }
}

/// All of an attack's controls, and the usual ones. The list through which an attack was reached stays on show.
fn controls(source: Source, picks: Picks) -> (Vec<&'static str>, Vec<&'static str>) {
    let own = source.parameters();
    let holds_mace = picks.weapon == Some(Weapon::Mace);
    let (all, usual): (_, &[_]) = match source {
        Source::Threat | Source::Blast => {
            // Those of 26.2, so that one that this edition lacks is reported.
            let details = picks.threat.unwrap_or(USUAL_THREAT).details(Edition::Java26);
            let all: Vec<_> = own[..1].iter().copied().chain(details.iter().copied().map(parameter)).collect();
            return (all.clone(), all);
        }
        Source::Melee if holds_mace => ([own, &["height", "density"]].concat(), &["height", "density"]),
        Source::Melee if picks.weapon.is_some_and(Weapon::is_spear) => {
            (vec!["weapon", "speed", "sharpness", "strength", "weakness", "breach"], &["weapon", "speed"])
        }
        Source::Mace if holds_mace => ([&["weapon"], own].concat(), &["weapon", "height"]),
        Source::Fall if picks.kind == DamageType::Fall => {
            (vec!["height", "type", "surface", "jump-boost"], &["height", "type", "surface"])
        }
        Source::Explosion => (own.to_vec(), &["distance", "cover"]),
        _ => (own.to_vec(), own.get(..2).unwrap_or(own)),
    };
    (all, usual.to_vec())
}

/// Shows the kind in force, and what stands in for a threat or a weapon that is not given. A link names the kind only
/// if the other parameters would imply another, with or without those that were refused or are lacking.
fn record_kind(form: &mut Form, named: Option<Source>, [asked, source]: [Source; 2], picks: Picks) {
    let implied = |is_given: &dyn Fn(&str) -> bool, threat| Source::implied(is_given, picks.kind, threat);
    let any_threat = form.linked("threat").and_then(Threat::from_id);
    let wanted = named.unwrap_or(asked);
    let is_implied = implied(&|name| form.has(name), picks.threat) == wanted
        && implied(&|name| form.linked(name).is_some(), picks.threat) == wanted
        && (named.is_none() || implied(&|name| form.has(name), any_threat) == wanted);
    form.amend("attack", &|field| {
        field.value = source.listed().id().into();
        field.linked = (!is_implied).then(|| wanted.id().into());
        field.lacking = if asked == source { Vec::new() } else { vec![asked.listed().id().into()] };
        field.choices.retain(|id| *id != Source::Blast.id());
    });
    let (name, usual) = match source.listed() {
        Source::Threat if picks.threat.is_none() => ("threat", USUAL_THREAT.id()),
        Source::Melee if picks.weapon.is_none() => ("weapon", Melee::default().weapon.id()),
        _ => return,
    };
    form.amend(name, &|field| (field.value, field.default) = (usual.into(), usual.into()));
}

fn set_aside_the_rest(form: &mut Form, source: Source, controls: &[&str]) {
    let is_read = |name: &str| match (source, name) {
        (Source::Threat, "distance" | "cover") if controls.contains(&"cover") && form.linked(name).is_some() => false,
        // It names the blast, unless `blast` or `power` does.
        (Source::Explosion, "threat") => form.fields.iter().any(|field| {
            field.name == "blast" && field.set_aside_by.is_none() && form.linked("threat") == Some(&field.value)
        }),
        _ => controls.contains(&name),
    };
    let all = Source::ALL.iter().flat_map(|source| source.parameters()).chain(&DETAILS);
    for name in all.filter(|name| !is_read(name)).collect::<Vec<_>>() {
        form.set_aside(name, "attack");
    }
}
