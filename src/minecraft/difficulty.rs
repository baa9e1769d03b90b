ids! {
    /// The world's difficulty.
    pub enum Difficulty("difficulty") {
        Peaceful = "peaceful",
        Easy = "easy",
        Normal = "normal",
        Hard = "hard",
    }
}

/// A figure that depends on the difficulty.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct ByDifficulty<T> {
    pub easy: T,
    pub normal: T,
    pub hard: T,
}

impl<T: Copy> ByDifficulty<T> {
    pub const fn always(figure: T) -> Self {
        Self { easy: figure, normal: figure, hard: figure }
    }

    /// Peaceful has Easy's.
    pub fn on(self, difficulty: Difficulty) -> T {
        match difficulty {
            Difficulty::Peaceful | Difficulty::Easy => self.easy,
            Difficulty::Normal => self.normal,
            Difficulty::Hard => self.hard,
        }
    }
}
