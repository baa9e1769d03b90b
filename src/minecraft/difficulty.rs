ids! {
    /// The world's difficulty.
    pub enum Difficulty("difficulty") {
        Peaceful = "peaceful",
        Easy = "easy",
        Normal = "normal",
        Hard = "hard",
    }
}
