//! A snippet that the builder writes gives the figure of its set-up, and holds nothing that could go unnoticed.

use armorlab::calculator::{Calculator, Sheet, Sweep, trim_snippet};
use armorlab::params::{AnvilState, ArmorState, EnchantingState, FightState, KitState};
use proptest::prelude::*;

use crate::enchanting::enchanting_link;
use crate::links::{anvil_link, armor_link, durability_link, fight_link, tooltip_link};
use crate::*;

/// These say what a snippet is about, and are written even at their defaults.
const SUBJECTS: &str =
    "threat weapon damage height blast distance threat-distance item victim armor level difficulty enchantment";

fn sheet<T: Calculator>(params: &[(String, String)]) -> Sheet {
    let mut sweep = Sweep::<T>::new(&[params, &[("lang".into(), "en".into())]].concat(), &Language::NEUTRAL).unwrap();
    loop {
        if let Some(sheet) = sweep.advance(&Language::NEUTRAL).unwrap() {
            return sheet.clone();
        }
    }
}

/// Each value that counts, as a reader of the result sees it.
fn in_force<T: Calculator>(params: &[(String, String)]) -> Vec<(String, String)> {
    let (_, reading) = T::parse(params, &Language::NEUTRAL);
    let counting = reading.fields.into_iter().filter(|field| field.set_aside_by.is_none());
    counting.map(|field| (field.name, field.linked.filter(|_| field.given).unwrap_or(field.value))).collect()
}

fn check<T: Calculator>(link: &str, view: &str) {
    let set_up = params(&format!("{link}&{view}"));
    let (_, reading) = T::parse(&set_up, &Language::NEUTRAL);
    let whole = sheet::<T>(&set_up);
    if reading.errors().next().is_some() || whole.cells.iter().any(|cell| cell.lacks.is_some()) {
        return;
    }
    let snippet = trim_snippet::<T>(&set_up, &Language::NEUTRAL);
    let (written, trimmed) = (link_of(&snippet), sheet::<T>(&snippet));
    assert_eq!(trimmed.cells, whole.cells, "{link} as {written}");
    // Only a list can count in part.
    assert!(trimmed.unheeded.iter().all(|field| field.value != field.default), "{written}");
    for (place, (name, _)) in
        snippet.iter().enumerate().filter(|(_, (name, _))| SUBJECTS.split(' ').all(|subject| subject != name))
    {
        let without = [&snippet[..place], &snippet[place + 1..]].concat();
        let is_the_same = in_force::<T>(&without) == in_force::<T>(&snippet) && sheet::<T>(&without) == trimmed;
        assert!(!is_the_same, "{name} is dead in {written}");
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn a_figure_keeps_its_value_and_needs_every_parameter(
        armor in armor_link(),
        fight in fight_link(),
        anvil in anvil_link(),
        enchanting in enchanting_link(),
        durability in durability_link(),
        kit in crate::kit::kit_link(),
        tooltip in tooltip_link(),
    ) {
        check::<ArmorState>(&armor, "view=inline");
        check::<ArmorState>(&armor, "view=inline&show=highest_fall");
        check::<ArmorState>(&armor, "view=table&rows=difficulty:easy;hard");
        check::<FightState>(&fight, "view=inline");
        check::<AnvilState>(&anvil, "view=inline");
        check::<EnchantingState>(&enchanting, "view=inline");
        check::<EnchantingState>(&enchanting, "view=inline&show=emeralds");
        check::<DurabilityInput>(&durability, "view=inline");
        check::<KitState>(&kit, "view=inline");
        check::<TooltipInput>(&tooltip, "view=inline&show=damage");
    }
}
