//! The mobs to kill, and the order in which a player attacks them.

use super::{Kill, limits};
use crate::minecraft::Creature;

/// One mob to kill.
#[derive(Clone, Copy)]
pub(super) struct Quarry {
    /// None for one that the player made up.
    pub kind: Option<Creature>,
    pub kill: Kill,
    /// How many of its kind come before it.
    pub rank: usize,
    /// The tick from which it is in reach.
    pub from: Option<u32>,
    /// The damage that it deals in a tick, on average.
    pub harm: f32,
}

/// The places of some mobs, with first those that do the most harm for the hits that they take to kill.
/// That order leaves the least harm in all.
pub(super) fn order_of_attack(mobs: &[Quarry]) -> Vec<usize> {
    let urgency = |mob: &Quarry| mob.kill.death(limits::LONGEST).after.map_or(0.0, |(hits, _)| mob.harm / hits as f32);
    let urgencies: Vec<f32> = mobs.iter().map(urgency).collect();
    let mut order: Vec<usize> = Vec::new();
    for place in 0..mobs.len() {
        order.insert(order.partition_point(|&other| urgencies[other] >= urgencies[place]), place);
    }
    order
}
