/// Hard's effectiveness by level. The curves of Easy and Normal are not known.
const EFFECTIVENESS: [(u32, f64); 7] = [(1, 1.0), (9, 1.0), (12, 0.69), (17, 0.69), (20, 0.35), (25, 0.35), (28, 0.24)];
/// Every difficulty has the same effectiveness through this level.
const LAST_SHARED_LEVEL: u32 = 9;
/// The armor that the stock tooltip assumes at each level.
const REFERENCE_ARMOR: [(u32, f64); 9] = [
    (1, 75.0),
    (10, 176.0),
    (15, 347.0),
    (20, 504.0),
    (25, 814.0),
    (30, 884.0),
    (35, 1129.0),
    (40, 1211.0),
    (50, 1500.0),
];

ids! {
    /// The game's difficulty. The row is the effective health that a point of armor adds, and the cap on one hit.
    pub enum GameDifficulty("difficulty"): (f64, f64) {
        Easy = "easy" => (0.003, 0.25),
        Normal = "normal" => (0.003, 0.4),
        Hard = "hard" => (0.004, 0.6),
        VeryHard = "very_hard" => (0.004, 0.75),
    }
}

impl GameDifficulty {
    pub(super) fn health_per_armor(self) -> f64 {
        self.row().0
    }

    /// As a share of maximum health.
    pub(super) fn cap_on_a_hit(self) -> f64 {
        self.row().1
    }

    /// Whether its effectiveness at a level is unknown, so that Hard's stands in.
    ///
    /// ```
    /// use armorlab::cyberpunk::GameDifficulty::{Hard, Normal};
    ///
    /// assert_eq!((Normal.is_estimated_at(30), Hard.is_estimated_at(30)), (true, false));
    /// ```
    pub fn is_estimated_at(self, level: u32) -> bool {
        matches!(self, Self::Easy | Self::Normal) && level > LAST_SHARED_LEVEL
    }
}

pub(super) fn effectiveness(level: u32) -> f64 {
    interpolate(&EFFECTIVENESS, level)
}

pub(super) fn reference_armor(level: u32) -> f64 {
    interpolate(&REFERENCE_ARMOR, level)
}

fn interpolate(points: &[(u32, f64)], level: u32) -> f64 {
    let mut last = points[0];
    for &(next_level, next_value) in &points[1..] {
        if level < next_level {
            return last.1 + (next_value - last.1) * f64::from(level - last.0) / f64::from(next_level - last.0);
        }
        last = (next_level, next_value);
    }
    last.1
}
