//! One fight played many times, for the chance of each outcome.

use macro_rules_attribute::apply;

use super::duel::Duelist;
use super::outlast::Siege;
use super::{Duel, Ending, Kill, Outlast, limits};
use crate::minecraft::Side;
use crate::minecraft::body::{USUAL_SEED, World};
use crate::minecraft::limits::SEED;
use crate::{Error, ErrorCode, Result};

/// A fight to repeat. Exactly one of the three is given.
///
/// ```
/// use armorlab::fight::{Duel, Ending, FightTrials, Repeated};
/// use armorlab::minecraft::Side;
///
/// let mut trials = FightTrials::new(&Repeated::default().with_duel(Duel::default()).with_runs(10))?;
/// while !trials.advance(10_000) {}
/// let wins = trials.odds().shares.into_iter().find(|share| share.ending == Ending::Win);
/// assert_eq!(wins.map(|share| (share.first, share.runs)), Some((Some(Side::You), 5)));
/// # Ok::<(), armorlab::Error>(())
/// ```
#[apply(input)]
#[non_exhaustive]
pub struct Repeated {
    /// Its critical arrows are rolled. It must not be an estimate.
    pub kill: Option<Kill>,
    /// Its own seed is not read.
    pub outlast: Option<Outlast>,
    /// Its own seed is not read. The two take turns at striking first.
    pub duel: Option<Duel>,
    /// By default 1,000.
    pub runs: u32,
    /// By default 1.
    #[cfg_attr(feature = "typescript", ts(type = "number"))]
    pub seed: u64,
}

setters!(Repeated { with_kill -> kill: Kill, with_outlast -> outlast: Outlast, with_duel -> duel: Duel, with_runs -> runs: u32, with_seed -> seed: u64 });

impl Default for Repeated {
    fn default() -> Self {
        Self { kill: None, outlast: None, duel: None, runs: 1000, seed: USUAL_SEED }
    }
}

impl Repeated {
    pub(crate) fn has_chance(&self) -> bool {
        self.kill.as_ref().is_some_and(Kill::has_chance)
            || self.outlast.as_ref().is_some_and(Outlast::has_chance)
            || self.duel.as_ref().is_some_and(Duel::has_chance)
    }
}

/// One outcome.
#[apply(output)]
#[derive(Copy)]
pub struct Share {
    /// In a duel, who struck first.
    pub first: Option<Side>,
    /// How it ended.
    pub ending: Ending,
    /// In a kill, the hits that it took.
    pub hits: Option<u32>,
    /// The runs that ended so.
    pub runs: u32,
    /// Their share of all runs, or in a duel of those with the same first striker.
    pub chance: f64,
    /// Their mean length in ticks.
    pub ticks: f64,
    /// The mean health of the player who is left, if one is.
    pub health: f64,
}

/// The outcomes so far.
#[apply(output)]
pub struct FightOdds {
    /// Whether all runs are played.
    pub done: bool,
    /// The runs that are.
    pub runs: u32,
    /// By who struck first, the ending and the hits.
    pub shares: Vec<Share>,
}

enum Fight {
    Kill(Box<Kill>),
    Outlast(Box<(Outlast, Siege)>),
    Duel(Box<(Duel, [Duelist; 2])>),
}

/// A simulation that runs in slices, in flat memory. Its result does not depend on the slices.
///
/// ```
/// use armorlab::fight::{FightTrials, Kill, Repeated};
/// use armorlab::minecraft::{Attacker, Item};
///
/// let bow = Kill::default().with_attacker(Attacker::holding(Item::Bow));
/// let mut trials = FightTrials::new(&Repeated::default().with_kill(bow))?;
/// while !trials.advance(10_000) {}
/// assert_eq!(trials.odds().shares.iter().map(|share| share.hits).collect::<Vec<_>>(), [Some(3), Some(4)]);
/// # Ok::<(), armorlab::Error>(())
/// ```
pub struct FightTrials {
    fight: Fight,
    world: World,
    wanted: u32,
    runs: u32,
    /// With sums in place of means.
    sums: Vec<Share>,
}

impl FightTrials {
    /// Prepares a simulation.
    ///
    /// ```
    /// use armorlab::fight::{Ending, FightTrials, Outlast, Repeated};
    ///
    /// let mut trials = FightTrials::new(&Repeated::default().with_outlast(Outlast::default()).with_runs(10))?;
    /// while !trials.advance(10_000) {}
    /// assert_eq!((trials.odds().shares[0].ending, trials.odds().shares[0].chance), (Ending::Loss, 1.0));
    /// # Ok::<(), armorlab::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// No fight is given or several are, a figure is outside [`limits`], or as for the fight's own function.
    pub fn new(input: &Repeated) -> Result<Self> {
        limits::RUNS.check("runs", input.runs).and(SEED.check("seed", input.seed as f64))?;
        match (&input.kill, &input.outlast, &input.duel) {
            (Some(kill), None, None) if kill.edition.is_estimate() => {
                Err(Error::new(ErrorCode::NotInEdition, "kill.edition"))
            }
            (Some(kill), None, None) => kill.check().map_err(|error| error.inside("kill")),
            (None, Some(outlast), None) => outlast.check().map_err(|error| error.inside("outlast")),
            (None, None, Some(duel)) => duel.check().map_err(|error| error.inside("duel")),
            (None, None, None) => Err(Error::new(ErrorCode::Missing, "").with_choices(vec!["kill", "outlast", "duel"])),
            _ => Err(Error::new(ErrorCode::TooMany, "").with_choices(vec!["kill", "outlast", "duel"])),
        }?;
        Ok(Self::of_checked(input.clone()))
    }

    pub(crate) fn of_checked(Repeated { kill, outlast, duel, runs, seed }: Repeated) -> Self {
        let (world, fight) = if let Some(outlast) = outlast {
            let outlast = Outlast { seed, ..outlast };
            let siege = outlast.siege();
            (outlast.world(), Fight::Outlast(Box::new((outlast, siege))))
        } else if let Some(duel) = duel {
            let duel = Duel { seed, ..duel };
            let duelists = duel.duelists();
            (duel.world(), Fight::Duel(Box::new((duel, duelists))))
        } else {
            let kill = kill.unwrap_or_default();
            (kill.world(seed), Fight::Kill(Box::new(kill)))
        };
        Self { fight, world, wanted: runs, runs: 0, sums: Vec::new() }
    }

    /// Plays whole fights until about this many ticks are played, and tells whether all runs are.
    ///
    /// ```
    /// use armorlab::fight::{FightTrials, Kill, Repeated};
    ///
    /// let mut trials = FightTrials::new(&Repeated::default().with_kill(Kill::default()).with_runs(100))?;
    /// assert_eq!((trials.advance(100), trials.advance(100_000), trials.odds().runs), (false, true, 100));
    /// # Ok::<(), armorlab::Error>(())
    /// ```
    pub fn advance(&mut self, ticks: u32) -> bool {
        let mut played = 0;
        while self.runs < self.wanted && played <= ticks {
            let run = self.play();
            let key = |share: &Share| (share.first.map(|side| side as u8), share.ending as u8, share.hits);
            let place = self.sums.partition_point(|share| key(share) < key(&run));
            match self.sums.get_mut(place).filter(|share| key(share) == key(&run)) {
                Some(sum) => {
                    (sum.runs, sum.ticks, sum.health) = (sum.runs + 1, sum.ticks + run.ticks, sum.health + run.health);
                }
                None => self.sums.insert(place, run),
            }
            self.runs += 1;
            // Setting a fight up costs about as much as this many ticks.
            played = played.saturating_add(self.world.tick + 100);
        }
        self.runs == self.wanted
    }

    fn play(&mut self) -> Share {
        let world = &mut self.world;
        let (first, ending, hits, health) = match &self.fight {
            Fight::Kill(kill) => {
                let after = kill
                    .play(limits::LONGEST, world, |strike, world| world.roll_between(strike.lowest, strike.hit.amount))
                    .after;
                (None, Ending::of(true, after.is_none()), after.map(|(hits, _)| hits), 0.0)
            }
            Fight::Outlast(fight) => {
                let mut siege = fight.1.clone();
                fight.0.play(&mut siege, world);
                let body = siege.player.body;
                (None, Ending::of(body.is_alive(), true), None, body.state.health)
            }
            Fight::Duel(fight) => {
                let (first, mut duelists) =
                    (if self.runs.is_multiple_of(2) { Side::You } else { Side::Rival }, fight.1.clone());
                fight.0.play(&mut duelists, first, world);
                let [you, rival] = duelists.map(|duelist| duelist.player.body.state.health);
                (Some(first), Ending::of(you > 0.0, rival > 0.0), None, if you > 0.0 { you } else { rival })
            }
        };
        Share { first, ending, hits, runs: 1, chance: 0.0, ticks: world.tick.into(), health: health.into() }
    }

    /// What it has found so far.
    ///
    /// ```
    /// use armorlab::fight::{FightTrials, Kill, Repeated};
    ///
    /// let mut trials = FightTrials::new(&Repeated::default().with_kill(Kill::default()))?;
    /// while !trials.advance(10_000) {}
    /// let share = &trials.odds().shares[0];
    /// assert_eq!((share.hits, share.ticks, share.chance), (Some(3), 26.0, 1.0));
    /// # Ok::<(), armorlab::Error>(())
    /// ```
    pub fn odds(&self) -> FightOdds {
        let share = |sum: &Share| {
            let alike: u32 = self.sums.iter().filter(|share| share.first == sum.first).map(|share| share.runs).sum();
            let runs = f64::from(sum.runs);
            Share { chance: runs / f64::from(alike), ticks: sum.ticks / runs, health: sum.health / runs, ..*sum }
        };
        FightOdds { done: self.runs == self.wanted, runs: self.runs, shares: self.sums.iter().map(share).collect() }
    }
}
