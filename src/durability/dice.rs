//! Rolls 64 chances at once. Each bit position is one roll, whose uniform number is drawn a binary digit at a time
//! and compared with the digits of the chance. Half of the open rolls are settled by each digit.

use crate::minecraft::wear::Odds;
use crate::random::RandomWords;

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

pub(super) struct Dice(RandomWords);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(RandomWords::new(seed))
    }

    /// 64 independent rolls, with a 1 for each that won.
    pub fn roll(&mut self, chance: &Digits) -> u64 {
        if chance.certain {
            return u64::MAX;
        }
        let (mut won, mut open, mut place) = (0, u64::MAX, 0);
        while place < chance.length && open != 0 {
            let settled = open & self.0.next();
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
            let whole_words = (open - 1) / 64;
            let mut settled = self.0.count_ones(whole_words);
            settled += u64::from((self.0.next() >> (64 * (whole_words + 1) - open)).count_ones());
            wins += settled & chance.words[place % 64];
            open -= settled;
            place += 1;
        }
        wins
    }
}
