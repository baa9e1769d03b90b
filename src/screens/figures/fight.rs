use super::{Bound, Figure, Measurable, Measure, Read};
use crate::Id;
use crate::fight::{Course, Ending, Kill, SECOND, Side};
use crate::params::{FightState, Part, Show};
use crate::screens::fight::{EFFECT_LEVELS, with_both_rolls};

const OF_A_KILL: &[&str] = &["edition", "weapon", "victim", "difficulty"];
const OF_OUTLASTING: &[&str] = &["edition", "material", "threat", "threat-every", "difficulty", "seconds", "seed"];
const OF_A_DUEL: &[&str] = &["edition", "weapon", "material", "rival-weapon", "rival-armor", "first", "seed"];

impl Measurable for FightState {
    type Work = ();
    const READ: Read<Self> = Self::read;
    const EFFECTS: &[(&str, u32)] = &EFFECT_LEVELS;

    fn measure(&self, show: Show, (): &mut ()) -> Option<Measure> {
        let (course, named) = match (&self.fight.outlast, &self.fight.duel) {
            (Some(outlast), _) => (outlast.course(), OF_OUTLASTING),
            (_, Some(duel)) if self.first == Side::You => (duel.rounds().you_first, OF_A_DUEL),
            (_, Some(duel)) => (duel.rounds().rival_first, OF_A_DUEL),
            _ => return Some(self.fight.kill.map_or(Measure::new(None, OF_A_KILL), |kill| of_kill(show, &kill))),
        };
        let figure = of_course(show, &course).map(|own| own.estimated_if(self.fight.has_chance()));
        Some(Measure { part: Part::Answers, ..Measure::new(figure, named) })
    }
}

fn seconds(ticks: u32) -> f64 {
    f64::from(ticks) / f64::from(SECOND)
}

fn of_kill(show: Show, kill: &Kill) -> Measure {
    let [slowest, quickest] = with_both_rolls(kill);
    let figure = match show {
        Show::Damage => Some(Figure::between(Some(slowest.damage.into()), Some(quickest.damage_max.into()))),
        Show::HitsToKill => Some(Figure::between(quickest.hits_min.map(f64::from), slowest.hits.map(f64::from))),
        // An estimate knows no pace.
        _ => (!slowest.estimate).then(|| Figure::between(quickest.ticks.map(seconds), slowest.ticks.map(seconds))),
    };
    Measure {
        notes: slowest.notes.iter().map(|note| note.id()).collect(),
        ..Measure::new(figure.map(|own| own.estimated_if(slowest.estimate)), OF_A_KILL)
    }
}

fn of_course(show: Show, course: &Course) -> Option<Figure> {
    let time = Figure::of(Some(seconds(course.ticks)));
    match (show, course.ending) {
        // As the game's bar does, so that a living player has some.
        (Show::HeartsLeft, _) => Some(Figure::of(Some(f64::from(course.you.health.ceil()) / 2.0))),
        (_, Ending::Time) => Some(Figure { bound: Bound::AtLeast, ..time }),
        (Show::SecondsToKill, Ending::Loss) => None,
        _ => Some(time),
    }
}
