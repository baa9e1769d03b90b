use macro_rules_attribute::apply;

use super::goals::{Judge, Podium};
use super::scorer::{Half, Scorer};
use super::{Advice, Outfit, limits};
use crate::minecraft::gear::check_piece;
use crate::minecraft::steps::Totals;
use crate::minecraft::{DamageType, Edition, Enchantment, Gear, ItemStack, Slot, WrittenPiece};
use crate::{ErrorCode, Id, Result};

const PLACES: usize = 3;

/// The pieces that a player owns. A slot with none stays empty.
#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(from = "WrittenWardrobe", into = "WrittenWardrobe")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(as = "WrittenWardrobe"))]
pub struct Wardrobe {
    /// Helmets.
    pub head: Vec<ItemStack>,
    /// Chestplates and elytra.
    pub chest: Vec<ItemStack>,
    /// Leggings.
    pub legs: Vec<ItemStack>,
    /// Boots.
    pub feet: Vec<ItemStack>,
}

/// The pieces that a player owns. A slot with none stays empty.
#[apply(input)]
#[derive(Default)]
pub struct WrittenWardrobe {
    /// Helmets.
    pub head: Vec<WrittenPiece>,
    /// Chestplates and elytra.
    pub chest: Vec<WrittenPiece>,
    /// Leggings.
    pub legs: Vec<WrittenPiece>,
    /// Boots.
    pub feet: Vec<WrittenPiece>,
}

impl From<WrittenWardrobe> for Wardrobe {
    fn from(WrittenWardrobe { head, chest, legs, feet }: WrittenWardrobe) -> Self {
        let of = |pieces: Vec<WrittenPiece>, slot| pieces.into_iter().map(|piece| piece.in_slot(slot)).collect();
        Self {
            head: of(head, Slot::Head),
            chest: of(chest, Slot::Chest),
            legs: of(legs, Slot::Legs),
            feet: of(feet, Slot::Feet),
        }
    }
}

impl From<Wardrobe> for WrittenWardrobe {
    fn from(Wardrobe { head, chest, legs, feet }: Wardrobe) -> Self {
        let [head, chest, legs, feet] =
            [head, chest, legs, feet].map(|pieces| pieces.into_iter().map(Into::into).collect());
        Self { head, chest, legs, feet }
    }
}

/// Finds the best whole sets among owned pieces, and returns up to three.
/// The defender's effects count; what they wear now, and modded totals, do not.
///
/// ```
/// use armorlab::armor::{Advice, Goal, Wardrobe, best_outfits};
/// use armorlab::minecraft::{Attack, Enchantment, Item, ItemStack, ThreatKind};
///
/// let iron = ItemStack::of(Item::IronChestplate).with(Enchantment::BlastProtection, 4);
/// let owned = Wardrobe { chest: vec![Item::DiamondChestplate.into(), iron], ..Wardrobe::default() };
/// let goals = vec![Goal { attack: Attack::from(ThreatKind::Creeper), weight: 1.0 }];
/// assert_eq!(best_outfits(&Advice { goals, ..Advice::default() }, &owned)?[0].pieces.chest, iron);
/// # Ok::<(), armorlab::Error>(())
/// ```
///
/// # Errors
///
/// A slot has more pieces than [`limits::OWNED`], or as for [`best_enchantments`](super::best_enchantments).
pub fn best_outfits(advice: &Advice, wardrobe: &Wardrobe) -> Result<Vec<Outfit>> {
    advice.without_totals().check()?;
    for (&slot, owned) in Slot::ALL.iter().zip([&wardrobe.head, &wardrobe.chest, &wardrobe.legs, &wardrobe.feet]) {
        check_owned(slot, owned, advice.edition).map_err(|error| error.inside("owned"))?;
    }
    Ok(advice.best_outfits(wardrobe))
}

fn check_owned(slot: Slot, owned: &[ItemStack], edition: Edition) -> Result<()> {
    limits::OWNED.check_size(slot.id(), owned.len(), ErrorCode::TooMany)?;
    let check = |(index, piece): (_, &ItemStack)| {
        check_piece(piece, slot, edition).map_err(|error| error.inside_list(slot.id(), index))
    };
    owned.iter().enumerate().try_for_each(check)
}

impl Advice {
    pub(crate) fn best_outfits(&self, wardrobe: &Wardrobe) -> Vec<Outfit> {
        let advice = self.without_totals();
        let judge = Judge::new(&advice);
        let contenders_of = |owned| contenders(owned, &judge, advice.edition);
        let halves_of = |firsts: Vec<_>, seconds: Vec<_>| halves(&firsts, &seconds, &judge);
        let uppers = halves_of(contenders_of(&wardrobe.head), contenders_of(&wardrobe.chest));
        let lowers = halves_of(contenders_of(&wardrobe.legs), contenders_of(&wardrobe.feet));

        let mut scorer = Scorer::new(&judge, judge.target(&advice.defender));
        let mut podium = Podium::new(PLACES);
        for upper in &uppers {
            for lower in &lowers {
                let ([head, chest], [legs, feet]) = (&upper.pieces, &lower.pieces);
                let gear = || Gear { head: *head, chest: *chest, legs: *legs, feet: *feet };
                podium.offer(scorer.standing(upper, lower, &gear), gear);
            }
        }
        podium.outfits(&judge)
    }
}

/// Enchantments that change no hit do not make another piece.
fn is_alike(one: &ItemStack, other: &ItemStack) -> bool {
    one.item == other.item
        && Enchantment::OF_ARMOR.iter().all(|&enchantment| one.level(enchantment) == other.level(enchantment))
}

fn halves(firsts: &[(ItemStack, Totals)], seconds: &[(ItemStack, Totals)], judge: &Judge) -> Vec<Half> {
    let mut halves = Vec::new();
    for first in firsts {
        halves.extend(seconds.iter().map(|second| Half::new([first.0, second.0], first.1 + second.1, judge)));
    }
    halves
}

/// The different pieces of a slot that can be in one of the best sets. A piece cannot if as many others as there are
/// places match it in every way that the goals can tell.
fn contenders(owned: &[ItemStack], judge: &Judge, edition: Edition) -> Vec<(ItemStack, Totals)> {
    let burns = judge.strikes.iter().any(|(strike, _)| strike.later_harm() == Some(DamageType::OnFire));
    let shortening = |piece: &ItemStack| piece.level(Enchantment::FireProtection) * u32::from(burns);
    let matches = |(piece, one): &(ItemStack, Totals), (other_piece, other): &(ItemStack, Totals)| {
        shortening(piece) >= shortening(other_piece)
            && one.armor >= other.armor
            && one.toughness >= other.toughness
            && one.head_item >= other.head_item
            && judge.strikes.iter().all(|(strike, _)| {
                let kind = strike.hit.kind;
                one.points(kind) >= other.points(kind)
                    && strike.later_harm().is_none_or(|later| one.points(later) >= other.points(later))
                    && strike.opening.is_none_or(|first| one.points(first.kind) >= other.points(first.kind))
                    && (one.immunity(kind).is_some() || other.immunity(kind).is_none())
            })
    };
    let mut different: Vec<(ItemStack, Totals)> = Vec::new();
    for piece in owned {
        if different.iter().all(|(held, _)| !is_alike(held, piece)) {
            different.push((*piece, Totals::of_piece(piece, edition)));
        }
    }
    if different.is_empty() {
        return vec![(ItemStack::EMPTY, Totals::default())];
    }
    // Of two pieces that match each other, the first is ahead.
    let rivals = |place: usize, piece: &(ItemStack, Totals)| {
        let is_ahead = |&(other, rival): &(usize, &(ItemStack, Totals))| {
            matches(rival, piece) && (other < place || !matches(piece, rival))
        };
        different.iter().enumerate().filter(is_ahead).count()
    };
    let kept = different.iter().enumerate().filter(|(place, piece)| rivals(*place, piece) < PLACES);
    kept.map(|(_, contender)| *contender).collect()
}
