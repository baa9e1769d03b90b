//! A threat that keeps at a player.

use macro_rules_attribute::apply;

use super::limits;
use crate::minecraft::data::threats::{Formula, Pace};
use crate::minecraft::limits::{ATTRIBUTE, MOB_HEALTH, TICKS};
use crate::minecraft::{Attack, DamageType, Difficulty, Edition, ThreatKind};
use crate::{Error, ErrorCode, Limit, Result};

/// Some like attackers.
///
/// ```
/// use armorlab::fight::{Foe, Outlast, outlast};
/// use armorlab::minecraft::ThreatKind;
///
/// let enderman = Foe::default().with_attack(ThreatKind::Enderman.into()).with_from(100).with_every(20);
/// let fight = Outlast::default().with_foes(vec![enderman]).with_natural_regeneration(false);
/// assert_eq!(outlast(&fight)?.course.ticks, 140);
/// # Ok::<(), armorlab::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(from = "WrittenFoe", into = "WrittenFoe")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(as = "WrittenFoe"))]
#[non_exhaustive]
pub struct Foe {
    /// By default a zombie's.
    pub attack: Attack,
    /// By default 1. Each starts 10 ticks after the one before.
    pub count: u32,
    /// The ticks between each one's attacks. By default the game's; it is needed where the game fixes none.
    pub every: Option<u32>,
    /// The tick at which it starts. By default 10 for each foe before it in the list.
    pub from: Option<u32>,
    /// For how many ticks it keeps on. By default to the end, or for as long as its cloud lasts.
    pub lasts: Option<u32>,
    /// In place of its mob's own health, for a player who fights back.
    pub health: Option<f32>,
    /// In place of its armor points. The player's `uncapped` holds for it too.
    pub armor: Option<f32>,
    /// In place of its toughness.
    pub toughness: Option<f32>,
}

setters!(Foe { with_attack -> attack: Attack, with_count -> count: u32, with_every -> every: u32, with_from -> from: u32, with_lasts -> lasts: u32, with_health -> health: f32, with_armor -> armor: f32, with_toughness -> toughness: f32 });

impl Default for Foe {
    fn default() -> Self {
        Self {
            attack: ThreatKind::Zombie.into(),
            count: 1,
            every: None,
            from: None,
            lasts: None,
            health: None,
            armor: None,
            toughness: None,
        }
    }
}

impl Foe {
    pub(super) fn check(&self, edition: Edition) -> Result<()> {
        let is_listed = WrittenFoe::from(*self).threat.is_some();
        self.attack.check(edition).map_err(|error| error.inside(if is_listed { "" } else { "attack" }))?;
        Limit::check_each(&[
            ("count", &limits::ALIKE, self.count.into()),
            ("every", &TICKS, self.every.unwrap_or(1).into()),
            ("from", &limits::TICK, self.from.unwrap_or(0).into()),
            ("lasts", &TICKS, self.lasts.unwrap_or(1).into()),
        ])?;
        MOB_HEALTH.check_optional("health", self.health)?;
        ATTRIBUTE.check_optional("armor", self.armor).and(ATTRIBUTE.check_optional("toughness", self.toughness))?;
        if self.pace(Difficulty::Normal, edition) == Pace::Unknown {
            return Err(Error::new(ErrorCode::Missing, "every").with_limit(TICKS));
        }
        Ok(())
    }

    pub(super) fn pace(&self, difficulty: Difficulty, edition: Edition) -> Pace {
        self.every.map_or(self.attack.pace(difficulty, edition), |ticks| Pace::Every(ticks as u16))
    }

    pub(super) fn has_chance(&self, difficulty: Difficulty, edition: Edition) -> bool {
        let strike = self.attack.strike(difficulty, edition);
        matches!(self.pace(difficulty, edition), Pace::Between { .. })
            || (strike.lowest < strike.hit.amount && !self.has_unknown_odds(difficulty, edition))
            || (strike.hit.kind == DamageType::InFire && strike.after_effect.is_none())
    }

    /// Whether its strength is a range that cannot be rolled, so that a fight takes the high end.
    pub(crate) fn has_unknown_odds(&self, difficulty: Difficulty, edition: Edition) -> bool {
        let strike = self.attack.strike(difficulty, edition);
        let is_tallied =
            self.attack.threat_kind().is_some_and(|kind| edition.threat(kind).formula == Formula::TalliedBow);
        edition.is_recorded() && (strike.lowest < strike.hit.amount || strike.hit.breach > 0) && !is_tallied
    }
}

/// Some like threats. They are as the armor calculator lists them, so a blast is at its strongest.
#[apply(input)]
#[derive(Copy)]
pub struct WrittenFoe {
    /// By default `zombie`.
    pub threat: Option<ThreatKind>,
    /// In place of `threat`, any attack that the armor calculator takes.
    pub attack: Option<Attack>,
    /// By default 1. Each starts 10 ticks after the one before.
    pub count: u32,
    /// The ticks between each one's attacks. By default the game's; it is needed where the game fixes none.
    pub every: Option<u32>,
    /// The tick at which it starts. By default 10 for each foe before it in the list.
    pub from: Option<u32>,
    /// For how many ticks it keeps on. By default to the end, or for as long as its cloud lasts.
    pub lasts: Option<u32>,
    /// In place of its mob's own health, for a player who fights back.
    pub health: Option<f32>,
    /// In place of its armor points. The player's `uncapped` holds for it too.
    pub armor: Option<f32>,
    /// In place of its toughness.
    pub toughness: Option<f32>,
}

impl Default for WrittenFoe {
    fn default() -> Self {
        Foe::default().into()
    }
}

impl From<Foe> for WrittenFoe {
    fn from(Foe { attack, count, every, from, lasts, health, armor, toughness }: Foe) -> Self {
        let threat = attack.threat_kind().filter(|&kind| attack == kind.into());
        Self { threat, attack: threat.is_none().then_some(attack), count, every, from, lasts, health, armor, toughness }
    }
}

impl From<WrittenFoe> for Foe {
    fn from(WrittenFoe { threat, attack, count, every, from, lasts, health, armor, toughness }: WrittenFoe) -> Self {
        Self {
            attack: attack.or(threat.map(Attack::from)).unwrap_or(Self::default().attack),
            count,
            every,
            from,
            lasts,
            health,
            armor,
            toughness,
        }
    }
}
