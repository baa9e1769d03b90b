//! How a fight went.

use macro_rules_attribute::apply;

use super::player::Player;
use super::world::World;
use super::{PerSlot, limits};
use crate::Series;

ids! {
    /// One of the two in a fight.
    pub enum Side("side") {
        You = "you",
        Rival = "rival",
    }
}

ids! {
    /// How a fight ends.
    pub enum Ending("ending") {
        /// The victim or the rival dies.
        Win = "win",
        /// You die.
        Loss = "loss",
        /// Both die in one tick.
        Both = "both",
        /// Time runs out with all alive.
        Time = "time",
    }
}

ids! {
    /// What happens to a fighter, and so what an event's subject is.
    pub enum EventKind("event") {
        /// A threat's hit lands.
        Attacked = "attacked",
        /// Any other hit lands. The subject is its damage type.
        Hurt = "hurt",
        /// The shield stops a hit.
        Blocked = "blocked",
        /// They gain an effect that they lacked. The amount is its level.
        Affected = "affected",
        Ignited = "ignited",
        /// They finish a food or a potion.
        Used = "used",
        Totem = "totem",
        /// The piece in a slot breaks.
        Broke = "broke",
        ShieldDisabled = "shield_disabled",
        ShieldBroke = "shield_broke",
        Died = "died",
    }
}

impl EventKind {
    pub(super) fn is_routine(self) -> bool {
        use EventKind as K;
        matches!(self, K::Attacked | K::Hurt | K::Blocked | K::Affected | K::Ignited | K::ShieldDisabled)
    }
}

/// One line of a fight's log.
#[apply(output)]
#[derive(Copy)]
pub struct Event {
    /// Ticks count from 0.
    pub tick: u32,
    /// To whom it happens.
    pub side: Side,
    /// What happens.
    pub kind: EventKind,
    /// The id of the threat, damage type, effect, item or slot, or an empty text.
    #[serde(serialize_with = "crate::shapes::serialize_id")]
    pub subject: &'static str,
    /// The final damage of a hit.
    pub amount: f32,
    /// Their health just after it.
    pub health: f32,
}

/// A player at the end of a fight, and their health through it.
#[apply(output)]
pub struct Standing {
    /// 0 if they are dead.
    pub health: f32,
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
    /// The items that they used of each supply.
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
        let place = self.ticks.partition_point(|&own| own <= tick.into()).saturating_sub(1);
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
    /// In order.
    pub events: Vec<Event>,
    /// The routine events past [`limits::LOGGED`], which the log leaves out.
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
    pub(super) fn new(world: World, you: Player, rival: Option<Player>) -> Self {
        let log = world.log.unwrap_or_default();
        Self {
            ending: Ending::of(you.body.is_alive(), rival.as_ref().is_none_or(|own| own.body.is_alive())),
            ticks: world.tick,
            you: you.standing(),
            rival: rival.map(Player::standing),
            events: log.events,
            events_left_out: log.routine.saturating_sub(limits::LOGGED),
        }
    }
}
