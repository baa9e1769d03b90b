ids! {
    /// How a figure stands to the truth.
    pub enum Bound("bound") {
        Exact = "exact",
        /// An estimate, or a figure of a fight in which chance enters.
        About = "about",
        AtLeast = "at_least",
        AtMost = "at_most",
    }
}
