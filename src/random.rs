//! Seeded random numbers, the same on every machine.

#![expect(clippy::disallowed_types, reason = "this is the generator's one user")]

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

const DRAWN_AHEAD: usize = 256;

/// A stream of random words. They are made in bulk, in the one loop of the crate that calls the generator: a build for
/// size inlines a function only while it has a single caller, and a call for each word halves a simulation's speed.
#[derive(Clone)]
pub(crate) struct RandomWords {
    generator: Xoshiro256PlusPlus,
    words: [u64; DRAWN_AHEAD],
    used: usize,
}

impl RandomWords {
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
    pub fn next(&mut self) -> u64 {
        if self.used >= DRAWN_AHEAD {
            self.draw_ahead();
        }
        self.used += 1;
        self.words[(self.used - 1) % DRAWN_AHEAD]
    }

    /// How many bits are set among the next words.
    #[expect(clippy::inline_always, reason = "as for `next`")]
    #[inline(always)]
    pub fn count_ones(&mut self, words: u64) -> u64 {
        let (mut ones, mut left) = (0, words as usize);
        while left > 0 {
            if self.used >= DRAWN_AHEAD {
                self.draw_ahead();
            }
            let (mut place, end) = (self.used, DRAWN_AHEAD.min(self.used + left));
            (left, self.used) = (left - (end - place), end);
            while place < end {
                ones += u64::from(self.words[place].count_ones());
                place += 1;
            }
        }
        ones
    }
}
