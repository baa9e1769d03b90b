//! The mean and variance of a life under the mod's scaled cost.
//!
//! Unbreaking rolls each point apart, so the points that it takes to break an item do not depend on how uses group
//! them. A life is then two independent counts: the points needed, and the uses that it takes to deal them.

use super::binomial::power;
use super::cost::ScaledCost;
use super::points::PointsNeeded;
use super::usage::Life;

/// Up to this many points, going through them one by one is quick.
const FEW_POINTS: f64 = 10_000.0;
/// A chance or a term below this cannot change a sum.
const NEGLIGIBLE: f64 = 1e-18;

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

pub(super) fn scaled_moments(life: &Life, cost: ScaledCost, needed: &PointsNeeded) -> Moments {
    if life.rolled_points() <= FEW_POINTS || chance_of_wearing(life, cost).is_some() {
        short_moments(life, cost, needed)
    } else {
        in_the_limit(life, cost, needed).unwrap_or_else(|| use_by_use(life, cost, needed))
    }
}

/// Right for any life, and quick for one of few points, such as that of any armor piece.
pub(super) fn short_moments(life: &Life, cost: ScaledCost, needed: &PointsNeeded) -> Moments {
    let Some((wins, of)) = chance_of_wearing(life, cost) else { return point_by_point(cost, needed) };
    let mean = f64::from(life.usable()) * of / wins;
    Moments { mean, variance: mean * (of - wins) / wins }
}

fn point_by_point(cost: ScaledCost, needed: &PointsNeeded) -> Moments {
    let needed = needed.window();
    let (first, last) = (needed.first as usize, needed.last() as usize);
    let (extra, base) = (cost.extra.chance(), cost.base.min(needed.last()) as usize);
    // The uses that it takes to deal each number of points, from the same for fewer points.
    let mut all = vec![Moments { mean: 0.0, variance: 0.0 }; last + 1];
    let (uses, chances) = (all.as_mut_slice(), needed.chances.as_slice());
    let (mut mean, mut variance) = (0.0, 0.0);
    // Counted by hand: in a build for size, each step of a range is a call, which makes these loops twice as slow.
    let mut points = 1;
    while points <= last {
        let after_base = uses[points.saturating_sub(base)];
        let after_extra = uses[points.saturating_sub(base + 1)];
        let gap = after_extra.mean - after_base.mean;
        uses[points] = Moments {
            mean: 1.0 + after_base.mean + extra * gap,
            variance: (1.0 - extra) * (after_base.variance + extra * gap * gap) + extra * after_extra.variance,
        };
        if points >= first {
            mean += chances[points - first] * uses[points].mean;
        }
        points += 1;
    }
    while points > first {
        points -= 1;
        let given = uses[points];
        variance += chances[points - first] * (given.variance + (given.mean - mean) * (given.mean - mean));
    }
    Moments { mean, variance }
}

/// Renewal theory's formulas. They leave out terms that swing with where in a use the last point falls, so they hold
/// once that place is evenly spread. None if it is not yet, to the precision of an `f64`.
fn in_the_limit(life: &Life, cost: ScaledCost, needed: &PointsNeeded) -> Option<Moments> {
    let (points, step, extra) = (life.rolled_points(), cost.mean(), cost.extra.chance());
    // The variance and the third central moment of one use's cost, in units of its mean.
    let variance = extra * (1.0 - extra) / (step * step);
    let skew = variance * (1.0 - 2.0 * extra) / step;
    let (from_extras, from_points) = (variance * (points - 0.5) / step, needed.variance() / (step * step));
    // Bounds on the swing, from the characteristic functions of the two counts.
    let swing = power(1.0 / (1.0 + 16.0 * from_points / f64::from(life.usable())), u64::from(life.usable() / 2));
    (from_extras >= 6.0 || swing < NEGLIGIBLE).then(|| Moments {
        mean: (points - 0.5) / step + f64::midpoint(1.0, variance),
        variance: from_extras + from_points + (1.0 - 1.0 / (step * step)) / 12.0 + 1.25 * variance * variance
            - skew / 1.5,
    })
}

/// Sums outward from the middle, over the few counts of uses that a life has where the limit does not hold yet.
fn use_by_use(life: &Life, cost: ScaledCost, needed: &PointsNeeded) -> Moments {
    let middle = (life.rolled_points() / cost.mean()) as u64;
    // Rounding leaves a sum of chances this far from 1.
    let noise = 1e-12;
    let (mut gap, mut square) = (0.0, 0.0);
    let mut add = |sign: f64, steps: u64, chance: f64| {
        let counts = chance > noise;
        if counts {
            gap += sign * chance;
            square += (2 * steps + 1) as f64 * chance;
        }
        counts
    };
    let mut steps = 0;
    while add(1.0, steps, 1.0 - needed.dealt_by(middle + steps, cost)) {
        steps += 1;
    }
    steps = 0;
    while steps < middle && add(-1.0, steps, needed.dealt_by(middle - steps - 1, cost)) {
        steps += 1;
    }
    Moments { mean: middle as f64 + gap, variance: square - gap * gap }
}

/// The chance that the use which ends the life also takes one point more, as destroys an elytra.
pub(super) fn overshoot_chance(life: &Life, cost: ScaledCost, needed: &PointsNeeded) -> f64 {
    if chance_of_wearing(life, cost).is_some() {
        return 0.0;
    }
    let needed = needed.window();
    let (extra, ignored) = (cost.extra.chance(), 1.0 - life.point_counts.chance());
    // With more spare points than this, one of them is all but sure to count.
    let plenty = (42.0 / life.point_counts.chance()) as u64;
    let mut risks = vec![0.0; needed.last() as usize + 1];
    for points in 1..=needed.last() {
        let after = |dealt: u64| match dealt.checked_sub(points) {
            Some(spare) if spare > plenty => 1.0,
            Some(spare) => 1.0 - power(ignored, spare),
            None => risks[(points - dealt) as usize],
        };
        risks[points as usize] = (1.0 - extra) * after(cost.base) + extra * after(cost.base + 1);
    }
    needed.mean_of(|points| risks[points as usize]).min(1.0)
}

#[cfg(test)]
mod tests {
    use super::super::Usage;
    use super::super::usage::Wear;
    use super::*;

    #[test]
    fn the_quick_ways_agree_with_going_point_by_point() {
        let mut in_limit = [0, 0];
        for (durability, unbreaking) in [(40, 255), (300, 100), (4000, 3), (30_000, 0), (200_000, 1)] {
            for amount in [1, 2, 7, 30, 211, 5000, 2_000_000_000] {
                for percent in [1, 37, 75, 99, 100] {
                    let usage = Usage { durability: Some(durability), unbreaking, amount, percent, ..Usage::default() };
                    let life = usage.life().unwrap();
                    let Wear::Scaled(cost) = life.wear else { panic!("{usage:?} does not wear") };
                    let needed = PointsNeeded::of(&life);
                    let (quick, slow) = (scaled_moments(&life, cost, &needed), point_by_point(cost, &needed));
                    assert!((quick.mean - slow.mean).abs() <= 1e-10 * slow.mean, "{usage:?}");
                    assert!((quick.variance - slow.variance).abs() <= 1e-8 * (1.0 + slow.variance), "{usage:?}");
                    in_limit[usize::from(in_the_limit(&life, cost, &needed).is_some())] += 1;
                }
            }
        }
        assert!(in_limit.iter().all(|&count| count > 40), "{in_limit:?}");
    }
}
