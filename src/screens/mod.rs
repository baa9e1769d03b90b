//! What each part of a widget shows, gathered so that one call draws it. Not public API.

pub mod armor;
pub mod durability;
pub mod tooltip;
