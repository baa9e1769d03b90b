use macro_rules_attribute::apply;

use super::goals::{Judge, Podium};
use super::scorer::{Half, Scorer};
use super::steps::Totals;
use super::{Advice, Edition, Outfit, PerSlot, Piece, Slot, limits};
use crate::{ErrorCode, Id, Result};

const PLACES: usize = 3;

/// The pieces that a player owns. A slot with none stays empty.
#[apply(input)]
#[derive(Default)]
pub struct Wardrobe {
    /// Helmets.
    pub head: Vec<Piece>,
    /// Chestplates and elytra.
    pub chest: Vec<Piece>,
    /// Leggings.
    pub legs: Vec<Piece>,
    /// Boots.
    pub feet: Vec<Piece>,
}

/// Finds the best whole sets among owned pieces, and returns up to three.
/// The defender's effects count; what they wear now, and modded totals, do not.
///
/// ```
/// use armorlab::armor::{Advice, Attack, Enchantment, Goal, Material, Piece, Threat, Wardrobe, best_outfits};
///
/// let iron = Piece::of(Material::Iron).with(Enchantment::BlastProtection, 4);
/// let owned = Wardrobe { chest: vec![Piece::of(Material::Diamond), iron], ..Wardrobe::default() };
/// let goals = vec![Goal { attack: Attack::Threat(Threat::Creeper), weight: 1.0 }];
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

fn check_owned(slot: Slot, owned: &[Piece], edition: Edition) -> Result<()> {
    limits::OWNED.check_size(slot.id(), owned.len(), ErrorCode::TooMany)?;
    let check =
        |(index, piece): (_, &Piece)| piece.check(slot, edition).map_err(|error| error.inside_list(slot.id(), index));
    owned.iter().enumerate().try_for_each(check)
}

impl Advice {
    pub(crate) fn best_outfits(&self, wardrobe: &Wardrobe) -> Vec<Outfit> {
        let advice = self.without_totals();
        let judge = Judge::new(&advice);
        let contenders_of = |slot, owned| contenders(slot, owned, &judge, advice.edition);
        let halves_of = |firsts: Vec<_>, seconds: Vec<_>| halves(&firsts, &seconds, &judge);
        let uppers = halves_of(contenders_of(Slot::Head, &wardrobe.head), contenders_of(Slot::Chest, &wardrobe.chest));
        let lowers = halves_of(contenders_of(Slot::Legs, &wardrobe.legs), contenders_of(Slot::Feet, &wardrobe.feet));

        let mut scorer = Scorer::new(&judge, judge.target(&advice.defender));
        let mut podium = Podium::new(PLACES);
        for upper in &uppers {
            for lower in &lowers {
                let ([head, chest], [legs, feet]) = (&upper.pieces, &lower.pieces);
                podium.offer(scorer.score(upper, lower), || PerSlot {
                    head: *head,
                    chest: *chest,
                    legs: *legs,
                    feet: *feet,
                });
            }
        }
        podium.outfits(&judge)
    }
}

fn halves(firsts: &[(Piece, Totals)], seconds: &[(Piece, Totals)], judge: &Judge) -> Vec<Half> {
    let mut halves = Vec::new();
    for first in firsts {
        halves.extend(seconds.iter().map(|second| Half::new([first.0, second.0], first.1 + second.1, judge)));
    }
    halves
}

/// The different pieces of a slot that can be in one of the best sets. A piece cannot if as many others as there are
/// places match it in every way that the goals can tell.
fn contenders(slot: Slot, owned: &[Piece], judge: &Judge, edition: Edition) -> Vec<(Piece, Totals)> {
    let matches = |one: &Totals, other: &Totals| {
        one.armor >= other.armor
            && one.toughness >= other.toughness
            && one.head_item >= other.head_item
            && judge.strikes.iter().all(|(strike, _)| {
                let kind = strike.hit.kind;
                one.points(kind) >= other.points(kind)
                    && strike.opening.is_none_or(|first| one.points(first.kind) >= other.points(first.kind))
                    && (one.immunity(kind).is_some() || other.immunity(kind).is_none())
            })
    };
    let mut different: Vec<(Piece, Totals)> = Vec::new();
    for piece in owned {
        if different.iter().all(|(held, _)| held != piece) {
            different.push((*piece, Totals::of_piece(piece, slot, edition)));
        }
    }
    if different.is_empty() {
        return vec![(Piece::default(), Totals::default())];
    }
    // Of two pieces that match each other, the first is ahead.
    let rivals = |place: usize, own: &Totals| {
        let is_ahead = |(other, (_, rival)): &(usize, &(Piece, Totals))| {
            matches(rival, own) && (*other < place || !matches(own, rival))
        };
        different.iter().enumerate().filter(is_ahead).count()
    };
    let kept = different.iter().enumerate().filter(|(place, (_, own))| rivals(*place, own) < PLACES);
    kept.map(|(_, contender)| *contender).collect()
}
