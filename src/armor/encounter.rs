use macro_rules_attribute::apply;

use crate::Result;
use crate::minecraft::attack::Strike;
use crate::minecraft::steps::Target;
use crate::minecraft::{Attack, Difficulty, Edition, Player};

/// A player, what hits them, and the world in which it happens.
#[apply(input)]
#[derive(Copy)]
pub struct Encounter {
    /// By default a healthy player with no gear.
    pub defender: Player,
    /// By default a melee hit of 1.
    pub attack: Attack,
    /// By default `normal`.
    pub difficulty: Difficulty,
    /// By default `26.2`.
    pub edition: Edition,
}

impl Default for Encounter {
    fn default() -> Self {
        Self {
            defender: Player::default(),
            attack: Attack::default(),
            difficulty: Difficulty::Normal,
            edition: Edition::default(),
        }
    }
}

impl Encounter {
    pub(crate) fn check(&self) -> Result<()> {
        self.defender.check(self.edition).map_err(|error| error.inside("defender"))?;
        self.attack.check(self.edition).map_err(|error| error.inside("attack"))
    }

    pub(super) fn target(&self) -> Target<'_> {
        Target::new(&self.defender, self.difficulty, self.edition)
    }

    pub(super) fn strike(&self) -> Strike {
        self.attack.strike(self.difficulty, self.edition)
    }
}
