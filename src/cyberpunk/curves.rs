use macro_rules_attribute::apply;

use super::tooltip::Formula;
use super::{Build, levels, limits, tooltip_reduction};
use crate::Result;

const STEPS: u32 = 40;

/// The series of the two charts.
#[apply(output)]
pub struct Curves {
    /// Amounts of armor, each with its reduction at the player's level.
    pub by_armor: Vec<(f64, f64)>,
    /// Every level, with the unmodded game's effectiveness there.
    pub by_level: Vec<(u32, f64)>,
    /// The first level at which that effectiveness is an estimate.
    pub estimated_from: Option<u32>,
}

/// Computes reduction against armor, and effectiveness against level.
///
/// ```
/// use armorlab::cyberpunk::{Build, GameDifficulty, armor_curves};
///
/// let curves = armor_curves(&Build { difficulty: GameDifficulty::Hard, ..Build::default() })?;
/// assert_eq!((curves.by_level[0], curves.by_level[49]), ((1, 1.0), (50, 0.24)));
/// # Ok::<(), armorlab::Error>(())
/// ```
///
/// # Errors
///
/// A number is outside [`limits`].
pub fn armor_curves(build: &Build) -> Result<Curves> {
    let tooltip = tooltip_reduction(build)?;
    let formula = Formula::new(build.difficulty, tooltip.effectiveness);
    // A multiple of 5, so that the samples are round numbers.
    let step = (build.armor.max(tooltip.reference_armor) * 1.3 / f64::from(STEPS) / 5.0).ceil() * 5.0;
    let mut all_levels = limits::LEVEL.min as u32..=limits::LEVEL.max as u32;
    Ok(Curves {
        by_armor: (0..=STEPS)
            .map(|index| f64::from(index) * step)
            .map(|armor| (armor, formula.reduction(armor)))
            .collect(),
        by_level: all_levels.clone().map(|level| (level, levels::effectiveness(level))).collect(),
        estimated_from: all_levels.find(|&level| build.difficulty.is_estimated_at(level)),
    })
}
