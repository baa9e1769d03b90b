//! A player or a mob, as far as both are alike: health, gear, fire and effects.

use super::effects::Effects;
use super::hunger::{Effort, Hunger};
use super::{Event, EventKind, Incoming, Side, World};
use crate::Id;
use crate::minecraft::data::effects::{ABSORPTION_A_LEVEL, instant_damage};
use crate::minecraft::data::mob_traits as traits;
use crate::minecraft::data::mobs::Mob;
use crate::minecraft::steps::{Target, Totals};
use crate::minecraft::vitals::Vitals;
use crate::minecraft::{Creature, DamageType, Dose, Effect, Enchantment, ItemStack, Player, SECOND, Slot};

const OLD_BURN_A_LEVEL: f32 = 0.15;
/// Where absorption adds up, the server lists this as its most.
const MOST_ABSORPTION: f32 = 16.0;

#[derive(Clone)]
pub(crate) struct Body {
    pub side: Side,
    /// For a mob that a player fights back against, its place in the order of attack.
    pub place: Option<u32>,
    pub kind: Creature,
    pub mob: &'static Mob,
    pub full_health: f32,
    /// As it is now. Its armor points and toughness are those of the last [`update_armor`](Self::update_armor).
    pub state: Player,
    totals: Totals,
    lasting: Lasting,
    /// None for a piece that never wears out.
    pub durability: [Option<u32>; 4],
    /// The armor points and toughness of the pieces that broke since the last update.
    broken: Option<Totals>,
    pub wolf_armor: u32,
    pub is_rolled_up: bool,
    /// The invulnerability counter, and the hit that set it.
    pub frames: u32,
    pub last_hit: f32,
    /// The sum of the final damage of every hit.
    pub damage_taken: f32,
    pub effects: Effects,
    pub hunger: Hunger,
    /// The ticks that it has yet to burn.
    pub fire: u32,
    burning_share: f64,
    adds_absorption: bool,
}

/// What it came with, whose time left is not known. Absorption lasts until it is spent, and the others to the end.
#[derive(Clone, Copy)]
struct Lasting {
    resistance: u32,
    fire_resistance: bool,
    absorption: f32,
}

impl Body {
    /// A creature with a player's gear and state. Its pieces never wear.
    pub fn new(kind: Creature, player: &Player, world: &World) -> Self {
        let (mob, totals) = (world.edition.mob(kind), Totals::of(&player.gear, world.edition));
        let Player { health, resistance, fire_resistance, absorption, .. } = *player;
        let armor = player.armor.or(Some(totals.armor.into()));
        let toughness = player.toughness.or(Some(totals.toughness.into()));
        Self {
            side: Side::You,
            place: None,
            kind,
            mob,
            full_health: health.max(mob.health_on(world.difficulty)),
            state: Player { armor, toughness, blocking: false, ..*player },
            totals,
            lasting: Lasting { resistance, fire_resistance, absorption },
            durability: [None; 4],
            broken: None,
            wolf_armor: 0,
            is_rolled_up: mob.has_any(traits::ROLLED_UP),
            frames: 0,
            last_hit: 0.0,
            damage_taken: 0.0,
            effects: Effects::default(),
            hunger: Hunger::default(),
            fire: 0,
            burning_share: player.gear.burning_share(),
            adds_absorption: world.is_recorded,
        }
    }

    pub fn let_pieces_wear(&mut self, world: &World) {
        for &slot in Slot::ALL {
            let piece = self.state.gear.get(slot);
            self.durability[slot as usize] = piece.item.wears().then(|| piece.points_to_break(world.edition));
        }
    }

    #[inline(always)]
    pub fn is_alive(&self) -> bool {
        self.state.health > 0.0
    }

    /// Whether it burns or withers. Poison cannot kill.
    pub fn has_deadly_harm(&self) -> bool {
        self.fire > 0 || self.effects.level(Effect::Wither) > 0
    }

    pub fn target(&self, world: &World) -> Target<'_> {
        Target { defender: &self.state, totals: self.totals, difficulty: world.difficulty, edition: world.edition }
    }

    pub fn note(&self, kind: EventKind, subject: &'static str, amount: f32, world: &mut World) {
        let (side, mob, health) = (self.side, self.place, self.state.health);
        world.note(Event { tick: world.tick, side, mob, kind, subject, amount, health });
    }

    pub(super) fn set_vitals(&mut self, Vitals { health, absorption, totems }: Vitals) {
        (self.state.health, self.state.absorption, self.state.totems) = (health, absorption, totems);
        self.lasting.absorption = self.lasting.absorption.min(absorption);
    }

    /// Its enchantments go at once, and its armor points at the next [`update_armor`](Self::update_armor).
    pub(super) fn break_piece(&mut self, slot: Slot, world: &mut World) {
        let piece = std::mem::replace(self.state.gear.get_mut(slot), ItemStack::EMPTY);
        self.broken = Some(self.broken.unwrap_or_default() + Totals::of_piece(&piece, world.edition));
        self.totals = Totals::of(&self.state.gear, world.edition);
        self.note(EventKind::Broke, slot.id(), 0.0, world);
    }

    /// A broken piece takes its usual points with it, from modded totals too.
    #[inline(always)]
    pub fn update_armor(&mut self) {
        if let Some(broken) = self.broken.take() {
            let less = |total: Option<f32>, lost: u8| total.map(|total| (total - f32::from(lost)).max(0.0));
            self.state.armor = less(self.state.armor, broken.armor);
            self.state.toughness = less(self.state.toughness, broken.toughness);
            self.burning_share = self.state.gear.burning_share();
        }
    }

    pub fn heal(&mut self, amount: f32) {
        if self.is_alive() {
            self.state.health = (self.state.health + amount).min(self.full_health);
        }
    }

    pub fn ignite(&mut self, ticks: u32, world: &mut World) {
        let ticks = if world.has_old_combat {
            let levels = self.state.gear.worn().map(|piece| piece.level(Enchantment::FireProtection));
            ticks.saturating_sub((ticks as f32 * levels.max().unwrap_or(0) as f32 * OLD_BURN_A_LEVEL) as u32)
        } else {
            (f64::from(ticks) * self.burning_share).ceil() as u32
        };
        if ticks > self.fire && self.is_alive() && !self.mob.has_any(traits::FIRE_IMMUNE) {
            if self.fire == 0 {
                self.note(EventKind::Ignited, "", 0.0, world);
            }
            self.fire = ticks;
        }
    }

    /// All that a player does in the world's part of a tick.
    #[inline(always)]
    pub fn age(&mut self) {
        self.frames = self.frames.saturating_sub(1);
    }

    /// The turn of its fire and its effects.
    #[inline(always)]
    pub fn suffer(&mut self, is_in_lava: bool, world: &mut World) {
        self.burn(is_in_lava, world);
        if !self.effects.skip() {
            self.run_effects(world);
        }
    }

    #[inline(always)]
    fn burn(&mut self, is_in_lava: bool, world: &mut World) {
        if self.fire > 0 {
            let count = self.fire - u32::from(world.is_recorded);
            if count.is_multiple_of(SECOND) && count > 0 && !is_in_lava {
                self.hurt(&Incoming::of(DamageType::OnFire, 1.0), world);
            }
            self.fire -= 1;
        }
    }

    pub fn give(&mut self, dose: Dose, world: &mut World) {
        if !self.is_alive() || dose.ticks == 0 {
            return;
        }
        if self.effects.level(dose.effect) == 0 {
            self.note(EventKind::Affected, dose.effect.id(), dose.level as f32, world);
        }
        self.effects.add(dose, !world.has_old_combat);
        if dose.effect == Effect::Absorption {
            let (held, given) = (self.state.absorption, ABSORPTION_A_LEVEL * dose.level as f32);
            self.state.absorption =
                held.max(if self.adds_absorption { (held + given).min(MOST_ABSORPTION) } else { given });
        }
        self.follow_effects();
    }

    /// As milk or a totem does. Absorption is an effect too.
    pub fn clear_effects(&mut self) {
        self.effects.clear();
        self.lasting.absorption = 0.0;
        self.follow_effects();
    }

    /// Brings up to date all that holds for as long as an effect does.
    fn follow_effects(&mut self) {
        let level = self.effects.level(Effect::Absorption);
        let of_effect =
            if self.adds_absorption && level > 0 { MOST_ABSORPTION } else { ABSORPTION_A_LEVEL * level as f32 };
        self.state.absorption = self.state.absorption.min(of_effect.max(self.lasting.absorption));
        self.state.resistance = self.effects.level(Effect::Resistance).max(self.lasting.resistance);
        self.state.fire_resistance = self.effects.level(Effect::FireResistance) > 0 || self.lasting.fire_resistance;
    }

    /// Instant Health or Instant Damage, which swap on the undead. Returns the damage, if it is a hit that lands.
    pub fn take_instant(&mut self, dose: Dose, kind: DamageType, world: &mut World) -> Option<f32> {
        if (dose.effect == Effect::InstantDamage) == self.mob.has_any(traits::UNDEAD) {
            self.heal(instant_damage(dose.level) / 1.5);
            return None;
        }
        self.hurt(&Incoming::of(kind, instant_damage(dose.level)), world)
    }

    fn run_effects(&mut self, world: &mut World) {
        self.effects.wake();
        let (mut place, totems) = (0, self.state.totems);
        while let Some(dose) = self.effects.at(place) {
            if dose.effect == Effect::Absorption && self.state.absorption == 0.0 && !world.has_old_combat {
                self.effects.remove(Effect::Absorption);
                continue;
            }
            self.act(dose, world);
            // A totem has replaced them all.
            if self.state.totems != totems {
                return;
            }
            let has_run_out;
            (place, has_run_out) = self.effects.count_down(place);
            if has_run_out {
                self.follow_effects();
            }
        }
        // An effect's own hit may have spent the absorption, which then ends in the next tick.
        if self.state.absorption > 0.0 || world.has_old_combat || self.effects.level(Effect::Absorption) == 0 {
            self.effects.rest();
        }
    }

    fn act(&mut self, dose: Dose, world: &mut World) {
        let is_due = || dose.effect.interval(dose.level).is_some_and(|interval| dose.ticks.is_multiple_of(interval));
        match (dose.effect, dose.effect.harm()) {
            (Effect::Regeneration, _) if is_due() => self.heal(1.0),
            (Effect::Hunger, _) => self.hunger.exhaust(Effort::HungerEffect.exhaustion(world) * dose.level as f32),
            (Effect::InstantDamage | Effect::InstantHealth, _) => {
                self.take_instant(dose, DamageType::Magic, world);
            }
            (_, Some(harm)) if self.state.health > harm.stops_at.into() && is_due() => {
                self.hurt(&Incoming::of(harm.kind, 1.0), world);
            }
            _ => {}
        }
    }

    /// A mob's whole tick.
    pub fn mob_tick(&mut self, world: &mut World) {
        self.burn(false, world);
        self.age();
        let heals = |healers, ticks| self.mob.has_any(healers) && world.is_age_of(ticks);
        if heals(traits::HEALS_EACH_SECOND, SECOND) || heals(traits::HEALS_TWICE_A_SECOND, SECOND / 2) {
            self.heal(1.0);
        }
    }
}
