//! The one reader each of an item, a player and an attack, for every Minecraft calculator.

pub(crate) mod attacker;
pub(crate) mod attacks;
pub(crate) mod gear;
pub(crate) mod gear_edits;
pub(crate) mod item;
pub(crate) mod kit_query;
pub(crate) mod player;
pub(crate) mod threats;
pub(crate) mod wish;

use super::param::{Choice, Param, choice};
use crate::minecraft::{Difficulty, Edition};

pub(crate) const EDITION: Param<Choice<Edition>> = choice("edition").shared();
pub(crate) const DIFFICULTY: Param<Choice<Difficulty>> = choice("difficulty").shared();
