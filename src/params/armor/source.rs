//! The kinds of attack, and which of them some parameters ask for.

use crate::Id;
use crate::minecraft::{Crash, DamageType, Edition, Item, ThreatKind};
use crate::params::Show;
use crate::params::choices::Choices;
use crate::params::form::Form;
use crate::params::minecraft::attacker::{HEIGHT, WEAPON, weapons};
use crate::params::minecraft::attacks::{DAMAGE, TYPE};
use crate::params::minecraft::threats::{COVER, DISTANCE, POWER, THREAT, threats};
use crate::params::name::Name;
use crate::params::param::{Choice, Param, choice};
use crate::params::reader::Reader;

pub(crate) const ATTACK: Param<Choice<Source>> = choice("attack");
pub(crate) const BLAST: Param<Choice<ThreatKind>> = choice("blast");

pub(super) const USUAL_THREAT: ThreatKind = ThreatKind::Creeper;

ids! {
    /// A value of the `attack` parameter.
    pub enum Source("attack") {
        Hit = "hit",
        /// A listed threat. A blast is taken at its strongest.
        Threat = "threat",
        Melee = "melee",
        /// A mace's smash as survival has it, whatever `weapon` and `sharpness` say.
        Mace = "mace",
        Fall = "fall",
        Explosion = "explosion",
        /// A listed blast at a distance. Widgets show it as a threat.
        Blast = "blast",
        /// Flying into a wall.
        Crash = "crash",
    }
}

impl Source {
    fn is_in(self, edition: Edition) -> bool {
        match self {
            Self::Mace => edition.has_mace(),
            Self::Crash => Crash::is_known_in(edition),
            _ => true,
        }
    }

    /// Itself, or what stands in for it in an edition that lacks it.
    fn or_stand_in(self, edition: Edition) -> Self {
        match self {
            _ if self.is_in(edition) => self,
            Self::Crash => Self::Fall,
            _ => Self::Melee,
        }
    }

    /// The kind under which widgets list it.
    pub(super) fn listed(self) -> Self {
        if self == Self::Blast { Self::Threat } else { self }
    }

    /// The kind that the given parameters imply, where `attack` names none.
    fn implied(
        is_given: &dyn Fn(Name) -> bool,
        kind: DamageType,
        threat: Option<ThreatKind>,
        edition: Edition,
    ) -> Self {
        let is_blast = is_given(POWER.name) || is_given(DISTANCE.name) || is_given(COVER.name);
        let is_fall = if kind == DamageType::Fall {
            is_given(HEIGHT.name) || !is_given(DAMAGE.name)
        } else {
            is_given(HEIGHT.name) && !is_given(TYPE.name)
        };
        match threat {
            Some(threat) if !is_blast || threat.power(edition).is_none() => Self::Threat,
            _ if is_given(WEAPON.name) => Self::Melee,
            Some(_) if !is_given(POWER.name) => Self::Blast,
            _ if is_blast || is_given(BLAST.name) => Self::Explosion,
            _ if is_fall => Self::Fall,
            _ => Self::Hit,
        }
    }
}

/// The kind of attack, and the values that decided it.
#[derive(Clone, Copy)]
pub struct Kind {
    /// The kind in force.
    pub source: Source,
    /// The kind that the parameters ask for, which the edition may lack.
    pub wanted: Source,
    /// Whether it only stands in for a threat that the edition lacks.
    pub awaits_threat: bool,
    /// The threat that is given, if the edition has it.
    pub threat: Option<ThreatKind>,
    pub names_a_fall: bool,
    pub holds_mace: bool,
}

pub(super) fn read_threat(
    reader: Reader<Choice<ThreatKind>>,
    usual: &'static str,
    edition: Edition,
) -> Option<ThreatKind> {
    reader.read(&threats(edition), usual)
}

pub(super) fn blasts(edition: Edition) -> Choices {
    Choices::among(|kind: ThreatKind| kind.power(edition).is_some(), |kind| kind.is_in(edition))
}

/// Reads `attack`, with a look at the parameters that can imply it.
pub(super) fn read_kind(form: &mut Form, edition: Edition) -> Kind {
    let mut kinds = Choices::offering(|source: Source| source.is_in(edition));
    let ((threat, holds_mace), records) = form.peek(|form| {
        form.param(ATTACK).read(&kinds, "");
        form.param(TYPE).read(&Choices::all::<DamageType>(), "");
        for number in [DAMAGE, HEIGHT, DISTANCE] {
            form.param(number).read(None);
        }
        form.param(COVER).read(None);
        form.param(BLAST).read(&blasts(edition), "");
        form.param(POWER).read(None);
        let threat = read_threat(form.param(THREAT), "", edition);
        (threat, form.param(WEAPON).read(&weapons(edition), "", &|_, _| false).id == Item::Mace.id())
    });
    // Good texts, even those that the edition lacks.
    let linked = |name| records.iter().find(|record| record.declared == name)?.linked.as_deref();
    let kind = linked(TYPE.name).and_then(DamageType::from_id).unwrap_or(DamageType::PlayerAttack);
    let any_threat = linked(THREAT.name).and_then(ThreatKind::from_id);
    // So that the surface and Jump Boost count in that figure, and no other attack's values do.
    let named = if form.asks_for(Show::HighestFall) {
        Some(Source::Fall)
    } else if form.asks_for(Show::FastestCrash) {
        Some(Source::Crash)
    } else {
        linked(ATTACK.name).and_then(Source::from_id)
    };
    let implied = |is_given: &dyn Fn(Name) -> bool, threat| Source::implied(is_given, kind, threat, edition);
    let wanted = match named {
        Some(Source::Blast) if threat.is_some_and(|threat| threat.power(edition).is_none()) => Source::Threat,
        Some(named) => named,
        None => implied(&|name| form.has(name), threat),
    };
    // A link names the kind only if the others would imply another, with or without those that are refused or lacking.
    let asked = named.unwrap_or(wanted);
    let is_implied = implied(&|name| form.has(name), threat) == asked
        && implied(&|name| linked(name).is_some(), threat) == asked
        && (named.is_none() || implied(&|name| form.has(name), any_threat) == asked);
    let source = wanted.or_stand_in(edition);
    let (_, record) = form.param(ATTACK).with_record(&kinds, "");
    kinds.offered.retain(|id| *id != Source::Blast.id());
    (record.value, record.choices) = (source.listed().id().into(), kinds.offered);
    record.linked = (!is_implied).then(|| asked.id().into());
    record.lacking = if wanted == source { Vec::new() } else { vec![wanted.listed().id().into()] };
    let awaits_threat = is_implied && threat.is_none() && any_threat.is_some();
    Kind { source, wanted, awaits_threat, threat, names_a_fall: kind == DamageType::Fall, holds_mace }
}
