//! Binomial laws, built outward from their mode by the ratio of neighbours. That takes no factorial or logarithm, so
//! it is as exact for a trillion trials as for ten, and its cost follows the spread alone.

/// Terms below this share of the mode's cannot change an `f64` sum.
const NEGLIGIBLE: f64 = 1e-18;

/// The chances of consecutive counts.
pub(super) struct Window {
    pub first: u64,
    pub chances: Vec<f64>,
}

impl Window {
    /// Successes in a number of trials.
    pub fn successes(trials: u64, chance: f64) -> Self {
        if chance == 0.0 || chance == 1.0 {
            return Self { first: trials * chance as u64, chances: vec![1.0] };
        }
        let (count, odds) = (trials as f64, chance / (1.0 - chance));
        let mode = (((count + 1.0) * chance) as u64).min(trials);
        Self::around(mode, 0, |successes| (count - successes) / (successes + 1.0) * odds)
    }

    /// Trials until a number of successes.
    pub fn trials_until(successes: u32, chance: f64) -> Self {
        let needed = f64::from(successes);
        let mode = ((needed - 1.0) / chance) as u64 + 1;
        Self::around(mode.max(successes.into()), successes.into(), |trials| {
            trials / (trials - needed + 1.0) * (1.0 - chance)
        })
    }

    /// `step_up` gives the chance of the next count over that of this one.
    fn around(mode: u64, least: u64, step_up: impl Fn(f64) -> f64) -> Self {
        let mut chances = Vec::new();
        let (mut first, mut weight) = (mode, 1.0);
        while first > least && weight > NEGLIGIBLE {
            first -= 1;
            weight /= step_up(first as f64);
            chances.push(weight);
        }
        chances.reverse();
        let (mut count, mut weight) = (mode as f64, 1.0);
        while weight > NEGLIGIBLE {
            chances.push(weight);
            weight *= step_up(count);
            count += 1.0;
        }
        let scale = 1.0 / chances.iter().sum::<f64>();
        for chance in &mut chances {
            *chance *= scale;
        }
        Self { first, chances }
    }

    pub fn last(&self) -> u64 {
        self.first + self.chances.len() as u64 - 1
    }

    /// The mean of a function of the count.
    pub fn mean_of(&self, value: impl Fn(u64) -> f64) -> f64 {
        let (mut count, mut sum) = (self.first, 0.0);
        for chance in &self.chances {
            sum += chance * value(count);
            count += 1;
        }
        sum
    }
}

/// By squaring, which gives the same bits natively and in wasm.
pub(super) fn power(mut base: f64, mut exponent: u64) -> f64 {
    let mut result = 1.0;
    while exponent > 0 {
        if exponent & 1 == 1 {
            result *= base;
        }
        base *= base;
        exponent >>= 1;
    }
    result
}
