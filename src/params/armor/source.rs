//! The kinds of attack, and the parameters that each reads.

use crate::armor::{DamageType, Edition, Threat};
use crate::minecraft::editions::Feature;

ids! {
    /// A value of the `attack` parameter.
    pub enum Source("attack") {
        Hit = "hit",
        /// A listed threat. A blast is taken at its strongest.
        Threat = "threat",
        Melee = "melee",
        /// A mace's smash as survival has it, whatever `weapon` and `sharpness` say.
        Mace = "mace",
        Fall = "fall",
        Explosion = "explosion",
        /// A listed blast at a distance. Widgets show it as a threat.
        Blast = "blast",
    }
}

impl Source {
    /// The parameters that it always reads, in the order that widgets show them.
    pub(super) fn parameters(self) -> &'static [&'static str] {
        match self {
            Self::Hit => &["damage", "type", "by-mob", "previous", "breach"],
            Self::Threat => &["threat"],
            Self::Melee => &["weapon", "sharpness", "strength", "weakness", "charge", "critical", "breach"],
            Self::Mace => &["height", "density", "strength", "weakness", "charge", "critical", "breach"],
            Self::Fall => &["height", "surface", "jump-boost"],
            Self::Explosion => &["blast", "distance", "cover", "power"],
            Self::Blast => &["threat", "distance", "cover"],
        }
    }

    pub(super) fn is_in(self, edition: Edition) -> bool {
        match self {
            Self::Hit | Self::Melee => true,
            Self::Threat | Self::Blast => edition.has_threats(),
            Self::Mace => edition.has_mace(),
            Self::Fall => edition.has_falls(),
            Self::Explosion => edition.has(Feature::Blasts),
        }
    }

    /// Itself, or what stands in for it in an edition that lacks it.
    pub(super) fn or_stand_in(self, edition: Edition) -> Self {
        match self {
            _ if self.is_in(edition) => self,
            Self::Mace => Self::Melee,
            _ => Self::Hit,
        }
    }

    /// The kind under which widgets list it.
    pub(super) fn listed(self) -> Self {
        if self == Self::Blast { Self::Threat } else { self }
    }

    /// The kind that the given parameters imply, where `attack` names none. `threat` is the one given and in force.
    pub(super) fn implied(is_given: &dyn Fn(&str) -> bool, kind: DamageType, threat: Option<Threat>) -> Self {
        let is_blast = is_given("power") || is_given("distance") || is_given("cover");
        let is_fall = if kind == DamageType::Fall {
            is_given("height") || !is_given("damage")
        } else {
            is_given("height") && !is_given("type")
        };
        match threat {
            Some(threat) if !is_blast || threat.power().is_none() => Self::Threat,
            _ if is_given("weapon") => Self::Melee,
            Some(_) if !is_given("power") => Self::Blast,
            _ if is_blast || is_given("blast") => Self::Explosion,
            _ if is_fall => Self::Fall,
            _ => Self::Hit,
        }
    }
}
