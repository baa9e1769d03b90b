use super::{Bound, Calculator, Figure, Measure};
use crate::armor::{Encounter, Note, Survival, Thresholds};
use crate::minecraft::steps::Target;
use crate::params::armor::{ATTACK, BLAST, Source};
use crate::params::minecraft::attacker::{HEIGHT, SPEED, WEAPON};
use crate::params::minecraft::attacks::{DAMAGE, TYPE};
use crate::params::minecraft::gear::MATERIAL;
use crate::params::minecraft::threats::{DISTANCE, POWER, THREAT};
use crate::params::minecraft::{DIFFICULTY, EDITION};
use crate::params::name::Name;
use crate::params::{ArmorInput, ArmorState, Reading, Show};
use crate::screens::armor::{ArmorScreen, CompareScreen, SearchScreen, ThreatsScreen, overview};
use crate::{Id, Result};

const OF_THE_GEAR: &[Name] = &[EDITION.name, MATERIAL.name];
const OF_A_HIT: &[Name] = &[
    EDITION.name,
    MATERIAL.name,
    DIFFICULTY.name,
    DAMAGE.name,
    TYPE.name,
    THREAT.name,
    WEAPON.name,
    HEIGHT.name,
    DISTANCE.name,
    BLAST.name,
];
/// Their own parameters do not say what these attacks are.
const OF_A_KIND: &[Name] =
    &[EDITION.name, MATERIAL.name, DIFFICULTY.name, ATTACK.name, HEIGHT.name, DISTANCE.name, BLAST.name, POWER.name];
const OF_A_CRASH: &[Name] = &[EDITION.name, MATERIAL.name, ATTACK.name, SPEED.name];

impl Calculator for ArmorState {
    type Input = ArmorInput;
    type Screen = ArmorScreen;
    type Sections = (ThreatsScreen, Thresholds, CompareScreen, SearchScreen);
    type Work = ();

    fn input(self) -> ArmorInput {
        self.counted()
    }

    fn overview(self, reading: Reading) -> Result<ArmorScreen> {
        Ok(overview(self, reading))
    }

    fn measure(&self, show: Show, (): &mut ()) -> Option<Measure> {
        let Encounter { defender, difficulty, edition, .. } = &self.encounter;
        let (target, survival) = (Target::new(defender, *difficulty, *edition), self.encounter.survival());
        let of_the_gear = |points: f32| {
            let notes = survival.notes.iter().filter(|&&note| note == Note::AttributeCapped).map(|note| note.id());
            Some(Measure { notes: notes.collect(), ..Measure::new(Ok(Figure::of(Some(points.into()))), OF_THE_GEAR) })
        };
        let (figure, named) = match (show, self.attack.kind.source) {
            (Show::ArmorPoints, _) => return of_the_gear(target.armor()),
            (Show::Toughness, _) => return of_the_gear(target.toughness()),
            (Show::HighestFall, _) => (Figure::of(self.encounter.highest_fall()), OF_THE_GEAR),
            (Show::FastestCrash, _) => (Figure::of(self.encounter.fastest_crash()), OF_THE_GEAR),
            (_, Source::Crash) => (of_hit(show, &survival), OF_A_CRASH),
            (_, Source::Fall | Source::Mace | Source::Explosion) => (of_hit(show, &survival), OF_A_KIND),
            _ => (of_hit(show, &survival), OF_A_HIT),
        };
        let mut notes: Vec<_> = survival.notes.iter().map(|note| note.id()).collect();
        notes.extend(
            (matches!(show, Show::HighestFall | Show::FastestCrash) && defender.totems > 0).then_some("without_totem"),
        );
        notes.extend(survival.basis.map(Id::id));
        Some(Measure { notes, ..Measure::new(Ok(figure), named) })
    }
}

fn of_hit(show: Show, survival: &Survival) -> Figure {
    let Survival { worst, notes, .. } = survival;
    let [least, most, lethal] = [survival.damage_min, worst.damage, survival.lethal_damage].map(f64::from);
    let in_units = |unit: f64| Figure {
        edge: if most < lethal / 2.0 { 0.0 } else { lethal / unit },
        ..Figure::between(Some(least / unit), Some(most / unit))
    };
    // Of a range of hits, what is left and what is blocked are known for the worst alone.
    let at_worst = |value: f64| Figure {
        bound: if least < most { Bound::AtLeast } else { Bound::Exact },
        ..Figure::of(Some(value))
    };
    let (figure, if_weakest) = match show {
        Show::ProtectionPoints => return Figure::of(Some(worst.protection_points.into())),
        Show::Hearts => (in_units(2.0), Bound::AtLeast),
        Show::HeartsLeft => (at_worst(f64::from(survival.health_left) / 2.0), Bound::AtMost),
        Show::HitsToDie => (Figure::between(survival.hits_to_die, survival.hits_to_die_at_best), Bound::AtMost),
        Show::Reduction => (Figure { decimals: (!worst.estimate).into(), ..at_worst(worst.blocked) }, Bound::AtMost),
        _ => (in_units(1.0), Bound::AtLeast),
    };
    let bound = match figure.bound {
        _ if notes.contains(&Note::Approximate) => Bound::About,
        _ if notes.contains(&Note::Minimum) => if_weakest,
        bound => bound,
    };
    Figure { bound, ..figure }.estimated_if(worst.estimate)
}
