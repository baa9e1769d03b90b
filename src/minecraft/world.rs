ids! {
    /// The version of Java Edition whose rules apply.
    pub enum Edition("edition") {
        /// 26.1 and 26.2, which share their arithmetic.
        Java26 = "26.2",
        Java1_8 = "1.8.9",
    }
}

impl Edition {
    /// Whether it has the combat of today: toughness, shields, totems and Protection that is not random.
    pub fn is_modern(self) -> bool {
        self != Self::Java1_8
    }

    /// Whether a player blocks with a shield, and not with a sword.
    pub fn has_shields(self) -> bool {
        self.is_modern()
    }
}

ids! {
    /// The world's difficulty.
    pub enum Difficulty("difficulty") {
        Peaceful = "peaceful",
        Easy = "easy",
        Normal = "normal",
        Hard = "hard",
    }
}

impl Difficulty {
    pub(crate) fn scale(self, damage: f32, edition: Edition) -> f32 {
        match self {
            Self::Peaceful => 0.0,
            Self::Easy if edition.is_modern() => (damage / 2.0 + 1.0).min(damage),
            Self::Easy => damage / 2.0 + 1.0,
            Self::Normal => damage,
            Self::Hard => damage * 3.0 / 2.0,
        }
    }
}
