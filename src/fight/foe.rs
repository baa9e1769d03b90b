//! A threat that keeps at a player.

use macro_rules_attribute::apply;

use super::combatant::{Combatant, Phase};
use super::limits;
use crate::minecraft::attack::Strike;
use crate::minecraft::body::{Incoming, World};
use crate::minecraft::data::damage_types as tag;
use crate::minecraft::data::effects::AfterEffect;
use crate::minecraft::data::threats::Pace;
use crate::minecraft::limits::TICKS;
use crate::minecraft::{Attack, DamageType, Difficulty, Edition, ThreatKind};
use crate::{Error, ErrorCode, Limit, Result};

/// Each further threat starts this much later, or invulnerability frames would hide it behind the one before.
const STAGGER: u32 = 10;
const SHOTS_IN_A_BURST: u32 = 3;
/// A player catches fire on this tick inside one, for this many ticks.
const KINDLING: (u32, u32) = (20, 160);

/// Some like attackers.
///
/// ```
/// use armorlab::fight::{Foe, Outlast, outlast};
/// use armorlab::minecraft::ThreatKind;
///
/// let enderman = Foe::default().with_attack(ThreatKind::Enderman.into()).with_from(100).with_every(20);
/// let fight = Outlast::default().with_foes(vec![enderman]).with_natural_regeneration(false);
/// assert_eq!(outlast(&fight)?.course.ticks, 140);
/// # Ok::<(), armorlab::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(from = "WrittenFoe", into = "WrittenFoe")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(as = "WrittenFoe"))]
#[non_exhaustive]
pub struct Foe {
    /// By default a zombie's.
    pub attack: Attack,
    /// By default 1. Each starts 10 ticks after the one before.
    pub count: u32,
    /// The ticks between each one's attacks. By default the game's; it is needed where the game fixes none.
    pub every: Option<u32>,
    /// The tick at which it starts. By default 10 for each foe before it in the list.
    pub from: Option<u32>,
    /// For how many ticks it keeps on. By default to the end, or for as long as its cloud lasts.
    pub lasts: Option<u32>,
}

setters!(Foe { with_attack -> attack: Attack, with_count -> count: u32, with_every -> every: u32, with_from -> from: u32, with_lasts -> lasts: u32 });

impl Default for Foe {
    fn default() -> Self {
        Self { attack: ThreatKind::Zombie.into(), count: 1, every: None, from: None, lasts: None }
    }
}

impl Foe {
    pub(super) fn check(&self, edition: Edition) -> Result<()> {
        let is_listed = WrittenFoe::from(*self).threat.is_some();
        self.attack.check(edition).map_err(|error| error.inside(if is_listed { "" } else { "attack" }))?;
        Limit::check_each(&[
            ("count", &limits::ALIKE, self.count.into()),
            ("every", &TICKS, self.every.unwrap_or(1).into()),
            ("from", &limits::TICK, self.from.unwrap_or(0).into()),
            ("lasts", &TICKS, self.lasts.unwrap_or(1).into()),
        ])?;
        if self.pace(Difficulty::Normal, edition) == Pace::Unknown {
            return Err(Error::new(ErrorCode::Missing, "every").with_limit(TICKS));
        }
        Ok(())
    }

    fn pace(&self, difficulty: Difficulty, edition: Edition) -> Pace {
        self.every.map_or(self.attack.pace(difficulty, edition), |ticks| Pace::Every(ticks as u16))
    }

    pub(super) fn has_chance(&self, difficulty: Difficulty, edition: Edition) -> bool {
        let strike = self.attack.strike(difficulty, edition);
        matches!(self.pace(difficulty, edition), Pace::Between { .. })
            || (strike.lowest < strike.hit.amount && !strike.approximate)
            || strike.hit.kind == DamageType::InFire
    }

    /// Each of its like attackers, if it is in a row of the list.
    pub(super) fn attackers(
        &self,
        row: usize,
        difficulty: Difficulty,
        edition: Edition,
    ) -> impl Iterator<Item = Assailant> {
        let (threat, pace) = (self.attack.threat_kind(), self.pace(difficulty, edition));
        let (strike, facts) = (self.attack.strike(difficulty, edition), threat.map(|kind| edition.threat(kind)));
        let from = self.from.unwrap_or(STAGGER * row as u32);
        let end =
            self.lasts.or(facts.and_then(|facts| facts.lifetime).map(u32::from)).map_or(u32::MAX, |ticks| from + ticks);
        // More of what touches on every tick change nothing.
        let count = if matches!(pace, Pace::Contact | Pace::Sweeping) { 1 } else { self.count };
        let phase = if self.attack.pace(difficulty, edition) == Pace::Contact { Phase::Blocks } else { Phase::World };
        let first = from + facts.map_or(0, |facts| facts.delay.into());
        (0..count).map(move |turn| {
            let next = first + turn * STAGGER;
            Assailant { threat, strike, pace, phase, next, end, attacks: 0 }
        })
    }
}

/// Some like threats. They are as the armor calculator lists them, so a blast is at its strongest.
#[apply(input)]
#[derive(Copy)]
pub struct WrittenFoe {
    /// By default `zombie`.
    pub threat: Option<ThreatKind>,
    /// In place of `threat`, any attack that the armor calculator takes.
    pub attack: Option<Attack>,
    /// By default 1. Each starts 10 ticks after the one before.
    pub count: u32,
    /// The ticks between each one's attacks. By default the game's; it is needed where the game fixes none.
    pub every: Option<u32>,
    /// The tick at which it starts. By default 10 for each foe before it in the list.
    pub from: Option<u32>,
    /// For how many ticks it keeps on. By default to the end, or for as long as its cloud lasts.
    pub lasts: Option<u32>,
}

impl Default for WrittenFoe {
    fn default() -> Self {
        Foe::default().into()
    }
}

impl From<Foe> for WrittenFoe {
    fn from(Foe { attack, count, every, from, lasts }: Foe) -> Self {
        let threat = attack.threat_kind().filter(|&kind| attack == kind.into());
        Self { threat, attack: threat.is_none().then_some(attack), count, every, from, lasts }
    }
}

impl From<WrittenFoe> for Foe {
    fn from(WrittenFoe { threat, attack, count, every, from, lasts }: WrittenFoe) -> Self {
        Self {
            attack: attack.or(threat.map(Attack::from)).unwrap_or(Self::default().attack),
            count,
            every,
            from,
            lasts,
        }
    }
}

/// One attacker in a fight.
#[derive(Clone)]
pub(super) struct Assailant {
    threat: Option<ThreatKind>,
    strike: Strike,
    pace: Pace,
    pub phase: Phase,
    /// The tick of its next attack, if that is before its end.
    next: u32,
    end: u32,
    pub attacks: u32,
}

pub(super) fn enter_lava(player: &mut Combatant, world: &mut World) {
    let lava = Foe { attack: ThreatKind::Lava.into(), ..Foe::default() };
    lava.attackers(0, world.difficulty, world.edition).for_each(|mut assailant| assailant.attack(player, world));
}

impl Assailant {
    /// The tick of its next attack, or one that never comes.
    pub fn next(&self) -> u32 {
        if self.next < self.end { self.next } else { u32::MAX }
    }

    pub fn is_lava(&self) -> bool {
        self.threat == Some(ThreatKind::Lava)
    }

    pub fn attack(&mut self, player: &mut Combatant, world: &mut World) {
        self.attacks += 1;
        self.next = self.next.saturating_add(match self.pace {
            Pace::Every(ticks) | Pace::About(ticks) => ticks.into(),
            Pace::Contact | Pace::Sweeping => 1,
            Pace::Burst { apart, cycle } if self.attacks.is_multiple_of(SHOTS_IN_A_BURST) => {
                u32::from(cycle) - u32::from(apart) * (SHOTS_IN_A_BURST - 1)
            }
            Pace::Burst { apart, .. } => apart.into(),
            Pace::Between { least, most, step } => {
                u32::from(least) + u32::from(step) * world.roll(((most - least) / step + 1).into())
            }
            Pace::Once | Pace::Unknown => u32::MAX,
        });
        if player.body.state.health > self.strike.stops_at_health {
            self.kindle(player, world);
            self.strike(player, world);
        }
    }

    /// Lava and fire set their victim alight whether or not their hit lands.
    fn kindle(&self, player: &mut Combatant, world: &mut World) {
        let (after, ticks) = KINDLING;
        if let (true, Some(AfterEffect::Fire { ticks })) = (self.is_lava(), self.strike.after_effect) {
            player.body.ignite(ticks, world);
        } else if self.strike.hit.kind == DamageType::InFire && self.attacks >= after {
            if self.attacks > after {
                player.body.fire += 1 + world.roll(2);
            }
            player.body.ignite(ticks, world);
        }
    }

    fn strike(&self, player: &mut Combatant, world: &mut World) {
        let Strike { hit, opening, lowest, approximate, .. } = self.strike;
        // How the amounts of an approximate range are spread is not known, so it is taken at its strongest.
        let amount = if approximate { hit.amount } else { world.roll_between(lowest, hit.amount) };
        let incoming = Incoming { threat: self.threat, ..Incoming::of_strike(&self.strike, amount) };
        if let Some(hit) = opening {
            player.face(&Incoming { hit, ..incoming }, world);
        }
        let has_attacker = hit.by_mob && !hit.kind.has_any(tag::EXPLOSION | tag::BYPASSES_ARMOR);
        if player.face(&incoming, world).is_some() && has_attacker {
            // Threats never die, but Thorns still wears the armor.
            player.body.prick(world, &mut |_, _| {});
        }
    }
}
