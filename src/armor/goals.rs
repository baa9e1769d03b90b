//! What the two searches share: weighted threats, and a ranking of whole sets against them.

use macro_rules_attribute::apply;

use super::{Encounter, limits};
use crate::minecraft::attack::Strike;
use crate::minecraft::steps::Target;
use crate::minecraft::{Attack, Difficulty, Edition, Gear, Player};
use crate::{ErrorCode, Result};

/// A smaller gap between two scores is `f32` noise.
const TIE: f64 = 1e-6;

/// A threat to guard against.
#[apply(input)]
#[derive(Copy)]
pub struct Goal {
    /// It is taken at its strongest.
    pub attack: Attack,
    /// How much it counts beside the others. By default 1.
    pub weight: f64,
}

impl Default for Goal {
    fn default() -> Self {
        Self { attack: Attack::default(), weight: 1.0 }
    }
}

/// A player who asks what to wear.
#[apply(input)]
pub struct Advice {
    /// The player, with their effects.
    pub defender: Player,
    /// One to twelve threats.
    pub goals: Vec<Goal>,
    /// By default `normal`.
    pub difficulty: Difficulty,
    /// By default `26.2`.
    pub edition: Edition,
}

impl Default for Advice {
    fn default() -> Self {
        let Encounter { defender, difficulty, edition, .. } = Encounter::default();
        Self { defender, goals: Vec::new(), difficulty, edition }
    }
}

impl Advice {
    pub(super) fn check(&self) -> Result<()> {
        self.defender.check(self.edition).map_err(|error| error.inside("defender"))?;
        limits::GOALS.check_size("goals", self.goals.len(), ErrorCode::TooMany)?;
        for (index, goal) in self.goals.iter().enumerate() {
            let attack = goal.attack.check(self.edition).map_err(|error| error.inside("attack"));
            attack
                .and(limits::WEIGHT.check("weight", goal.weight))
                .map_err(|error| error.inside_list("goals", index))?;
        }
        Ok(())
    }

    /// The same with the modded totals left out.
    pub(super) fn without_totals(&self) -> Self {
        Self { defender: self.defender.changed_into(self.defender.gear), ..self.clone() }
    }
}

/// A whole set, and how it does.
#[apply(output)]
pub struct Outfit {
    /// The four pieces.
    pub pieces: Gear,
    /// The weighted mean of the damage taken. Less is better. An estimate goes by its high ends.
    pub score: f64,
    /// How it does against each goal.
    pub against: Vec<GoalResult>,
    /// The place of the goal that puts it furthest ahead of the next set. None for the last set, and for a tie.
    pub deciding_goal: Option<usize>,
}

/// A set against one goal.
#[apply(output)]
pub struct GoalResult {
    /// The damage taken. In 1.8.9 it is the mean, and in an estimate the high end.
    pub damage: f64,
    /// The low end of an estimate.
    pub least: Option<f64>,
    /// Whether the worst case is survived.
    pub survives: bool,
    /// The protection points that count.
    pub points: u32,
    /// The protection points past the cap.
    pub wasted_points: u32,
}

pub(super) struct Judge<'a> {
    advice: &'a Advice,
    /// Each goal's strike and its share of the weight.
    pub strikes: Vec<(Strike, f64)>,
}

impl<'a> Judge<'a> {
    pub fn new(advice: &'a Advice) -> Self {
        let Advice { goals, difficulty, edition, .. } = advice;
        let total: f64 = goals.iter().map(|goal| goal.weight).sum();
        let strikes = goals.iter().map(|goal| (goal.attack.strike(*difficulty, *edition), goal.weight / total));
        Self { advice, strikes: strikes.collect() }
    }

    pub fn target<'b>(&self, defender: &'b Player) -> Target<'b> {
        Target::new(defender, self.advice.difficulty, self.advice.edition)
    }

    pub fn score(&self, target: &Target) -> f64 {
        self.strikes.iter().map(|(strike, share)| target.expected_damage(strike) * share).sum()
    }

    pub fn outfit(&self, pieces: Gear) -> Outfit {
        let defender = Player { gear: pieces, ..self.advice.defender };
        let target = self.target(&defender);
        let result = |(strike, _): &(Strike, f64)| {
            let taken = target.take(strike);
            let weakest = strike.with_amount(strike.lowest).hit;
            GoalResult {
                least: taken.estimate.then(|| target.mildest(&weakest, &target.steps(&weakest)).into()),
                damage: target.expected_damage(strike),
                survives: taken.survives,
                points: taken.protection_points,
                wasted_points: taken.protection_points_uncapped - taken.protection_points,
            }
        };
        Outfit {
            pieces,
            score: self.score(&target),
            against: self.strikes.iter().map(result).collect(),
            deciding_goal: None,
        }
    }

    fn deciding_goal(&self, outfit: &Outfit, next: &Outfit) -> Option<usize> {
        let lead = |place: usize| (next.against[place].damage - outfit.against[place].damage) * self.strikes[place].1;
        let largest = (0..self.strikes.len()).reduce(|held, place| if lead(place) > lead(held) { place } else { held });
        largest.filter(|_| next.score - outfit.score > TIE)
    }
}

/// The lowest scores seen so far. Of equal scores, the first offered stays ahead.
pub(super) struct Podium {
    places: usize,
    best: Vec<(f64, Gear)>,
}

impl Podium {
    pub fn new(places: usize) -> Self {
        Self { places, best: Vec::new() }
    }

    pub fn offer(&mut self, score: f64, pieces: impl FnOnce() -> Gear) {
        let place = self.best.iter().rposition(|(held, _)| *held <= score).map_or(0, |ahead| ahead + 1);
        if place < self.places {
            self.best.insert(place, (score, pieces()));
            self.best.truncate(self.places);
        }
    }

    pub fn outfits(self, judge: &Judge) -> Vec<Outfit> {
        let mut outfits: Vec<_> = self.best.iter().map(|(_, pieces)| judge.outfit(*pieces)).collect();
        for next in 1..outfits.len() {
            outfits[next - 1].deciding_goal = judge.deciding_goal(&outfits[next - 1], &outfits[next]);
        }
        outfits
    }
}
