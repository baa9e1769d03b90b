//! The attackers of one fight together: who takes part, and in what order.

use super::Outlast;
use super::assailant::Assailant;
use crate::minecraft::{Item, ThreatKind};

/// The ticks of Water Breathing that a turtle shell gives on going under.
const TURTLE_SHELL_BREATH: u32 = 200;

impl Outlast {
    /// In their order within a tick, which the game leaves open. The strongest is first: a weaker hit before it would
    /// split its damage in two, of which armor stops more, and so one more attacker would lengthen a life.
    pub(super) fn assailants(&self) -> Vec<Assailant> {
        let strength = |assailant: &Assailant| assailant.strike.hit.after_difficulty(self.difficulty, self.edition);
        let wears_a_shell = self.player.player.gear.head.item == Item::TurtleHelmet;
        let mut all: Vec<Assailant> = Vec::new();
        for (turn, row) in (0..self.foes.len()).filter(|&row| !self.is_swallowed(row)).enumerate() {
            for mut assailant in self.foes[row].attackers(turn, self.difficulty, self.edition) {
                if wears_a_shell && assailant.threat == Some(ThreatKind::Drowning) {
                    assailant.next += TURTLE_SHELL_BREATH;
                }
                all.insert(all.partition_point(|other| strength(other) >= strength(&assailant)), assailant);
            }
        }
        all
    }

    /// Whether a row is the blasts of skulls that hit in the same ticks. A skull stops so far from the feet that its blast
    /// is weaker than its hit, and so is lost in the invulnerability frames.
    pub(crate) fn is_swallowed(&self, row: usize) -> bool {
        let of_row = |row: usize| self.foes[row].attackers(row, self.difficulty, self.edition);
        let comes_with_a_skull = |blast: Assailant| {
            (0..self.foes.len()).flat_map(of_row).any(|skull| {
                skull.threat == Some(ThreatKind::WitherSkull)
                    && (skull.next, skull.pace) == (blast.next, blast.pace)
                    && skull.end >= blast.end
            })
        };
        self.foes[row].attack == ThreatKind::WitherSkullExplosion.into() && of_row(row).all(comes_with_a_skull)
    }
}
