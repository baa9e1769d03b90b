use macro_rules_attribute::apply;

use super::hit::LEAST_DAMAGE;
use super::tooltip::Formula;
use super::{Build, Calibration, levels, limits, tooltip_reduction};
use crate::Result;

const ARMOR_STEP: f64 = 100.0;

/// What a player wants to know of their armor.
#[apply(input)]
#[derive(Copy)]
pub struct Question {
    /// The player's health. By default 100.
    pub health: f64,
    /// A reduction to reach. By default 0.6.
    pub target: f64,
    /// A hit's damage before armor. By default 100.
    pub damage: f64,
    /// That hit's armor penetration.
    pub penetration: f64,
    /// Whether that hit is damage over time, which armor does not reduce.
    pub over_time: bool,
}

impl Default for Question {
    fn default() -> Self {
        Self { health: 100.0, target: 0.6, damage: 100.0, penetration: 0.0, over_time: false }
    }
}

/// What armor is worth, and what more of it buys.
#[apply(output)]
pub struct Outlook {
    /// The damage that it takes to spend the player's health.
    pub effective_health: f64,
    /// The armor that the next two figures add.
    pub step: f64,
    /// The reduction with that much more armor.
    pub reduction_after_step: f64,
    /// The effective health that it adds.
    pub health_from_step: f64,
    /// The armor that reaches the target.
    pub armor_needed: f64,
    /// The least and the most armor that may be needed, if the build is calibrated. A stock tooltip of 0 sets no most.
    pub armor_needed_range: Option<(f64, Option<f64>)>,
    /// The hit's damage after armor alone. [`cyberpunk_hit`](super::cyberpunk_hit) has the game's cap too.
    pub damage_taken: f64,
    /// Whether that damage is only a lower bound. It is not where armor does nothing against the hit.
    pub damage_estimated: bool,
    /// The next level at which armor loses worth. None if there is none, or if the build sets its own effectiveness.
    pub trap: Option<LevelTrap>,
    /// Whether the figures but the trap's are bounds: the armor needed a lower one, and the others upper ones.
    pub estimated: bool,
}

/// A level-up that makes the same armor protect less.
#[apply(output)]
pub struct LevelTrap {
    /// The level.
    pub level: u32,
    /// The reduction there with today's armor.
    pub reduction: f64,
    /// The armor to add to stay even.
    pub extra_armor: f64,
    /// Whether the curve is not known there. The reduction is then an upper bound. The armor is a lower bound if the
    /// curve is known at the build's own level, and otherwise only a guess.
    pub estimated: bool,
}

impl Build {
    /// Whether it has armor to lose worth, and follows the game's curve of effectiveness.
    pub(crate) fn can_meet_a_trap(&self) -> bool {
        self.armor > 0.0 && self.effectiveness.is_none() && self.stock_percent.is_none()
    }
}

/// Answers a player's questions about their armor.
///
/// ```
/// use armorlab::cyberpunk::{Build, GameDifficulty, Question, armor_outlook};
///
/// let build = Build { armor: 250.0, level: 5, difficulty: GameDifficulty::Hard, ..Build::default() };
/// let outlook = armor_outlook(&build, &Question { target: 0.75, ..Question::default() })?;
/// assert_eq!((outlook.effective_health, outlook.armor_needed), (200.0, 750.0));
/// # Ok::<(), armorlab::Error>(())
/// ```
///
/// # Errors
///
/// A number is outside [`limits`].
pub fn armor_outlook(build: &Build, question: &Question) -> Result<Outlook> {
    let tooltip = tooltip_reduction(build)?;
    let Question { health, target, damage, penetration, over_time } = *question;
    limits::POINTS.check("health", health)?;
    limits::TARGET.check("target", target)?;
    limits::POINTS.check("damage", damage)?;
    limits::PENETRATION.check("penetration", penetration)?;

    let formula = Formula::new(build.difficulty, tooltip.effectiveness);
    let effective_health = |armor| health / formula.multiplier(armor);
    let reduced = damage * formula.multiplier(build.armor * (1.0 - penetration));
    let damage_taken = if over_time { damage } else { reduced.max(LEAST_DAMAGE.min(damage)) };
    let needed_at = |effectiveness| Formula::new(build.difficulty, effectiveness).armor_for(target);
    let drop =
        (build.level..=limits::LEVEL.max as u32).find(|&level| levels::effectiveness(level) < tooltip.effectiveness);
    Ok(Outlook {
        effective_health: effective_health(build.armor),
        step: ARMOR_STEP,
        reduction_after_step: formula.reduction(build.armor + ARMOR_STEP),
        health_from_step: effective_health(build.armor + ARMOR_STEP) - effective_health(build.armor),
        armor_needed: formula.armor_for(target),
        armor_needed_range: tooltip.calibration.as_ref().map(|Calibration { effectiveness: (low, high), .. }| {
            (needed_at(*high), (*low > 0.0 || target == 0.0).then(|| needed_at(*low)))
        }),
        damage_taken,
        damage_estimated: tooltip.estimated && damage_taken < damage,
        trap: drop.filter(|_| build.can_meet_a_trap()).map(|level| {
            let later = Formula::new(build.difficulty, levels::effectiveness(level));
            LevelTrap {
                level,
                reduction: later.reduction(build.armor),
                extra_armor: build.armor * (tooltip.effectiveness / levels::effectiveness(level) - 1.0),
                estimated: build.difficulty.is_estimated_at(level),
            }
        }),
        estimated: tooltip.estimated,
    })
}
