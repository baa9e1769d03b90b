//! One fight played many times, for the chance of each outcome.

use macro_rules_attribute::apply;

use super::combatant::Combatant;
use super::counterattack::Counterattack;
use super::duel::Duelist;
use super::outlast::Siege;
use super::{Duel, Ending, Fighter, Foe, Kill, Outlast, limits};
use crate::minecraft::body::{USUAL_SEED, World};
use crate::minecraft::checks::offered;
use crate::minecraft::data::threats::Pace;
use crate::minecraft::limits::SEED;
use crate::minecraft::steps::Target;
use crate::minecraft::vitals::shown_health;
use crate::minecraft::{Attack, Basis, Difficulty, Side};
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
    /// In Bedrock, what the fight rests on.
    pub(crate) fn basis(&self) -> Option<Basis> {
        let on = |fighter: &Fighter, attack: Attack, difficulty, edition| {
            let basis = Target::new(&fighter.player, difficulty, edition)
                .basis(&attack, &attack.strike(difficulty, edition))?;
            let eats = !fighter.supplies.is_empty() || !fighter.prepared.is_empty();
            Some(if eats { Basis::Reported } else { basis })
        };
        if let Some(fight @ Outlast { player, foes, difficulty, edition, .. }) = &self.outlast {
            let of_foe = |foe: &Foe| {
                let is_unpaced = foe.attack.pace(*difficulty, *edition) == Pace::Unknown;
                on(player, foe.attack, *difficulty, *edition)
                    .map(|basis| if is_unpaced { Basis::Reported } else { basis })
            };
            return foes.iter().filter_map(of_foe).chain(fight.kills().filter_map(|kill| kill.basis())).max();
        }
        let Some(Duel { you, rival, edition, .. }) = &self.duel else { return self.kill?.basis() };
        let struck = |one, other: &Fighter| on(one, Attack::Weapon(other.attacker), Difficulty::Normal, *edition);
        struck(you, rival).max(struck(rival, you))
    }

    /// Whether the game's caps take something off a custom total.
    pub(crate) fn is_capped(&self) -> bool {
        self.kill.is_some_and(|kill| kill.victim.player.is_capped())
            || self.outlast.as_ref().is_some_and(Outlast::is_capped)
            || self.duel.as_ref().is_some_and(|duel| duel.you.player.is_capped() || duel.rival.player.is_capped())
    }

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
    /// The mean health of the player who is left, or of the mobs that are.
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

/// How one run ended.
#[apply(output)]
#[derive(Copy)]
pub struct Run {
    /// In a duel, who struck first.
    pub first: Option<Side>,
    /// How it ended.
    pub ending: Ending,
    /// Its length, or the tick in which the last mob died.
    pub ticks: u32,
    /// The player's, and the rival's or that of all the mobs. 0 for one who is dead or absent.
    pub healths: [f32; 2],
    /// Those as the game's bar shows them.
    pub hearts: [f32; 2],
    /// In outlasting, the items that the player used of their first supply.
    pub used: u32,
    /// In outlasting, the totems that they have left.
    pub totems: u32,
    #[serde(skip)]
    hits: Option<u32>,
}

impl Run {
    fn new(ending: Ending, healths: [f32; 2], world: &World) -> Self {
        let hearts = healths.map(|health| shown_health(health) / 2.0);
        Self { first: None, ending, ticks: world.tick, healths, hearts, used: 0, totems: 0, hits: None }
    }
}

/// Setting a fight up costs about as much as this many ticks.
const SET_UP: u32 = 100;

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
    /// Who strikes first in a duel's next run.
    pub(super) opener: Side,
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
            (Some(kill), None, None) => kill
                .check()
                .and_then(|()| offered("edition", !kill.is_estimate()))
                .map_err(|error| error.inside("kill")),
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
        Self { fight, world, wanted: runs, runs: 0, opener: Side::You, sums: Vec::new() }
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
        let mut played: u32 = 0;
        while self.runs < self.wanted && played <= ticks {
            played = played.saturating_add(self.play_one().1);
        }
        self.runs == self.wanted
    }

    /// Plays and counts one more run. Gives its ticks and attacks too.
    pub(super) fn play_one(&mut self) -> (Run, u32) {
        let (run, steps) = self.play();
        let Run { first, ending, hits, ticks, healths: [you, rival], .. } = run;
        let health = if you > 0.0 { you } else { rival };
        let one = Share { first, ending, hits, runs: 1, chance: 0.0, ticks: ticks.into(), health: health.into() };
        let key = |share: &Share| (share.first.map(|side| side as u8), share.ending as u8, share.hits);
        let place = self.sums.partition_point(|share| key(share) < key(&one));
        match self.sums.get_mut(place).filter(|share| key(share) == key(&one)) {
            Some(sum) => {
                (sum.runs, sum.ticks, sum.health) = (sum.runs + 1, sum.ticks + one.ticks, sum.health + one.health);
            }
            None => self.sums.insert(place, one),
        }
        self.runs += 1;
        (run, steps + SET_UP)
    }

    fn play(&mut self) -> (Run, u32) {
        let world = &mut self.world;
        let health = |player: &Combatant| player.body.state.health;
        match &self.fight {
            Fight::Kill(kill) => {
                let after = kill
                    .play(limits::LONGEST, world, |strike, world| world.roll_between(strike.lowest, strike.hit.amount))
                    .after;
                let run = Run::new(Ending::of(true, after.is_none()), [0.0; 2], world);
                (Run { hits: after.map(|(hits, _)| hits), ..run }, world.tick)
            }
            Fight::Outlast(fight) => {
                let mut siege = fight.1.clone();
                let steps = fight.0.play(&mut siege, world);
                let player = &siege.player;
                let used = if fight.0.player.supplies.is_empty() { 0 } else { player.used(0) };
                let mobs = siege.counterattack.as_ref();
                let run = Run::new(siege.ending(), [health(player), mobs.map_or(0.0, Counterattack::health)], world);
                let ticks = mobs.and_then(Counterattack::won_at).unwrap_or(run.ticks);
                (Run { ticks, used, totems: player.body.state.totems, ..run }, steps)
            }
            Fight::Duel(fight) => {
                let (first, mut duelists) = (self.opener, fight.1.clone());
                self.opener = if first == Side::You { Side::Rival } else { Side::You };
                fight.0.play(&mut duelists, first, world);
                let [you, rival] = duelists.map(|duelist| health(&duelist.player));
                let run = Run::new(Ending::of(you > 0.0, rival > 0.0), [you, rival], world);
                (Run { first: Some(first), ..run }, world.tick)
            }
        }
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
