use wasm_bindgen::JsCast;
use web_sys::Performance;

use super::widget::get;
use crate::durability::{Progress, Simulation};

/// About a tenth of a millisecond of rolls between looks at the clock.
const BATCHES: u64 = 4096;

/// Advances a simulation for about this long, and at least a little.
pub fn run_for(simulation: &mut Simulation, milliseconds: f64) -> Progress {
    // From the global object, since Node and workers have no window.
    let clock: Performance = get(&js_sys::global(), "performance").unchecked_into();
    let end = clock.now() + milliseconds;
    while !simulation.advance(BATCHES) && clock.now() < end {}
    simulation.progress()
}
