//! The tooltip widget.

use macro_rules_attribute::apply;

use crate::Result;
use crate::cyberpunk::{Curves, Outlook, Tooltip, armor_curves, armor_outlook, tooltip_reduction};
use crate::params::{Reading, TooltipInput};

/// The whole widget.
#[apply(output)]
pub struct TooltipScreen {
    reading: Reading,
    input: TooltipInput,
    tooltip: Tooltip,
    outlook: Outlook,
    curves: Curves,
}

/// Gathers the whole widget.
///
/// # Errors
///
/// None for an input that the parser made.
pub fn overview((input, reading): (TooltipInput, Reading)) -> Result<TooltipScreen> {
    Ok(TooltipScreen {
        tooltip: tooltip_reduction(&input.build)?,
        outlook: armor_outlook(&input.build, &input.question)?,
        curves: armor_curves(&input.build)?,
        reading,
        input,
    })
}
