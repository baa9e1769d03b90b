//! Lifetimes rolled by the mod's rule. The exact law sets the histogram's bars and the limit on work, and nothing else.

use macro_rules_attribute::apply;

use super::law::Law;
use super::lifetime::bars;
use super::roller::LifeRoller;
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
/// ```
/// use armorlab::durability::{Usage, fresh_seed, roll_uses};
/// use armorlab::minecraft::Item;
///
/// let (bow, seed) = (Usage { item: Some(Item::Bow), unbreaking: 3, ..Usage::default() }, fresh_seed()?);
/// assert_eq!(roll_uses(&bow, 20, seed)?, roll_uses(&bow, 20, seed)?);
/// # Ok::<(), armorlab::Error>(())
/// ```
///
/// # Errors
///
/// The system has none.
pub fn fresh_seed() -> Result<u64> {
    getrandom::u32().map(u64::from).map_err(|_| Error::new(ErrorCode::NoRandomness, "seed"))
}

/// A simulation that runs in slices. Its memory does not grow with the runs.
pub struct Simulation {
    roller: LifeRoller,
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
    /// ```
    /// use armorlab::durability::{LifetimeKind, Simulation, Trial, Usage};
    /// use armorlab::minecraft::Item;
    ///
    /// let elytra = Usage { item: Some(Item::Elytra), infinity: true, ..Usage::default() };
    /// let progress = Simulation::new(&elytra, &Trial::default())?.progress();
    /// assert_eq!((progress.kind, progress.done), (LifetimeKind::Infinite, true));
    /// # Ok::<(), armorlab::Error>(())
    /// ```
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
            roller: LifeRoller::new(life, seed),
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
    ///
    /// ```
    /// use armorlab::durability::{Simulation, Trial, Usage};
    /// use armorlab::minecraft::Item;
    ///
    /// let axe = Usage { item: Some(Item::DiamondAxe), percent: 50, ..Usage::default() };
    /// let mut simulation = Simulation::new(&axe, &Trial { runs: 100, seed: Some(1) })?;
    /// while !simulation.advance(64) {}
    /// assert_eq!(simulation.progress().mean, Some(781.0));
    /// # Ok::<(), armorlab::Error>(())
    /// ```
    pub fn advance(&mut self, mut batches: u64) -> bool {
        while !self.progress.done && batches > 0 {
            if let Some(uses) = self.roller.advance(&mut batches) {
                self.record(uses);
            }
        }
        self.progress.done
    }

    /// What it has found so far.
    ///
    /// ```
    /// use armorlab::durability::{Simulation, Trial, Usage};
    /// use armorlab::minecraft::Item;
    ///
    /// let bow = Usage { item: Some(Item::Bow), ..Usage::default() };
    /// let mut simulation = Simulation::new(&bow, &Trial { runs: 100, seed: Some(1) })?;
    /// while !simulation.advance(64) {}
    /// assert_eq!((simulation.progress().runs, simulation.progress().mean), (100, Some(384.0)));
    /// # Ok::<(), armorlab::Error>(())
    /// ```
    pub fn progress(&self) -> Progress {
        let runs = self.progress.runs;
        // It ends on the latest run, so that a stopped simulation shows what a shorter one does.
        let mut running_mean = self.progress.running_mean.clone();
        if running_mean.last().is_some_and(|&(noted, _)| noted < runs) {
            running_mean.push((runs, self.mean));
        }
        Progress {
            running_mean,
            mean: (runs > 0).then_some(self.mean),
            standard_deviation: (runs > 0).then(|| (self.squared_gaps / f64::from((runs - 1).max(1))).sqrt()),
            ..self.progress.clone()
        }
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
        if progress.runs == self.next_note {
            progress.running_mean.push((progress.runs, self.mean));
            self.next_note += self.next_note.div_ceil(NOTE_EVERY);
        }
    }
}

/// Rolls a whole simulation at once.
///
/// ```
/// use armorlab::durability::{Trial, Usage, simulate_lifetimes};
/// use armorlab::minecraft::Item;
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
