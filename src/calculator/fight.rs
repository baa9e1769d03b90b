use super::{Bound, Calculator, Figure, Measure, Reason};
use crate::fight::{Course, Ending, Kill};
use crate::minecraft::{SECOND, Side};
use crate::params::fight::{DURATION, FIRST, SEED, THREAT_EVERY, VICTIM};
use crate::params::minecraft::attacker::{HEIGHT, WEAPON};
use crate::params::minecraft::attacks::DAMAGE;
use crate::params::minecraft::gear::MATERIAL;
use crate::params::minecraft::threats::{POWER, THREAT};
use crate::params::minecraft::{DIFFICULTY, EDITION};
use crate::params::name::{Name, Owner};
use crate::params::{FightInput, FightState, Reading, Show};
use crate::screens::fight::{FightScreen, PlayedScreen, WeaponsScreen, overview, with_both_rolls};
use crate::{Id, Result};

const OF_A_KILL: &[Name] = &[EDITION.name, WEAPON.name, VICTIM.name, DIFFICULTY.name];
const OF_OUTLASTING: &[Name] =
    &[EDITION.name, MATERIAL.name, THREAT.name, THREAT_EVERY.name, DIFFICULTY.name, DURATION.name, SEED.name];
const OF_A_THREAT: (Owner, &[Name]) = (Owner::Threat, &[DAMAGE.name, HEIGHT.name, POWER.name]);
const OF_A_DUEL: &[Name] = &[EDITION.name, WEAPON.name, MATERIAL.name, FIRST.name, SEED.name];
const OF_A_RIVAL: (Owner, &[Name]) = (Owner::Rival, &[WEAPON.name, MATERIAL.name]);

/// Ticks of one attacker that take a few milliseconds to play.
const TICKS_IN_A_SLICE: u32 = 200_000;

ids! {
    /// Why a fight has no figure.
    pub enum NoFigure("none") {
        /// An estimate knows no pace.
        NoPace = "no_pace",
        /// The rival is never killed.
        Loss = "loss",
    }
}

impl Calculator for FightState {
    type Input = FightInput;
    type Screen = FightScreen;
    type Sections = (PlayedScreen, WeaponsScreen);
    type Work = ();

    fn input(self) -> FightInput {
        self.counted()
    }

    fn overview(self, reading: Reading) -> Result<FightScreen> {
        Ok(overview(&self, reading))
    }

    fn measure(&self, show: Show, (): &mut ()) -> Option<Measure> {
        let (course, named, (owner, theirs)) = match (&self.fight.outlast, &self.fight.duel) {
            (Some(outlast), _) => (outlast.course(), OF_OUTLASTING, OF_A_THREAT),
            (_, Some(duel)) if self.first == Side::You => (duel.rounds().you_first, OF_A_DUEL, OF_A_RIVAL),
            (_, Some(duel)) => (duel.rounds().rival_first, OF_A_DUEL, OF_A_RIVAL),
            _ => return Some(of_kill(show, &self.fight.kill.unwrap_or_default())),
        };
        let figure = of_course(show, &course).map(|figure| figure.estimated_if(self.fight.has_chance()));
        let mut measure = Measure::new(figure, named);
        measure.named.extend(theirs.iter().map(|name| name.of(owner)));
        let attackers = self.fight.outlast.iter().flat_map(|outlast| &outlast.foes).map(|foe| foe.count).sum::<u32>();
        measure.slices += (course.ticks * attackers / TICKS_IN_A_SLICE) as usize;
        Some(measure)
    }
}

fn seconds(ticks: u32) -> f64 {
    f64::from(ticks) / f64::from(SECOND)
}

fn of_kill(show: Show, kill: &Kill) -> Measure {
    let [slowest, quickest] = with_both_rolls(kill);
    let figure = match show {
        Show::Damage => Ok(Figure::between(Some(slowest.damage.into()), Some(quickest.damage_max.into()))),
        Show::HitsToKill => Ok(Figure::between(quickest.hits_min.map(f64::from), slowest.hits.map(f64::from))),
        _ if slowest.estimate => Err(NoFigure::NoPace.into()),
        _ => Ok(Figure::between(quickest.ticks.map(seconds), slowest.ticks.map(seconds))),
    };
    Measure {
        notes: slowest.notes.iter().map(|note| note.id()).collect(),
        ..Measure::new(figure.map(|figure| figure.estimated_if(slowest.estimate)), OF_A_KILL)
    }
}

fn of_course(show: Show, course: &Course) -> std::result::Result<Figure, Reason> {
    let time = Figure::of(Some(seconds(course.ticks)));
    match (show, course.ending) {
        (Show::HeartsLeft, _) => Ok(Figure::of(Some(course.you.hearts.into()))),
        (_, Ending::Time) => Ok(Figure { bound: Bound::AtLeast, ..time }),
        (Show::SecondsToKill, Ending::Loss) => Err(NoFigure::Loss.into()),
        _ => Ok(time),
    }
}
