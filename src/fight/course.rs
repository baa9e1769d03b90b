//! How a fight went.

use macro_rules_attribute::apply;

use super::Mobs;
use crate::Series;
use crate::minecraft::{Event, PerSlot};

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

/// A player at the end of a fight, and their health through it.
#[apply(output)]
pub struct Standing {
    /// 0 if they are dead.
    pub health: f32,
    /// That in hearts, as the game's bar shows it. It rounds up to a half, so that a living player has some.
    pub hearts: f32,
    /// 0 if they are dead.
    pub absorption: f32,
    /// The hunger bar, to 20.
    pub food: u32,
    /// What is spent before the hunger bar.
    pub saturation: f32,
    /// Every 4 cost a point of saturation or food.
    pub exhaustion: f32,
    /// The totems that are left.
    pub totems: u32,
    /// The items that they finished of each supply.
    pub used: Vec<u32>,
    /// What each piece has left. None where the slot held nothing that wears.
    pub durability: PerSlot<Option<u32>>,
    /// What the shield lost.
    pub shield_wear: u32,
    /// Tick 0, and each at whose end their health or absorption had changed.
    pub ticks: Series,
    /// Their health from each of those ticks on.
    pub healths: Series,
    /// Their absorption from each of those ticks on.
    pub absorptions: Series,
}

impl Standing {
    /// Health and absorption at the end of a tick.
    ///
    /// ```
    /// use armorlab::fight::{Action, Cue, Script, timeline};
    ///
    /// let lava = Cue::default().with_action(Action::Lava).with_until(200);
    /// let you = timeline(&Script::default().with_cues(vec![lava]).with_natural_regeneration(false))?.you;
    /// assert_eq!((you.at(9), you.at(10)), ((16.0, 0.0), (12.0, 0.0)));
    /// # Ok::<(), armorlab::Error>(())
    /// ```
    pub fn at(&self, tick: u32) -> (f32, f32) {
        let place = self.ticks.partition_point(|&known| known <= tick.into()).saturating_sub(1);
        let of = |series: &Series| series.get(place).map_or(0.0, |&value| value as f32);
        (of(&self.healths), of(&self.absorptions))
    }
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
