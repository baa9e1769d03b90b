use super::{Calculator, Figure, Measure};
use crate::cyberpunk::{TakenHit, Tooltip, cyberpunk_hit, tooltip_reduction};
use crate::params::name::Name;
use crate::params::tooltip::{ARMOR, DAMAGE, DIFFICULTY, HEALTH, LEVEL};
use crate::params::{Reading, Show, TooltipInput};
use crate::screens::tooltip::{TooltipScreen, overview};
use crate::{Bound, Result};

const OF_THE_TOOLTIP: &[Name] = &[ARMOR.name, LEVEL.name, DIFFICULTY.name];
const OF_A_HIT: &[Name] = &[ARMOR.name, LEVEL.name, DIFFICULTY.name, HEALTH.name, DAMAGE.name];
const UNKNOWN_CURVE: &str = "curve";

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
        let (found, named) = if show == Show::Reduction {
            let of_armor = |tooltip: Tooltip| (Some(tooltip.reduction), tooltip.estimated && tooltip.reduction > 0.0);
            (tooltip_reduction(&self.build).map(of_armor), OF_THE_TOOLTIP)
        } else {
            let of_hit = |taken: TakenHit| {
                (if show == Show::Damage { Some(taken.mean) } else { taken.effective_health }, taken.estimated)
            };
            (cyberpunk_hit(&self.builds.first).map(of_hit), OF_A_HIT)
        };
        // Hard's curve stands in for one that is lower, and so overrates armor.
        let (bound, notes) = match found {
            Ok((Some(_), true)) if show == Show::Damage => (Bound::AtLeast, vec![UNKNOWN_CURVE]),
            Ok((Some(_), true)) => (Bound::AtMost, vec![UNKNOWN_CURVE]),
            _ => (Bound::Exact, Vec::new()),
        };
        let decimals = u32::from(show != Show::EffectiveHealth);
        let figure = found.map(|(value, _)| Figure { bound, decimals, ..Figure::of(value) });
        Some(Measure { notes, ..Measure::new(figure.map_err(|error| error.code.into()), named) })
    }
}
