//! One of a foe's attackers, from tick to tick.

use super::Foe;
use super::combatant::{Combatant, Phase};
use crate::Id;
use crate::minecraft::attack::{QUICKEST, Strike, skeleton_arrow};
use crate::minecraft::body::{Body, Fate, Incoming, World};
use crate::minecraft::data::damage_types as tag;
use crate::minecraft::data::effects::AfterEffect;
use crate::minecraft::data::threats::{Formula, Pace};
use crate::minecraft::{Attack, Consumable, DamageType, Difficulty, Edition, Effect, EventKind, ThreatKind};

/// Each further threat starts this much later, or invulnerability frames would hide it behind the one before.
const STAGGER: u32 = 10;
/// A witch throws Poison in place of Harming at a player with this much health who is not poisoned.
const WITCH_POISONS_FROM: f32 = 8.0;
/// A player catches fire on this tick inside one, for this many ticks.
const KINDLING: (u32, u32) = (20, 160);
/// Of the skeletons' arrows that were recorded in Bedrock, how many dealt at most 3, and at most 4.
const ARROWS_UP_TO: [u32; 2] = [11, 47];
const ARROWS_SEEN: u32 = 49;
/// A ravager that a shield stops is stunned half of the time. It then roars, and the roar strikes halfway through.
const STUN: u32 = 40;
const ROAR: u32 = 20;

impl Foe {
    /// Each of its like attackers, if it is in a row of the list.
    pub(super) fn attackers(
        &self,
        row: usize,
        difficulty: Difficulty,
        edition: Edition,
    ) -> impl Iterator<Item = Assailant> {
        let (threat, pace) = (self.attack.threat_kind(), self.pace(difficulty, edition));
        let (strike, facts) = (self.attack.strike(difficulty, edition), threat.map(|kind| edition.threat(kind)));
        let strike =
            if self.has_unknown_odds(difficulty, edition) { strike.with_amount(strike.hit.amount) } else { strike };
        let from = self.from.unwrap_or(STAGGER * row as u32);
        let end =
            self.lasts.or(facts.and_then(|facts| facts.lifetime).map(u32::from)).map_or(u32::MAX, |ticks| from + ticks);
        let phase = if self.attack.pace(difficulty, edition) == Pace::Contact { Phase::Blocks } else { Phase::World };
        let first = from + facts.map_or(0, |facts| facts.delay.into());
        (0..self.count).map(move |turn| {
            let next = first + turn * STAGGER;
            Assailant {
                threat,
                strike,
                pace,
                phase,
                next,
                end,
                attacks: 0,
                earlier_cures: None,
                recovers_at: None,
                mob: None,
                landing: 1.0,
            }
        })
    }
}

/// One attacker in a fight.
#[derive(Clone)]
pub(super) struct Assailant {
    pub threat: Option<ThreatKind>,
    pub strike: Strike,
    pub pace: Pace,
    pub phase: Phase,
    /// The tick of its next attack, if that is before its end.
    pub next: u32,
    pub end: u32,
    pub attacks: u32,
    /// For a player who fights back, the place of the mob whose attack it is.
    pub mob: Option<usize>,
    /// The share of its attacks that reach the player.
    pub landing: f32,
    /// For an effect, how often the player had been cured of it when it began.
    earlier_cures: Option<u32>,
    /// For a stunned ravager, whose next attack is its roar: the tick of the one after.
    recovers_at: Option<u32>,
}

pub(super) fn enter_lava(player: &mut Combatant, world: &mut World) {
    let lava = Foe { attack: ThreatKind::Lava.into(), ..Foe::default() };
    lava.attackers(0, world.difficulty, world.edition).for_each(|mut assailant| assailant.attack(player, None, world));
}

impl Assailant {
    /// The tick of its next attack, or one that never comes.
    pub fn next(&self) -> u32 {
        if self.next < self.end { self.next } else { u32::MAX }
    }

    pub fn is_lava(&self) -> bool {
        self.threat == Some(ThreatKind::Lava)
    }

    /// Whether it tries on every tick.
    pub fn touches(&self) -> bool {
        matches!(self.pace, Pace::Contact | Pace::Sweeping)
    }

    /// With the mob whose attack it is, if that can die.
    pub fn attack(&mut self, player: &mut Combatant, mob: Option<&mut Body>, world: &mut World) {
        if mob.as_ref().is_some_and(|mob| !mob.is_alive()) || self.is_cured(player, world) {
            self.next = u32::MAX;
            return;
        }
        if let Some(tick) = self.recovers_at.take() {
            self.next = tick;
            return self.roar(player, mob, world);
        }
        self.attacks += 1;
        self.next =
            self.next.saturating_add(self.pace.gap_after(self.attacks, |count| world.roll(count)).unwrap_or(u32::MAX));
        if self.landing < 1.0 {
            // Or a miss would be made good in the very next tick.
            self.next = self.next.max(world.tick + if self.touches() { QUICKEST } else { 0 });
            if !world.happens(self.landing) {
                return;
            }
        }
        if self.threat == Some(ThreatKind::Starving) {
            if self.attacks == 1 {
                player.starve_until(self.end);
            }
            if player.body.hunger.food > 0 {
                return;
            }
        }
        if self.throws_poison(player, world) {
            for &dose in world.edition.consumable(Consumable::Poison).doses {
                player.body.give(dose, world);
            }
        } else if player.body.state.health > self.strike.stops_at_health {
            self.kindle(player, world);
            self.strike(player, mob, world);
        }
    }

    fn is_cured(&mut self, player: &Combatant, world: &World) -> bool {
        let cures =
            self.threat.and_then(|kind| world.edition.threat(kind).effect).map(|effect| player.cures_of(effect));
        cures.is_some_and(|cures| cures > *self.earlier_cures.get_or_insert(cures))
    }

    fn throws_poison(&self, Combatant { body, .. }: &Combatant, world: &World) -> bool {
        self.threat == Some(ThreatKind::WitchHarming)
            && world.difficulty != Difficulty::Peaceful
            && body.state.health >= WITCH_POISONS_FROM
            && body.effects.level(Effect::Poison) == 0
    }

    /// Lava and fire set their victim alight whether or not their hit lands.
    fn kindle(&self, player: &mut Combatant, world: &mut World) {
        let ((after, ticks), is_a_fire) = (KINDLING, self.strike.hit.kind == DamageType::InFire);
        if let (true, Some(AfterEffect::Fire { ticks })) = (self.is_lava() || is_a_fire, self.strike.after_effect) {
            player.body.ignite(ticks, world);
        } else if is_a_fire && self.attacks >= after {
            if self.attacks > after {
                player.body.fire += 1 + world.roll(2);
            }
            player.body.ignite(ticks, world);
        }
    }

    fn roar(&self, player: &mut Combatant, mob: Option<&mut Body>, world: &mut World) {
        let roar = Foe { attack: Attack::from(ThreatKind::RavagerRoar), ..Foe::default() };
        if let Some(mut roar) = roar.attackers(0, world.difficulty, world.edition).next()
            && world.happens(self.landing)
        {
            roar.strike(player, mob, world);
        }
    }

    fn strike(&mut self, player: &mut Combatant, mut mob: Option<&mut Body>, world: &mut World) {
        let Strike { hit, opening, lowest, .. } = self.strike;
        let amount = match self.threat.map(|kind| world.edition.threat(kind).formula) {
            Some(Formula::SkeletonBow) => skeleton_arrow(world.difficulty, [world.roll_share(), world.roll_share()]),
            Some(Formula::TalliedBow) => {
                let arrow = world.roll(ARROWS_SEEN);
                lowest + ARROWS_UP_TO.iter().filter(|&&weaker| arrow >= weaker).count() as f32
            }
            _ => world.roll_between(lowest, hit.amount),
        };
        let incoming = Incoming { threat: self.threat, ..Incoming::of_strike(&self.strike, amount) };
        if let Some(hit) = opening {
            player.face(&Incoming { hit, ..incoming }, world);
        }
        let has_attacker = hit.by_mob && !hit.kind.has_any(tag::EXPLOSION | tag::BYPASSES_ARMOR);
        match player.face(&incoming, world) {
            // Thorns wears the armor even where threats never die.
            Fate::Landed(_) if has_attacker => player.body.prick(world, &mut |thorns, world| {
                mob.as_mut().and_then(|mob| mob.hurt(thorns, world));
            }),
            Fate::Blocked(_) if self.threat == Some(ThreatKind::Ravager) && world.roll(2) == 0 => {
                player.body.note(EventKind::Stunned, ThreatKind::Ravager.id(), 0.0, world);
                self.recovers_at = Some(self.next.max(world.tick + STUN + ROAR));
                self.next = world.tick + STUN + ROAR / 2;
            }
            _ => {}
        }
    }
}
