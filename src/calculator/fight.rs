use super::{Bound, Calculator, Figure, Measure, Reason};
use crate::armor::Note;
use crate::fight::survey::Survey;
use crate::fight::trials::Run;
use crate::fight::{Ending, Kill};
use crate::minecraft::SECOND;
use crate::minecraft::body::USUAL_SEED;
use crate::params::fight::{DURATION, FIRST, RUNS, THREAT_EVERY, VICTIM};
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
    &[EDITION.name, MATERIAL.name, THREAT.name, THREAT_EVERY.name, DIFFICULTY.name, DURATION.name];
const OF_FIGHTING_BACK: &[Name] =
    &[EDITION.name, WEAPON.name, MATERIAL.name, THREAT.name, THREAT_EVERY.name, DIFFICULTY.name];
const OF_A_THREAT: (Owner, &[Name]) = (Owner::Threat, &[DAMAGE.name, HEIGHT.name, POWER.name]);
const OF_A_DUEL: &[Name] = &[EDITION.name, WEAPON.name, MATERIAL.name, FIRST.name];
const OF_A_RIVAL: (Owner, &[Name]) = (Owner::Rival, &[WEAPON.name, MATERIAL.name]);

/// Ticks and attacks that take a few milliseconds to play.
const STEPS_IN_A_SLICE: u32 = 150_000;
/// So that the largest table of typical figures keeps within its budget.
const STEPS_FOR_A_SAMPLE: u32 = 2 * STEPS_IN_A_SLICE;

ids! {
    /// Why a fight has no figure.
    pub enum NoFigure("none") {
        /// An estimate knows no pace.
        NoPace = "no_pace",
        /// The rival, or the last mob, is never killed.
        Loss = "loss",
    }
}

impl Calculator for FightState {
    type Input = FightInput;
    type Screen = FightScreen;
    type Sections = (PlayedScreen, WeaponsScreen);
    type Work = Option<Survey>;

    fn input(self) -> FightInput {
        self.counted()
    }

    fn overview(self, reading: Reading) -> Result<FightScreen> {
        Ok(overview(&self, reading))
    }

    fn measure(&self, show: Show, work: &mut Self::Work) -> Option<Measure> {
        let capped = self.fight.is_capped().then_some(Note::AttributeCapped.id());
        if let Some(kill) = &self.fight.kill {
            let mut measure = of_kill(show, kill);
            measure.notes.extend(capped);
            return Some(measure);
        }
        let is_a_chance = matches!(show, Show::ChanceToLast | Show::ChanceToWin);
        // An author who names a seed wants its run.
        let is_one_run = !is_a_chance && self.fight.seed != USUAL_SEED;
        let survey = work.get_or_insert_with(|| match self.fight.clone() {
            fight if is_a_chance => Survey::new(fight),
            fight if is_one_run => Survey::of_one_run(fight, self.first),
            fight => Survey::of_a_sample(fight).within(STEPS_FOR_A_SAMPLE),
        });
        if !survey.advance(STEPS_IN_A_SLICE) {
            return None;
        }
        let figure = if is_a_chance {
            Ok(Figure { decimals: 0, ..Figure::of(Some(survey.chance_if(self.first))) })
        } else {
            of_run(show, &survey.median(self.first, &|run| rank(show, run)))
        };
        // Where every run ends alike, a chance and a bound hang on no roll.
        let is_by_the_ending = is_a_chance || figure.as_ref().is_ok_and(|figure| figure.bound == Bound::AtLeast);
        let differs = if is_by_the_ending { survey.is_open() } else { survey.varies };
        let is_estimate = differs || (survey.is_scant() && self.fight.has_chance());
        let (named, (owner, theirs)) = match &self.fight.outlast {
            Some(outlast) if outlast.fight_back => (OF_FIGHTING_BACK, OF_A_THREAT),
            Some(_) => (OF_OUTLASTING, OF_A_THREAT),
            None => (OF_A_DUEL, OF_A_RIVAL),
        };
        let mut measure = Measure::new(figure.map(|figure| figure.estimated_if(is_estimate)), named);
        measure.notes.extend(self.fight.basis().into_iter().flat_map(|basis| ["no_healing", basis.id()]));
        measure.notes.extend(capped);
        measure.named.extend(theirs.iter().map(|name| name.of(owner)));
        measure.named.extend((is_a_chance && is_estimate).then(|| RUNS.name.text()));
        Some(measure)
    }
}

/// Orders runs by a figure.
fn rank(show: Show, run: &Run) -> f32 {
    match (show, run.ending) {
        (Show::HeartsLeft, _) => run.healths[0],
        (Show::SecondsToKill, Ending::Loss) => f32::MAX,
        (_, Ending::Time) => run.ticks as f32 + 1.0,
        _ => run.ticks as f32,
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
        notes: slowest.notes.iter().map(|note| note.id()).chain(slowest.basis.map(Id::id)).collect(),
        ..Measure::new(figure.map(|figure| figure.estimated_if(slowest.estimate)), OF_A_KILL)
    }
}

fn of_run(show: Show, run: &Run) -> std::result::Result<Figure, Reason> {
    let time = Figure::of(Some(seconds(run.ticks)));
    match (show, run.ending) {
        (Show::HeartsLeft, _) => Ok(Figure::of(Some(run.hearts[0].into()))),
        (_, Ending::Time) => Ok(Figure { bound: Bound::AtLeast, ..time }),
        (Show::SecondsToKill, Ending::Loss) => Err(NoFigure::Loss.into()),
        _ => Ok(time),
    }
}
