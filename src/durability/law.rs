//! The exact law of a life's number of uses.

use std::rc::Rc;

use super::binomial::{Window, power};
use super::cost::ScaledCost;
use super::moments::{Moments, chance_of_wearing, overshoot_chance, scaled_moments};
use super::points::PointsNeeded;
use super::usage::{Life, Wear};

/// Rounding must not move a percentile whose chance is hit exactly.
const ROUNDING: f64 = 1e-12;
/// Steps by the normal slope that a percentile's search takes before it falls back on halving.
const GUIDED_STEPS: u32 = 10;

enum Shape {
    /// No use costs more than one point: a negative binomial.
    OnePointAtMost { chance: f64 },
    /// Uses deal points until there are enough.
    Scaled { cost: ScaledCost },
    /// Every use rolls every point that is left, so each point falls after its own geometric wait.
    SingleUse,
}

pub(super) struct Law {
    life: Life,
    shape: Shape,
    needed: Rc<PointsNeeded>,
    pub mean: f64,
    pub deviation: f64,
}

impl Law {
    /// None if the item never wears.
    pub fn of(life: &Life) -> Option<Self> {
        Self::sharing(life, &PointsNeeded::of(life))
    }

    /// The same, with the points needed of a life that differs in its percent alone.
    pub fn sharing(life: &Life, needed: &Rc<PointsNeeded>) -> Option<Self> {
        let (shape, moments) = match life.wear {
            Wear::Infinity | Wear::Free => return None,
            Wear::AllThatIsLeft => (Shape::SingleUse, single_use_moments(life)),
            Wear::Scaled(cost) => (scaled_shape(life, cost), scaled_moments(life, cost, needed)),
        };
        Some(Self {
            life: *life,
            shape,
            needed: Rc::clone(needed),
            mean: moments.mean,
            deviation: moments.variance.max(0.0).sqrt(),
        })
    }

    /// The chance that the life is over after this many uses.
    pub fn at_most(&self, uses: u64) -> f64 {
        // So far out that the chance is within 1e-17 of its end, for the longest tail here: the geometric.
        if (uses as f64 - self.mean).abs() > 40.0 * self.deviation + 40.0 {
            return f64::from(uses as f64 > self.mean);
        }
        let chance = match &self.shape {
            Shape::OnePointAtMost { chance } => {
                let usable = u64::from(self.life.usable());
                Window::successes(uses, *chance).mean_of(|wear| f64::from(wear >= usable))
            }
            Shape::Scaled { cost } => self.needed.dealt_by(uses, *cost),
            Shape::SingleUse => single_use_at_most(&self.life, point_survives(&self.life, uses)),
        };
        chance.min(1.0)
    }

    pub fn at_least(&self, uses: u64) -> f64 {
        uses.checked_sub(1).map_or(1.0, |fewer| 1.0 - self.at_most(fewer))
    }

    /// The smallest count whose cumulative chance reaches a share.
    pub fn percentile(&self, share: f64) -> u64 {
        if self.life.usable() == 0 {
            return 0;
        }
        // Cantelli's inequality keeps the percentile within this many deviations of the mean.
        let reach = self.deviation / share.min(1.0 - share).sqrt() + 1.0;
        let (mut short, mut enough) = ((self.mean - reach).max(0.0) as u64, (self.mean + reach) as u64 + 1);
        let mut guess = self.mean + self.deviation * normal_score(share);
        let slope = (normal_score(share + 1e-6) - normal_score(share)) / 1e-6 * self.deviation;
        let mut steps = 0;
        while enough - short > 1 {
            let uses =
                if steps < GUIDED_STEPS { guess as u64 } else { short.midpoint(enough) }.clamp(short + 1, enough - 1);
            let chance = self.at_most(uses);
            *(if chance >= share - ROUNDING { &mut enough } else { &mut short }) = uses;
            guess = uses as f64 + (share - chance) * slope;
            steps += 1;
        }
        enough
    }

    /// The chance that the use which ends an elytra's flight destroys it.
    pub fn destruction_risk(&self) -> f64 {
        if let Wear::Scaled(cost) = self.life.wear {
            return overshoot_chance(&self.life, cost, &self.needed);
        }
        // It is spared if one point outlasts all the others.
        let others = u64::from(self.life.usable());
        let (mut spared, mut uses) = (0.0, 1);
        while point_survives(&self.life, uses) > ROUNDING * ROUNDING {
            let others_gone = |uses| power(1.0 - point_survives(&self.life, uses), others);
            spared += point_survives(&self.life, uses) * (others_gone(uses) - others_gone(uses - 1));
            uses += 1;
        }
        1.0 - f64::from(self.life.durability) * spared
    }
}

/// A rough inverse of the normal law (Tukey's lambda, with square roots alone). It only guides a search.
fn normal_score(share: f64) -> f64 {
    let eighth_root = |value: f64| value.sqrt().sqrt().sqrt();
    5.4 * (eighth_root(share) - eighth_root(1.0 - share))
}

fn scaled_shape(life: &Life, cost: ScaledCost) -> Shape {
    chance_of_wearing(life, cost)
        .map_or(Shape::Scaled { cost }, |(wins, of)| Shape::OnePointAtMost { chance: wins / of })
}

fn point_survives(life: &Life, uses: u64) -> f64 {
    power(1.0 - life.point_counts.chance(), uses)
}

/// The chance that the life is over once each point has this chance of being left.
fn single_use_at_most(life: &Life, survives: f64) -> f64 {
    let points = u64::from(life.durability);
    let one_left =
        if life.spares_last_point { points as f64 * survives * power(1.0 - survives, points - 1) } else { 0.0 };
    power(1.0 - survives, points) + one_left
}

fn single_use_moments(life: &Life) -> Moments {
    let (points, is_spared) = (f64::from(life.durability), 1.0 - life.point_counts.chance());
    let (mut mean, mut mean_square, mut survives, mut uses) = (0.0, 0.0, 1.0, 0.0);
    while survives * points >= ROUNDING {
        // With many points left on average it is sure to last, and with nearly none the first term is all.
        let lasts = match survives * points {
            left if left > 50.0 => 1.0,
            left if left < 1e-8 => {
                if life.spares_last_point {
                    0.0
                } else {
                    left
                }
            }
            _ => 1.0 - single_use_at_most(life, survives),
        };
        mean += lasts;
        mean_square += lasts * (2.0 * uses + 1.0);
        survives *= is_spared;
        uses += 1.0;
    }
    Moments { mean, variance: mean_square - mean * mean }
}
