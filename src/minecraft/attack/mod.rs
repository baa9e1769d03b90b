use macro_rules_attribute::apply;

use super::{
    DamageType, Defender, DetailedThreat, Difficulty, Edition, Explosion, Fall, Melee, SpearCharge, Threat, limits,
};
use crate::minecraft::damage_type::{ALWAYS_SCALES, PROJECTILE};
use crate::minecraft::editions::{Feature, MobTest};
use crate::minecraft::offered;
use crate::{Error, ErrorCode, Id, Limit, Result};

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
    pub(crate) fn scales_with_difficulty(&self, edition: Edition) -> bool {
        match (edition.rules().scaling.mob, self.kind) {
            (MobTest::Unknown, _) => false,
            (MobTest::Toucher, DamageType::PlayerExplosion) => self.by_mob,
            (MobTest::Toucher, kind) if kind == DamageType::IndirectMagic || kind.has_any(PROJECTILE) => false,
            (_, kind) => self.by_mob || kind.has_any(ALWAYS_SCALES),
        }
    }

    pub(super) fn after_difficulty(&self, difficulty: Difficulty, edition: Edition) -> f32 {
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

    pub(super) fn check(&self, edition: Edition) -> Result<()> {
        Limit::check_each(&[
            ("amount", &limits::DAMAGE, self.amount.into()),
            ("breach", &limits::LEVEL, self.breach.into()),
            ("previous", &limits::DAMAGE, self.previous.into()),
        ])?;
        offered("breach", edition.has_mace() || self.breach == 0)?;
        offered("byMob", edition.has_difficulty() || !self.by_mob)?;
        offered("previous", edition.has(Feature::Frames) || self.previous == 0.0)?;
        check_offered("type", self.kind, |kind| kind.is_in(edition))
    }
}

/// Refuses an id that the edition lacks, and lists those that it has.
pub(crate) fn check_offered<T: Id>(field: &str, member: T, is_offered: impl Fn(T) -> bool) -> Result<()> {
    if is_offered(member) {
        return Ok(());
    }
    Err(Error::new(ErrorCode::NotInEdition, field).with_choices(T::ids_where(is_offered)))
}

/// What hits the player.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Attack {
    /// A plain number.
    Hit(Hit),
    /// A mob's attack or a hazard.
    Threat(Threat),
    /// Another player's weapon.
    Melee(Melee),
    /// The ground.
    Fall(Fall),
    /// A blast at a distance.
    Explosion(Explosion),
    /// Another player's spear, held out at speed.
    SpearCharge(SpearCharge),
    /// A threat at a distance, drop or speed of its own.
    DetailedThreat(DetailedThreat),
}

impl Default for Attack {
    fn default() -> Self {
        Self::Hit(Hit::default())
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
    /// The weakest amount. Unless it is approximate or an estimate, the amounts up to the strongest go in steps of 1.
    pub lowest: f32,
    pub stops_at_health: f32,
    pub approximate: bool,
    pub is_maximum: bool,
    pub is_minimum: bool,
    pub is_too_slow: bool,
    pub disables_shield: bool,
}

impl Strike {
    pub fn of(hit: Hit) -> Self {
        Self {
            hit,
            opening: None,
            lowest: hit.amount,
            stops_at_health: 0.0,
            approximate: false,
            is_maximum: false,
            is_minimum: false,
            is_too_slow: false,
            disables_shield: false,
        }
    }

    pub fn with_amount(self, amount: f32) -> Self {
        Self { hit: Hit { amount, ..self.hit }, lowest: amount, ..self }
    }
}

impl Attack {
    pub(super) fn check(&self, edition: Edition) -> Result<()> {
        let (name, checked) = match self {
            Self::Hit(hit) => ("hit", hit.check(edition)),
            Self::Threat(threat) => ("threat", check_offered("", *threat, |threat| threat.is_in(edition))),
            Self::Melee(melee) => ("melee", melee.check(edition)),
            Self::Fall(fall) => ("fall", fall.check(edition)),
            Self::Explosion(explosion) => ("explosion", explosion.check(edition)),
            Self::SpearCharge(charge) => ("spearCharge", charge.check(edition)),
            Self::DetailedThreat(threat) => ("detailedThreat", threat.check(edition)),
        };
        checked.map_err(|error| error.inside(name))
    }

    pub(crate) fn depends_on_difficulty(&self, edition: Edition) -> bool {
        let mut strikes = Difficulty::ALL.iter().map(|&difficulty| self.strike(difficulty, edition));
        let usual = self.strike(Difficulty::Normal, edition);
        // Hunger deals the same on each, but stops at another health.
        usual.hit.scales_with_difficulty(edition) || strikes.any(|own| own.stops_at_health != usual.stops_at_health)
    }

    pub(crate) fn strike(&self, difficulty: Difficulty, edition: Edition) -> Strike {
        match self {
            Self::Hit(hit) => Strike::of(*hit),
            Self::Threat(threat) => DetailedThreat::of(*threat).strike(difficulty, edition),
            Self::DetailedThreat(threat) => threat.strike(difficulty, edition),
            Self::Melee(melee) => melee.strike(edition, 0.0),
            Self::SpearCharge(charge) => charge.strike(0.0),
            Self::Fall(fall) => Strike::of(fall.hit(edition)),
            Self::Explosion(explosion) => {
                Strike::of(Hit { amount: explosion.damage(edition), kind: DamageType::Explosion, ..Hit::default() })
            }
        }
    }
}

/// A player, what hits them, and the world in which it happens.
#[apply(input)]
#[derive(Copy)]
pub struct Encounter {
    /// By default a healthy player with no gear.
    pub defender: Defender,
    /// By default a melee hit of 1.
    pub attack: Attack,
    /// By default `normal`.
    pub difficulty: Difficulty,
    /// By default `26.2`.
    pub edition: Edition,
}

impl Default for Encounter {
    fn default() -> Self {
        Self {
            defender: Defender::default(),
            attack: Attack::default(),
            difficulty: Difficulty::Normal,
            edition: Edition::Java26,
        }
    }
}

impl Encounter {
    pub(super) fn check(&self) -> Result<()> {
        self.defender.check(self.edition).map_err(|error| error.inside("defender"))?;
        self.attack.check(self.edition).map_err(|error| error.inside("attack"))
    }

    pub(super) fn strike(&self) -> Strike {
        self.attack.strike(self.difficulty, self.edition)
    }
}
