//! The last step from an offer's level to its modified level: a change of up to 15 %, made of two uniform draws.

use std::ops::RangeInclusive;

/// That of Java's generator, whose state has 48 bits.
const MULTIPLIER: u64 = 25_214_903_917;
const STATES: u64 = 1 << 48;
/// Of a seed, below its sign.
const SEED_BITS: u32 = 31;

/// The two ends of a stretch between 0 and 1.
pub(super) type Stretch = [f64; 2];

pub(super) const WHOLE: Stretch = [0.0, 1.0];

/// The law of the two draws: a mixture of parts in which each is uniform on a stretch.
pub(super) struct Spread(Vec<Part>);

struct Part {
    /// Its chance over its area.
    density: f64,
    first: Stretch,
    second: Stretch,
}

impl Spread {
    pub fn independent() -> Self {
        Self(vec![Part { density: 1.0, first: WHOLE, second: WHOLE }])
    }

    /// The middle slot's draws come from the seed after that of its level, whose own two draws fell on these stretches.
    /// Adding 1 to a seed moves the generator's state by an amount that depends only on how many bits carry.
    pub fn after(first: Stretch, second: Stretch) -> Self {
        let area = (first[1] - first[0]) * (second[1] - second[0]);
        let mut parts = Vec::new();
        for carried in 0..SEED_BITS {
            // The last also stands for the carries into the sign, which are as rare.
            let chance = 1.0 / f64::from(2_u32 << carried.min(SEED_BITS - 2));
            let step = ((1 << carried) ^ MULTIPLIER).wrapping_sub(((1 << carried) - 1) ^ MULTIPLIER);
            let shift = |draws| (step.wrapping_mul(MULTIPLIER.wrapping_pow(draws)) % STATES) as f64 / STATES as f64;
            for first in shifted(first, shift(3)) {
                parts.extend(shifted(second, shift(4)).map(|second| Part { density: chance / area, first, second }));
            }
        }
        Self(parts)
    }

    /// The chance of each modified level that can come of a level, from the first of [`reach`].
    pub fn law(&self, level: u32) -> Vec<f64> {
        let reach = reach(level);
        let mut law = vec![0.0; (reach.end() + 1 - reach.start()) as usize];
        // The sums of the two draws at which rounding goes up by one.
        let step = 20.0 / (3.0 * f64::from(level));
        let first_edge = 1.0 + (f64::from(*reach.start()) - f64::from(level) + 0.5) * step;
        for part in &self.0 {
            let (mut place, mut below) = (0, 0.0);
            while place < law.len() {
                let area = part.area_below(first_edge + place as f64 * step);
                law[place] += part.density * (area - below);
                (place, below) = (place + 1, area);
            }
        }
        law
    }
}

/// The modified levels that can come of a level.
pub(super) fn reach(level: u32) -> RangeInclusive<u32> {
    let most_change = (3 * level + 9) / 20;
    level - most_change..=level + most_change
}

/// A stretch that passes 1 goes on from 0.
fn shifted(stretch: Stretch, shift: f64) -> impl Iterator<Item = Stretch> {
    let [start, end] = if stretch == WHOLE { WHOLE } else { [stretch[0] + shift, stretch[1] + shift] };
    [[start, end.min(1.0)], [start.max(1.0) - 1.0, end - 1.0]].into_iter().filter(|[start, end]| start < end)
}

impl Part {
    /// The area of the part in which the two draws add up to less than a sum.
    fn area_below(&self, sum: f64) -> f64 {
        let ([left, right], [bottom, top]) = (self.first, self.second);
        if sum >= right + top {
            return (right - left) * (top - bottom);
        }
        let triangle = |corner: f64| if sum > corner { (sum - corner) * (sum - corner) / 2.0 } else { 0.0 };
        triangle(left + bottom) - triangle(right + bottom) - triangle(left + top)
    }
}
