//! Worse armor that lasts longer. A hit may leave a player just above the health at which they eat, and the next kill
//! them, where a little more harm would have had them eat in time.

use macro_rules_attribute::apply;

use super::rescue::{heals, highest_protection};
use super::survey::Survey;
use super::{Outlast, Repeated};
use crate::Id;
use crate::minecraft::{Enchantment, Gear, ItemStack, Material, Side};

const RUNS: u32 = 200;
/// Where chance enters, a life must be this many times as long on average, so that luck is not taken for a cause.
const CLEARLY: f64 = 1.2;
/// The ticks and attacks that each armor may play.
const MOST_STEPS: u32 = 2_000_000;

/// A change for the worse.
#[apply(output)]
#[derive(Copy)]
pub enum Weaker {
    /// On each piece that it is no better than, with the same enchantments.
    Material(Material),
    /// The level that no piece passes.
    Protection(u32),
}

impl Weaker {
    fn applied_to(self, gear: &Gear) -> Gear {
        Gear::from_fn(|slot| {
            let piece = *gear.get(slot);
            match self {
                Self::Material(material) => material
                    .piece(slot)
                    .filter(|item| item.defense() <= piece.item.defense() && item.toughness() <= piece.item.toughness())
                    .map_or(piece, |item| {
                        // No less worn, so that it cannot gain by breaking later.
                        let left = piece.durability_left() * item.durability() / piece.item.durability().max(1);
                        let left = left.clamp(1, piece.durability_left().max(1));
                        ItemStack { item, damage: item.durability().saturating_sub(left), ..piece }
                    }),
                Self::Protection(level) => {
                    piece.with(Enchantment::Protection, piece.level(Enchantment::Protection).min(level))
                }
            }
        })
    }
}

/// Tries worse armors, the nearest first, a run at a time.
pub(super) struct WeakerSearch {
    fight: Outlast,
    /// The one on trial is the last.
    candidates: Vec<Weaker>,
    test: Option<Survey>,
    pub found: Option<Weaker>,
}

impl WeakerSearch {
    pub fn new(fight: &Outlast) -> Self {
        let gear = &fight.player.player.gear;
        let levels = 0..highest_protection(gear).min(Enchantment::Protection.max_level());
        let materials = Material::ALL.iter().filter(|material| material.makes_a_set() && material.is_in(fight.edition));
        let mut candidates: Vec<_> =
            levels.map(Weaker::Protection).chain(materials.copied().map(Weaker::Material)).collect();
        // A fight that ends with a kill is no better for being longer.
        let has_a_rule = fight.player.supplies.first().is_some_and(heals) && !fight.fight_back;
        candidates.retain(|weaker| has_a_rule && weaker.applied_to(gear) != *gear);
        Self { fight: fight.clone(), candidates, test: None, found: None }
    }

    /// It gets the survey of the player's own armor. Gives the steps that it took, or none once the search is over.
    pub fn play_one(&mut self, own: &Survey) -> Option<u32> {
        let weaker = *self.candidates.last().filter(|_| self.found.is_none())?;
        let survey = self.test.get_or_insert_with(|| {
            let mut fight = self.fight.clone();
            fight.player.player.gear = weaker.applied_to(&fight.player.player.gear);
            Survey::new(Repeated::default().with_outlast(fight).with_runs(RUNS)).within(MOST_STEPS)
        });
        let steps = survey.play_one();
        if survey.is_done() {
            let margin = if own.varies || survey.varies { CLEARLY } else { 1.0 };
            let has_eaten = survey.median(Side::You, &|run| run.used as f32).used > 0;
            self.found = (has_eaten && survey.mean_ticks() > margin * own.mean_ticks()).then_some(weaker);
            self.test = None;
            self.candidates.pop();
        }
        Some(steps)
    }
}
