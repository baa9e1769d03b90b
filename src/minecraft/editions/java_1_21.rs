//! Java 1.21.1.

use super::Edition;
use super::offer::List::Without;
use super::offer::Offer;
use super::rules::{Differences, Rules};
use crate::minecraft::{DamageType as Type, ThreatKind};

pub(super) const RULES: Rules = Rules {
    first_power_level: 0.5,
    offer: Offer {
        within: Some(Edition::Java1_21_4),
        types: Without(&[Type::EnderPearl, Type::MaceSmash]),
        threats: Without(&[ThreatKind::Creaking]),
        ..Offer::ALL
    },
    ..super::java_1_21_4::RULES
};

pub(super) const UNLIKE_TODAY: Differences = Differences {
    renamed: &[(Type::EnderPearl, Type::Fall), (Type::MaceSmash, Type::PlayerAttack)],
    ..Differences::NONE
};
