//! How outlasting ends, and what would have let the player last.

use macro_rules_attribute::apply;

use super::{Course, Ending, Outlast, Supply, limits};
use crate::Result;
use crate::minecraft::Consumable;

/// One fight against some threats.
#[apply(output)]
pub struct Outcome {
    /// It ends in `loss` or `time`.
    pub course: Course,
    /// None if they last, or if no stack of those items would do.
    pub rescue: Option<Rescue>,
    /// Whether another seed may give another course. [`FightTrials`](super::FightTrials) then gives the odds.
    pub has_chance: bool,
}

/// Plays a player's fight against some threats.
///
/// ```
/// use armorlab::fight::{Ending, Foe, Outlast, outlast};
/// use armorlab::minecraft::ThreatKind;
///
/// let dip = Foe::default().with_attack(ThreatKind::Lava.into()).with_lasts(20);
/// let outcome = outlast(&Outlast::default().with_foes(vec![dip]).with_natural_regeneration(false))?;
/// assert_eq!((outcome.course.ending, outcome.rescue.map(|apples| apples.count)), (Ending::Loss, Some(1)));
/// # Ok::<(), armorlab::Error>(())
/// ```
///
/// # Errors
///
/// A figure is outside [`limits`], or a threat whose interval the game does not fix is given none.
pub fn outlast(input: &Outlast) -> Result<Outcome> {
    input.check()?;
    let (course, progress) = input.course_and_rescue(u32::MAX);
    Ok(Outcome { course, rescue: progress.rescue, has_chance: input.has_chance() })
}

/// What would have let the player last.
#[apply(output)]
#[derive(Copy)]
pub struct Rescue {
    /// Their own first supply, or else a golden apple, or else an enchanted one.
    pub item: Consumable,
    /// How many of it in all. With one fewer they die.
    pub count: u32,
    /// The health below which they take one.
    pub below: f32,
}

/// How the search for a rescue stands.
#[apply(output)]
pub struct RescueProgress {
    /// Whether it is over.
    pub done: bool,
    /// None until then, and as for [`Outcome::rescue`](super::Outcome::rescue).
    pub rescue: Option<Rescue>,
}

/// Plays a lost fight again with more to heal, in slices. Its result does not depend on the slices.
pub struct RescueSearch {
    /// Its player's first supply is the one on trial.
    fight: Outlast,
    /// The one on trial is the last.
    candidates: Vec<Supply>,
    dies_with: u32,
    /// None until a whole stack of the one on trial has been enough.
    lasts_with: Option<u32>,
}

impl RescueSearch {
    pub(crate) fn new(fight: &Outlast) -> Self {
        let carried = fight.player.supplies.first().copied().filter(|supply| supply.below > 0.0);
        let apple = |item| Supply { item, splash: false, ..carried.unwrap_or_default() };
        let apples = [Consumable::EnchantedGoldenApple, Consumable::GoldenApple].map(apple);
        let mut fight = fight.clone();
        if carried.is_none() {
            fight.player.supplies.insert(0, Supply::default());
        }
        Self { fight, candidates: apples.into_iter().chain(carried).collect(), dies_with: 0, lasts_with: None }
    }

    /// Plays whole fights until about this many ticks and attacks are played.
    pub fn advance(&mut self, mut steps: u32) -> RescueProgress {
        while let Some(supply) = self.next_trial() {
            if steps == 0 {
                return RescueProgress { done: false, rescue: None };
            }
            steps = steps.saturating_sub(self.try_out(supply));
        }
        let found = self.candidates.last().zip(self.lasts_with);
        RescueProgress {
            done: true,
            rescue: found.map(|(&Supply { item, below, .. }, count)| Rescue { item, count, below }),
        }
    }

    /// Halving finds an edge, though with odd rules it need not be the only one.
    fn next_trial(&self) -> Option<Supply> {
        let count = match self.lasts_with {
            None => limits::COUNT.max as u32,
            Some(enough) if enough > self.dies_with + 1 => u32::midpoint(self.dies_with, enough),
            Some(_) => return None,
        };
        self.candidates.last().map(|&supply| Supply { count, ..supply })
    }

    /// Gives the steps that it took.
    fn try_out(&mut self, supply: Supply) -> u32 {
        self.fight.player.supplies[0] = supply;
        let mut siege = self.fight.siege();
        let steps = self.fight.play(&mut siege, &mut self.fight.world());
        let (lasts, used) = (siege.player.body.is_alive(), siege.player.used(0));
        match self.lasts_with {
            None if lasts && used > 0 => self.lasts_with = Some(used),
            None => self.candidates.truncate(self.candidates.len() - 1),
            Some(_) if lasts => self.lasts_with = Some(supply.count),
            Some(_) => self.dies_with = supply.count,
        }
        steps
    }
}

impl Outlast {
    /// Plays the fight, and searches for a rescue with what it leaves of this many steps.
    pub(crate) fn course_and_rescue(&self, steps: u32) -> (Course, RescueProgress) {
        let (course, spent) = self.course_and_steps();
        let progress = match course.ending {
            Ending::Loss => RescueSearch::new(self).advance(steps.saturating_sub(spent)),
            _ => RescueProgress { done: true, rescue: None },
        };
        (course, progress)
    }
}
