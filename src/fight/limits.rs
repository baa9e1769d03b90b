//! What the fight calculator accepts, beside [the limits of the game](crate::minecraft::limits).

use crate::Limit;
use crate::minecraft::limits::TICKS;

/// Ten minutes. A victim that lives this long never dies.
pub const LONGEST: u32 = TICKS.max as u32;
/// A moment in a fight.
pub const TICK: Limit = Limit::whole(0.0, LONGEST as f64);
/// The ticks of an effect or a fire.
pub const DURATION: Limit = Limit::whole(0.0, 1_000_000.0);
/// The level of an effect that is given in a fight.
pub const DOSE: Limit = Limit::whole(1.0, 255.0);
/// The hunger bar, in half shanks.
pub const FOOD: Limit = Limit::whole(0.0, 20.0);
/// Saturation, and the health below which a player heals.
pub const POINTS: Limit = Limit::decimal(0.0, 20.0);
/// Items of one supply.
pub const COUNT: Limit = Limit::whole(0.0, 64.0);
/// A player's supplies, or what they take before the fight.
pub const SUPPLIES: Limit = Limit::whole(0.0, 8.0);
/// Different threats in one fight.
pub const FOES: Limit = Limit::whole(1.0, 12.0);
/// Like ones among them.
pub const ALIKE: Limit = Limit::whole(1.0, 10.0);
/// Weapons in one ranking.
pub const WEAPONS: Limit = Limit::whole(0.0, 24.0);
/// Entries of a script. Each may repeat.
pub const CUES: Limit = Limit::whole(0.0, 100.0);
/// Fights in one simulation.
pub const RUNS: Limit = Limit::whole(2.0, 100_000.0);
