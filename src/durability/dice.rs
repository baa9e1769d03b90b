//! Rolls 64 chances at once. Each bit position is one roll, whose uniform number is drawn a binary digit at a time
//! and compared with the digits of the chance. Half of the open rolls are settled by each digit.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::cost::Odds;

/// Random words are made in bulk, in the one loop that the generator is then inlined into.
const DRAWN_AHEAD: usize = 256;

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

pub(super) struct Dice {
    generator: Xoshiro256PlusPlus,
    words: [u64; DRAWN_AHEAD],
    used: usize,
}

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self { generator: Xoshiro256PlusPlus::seed_from_u64(seed), words: [0; DRAWN_AHEAD], used: DRAWN_AHEAD }
    }

    #[inline(never)]
    fn draw_ahead(&mut self) {
        // A local copy keeps the generator's state in registers.
        let mut generator = self.generator.clone();
        let mut place = 0;
        while place < DRAWN_AHEAD {
            self.words[place] = generator.next_u64();
            place += 1;
        }
        (self.generator, self.used) = (generator, 0);
    }

    #[expect(clippy::inline_always, reason = "the build is optimised for size, and a call here halves the speed")]
    #[inline(always)]
    fn random_bits(&mut self) -> u64 {
        if self.used >= DRAWN_AHEAD {
            self.draw_ahead();
        }
        self.used += 1;
        self.words[(self.used - 1) % DRAWN_AHEAD]
    }

    /// 64 independent rolls, with a 1 for each that won.
    pub fn roll(&mut self, chance: &Digits) -> u64 {
        if chance.certain {
            return u64::MAX;
        }
        let (mut won, mut open, mut place) = (0, u64::MAX, 0);
        while place < chance.length && open != 0 {
            let settled = open & self.random_bits();
            won |= settled & chance.words[place % 64];
            open ^= settled;
            place += 1;
        }
        won
    }

    /// The wins among a number of rolls. Their order does not matter here, so those still open are packed together
    /// after each digit, and a roll takes two random bits on average.
    pub fn count_wins(&mut self, chance: &Digits, rolls: u64) -> u64 {
        if chance.certain {
            return rolls;
        }
        let (mut wins, mut open, mut place) = (0, rolls, 0);
        while place < chance.length && open > 0 {
            let (mut settled, mut undrawn) = (0, open);
            while undrawn > 64 {
                settled += u64::from(self.random_bits().count_ones());
                undrawn -= 64;
            }
            settled += u64::from((self.random_bits() >> (64 - undrawn)).count_ones());
            wins += settled & chance.words[place % 64];
            open -= settled;
            place += 1;
        }
        wins
    }
}
