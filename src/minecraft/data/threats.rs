//! The words in which the table of mobs and hazards states an attack.

use super::damage_types::DamageType;
use super::effects::{AfterEffect, Dose, Effect};
use super::items::Item;
use crate::minecraft::Basis;
use crate::minecraft::difficulty::{ByDifficulty, Difficulty};

#[derive(Clone, Copy)]
#[allow(clippy::struct_excessive_bools, reason = "they are independent facts")]
pub(crate) struct Facts {
    pub kind: DamageType,
    pub formula: Formula,
    /// Its damage before difficulty, unless the formula works that out.
    pub highest: f32,
    pub lowest: f32,
    /// A magic hit that lands first, in the same tick.
    pub opening_magic: u8,
    pub by_mob: bool,
    /// Whether its strength assumes that an arrow keeps its launch speed.
    pub approximate: bool,
    /// Whether its figure is that of a direct hit, which it seldom is.
    pub is_maximum: bool,
    pub disables_shield: bool,
    /// The health at or under which it leaves a player alone.
    pub stops_at_health: ByDifficulty<u8>,
    /// Against a victim who stays in reach.
    pub pace: Pace,
    pub pace_on_hard: Option<Pace>,
    /// The ticks before its first hit.
    pub delay: u16,
    /// The ticks that it lasts, if it ends by itself.
    pub lifetime: Option<u16>,
    pub leaves: Option<Leaves>,
    /// The effect whose turns it is, and with which it ends.
    pub effect: Option<Effect>,
    /// What its figures rest on, in an edition whose routines are not published.
    pub basis: ByDifficulty<Basis>,
}

/// What a threat's strength depends on.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Formula {
    Fixed,
    /// With the least distance at which it goes off.
    Blast {
        power: u8,
        closest: f64,
    },
    /// A skeleton's arrow, from the row's lowest figure to its highest. The middle is the likeliest.
    SkeletonBow,
    /// The same, with the odds of a recorded tally.
    TalliedBow,
    /// A fully drawn bow with any level of Power.
    Bow,
    /// The same at one level.
    BowWithPower(u8),
    Anvil,
    Stalactite,
    Firework,
    /// A mob's charge, which adds to the row's figure by its speed.
    Spear(Item),
}

/// The ticks between a threat's attacks.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Pace {
    Every(u16),
    /// A lower bound, or right within a few ticks.
    About(u16),
    /// It tries on every tick, when the player touches blocks.
    Contact,
    /// It tries on every tick, when entities move.
    Sweeping,
    /// Three shots, this far apart, in each cycle.
    Burst {
        apart: u16,
        cycle: u16,
    },
    /// Each step between the bounds is as likely.
    Between {
        least: u16,
        most: u16,
        step: u16,
    },
    Once,
    /// The game fixes none.
    Unknown,
}

impl Pace {
    /// The ticks from the last of so many attacks to the next, if the game says. `roll` picks one of some steps, from 0.
    pub fn gap_after(self, attacks: u32, roll: impl FnOnce(u32) -> u32) -> Option<u32> {
        const SHOTS_IN_A_BURST: u32 = 3;
        Some(match self {
            Self::Every(ticks) | Self::About(ticks) => ticks.into(),
            Self::Contact | Self::Sweeping => 1,
            Self::Burst { apart, cycle } if attacks.is_multiple_of(SHOTS_IN_A_BURST) => {
                u32::from(cycle) - u32::from(apart) * (SHOTS_IN_A_BURST - 1)
            }
            Self::Burst { apart, .. } => apart.into(),
            Self::Between { least, most, step } => {
                u32::from(least) + u32::from(step) * roll(((most - least) / step + 1).into())
            }
            Self::Once | Self::Unknown => return None,
        })
    }
}

#[derive(Clone, Copy)]
pub(crate) enum Leaves {
    Effect { effect: Effect, level: u8, ticks: ByDifficulty<u16> },
    Fire { ticks: u16 },
}

pub(crate) const fn hazard(kind: DamageType, damage: f32, pace: Pace) -> Facts {
    Facts {
        kind,
        formula: Formula::Fixed,
        highest: damage,
        lowest: damage,
        opening_magic: 0,
        by_mob: false,
        approximate: false,
        is_maximum: false,
        disables_shield: false,
        stops_at_health: ByDifficulty::always(0),
        pace,
        pace_on_hard: None,
        delay: 0,
        lifetime: None,
        leaves: None,
        effect: None,
        basis: ByDifficulty::always(Basis::Reported),
    }
}

pub(crate) const fn attack(kind: DamageType, damage: f32, pace: Pace) -> Facts {
    Facts { by_mob: true, ..hazard(kind, damage, pace) }
}

pub(crate) const fn melee(damage: f32, pace: Pace) -> Facts {
    attack(DamageType::MobAttack, damage, pace)
}

pub(crate) const fn arrow(lowest: f32, highest: f32, pace: Pace) -> Facts {
    Facts { lowest, approximate: true, ..attack(DamageType::Arrow, highest, pace) }
}

pub(crate) const fn skeleton_arrow(every: u16, every_on_hard: u16) -> Facts {
    let pace_on_hard = Some(Pace::Every(every_on_hard));
    Facts { formula: Formula::SkeletonBow, pace_on_hard, ..arrow(3.0, 5.0, Pace::Every(every)) }
}

pub(crate) const fn spear_charge(damage: f32, spear: Item) -> Facts {
    Facts { formula: Formula::Spear(spear), ..attack(DamageType::Spear, damage, Pace::Unknown) }
}

pub(crate) const fn blast(kind: DamageType, power: u8, pace: Pace) -> Facts {
    Facts { formula: Formula::Blast { power, closest: 0.0 }, ..hazard(kind, 0.0, pace) }
}

pub(crate) const fn mob_blast(power: u8, pace: Pace) -> Facts {
    Facts { by_mob: true, ..blast(DamageType::PlayerExplosion, power, pace) }
}

/// The turns of an effect that harms.
pub(crate) const fn suffering(effect: Effect, level: u32) -> Facts {
    let (harm, ticks) = (effect.harm().unwrap(), effect.interval(level).unwrap());
    Facts {
        effect: Some(effect),
        stops_at_health: ByDifficulty::always(harm.stops_at),
        ..hazard(harm.kind, 1.0, Pace::Every(ticks as u16))
    }
}

impl Facts {
    pub const fn giving(self, effect: Effect, level: u8, ticks: ByDifficulty<u16>) -> Self {
        Self { leaves: Some(Leaves::Effect { effect, level, ticks }), ..self }
    }

    pub const fn resting_on(self, basis: Basis) -> Self {
        Self { basis: ByDifficulty::always(basis), ..self }
    }

    pub const fn burning_for(self, ticks: u16) -> Self {
        Self { leaves: Some(Leaves::Fire { ticks }), ..self }
    }

    pub fn pace_on(&self, difficulty: Difficulty) -> Pace {
        self.pace_on_hard.filter(|_| difficulty == Difficulty::Hard).unwrap_or(self.pace)
    }

    pub fn after_effect(&self, difficulty: Difficulty) -> Option<AfterEffect> {
        match self.leaves? {
            Leaves::Fire { ticks } => Some(AfterEffect::Fire { ticks: ticks.into() }),
            Leaves::Effect { .. } if difficulty == Difficulty::Peaceful => None,
            Leaves::Effect { effect, level, ticks } => {
                let dose = Dose { effect, level: level.into(), ticks: ticks.on(difficulty).into() };
                (dose.ticks > 0).then_some(AfterEffect::Effect(dose))
            }
        }
    }
}
