//! The pieces that a search makes, and the plan that leads to one.

use super::pool::{Places, Selection};
use super::problem::{Contents, Problem, Traits};
use super::score::{Cost, Costs, Score};

/// A chosen piece's missing right side, and the end of a list.
pub(super) const NONE: u32 = u32::MAX;

/// A piece that some of the chosen ones can make, and the cheapest way to it.
#[derive(Clone, Copy)]
pub(super) struct Made {
    pub contents: Contents,
    pub penalty: u32,
    pub cost: Cost,
    /// The places of its two sides among those that were made. For a chosen piece, its kind and `NONE`.
    pub left: u32,
    pub right: u32,
}

impl Made {
    pub fn chosen(traits: &Traits, kind: usize) -> Self {
        Self { contents: traits.contents, penalty: traits.penalty, cost: 0, left: kind as u32, right: NONE }
    }
}

/// A plan is a list of these.
pub(super) enum Move {
    /// A piece of the pool.
    Take(usize),
    /// The two pieces before it.
    Join,
}

pub(super) struct Found {
    pub score: Score,
    pub moves: Vec<Move>,
}

impl Found {
    /// The best of the pieces from a place on.
    pub fn among(made: &[Made], finished: usize, problem: &Problem, costs: Costs) -> Option<Self> {
        let score = |place: usize| costs.score(made[place].cost, made[place].penalty);
        let best = (finished..made.len()).min_by_key(|&place| score(place).rank(costs.aim))?;
        let mut found = Self { score: score(best), moves: Vec::new() };
        found.write(made, &made[best], problem, &mut 0);
        Some(found)
    }

    fn write(&mut self, made: &[Made], piece: &Made, problem: &Problem, taken: &mut Selection) {
        if piece.right == NONE {
            let place = Places(problem.kinds[piece.left as usize].pieces & !*taken).next().unwrap_or_default();
            *taken |= 1 << place;
            self.moves.push(Move::Take(place));
        } else {
            self.write(made, &made[piece.left as usize], problem, taken);
            self.write(made, &made[piece.right as usize], problem, taken);
            self.moves.push(Move::Join);
        }
    }
}
