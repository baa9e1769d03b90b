/// What a surface does to a fall.
#[derive(Clone, Copy)]
pub(crate) struct Landing {
    pub height_factor: f32,
    /// Blocks added to the height where all of it counts.
    pub extra_height: f64,
    /// Blocks added where the game counts by ticks.
    pub extra_height_by_ticks: f32,
    pub damage_factor: f32,
}

pub(in crate::minecraft) const PLAIN: Landing =
    Landing { height_factor: 1.0, extra_height: 0.0, extra_height_by_ticks: 0.0, damage_factor: 1.0 };

ids! {
    /// What a player lands on.
    pub enum Surface("surface"): Landing {
        Ground = "ground" => PLAIN,
        HayBlock = "hay_block" => Landing { damage_factor: 0.2, ..PLAIN },
        HoneyBlock = "honey_block" => Landing { damage_factor: 0.2, ..PLAIN },
        Bed = "bed" => Landing { height_factor: 0.5, ..PLAIN },
        SlimeBlock = "slime_block" => Landing { damage_factor: 0.0, ..PLAIN },
        PowderSnow = "powder_snow" => Landing { damage_factor: 0.0, ..PLAIN },
        Stalagmite = "stalagmite" => Landing { extra_height: 2.5, extra_height_by_ticks: 2.0, damage_factor: 2.0, ..PLAIN },
    }
}

impl Surface {
    pub(in crate::minecraft) fn today(self) -> Landing {
        *self.row()
    }
}
