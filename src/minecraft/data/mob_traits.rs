//! What sets some mobs apart.

pub(crate) type Traits = u32;

/// Its spawn category, which is good only for sorting a list.
pub(crate) const HOSTILE: Traits = 1;
pub(crate) const UNDEAD: Traits = 1 << 1;
pub(crate) const ARTHROPOD: Traits = 1 << 2;
pub(crate) const AQUATIC: Traits = 1 << 3;
pub(crate) const FIRE_IMMUNE: Traits = 1 << 4;
/// In ordinary play. Armor that a command puts on any mob counts too.
pub(crate) const WEARS_ARMOR: Traits = 1 << 5;
/// A horse's or a nautilus's.
pub(crate) const WEARS_BODY_ARMOR: Traits = 1 << 6;
pub(crate) const WEARS_WOLF_ARMOR: Traits = 1 << 7;
pub(crate) const RESISTS_MAGIC: Traits = 1 << 8;
pub(crate) const HEALS_EACH_SECOND: Traits = 1 << 9;
pub(crate) const HEALS_TWICE_A_SECOND: Traits = 1 << 10;
/// No projectile reaches it, nor any potion.
pub(crate) const DODGES: Traits = 1 << 11;
/// Thrown tridents count as arrows.
pub(crate) const IGNORES_ARROWS: Traits = 1 << 12;
pub(crate) const IGNORES_ARROWS_AT_HALF: Traits = 1 << 13;
pub(crate) const ROLLS_UP: Traits = 1 << 14;
pub(crate) const ROLLED_UP: Traits = 1 << 15;
/// No blow on it is critical, and potions and charges always hit its body.
pub(crate) const DRAGON: Traits = 1 << 16;
pub(crate) const TAKES_A_QUARTER: Traits = 1 << 17;
/// This and those below are left out of a fight, and only noted.
pub(crate) const HEALTH_VARIES: Traits = 1 << 18;
pub(crate) const MAY_LEAD: Traits = 1 << 19;
pub(crate) const HEALS_SLOWLY: Traits = 1 << 20;
pub(crate) const DRINKS_POTIONS: Traits = 1 << 21;
pub(crate) const HAS_A_HEART: Traits = 1 << 22;
pub(crate) const SPIKES: Traits = 1 << 23;
pub(crate) const SPLITS: Traits = 1 << 24;
