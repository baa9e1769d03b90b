//! The attackers of one fight together: who takes part, and in what order.

use super::Outlast;
use super::assailant::Assailant;
use super::quarry::{Quarry, order_of_attack};
use crate::minecraft::{Item, ThreatKind};

/// The ticks of Water Breathing that a turtle shell gives on going under.
const TURTLE_SHELL_BREATH: u32 = 200;

impl Outlast {
    /// In their order within a tick, which the game leaves open. The strongest is first: a weaker hit before it would
    /// split its damage in two, of which armor stops more, and so one more attacker would lengthen a life.
    ///
    /// With them come the mobs of a player who fights back, in the order of attack.
    pub(super) fn crowd(&self) -> (Vec<Assailant>, Vec<Quarry>) {
        let strength = |assailant: &Assailant| assailant.strike.hit.after_difficulty(self.difficulty, self.edition);
        let wears_a_shell = self.player.player.gear.head.item == Item::TurtleHelmet;
        let (mut all, mut mobs): (Vec<Assailant>, _) = (Vec::new(), Vec::new());
        for (turn, row) in (0..self.foes.len()).filter(|&row| !self.is_swallowed(row)).enumerate() {
            let foe = &self.foes[row];
            for (nth, mut assailant) in foe.attackers(turn, self.difficulty, self.edition).enumerate() {
                if wears_a_shell && assailant.threat == Some(ThreatKind::Drowning) {
                    assailant.next += TURTLE_SHELL_BREATH;
                }
                if self.fight_back && foe.is_a_mob() {
                    let rank = all.iter().filter(|other| other.threat == assailant.threat).count();
                    assailant.mob = Some(self.enlist(&mut mobs, foe, &assailant, rank));
                    assailant.landing = self.attacks_landing;
                }
                // More of what touches on every tick change nothing, unless the first can be killed.
                if nth == 0 || !assailant.touches() || (assailant.mob.is_some() && self.swings()) {
                    all.insert(all.partition_point(|other| strength(other) >= strength(&assailant)), assailant);
                }
            }
        }
        let order = order_of_attack(&mobs);
        for assailant in &mut all {
            assailant.mob = order.iter().position(|&place| assailant.mob == Some(place));
        }
        (all, order.into_iter().map(|place| mobs[place]).collect())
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
