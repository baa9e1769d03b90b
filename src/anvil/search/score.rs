//! What a plan comes to, and which of two is the better.

use crate::anvil::Aim;
use crate::anvil::experience::points_to_reach;

/// A plan's totals, or a floor under those of some plans: none of them has less of any.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Score {
    /// The wanted enchantments that it goes without.
    pub left_out: u32,
    pub new_books: u32,
    pub levels: u32,
    pub points: u64,
    pub penalty: u32,
    /// The enchantments of its pieces that are not wanted. Of plans that are otherwise equal, the tidier is the better.
    pub wasted: u32,
}

/// Of two scores, that with the lower rank is the better.
pub(super) type Rank = u128;

/// Enough for any total within the limits.
const COUNT_BITS: u32 = 8;
const WASTE_BITS: u32 = 13;
const LEVEL_BITS: u32 = 24;
const POINT_BITS: u32 = 40;
const PENALTY_BITS: u32 = 32;

impl Score {
    pub fn rank(&self, aim: Aim) -> Rank {
        let levels = (self.levels.into(), LEVEL_BITS);
        let points = (self.points, POINT_BITS);
        let penalty = (self.penalty.into(), PENALTY_BITS);
        let new_books = (self.new_books.into(), COUNT_BITS);
        let [first, second, third, fourth] = match aim {
            Aim::Levels => [levels, penalty, new_books, points],
            Aim::Points => [points, levels, penalty, new_books],
            Aim::Penalty => [penalty, levels, new_books, points],
            Aim::NewBooks => [new_books, levels, penalty, points],
        };
        let then = |rank: Rank, (total, bits): (u64, u32)| rank << bits | Rank::from(total);
        let rank = then(then(then(then(self.left_out.into(), first), second), third), fourth);
        then(rank, (self.wasted.into(), WASTE_BITS))
    }

    /// The best score that is no better than this one by an aim's own measure.
    pub fn level_with(&self, aim: Aim) -> Self {
        let nothing = Self::default();
        match aim {
            Aim::Levels => Self { levels: self.levels, ..nothing },
            Aim::Points => Self { points: self.points, ..nothing },
            Aim::Penalty => Self { penalty: self.penalty, ..nothing },
            Aim::NewBooks => Self { new_books: self.new_books, ..nothing },
        }
    }
}

/// Levels and points in one number that adds up: the total that counts more in its high bits, and the other in the low.
pub(super) type Cost = u64;

/// How the plans of one choice of pieces are scored.
#[derive(Clone, Copy)]
pub(super) struct Costs {
    pub aim: Aim,
    /// What they all share.
    pub base: Score,
}

impl Costs {
    pub fn of_a_step(&self, levels: u32) -> Cost {
        let (levels, points) = (u64::from(levels), points_to_reach(levels));
        if self.aim == Aim::Points { points << LEVEL_BITS | levels } else { levels << POINT_BITS | points }
    }

    pub fn score(&self, cost: Cost, penalty: u32) -> Score {
        let (levels, points) = if self.aim == Aim::Points {
            (cost % (1 << LEVEL_BITS), cost >> LEVEL_BITS)
        } else {
            (cost >> POINT_BITS, cost % (1 << POINT_BITS))
        };
        Score { levels: levels as u32, points, penalty, ..self.base }
    }
}

/// The least penalty of what some pieces make. Each step doubles the higher of its two penalties, counted from 1.
#[derive(Clone, Copy, Default)]
pub(super) struct LeastPenalty {
    pieces: u32,
    highest: u32,
    /// How many new pieces would make as deep a tree.
    leaves: u64,
}

impl LeastPenalty {
    pub fn with(self, penalty: u32, pieces: u32) -> Self {
        let leaves = u64::from(pieces) << (u32::BITS - 1 - (penalty + 1).leading_zeros());
        Self { pieces: self.pieces + pieces, highest: self.highest.max(penalty), leaves: self.leaves + leaves }
    }

    pub fn of_the_result(self) -> u32 {
        if self.pieces <= 1 {
            return self.highest;
        }
        (self.leaves.next_power_of_two() as u32 - 1).max(2 * self.highest + 1)
    }
}
