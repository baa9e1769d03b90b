//! How a fight went.

use macro_rules_attribute::apply;

use super::combatant::Combatant;
use super::{KillNote, Standing};
use crate::Series;
use crate::minecraft::body::World;
use crate::minecraft::{Creature, Event};

ids! {
    /// How a fight ends.
    pub enum Ending("ending") {
        /// The victim, the rival or the last mob dies.
        Win = "win",
        /// You die.
        Loss = "loss",
        /// Both die in one tick, or the player dies of what the last mob left on them.
        Both = "both",
        /// Time runs out with all alive.
        Time = "time",
    }
}

/// What became of one mob.
#[apply(output)]
pub struct MobFate {
    /// None for the mob behind a typed hit.
    pub kind: Option<Creature>,
    /// Its health at the start.
    pub full_health: f32,
    /// Its health at the end.
    pub health: f32,
    /// The tick of its death.
    pub died_at: Option<u32>,
    /// What its figures leave out or rest on.
    pub notes: Vec<KillNote>,
}

/// The mobs of a fight in which the player hits back.
#[apply(output)]
pub struct Mobs {
    /// The player attacks the first of them that is alive, in reach and open to their weapon.
    pub order: Vec<MobFate>,
    /// Tick 0, and each at whose end the sum of their health had changed.
    pub ticks: Series,
    /// That sum from each of those ticks on.
    pub healths: Series,
}

/// One fight from start to end.
#[apply(output)]
pub struct Course {
    /// How it ends.
    pub ending: Ending,
    /// The tick of a death, or else the last.
    pub ticks: u32,
    /// The player.
    pub you: Standing,
    /// The other player of a duel.
    pub rival: Option<Standing>,
    /// Those of a player who fights back.
    pub mobs: Option<Mobs>,
    /// In order.
    pub events: Vec<Event>,
    /// The routine events past [`LOGGED`](crate::minecraft::limits::LOGGED) and any past
    /// [`EVENTS`](crate::minecraft::limits::EVENTS), which the log leaves out.
    pub events_left_out: usize,
}

impl Ending {
    pub(super) fn of(you_live: bool, rival_lives: bool) -> Self {
        match (you_live, rival_lives) {
            (true, true) => Self::Time,
            (true, false) => Self::Win,
            (false, true) => Self::Loss,
            (false, false) => Self::Both,
        }
    }
}

impl Course {
    pub(super) fn new(world: World, you: Combatant, rival: Option<Combatant>) -> Self {
        let log = world.log.unwrap_or_default();
        Self {
            ending: Ending::of(you.body.is_alive(), rival.as_ref().is_none_or(|rival| rival.body.is_alive())),
            ticks: world.tick,
            you: you.standing(),
            rival: rival.map(Combatant::standing),
            mobs: None,
            events: log.events,
            events_left_out: log.left_out,
        }
    }
}
