//! What a slot offers: the joint law of its level and of the modified level that decides the enchantments.
//!
//! One seed makes both. In the top slot, the draws of the level are also those of the item's bonus. In the middle slot,
//! they decide where the draws of the spread fall.

use std::ops::Range;

use super::spread::{Spread, Stretch, reach};

pub(super) const MOST_BOOKSHELVES: u32 = 15;
pub(super) const TOP_LEVEL: u32 = 30;
pub(super) const BOTTOM_SLOT: u32 = 3;
/// With fewer, the bottom slot's level depends on the seed in a way that has no exact model.
const BOOKSHELVES_FOR_EXACT_ODDS: u32 = 5;
/// The outcomes of a level's first draw.
const BASE_DRAW: u32 = 8;

/// One more than the highest modified level of any item.
pub(super) const MODIFIED_LEVELS: usize = 50;
pub(super) type ByModifiedLevel = [f64; MODIFIED_LEVELS];

/// One slot of a table with some bookshelves.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Setting {
    pub bookshelves: u32,
    pub slot: u32,
}

/// A level that a slot can show.
pub(super) struct Offer {
    pub level: u32,
    /// The chance of this level together with each modified level.
    pub chances: ByModifiedLevel,
}

/// The chance of each level with each bonus, among the draws that share one spread.
struct Draws {
    bonuses: usize,
    chances: Vec<f64>,
}

impl Setting {
    pub fn new(bookshelves: u32, slot: u32) -> Self {
        Self { bookshelves: bookshelves.min(MOST_BOOKSHELVES), slot }
    }

    pub fn is_approximate(self) -> bool {
        self.slot == BOTTOM_SLOT && self.bookshelves < BOOKSHELVES_FOR_EXACT_ODDS
    }

    /// By its two draws.
    fn level(self, base: u32, from_shelves: u32) -> u32 {
        let sum = 1 + base + self.bookshelves / 2 + from_shelves;
        match self.slot {
            1 => (sum / 3).max(1),
            2 => 2 * sum / 3 + 1,
            _ => sum.max(2 * self.bookshelves),
        }
    }

    /// The lowest and the highest that it shows. A level below the slot's number leaves it blank.
    pub fn levels(self) -> [u32; 2] {
        [self.level(0, 0).max(self.slot), self.level(BASE_DRAW - 1, self.bookshelves)]
    }

    pub fn shows(self, level: u32) -> bool {
        let [lowest, highest] = self.levels();
        (lowest..=highest).contains(&level)
    }

    pub fn chance_of_showing(self, level: u32) -> f64 {
        let all = BASE_DRAW * (self.bookshelves + 1);
        let showing = (0..all).filter(|draw| self.level(draw % BASE_DRAW, draw / BASE_DRAW) == level);
        showing.count() as f64 / f64::from(all)
    }

    /// Every offer but the blank ones, for an item of some enchantability.
    pub(super) fn offers(self, enchantability: u32) -> Vec<Offer> {
        let [lowest, highest] = self.levels();
        let mut offers: Vec<_> = (lowest..=highest).map(|level| Offer { level, chances: [0.0; _] }).collect();
        let (sides, shelf_draw) = (bonus_sides(enchantability), self.bookshelves + 1);
        if self.slot == 2 {
            // Only a draw among a power of two is read from the state's top bits, which are what a float keeps.
            let parts = if shelf_draw.is_power_of_two() { shelf_draw } else { 1 };
            for base in 0..BASE_DRAW {
                for part in 0..parts {
                    let from_shelves = if parts == 1 { 0..shelf_draw } else { part..part + 1 };
                    let spread = Spread::after(stretch(base, BASE_DRAW), stretch(part, parts));
                    self.with_own_bonus(sides, base..base + 1, from_shelves).spread_into(&spread, &mut offers);
                }
            }
        } else {
            let draws = if self.slot == 1 {
                self.with_shared_bonus(sides)
            } else {
                self.with_own_bonus(sides, 0..BASE_DRAW, 0..shelf_draw)
            };
            draws.spread_into(&Spread::independent(), &mut offers);
        }
        offers
    }

    /// For some of the level's draws, where those of the bonus are independent of them.
    fn with_own_bonus(self, sides: u32, bases: Range<u32>, from_shelves: Range<u32>) -> Draws {
        let mut draws = Draws::new(sides);
        let each = 1.0 / f64::from(BASE_DRAW * (self.bookshelves + 1) * sides * sides);
        for base in bases {
            for level in from_shelves.clone().map(|from_shelves| self.level(base, from_shelves)) {
                for bonus in 0..2 * sides - 1 {
                    draws.add(level, bonus, each * f64::from(sides - bonus.abs_diff(sides - 1)));
                }
            }
        }
        draws
    }

    fn with_shared_bonus(self, sides: u32) -> Draws {
        let mut draws = Draws::new(sides);
        let [firsts, seconds] = [BASE_DRAW, self.bookshelves + 1].map(|outcomes| read_twice(outcomes, sides));
        let each = 1.0 / (firsts.len() * seconds.len()) as f64;
        for &(base, first_bonus) in &firsts {
            for &(from_shelves, second_bonus) in &seconds {
                draws.add(self.level(base, from_shelves), first_bonus + second_bonus, each);
            }
        }
        draws
    }
}

/// The outcomes of each of the two draws of an item's bonus.
fn bonus_sides(enchantability: u32) -> u32 {
    enchantability / 4 + 1
}

/// Of an offer at a level.
pub(super) fn highest_modified_level(enchantability: u32, level: u32) -> u32 {
    *reach(level + 2 * bonus_sides(enchantability) - 1).end()
}

fn stretch(part: u32, parts: u32) -> Stretch {
    [part, part + 1].map(|end| f64::from(end) / f64::from(parts))
}

/// The equally likely results of reading one random number as a draw among some outcomes and as one among others.
fn read_twice(first: u32, second: u32) -> Vec<(u32, u32)> {
    let pair = |number| match (first.is_power_of_two(), second.is_power_of_two()) {
        (true, true) => (number / second, number / first),
        (false, false) => (number % first, number % second),
        _ => (number / second, number % second),
    };
    (0..first * second).map(pair).collect()
}

impl Draws {
    fn new(sides: u32) -> Self {
        let bonuses = 2 * sides as usize - 1;
        Self { bonuses, chances: vec![0.0; (TOP_LEVEL as usize + 1) * bonuses] }
    }

    fn add(&mut self, level: u32, bonus: u32, chance: f64) {
        self.chances[level as usize * self.bonuses + bonus as usize] += chance;
    }

    fn spread_into(&self, spread: &Spread, offers: &mut [Offer]) {
        // Many pairs of a level and a bonus have one sum.
        let mut laws: [Option<Vec<f64>>; MODIFIED_LEVELS] = [const { None }; _];
        for offer in offers {
            let first = offer.level as usize * self.bonuses;
            // Counted by hand: in a build for size, each step of an iterator is a call.
            let mut bonus = 0;
            while bonus < self.bonuses {
                let (chance, raised) = (self.chances[first + bonus], offer.level + 1 + bonus as u32);
                if chance > 0.0 {
                    let law = laws[raised as usize].get_or_insert_with(|| spread.law(raised));
                    let (lowest, mut place) = (*reach(raised).start() as usize, 0);
                    while place < law.len() {
                        offer.chances[lowest + place] += chance * law[place];
                        place += 1;
                    }
                }
                bonus += 1;
            }
        }
    }
}
