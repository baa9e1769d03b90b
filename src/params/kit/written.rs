//! A kit as parameters.

use super::{KitState, Slots};
use crate::Id;
use crate::kit::Kit;
use crate::minecraft::{Edition, Player};
use crate::params::minecraft::item::write_stacks;
use crate::params::minecraft::kit_query::{BOOKS, CHECK, TICKED, WORKED};
use crate::params::minecraft::player::{
    ABSORPTION, ARMOR, FIRE_RESISTANCE, HEALTH, RESISTANCE, TOTEMS, TOUGHNESS, UNCAPPED,
};
use crate::params::minecraft::{DIFFICULTY, EDITION};
use crate::params::{Params, Reading};
use crate::text::Decimal;

/// The changes that give a whole kit, with an empty text for all that is as usual. It may have grown out of another.
pub(crate) fn changes_to_hold(kit: &Kit, before: Option<&KitState>) -> Params {
    let Player { armor, toughness, health, absorption, resistance, fire_resistance, totems, .. } = kit.player;
    let text =
        |figure: Option<f64>| figure.map(|figure| Decimal::nearest_thousandth(figure).canonical()).unwrap_or_default();
    let unless = |figure: f64, usual: f32| text(Some(figure).filter(|&figure| figure != f64::from(usual)));
    let others = [
        (ARMOR.name, text(armor.map(f64::from))),
        (TOUGHNESS.name, text(toughness.map(f64::from))),
        (HEALTH.name, unless(health.into(), Player::default().health)),
        (ABSORPTION.name, unless(absorption.into(), 0.0)),
        (FIRE_RESISTANCE.name, if fire_resistance { "true" } else { "" }.into()),
        (RESISTANCE.name, unless(resistance.into(), 0.0)),
        (TOTEMS.name, unless(totems.into(), 0.0)),
        (BOOKS.name, write_stacks(&kit.books)),
    ];
    let slots = before.map_or(Slots::EMPTY, |state| state.given).grown_to(kit);
    slots.params().into_iter().chain(others.map(|(name, text)| (name.text(), text))).collect()
}

impl KitState {
    /// The whole kit as it was given, with what the edition lacks.
    pub(crate) fn given_kit(&self) -> Kit {
        self.given.filling(Kit::default().with_player(self.given_player).with_books(self.books.clone()))
    }

    /// The parameter of the edition, unless that is the usual one.
    pub(crate) fn edition_params(&self) -> Params {
        let edition = Some(self.input.order.edition).filter(|&edition| edition != Edition::default());
        edition.map(|edition| (EDITION.name.text(), edition.id().into())).into_iter().collect()
    }

    /// A query that every calculator takes: these slots, and all else that was given.
    pub(crate) fn query_with(slots: &Slots, reading: &Reading) -> Params {
        let linked = |name| Some((reading.record(name)?.name.clone(), reading.record(name)?.linked.clone()?));
        let others = [
            ARMOR.name,
            TOUGHNESS.name,
            HEALTH.name,
            ABSORPTION.name,
            FIRE_RESISTANCE.name,
            RESISTANCE.name,
            TOTEMS.name,
            UNCAPPED.name,
            DIFFICULTY.name,
            BOOKS.name,
            WORKED.name,
            CHECK.name,
            TICKED.name,
        ];
        let all = linked(EDITION.name).into_iter().chain(slots.params()).chain(others.into_iter().filter_map(linked));
        all.filter(|(_, text)| !text.is_empty()).collect()
    }
}
