//! One hit on a body: the path of `armor`, and around it all that the hit changes.

use super::body::Body;
use super::effects::Dose;
use super::hunger::Effort;
use super::world::World;
use super::{Creature, DamageType, Effect, EventKind, Slot, Threat};
use crate::Id;
use crate::armor::path::{Steps, Vitals};
use crate::armor::{Hit, Stopper};
use crate::durability::{Cost, Odds};
use crate::minecraft::threat_timing::Legacy;
use crate::minecraft::{creature as trait_, damage_type as tag};

/// The counter starts here, and guards its body while it is above half of that.
const FRAMES: u32 = 20;
const WITCH_SHARE: f32 = 0.15;
const THORNS_PERCENT_A_LEVEL: u32 = 15;
/// Thorns' damage is a real number. This many values stand for it.
const THORNS_VALUES: u32 = 1 << 20;
const FROM_A_TOTEM: [(Effect, u32, u32); 3] =
    [(Effect::Regeneration, 2, 900), (Effect::Absorption, 2, 100), (Effect::FireResistance, 1, 800)];

/// A hit, and what it brings with it.
#[derive(Clone, Copy)]
pub(super) struct Blow {
    pub hit: Hit,
    pub threat: Option<Threat>,
    pub disables_shield: bool,
    pub legacy: Option<Legacy>,
}

impl Blow {
    pub fn of(kind: DamageType, amount: f32) -> Self {
        Self { hit: Hit { amount, kind, ..Hit::default() }, threat: None, disables_shield: false, legacy: None }
    }
}

/// What comes of a hit.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Fate {
    Ignored,
    /// With the damage that the shield stopped.
    Blocked(f32),
    /// With the final damage.
    Landed(f32),
}

impl Body {
    /// The final damage, if the hit lands.
    pub fn hurt(&mut self, blow: &Blow, world: &mut World) -> Option<f32> {
        if let Fate::Landed(damage) = self.receive(blow, world) { Some(damage) } else { None }
    }

    pub fn receive(&mut self, blow: &Blow, world: &mut World) -> Fate {
        let kind = blow.hit.kind;
        if !self.is_alive() || blow.hit.amount == 0.0 || self.ignores(kind) {
            return Fate::Ignored;
        }
        let is_guarded = self.frames > FRAMES / 2;
        let previous = if is_guarded { self.last_hit } else { 0.0 };
        let steps = self.target(world).steps(&Hit { amount: self.softened(blow.hit.amount), previous, ..blow.hit });
        match steps.stopped_by {
            Some(Stopper::Shield) => {
                if !is_guarded {
                    (self.frames, self.last_hit) = (FRAMES, 0.0);
                }
                return Fate::Blocked(steps.incoming);
            }
            None if !is_guarded => self.frames = FRAMES,
            None if steps.against_frames > previous => {}
            _ => return Fate::Ignored,
        }
        self.last_hit = steps.against_frames;
        let damage = self.through_gear(kind, &steps, world);
        self.pay(damage, blow, world);
        self.is_rolled_up |= self.kind.has_any(trait_::ROLLS_UP);
        match blow.legacy {
            Some(Legacy::Fire { ticks }) => self.ignite(ticks, world),
            Some(Legacy::Effect { effect, level, ticks }) => self.give(Dose { effect, level, ticks }, world),
            None => {}
        }
        Fate::Landed(damage)
    }

    pub fn ignores(&self, kind: DamageType) -> bool {
        let has = |traits| self.kind.has_any(traits);
        let is_at_half = has(trait_::IGNORES_ARROWS_AT_HALF) && self.defender.health <= self.full_health / 2.0;
        (kind.has_any(tag::FIRE) && has(trait_::FIRE_IMMUNE))
            || (kind.has_any(tag::PROJECTILE) && (has(trait_::DODGES | trait_::IGNORES_ARROWS) || is_at_half))
    }

    /// What a mob's own hide leaves of a hit, before the invulnerability frames.
    fn softened(&self, amount: f32) -> f32 {
        if self.kind.has_any(trait_::TAKES_A_QUARTER) {
            amount / 4.0 + amount.min(1.0)
        } else if self.is_rolled_up {
            ((amount - 1.0) / 2.0).max(0.0)
        } else {
            amount
        }
    }

    fn through_gear(&mut self, kind: DamageType, steps: &Steps, world: &mut World) -> f32 {
        if self.wolf_armor > 0 && !matches!(kind, DamageType::Magic | DamageType::IndirectMagic) {
            self.wolf_armor = self.wolf_armor.saturating_sub(Cost::WholeHit.wear(steps.before_armor));
            return 0.0;
        }
        let wear = self.target(world).wear(kind, steps);
        for &slot in Slot::ALL {
            self.wear(slot, wear.get(slot), world);
        }
        let rolls = self.target(world).rolls(kind);
        let roll = rolls.start() + world.roll(rolls.end() - rolls.start() + 1);
        let damage = self.target(world).protect(steps.after_resistance, roll);
        let is_resisted = matches!(kind, DamageType::Magic | DamageType::IndirectMagic);
        if is_resisted && self.kind.has_any(trait_::RESISTS_MAGIC) { damage * WITCH_SHARE } else { damage }
    }

    fn wear(&mut self, slot: Slot, points: u32, world: &mut World) {
        let Some(mut left) = self.durability[slot as usize].filter(|&left| left > 0) else { return };
        let unbreaking = self.unbreaking[slot as usize];
        if unbreaking == 0 {
            left = left.saturating_sub(points);
        } else {
            let odds = Odds::point_counts(unbreaking, true);
            for _ in 0..points {
                left -= u32::from(world.roll(odds.of as u32) < odds.wins as u32);
                if left == 0 {
                    break;
                }
            }
        }
        self.durability[slot as usize] = Some(left);
        if left == 0 {
            self.break_piece(slot, world);
        }
    }

    fn pay(&mut self, damage: f32, blow: &Blow, world: &mut World) {
        let kind = blow.hit.kind;
        if damage > self.defender.absorption && !kind.bypasses_armor() && self.kind == Creature::Player {
            self.hunger.exhaust(Effort::Hit.exhaustion(world));
        }
        let left = Vitals::of(&self.defender).pay(damage);
        if left.absorption == 0.0 && self.defender.absorption > 0.0 {
            self.effects.wake();
        }
        (self.defender.health, self.defender.absorption) = (left.health, left.absorption);
        match blow.threat {
            Some(threat) => self.note(EventKind::Attacked, threat.id(), damage, world),
            None => self.note(EventKind::Hurt, kind.id(), damage, world),
        }
        if self.is_alive() {
            return;
        }
        if self.totems == 0 || kind.has_any(tag::BYPASSES_INVULNERABILITY) {
            return self.note(EventKind::Died, "", 0.0, world);
        }
        (self.totems, self.defender.health) = (self.totems - 1, Vitals::AFTER_TOTEM.health);
        self.note(EventKind::Totem, "", 0.0, world);
        self.effects.clear();
        for (effect, level, ticks) in FROM_A_TOTEM {
            self.give(Dose { effect, level, ticks }, world);
        }
    }

    /// Rolls each piece's Thorns after a hit has landed, and hands on the damage of those that trigger.
    pub fn prick(&mut self, world: &mut World, strike_back: &mut dyn FnMut(&Blow, &mut World)) {
        for &slot in Slot::ALL {
            let level = self.thorns[slot as usize];
            if level == 0 {
                continue;
            }
            let triggers = world.roll(100) < THORNS_PERCENT_A_LEVEL * level;
            if triggers {
                let share = world.roll(THORNS_VALUES) as f32 / THORNS_VALUES as f32;
                let amount = 1.0 + 4.0 * share;
                strike_back(&Blow::of(DamageType::Thorns, if world.is_old { amount.floor() } else { amount }), world);
            }
            self.wear(slot, 2 * u32::from(triggers) + u32::from(world.is_old), world);
        }
    }
}
