//! The attack. Each kind has its reader, and those of the other kinds only record what is set aside.

use super::source::{ATTACK, BLAST, Kind, Source, USUAL_THREAT, blasts, read_kind, read_threat};
use crate::Id;
use crate::minecraft::attack::Detail;
use crate::minecraft::editions::Feature;
use crate::minecraft::{
    Attack, Attacker, Crash, Edition, Enchantment, Explosion, Hit, Item, Threat, ThreatKind, limits,
};
use crate::params::Field;
use crate::params::form::Form;
use crate::params::minecraft::EDITION;
use crate::params::minecraft::attacker::{
    HEIGHT, LooseLevels, MODE, SPEED, Setting, UnfitLevel, WEAPON, is_at_home, weapons,
};
use crate::params::minecraft::attacks::{DAMAGE, SURFACE, TYPE, read_fall, read_hit, read_type};
use crate::params::minecraft::item::WrittenItem;
use crate::params::minecraft::threats::{BOW_POWER, COVER, DISTANCE, POWER, THREAT, read_details, read_explosion};
use crate::params::name::Name;
use crate::params::param::{Number, Param, level_of, number};
use crate::text::Unit;

pub(super) const PREVIOUS: Param<Number> = number("previous", limits::DAMAGE, Unit::Health);
/// A fall and a mace both read `height`. This keeps the one that is not on show, while a reader looks at the other.
pub(super) const OTHER_HEIGHT: Param<Number> = number("other-height", limits::BLOCKS, Unit::Blocks);

const USUAL_SMASH: f64 = 5.0;
/// The parameters that say what an attack is.
const NAMING: [Name; 6] = [THREAT.name, WEAPON.name, TYPE.name, BLAST.name, SURFACE.name, ATTACK.name];
/// Levels that have a control only while they are set, since they change no single hit.
const SELDOM_SET: [Enchantment; 3] = [Enchantment::FireAspect, Enchantment::Flame, Enchantment::QuickCharge];

/// The attack as its parameters state it.
pub struct AttackChoice {
    /// Its kind.
    pub kind: Kind,
    /// The records of the parameters that it reads.
    pub records: Vec<Field>,
    /// The parameters that a widget offers for it, in order.
    pub controls: Vec<Name>,
    /// Those of them that a compact view shows when the editor names none.
    pub usual_controls: Vec<Name>,
    /// The listed blast that gives it its power, if one does.
    pub blast: Option<ThreatKind>,
    /// The weapon as it was written, and its levels that survival cannot put on it.
    pub weapon: Option<(WrittenItem, Vec<UnfitLevel>)>,
}

/// What one kind's reader makes of the parameters.
struct Stated {
    attack: Attack,
    weapon: Option<(WrittenItem, Vec<UnfitLevel>)>,
}

impl From<Attack> for Stated {
    fn from(attack: Attack) -> Self {
        Self { attack, weapon: None }
    }
}

pub(super) fn read_attack(form: &mut Form, edition: Edition) -> (Attack, AttackChoice) {
    let kind = read_kind(form, edition);
    let cause = |sources: &[Source]| match sources {
        _ if sources.contains(&kind.source) => None,
        _ if sources.contains(&kind.wanted) || (kind.awaits_threat && sources[0] == Source::Threat) => {
            Some(EDITION.name)
        }
        _ => Some(ATTACK.name),
    };
    let read = form.one_of(
        ATTACK.name,
        &[
            (cause(&[Source::Hit]), &|form| hit(form, edition).into()),
            (cause(&[Source::Threat, Source::Blast]), &|form| threat(form, kind, edition).into()),
            (cause(&[Source::Melee, Source::Mace]), &|form| weapon(form, kind, edition)),
            (cause(&[Source::Fall]), &|form| fall(form, kind, edition).into()),
            (cause(&[Source::Explosion]), &|form| explosion(form, kind, edition).into()),
            (cause(&[Source::Crash]), &|form| {
                Attack::Crash(Crash { speed: form.param(SPEED).or(Crash::default().speed) }).into()
            }),
        ],
    );
    form.param(OTHER_HEIGHT).counts_if(false, ATTACK.name).read(None);
    let (Stated { attack, weapon }, records) = read.unwrap_or_else(|| (Attack::default().into(), Vec::new()));
    form.is_about(&[match kind.source {
        Source::Hit => DAMAGE.name,
        Source::Threat | Source::Blast => THREAT.name,
        Source::Melee => WEAPON.name,
        Source::Mace | Source::Fall => HEIGHT.name,
        Source::Explosion => BLAST.name,
        Source::Crash => SPEED.name,
    }]);
    form.refuse_stand_ins(&NAMING, EDITION.name);
    let blast = attack.threat_kind().filter(|_| kind.source != Source::Threat);
    let controls = controls(kind, &attack, &records, edition);
    let usual_controls = usual_controls(kind, &controls);
    (attack, AttackChoice { kind, records, controls, usual_controls, blast, weapon })
}

fn hit(form: &mut Form, edition: Edition) -> Attack {
    let hit = read_hit(form, edition);
    let previous = form.param(PREVIOUS).offered_if(edition.has(Feature::Frames), EDITION.name).or(0.0) as f32;
    Attack::Hit(Hit { previous, ..hit })
}

fn threat(form: &mut Form, kind: Kind, edition: Edition) -> Attack {
    let usual = if kind.source.listed() == Source::Threat { USUAL_THREAT.id() } else { "" };
    let threat = read_threat(form.param(THREAT), usual, edition);
    Attack::Threat(read_details(
        form,
        threat.unwrap_or(USUAL_THREAT),
        kind.source == Source::Blast,
        ATTACK.name,
        edition,
    ))
}

/// A smash is as survival has it, and any other blow as it is given.
pub(super) fn weapon_setting(kind: Kind, edition: Edition) -> Setting {
    let is_smash = kind.source == Source::Mace;
    Setting {
        edition,
        loose_levels: if is_smash { LooseLevels::AreLeftOver } else { LooseLevels::Count },
        power: BOW_POWER,
        idle_by: Some(ATTACK.name),
        against_a_player: Some(ATTACK.name),
        usual_height: if is_smash && !kind.holds_mace { USUAL_SMASH } else { 0.0 },
    }
}

fn weapon(form: &mut Form, kind: Kind, edition: Edition) -> Stated {
    let is_smash = kind.source == Source::Mace;
    let usual = if kind.source == Source::Melee { Attacker::default().weapon.item.id() } else { "" };
    let named = form.param(WEAPON).counts_if(!is_smash || kind.holds_mace, ATTACK.name).read(
        &weapons(edition),
        usual,
        &is_at_home,
    );
    let written = if is_smash && !kind.holds_mace { WrittenItem::plain(Item::Mace.id()) } else { named };
    let armed = weapon_setting(kind, edition).read_attacker(form, written);
    Stated { attack: Attack::Weapon(armed.attacker), weapon: Some((armed.written, armed.unfit)) }
}

fn fall(form: &mut Form, kind: Kind, edition: Edition) -> Attack {
    let fall = read_fall(form, edition);
    // The list through which it was reached stays on show.
    read_type(form.param(TYPE).counts_if(kind.names_a_fall, ATTACK.name), edition);
    Attack::Fall(fall)
}

/// The power is `power`, or else that of `blast`, or else that of `threat`. With a listed blast's power it is that blast.
fn explosion(form: &mut Form, kind: Kind, edition: Edition) -> Attack {
    let usual = kind.threat.filter(|threat| threat.power(edition).is_some()).unwrap_or(USUAL_THREAT);
    let read_blast = |form: &mut Form| form.param(BLAST).or(&blasts(edition), usual);
    let (blast, _) = form.peek(read_blast);
    let power = blast.power(edition).unwrap_or_default();
    let is_listed = form.peek(|form| form.param(POWER).or(power)).0 == power;
    form.counting_if(is_listed, POWER.name, read_blast);
    let distance = if is_listed { blast.usual(Detail::Distance, edition) } else { 0.0 };
    let explosion = read_explosion(form, Explosion { power, distance, exposure: 1.0 });
    let names_it = is_listed && kind.threat == Some(blast);
    read_threat(form.param(THREAT).counts_if(names_it, ATTACK.name), "", edition);
    if is_listed {
        Attack::Threat(Threat::of(blast).with_distance(explosion.distance).with_exposure(explosion.exposure))
    } else {
        Attack::Explosion(explosion)
    }
}

fn controls(kind: Kind, attack: &Attack, records: &[Field], edition: Edition) -> Vec<Name> {
    let is_blast = attack.threat_kind().is_some_and(|threat| threat.power(edition).is_some());
    let is_shown = |record: &&Field| match record.declared {
        name if name == DISTANCE.name || name == COVER.name => is_blast || !record.is_set_aside_by(ATTACK.name),
        name if name == THREAT.name => kind.source != Source::Explosion,
        name if name == MODE.name => record.choices.len() > 1,
        name if SELDOM_SET.iter().any(|&seldom| level_of(seldom).name == name) && record.value == record.default => {
            false
        }
        _ => ![ATTACK.name, WEAPON.name, MODE.name].iter().any(|&cause| record.is_set_aside_by(cause)),
    };
    records.iter().filter(is_shown).map(|record| record.declared).collect()
}

fn usual_controls(kind: Kind, controls: &[Name]) -> Vec<Name> {
    let [sharpness, density] =
        [Enchantment::Sharpness, Enchantment::Density].map(|enchantment| level_of(enchantment).name);
    let wanted: &[Name] = match kind.source {
        Source::Threat | Source::Blast | Source::Crash => controls,
        Source::Hit => &[DAMAGE.name, TYPE.name],
        Source::Fall => &[HEIGHT.name, TYPE.name, SURFACE.name],
        Source::Explosion => &[DISTANCE.name, COVER.name],
        Source::Mace if kind.holds_mace => &[WEAPON.name, HEIGHT.name],
        _ if controls.contains(&HEIGHT.name) => &[HEIGHT.name, density],
        _ if controls.contains(&SPEED.name) => &[WEAPON.name, SPEED.name],
        _ => &[WEAPON.name, sharpness, BOW_POWER.name],
    };
    wanted.iter().copied().filter(|name| controls.contains(name)).collect()
}
