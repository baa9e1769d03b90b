//! The threats of a fight: the first by its own parameters, and any others in a list.

use super::{SECONDS, ticks};
use crate::fight::{Difficulty, Foe, Threat, limits};
use crate::minecraft::threat_timing::Pace;
use crate::params::Language;
use crate::params::choices::Choices;
use crate::params::counted::read_counted;
use crate::params::form::Form;
use crate::params::param::{Entry, entries};
use crate::text::Unit;
use crate::{Error, ErrorCode, Id, Limit, Result};

/// Stands in until the player says how often a threat strikes whose pace the game does not fix.
const USUAL_SECONDS: f64 = 2.0;
const OTHERS: Limit = Limit { min: 0.0, max: limits::FOES.max - 1.0, ..limits::FOES };
/// A player takes a like hit at most this often, and a crowd that struck on every tick would stall the page.
const INTERVAL: Limit = Limit { min: 0.5, ..SECONDS };
const MOMENT: Limit = Limit { min: 0.0, ..SECONDS };

/// Set-ups to start from: an id, the first threat, the seconds that it lasts, and the other threats. Who takes part,
/// and each `every`, are our choice.
pub(crate) const PRESETS: [[&str; 4]; 6] = [
    ["wither", "wither_skull", "", "wither_skull_explosion:1,from:0;wither_skull:2,every:2.5"],
    ["warden", "warden_melee", "", ""],
    ["dragon", "dragon_fireball_cloud", "4", "ender_dragon_head:1,every:10,from:5;enderman:1,from:20,for:5"],
    ["raid", "vindicator", "", "pillager_arrow:3;ravager:1"],
    ["trial_chamber", "zombie", "", "bogged_arrow:2;breeze_wind_charge:1,every:3"],
    ["lava", "lava", "5", ""],
];

fn has_no_pace(threat: Threat) -> bool {
    threat.pace(Difficulty::Normal) == Pace::Unknown
}

/// Reads a threat such as `vex:3,every:1.5,from:10,for:20`, whose details are in seconds.
fn read_foe(text: &str, language: &Language) -> Result<(Foe, Entry)> {
    let parts = entries(text, &[',']);
    let (threat, details) = parts.split_first().ok_or_else(|| Error::new(ErrorCode::Missing, ""))?;
    let (id, count, mut entry) = read_counted(threat, &Choices::all::<Threat>(), limits::ALIKE, language)?;
    let mut foe = Foe { threat: Threat::from_id(id).unwrap_or(Threat::Zombie), count: count as u32, ..Foe::default() };
    for text in details {
        let (name, seconds, detail) =
            read_counted(text, &Choices::of_ids("", vec!["every", "from", "for"]), MOMENT, language)?;
        let (own, limit) = match name {
            "every" => (&mut foe.every, INTERVAL),
            "from" => (&mut foe.from, MOMENT),
            _ => (&mut foe.lasts, SECONDS),
        };
        *own = Some(limit.check("", seconds).map(|()| ticks(seconds))?);
        entry.text.extend([",", &detail.text]);
    }
    foe.every = foe.every.or(has_no_pace(foe.threat).then(|| ticks(USUAL_SECONDS)));
    Ok((foe, entry))
}

pub(super) fn read_foes(form: &mut Form) -> Vec<Foe> {
    let threat = form.param("threat").choice(Choices::all::<Threat>(), Threat::Zombie);
    let count = form.param("count").number(limits::ALIKE, Unit::None, 1.0) as u32;
    let every = form.param("threat-every");
    let every = if has_no_pace(threat) {
        Some(every.number(INTERVAL, Unit::None, USUAL_SECONDS))
    } else {
        every.optional_number(INTERVAL, Unit::None)
    };
    let lasts = form.param("threat-for").optional_number(SECONDS, Unit::None);
    let language = form.language;
    let read = |text: &str| -> Result<(Vec<Foe>, Vec<Entry>)> {
        let (mut foes, mut written) = (Vec::new(), Vec::new());
        for text in entries(text, &[';']) {
            let (foe, entry) = read_foe(text, language)?;
            foes.push(foe);
            written.push(entry);
        }
        Ok((foes, written))
    };
    let field = form.param("threats").list("", OTHERS, &|text| Ok(read(text)?.1));
    let mut foes = read(&field.value).map(|(foes, _)| foes).unwrap_or_default();
    foes.insert(0, Foe { threat, count, every: every.map(ticks), from: None, lasts: lasts.map(ticks) });
    foes
}
