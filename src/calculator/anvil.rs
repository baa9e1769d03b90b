use super::{Calculator, Figure, Measure, Reason};
use crate::Result;
use crate::anvil::{AnvilOrder, AnvilPlan, AnvilSearch, NoResult, Obstacle, SearchProgress};
use crate::params::minecraft::EDITION;
use crate::params::minecraft::item::ITEM;
use crate::params::{AnvilInput, AnvilState, Reading, Show};
use crate::screens::anvil::{AnvilScreen, QUICK_TRIES, SingleUse, overview};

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
        let order = &self.input.order;
        let (cost, note) = if let Some(given) = &self.input.single_use {
            let single_use = SingleUse::of(given).map_err(|error| error.code.into());
            let is_unconfirmed = single_use.as_ref().is_ok_and(|single_use| single_use.is_unconfirmed_repair);
            (
                single_use.and_then(|single_use| cost_of_a_use(&single_use, show)),
                is_unconfirmed.then_some("unconfirmed_repair"),
            )
        } else {
            // A figure needs no plan for the other aims.
            let start = || AnvilSearch::new(&AnvilOrder { compare: false, ..order.clone() });
            let found = work.take().map_or_else(start, Ok).and_then(|search| {
                let search = work.insert(search);
                search.advance(QUICK_TRIES).map(|_| search.early_progress().plan)
            });
            let cost = found.transpose()?.map_err(|error| error.code.into()).and_then(|plan| cost_of(plan, show));
            (cost, (order.rules().highest != order.highest).then_some("high_levels"))
        };
        let figure = cost.map(|cost| Figure::of(Some(cost as f64)).estimated_if(order.edition.is_recorded()));
        Some(Measure { notes: note.into_iter().collect(), ..Measure::new(figure, &[EDITION.name, ITEM.name]) })
    }
}

fn cost_of_a_use(single_use: &SingleUse, show: Show) -> std::result::Result<u64, Reason> {
    let result = single_use.step.result.ok_or(single_use.no_result.unwrap_or(NoResult::NoChange))?;
    Ok(match show {
        Show::Points => single_use.points,
        Show::Penalty => result.penalty.into(),
        _ => single_use.step.cost.into(),
    })
}

fn cost_of(plan: AnvilPlan, show: Show) -> std::result::Result<u64, Reason> {
    let cost = match show {
        Show::Points => plan.points,
        Show::Penalty => plan.penalty.map(u64::from),
        _ => plan.levels.map(u64::from),
    };
    cost.ok_or(Reason { culprits: plan.culprits, ..plan.obstacle.unwrap_or(Obstacle::TooExpensive).into() })
}
