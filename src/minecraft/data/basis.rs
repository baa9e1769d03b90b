ids! {
    /// What a Bedrock figure rests on, from the surest down. A result has the least sure of its parts.
    #[derive(PartialOrd, Ord)]
    pub enum Basis("basis") {
        /// Recordings of the real server.
        Measured = "measured",
        /// Mojang's published data files.
        Mojang = "mojang",
        /// The Minecraft Wiki, or servers that others wrote.
        Reported = "reported",
    }
}
