use macro_rules_attribute::apply;

use super::{GameDifficulty, levels, limits};
use crate::Result;

/// A player's armor, level and difficulty.
#[apply(input)]
#[derive(Copy)]
pub struct Build {
    /// The armor stat.
    pub armor: f64,
    /// By default 1.
    pub level: u32,
    /// By default `normal`.
    pub difficulty: GameDifficulty,
    /// Replaces the level's effectiveness, for a modded game.
    pub effectiveness: Option<f64>,
    /// The percent that the player's own stock tooltip shows, which pins effectiveness down if that is not given.
    pub stock_percent: Option<u32>,
}

impl Default for Build {
    fn default() -> Self {
        Self { armor: 0.0, level: 1, difficulty: GameDifficulty::Normal, effectiveness: None, stock_percent: None }
    }
}

/// The true figures and the stock one.
#[apply(output)]
pub struct Tooltip {
    /// How much of its worth armor keeps at this level.
    pub effectiveness: f64,
    /// The share of a hit that gets through.
    pub damage_multiplier: f64,
    /// The share of a hit that armor blocks.
    pub reduction: f64,
    /// The share that the stock tooltip shows, with the percent's decimals cut off as the game does.
    pub stock_reduction: f64,
    /// The same as a whole percent.
    pub stock_percent: u32,
    /// The armor that the stock tooltip assumes.
    pub reference_armor: f64,
    /// Whether Hard's curve stands in for an unknown one. The effectiveness and both reductions are then upper bounds.
    pub estimated: bool,
    /// What the player's stock tooltip allows. The figures above use the middle of it.
    pub calibration: Option<Calibration>,
}

/// The ranges that agree with a stock tooltip, each from lowest to highest.
#[apply(output)]
pub struct Calibration {
    /// The effectiveness.
    pub effectiveness: (f64, f64),
    /// The player's reduction.
    pub reduction: (f64, f64),
}

/// The game's formula at one difficulty and effectiveness.
#[derive(Clone, Copy)]
pub(super) struct Formula {
    health_per_armor: f64,
}

impl Formula {
    pub fn new(difficulty: GameDifficulty, effectiveness: f64) -> Self {
        Self { health_per_armor: difficulty.health_per_armor() * effectiveness }
    }

    pub fn scaled(self, worth: f64) -> Self {
        Self { health_per_armor: self.health_per_armor * worth }
    }

    pub fn multiplier(self, armor: f64) -> f64 {
        1.0 / (1.0 + armor * self.health_per_armor)
    }

    pub fn reduction(self, armor: f64) -> f64 {
        1.0 - self.multiplier(armor)
    }

    pub fn armor_for(self, reduction: f64) -> f64 {
        if reduction == 0.0 { 0.0 } else { reduction / (1.0 - reduction) / self.health_per_armor }
    }
}

/// Computes what armor blocks, and what the stock tooltip says instead.
///
/// ```
/// use armorlab::cyberpunk::{Build, GameDifficulty, tooltip_reduction};
///
/// let build = Build { armor: 500.0, level: 30, difficulty: GameDifficulty::Hard, ..Build::default() };
/// assert_eq!((400.0 * tooltip_reduction(&build)?.damage_multiplier).round(), 270.0);
/// # Ok::<(), armorlab::Error>(())
/// ```
///
/// # Errors
///
/// A number is outside [`limits`].
pub fn tooltip_reduction(build: &Build) -> Result<Tooltip> {
    let Build { armor, level, difficulty, effectiveness: modded, stock_percent: shown } = *build;
    limits::ARMOR.check("armor", armor)?;
    limits::LEVEL.check("level", level)?;
    limits::EFFECTIVENESS.check_optional("effectiveness", modded)?;
    limits::STOCK_PERCENT.check_optional("stockPercent", shown)?;

    let reference_armor = levels::reference_armor(level);
    let calibration = shown.filter(|_| modded.is_none()).map(|percent| {
        let showing =
            |percent: u32| Formula::new(difficulty, 1.0).armor_for(f64::from(percent) / 100.0) / reference_armor;
        let (low, high) = (showing(percent), showing(percent + 1));
        let reduction = |effectiveness| Formula::new(difficulty, effectiveness).reduction(armor);
        Calibration { effectiveness: (low, high), reduction: (reduction(low), reduction(high)) }
    });
    let known = modded.or(calibration.as_ref().map(|range| range.effectiveness.0.midpoint(range.effectiveness.1)));
    let effectiveness = known.unwrap_or_else(|| levels::effectiveness(level));
    let formula = Formula::new(difficulty, effectiveness);
    // The nudge keeps an exact percent from falling to the one below by rounding.
    let stock_percent = (formula.reduction(reference_armor) * 100.0 + 1e-9) as u32;
    Ok(Tooltip {
        effectiveness,
        damage_multiplier: formula.multiplier(armor),
        reduction: formula.reduction(armor),
        stock_reduction: f64::from(stock_percent) / 100.0,
        stock_percent,
        reference_armor,
        estimated: known.is_none() && difficulty.is_estimated_at(level),
        calibration,
    })
}
