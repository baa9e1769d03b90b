use super::goals::{Judge, Podium};
use super::{Advice, Outfit};
use crate::Result;
use crate::minecraft::{Enchantment, Gear, ItemStack, Player};

const PLACES: usize = 5;

/// Ranks the enchantment sets that survival allows on the defender's pieces, and returns the best five.
/// Those that survive the most come first, and then those that take the least.
///
/// A lower level never blocks more, and points count the same on any piece. So every legal set is matched or beaten
/// by one of those tried: each mix of the four protections at their highest level, with Feather Falling on the boots.
/// Of equal sets, the one with more plain Protection comes first.
///
/// ```
/// use armorlab::armor::{Advice, Goal, best_enchantments};
/// use armorlab::minecraft::{Attack, Material, Player, ThreatKind};
///
/// let goals = vec![Goal { attack: Attack::from(ThreatKind::Creeper), weight: 1.0 }];
/// let advice = Advice { defender: Player::wearing(Material::Diamond), goals, ..Advice::default() };
/// let best = &best_enchantments(&advice)?[0];
/// assert_eq!((best.against[0].points, best.against[0].wasted_points), (20, 0));
/// # Ok::<(), armorlab::Error>(())
/// ```
///
/// # Errors
///
/// There are no goals or too many, a weight is outside its limit, or as for [`armor_damage`](super::armor_damage).
pub fn best_enchantments(advice: &Advice) -> Result<Vec<Outfit>> {
    advice.check()?;
    Ok(advice.best_enchantments())
}

impl Advice {
    pub(crate) fn best_enchantments(&self) -> Vec<Outfit> {
        let judge = Judge::new(self);
        let gear = self.defender.gear;
        let enchantable = gear.worn().filter(|piece| piece.item.is_armor()).count() as u32;
        let kinds = Enchantment::PROTECTIONS.len() as u32;
        let mut podium = Podium::new(PLACES);
        // A mix is a number with one digit for each piece. Digits that never fall name each mix once.
        for mix in 0..kinds.pow(enchantable) {
            let digits: Vec<_> = (0..enchantable).rev().map(|place| mix / kinds.pow(place) % kinds).collect();
            if !digits.is_sorted() {
                continue;
            }
            let mut protections = digits.iter().map(|&digit| Enchantment::PROTECTIONS[digit as usize]);
            let pieces = Gear::from_fn(|slot| {
                let piece = *gear.get(slot);
                let protection = if piece.item.is_armor() { protections.next() } else { None };
                enchant(piece, protection)
            });
            podium.offer(judge.standing(&judge.target(&Player { gear: pieces, ..self.defender })), || pieces);
        }
        podium.outfits(&judge)
    }
}

/// Replaces a piece's protections, and keeps its other enchantments.
fn enchant(mut piece: ItemStack, protection: Option<Enchantment>) -> ItemStack {
    let level_if = |enchantment: Enchantment, wanted: bool| if wanted { enchantment.max_level() } else { 0 };
    for enchantment in Enchantment::PROTECTIONS {
        piece = piece.with(enchantment, level_if(enchantment, protection == Some(enchantment)));
    }
    let feather = Enchantment::FeatherFalling;
    piece.with(feather, level_if(feather, piece.item.supports(feather)))
}
