//! How a player came out of a fight.

use macro_rules_attribute::apply;

use crate::Series;
use crate::minecraft::PerSlot;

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
