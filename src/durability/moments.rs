//! The mean and variance of a life under the mod's scaled cost.
//!
//! Unbreaking rolls each point apart, so the points that it takes to break an item do not depend on how uses group
//! them. A life is then two independent counts: the points needed, and the uses that it takes to deal them.

use super::binomial::{Window, power};
use super::cost::ScaledCost;
use super::usage::Life;

#[derive(Clone, Copy)]
pub(super) struct Moments {
    pub mean: f64,
    pub variance: f64,
}

/// The chance that a use wears, as a ratio, when no use can cost more than one point.
pub(super) fn chance_of_wearing(life: &Life, cost: ScaledCost) -> Option<(f64, f64)> {
    let wins = cost.base * cost.extra.of + cost.extra.wins;
    (wins <= cost.extra.of)
        .then(|| ((wins * life.point_counts.wins) as f64, (cost.extra.of * life.point_counts.of) as f64))
}

pub(super) fn points_needed(life: &Life) -> Window {
    Window::trials_until(life.usable(), life.point_counts.chance())
}

pub(super) fn scaled_moments(life: &Life, cost: ScaledCost) -> Moments {
    if let Some((wins, of)) = chance_of_wearing(life, cost) {
        let mean = f64::from(life.usable()) * of / wins;
        return Moments { mean, variance: mean * (of - wins) / wins };
    }
    let needed = points_needed(life);
    let (extra, base) = (cost.extra.chance(), cost.base);
    // The uses that it takes to deal each number of points, from the same for fewer points.
    let mut uses = vec![Moments { mean: 0.0, variance: 0.0 }; needed.last() as usize + 1];
    for points in 1..=needed.last() {
        let after_base = uses[points.saturating_sub(base) as usize];
        let after_extra = uses[points.saturating_sub(base + 1) as usize];
        let gap = after_extra.mean - after_base.mean;
        uses[points as usize] = Moments {
            mean: 1.0 + after_base.mean + extra * gap,
            variance: (1.0 - extra) * (after_base.variance + extra * gap * gap) + extra * after_extra.variance,
        };
    }
    let mean = needed.mean_of(|points| uses[points as usize].mean);
    let variance = needed.mean_of(|points| {
        let given = uses[points as usize];
        given.variance + (given.mean - mean) * (given.mean - mean)
    });
    Moments { mean, variance }
}

/// The chance that the use which ends the life also takes one point more, as destroys an elytra.
pub(super) fn overshoot_chance(life: &Life, cost: ScaledCost) -> f64 {
    if chance_of_wearing(life, cost).is_some() {
        return 0.0;
    }
    let needed = points_needed(life);
    let (extra, ignored) = (cost.extra.chance(), 1.0 - life.point_counts.chance());
    let mut risks = vec![0.0; needed.last() as usize + 1];
    for points in 1..=needed.last() {
        let after = |dealt: u64| match dealt.checked_sub(points) {
            Some(spare) => 1.0 - power(ignored, spare),
            None => risks[(points - dealt) as usize],
        };
        risks[points as usize] = (1.0 - extra) * after(cost.base) + extra * after(cost.base + 1);
    }
    needed.mean_of(|points| risks[points as usize]).min(1.0)
}
