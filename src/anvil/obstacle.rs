ids! {
    /// Why no order reaches a goal.
    pub enum Obstacle("obstacle") {
        /// The item does not take an enchantment.
        Unsupported = "unsupported",
        /// Some of the goal's enchantments conflict.
        ConflictingGoal = "conflicting_goal",
        /// The item holds an enchantment that conflicts with the goal.
        RivalOnItem = "rival_on_item",
        /// The pieces do not add up to an enchantment's level.
        TooFewBooks = "too_few_books",
        /// Every piece must be used, and some cannot be.
        UnusablePiece = "unusable_piece",
        /// Every order that keeps the goal's enchantments reaches "Too Expensive!".
        TooExpensive = "too_expensive",
        /// Every order loses an enchantment to a conflict.
        Conflict = "conflict",
    }
}
