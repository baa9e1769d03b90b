//! Ranks tens of thousands of sets quickly. A goal can tell few of them apart, so each of its answers is kept.

use super::goals::{Blow, Judge, Standing};
use crate::minecraft::steps::{Target, Totals};
use crate::minecraft::{Enchantment, Gear, ItemStack, Player};

/// No fire lasts on a wearer of this many levels of Fire Protection.
const FIREPROOF_LEVELS: u32 = 7;

/// Two pieces of a set.
pub(super) struct Half {
    pub pieces: [ItemStack; 2],
    totals: Totals,
    fire_protection: u32,
    against: Vec<Guard>,
}

/// What some pieces set against one goal.
#[derive(Clone, Copy)]
struct Guard {
    points: u32,
    cancels: bool,
    /// Against what follows the hit.
    later_points: u32,
}

impl Half {
    pub fn new(pieces: [ItemStack; 2], totals: Totals, judge: &Judge) -> Self {
        // A hit that opens a strike meets the same protections as the strike's own.
        let against = judge.strikes.iter().map(|(strike, _)| Guard {
            points: totals.points(strike.hit.kind),
            cancels: totals.immunity(strike.hit.kind).is_some(),
            later_points: strike.later_harm().map_or(0, |kind| totals.points(kind)),
        });
        let fire_protection = pieces.iter().map(|piece| piece.level(Enchantment::FireProtection)).sum();
        Self { pieces, totals, fire_protection, against: against.collect() }
    }
}

pub(super) struct Scorer<'a> {
    judge: &'a Judge<'a>,
    target: Target<'a>,
    /// By armor, then by toughness and head item, and then by goal and points.
    blows: Vec<Vec<Vec<Option<Blow>>>>,
    /// By levels of Fire Protection, and then by goal and points. Armor points stop none of it.
    later_damages: Vec<Vec<Option<f32>>>,
}

impl<'a> Scorer<'a> {
    pub fn new(judge: &'a Judge, target: Target<'a>) -> Self {
        Self { judge, target, blows: Vec::new(), later_damages: Vec::new() }
    }

    /// The same as [`Judge::standing`].
    pub fn standing(&mut self, upper: &Half, lower: &Half, gear: &dyn Fn() -> Gear) -> Standing {
        let Self { judge, target, blows, later_damages } = self;
        let armor = usize::from(upper.totals.armor + lower.totals.armor);
        let rest =
            2 * usize::from(upper.totals.toughness + lower.totals.toughness) + usize::from(upper.totals.head_item);
        let blows = grown(grown(blows, armor), rest);
        let fire_protection = (upper.fire_protection + lower.fire_protection).min(FIREPROOF_LEVELS);
        let later_damages = grown(later_damages, fire_protection as usize);
        let cap = target.points_cap();
        // One place for each number of points, and one for a cancelled hit.
        let places = cap as usize + 2;
        blows.resize(judge.strikes.len() * places, None);
        later_damages.resize(judge.strikes.len() * places, None);
        let mut standing = Standing::default();
        for (goal, (strike, _)) in judge.strikes.iter().enumerate() {
            let (top, bottom) = (upper.against[goal], lower.against[goal]);
            let is_cancelled = top.cancels || bottom.cancels;
            let place = |points: u32| goal * places + (if is_cancelled { cap + 1 } else { points.min(cap) }) as usize;
            let blow = *blows[place(top.points + bottom.points)].get_or_insert_with(|| {
                target.totals = upper.totals + lower.totals;
                Blow::of(strike, target)
            });
            let later_damage = *later_damages[place(top.later_points + bottom.later_points)].get_or_insert_with(|| {
                judge.target(&Player { gear: gear(), ..judge.advice.defender }).later_damage(strike)
            });
            standing += judge.weigh(goal, blow, later_damage);
        }
        standing
    }
}

/// An entry of a list, which grows to hold it.
fn grown<T: Default>(list: &mut Vec<T>, place: usize) -> &mut T {
    if list.len() <= place {
        list.resize_with(place + 1, T::default);
    }
    &mut list[place]
}
