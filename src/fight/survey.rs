//! What many runs of one fight say together: its odds, and how it typically goes.

use macro_rules_attribute::apply;

use super::trials::Run;
use super::{DuelVerdict, Ending, FightTrials, Outlast, Repeated, Share};
use crate::Id;
use crate::minecraft::Side;

/// The chance from which a player is called safe, and advice is called good.
pub(super) const SAFE: f64 = 0.9;
/// The chance of death from which a fight is called lost.
const DOOMED: f64 = 0.6;
/// The first runs, for each first striker, among which the typical one is found.
const SAMPLE: u32 = 101;
/// Ticks and attacks after which no further run starts. The usual 1,000 runs of any fight fit.
const MOST_STEPS: u32 = 200_000_000;

ids! {
    /// How a fight looks for the player.
    pub enum Prospect("prospect") {
        Good = "good",
        Unsure = "unsure",
        Bad = "bad",
    }
}

/// The odds of outlasting, or of a duel.
#[apply(output)]
pub struct FightOutlook {
    /// Whether all runs are played.
    pub done: bool,
    /// The runs that are.
    pub runs: u32,
    /// Of lasting, of beating the mobs, or of winning the duel if each strikes first half of the time.
    pub chance: f64,
    /// What that and the chance of death amount to.
    pub prospect: Prospect,
    /// Whether some runs differ in their length, or in what is left or used.
    pub varies: bool,
    /// Whether some differ in their ending, with the same first striker.
    pub is_open: bool,
    /// In a duel. It is `chance` if the ending is open.
    pub verdict: Option<DuelVerdict>,
    /// By who struck first and the ending.
    pub shares: Vec<Share>,
    /// The median run. A duel has yours and then the rival's striking first.
    pub typical: Vec<Run>,
}

/// Runs of outlasting or of a duel, played in slices. Its result does not depend on the slices.
pub struct Survey {
    trials: FightTrials,
    sample: Vec<Run>,
    wanted: u32,
    /// 2 in a duel, which is played both ways.
    rounds: u32,
    /// The ending that the player hopes for.
    aim: Ending,
    most_steps: u32,
    pub(crate) varies: bool,
    pub(super) runs: u32,
    deaths: u32,
    /// The runs that miss the aim.
    pub(super) failures: u32,
    pub(super) steps: u32,
}

impl Survey {
    /// A fight in which nothing is rolled is played once.
    pub(crate) fn new(fight: Repeated) -> Self {
        let rounds = if fight.duel.is_some() { 2 } else { 1 };
        Self {
            wanted: if fight.has_chance() { fight.runs } else { rounds },
            aim: fight.outlast.as_ref().map_or(Ending::Win, Outlast::aim),
            trials: FightTrials::of_checked(fight),
            sample: Vec::new(),
            rounds,
            most_steps: MOST_STEPS,
            varies: false,
            runs: 0,
            deaths: 0,
            failures: 0,
            steps: 0,
        }
    }

    /// Plays only the runs that a typical figure needs.
    pub(crate) fn of_a_sample(fight: Repeated) -> Self {
        Self::new(Repeated { runs: SAMPLE * if fight.duel.is_some() { 2 } else { 1 }, ..fight })
    }

    /// Starts no further run after this many ticks and attacks.
    pub(crate) fn within(self, most_steps: u32) -> Self {
        Self { most_steps, ..self }
    }

    /// Plays the run of the fight's seed, which is the course that a widget charts.
    pub(crate) fn of_one_run(fight: Repeated, first: Side) -> Self {
        let mut survey = Self { rounds: 1, wanted: 1, ..Self::new(fight) };
        survey.trials.opener = first;
        survey
    }

    /// Whether some runs differ in their ending, with the same first striker.
    pub(crate) fn is_open(&self) -> bool {
        self.trials.odds().shares.len() > self.rounds as usize
    }

    /// Whether it has too few runs to tell that chance makes no difference.
    pub(crate) fn is_scant(&self) -> bool {
        self.runs < SAMPLE
    }

    pub(crate) fn is_done(&self) -> bool {
        self.runs >= self.rounds && (self.runs == self.wanted || self.steps >= self.most_steps)
    }

    /// Gives the steps that it took.
    pub(super) fn play_one(&mut self) -> u32 {
        let (run, steps) = self.trials.play_one();
        let differs = |earlier: &Run| *earlier != run;
        self.varies |= self.sample.get((self.runs % self.rounds) as usize).is_some_and(differs);
        if self.runs < SAMPLE * self.rounds {
            self.sample.push(run);
        }
        self.runs += 1;
        self.deaths += u32::from(run.healths[0] <= 0.0);
        self.failures += u32::from(run.ending != self.aim);
        self.steps += steps;
        steps
    }

    /// Plays each round at least once, and goes on for about this many ticks and attacks. Tells whether it is done.
    pub(crate) fn advance(&mut self, steps: u32) -> bool {
        let end = self.steps.saturating_add(steps);
        while !self.is_done() && (self.steps < end || self.runs < self.rounds) {
            self.play_one();
        }
        self.is_done()
    }

    /// The run in the middle by some measure. Only a duel reads who strikes first.
    pub(crate) fn median(&self, first: Side, measure: &dyn Fn(&Run) -> f32) -> Run {
        let alike = || self.sample.iter().filter(move |run| run.first.is_none_or(|side| side == first));
        let half = alike().count() / 2;
        // So few need no sorting, whose code is heavy in wasm.
        let is_in_the_middle = |run: &&Run| {
            let at = measure(run);
            alike().filter(|other| measure(other) < at).count() <= half
                && alike().filter(|other| measure(other) > at).count() <= half
        };
        *alike().find(is_in_the_middle).unwrap_or(&self.sample[0])
    }

    /// Of the aim. Only a duel reads who strikes first.
    pub(crate) fn chance_if(&self, first: Side) -> f64 {
        let is_hoped = |share: &Share| share.ending == self.aim && share.first.is_none_or(|side| side == first);
        self.trials.odds().shares.into_iter().find(is_hoped).map_or(0.0, |share| share.chance)
    }

    pub(super) fn chance(&self) -> f64 {
        f64::midpoint(self.chance_if(Side::You), self.chance_if(Side::Rival))
    }

    pub(super) fn mean_ticks(&self) -> f64 {
        self.trials.odds().shares.iter().map(|share| share.ticks * share.chance).sum()
    }

    pub(crate) fn outlook(&self) -> FightOutlook {
        let (shares, chance, is_duel) = (self.trials.odds().shares, self.chance(), self.rounds == 2);
        let merit = |&Run { ticks, healths: [yours, theirs], .. }: &Run| {
            if self.aim == Ending::Win { yours - theirs } else { ticks as f32 + yours }
        };
        let typical: Vec<_> =
            Side::ALL[..self.rounds as usize].iter().map(|&first| self.median(first, &merit)).collect();
        let is_open = self.is_open();
        let verdict = || {
            if is_open { DuelVerdict::Chance } else { DuelVerdict::of(typical[0].ending, typical[1].ending, false) }
        };
        let prospect = if chance >= SAFE {
            Prospect::Good
        } else if f64::from(self.deaths) >= DOOMED * f64::from(self.runs) {
            Prospect::Bad
        } else {
            Prospect::Unsure
        };
        FightOutlook {
            done: self.is_done(),
            runs: self.runs,
            chance,
            prospect,
            varies: self.varies,
            is_open,
            verdict: is_duel.then(verdict),
            shares,
            typical,
        }
    }
}
