//! Java 1.21.11, which was compared with 26.1.2 routine by routine.

use super::Edition;
use super::offer::List::Without;
use super::offer::{Feature, Offer};
use super::rules::Rules;
use crate::minecraft::{Creature, DamageType as Type, ThreatKind};

pub(super) const RULES: Rules = Rules {
    offer: Offer {
        within: Some(Edition::Java26),
        types: Without(&[Type::SulfurCubeHot]),
        threats: Without(&[ThreatKind::SulfurCubeExplosion]),
        creatures: Without(&[Creature::SulfurCubeMedium, Creature::SulfurCubeSmall]),
        features: Without(&[Feature::StrongLeaders, Feature::LootChances]),
        ..Offer::ALL
    },
    ..super::java_26::RULES
};
