//! A player or a mob, as far as both are alike: health, gear, fire and effects.

use super::effects::{Dose, Effects};
use super::hunger::{Effort, Hunger};
use super::hurt::Blow;
use super::world::World;
use super::{Creature, DamageType, Effect, EventKind, GameEnchantment, PerSlot, Side, Slot, Worn};
use crate::Id;
use crate::armor::Defender;
use crate::armor::path::{Target, Totals};
use crate::minecraft::creature as trait_;
use crate::minecraft::effect::{SECOND, burning_share};

const ABSORPTION_A_LEVEL: f32 = 4.0;
const OLD_BURN_A_LEVEL: f32 = 0.15;

#[derive(Clone)]
pub(super) struct Body {
    pub side: Side,
    pub kind: Creature,
    pub full_health: f32,
    /// Its health, absorption and pieces. Its armor totals are those of the last time that they were brought up to date.
    pub defender: Defender,
    pub totals: Totals,
    /// The armor points and toughness of all but the four pieces.
    pub own_armor: (u8, u8),
    /// None for a piece that never wears out.
    pub durability: [Option<u32>; 4],
    pub thorns: [u32; 4],
    pub unbreaking: [u32; 4],
    pub has_lost_a_piece: bool,
    /// A level that holds all through the fight.
    pub steady_resistance: u32,
    pub totems: u32,
    pub wolf_armor: u32,
    pub is_rolled_up: bool,
    /// The invulnerability counter, and the hit that set it.
    pub frames: u32,
    pub last_hit: f32,
    pub effects: Effects,
    pub hunger: Hunger,
    fire: u32,
    burning_share: f64,
}

/// What Instant Damage deals at a level. Instant Health heals two thirds of that.
pub(super) fn harming(level: u32) -> f32 {
    6.0 * (1_u32 << (level - 1).min(24)) as f32
}

impl Body {
    pub fn new(kind: Creature, worn: &PerSlot<Worn>, own_armor: (u8, u8), world: &World) -> Self {
        let pieces = PerSlot::from_fn(|slot| worn.get(slot).piece());
        let levels = |enchantment| [&worn.head, &worn.chest, &worn.legs, &worn.feet].map(|own| own.level(enchantment));
        let mut body = Self {
            side: Side::You,
            kind,
            full_health: kind.health(),
            defender: Defender { health: kind.health(), ..Defender::default().with_pieces(pieces) },
            totals: Totals::default(),
            own_armor,
            durability: [None; 4],
            thorns: levels(GameEnchantment::Thorns),
            unbreaking: levels(GameEnchantment::Unbreaking),
            has_lost_a_piece: false,
            steady_resistance: 0,
            totems: 0,
            wolf_armor: 0,
            is_rolled_up: kind.has_any(trait_::ROLLED_UP),
            frames: 0,
            last_hit: 0.0,
            effects: Effects::default(),
            hunger: Hunger::default(),
            fire: 0,
            burning_share: 1.0,
        };
        body.sum_up_pieces(world);
        body.update_armor();
        body
    }

    #[inline(always)]
    pub fn is_alive(&self) -> bool {
        self.defender.health > 0.0
    }

    pub fn target(&self, world: &World) -> Target<'_> {
        Target { defender: &self.defender, totals: self.totals, difficulty: world.difficulty, edition: world.edition }
    }

    pub fn note(&self, kind: EventKind, subject: &'static str, amount: f32, world: &mut World) {
        world.note(self.side, kind, subject, amount, self.defender.health);
    }

    fn sum_up_pieces(&mut self, world: &World) {
        self.totals = Target::new(&self.defender, world.difficulty, world.edition).totals;
    }

    /// Its enchantments go at once, and its armor points at the next [`update_armor`](Self::update_armor).
    pub fn break_piece(&mut self, broken: Slot, world: &mut World) {
        let pieces = self.defender.pieces();
        let left = PerSlot::from_fn(|slot| if slot == broken { Worn::default().piece() } else { pieces.get(slot) });
        self.defender = self.defender.with_pieces(left);
        (self.thorns[broken as usize], self.has_lost_a_piece) = (0, true);
        self.sum_up_pieces(world);
        self.note(EventKind::Broke, broken.id(), 0.0, world);
    }

    pub fn update_armor(&mut self) {
        self.defender.armor = Some((self.totals.armor + self.own_armor.0).into());
        self.defender.toughness = Some((self.totals.toughness + self.own_armor.1).into());
        (self.burning_share, self.has_lost_a_piece) = (burning_share(&self.defender.pieces()), false);
    }

    pub fn heal(&mut self, amount: f32) {
        if self.is_alive() {
            self.defender.health = (self.defender.health + amount).min(self.full_health);
        }
    }

    pub fn ignite(&mut self, ticks: u32, world: &mut World) {
        let ticks = if world.is_old {
            let levels = Slot::ALL.iter().map(|&slot| self.defender.pieces().get(slot).enchantments.fire_protection);
            ticks.saturating_sub((ticks as f32 * levels.max().unwrap_or(0) as f32 * OLD_BURN_A_LEVEL) as u32)
        } else {
            (f64::from(ticks) * self.burning_share).ceil() as u32
        };
        if ticks > self.fire && self.is_alive() && !self.kind.has_any(trait_::FIRE_IMMUNE) {
            if self.fire == 0 {
                self.note(EventKind::Ignited, "", 0.0, world);
            }
            self.fire = ticks;
        }
    }

    pub fn stoke(&mut self, ticks: u32) {
        self.fire += ticks;
    }

    pub fn put_out(&mut self) {
        self.fire = 0;
    }

    #[inline(always)]
    pub fn burn(&mut self, is_in_lava: bool, world: &mut World) {
        if self.fire > 0 {
            if self.fire.is_multiple_of(SECOND) && !is_in_lava {
                self.hurt(&Blow::of(DamageType::OnFire, 1.0), world);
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
        self.effects.add(dose, !world.is_old);
        if dose.effect == Effect::Absorption {
            self.defender.absorption = self.defender.absorption.max(ABSORPTION_A_LEVEL * dose.level as f32);
        }
        self.follow_effects();
    }

    /// Brings up to date all that holds for as long as an effect does.
    pub fn follow_effects(&mut self) {
        let most = ABSORPTION_A_LEVEL * self.effects.level(Effect::Absorption) as f32;
        self.defender.absorption = self.defender.absorption.min(most);
        self.defender.resistance = self.effects.level(Effect::Resistance).max(self.steady_resistance);
        self.defender.fire_resistance = self.effects.level(Effect::FireResistance) > 0;
    }

    /// Instant Health or Instant Damage, which swap on the undead. Returns the damage, if it is a hit that lands.
    pub fn take_instant(&mut self, dose: Dose, kind: DamageType, world: &mut World) -> Option<f32> {
        if (dose.effect == Effect::InstantDamage) == self.kind.has_any(trait_::UNDEAD) {
            self.heal(harming(dose.level) / 1.5);
            return None;
        }
        self.hurt(&Blow::of(kind, harming(dose.level)), world)
    }

    pub fn run_effects(&mut self, world: &mut World) {
        self.effects.wake();
        let (mut place, totems) = (0, self.totems);
        while let Some(dose) = self.effects.at(place) {
            if dose.effect == Effect::Absorption && self.defender.absorption == 0.0 && !world.is_old {
                self.effects.remove(Effect::Absorption);
                continue;
            }
            self.act(dose, world);
            // A totem has replaced them all.
            if self.totems != totems {
                return;
            }
            let has_run_out;
            (place, has_run_out) = self.effects.count_down(place);
            if has_run_out {
                self.follow_effects();
            }
        }
        // An effect's own hit may have spent the absorption, which then ends in the next tick.
        if self.defender.absorption > 0.0 || world.is_old || self.effects.level(Effect::Absorption) == 0 {
            self.effects.rest();
        }
    }

    fn act(&mut self, dose: Dose, world: &mut World) {
        let is_due = || dose.ticks.is_multiple_of(dose.effect.interval(dose.level));
        match (dose.effect, dose.effect.harm()) {
            (Effect::Regeneration, _) if is_due() => self.heal(1.0),
            (Effect::Hunger, _) => self.hunger.exhaust(Effort::HungerEffect.exhaustion(world) * dose.level as f32),
            (Effect::InstantDamage | Effect::InstantHealth, _) => {
                self.take_instant(dose, DamageType::Magic, world);
            }
            (_, Some((kind, stops_at))) if self.defender.health > stops_at && is_due() => {
                self.hurt(&Blow::of(kind, 1.0), world);
            }
            _ => {}
        }
    }

    /// A mob's whole tick.
    pub fn mob_tick(&mut self, world: &mut World) {
        self.burn(false, world);
        self.frames = self.frames.saturating_sub(1);
        let heals = |traits, ticks| self.kind.has_any(traits) && world.is_age_of(ticks);
        if heals(trait_::HEALS_EACH_SECOND, SECOND) || heals(trait_::HEALS_TWICE_A_SECOND, SECOND / 2) {
            self.heal(1.0);
        }
    }
}
