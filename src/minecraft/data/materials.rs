ids! {
    /// What a worn piece is made of. With a slot it names an item. `carved_pumpkin` stands for any head item that is not
    /// armor.
    pub enum Material("material") {
        None = "none",
        Leather = "leather",
        Copper = "copper",
        Golden = "golden",
        Chainmail = "chainmail",
        Iron = "iron",
        Diamond = "diamond",
        Netherite = "netherite",
        Turtle = "turtle",
        Elytra = "elytra",
        CarvedPumpkin = "carved_pumpkin",
    }
}
