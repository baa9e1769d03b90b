//! Scores tens of thousands of sets quickly. A goal can tell few of them apart, so each of its answers is kept.

use super::goals::Judge;
use crate::minecraft::ItemStack;
use crate::minecraft::steps::{Target, Totals};

/// Two pieces of a set.
pub(super) struct Half {
    pub pieces: [ItemStack; 2],
    totals: Totals,
    /// For each goal, the protection points that count against it, and whether the pieces cancel it.
    against: Vec<(u32, bool)>,
}

impl Half {
    pub fn new(pieces: [ItemStack; 2], totals: Totals, judge: &Judge) -> Self {
        // A hit that opens a strike meets the same protections as the strike's own.
        let kinds = judge.strikes.iter().map(|(strike, _)| strike.hit.kind);
        Self {
            pieces,
            totals,
            against: kinds.map(|kind| (totals.points(kind), totals.immunity(kind).is_some())).collect(),
        }
    }
}

pub(super) struct Scorer<'a> {
    judge: &'a Judge<'a>,
    target: Target<'a>,
    /// By armor, then by toughness and head item: each goal's weighted damage by its points, or NaN until it is known.
    known: Vec<Vec<Vec<f64>>>,
}

impl<'a> Scorer<'a> {
    pub fn new(judge: &'a Judge, target: Target<'a>) -> Self {
        Self { judge, target, known: Vec::new() }
    }

    /// The same as [`Judge::score`].
    pub fn score(&mut self, upper: &Half, lower: &Half) -> f64 {
        let armor = usize::from(upper.totals.armor + lower.totals.armor);
        let rest =
            2 * usize::from(upper.totals.toughness + lower.totals.toughness) + usize::from(upper.totals.head_item);
        let known = grown(grown(&mut self.known, armor), rest);
        let cap = self.target.points_cap();
        // One place for each number of points, and one for a cancelled hit.
        let places = cap as usize + 2;
        known.resize(self.judge.strikes.len() * places, f64::NAN);
        let mut score = 0.0;
        for (goal, (strike, share)) in self.judge.strikes.iter().enumerate() {
            let (above, below) = (upper.against[goal], lower.against[goal]);
            let place = if above.1 || below.1 { cap + 1 } else { (above.0 + below.0).min(cap) };
            let damage = &mut known[goal * places + place as usize];
            if damage.is_nan() {
                self.target.totals = upper.totals + lower.totals;
                *damage = self.target.expected_damage(strike) * share;
            }
            score += *damage;
        }
        score
    }
}

/// An entry of a list, which grows to hold it.
fn grown<T: Default>(list: &mut Vec<T>, place: usize) -> &mut T {
    if list.len() <= place {
        list.resize_with(place + 1, T::default);
    }
    &mut list[place]
}
