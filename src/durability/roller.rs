//! Rolls lives, use by use and point by point, and can pause in the middle of one.
//!
//! A point of wear counts only if it passes every roll on its way, and the rolls are independent. So a life is rolled
//! in stages: first Unbreaking's roll for each point, until enough have counted to break the item; then the mod's roll
//! for each use, until the uses have dealt that many points.

use super::dice::{Dice, Digits};
use super::usage::{Life, Wear};
use crate::minecraft::wear::Odds;

/// Rolls between two chances to pause.
const MOST_AT_ONCE: u64 = 4096;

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
            // So many rolls cannot reach the target, whatever they deal. Which of them won is then of no interest.
            let safe = ((self.missing - 1) / (base + 1)).min(MOST_AT_ONCE);
            if safe >= 64 {
                *batches = batches.saturating_sub(safe / 64);
                self.missing -= safe * base + dice.count_wins(chance, safe);
                self.rolls += safe;
                continue;
            }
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

pub(super) struct LifeRoller {
    life: Life,
    dice: Dice,
    /// For each stage, what a roll always deals and the chance of one more.
    stages: Vec<(u64, Digits)>,
    stage: usize,
    tally: Tally,
}

impl LifeRoller {
    pub fn new(life: Life, seed: u64) -> Self {
        let mut stages = Vec::new();
        if let Wear::Scaled(cost) = life.wear {
            push_stages(&mut stages, 0, life.point_counts);
            push_stages(&mut stages, cost.base, cost.extra);
        }
        Self { life, dice: Dice::new(seed), stages, stage: 0, tally: Tally { missing: life.usable().into(), rolls: 0 } }
    }

    /// Spends batches of 64 rolls. Returns the uses of a life once it ends.
    pub fn advance(&mut self, batches: &mut u64) -> Option<u64> {
        if self.life.usable() == 0 {
            *batches = batches.saturating_sub(1);
            return Some(0);
        }
        if self.stages.is_empty() {
            return Some(self.single_use_life(batches));
        }
        while let Some((base, chance)) = self.stages.get(self.stage) {
            if !self.tally.advance(*base, chance, &mut self.dice, batches) {
                return None;
            }
            self.tally = Tally { missing: self.tally.rolls, rolls: 0 };
            self.stage += 1;
        }
        self.stage = 0;
        Some(std::mem::replace(&mut self.tally.missing, self.life.usable().into()))
    }

    fn single_use_life(&mut self, batches: &mut u64) -> u64 {
        let point_counts = Digits::of(self.life.point_counts);
        let (mut left, mut uses) = (u64::from(self.life.durability), 0);
        while left > self.life.spares_last_point.into() {
            *batches = batches.saturating_sub(left.div_ceil(64));
            left -= self.dice.count_wins(&point_counts, left);
            uses += 1;
        }
        uses
    }
}

/// A small chance becomes a larger one and some coin tosses, all to be won. A tally gets there in far fewer steps.
fn push_stages(stages: &mut Vec<(u64, Digits)>, base: u64, mut odds: Odds) {
    let mut tosses = 0;
    while base == 0 && 2 * odds.wins <= odds.of {
        odds.wins *= 2;
        tosses += 1;
    }
    if base > 0 || !odds.is_certain() {
        stages.push((base, Digits::of(odds)));
    }
    stages.extend((0..tosses).map(|_| (0, Digits::of(Odds { wins: 1, of: 2 }))));
}
