//! What to ask for, and what to do when an order is refused.

use super::goal::{reachable_goal, worth};
use super::{AnvilOrder, AnvilRules};
use crate::minecraft::{Enchantment, EnchantmentLevels, EnchantmentSet};
use crate::{Id, Result};

/// Any order of so many held pieces is within the limits, unless its goal alone is past them.
const EASY_PIECES: usize = 9;

/// Of enchantments that conflict, those that most players take. It is our choice, and no rule of the game.
const FAVOURITES: EnchantmentSet = {
    use Enchantment as E;
    EnchantmentSet::of(&[
        E::Protection,
        E::Sharpness,
        E::Density,
        E::Fortune,
        E::DepthStrider,
        E::Mending,
        E::Multishot,
        E::Loyalty,
        E::Channeling,
    ])
};

/// All that the order's item takes, but for curses, at the highest levels. What the item has or the order wants decides
/// between rivals.
pub(crate) fn best_goal(order: &AnvilOrder, rules: &AnvilRules) -> EnchantmentLevels {
    let (first, wanted) = (&order.pieces[0], order.goal.unwrap_or_default());
    let mut best = EnchantmentLevels::NONE;
    for some in [first.enchantments.held(), wanted.held(), FAVOURITES, EnchantmentSet::of(Enchantment::ALL)] {
        for enchantment in some {
            let fits = first.item.supports(enchantment) && enchantment.is_in(order.edition) && !first.is_book();
            if fits && !enchantment.is_curse() && !best.held().meets(rules.rivals(enchantment)) {
                best.set(enchantment, rules.highest(enchantment));
            }
        }
    }
    best
}

/// The places of the pieces to take out of an order that is refused as too much work. Those that together bring most of
/// the goal stay. If there are none, the goal itself is too large.
///
/// ```
/// use armorlab::anvil::{AnvilOrder, anvil_plan, pieces_to_take_out};
/// use armorlab::minecraft::{Enchantment::Mending, ItemStack};
///
/// let books = (0..16).map(|penalty| ItemStack::book().with(Mending, 1).with_penalty(penalty));
/// let order = AnvilOrder::default().with_pieces(books.collect());
/// assert!(anvil_plan(&order).is_err());
/// assert_eq!(pieces_to_take_out(&order)?, [10, 11, 12, 13, 14, 15]);
/// # Ok::<(), armorlab::Error>(())
/// ```
///
/// # Errors
///
/// As for [`AnvilSearch::new`](super::AnvilSearch::new).
pub fn pieces_to_take_out(order: &AnvilOrder) -> Result<Vec<usize>> {
    order.check()?;
    let goal = order.goal.unwrap_or_else(|| reachable_goal(order, &order.rules()));
    // What a piece adds to those that stay already, with each enchantment as a share of its wanted level.
    let adds = |place: usize, staying: &[usize]| -> u64 {
        let of = |wanted: Enchantment| {
            let worth_of = |place: &usize| worth(order.pieces[*place].level(wanted), goal.level(wanted));
            let whole = worth(goal.level(wanted), goal.level(wanted)).max(1);
            let lacking = whole.saturating_sub(staying.iter().map(worth_of).sum());
            (worth_of(&place).min(lacking) as f64 / whole as f64 * f64::from(u32::MAX)) as u64
        };
        goal.held().into_iter().map(of).sum()
    };
    let mut places: Vec<usize> =
        (1..order.pieces.len()).filter(|&place| adds(place, &[]) > 0 || !order.leftovers).collect();
    let mut staying = vec![0];
    for _ in 0..EASY_PIECES {
        let best = places.iter().copied().rev().max_by_key(|&place| adds(place, &staying));
        places.retain(|&place| Some(place) != best);
        staying.extend(best);
    }
    Ok(places)
}
