//! What a hit leaves behind. It is played tick by tick, as in a fight with no healing.

use macro_rules_attribute::apply;

use crate::minecraft::attack::Strike;
use crate::minecraft::body::{Body, Incoming, USUAL_SEED, World};
use crate::minecraft::data::effects::{AfterEffect, HEALTH_AFTER_TOTEM};
use crate::minecraft::data::threats::Pace;
use crate::minecraft::steps::Target;
use crate::minecraft::{Creature, DamageType, Effect, SECOND};

/// Repeated hits are played for this long, and any more follow from their rate.
const PLAYED_TICKS: u32 = 24_000;

/// An effect or a fire that follows a hit.
#[apply(output)]
#[derive(Copy)]
pub struct Aftermath {
    /// None for a fire.
    pub effect: Option<Effect>,
    /// The effect's level.
    pub level: u32,
    /// How long it lasts.
    pub seconds: f64,
    /// The further damage, with no healing and no other hit. What can kill is summed to its end, even past a death.
    pub damage: f32,
    /// Health once it is over, or what a totem leaves if one saves the player.
    pub health_left: f32,
    /// Absorption once it is over.
    pub absorption_left: f32,
    /// Whether the hit or what follows it spends a totem.
    pub totem_used: bool,
}

impl Strike {
    /// The type of the damage that follows it, if any does.
    pub(super) fn later_harm(&self) -> Option<DamageType> {
        match self.after_effect? {
            AfterEffect::Fire { .. } => Some(DamageType::OnFire),
            AfterEffect::Effect(dose) => Some(dose.effect.harm()?.kind),
        }
    }

    /// Poison stops short of a death.
    pub(super) fn later_harm_can_kill(&self) -> bool {
        !matches!(self.after_effect, Some(AfterEffect::Effect(dose)) if dose.effect.harm().is_none_or(|harm| harm.stops_at > 0))
    }
}

/// A player who takes strikes, and nothing else.
struct Victim {
    body: Body,
    world: World,
}

impl Victim {
    fn take(&mut self, strike: &Strike) -> bool {
        self.body.hurt(&Incoming::of_strike(strike, strike.hit.amount), &mut self.world).is_some()
    }

    fn wait(&mut self, ticks: u32) {
        for _ in 0..ticks {
            self.body.suffer(false, &mut self.world);
            self.body.age();
        }
    }

    /// How long what a strike has just left will last.
    fn ticks_of(&self, strike: &Strike) -> u32 {
        if let Some(AfterEffect::Effect(dose)) = strike.after_effect { dose.ticks } else { self.body.fire }
    }
}

impl Target<'_> {
    /// Just after a strike. None unless it lands and leaves something, in an edition whose fights are known.
    fn struck(&self, strike: &Strike, health: f32) -> Option<Victim> {
        let is_stopped = || self.steps(&strike.hit).stopped_by.is_some();
        if strike.after_effect.is_none() || !self.edition.has_whole_fights() || is_stopped() {
            return None;
        }
        let world = World::new(self.edition, self.difficulty, USUAL_SEED);
        let mut victim = Victim { body: Body::new(Creature::Player, self.defender, &world), world };
        victim.body.state.health = health;
        (victim.take(strike) && victim.body.is_alive() && victim.ticks_of(strike) > 0).then_some(victim)
    }

    /// All that what follows a strike would deal, if no death or low health stopped it.
    pub(super) fn later_damage(&self, strike: &Strike) -> f32 {
        let Some(mut victim) = self.struck(strike, f32::MAX) else { return 0.0 };
        victim.body.damage_taken = 0.0;
        victim.wait(victim.ticks_of(strike));
        victim.body.damage_taken
    }

    /// None unless the hit is survived and leaves something.
    pub(super) fn aftermath(&self, strike: &Strike) -> Option<Aftermath> {
        let mut victim = self.struck(strike, self.defender.health)?;
        let ticks = victim.ticks_of(strike);
        victim.body.damage_taken = 0.0;
        victim.wait(ticks);
        let Body { state, damage_taken, .. } = victim.body;
        let dose = if let Some(AfterEffect::Effect(dose)) = strike.after_effect { Some(dose) } else { None };
        let totem_used = state.totems < self.defender.totems;
        Some(Aftermath {
            effect: dose.map(|dose| dose.effect),
            level: dose.map_or(1, |dose| dose.level),
            seconds: f64::from(ticks) / f64::from(SECOND),
            damage: if strike.later_harm_can_kill() { self.later_damage(strike) } else { damage_taken },
            health_left: if totem_used { state.health.min(HEALTH_AFTER_TOTEM) } else { state.health },
            absorption_left: state.absorption,
            totem_used,
        })
    }

    /// The hits until a lethal one, where each leaves harm that goes on between them. None if none does, or if that
    /// changes nothing: in lava or fire, burning does no damage of its own.
    pub(super) fn hits_with_later_harm(&self, strike: &Strike, pace: Pace) -> Option<f64> {
        let is_lava = pace == Pace::Contact && strike.later_harm() == Some(DamageType::OnFire);
        let mut victim =
            self.struck(strike, self.defender.health).filter(|_| !is_lava && self.later_damage(strike) > 0.0)?;
        let left = |victim: &Victim| f64::from(victim.body.state.health + victim.body.state.absorption);
        let (mut tries, mut hits, mut ticks) = (1, 1_u32, 0);
        while ticks < PLAYED_TICKS {
            if !victim.body.is_alive() || victim.body.state.totems < self.defender.totems {
                return Some(hits.into());
            }
            // Where the game fixes no pace, each hit's harm runs its course.
            let gap = pace.gap_after(tries, |count| count / 2).unwrap_or(victim.ticks_of(strike)).max(1);
            victim.wait(gap);
            let is_spent = victim.body.state.totems < self.defender.totems;
            hits += u32::from(!is_spent && victim.take(strike));
            (tries, ticks) = (tries + 1, ticks + gap);
        }
        let whole = f64::from(self.defender.health + self.defender.absorption);
        Some((f64::from(hits) * whole / (whole - left(&victim))).ceil()).filter(|hits| hits.is_finite())
    }
}
