//! The last step from an offer's level to its modified level: a change of up to 15 %, made of two uniform draws.

use std::ops::RangeInclusive;

/// That of Java's generator, whose state has 48 bits.
const MULTIPLIER: u64 = 25_214_903_917;
const STATES: u64 = 1 << 48;
/// Of a seed, below its sign.
const SEED_BITS: usize = 31;

/// Adding 1 to a seed moves the generator's state by an amount that depends only on how many bits carry. For each number
/// of them, this has its chance and how far it shifts the third and the fourth draw.
const CARRIES: [(f64, [f64; 2]); SEED_BITS] = {
    const fn shift(step: u64, draws: u32) -> f64 {
        (step.wrapping_mul(MULTIPLIER.wrapping_pow(draws)) % STATES) as f64 / STATES as f64
    }
    let (mut all, mut carried) = ([(0.0, [0.0; 2]); SEED_BITS], 0);
    while carried < SEED_BITS {
        let step = ((1 << carried) ^ MULTIPLIER).wrapping_sub(((1 << carried) - 1) ^ MULTIPLIER);
        all[carried] = (1.0 / (2_u64 << carried) as f64, [shift(step, 3), shift(step, 4)]);
        carried += 1;
    }
    // The last also stands for the carries into the sign, which are as rare.
    all[SEED_BITS - 1].0 *= 2.0;
    all
};

/// The two ends of a stretch between 0 and 1.
pub(super) type Stretch = [f64; 2];

const WHOLE: Stretch = [0.0, 1.0];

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
    pub fn after(first: Stretch, second: Stretch) -> Self {
        let area = (first[1] - first[0]) * (second[1] - second[0]);
        let mut parts = Vec::with_capacity(2 * CARRIES.len());
        for &(chance, [first_shift, second_shift]) in &CARRIES {
            let ([first, first_rest], [second, second_rest]) =
                (shifted(first, first_shift), shifted(second, second_shift));
            for &(first, second) in
                &[(first, second), (first, second_rest), (first_rest, second), (first_rest, second_rest)]
            {
                if first[0] < first[1] && second[0] < second[1] {
                    parts.push(Part { density: chance / area, first, second });
                }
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
        let (mut parts, steps_in_one) = (&self.0[..], 1.0 / step);
        while let [part, rest @ ..] = parts {
            parts = rest;
            let ([left, right], [bottom, top]) = (part.first, part.second);
            // Most parts are narrow, and lie between two edges.
            let (mut place, mut below) = (((left + bottom - first_edge) * steps_in_one + 1.0) as usize, 0.0);
            while place + 1 < law.len() && first_edge + place as f64 * step < right + top {
                let area = part.area_below(first_edge + place as f64 * step);
                law[place] += part.density * (area - below);
                (place, below) = (place + 1, area);
            }
            law[place] += part.density * ((right - left) * (top - bottom) - below);
        }
        law
    }
}

/// The modified levels that can come of a level.
pub(super) fn reach(level: u32) -> RangeInclusive<u32> {
    let most_change = (3 * level + 9) / 20;
    level - most_change..=level + most_change
}

/// A stretch that passes 1 goes on from 0. One of the two may be empty.
fn shifted([start, end]: Stretch, shift: f64) -> [Stretch; 2] {
    let (start, end) = if end - start == 1.0 { (start, end) } else { (start + shift, end + shift) };
    [[start, if end < 1.0 { end } else { 1.0 }], [if start > 1.0 { start - 1.0 } else { 0.0 }, end - 1.0]]
}

impl Part {
    /// The area of the part in which the two draws add up to less than a sum, which is below their highest.
    fn area_below(&self, sum: f64) -> f64 {
        let ([left, right], [bottom, top]) = (self.first, self.second);
        let triangle = |corner: f64| if sum > corner { (sum - corner) * (sum - corner) / 2.0 } else { 0.0 };
        triangle(left + bottom) - triangle(right + bottom) - triangle(left + top)
    }
}
