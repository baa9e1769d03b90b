use super::{Figure, Measurable, Measure, Read};
use crate::anvil::AnvilSearch;
use crate::params::{AnvilState, Show};
use crate::screens::anvil::{QUICK_TRIES, search};

impl Measurable for AnvilState {
    type Work = Option<AnvilSearch>;
    const READ: Read<Self> = Self::read;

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
        Some(Measure::new(figure, &["edition", "item"]))
    }
}
