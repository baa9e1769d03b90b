//! What the two searches share: weighted threats, and a ranking of whole sets against them.

use macro_rules_attribute::apply;

use super::survival::End;
use super::{Encounter, limits};
use crate::minecraft::attack::Strike;
use crate::minecraft::steps::Target;
use crate::minecraft::vitals::Vitals;
use crate::minecraft::{Attack, Difficulty, Edition, Gear, Hit, Player};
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
    /// The weighted mean of the damage taken, with what follows each hit. Less is better, among sets that survive alike. An estimate goes by its high ends.
    pub score: f64,
    /// How it does against each goal.
    pub against: Vec<GoalResult>,
    /// The place of a goal that it survives and the next set does not, or else of the one that puts it furthest ahead. None for the last set, and for a tie.
    pub deciding_goal: Option<usize>,
}

/// A set against one goal.
#[apply(output)]
pub struct GoalResult {
    /// The damage taken. In 1.8.9 it is the mean, and in an estimate the high end.
    pub damage: f64,
    /// The low end of an estimate.
    pub least: Option<f64>,
    /// All that the burning or the effect after the hit can deal.
    pub later_damage: f64,
    /// Whether the worst case is survived, with what follows it.
    pub survives: bool,
    /// The protection points that count.
    pub points: u32,
    /// The protection points past the cap.
    pub wasted_points: u32,
}

/// What ranks a set, or one goal's part of that. Surviving comes first, so the fields compare in this order.
#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
pub(super) struct Standing {
    /// The weight of the goals that kill, or that spend a totem.
    lethal_weight: f64,
    score: f64,
}

impl std::ops::AddAssign for Standing {
    fn add_assign(&mut self, other: Self) {
        self.lethal_weight += other.lethal_weight;
        self.score += other.score;
    }
}

/// A goal's own hit on some set.
#[derive(Clone, Copy)]
pub(super) struct Blow {
    mean: f64,
    worst: f32,
}

impl Blow {
    pub fn of(strike: &Strike, target: &Target) -> Self {
        let hardest = |hit: &Hit| target.protect(target.steps(hit).after_resistance, *target.rolls(hit.kind).start());
        let worst = strike.opening.as_ref().map_or(0.0, hardest) + hardest(&strike.hit);
        Self { mean: target.expected_damage(strike), worst: if target.is_spared(strike) { 0.0 } else { worst } }
    }
}

pub(super) struct Judge<'a> {
    pub advice: &'a Advice,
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

    /// A goal's part, from its hit and all that follows that.
    pub fn weigh(&self, goal: usize, blow: Blow, later_damage: f32) -> Standing {
        let ((strike, share), defender) = (&self.strikes[goal], &self.advice.defender);
        let deadly = blow.worst + if strike.later_harm_can_kill() { later_damage } else { 0.0 };
        let is_lethal = !Vitals::of(defender).pay(deadly).is_alive();
        Standing {
            lethal_weight: if is_lethal { self.advice.goals[goal].weight } else { 0.0 },
            score: (blow.mean + f64::from(later_damage)) * share,
        }
    }

    pub fn standing(&self, target: &Target) -> Standing {
        let mut standing = Standing::default();
        for (goal, (strike, _)) in self.strikes.iter().enumerate() {
            standing += self.weigh(goal, Blow::of(strike, target), target.later_damage(strike));
        }
        standing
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
                later_damage: target.later_damage(strike).into(),
                survives: End::of(&taken, target.aftermath(strike)).survives(),
                points: taken.protection_points,
                wasted_points: taken.protection_points_uncapped - taken.protection_points,
            }
        };
        Outfit {
            pieces,
            score: self.standing(&target).score,
            against: self.strikes.iter().map(result).collect(),
            deciding_goal: None,
        }
    }

    fn deciding_goal(&self, outfit: &Outfit, next: &Outfit) -> Option<usize> {
        let whole = |outfit: &Outfit, place: usize| outfit.against[place].damage + outfit.against[place].later_damage;
        let lead = |place: usize| (whole(next, place) - whole(outfit, place)) * self.strikes[place].1;
        let saves = |&place: &usize| outfit.against[place].survives && !next.against[place].survives;
        let largest = (0..self.strikes.len()).reduce(|held, place| if lead(place) > lead(held) { place } else { held });
        (0..self.strikes.len()).find(saves).or(largest.filter(|_| next.score - outfit.score > TIE))
    }
}

/// The best standings seen so far. Of equal ones, the first offered stays ahead.
pub(super) struct Podium {
    places: usize,
    best: Vec<(Standing, Gear)>,
}

impl Podium {
    pub fn new(places: usize) -> Self {
        Self { places, best: Vec::new() }
    }

    pub fn offer(&mut self, standing: Standing, pieces: impl FnOnce() -> Gear) {
        let place = self.best.iter().rposition(|(held, _)| *held <= standing).map_or(0, |ahead| ahead + 1);
        if place < self.places {
            self.best.insert(place, (standing, pieces()));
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
