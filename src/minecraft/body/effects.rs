//! The effects on one body, and the weaker copies that wait behind them.

use crate::minecraft::{Dose, Effect};

#[derive(Clone, Default)]
pub(crate) struct Effects {
    /// In the order of their turns. The copies of one effect stand together, with the active one first.
    doses: Vec<Dose>,
    /// The coming ticks in which no effect acts or ends. They are only counted, which is most of a fight's speed.
    quiet: u32,
    /// Those that have been counted and not yet taken off the doses.
    skipped: u32,
    /// How often all were ended at once.
    pub clearings: u32,
}

impl Effects {
    /// The active level, or 0.
    pub fn level(&self, effect: Effect) -> u32 {
        self.doses.iter().find(|held| held.effect == effect).map_or(0, |held| held.level)
    }

    pub fn at(&self, place: usize) -> Option<Dose> {
        self.doses.get(place).copied()
    }

    /// Lets a tick pass if nothing happens in it, and tells whether it did.
    #[inline(always)]
    pub fn skip(&mut self) -> bool {
        let is_quiet = self.quiet > 0;
        if is_quiet {
            self.quiet -= 1;
            self.skipped += 1;
        }
        is_quiet
    }

    /// Brings the doses up to date, and gives them their turn in the next tick.
    pub fn wake(&mut self) {
        for dose in &mut self.doses {
            dose.ticks = dose.ticks.saturating_sub(self.skipped);
        }
        (self.quiet, self.skipped) = (0, 0);
    }

    /// Works out how long they stay quiet, once all have had their turn.
    pub fn rest(&mut self) {
        let quiet = |dose: &Dose| {
            let until_it_acts = dose.effect.interval(dose.level).map_or(u32::MAX, |interval| dose.ticks % interval);
            until_it_acts.min(dose.ticks.saturating_sub(1))
        };
        self.quiet = self.doses.iter().map(quiet).min().unwrap_or(u32::MAX);
    }

    pub fn remove(&mut self, effect: Effect) {
        self.doses.retain(|held| held.effect != effect);
    }

    pub fn clear(&mut self) {
        self.doses.clear();
        self.clearings += 1;
    }

    /// A second dose never adds up. The weaker of two waits if it is the longer, and if any may wait.
    pub fn add(&mut self, dose: Dose, may_wait: bool) {
        self.wake();
        let mut place = self.doses.partition_point(|held| (held.effect as u8) < dose.effect as u8);
        while let Some(held) = self.doses.get_mut(place).filter(|held| held.effect == dose.effect) {
            if dose.level > held.level && held.ticks > dose.ticks && may_wait {
                break;
            }
            if dose.level > held.level || (dose.level == held.level && dose.ticks > held.ticks) {
                *held = dose;
                return;
            }
            if dose.ticks <= held.ticks || !may_wait {
                return;
            }
            place += 1;
        }
        self.doses.insert(place, dose);
    }

    /// Ends the turn of the effect at a place. Returns the place of the next effect, and whether a copy ran out.
    pub fn count_down(&mut self, place: usize) -> (usize, bool) {
        let effect = self.doses[place].effect;
        let mut end = place;
        while end < self.doses.len() && self.doses[end].effect == effect {
            self.doses[end].ticks = self.doses[end].ticks.saturating_sub(1);
            end += 1;
        }
        if self.doses[place].ticks > 0 {
            return (end, false);
        }
        if end > place + 1 && self.doses[place + 1].ticks > 0 {
            self.doses.remove(place);
            return (end - 1, true);
        }
        self.remove(effect);
        (place, true)
    }
}
