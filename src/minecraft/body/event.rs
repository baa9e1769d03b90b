//! What a fight's log holds.

use macro_rules_attribute::apply;

ids! {
    /// One of the two in a fight.
    pub enum Side("side") {
        You = "you",
        Rival = "rival",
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
        /// Their weapon breaks. In a duel they fight on bare-handed, and against mobs with a new one.
        WeaponBroke = "weapon_broke",
        /// Their shield stuns the threat that it stopped.
        Stunned = "stunned",
    }
}

impl EventKind {
    pub(super) fn is_routine(self) -> bool {
        use EventKind as K;
        matches!(self, K::Attacked | K::Hurt | K::Blocked | K::Affected | K::Ignited | K::ShieldDisabled | K::Stunned)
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
    /// If that is a mob, its place in the order of attack.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub mob: Option<u32>,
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
