//! All that a result says of many runs: first the odds, and then what would save a player who is not safe.

use super::rescue::{Remedy, RemedySearch};
use super::survey::{FightOutlook, SAFE, Survey};
use super::weaker::{Weaker, WeakerSearch};
use super::{Outlast, Repeated};

/// How often a remedy that falls short on the fight's own seed is raised by one.
const RAISES: u32 = 3;

#[derive(Default)]
pub(crate) struct Findings {
    /// Each with the chance of lasting or winning that the fight's own seed and runs then give.
    pub remedies: Vec<(Remedy, f64)>,
    pub is_cut_short: bool,
    pub weaker: Option<Weaker>,
}

pub(crate) struct Forecaster {
    odds: Survey,
    /// The odds, once they are whole.
    outlook: Option<FightOutlook>,
    /// None in a duel, and for a player who turns out to be safe.
    adviser: Option<Adviser>,
}

impl Forecaster {
    pub fn new(fight: &Repeated) -> Self {
        let adviser = fight.outlast.as_ref().map(|outlast| Adviser::new(outlast, fight.runs));
        Self { odds: Survey::new(fight.clone()), outlook: None, adviser }
    }

    /// Plays about this many ticks and attacks, and tells whether it is done.
    pub fn advance(&mut self, steps: u32) -> bool {
        let before = self.odds.steps;
        if !self.odds.advance(steps) {
            return false;
        }
        if self.outlook.get_or_insert_with(|| self.odds.outlook()).chance >= SAFE {
            self.adviser = None;
        }
        let mut left = steps.saturating_sub(self.odds.steps - before);
        while let Some(played) = self.adviser.as_mut().and_then(|adviser| adviser.play_one(&self.odds)) {
            left = left.saturating_sub(played);
            if left == 0 {
                return false;
            }
        }
        true
    }

    pub fn outlook(&self) -> FightOutlook {
        self.outlook.clone().unwrap_or_else(|| self.odds.outlook())
    }

    /// None for a player who is safe, as far as the runs so far tell.
    pub fn findings(&self) -> Option<&Findings> {
        self.adviser.as_ref().filter(|_| self.odds.chance() < SAFE).map(|adviser| &adviser.findings)
    }
}

/// A remedy on the fight's own seed and runs, which give the odds that taking it will show.
struct Proof {
    remedy: Remedy,
    survey: Survey,
    raises: u32,
}

struct Adviser {
    fight: Outlast,
    runs: u32,
    /// The one under way is the last.
    searches: Vec<RemedySearch>,
    proof: Option<Proof>,
    weaker: WeakerSearch,
    findings: Findings,
}

impl Adviser {
    fn new(fight: &Outlast, runs: u32) -> Self {
        let searches = vec![
            RemedySearch::for_strength(fight),
            RemedySearch::for_the_weapon(fight),
            RemedySearch::for_protection(fight),
            RemedySearch::for_totems(fight),
            RemedySearch::for_healing(fight),
        ];
        let weaker = WeakerSearch::new(fight);
        Self { fight: fight.clone(), runs, searches, proof: None, weaker, findings: Findings::default() }
    }

    fn proof_of(&self, remedy: Remedy, raises: u32) -> Proof {
        let fight = Repeated::default().with_outlast(remedy.applied_to(&self.fight));
        Proof { remedy, survey: Survey::new(fight.with_runs(self.runs).with_seed(self.fight.seed)), raises }
    }

    /// Gives the steps that it took, or none once all is found.
    fn play_one(&mut self, odds: &Survey) -> Option<u32> {
        if let Some(proof) = self.proof.take() {
            return Some(self.prove(proof));
        }
        let Some(search) = self.searches.last_mut() else {
            let steps = self.weaker.play_one(odds);
            self.findings.weaker = self.weaker.found;
            return steps;
        };
        let (steps, best) = (search.play_one(), search.best);
        if steps.is_none() {
            self.findings.is_cut_short |= search.is_cut_short();
            self.searches.pop();
            self.proof = best.map(|remedy| self.proof_of(remedy, 0));
        }
        Some(steps.unwrap_or(0))
    }

    fn prove(&mut self, mut proof: Proof) -> u32 {
        let steps = proof.survey.play_one();
        if !proof.survey.is_done() {
            self.proof = Some(proof);
        } else if proof.survey.chance() >= SAFE {
            self.findings.remedies.push((proof.remedy, proof.survey.chance()));
        } else {
            let raised = proof.remedy.one_more().filter(|_| proof.raises < RAISES);
            self.proof = raised.map(|remedy| self.proof_of(remedy, proof.raises + 1));
        }
        steps
    }
}
