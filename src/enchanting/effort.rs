//! How many tries a chance takes.

use macro_rules_attribute::apply;

/// The chance of still having nothing that is accepted as sure.
const DOUBT: f64 = 0.1;

/// An amount that goes with the number of tries.
#[apply(output)]
#[derive(Copy)]
pub struct Tries {
    /// On average.
    pub mean: f64,
    /// To be 90 % sure.
    pub sure: f64,
}

/// What it takes to get a wish by enchanting with one slot again and again.
#[apply(output)]
#[derive(Copy)]
pub struct Effort {
    /// Items that are enchanted.
    pub tries: Tries,
    /// Levels that are paid. A player must have the offered level, but pays only the slot's number.
    pub levels: Tries,
    /// Lapis lazuli.
    pub lapis: Tries,
}

impl Tries {
    /// None for what never comes.
    pub(super) fn for_chance(chance: f64) -> Option<Self> {
        let sure = (DOUBT.ln() / (-chance.min(1.0)).ln_1p()).ceil().max(1.0);
        (chance > 0.0).then_some(Self { mean: 1.0 / chance, sure })
    }
}

impl Effort {
    pub(super) fn for_chance(chance: f64, slot: u32) -> Option<Self> {
        let tries = Tries::for_chance(chance)?;
        let paid = Tries { mean: tries.mean * f64::from(slot), sure: tries.sure * f64::from(slot) };
        Some(Self { tries, levels: paid, lapis: paid })
    }
}
