//! One hit on a body: the path of `steps`, and around it all that the hit changes.

use super::hunger::Effort;
use super::{Body, EventKind, Incoming, World};
use crate::Id;
use crate::minecraft::data::effects::{AfterEffect, DOSES_OF_A_TOTEM};
use crate::minecraft::data::{damage_types as tag, mob_traits as traits};
use crate::minecraft::steps::Steps;
use crate::minecraft::vitals::Vitals;
use crate::minecraft::wear::{Cost, Odds};
use crate::minecraft::{Attacker, Creature, DamageType, Enchantment, Hit, Mode, Slot, Stopper};

/// The counter starts here, and guards its body while it is above half of that.
const FRAMES: u32 = 20;
const WITCH_SHARE: f32 = 0.15;
const THORNS_PERCENT_A_LEVEL: u32 = 15;
/// Thorns' damage is a real number. This many values stand for it.
const THORNS_VALUES: u32 = 1 << 20;

/// What comes of a hit.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Fate {
    Ignored,
    /// With the damage that the shield stopped.
    Blocked(f32),
    /// With the final damage.
    Landed(f32),
}

impl Fate {
    /// The final damage, if the hit landed.
    pub fn damage(self) -> Option<f32> {
        if let Self::Landed(damage) = self { Some(damage) } else { None }
    }
}

impl Body {
    /// The final damage, if the hit lands.
    pub fn hurt(&mut self, incoming: &Incoming, world: &mut World) -> Option<f32> {
        self.receive(incoming, world).damage()
    }

    pub fn receive(&mut self, incoming: &Incoming, world: &mut World) -> Fate {
        let kind = incoming.hit.kind;
        if !self.is_alive() || incoming.hit.amount == 0.0 || self.ignores(kind) {
            return Fate::Ignored;
        }
        let is_guarded = self.frames > FRAMES / 2;
        let previous = if is_guarded && !world.is_recorded { self.last_hit } else { 0.0 };
        let steps =
            self.target(world).steps(&Hit { amount: self.softened(incoming.hit.amount), previous, ..incoming.hit });
        match steps.stopped_by {
            Some(Stopper::Shield) => {
                if !is_guarded {
                    (self.frames, self.last_hit) = (FRAMES, 0.0);
                }
                return Fate::Blocked(steps.incoming);
            }
            None if world.is_recorded => return self.receive_final(incoming, &steps, is_guarded, world),
            None if !is_guarded => self.frames = FRAMES,
            None if steps.against_frames > previous => {}
            _ => return Fate::Ignored,
        }
        self.last_hit = steps.against_frames;
        let damage = self.through_gear(kind, &steps, world);
        self.land(damage, incoming, world)
    }

    /// The rest of a hit, where invulnerability frames compare final damage and start again with each hit that lands.
    fn receive_final(&mut self, incoming: &Incoming, steps: &Steps, is_guarded: bool, world: &mut World) -> Fate {
        let (kind, target) = (incoming.hit.kind, self.target(world));
        let whole = target.protect(steps.after_resistance, *target.rolls(kind).start());
        let previous = if is_guarded { self.last_hit } else { 0.0 };
        if is_guarded && whole <= previous {
            return Fate::Ignored;
        }
        (self.frames, self.last_hit) = (FRAMES, whole);
        self.wear_armor(kind, steps, world);
        self.land(whole - previous, incoming, world)
    }

    fn land(&mut self, damage: f32, incoming: &Incoming, world: &mut World) -> Fate {
        self.pay(damage, incoming, world);
        self.is_rolled_up |= self.mob.has_any(traits::ROLLS_UP);
        match incoming.after_effect {
            Some(AfterEffect::Fire { ticks }) => self.ignite(ticks, world),
            Some(AfterEffect::Effect(dose)) => self.give(dose, world),
            None => {}
        }
        Fate::Landed(damage)
    }

    pub fn ignores(&self, kind: DamageType) -> bool {
        let has = |traits| self.mob.has_any(traits);
        let is_at_half = has(traits::IGNORES_ARROWS_AT_HALF) && self.state.health <= self.full_health / 2.0;
        (kind.has_any(tag::FIRE) && has(traits::FIRE_IMMUNE))
            || (kind.has_any(tag::PROJECTILE) && (has(traits::DODGES | traits::IGNORES_ARROWS) || is_at_half))
    }

    /// What dodges projectiles dodges potions too.
    pub fn dodges(&self, attacker: &Attacker) -> bool {
        attacker.mode() == Mode::Splash && self.mob.has_any(traits::DODGES)
    }

    /// What a mob's own hide leaves of a hit, before the invulnerability frames.
    fn softened(&self, amount: f32) -> f32 {
        if self.mob.has_any(traits::TAKES_A_QUARTER) {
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
        self.wear_armor(kind, steps, world);
        let rolls = self.target(world).rolls(kind);
        let roll = rolls.start() + world.roll(rolls.end() - rolls.start() + 1);
        let damage = self.target(world).protect(steps.after_resistance, roll);
        let is_resisted = matches!(kind, DamageType::Magic | DamageType::IndirectMagic | DamageType::Thorns);
        if is_resisted && self.mob.has_any(traits::RESISTS_MAGIC) { damage * WITCH_SHARE } else { damage }
    }

    fn wear_armor(&mut self, kind: DamageType, steps: &Steps, world: &mut World) {
        let wear = self.target(world).wear(kind, steps);
        for &slot in Slot::ALL {
            self.wear(slot, wear.get(slot), world);
        }
    }

    fn wear(&mut self, slot: Slot, points: u32, world: &mut World) {
        let Some(left) = self.durability[slot as usize].filter(|&left| left > 0) else { return };
        let unbreaking = self.state.gear.level(slot, Enchantment::Unbreaking);
        let left = world.wear_down(left, points, Odds::point_counts(unbreaking, true));
        self.durability[slot as usize] = Some(left);
        if left == 0 {
            self.break_piece(slot, world);
        }
    }

    fn pay(&mut self, damage: f32, incoming: &Incoming, world: &mut World) {
        let kind = incoming.hit.kind;
        if damage > self.state.absorption && !kind.bypasses_armor(world.edition) && self.kind == Creature::Player {
            self.hunger.exhaust(Effort::Hit.exhaustion(world));
        }
        let left = Vitals::of(&self.state).pay(damage);
        if left.absorption == 0.0 && self.state.absorption > 0.0 {
            self.effects.wake();
        }
        self.set_vitals(left);
        self.damage_taken += damage;
        match incoming.threat {
            Some(threat) => self.note(EventKind::Attacked, threat.id(), damage, world),
            None => self.note(EventKind::Hurt, kind.id(), damage, world),
        }
        if self.is_alive() {
            return;
        }
        let Some(saved) = left.saved_by_totem(kind) else { return self.note(EventKind::Died, "", 0.0, world) };
        self.clear_effects();
        self.set_vitals(saved);
        self.note(EventKind::Totem, "", 0.0, world);
        for dose in DOSES_OF_A_TOTEM {
            self.give(dose, world);
        }
    }

    /// Rolls each piece's Thorns after a hit has landed, and hands on the damage of those that trigger.
    pub fn prick(&mut self, world: &mut World, strike_back: &mut dyn FnMut(&Incoming, &mut World)) {
        for &slot in Slot::ALL {
            let level = self.state.gear.level(slot, Enchantment::Thorns);
            if level == 0 {
                continue;
            }
            let triggers = world.roll(100) < THORNS_PERCENT_A_LEVEL * level;
            if triggers {
                let share = world.roll(THORNS_VALUES) as f32 / THORNS_VALUES as f32;
                let amount = 1.0 + 4.0 * share;
                strike_back(
                    &Incoming::of(DamageType::Thorns, if world.has_old_combat { amount.floor() } else { amount }),
                    world,
                );
            }
            if world.has_old_combat {
                self.wear(self.lowest_with_thorns().unwrap_or(slot), 1 + 2 * u32::from(triggers), world);
            } else {
                self.wear(slot, 2 * u32::from(triggers), world);
            }
        }
    }

    fn lowest_with_thorns(&self) -> Option<Slot> {
        Slot::ALL.iter().copied().rfind(|&slot| self.state.gear.level(slot, Enchantment::Thorns) > 0)
    }
}
