use super::{Figure, Measurable, Measure, Read};
use crate::cyberpunk::{cyberpunk_hit, tooltip_reduction};
use crate::params::{Part, Show, TooltipInput};

const OF_THE_TOOLTIP: &[&str] = &["armor", "level", "difficulty"];
const OF_A_HIT: &[&str] = &["armor", "level", "difficulty", "health", "damage"];

impl Measurable for TooltipInput {
    type Work = ();
    const READ: Read<Self> = Self::read;

    fn measure(&self, show: Show, (): &mut ()) -> Option<Measure> {
        let figure = |value, decimals, is_estimate| Figure { decimals, ..Figure::of(value) }.estimated_if(is_estimate);
        if show == Show::Reduction {
            let tooltip = tooltip_reduction(&self.build).ok();
            return Some(Measure::new(
                tooltip.map(|own| figure(Some(own.reduction), 1, own.estimated)),
                OF_THE_TOOLTIP,
            ));
        }
        let of_hit = cyberpunk_hit(&self.builds.first).ok().map(|taken| match show {
            Show::EffectiveHealth => figure(taken.effective_health, 0, taken.estimated),
            _ => figure(Some(taken.mean), 1, taken.estimated),
        });
        Some(Measure { part: Part::Answers, ..Measure::new(of_hit, OF_A_HIT) })
    }
}
