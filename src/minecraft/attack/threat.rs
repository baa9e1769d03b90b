use macro_rules_attribute::apply;

use crate::minecraft::checks::check_offered;
use crate::minecraft::data::threats::Formula;
use crate::minecraft::editions::Feature;
use crate::minecraft::{Edition, ThreatKind, limits};
use crate::{Error, ErrorCode, Id, Limit, Result};

/// The least whole drops at which each deals its maximum.
const FULL_ANVIL_DROP: f64 = 21.0;
const FULL_STALACTITE_DROP: f64 = 8.0;
/// All that a crafting grid holds beside paper and gunpowder.
pub(crate) const MOST_CRAFTED_STARS: f64 = 7.0;

/// A mob's attack or a hazard, with the figures that its strength depends on. Each is for some threats alone. With none,
/// a blast is taken at its closest, with no cover.
///
/// ```
/// use armorlab::armor::{Encounter, survival};
/// use armorlab::minecraft::{Attack, Threat, ThreatKind};
///
/// let attack = Attack::Threat(Threat::of(ThreatKind::FallingAnvilMax).with_drop(10.0));
/// assert_eq!(survival(&Encounter { attack, ..Encounter::default() })?.amount, 18.0);
/// # Ok::<(), armorlab::Error>(())
/// ```
#[apply(input)]
#[derive(Copy)]
#[non_exhaustive]
pub struct Threat {
    /// By default `creeper`.
    #[serde(rename = "threat")]
    pub kind: ThreatKind,
    /// Blocks from a blast or a firework. By default 0, or 2.975 from the wither's spawn blast.
    pub distance: Option<f64>,
    /// The share of the body that a blast reaches. By default 1.
    pub exposure: Option<f64>,
    /// The level of Power, for `player_bow_full`. By default 0.
    pub bow_power: Option<u32>,
    /// Blocks that an anvil or a stalactite fell. By default enough for its maximum.
    pub drop: Option<f64>,
    /// A stalactite's length in blocks. By default 1.
    pub length: Option<u32>,
    /// A firework's stars. By default 7.
    pub stars: Option<u32>,
    /// How fast a mob with a spear closes in, in blocks a second. By default the least at which it hurts.
    pub speed: Option<f64>,
}

setters!(Threat {
    with_kind -> kind: ThreatKind,
    with_distance -> distance: f64,
    with_exposure -> exposure: f64,
    with_bow_power -> bow_power: u32,
    with_drop -> drop: f64,
    with_length -> length: u32,
    with_stars -> stars: u32,
    with_speed -> speed: f64
});

impl Default for Threat {
    fn default() -> Self {
        Self::of(ThreatKind::Creeper)
    }
}

/// One of the figures of a [`Threat`].
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Detail {
    Distance,
    Exposure,
    BowPower,
    Drop,
    Length,
    Stars,
    Speed,
}

impl ThreatKind {
    pub(crate) fn details(self, edition: Edition) -> &'static [Detail] {
        let knows_drops = edition.has(Feature::DamageByDrop);
        match edition.threat(self).formula {
            Formula::Blast { .. } => &[Detail::Distance, Detail::Exposure],
            Formula::Bow => &[Detail::BowPower],
            Formula::Anvil if knows_drops => &[Detail::Drop],
            Formula::Stalactite if knows_drops => &[Detail::Drop, Detail::Length],
            Formula::Firework => &[Detail::Stars, Detail::Distance],
            Formula::Spear(_) => &[Detail::Speed],
            _ => &[],
        }
    }

    /// What stands in for a detail that is not given.
    pub(crate) fn usual(self, detail: Detail, edition: Edition) -> f64 {
        match (detail, edition.threat(self).formula) {
            (Detail::Distance, Formula::Blast { closest, .. }) => closest,
            (Detail::Drop, Formula::Stalactite) => FULL_STALACTITE_DROP,
            (Detail::Drop, _) => FULL_ANVIL_DROP,
            (Detail::Stars, _) => MOST_CRAFTED_STARS,
            (Detail::Exposure | Detail::Length, _) => 1.0,
            (Detail::Distance | Detail::BowPower | Detail::Speed, _) => 0.0,
        }
    }
}

impl Threat {
    /// A threat as the tables list it.
    ///
    /// ```
    /// use armorlab::minecraft::{Threat, ThreatKind};
    ///
    /// assert_eq!(Threat::of(ThreatKind::Tnt).distance, None);
    /// ```
    pub fn of(kind: ThreatKind) -> Self {
        Self {
            kind,
            distance: None,
            exposure: None,
            bow_power: None,
            drop: None,
            length: None,
            stars: None,
            speed: None,
        }
    }

    fn given(&self, detail: Detail) -> Option<f64> {
        match detail {
            Detail::Distance => self.distance,
            Detail::Exposure => self.exposure,
            Detail::BowPower => self.bow_power.map(f64::from),
            Detail::Drop => self.drop,
            Detail::Length => self.length.map(f64::from),
            Detail::Stars => self.stars.map(f64::from),
            Detail::Speed => self.speed,
        }
    }

    pub(crate) fn is_as_listed(&self) -> bool {
        *self == Self::of(self.kind)
    }

    pub(super) fn figure(&self, detail: Detail, edition: Edition) -> f64 {
        self.given(detail).unwrap_or(self.kind.usual(detail, edition))
    }

    pub(super) fn check(&self, edition: Edition) -> Result<()> {
        const FIELDS: [(Detail, &str, Limit); 7] = [
            (Detail::Distance, "distance", limits::BLOCKS),
            (Detail::Exposure, "exposure", limits::SHARE),
            (Detail::BowPower, "bowPower", limits::LEVEL),
            (Detail::Drop, "drop", limits::BLOCKS),
            (Detail::Length, "length", limits::LENGTH),
            (Detail::Stars, "stars", limits::STARS),
            (Detail::Speed, "speed", limits::SPEED),
        ];
        check_offered("threat", self.kind, |kind| kind.is_in(edition))?;
        for (detail, field, limit) in FIELDS {
            let Some(figure) = self.given(detail) else { continue };
            limit.check(field, figure)?;
            let is_read_in = |edition: &Edition| self.kind.details(*edition).contains(&detail);
            if !is_read_in(&edition) {
                let code =
                    if Edition::ALL.iter().any(is_read_in) { ErrorCode::NotInEdition } else { ErrorCode::NotUsed };
                return Err(Error::new(code, field));
            }
        }
        Ok(())
    }
}
