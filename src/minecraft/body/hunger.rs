//! A player's food, and the healing and starving that come of it.

use super::world::World;
use crate::minecraft::Difficulty;

pub(crate) const FULL: u32 = 20;
/// Health comes back at this much food or more.
pub(crate) const ENOUGH_TO_HEAL: u32 = 18;
const EXHAUSTION_CAP: f32 = 40.0;
const EXHAUSTION_A_POINT: f32 = 4.0;
const FAST_TICKS: u32 = 10;
const SLOW_TICKS: u32 = 80;

/// What tires a player.
#[derive(Clone, Copy)]
pub(crate) enum Effort {
    /// Landing one, or losing health to one.
    Hit,
    Jump,
    SlowHealing,
    /// One tick of the effect, for each level.
    HungerEffect,
}

impl Effort {
    pub fn exhaustion(self, world: &World) -> f32 {
        let [today, old] = match self {
            Self::Hit => [0.1, 0.3],
            Self::Jump => [0.05, 0.2],
            Self::SlowHealing => [6.0, 3.0],
            Self::HungerEffect => [0.005, 0.025],
        };
        if world.has_old_combat { old } else { today }
    }
}

/// What food does to its player in one tick.
pub(crate) enum Upkeep {
    Nothing,
    Heals(f32),
    Starves,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Hunger {
    pub food: u32,
    pub saturation: f32,
    pub exhaustion: f32,
    timer: u32,
}

impl Hunger {
    pub fn new(food: u32, saturation: f32) -> Self {
        Self { food, saturation, ..Self::default() }
    }

    pub fn exhaust(&mut self, amount: f32) {
        self.exhaustion = (self.exhaustion + amount).min(EXHAUSTION_CAP);
    }

    pub fn eat(&mut self, food: u32, saturation: f32) {
        self.food = (self.food + food).min(FULL);
        self.saturation = (self.saturation + saturation).min(self.food as f32);
    }

    pub fn refill_on_peaceful(&mut self, world: &World) {
        if world.is_age_of(20) && self.saturation < FULL as f32 {
            self.saturation += 1.0;
        }
        if world.is_age_of(10) {
            self.food = (self.food + 1).min(FULL);
        }
    }

    #[inline(always)]
    pub fn tick(&mut self, is_hurt: bool, world: &World) -> Upkeep {
        if self.exhaustion > EXHAUSTION_A_POINT {
            self.exhaustion -= EXHAUSTION_A_POINT;
            if self.saturation > 0.0 {
                self.saturation = (self.saturation - 1.0).max(0.0);
            } else if world.difficulty != Difficulty::Peaceful {
                self.food = self.food.saturating_sub(1);
            }
        }
        let heals = is_hurt && world.regenerates && self.food >= ENOUGH_TO_HEAL;
        let is_fast = heals && self.food == FULL && self.saturation > 0.0 && !world.has_old_combat;
        self.timer = if heals || self.food == 0 { self.timer + 1 } else { 0 };
        if self.timer < if is_fast { FAST_TICKS } else { SLOW_TICKS } {
            return Upkeep::Nothing;
        }
        self.timer = 0;
        if is_fast {
            let spent = self.saturation.min(6.0);
            self.exhaust(spent);
            Upkeep::Heals(spent / 6.0)
        } else if heals {
            self.exhaust(Effort::SlowHealing.exhaustion(world));
            Upkeep::Heals(1.0)
        } else {
            Upkeep::Starves
        }
    }
}
