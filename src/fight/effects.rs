//! The effects on one body, and the weaker copies that wait behind them.

use macro_rules_attribute::apply;

use super::{Effect, limits};
use crate::{Limit, Result};

/// An effect at a level, for some ticks.
#[apply(input)]
#[derive(Copy)]
#[non_exhaustive]
pub struct Dose {
    /// By default `regeneration`.
    pub effect: Effect,
    /// From 1, the default.
    pub level: u32,
    /// By default 1.
    pub ticks: u32,
}

setters!(Dose { with_effect -> effect: Effect, with_level -> level: u32, with_ticks -> ticks: u32 });

impl Default for Dose {
    fn default() -> Self {
        Self { effect: Effect::Regeneration, level: 1, ticks: 1 }
    }
}

impl Dose {
    pub(super) fn check(&self) -> Result<()> {
        Limit::check_each(&[
            ("level", &limits::DOSE, self.level.into()),
            ("ticks", &limits::DURATION, self.ticks.into()),
        ])
    }
}

/// In the order of their turns. The copies of one effect stand together, with the active one first.
#[derive(Clone, Default)]
pub(super) struct Effects(Vec<Dose>);

impl Effects {
    /// The active level, or 0.
    pub fn level(&self, effect: Effect) -> u32 {
        self.0.iter().find(|own| own.effect == effect).map_or(0, |own| own.level)
    }

    pub fn at(&self, place: usize) -> Option<Dose> {
        self.0.get(place).copied()
    }

    pub fn remove(&mut self, effect: Effect) {
        self.0.retain(|own| own.effect != effect);
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// A second dose never adds up. The weaker of two waits if it is the longer, and if any may wait.
    pub fn add(&mut self, dose: Dose, may_wait: bool) {
        let mut place = self.0.partition_point(|own| (own.effect as u8) < dose.effect as u8);
        while let Some(held) = self.0.get_mut(place).filter(|held| held.effect == dose.effect) {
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
        self.0.insert(place, dose);
    }

    /// Ends the turn of the effect at a place. Returns the place of the next effect, and whether a copy ran out.
    pub fn count_down(&mut self, place: usize) -> (usize, bool) {
        let effect = self.0[place].effect;
        let mut end = place;
        while end < self.0.len() && self.0[end].effect == effect {
            self.0[end].ticks = self.0[end].ticks.saturating_sub(1);
            end += 1;
        }
        if self.0[place].ticks > 0 {
            return (end, false);
        }
        if end > place + 1 && self.0[place + 1].ticks > 0 {
            self.0.remove(place);
            return (end - 1, true);
        }
        self.remove(effect);
        (place, true)
    }
}
