//! What all in one fight share: its rules, its clock, its dice and its log.

use super::{Event, EventKind};
use crate::minecraft::editions::Fights;
use crate::minecraft::wear::Odds;
use crate::minecraft::{Difficulty, Edition, limits};
use crate::random::RandomWords;

/// The seed of a fight that names none.
pub(crate) const USUAL_SEED: u64 = 1;

#[derive(Clone)]
pub(crate) struct World {
    pub edition: Edition,
    /// See [`Fights::OldDuels`].
    pub has_old_combat: bool,
    /// See [`Fights::Recorded`].
    pub is_recorded: bool,
    pub difficulty: Difficulty,
    pub regenerates: bool,
    pub tick: u32,
    dice: RandomWords,
    /// None where only the ending matters.
    pub log: Option<Log>,
}

#[derive(Clone, Default)]
pub(crate) struct Log {
    pub events: Vec<Event>,
    /// How many routine events there were, kept or not.
    routine: usize,
    pub left_out: usize,
}

impl World {
    pub fn new(edition: Edition, difficulty: Difficulty, seed: u64) -> Self {
        let (has_old_combat, dice) = (edition.fights() == Fights::OldDuels, RandomWords::new(seed));
        Self {
            edition,
            has_old_combat,
            is_recorded: edition.is_recorded(),
            difficulty,
            regenerates: true,
            tick: 0,
            dice,
            log: None,
        }
    }

    pub fn logged(self) -> Self {
        Self { log: Some(Log::default()), ..self }
    }

    /// Whether every entity's age is a multiple of a number.
    pub fn is_age_of(&self, multiple: u32) -> bool {
        (self.tick + 1).is_multiple_of(multiple)
    }

    /// A whole number from 0 to one below the count.
    pub fn roll(&mut self, count: u32) -> u32 {
        if count <= 1 { 0 } else { (((self.dice.next() >> 32) * u64::from(count)) >> 32) as u32 }
    }

    /// What a use that costs some points leaves of an item, whose Unbreaking lets a roll count by some odds.
    pub fn wear_down(&mut self, mut left: u32, points: u32, odds: Odds) -> u32 {
        if odds.is_certain() {
            return left.saturating_sub(points);
        }
        let (rolls, each) = if self.is_recorded { (points.min(1), points) } else { (points, 1) };
        for _ in 0..rolls {
            if self.roll(odds.of as u32) < odds.wins as u32 {
                left = left.saturating_sub(each);
            }
            if left == 0 {
                break;
            }
        }
        left
    }

    /// A number from 0 to just below 1.
    pub fn roll_share(&mut self) -> f64 {
        f64::from(self.roll(u32::MAX)) / f64::from(u32::MAX)
    }

    /// Whether something of some chance comes about. What is certain either way takes no roll.
    pub fn happens(&mut self, chance: f32) -> bool {
        chance >= 1.0 || (chance > 0.0 && self.roll_share() < chance.into())
    }

    /// An amount from the lowest to the highest, in steps of 1.
    pub fn roll_between(&mut self, lowest: f32, highest: f32) -> f32 {
        highest - self.roll((highest - lowest) as u32 + 1) as f32
    }

    pub fn note(&mut self, event @ Event { kind, .. }: Event) {
        let Some(log) = &mut self.log else { return };
        log.routine += usize::from(kind.is_routine());
        let has_room = log.events.len() < limits::EVENTS && (!kind.is_routine() || log.routine <= limits::LOGGED);
        if has_room || kind == EventKind::Died {
            log.events.push(event);
        } else {
            log.left_out += 1;
        }
    }
}
