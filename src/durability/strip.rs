use super::dice::{Dice, Digits};
use super::usage::Wear;
use super::{Usage, limits};
use crate::Result;

/// Rolls single uses one after another, and returns the wear of each. It ends early if the item's life does.
///
/// ```
/// use armorlab::durability::{Usage, roll_uses};
/// use armorlab::minecraft::Item;
///
/// let pickaxe = Usage { item: Some(Item::IronPickaxe), durability: Some(5), percent: 50, ..Usage::default() };
/// assert_eq!(roll_uses(&pickaxe, 10, 1)?, [2, 2, 1]);
/// # Ok::<(), armorlab::Error>(())
/// ```
///
/// # Errors
///
/// `count` or `seed` is outside [`limits`], or as for [`item_lifetime`](super::item_lifetime).
pub fn roll_uses(usage: &Usage, count: u32, seed: u64) -> Result<Vec<u32>> {
    let life = usage.life()?;
    limits::STRIP.check("count", count)?;
    limits::SEED.check("seed", seed as f64)?;
    let point_counts = Digits::of(life.point_counts);
    let mut dice = Dice::new(seed);
    let (mut left, mut wears) = (u64::from(life.durability), Vec::new());
    while left > life.spares_last_point.into() && wears.len() < count as usize {
        let mut points = match life.wear {
            Wear::Scaled(cost) => cost.base + dice.count_wins(&Digits::of(cost.extra), 1),
            Wear::AllThatIsLeft => left,
            Wear::Infinity | Wear::Free => 0,
        };
        let mut wear = 0;
        while points > 0 && wear < left {
            let batch = points.min(left - wear);
            wear += dice.count_wins(&point_counts, batch);
            points -= batch;
        }
        left -= wear;
        wears.push(wear as u32);
    }
    Ok(wears)
}
