//! The threats of a fight: the first by its own parameters, and any others in a list.

use crate::fight::{Foe, limits};
use crate::minecraft::data::threats::Pace;
use crate::minecraft::{Attack, Difficulty, Edition, Enchantment, Explosion, SECOND, ThreatKind};
use crate::params::choices::Choices;
use crate::params::form::Form;
use crate::params::minecraft::attacker::HEIGHT;
use crate::params::minecraft::attacks::{BY_MOB, DAMAGE, JUMP_BOOST, SURFACE, TYPE, read_fall, read_hit};
use crate::params::minecraft::threats::{
    COVER, DETAILS, DISTANCE, POWER, THREAT, read_details, read_explosion, threats,
};
use crate::params::name::{Name, Owner};
use crate::params::param::{List, Number, Param, level_of, number};
use crate::params::values::{Entry, each, entries, read_counted};
use crate::params::{Language, Params};
use crate::text::Unit;
use crate::{Error, ErrorCode, Id, Limit, Result};

/// A length of time, down to one tick.
pub(super) const SECONDS: Limit = Limit::decimal(0.05, (limits::LONGEST / SECOND) as f64);
/// A player takes a like hit at most this often, and a crowd that struck on every tick would stall the page.
const INTERVAL: Limit = Limit { min: 0.5, ..SECONDS };
const MOMENT: Limit = Limit { min: 0.0, ..SECONDS };

const COUNT: Param<Number> = number("count", limits::ALIKE, Unit::None);
pub(crate) const THREAT_EVERY: Param<Number> = number("threat-every", INTERVAL, Unit::None);
const THREAT_FOR: Param<Number> = number("threat-for", SECONDS, Unit::None);
const OTHERS: Param<List> =
    Param::new("threats", List(Limit { min: 0.0, max: limits::FOES.max - 1.0, ..limits::FOES }));

/// Stands in until the player says how often a threat strikes whose pace the game does not fix.
const USUAL_SECONDS: f64 = 2.0;
/// The same for a pace that was not recorded. It is a husk's, which was.
const UNRECORDED_SECONDS: f64 = 1.0;

/// Set-ups to start from: an id, the first threat, the seconds that it lasts, and the other threats. Who takes part,
/// and each `every`, are our choice.
const PRESETS: [[&str; 4]; 6] = [
    ["wither", "wither_skull", "", "wither_skull:2,every:2.5"],
    // Each blow puts off its sonic boom, so it booms only on its way to a player who then stays in reach.
    ["warden", "warden_sonic_boom", "1.5", "warden_melee:1,from:1.5"],
    ["dragon", "dragon_fireball_cloud", "4", "ender_dragon_head:1,every:10,from:5;enderman:1,from:20,for:5"],
    ["raid", "vindicator", "", "pillager_arrow:3;ravager:1"],
    ["trial_chamber", "zombie", "", "bogged_arrow:2;breeze_wind_charge:1,every:3"],
    ["lava", "lava", "5", ""],
];

pub(super) fn ticks(seconds: f64) -> u32 {
    (seconds * f64::from(SECOND) + 0.5) as u32
}

/// The parameters that described the first threat, and so go when another is picked.
pub(super) fn of_the_first() -> Vec<Name> {
    let others = [
        DAMAGE.name,
        TYPE.name,
        BY_MOB.name,
        level_of(Enchantment::Breach).name,
        HEIGHT.name,
        SURFACE.name,
        JUMP_BOOST.name,
        POWER.name,
    ];
    [&DETAILS[..], &others, &[THREAT_EVERY.name.shared(), THREAT_FOR.name.shared()]].concat()
}

/// Each set-up's id, and the edit that chooses it.
pub(crate) fn presets(edition: Edition) -> impl Iterator<Item = (&'static str, Params)> {
    let is_offered = move |[_, first, _, others]: &[&str; 4]| {
        let ids = entries(others, &[';', ':']).into_iter().chain([*first]);
        ids.filter_map(ThreatKind::from_id).all(|kind| kind.is_in(edition))
    };
    PRESETS.into_iter().filter(is_offered).map(|[id, threat, seconds, others]| {
        let changes = [
            (THREAT.name, threat),
            (COUNT.name, ""),
            (THREAT_EVERY.name, ""),
            (THREAT_FOR.name, seconds),
            (OTHERS.name, others),
        ];
        (id, changes.iter().map(|&(name, text)| (name.text(), text.into())).collect())
    })
}

fn usual_seconds(attack: &Attack, edition: Edition) -> Option<f64> {
    let usual = if edition.is_recorded() { UNRECORDED_SECONDS } else { USUAL_SECONDS };
    (attack.pace(Difficulty::Normal, edition) == Pace::Unknown).then_some(usual)
}

/// Reads a threat such as `vex:3,every:1.5,from:10,for:20`, whose details are in seconds.
fn read_foe(text: &str, edition: Edition, language: &Language) -> Result<Entry<Foe>> {
    let parts = entries(text, &[',']);
    let (threat, details) = parts.split_first().ok_or_else(|| Error::new(ErrorCode::Missing, ""))?;
    let mut entry = read_counted(threat, &threats(edition), limits::ALIKE, language)?.map(|(id, count)| {
        Foe::default()
            .with_attack(ThreatKind::from_id(id).unwrap_or(ThreatKind::Zombie).into())
            .with_count(count as u32)
    });
    let foe = &mut entry.value;
    for text in details {
        let detail = read_counted(text, &Choices::of_ids("", vec!["every", "from", "for"]), MOMENT, language)?;
        let (name, seconds) = detail.value;
        let (time, limit) = match name {
            "every" => (&mut foe.every, INTERVAL),
            "from" => (&mut foe.from, MOMENT),
            _ => (&mut foe.lasts, SECONDS),
        };
        *time = Some(limit.check("", seconds).map(|()| ticks(seconds))?);
        entry.text.extend([",", &detail.text]);
    }
    foe.every = foe.every.or(usual_seconds(&foe.attack, edition).map(ticks));
    Ok(entry)
}

/// A listed threat, unless a damage, a type, a height or a power is given for it. Returns the parameters that it reads too.
fn read_first_attack(form: &mut Form, edition: Edition) -> (Attack, Vec<String>) {
    let given = [DAMAGE.name, TYPE.name, HEIGHT.name, POWER.name].into_iter().find(|&name| form.has(name));
    let cause = given.unwrap_or(THREAT.name);
    let unless = |telling: &[Name]| (!telling.contains(&cause)).then_some(cause);
    let listed = |form: &mut Form| {
        let kind = form.param(THREAT).or(&threats(edition), ThreatKind::Zombie);
        let (is_ranged, _) =
            form.peek(|form| form.param(DISTANCE).read(None).or(form.param(COVER).read(None)).is_some());
        Attack::Threat(read_details(form, kind, is_ranged, THREAT.name, edition))
    };
    let read = form.one_of(
        cause,
        &[
            (unless(&[THREAT.name]), &listed),
            (unless(&[DAMAGE.name, TYPE.name]), &|form| Attack::Hit(read_hit(form, edition))),
            (unless(&[HEIGHT.name]), &|form| Attack::Fall(read_fall(form, edition))),
            (unless(&[POWER.name]), &|form| Attack::Explosion(read_explosion(form, Explosion::default()))),
        ],
    );
    // A refused value leaves the link, and must not take the kind of attack with it.
    let telling = given.map(|name| name.of(Owner::Threat));
    if let Some(record) = form.fields.iter_mut().find(|record| Some(&record.name) == telling.as_ref()) {
        record.linked.get_or_insert_with(|| record.value.clone());
    }
    let (attack, records) = read.unwrap_or_default();
    let is_at_a_distance = matches!(attack, Attack::Threat(threat) if threat.exposure.is_some());
    let telling = if is_at_a_distance { &[DISTANCE.name, COVER.name] } else { given.as_slice() };
    for &name in telling {
        form.keep_if_given(name);
    }
    let counting = records.into_iter().filter(|record| record.set_aside_by.is_none() && record.declared != THREAT.name);
    (attack, counting.map(|record| record.name).collect())
}

/// Returns the parameters that the first one's attack reads too.
pub(super) fn read_foes(form: &mut Form, edition: Edition) -> (Vec<Foe>, Vec<String>) {
    let (attack, controls) = form.owned_by(Owner::Threat, |form| read_first_attack(form, edition));
    let count = form.param(COUNT).whole_or(1);
    let every = form.param(THREAT_EVERY).read(usual_seconds(&attack, edition)).map(ticks);
    let first = Foe { attack, count, every, lasts: form.param(THREAT_FOR).read(None).map(ticks), ..Foe::default() };
    let language = form.language;
    let (others, _) = form.param(OTHERS).read("", &|text| each(text, &[';'], |foe| read_foe(foe, edition, language)));
    (
        [first].into_iter().chain(others.into_iter().filter(|entry| entry.counts).map(|entry| entry.value)).collect(),
        controls,
    )
}
