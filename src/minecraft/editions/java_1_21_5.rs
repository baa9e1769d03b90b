//! Java 1.21.5. Only its data and changelog were seen, and its formulas are taken to be 1.21.8's.

use super::Edition;
use super::offer::List::Without;
use super::offer::Offer;
use super::rules::Rules;
use crate::minecraft::Creature;

pub(super) const RULES: Rules = Rules {
    offer: Offer { within: Some(Edition::Java1_21_8), creatures: Without(&[Creature::HappyGhast]), ..Offer::ALL },
    ..super::java_1_21_8::RULES
};
