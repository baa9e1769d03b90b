/// The experience points that it takes to reach a level from none.
///
/// ```
/// assert_eq!(armorlab::anvil::points_for_levels(30), 1395);
/// ```
pub fn points_for_levels(levels: u16) -> u64 {
    points_to_reach(levels.into())
}

pub(super) fn points_to_reach(level: u32) -> u64 {
    let level = u64::from(level);
    match level {
        0..=16 => level * level + 6 * level,
        17..=31 => (5 * level * level + 720 - 81 * level) / 2,
        _ => (9 * level * level + 4440 - 325 * level) / 2,
    }
}
