//! The tooltip widget.

use macro_rules_attribute::apply;

use super::{CompactInputs, texts};
use crate::Result;
use crate::cyberpunk::{
    BuildChoice, Curves, Outlook, TakenHit, Tooltip, armor_curves, armor_outlook, compare_builds, cyberpunk_hit,
    tooltip_reduction,
};
use crate::params::tooltip::{ARMOR, DIFFICULTY, LEVEL};
use crate::params::{Reading, TooltipInput};

/// The whole widget.
#[apply(output)]
pub struct TooltipScreen {
    reading: Reading,
    inputs: CompactInputs,
    tooltip: Tooltip,
    /// Whether only the player's own tooltip can make the figures exact, be it given or not.
    asks_for_percent: bool,
    outlook: Outlook,
    /// The least and the most armor that may be needed, in whole points. They differ for a calibrated build alone.
    armor_needed: (f64, Option<f64>),
    /// Whether armor is known to lose no more of its worth at higher levels.
    is_past_traps: bool,
    curves: Curves,
    hit: TakenHit,
    choice: BuildChoice,
    /// The damage of the hit that the builds are compared against.
    compared_damage: f64,
}

pub(crate) fn overview(input: &TooltipInput, reading: Reading) -> Result<TooltipScreen> {
    let outlook = armor_outlook(&input.build, &input.question)?;
    let (least, most) = outlook.armor_needed_range.unwrap_or((outlook.armor_needed, Some(outlook.armor_needed)));
    // Rounded up, since less would miss the target. The nudge keeps float noise from adding a point.
    let whole = |armor: f64| (armor - 1e-6).ceil().abs();
    Ok(TooltipScreen {
        inputs: CompactInputs::new(&reading, texts(&[ARMOR.name, LEVEL.name, DIFFICULTY.name])),
        armor_needed: (whole(least), most.map(whole)),
        is_past_traps: outlook.trap.is_none() && !outlook.estimated && input.build.can_meet_a_trap(),
        tooltip: tooltip_reduction(&input.build)?,
        asks_for_percent: input.build.effectiveness.is_none()
            && input.build.difficulty.is_estimated_at(input.build.level),
        outlook,
        curves: armor_curves(&input.build)?,
        hit: cyberpunk_hit(&input.builds.first)?,
        choice: compare_builds(&input.compared)?,
        compared_damage: input.compared.first.damage,
        reading,
    })
}
