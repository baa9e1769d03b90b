//! The mobs behind a fight's threats, for a player who fights back.

use super::assailant::Assailant;
use super::quarry::Quarry;
use super::{Foe, Kill, Outlast, Victim, limits};
use crate::minecraft::attack::QUICKEST;
use crate::minecraft::{Attack, Creature, Player, ThreatKind};

/// The body of a mob that the player made up. It has no armor and no rule of its own.
const PLAIN_MOB: Creature = Creature::Villager;

impl Creature {
    fn is_a_boss(self) -> bool {
        matches!(self, Self::Wither | Self::EnderDragonHead)
    }

    /// Whether its listed attacks are those of one mob, and not of its variants.
    fn has_several_attacks(self) -> bool {
        matches!(self, Self::Warden | Self::Ravager | Self::Ghast | Self::Guardian | Self::Blaze)
    }
}

impl Foe {
    fn sender(&self) -> Option<Creature> {
        self.attack.threat_kind().and_then(ThreatKind::sender)
    }

    /// Whether there is something to kill. A typed hit is that of a mob that the player made up.
    pub(crate) fn is_a_mob(&self) -> bool {
        self.sender().is_some() || matches!(self.attack, Attack::Hit(_))
    }
}

impl Assailant {
    fn harm(&self, fight: &Outlast) -> f32 {
        // A burst has three shots, and so three gaps.
        let gap = |attacks| self.pace.gap_after(attacks, |steps| steps / 2).unwrap_or(limits::LONGEST).max(QUICKEST);
        3.0 * self.strike.hit.after_difficulty(fight.difficulty, fight.edition) / (1..=3).map(gap).sum::<u32>() as f32
    }
}

impl Outlast {
    fn kill_of(&self, foe: &Foe) -> Kill {
        let Foe { health: mob_health, armor, toughness, .. } = *foe;
        let player = Player { armor, toughness, uncapped: self.player.player.uncapped, ..Player::default() };
        let victim = Victim { kind: foe.sender().unwrap_or(PLAIN_MOB), player, mob_health, ..Victim::default() };
        Kill { edition: self.edition, attacker: self.player.attacker, victim, difficulty: self.difficulty }
    }

    /// Each foe's mob against the player's weapon. None unless they fight back.
    pub(super) fn kills(&self) -> impl Iterator<Item = Kill> {
        self.foes.iter().filter(|foe| self.fight_back && foe.is_a_mob()).map(|foe| self.kill_of(foe))
    }

    /// Whether the edition's rules for killing each mob are known well enough to play it.
    pub(crate) fn is_playable(&self) -> bool {
        !self.kills().any(|kill| kill.is_unplayable())
    }

    /// The place of an attacker's mob, which is added unless an earlier attacker is the same mob.
    /// `rank` counts the earlier attackers with the same attack.
    pub(super) fn enlist(&self, mobs: &mut Vec<Quarry>, foe: &Foe, assailant: &Assailant, rank: usize) -> usize {
        let kind = foe.sender();
        let is_the_same = |mob: &Quarry| {
            mob.kind == kind
                && kind.is_some_and(|kind| kind.is_a_boss() || (kind.has_several_attacks() && mob.rank == rank))
        };
        let place = mobs.iter().position(is_the_same).unwrap_or_else(|| {
            let first = self.foes.iter().find(|other| kind.is_some_and(Creature::is_a_boss) && other.sender() == kind);
            mobs.push(Quarry { kind, kill: self.kill_of(first.unwrap_or(foe)), rank, from: None, harm: 0.0 });
            mobs.len() - 1
        });
        let mob = &mut mobs[place];
        mob.harm += assailant.harm(self);
        // A warden booms only while it is too far away for blows.
        if assailant.threat != Some(ThreatKind::WardenSonicBoom) || !self.player.attacker.is_melee() {
            mob.from = Some(mob.from.unwrap_or(u32::MAX).min(assailant.next));
        }
        place
    }
}
