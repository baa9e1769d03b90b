use macro_rules_attribute::apply;

use crate::minecraft::checks::{check_offered, offered};
use crate::minecraft::data::damage_types::{ALWAYS_SCALES, PROJECTILE};
use crate::minecraft::data::effects::AfterEffect;
use crate::minecraft::editions::{Feature, MobTest};
use crate::minecraft::{DamageType, Difficulty, Edition, limits};
use crate::{Limit, Result};

/// A hit given as a plain number.
#[apply(input)]
#[derive(Copy)]
pub struct Hit {
    /// The damage before difficulty and any defense. By default 1.
    pub amount: f32,
    /// By default `player_attack`.
    #[serde(rename = "type")]
    pub kind: DamageType,
    /// Whether a mob is the cause, so that difficulty applies. Through 1.16.5 it does not to projectiles and potions.
    pub by_mob: bool,
    /// The level of Breach on the weapon.
    pub breach: u32,
    /// The last hit, if it is still inside its invulnerability frames.
    pub previous: f32,
}

impl Default for Hit {
    fn default() -> Self {
        Self { amount: 1.0, kind: DamageType::PlayerAttack, by_mob: false, breach: 0, previous: 0.0 }
    }
}

impl Hit {
    pub(crate) fn of(kind: DamageType, amount: f32) -> Self {
        Self { amount, kind, ..Self::default() }
    }

    pub(crate) fn scales_with_difficulty(&self, edition: Edition) -> bool {
        match (edition.rules().scaling.mob, self.kind) {
            (MobTest::Toucher, DamageType::PlayerExplosion) => self.by_mob,
            (MobTest::Toucher, kind) if kind == DamageType::IndirectMagic || kind.has_any(PROJECTILE) => false,
            (_, kind) => self.by_mob || kind.has_any(ALWAYS_SCALES),
        }
    }

    pub(crate) fn after_difficulty(&self, difficulty: Difficulty, edition: Edition) -> f32 {
        let damage = self.amount;
        match difficulty {
            _ if !self.scales_with_difficulty(edition) => damage,
            Difficulty::Peaceful => 0.0,
            Difficulty::Easy if edition.rules().scaling.easy_may_raise => damage / 2.0 + 1.0,
            Difficulty::Easy => (damage / 2.0 + 1.0).min(damage),
            Difficulty::Normal => damage,
            Difficulty::Hard => damage * 3.0 / 2.0,
        }
    }

    pub(crate) fn check(&self, edition: Edition) -> Result<()> {
        Limit::check_each(&[
            ("amount", &limits::DAMAGE, self.amount.into()),
            ("breach", &limits::LEVEL, self.breach.into()),
            ("previous", &limits::DAMAGE, self.previous.into()),
        ])?;
        offered("breach", edition.has_mace() || self.breach == 0)?;
        offered("previous", edition.has(Feature::Frames) || self.previous == 0.0)?;
        check_offered("type", self.kind, |kind| kind.is_in(edition))
    }
}

/// An attack as the hits that the game deals.
#[derive(Clone, Copy)]
#[allow(clippy::struct_excessive_bools, reason = "they are independent facts")]
pub(crate) struct Strike {
    /// The hit at its strongest.
    pub hit: Hit,
    /// A hit that lands first, in the same tick.
    pub opening: Option<Hit>,
    /// The weakest amount. Unless it is approximate or Bedrock's, the amounts up to the strongest go in steps of 1.
    pub lowest: f32,
    pub stops_at_health: f32,
    pub approximate: bool,
    /// Whether sources differ on it, so that its amounts are those of their readings.
    pub is_disputed: bool,
    pub is_maximum: bool,
    pub is_minimum: bool,
    pub is_too_slow: bool,
    pub disables_shield: bool,
    pub after_effect: Option<AfterEffect>,
}

impl Strike {
    pub fn of(hit: Hit) -> Self {
        Self {
            hit,
            opening: None,
            lowest: hit.amount,
            stops_at_health: 0.0,
            approximate: false,
            is_disputed: false,
            is_maximum: false,
            is_minimum: false,
            is_too_slow: false,
            disables_shield: false,
            after_effect: None,
        }
    }

    pub fn with_amount(self, amount: f32) -> Self {
        Self { hit: Hit { amount, ..self.hit }, lowest: amount, ..self }
    }
}
