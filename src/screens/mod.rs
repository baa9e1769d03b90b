//! What each part of a widget shows, gathered so that one call draws it. Not public API.

pub mod anvil;
pub mod armor;
pub mod durability;
pub mod fight;
pub mod figures;
mod gear;
pub mod tooltip;

use macro_rules_attribute::apply;

use crate::params::Reading;
use crate::text::parts;

/// New texts for some parameters, for a widget to hand back as an edit.
pub type Changes = Vec<(String, String)>;

/// The controls of the compact view.
#[apply(output)]
pub struct CompactInputs {
    /// Those for an editor who names none.
    usual: Vec<&'static str>,
    shown: Vec<String>,
}

impl CompactInputs {
    fn new(reading: &Reading, usual: Vec<&'static str>) -> Self {
        let shown = match reading.value("inputs") {
            "" => usual.iter().map(|&name| name.into()).collect(),
            "none" => Vec::new(),
            named => parts(named, &[',']).into_iter().map(String::from).collect(),
        };
        Self { usual, shown }
    }
}
