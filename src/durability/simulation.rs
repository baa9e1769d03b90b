//! Lifetimes rolled by the mod's rule. The exact law sets the histogram's bars and the limit on work, and nothing else.

use macro_rules_attribute::apply;

use super::dice::{Dice, Digits};
use super::law::Law;
use super::lifetime::bars;
use super::usage::{Life, Wear};
use super::{LifetimeKind, Usage, limits};
use crate::{Error, ErrorCode, Result};

/// The running mean is noted each time the count of runs grows by this part of itself.
const NOTE_EVERY: u32 = 8;

/// How to run a simulation.
#[apply(input)]
#[derive(Copy)]
pub struct Trial {
    /// The lifetimes to roll. By default 10,000.
    pub runs: u32,
    /// The same seed gives the same result on every machine. By default a fresh one.
    #[cfg_attr(feature = "typescript", ts(type = "number | null"))]
    pub seed: Option<u64>,
}

impl Default for Trial {
    fn default() -> Self {
        Self { runs: 10_000, seed: None }
    }
}

/// What a simulation has found so far.
#[apply(output)]
pub struct Progress {
    /// The kind of life. An item that never wears has nothing to roll.
    pub kind: LifetimeKind,
    /// The seed that repeats it.
    pub seed: f64,
    /// The lifetimes rolled.
    pub runs: u32,
    /// Whether all are rolled.
    pub done: bool,
    /// Their mean.
    pub mean: Option<f64>,
    /// Their standard deviation.
    pub standard_deviation: Option<f64>,
    /// The lives in each bar of [`lifetime_distribution`](super::lifetime_distribution).
    pub histogram: Vec<u32>,
    /// Counts of runs, each with the mean at that point.
    pub running_mean: Vec<(u32, f64)>,
}

/// A seed from the system's random source.
///
/// # Errors
///
/// The system has none.
pub fn fresh_seed() -> Result<u64> {
    getrandom::u32().map(u64::from).map_err(|_| Error::new(ErrorCode::NoRandomness, "seed"))
}

/// Counts rolls until what they deal adds up to a target.
#[derive(Clone, Copy)]
struct Tally {
    missing: u64,
    rolls: u64,
}

impl Tally {
    /// Makes batches of 64 rolls, each of which deals `base` and one more if it wins. True once the target is reached.
    fn advance(&mut self, base: u64, chance: &Digits, dice: &mut Dice, batches: &mut u64) -> bool {
        while *batches > 0 {
            *batches -= 1;
            let mut wins = dice.roll(chance);
            let dealt = 64 * base + u64::from(wins.count_ones());
            if dealt < self.missing {
                self.missing -= dealt;
                self.rolls += 64;
                continue;
            }
            while self.missing > 0 {
                self.missing = self.missing.saturating_sub(base + (wins & 1));
                self.rolls += 1;
                wins >>= 1;
            }
            return true;
        }
        false
    }
}

/// Where the current life stands, so that a slice can end in the middle of one.
#[derive(Clone, Copy)]
enum Stage {
    /// Unbreaking's roll for each point, until enough points have counted.
    Points(Tally),
    /// The mod's roll for each use, until the uses have dealt that many points.
    Uses(Tally),
}

/// A simulation that runs in slices. Its memory does not grow with the runs.
pub struct Simulation {
    life: Life,
    point_counts: Digits,
    extra: Digits,
    dice: Dice,
    stage: Option<Stage>,
    total_runs: u32,
    first_bar: u64,
    bar_width: u64,
    mean: f64,
    squared_gaps: f64,
    next_note: u32,
    progress: Progress,
}

impl Simulation {
    /// Prepares a simulation.
    ///
    /// # Errors
    ///
    /// It would roll more than [`limits::SIMULATED_ROLLS`], or as for [`item_lifetime`](super::item_lifetime).
    pub fn new(usage: &Usage, trial: &Trial) -> Result<Self> {
        let life = usage.life()?;
        limits::RUNS.check("runs", trial.runs)?;
        let seed = trial.seed.map_or_else(fresh_seed, Ok)?;
        limits::SEED.check("seed", seed as f64)?;
        let law = Law::of(&life);
        let rolls = law.as_ref().map_or(0.0, |law| law.mean.max(life.rolled_points()));
        if rolls * f64::from(trial.runs) > limits::SIMULATED_ROLLS.max {
            return Err(Error::new(ErrorCode::TooMuchWork, "runs").with_limit(limits::SIMULATED_ROLLS));
        }
        let (first_bar, bar_width, bar_count) = law.as_ref().map_or((0, 1, 0), bars);
        let progress = Progress {
            kind: LifetimeKind::of(&life),
            seed: seed as f64,
            runs: 0,
            done: law.is_none(),
            mean: None,
            standard_deviation: None,
            histogram: vec![0; bar_count as usize],
            running_mean: Vec::new(),
        };
        Ok(Self {
            life,
            point_counts: Digits::of(life.point_counts),
            extra: extra_digits(&life),
            dice: Dice::new(seed),
            stage: None,
            total_runs: trial.runs,
            first_bar,
            bar_width,
            mean: 0.0,
            squared_gaps: 0.0,
            next_note: 1,
            progress,
        })
    }

    /// Makes about `batches` times 64 rolls, and tells whether the simulation is done.
    /// The result is the same however the work is sliced.
    pub fn advance(&mut self, mut batches: u64) -> bool {
        while !self.progress.done && batches > 0 {
            let uses = match self.life.wear {
                Wear::Scaled(cost) => self.advance_scaled(cost.base, &mut batches),
                _ => Some(self.single_use_life(&mut batches)),
            };
            if let Some(uses) = uses {
                self.record(uses);
            }
        }
        self.progress.done
    }

    /// What it has found so far.
    pub fn progress(&self) -> Progress {
        let runs = self.progress.runs;
        Progress {
            mean: (runs > 0).then_some(self.mean),
            standard_deviation: (runs > 0).then(|| (self.squared_gaps / f64::from((runs - 1).max(1))).sqrt()),
            ..self.progress.clone()
        }
    }

    fn advance_scaled(&mut self, base: u64, batches: &mut u64) -> Option<u64> {
        let fresh = Tally { missing: self.life.usable().into(), rolls: 0 };
        let start = if self.life.point_counts.is_certain() { Stage::Uses(fresh) } else { Stage::Points(fresh) };
        match self.stage.get_or_insert(start) {
            Stage::Points(points) => {
                if points.advance(0, &self.point_counts, &mut self.dice, batches) {
                    self.stage = Some(Stage::Uses(Tally { missing: points.rolls, rolls: 0 }));
                }
                None
            }
            Stage::Uses(uses) => {
                let ended = uses.advance(base, &self.extra, &mut self.dice, batches).then_some(uses.rolls);
                ended.inspect(|_| self.stage = None)
            }
        }
    }

    fn single_use_life(&mut self, batches: &mut u64) -> u64 {
        let (mut left, mut uses) = (u64::from(self.life.durability), 0);
        while left > self.life.spares_last_point.into() {
            *batches = batches.saturating_sub(left.div_ceil(64));
            left -= self.dice.count_wins(&self.point_counts, left);
            uses += 1;
        }
        uses
    }

    fn record(&mut self, uses: u64) {
        let progress = &mut self.progress;
        progress.runs += 1;
        progress.done = progress.runs == self.total_runs;
        let gap = uses as f64 - self.mean;
        self.mean += gap / f64::from(progress.runs);
        self.squared_gaps += gap * (uses as f64 - self.mean);
        let bar = uses.checked_sub(self.first_bar).and_then(|offset| usize::try_from(offset / self.bar_width).ok());
        if let Some(count) = bar.and_then(|bar| progress.histogram.get_mut(bar)) {
            *count += 1;
        }
        if progress.runs == self.next_note || progress.done {
            progress.running_mean.push((progress.runs, self.mean));
            self.next_note += self.next_note.div_ceil(NOTE_EVERY);
        }
    }
}

fn extra_digits(life: &Life) -> Digits {
    Digits::of(if let Wear::Scaled(cost) = life.wear { cost.extra } else { super::cost::Odds::CERTAIN })
}

/// Rolls a whole simulation at once.
///
/// ```
/// use armorlab::durability::{Item, Trial, Usage, simulate_lifetimes};
///
/// let axe = Usage { item: Some(Item::DiamondAxe), percent: 500, ..Usage::default() };
/// let rolled = simulate_lifetimes(&axe, &Trial { runs: 1000, seed: Some(1) })?;
/// assert!(rolled.mean.is_some_and(|mean| (mean - 7805.0).abs() < 25.0));
/// # Ok::<(), armorlab::Error>(())
/// ```
///
/// # Errors
///
/// As for [`Simulation::new`].
pub fn simulate_lifetimes(usage: &Usage, trial: &Trial) -> Result<Progress> {
    let mut simulation = Simulation::new(usage, trial)?;
    // Short calls let a browser move to its optimised code early.
    while !simulation.advance(4096) {}
    Ok(simulation.progress())
}

/// Rolls single uses one after another, and returns the wear of each. It ends early if the item's life does.
///
/// # Errors
///
/// `count` or `seed` is outside [`limits`], or as for [`item_lifetime`](super::item_lifetime).
pub fn roll_uses(usage: &Usage, count: u32, seed: u64) -> Result<Vec<u32>> {
    let life = usage.life()?;
    limits::STRIP.check("count", count)?;
    limits::SEED.check("seed", seed as f64)?;
    let (point_counts, extra) = (Digits::of(life.point_counts), extra_digits(&life));
    let mut dice = Dice::new(seed);
    let (mut left, mut wears) = (u64::from(life.durability), Vec::new());
    while left > life.spares_last_point.into() && wears.len() < count as usize {
        let mut points = match life.wear {
            Wear::Scaled(cost) => cost.base + dice.count_wins(&extra, 1),
            Wear::AllThatIsLeft => left,
            Wear::Infinity | Wear::Free => 0,
        };
        let mut wear = 0;
        while points > 0 && wear < left {
            let batch = points.min(left - wear);
            wear += dice.count_wins(&point_counts, batch);
            points -= batch;
        }
        left -= wear;
        wears.push(wear as u32);
    }
    Ok(wears)
}
