//! A threat that keeps at a player.

use macro_rules_attribute::apply;

use super::hurt::Blow;
use super::player::Player;
use super::timeline::Phase;
use super::world::World;
use super::{DamageType, Difficulty, Edition, Threat, limits};
use crate::armor::Attack;
use crate::armor::path::Strike;
use crate::minecraft::damage_type as tag;
use crate::minecraft::threat_timing::{Legacy, Pace};
use crate::{Error, ErrorCode, Limit, Result};

/// Each further threat starts this much later, or invulnerability frames would hide it behind the one before.
const STAGGER: u32 = 10;
const SHOTS_IN_A_BURST: u32 = 3;
/// A player catches fire on this tick inside one, for this many ticks.
const KINDLING: (u32, u32) = (20, 160);

/// Some like threats. They are as the armor calculator lists them, so a blast is at its strongest.
///
/// ```
/// use armorlab::fight::{Foe, Outlast, Threat, outlast};
///
/// let enderman = Foe::default().with_threat(Threat::Enderman).with_from(100).with_every(20);
/// let fight = Outlast::default().with_foes(vec![enderman]).with_natural_regeneration(false);
/// assert_eq!(outlast(&fight)?.course.ticks, 140);
/// # Ok::<(), armorlab::Error>(())
/// ```
#[apply(input)]
#[derive(Copy)]
#[non_exhaustive]
pub struct Foe {
    /// By default `zombie`.
    pub threat: Threat,
    /// By default 1. They take even turns.
    pub count: u32,
    /// The ticks between each one's attacks. By default the game's; it is needed where the game fixes none.
    pub every: Option<u32>,
    /// The tick at which it starts. By default 10 for each foe before it in the list.
    pub from: Option<u32>,
    /// For how many ticks it keeps on. By default to the end, or for as long as its cloud lasts.
    pub lasts: Option<u32>,
}

setters!(Foe { with_threat -> threat: Threat, with_count -> count: u32, with_every -> every: u32, with_from -> from: u32, with_lasts -> lasts: u32 });

impl Default for Foe {
    fn default() -> Self {
        Self { threat: Threat::Zombie, count: 1, every: None, from: None, lasts: None }
    }
}

impl Foe {
    pub(super) fn check(&self) -> Result<()> {
        Limit::check_each(&[
            ("count", &limits::ALIKE, self.count.into()),
            ("every", &limits::TICKS, self.every.unwrap_or(1).into()),
            ("from", &limits::TICK, self.from.unwrap_or(0).into()),
            ("lasts", &limits::TICKS, self.lasts.unwrap_or(1).into()),
        ])?;
        if self.pace(Difficulty::Normal) == Pace::Unknown {
            return Err(Error::new(ErrorCode::Missing, "every").with_limit(limits::TICKS));
        }
        Ok(())
    }

    fn pace(&self, difficulty: Difficulty) -> Pace {
        self.every.map_or(self.threat.pace(difficulty), |ticks| Pace::Every(ticks as u16))
    }

    pub(crate) fn strike(&self, difficulty: Difficulty) -> Strike {
        Attack::Threat(self.threat).strike(difficulty, Edition::Java26)
    }

    pub(super) fn has_chance(&self, difficulty: Difficulty) -> bool {
        let strike = self.strike(difficulty);
        matches!(self.pace(difficulty), Pace::Between { .. })
            || (strike.lowest < strike.hit.amount && !strike.approximate)
            || strike.hit.kind == DamageType::InFire
    }

    /// Each of its like attackers, if it is in a row of the list.
    pub(super) fn attackers(&self, row: usize, difficulty: Difficulty) -> impl Iterator<Item = Assailant> {
        let (threat, pace, strike) = (self.threat, self.pace(difficulty), self.strike(difficulty));
        let from = self.from.unwrap_or(STAGGER * row as u32);
        let end = self.lasts.or(threat.lifetime()).map_or(u32::MAX, |ticks| from + ticks);
        // More of what touches on every tick change nothing.
        let count = if pace == Pace::Contact { 1 } else { self.count };
        let cycle = match pace {
            Pace::Every(ticks)
            | Pace::About(ticks)
            | Pace::Burst { cycle: ticks, .. }
            | Pace::Between { least: ticks, .. } => ticks.into(),
            Pace::Contact | Pace::Once | Pace::Unknown => STAGGER * count,
        };
        let is_dragon = matches!(threat, Threat::EnderDragonHead | Threat::EnderDragonWing);
        let phase = if threat.pace(difficulty) == Pace::Contact && !is_dragon { Phase::Blocks } else { Phase::World };
        let legacy = threat.legacy(difficulty);
        (0..count).map(move |turn| {
            let next = from + threat.delay() + turn * cycle / count;
            Assailant { threat, strike, legacy, pace, phase, next, end, attacks: 0 }
        })
    }
}

/// One attacker in a fight.
#[derive(Clone)]
pub(super) struct Assailant {
    threat: Threat,
    strike: Strike,
    legacy: Option<Legacy>,
    pace: Pace,
    pub phase: Phase,
    /// The tick of its next attack, if that is before its end.
    next: u32,
    end: u32,
    pub attacks: u32,
}

pub(super) fn enter_lava(player: &mut Player, world: &mut World) {
    let lava = Foe { threat: Threat::Lava, ..Foe::default() };
    lava.attackers(0, world.difficulty).for_each(|mut own| own.attack(player, world));
}

impl Assailant {
    /// The tick of its next attack, or one that never comes.
    pub fn next(&self) -> u32 {
        if self.next < self.end { self.next } else { u32::MAX }
    }

    pub fn is_lava(&self) -> bool {
        self.threat == Threat::Lava
    }

    pub fn attack(&mut self, player: &mut Player, world: &mut World) {
        self.attacks += 1;
        self.next = self.next.saturating_add(match self.pace {
            Pace::Every(ticks) | Pace::About(ticks) => ticks.into(),
            Pace::Contact => 1,
            Pace::Burst { apart, cycle } if self.attacks.is_multiple_of(SHOTS_IN_A_BURST) => {
                u32::from(cycle) - u32::from(apart) * (SHOTS_IN_A_BURST - 1)
            }
            Pace::Burst { apart, .. } => apart.into(),
            Pace::Between { least, most, step } => {
                u32::from(least) + u32::from(step) * world.roll(((most - least) / step + 1).into())
            }
            Pace::Once | Pace::Unknown => u32::MAX,
        });
        if player.body.defender.health > self.strike.stops_at_health {
            self.kindle(player, world);
            self.strike(player, world);
        }
    }

    /// Lava and fire set their victim alight whether or not their hit lands.
    fn kindle(&self, player: &mut Player, world: &mut World) {
        let (after, ticks) = KINDLING;
        if let (true, Some(Legacy::Fire { ticks })) = (self.is_lava(), self.legacy) {
            player.body.ignite(ticks, world);
        } else if self.strike.hit.kind == DamageType::InFire && self.attacks >= after {
            if self.attacks > after {
                player.body.stoke(1 + world.roll(2));
            }
            player.body.ignite(ticks, world);
        }
    }

    fn strike(&self, player: &mut Player, world: &mut World) {
        let Strike { mut hit, opening, lowest, approximate, disables_shield, .. } = self.strike;
        // How the amounts of an approximate range are spread is not known, so it is taken at its strongest.
        hit.amount = if approximate { hit.amount } else { world.roll_between(lowest, hit.amount) };
        let blow = Blow { hit, threat: Some(self.threat), disables_shield, legacy: self.legacy };
        if let Some(hit) = opening {
            player.face(&Blow { hit, ..blow }, world);
        }
        let has_attacker = hit.by_mob && !hit.kind.has_any(tag::EXPLOSION | tag::BYPASSES_ARMOR);
        if player.face(&blow, world).is_some() && has_attacker {
            // Threats never die, but Thorns still wears the armor.
            player.body.prick(world, &mut |_, _| {});
        }
    }
}
