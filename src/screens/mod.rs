//! What each part of a widget shows, gathered so that one call draws it. Not public API.

pub mod anvil;
pub mod armor;
pub mod durability;
pub mod enchanting;
pub mod fight;
mod gear;
pub mod kit;
pub mod kit_text;
pub mod kit_trials;
pub mod tooltip;

use macro_rules_attribute::apply;

use crate::params::Reading;
use crate::params::name::Name;
use crate::params::view::INPUTS;
use crate::text::parts;

/// The controls of the compact view.
#[apply(output)]
pub struct CompactInputs {
    /// Those for an editor who names none.
    usual: Vec<String>,
    shown: Vec<String>,
}

impl CompactInputs {
    fn new(reading: &Reading, usual: Vec<String>) -> Self {
        let shown = match reading.value(INPUTS.name) {
            "" => usual.clone(),
            "none" => Vec::new(),
            named => parts(named, &[',']).into_iter().map(String::from).collect(),
        };
        Self { usual, shown }
    }
}

fn texts(names: &[Name]) -> Vec<String> {
    names.iter().map(|name| name.text()).collect()
}
