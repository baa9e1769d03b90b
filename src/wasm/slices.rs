use wasm_bindgen::JsCast;
use web_sys::Performance;

use super::widget::get;
use crate::Result;
use crate::anvil::{AnvilSearch, SearchProgress};
use crate::durability::{Progress, Simulation};
use crate::fight::{FightOdds, FightTrials};

/// About a tenth of a millisecond of work between looks at the clock.
const BATCHES: u64 = 4096;
const TRIES: usize = 4096;
const TICKS: u32 = 2048;

/// Tells whether there is time left.
fn timer(milliseconds: f64) -> impl Fn() -> bool {
    // From the global object, since Node and workers have no window.
    let clock: Performance = get(&js_sys::global(), "performance").unchecked_into();
    let end = clock.now() + milliseconds;
    move || clock.now() < end
}

/// Advances a simulation for about this long, and at least a little.
pub fn run_for(simulation: &mut Simulation, milliseconds: f64) -> Progress {
    let has_time = timer(milliseconds);
    while !simulation.advance(BATCHES) && has_time() {}
    simulation.progress()
}

/// The same for repeated fights.
pub fn play_for(trials: &mut FightTrials, milliseconds: f64) -> FightOdds {
    let has_time = timer(milliseconds);
    while !trials.advance(TICKS) && has_time() {}
    trials.odds()
}

/// The same for an anvil's search.
///
/// # Errors
///
/// As for [`AnvilSearch::advance`].
pub fn search_for(search: &mut AnvilSearch, milliseconds: f64) -> Result<SearchProgress> {
    let has_time = timer(milliseconds);
    while !search.advance(TRIES)? && has_time() {}
    Ok(search.progress())
}
