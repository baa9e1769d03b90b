use super::{Figure, Measurable, Measure, Read};
use crate::durability::item_lifetime;
use crate::params::{DurabilityInput, Show};

const OF_AN_ITEM: &[&str] = &["item", "use", "damage", "game"];
const OF_A_CUSTOM_ITEM: &[&str] = &["item", "durability", "amount", "game"];

impl Measurable for DurabilityInput {
    type Work = ();
    const READ: Read<Self> = Self::read;

    fn measure(&self, _: Show, (): &mut ()) -> Option<Measure> {
        let figure = item_lifetime(&self.usage).ok().map(|lifetime| Figure::of(lifetime.mean));
        Some(Measure::new(figure, if self.usage.item.is_some() { OF_AN_ITEM } else { OF_A_CUSTOM_ITEM }))
    }
}
