//! Rolls 64 chances at once. Each bit position is one roll, whose uniform number is drawn a binary digit at a time
//! and compared with the digits of the chance. Half of the open rolls are settled by each digit.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::cost::Odds;

/// Digits drawn before looking at what is settled. A loop of fixed length spares a mispredicted branch.
const FIRST_DIGITS: usize = 8;

/// A chance as its first 64 binary digits, each spread over a whole word.
pub(super) struct Digits {
    words: [u64; 64],
    /// How many digits there are up to the last 1.
    length: usize,
    certain: bool,
}

impl Digits {
    pub fn of(odds: Odds) -> Self {
        let mut digits = [0; 64];
        let (mut rest, mut length) = (odds.wins % odds.of, 0);
        while rest > 0 && length < digits.len() {
            rest *= 2;
            if rest >= odds.of {
                rest -= odds.of;
                digits[length] = u64::MAX;
            }
            length += 1;
        }
        Self { words: digits, length, certain: odds.is_certain() }
    }
}

pub(super) struct Dice(Xoshiro256PlusPlus);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// 64 independent rolls, with a 1 for each that won.
    pub fn roll(&mut self, chance: &Digits) -> u64 {
        if chance.certain {
            return u64::MAX;
        }
        // A local copy keeps the generator's state in registers.
        let mut generator = self.0.clone();
        let (mut won, mut open, mut place) = (0, u64::MAX, 0);
        while place < chance.length && (place < FIRST_DIGITS || open != 0) {
            let settled = open & generator.next_u64();
            won |= settled & chance.words[place & 63];
            open ^= settled;
            place += 1;
        }
        self.0 = generator;
        won
    }

    /// The wins among a number of rolls.
    pub fn count_wins(&mut self, chance: &Digits, mut rolls: u64) -> u64 {
        let mut wins = 0;
        while rolls > 0 {
            let batch = rolls.min(64);
            wins += u64::from((self.roll(chance) >> (64 - batch)).count_ones());
            rolls -= batch;
        }
        wins
    }
}
