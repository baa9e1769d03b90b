use super::{Calculator, Figure, Measure};
use crate::durability::item_lifetime;
use crate::params::durability::GAME;
use crate::params::durability::usage::{AMOUNT, DAMAGE, DURABILITY, USE};
use crate::params::minecraft::item::ITEM;
use crate::params::name::Name;
use crate::params::{DurabilityInput, Reading, Show};
use crate::screens::durability::{DurabilityScreen, PasteScreen, PlannerScreen, RepairScreen, TargetScreen, overview};
use crate::{Id, Result};

const OF_AN_ITEM: &[Name] = &[ITEM.name, USE.name, DAMAGE.name, GAME.name];
const OF_A_CUSTOM_ITEM: &[Name] = &[ITEM.name, DURABILITY.name, AMOUNT.name, GAME.name];

impl Calculator for DurabilityInput {
    type Input = Self;
    type Screen = DurabilityScreen;
    type Sections = (TargetScreen, RepairScreen, PlannerScreen, PasteScreen);
    type Work = ();

    fn input(self) -> Self {
        self
    }

    fn overview(self, reading: Reading) -> Result<DurabilityScreen> {
        overview(&self, reading)
    }

    fn measure(&self, show: Show, (): &mut ()) -> Option<Measure> {
        let figure = match show {
            Show::Durability => Ok(Figure::of(self.usage.durability.map(f64::from))),
            _ => {
                item_lifetime(&self.usage).map(|lifetime| Figure::of(lifetime.mean)).map_err(|error| error.code.into())
            }
        };
        let basis = item_lifetime(&self.usage).ok().and_then(|lifetime| lifetime.basis);
        let named = if self.usage.item.is_some() { OF_AN_ITEM } else { OF_A_CUSTOM_ITEM };
        let thorns = (self.leaves_out_thorns && show != Show::Durability).then_some("thorns_wear");
        Some(Measure { notes: basis.into_iter().map(Id::id).chain(thorns).collect(), ..Measure::new(figure, named) })
    }
}
