use super::{Calculator, Figure, Measure};
use crate::Result;
use crate::anvil::{AnvilSearch, SearchProgress};
use crate::params::minecraft::EDITION;
use crate::params::minecraft::item::ITEM;
use crate::params::{AnvilInput, AnvilState, Reading, Show};
use crate::screens::anvil::{AnvilScreen, QUICK_TRIES, overview, search};

impl Calculator for AnvilState {
    type Input = AnvilInput;
    type Screen = AnvilScreen;
    type Sections = (SearchProgress,);
    type Work = Option<AnvilSearch>;

    fn input(self) -> AnvilInput {
        self.input
    }

    fn overview(self, reading: Reading) -> Result<AnvilScreen> {
        Ok(overview(self, reading))
    }

    fn measure(&self, show: Show, work: &mut Self::Work) -> Option<Measure> {
        let found = work.take().map_or_else(|| search(self), Ok).and_then(|search| {
            let search = work.insert(search);
            search.advance(QUICK_TRIES).map(|_| search.take_progress().plan)
        });
        let cost = found.transpose()?.ok().and_then(|plan| match show {
            Show::Points => plan.points,
            Show::Penalty => plan.penalty,
            _ => plan.levels,
        });
        let is_estimate = self.input.order.edition.is_estimate();
        let figure = cost.map(|cost| Figure::of(Some(cost.into())).estimated_if(is_estimate));
        Some(Measure::new(figure, &[EDITION.name, ITEM.name]))
    }
}
