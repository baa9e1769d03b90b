use super::{Calculator, Figure, Measure};
use crate::Result;
use crate::cyberpunk::{cyberpunk_hit, tooltip_reduction};
use crate::params::name::Name;
use crate::params::tooltip::{ARMOR, DAMAGE, DIFFICULTY, HEALTH, LEVEL};
use crate::params::{Reading, Show, TooltipInput};
use crate::screens::tooltip::{TooltipScreen, overview};

const OF_THE_TOOLTIP: &[Name] = &[ARMOR.name, LEVEL.name, DIFFICULTY.name];
const OF_A_HIT: &[Name] = &[ARMOR.name, LEVEL.name, DIFFICULTY.name, HEALTH.name, DAMAGE.name];

impl Calculator for TooltipInput {
    type Input = Self;
    type Screen = TooltipScreen;
    type Sections = ();
    type Work = ();

    fn input(self) -> Self {
        self
    }

    fn overview(self, reading: Reading) -> Result<TooltipScreen> {
        overview(&self, reading)
    }

    fn measure(&self, show: Show, (): &mut ()) -> Option<Measure> {
        let figure = |value, decimals, is_estimate| Figure { decimals, ..Figure::of(value) }.estimated_if(is_estimate);
        if show == Show::Reduction {
            let tooltip = tooltip_reduction(&self.build).map_err(|error| error.code.into());
            return Some(Measure::new(
                tooltip.map(|tooltip| figure(Some(tooltip.reduction), 1, tooltip.estimated)),
                OF_THE_TOOLTIP,
            ));
        }
        let of_hit = cyberpunk_hit(&self.builds.first).map_err(|error| error.code.into()).map(|taken| match show {
            Show::EffectiveHealth => figure(taken.effective_health, 0, taken.estimated),
            _ => figure(Some(taken.mean), 1, taken.estimated),
        });
        Some(Measure::new(of_hit, OF_A_HIT))
    }
}
