/// The factor on the height, the blocks added to it, and the factor on the damage.
type Row = (f64, f64, f32);

ids! {
    /// What a player lands on.
    pub enum Surface("surface"): Row {
        Ground = "ground" => (1.0, 0.0, 1.0),
        HayBlock = "hay_block" => (1.0, 0.0, 0.2),
        HoneyBlock = "honey_block" => (1.0, 0.0, 0.2),
        Bed = "bed" => (0.5, 0.0, 1.0),
        SlimeBlock = "slime_block" => (1.0, 0.0, 0.0),
        PowderSnow = "powder_snow" => (1.0, 0.0, 0.0),
        Stalagmite = "stalagmite" => (1.0, 2.5, 2.0),
    }
}

impl Surface {
    pub(crate) fn facts(self) -> Row {
        *self.row()
    }
}
