//! Java 1.21.6 to 1.21.8, of which the last was compared with 26.1.2 routine by routine.

use super::Edition;
use super::offer::List::Without;
use super::offer::Offer;
use super::rules::Rules;
use crate::minecraft::{Creature, Material};

pub(super) const RULES: Rules = Rules {
    offer: Offer {
        within: Some(Edition::Java1_21_10),
        materials: Without(&[Material::Copper]),
        creatures: Without(&[Creature::CopperGolem]),
        ..Offer::ALL
    },
    ..super::java_1_21_10::RULES
};
