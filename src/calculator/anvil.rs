use super::{Calculator, Figure, Measure, Reason};
use crate::Result;
use crate::anvil::{AnvilOrder, AnvilPlan, AnvilSearch, Obstacle, SearchProgress};
use crate::params::minecraft::EDITION;
use crate::params::minecraft::item::ITEM;
use crate::params::{AnvilInput, AnvilState, Reading, Show};
use crate::screens::anvil::{AnvilScreen, QUICK_TRIES, overview};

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
        // A figure needs no plan for the other aims.
        let start = || AnvilSearch::new(&AnvilOrder { compare: false, ..self.input.order.clone() });
        let found = work.take().map_or_else(start, Ok).and_then(|search| {
            let search = work.insert(search);
            search.advance(QUICK_TRIES).map(|_| search.take_progress().plan)
        });
        let cost = found.transpose()?.map_err(|error| error.code.into()).and_then(|plan| cost_of(plan, show));
        let is_estimate = self.input.order.edition.is_estimate();
        let figure = cost.map(|cost| Figure::of(Some(cost.into())).estimated_if(is_estimate));
        Some(Measure::new(figure, &[EDITION.name, ITEM.name]))
    }
}

fn cost_of(plan: AnvilPlan, show: Show) -> std::result::Result<u32, Reason> {
    let cost = match show {
        Show::Points => plan.points,
        Show::Penalty => plan.penalty,
        _ => plan.levels,
    };
    cost.ok_or(Reason { culprits: plan.culprits, ..plan.obstacle.unwrap_or(Obstacle::TooExpensive).into() })
}
