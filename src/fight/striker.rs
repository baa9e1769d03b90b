//! A player's weapon in a fight, from attack to attack.

use super::combatant::{Combatant, SHIELD_WARM_UP};
use super::weapon_wear::WeaponWear;
use crate::Id;
use crate::minecraft::attack::Strike;
use crate::minecraft::body::hunger::Effort;
use crate::minecraft::body::{Body, World};
use crate::minecraft::{Attacker, Creature, Edition, Effect, EventKind, Item, ItemKind, Mode, SECOND};

/// What an attack's strength comes of: its victim, the ticks of rest before it, Strength and Weakness.
type Causes = (Creature, u32, u32, u32);

/// A shield that is lowered for a blow is raised in the next tick, and then has to settle.
const EXPOSED: u32 = 1 + SHIELD_WARM_UP;
/// How long a player behind a shield waits for an opening, before they strike without one.
const PATIENCE: u32 = SECOND;

impl Attacker {
    /// Whether they can block between blows. A weapon with a use of its own keeps a shield down.
    pub(crate) fn can_guard(&self, edition: Edition) -> bool {
        if edition.has_shields() {
            self.kind().modes() == [Mode::Swing]
        } else {
            edition.has_blocking() && self.kind() == ItemKind::Sword
        }
    }
}

#[derive(Clone)]
pub(super) struct Striker {
    attacker: Attacker,
    /// None for one that cannot break in the time.
    weapon: Option<WeaponWear>,
    is_melee: bool,
    interval: u32,
    ready_at: u32,
    last: Option<(Causes, Strike)>,
    /// Whether they block between blows.
    guards: bool,
    /// The share of their attacks that reach the victim.
    landing: f32,
    /// Whether a weapon that breaks is replaced at once.
    has_spares: bool,
}

impl Striker {
    /// For a fight of some ticks.
    pub fn new(attacker: &Attacker, guards: bool, ticks: u32, edition: Edition) -> Self {
        let interval = attacker.interval(edition);
        Self {
            attacker: attacker.with_mode(attacker.mode()),
            weapon: WeaponWear::of(attacker, edition).filter(|weapon| weapon.may_break_within(ticks / interval + 1)),
            is_melee: attacker.is_melee(),
            interval,
            ready_at: 0,
            last: None,
            guards,
            landing: 1.0,
            has_spares: false,
        }
    }

    /// As in a kill, they never run out of weapons.
    pub fn against_mobs(self, landing: f32) -> Self {
        Self { landing, has_spares: true, ..self }
    }

    pub fn has_chance(&self, edition: Edition) -> bool {
        self.attacker.has_chance(edition) || self.weapon.is_some_and(WeaponWear::is_rolled)
    }

    /// Blows come with the players' inputs, and all else with the projectiles.
    #[inline(always)]
    pub fn is_due(&self, is_melee: bool, world: &World) -> bool {
        world.tick >= self.ready_at && self.is_melee == is_melee
    }

    /// A guard is up as the fight starts, and a sword blocks at once.
    pub fn raise_guard(&self, player: &mut Combatant, world: &World) {
        if self.guards {
            player.raise_shield(world.tick == 0 || world.has_old_combat, world);
        }
    }

    /// The tick of their next attack, as an opponent expects it. One who eats or waits behind a shield is no threat.
    pub fn expected_at(&self, player: &Combatant, world: &World) -> u32 {
        if world.tick >= self.ready_at && !player.is_free() { u32::MAX } else { self.ready_at }
    }

    /// Lowers a shield for a blow, unless the next attack on them would find it down.
    pub fn seek_opening(&self, player: &mut Combatant, attacked_at: u32, world: &World) {
        let is_open = attacked_at >= world.tick + EXPOSED;
        if player.has_shield_up() && (is_open || world.tick >= self.ready_at + PATIENCE) {
            player.stop_using();
        }
    }

    /// Whether their attack can do anything to a mob as it now is.
    pub fn can_hurt(&mut self, own: &Body, victim: &Body, edition: Edition) -> bool {
        let kind = self.strike(own, victim, self.interval, edition).hit.kind;
        !victim.ignores(kind) && !victim.dodges(&self.attacker)
    }

    fn strike(&mut self, own: &Body, victim: &Body, rest: u32, edition: Edition) -> Strike {
        let steady = self.attacker.effects;
        let strength = steady.strength.max(own.effects.level(Effect::Strength));
        let weakness = steady.weakness.max(own.effects.level(Effect::Weakness));
        let causes = (victim.kind, rest, strength, weakness);
        match self.last {
            Some((last_causes, strike)) if last_causes == causes => strike,
            _ => {
                let attacker = self.attacker.with_effects(steady.with_strength(strength).with_weakness(weakness));
                self.last.insert((causes, attacker.strike(victim.mob, rest, edition))).1
            }
        }
    }

    pub fn attack(&mut self, player: &mut Combatant, victim: &mut Combatant, world: &mut World) {
        if !player.body.is_alive() {
            return;
        }
        if self.weapon.is_some_and(WeaponWear::is_spent) {
            self.lose_weapon(&player.body, world);
            if !self.has_spares {
                return;
            }
        }
        // A sword that blocks is down only for the blow itself.
        let blocks_with_it = world.has_old_combat && player.has_shield_up();
        if !player.is_free() && !blocks_with_it {
            // A bow is drawn, and a throw made ready, only with free hands.
            if !self.is_melee {
                self.ready_at = world.tick + self.interval;
            }
            return;
        }
        let rest = self.interval + if self.is_melee { world.tick - self.ready_at } else { 0 };
        self.ready_at = world.tick + self.interval;
        let strike = self.strike(&player.body, &victim.body, rest, world.edition);
        let (body, attacker) = (&mut player.body, &self.attacker);
        if attacker.jumps() {
            body.hunger.exhaust(Effort::Jump.exhaustion(world));
        }
        let amount = world.roll_between(strike.lowest, strike.hit.amount);
        let lands = world.happens(self.landing) && victim.face_weapon(attacker, &strike, amount, world).is_some();
        if lands && self.is_melee {
            body.hunger.exhaust(Effort::Hit.exhaustion(world));
        }
        if lands && attacker.mode() != Mode::Splash {
            victim.body.prick(world, &mut |thorns, world| {
                body.hurt(thorns, world);
            });
        }
        if let Some(weapon) = self.weapon.as_mut().filter(|_| lands || !self.is_melee) {
            weapon.wear(world);
            if weapon.is_spent() {
                self.lose_weapon(body, world);
            }
        }
        if blocks_with_it && !self.guards {
            player.stop_using();
        }
    }

    fn lose_weapon(&mut self, own: &Body, world: &mut World) {
        let held = self.attacker;
        own.note(EventKind::WeaponBroke, held.weapon.item.id(), 0.0, world);
        if self.has_spares {
            self.weapon = self.weapon.map(WeaponWear::renewed);
            return;
        }
        let keeps_jumping = held.jumps() && !held.smashes();
        self.attacker = Attacker::holding(Item::Hand).with_effects(held.effects).with_critical(keeps_jumping);
        (self.weapon, self.last, self.is_melee) = (None, None, true);
        self.guards &= self.attacker.can_guard(world.edition);
        self.interval = self.attacker.interval(world.edition);
        self.ready_at = world.tick + self.interval;
    }
}
