//! What the durability calculator accepts.

use crate::Limit;

const GAME_INTEGER: f64 = i32::MAX as f64;

/// The mod's percent. -1 is single use, and 0 leaves wear as it is.
pub const PERCENT: Limit = Limit::whole(-1.0, GAME_INTEGER);
/// A percent of the matrix, where single use has no row.
pub const MATRIX_PERCENT: Limit = Limit::whole(0.0, GAME_INTEGER);
/// Rows of the matrix.
pub const MATRIX_ROWS: Limit = Limit::whole(0.0, 100.0);
/// The wear of one use, before the mod.
pub const AMOUNT: Limit = Limit::whole(0.0, GAME_INTEGER);
/// A custom or remaining durability.
pub const DURABILITY: Limit = Limit::whole(1.0, 1_000_000.0);
/// The level of Unbreaking.
pub const UNBREAKING: Limit = crate::minecraft::limits::LEVEL;
/// The hit that wears armor or a shield.
pub const DAMAGE: Limit = crate::minecraft::limits::DAMAGE;
/// Wear points that Unbreaking rolls in a mean life: durability times its factor.
pub const ROLLED_POINTS: Limit = Limit::whole(0.0, 1_000_000.0);
/// A number of uses to reach.
pub const USES: Limit = Limit::whole(1.0, 1e14);
/// Lifetimes in one simulation.
pub const RUNS: Limit = Limit::whole(1.0, 1_000_000.0);
/// Uses that one simulation is expected to roll.
pub const SIMULATED_ROLLS: Limit = Limit::whole(0.0, 1e11);
/// A simulation's seed.
pub const SEED: Limit = crate::minecraft::limits::SEED;
/// Single uses in a strip.
pub const STRIP: Limit = Limit::whole(1.0, 1000.0);
/// Entries in a plan.
pub const RULES: Limit = Limit::whole(0.0, 1000.0);
/// Characters of pasted commands.
pub const PASTED_TEXT: Limit = Limit::whole(0.0, 100_000.0);
