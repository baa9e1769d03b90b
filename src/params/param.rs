//! How a parameter is declared: its name, its type, and the answers that it feeds.

use std::marker::PhantomData;

use super::Part;
use super::name::Name;
use crate::minecraft::limits::LEVEL;
use crate::minecraft::{Effect, Enchantment};
use crate::text::Unit;
use crate::{Id, Limit};

/// A parameter of a type. [`Form::param`](super::form::Form::param) reads it.
#[derive(Clone, Copy)]
pub struct Param<T> {
    pub name: Name,
    pub part: Part,
    pub kind: T,
}

#[derive(Clone, Copy)]
pub struct Number {
    pub limit: Limit,
    pub(crate) unit: Unit,
}

/// A share from 0, which is typed as a percent.
#[derive(Clone, Copy)]
pub struct Share(pub Limit);

/// Of an enchantment or an effect.
#[derive(Clone, Copy)]
pub struct Level {
    pub limit: Limit,
    /// The highest that a row of levels offers.
    pub top: u32,
}

#[derive(Clone, Copy)]
pub struct Flag;

/// One of some ids.
#[derive(Clone, Copy)]
pub struct Choice<T>(PhantomData<T>);

/// An item's or a material's id, which enchantments may follow: `diamond_sword,sharpness:5`.
#[derive(Clone, Copy)]
pub struct ItemChoice;

/// Free text, of so many characters.
#[derive(Clone, Copy)]
pub struct Text(pub Limit);

/// So many entries between semicolons.
#[derive(Clone, Copy)]
pub struct List(pub Limit);

impl<T: Copy> Param<T> {
    pub const fn new(name: &'static str, kind: T) -> Self {
        Self { name: Name::new(name), part: Part::Result, kind }
    }

    /// Says that it feeds one part alone, and not the main result.
    pub const fn feeding(self, part: Part) -> Self {
        Self { part, ..self }
    }

    /// Says that it has one name, whoever's parameters are being read.
    pub const fn shared(self) -> Self {
        self.named(self.name.shared())
    }

    /// Gives it another name after `rival-` and `victim-`.
    pub const fn named_for_others(self, name: &'static str) -> Self {
        self.named(self.name.for_others(name))
    }

    pub const fn named(self, name: Name) -> Self {
        Self { name, ..self }
    }
}

pub(crate) const fn number(name: &'static str, limit: Limit, unit: Unit) -> Param<Number> {
    Param::new(name, Number { limit, unit })
}

pub(crate) const fn choice<T: Copy>(name: &'static str) -> Param<Choice<T>> {
    Param::new(name, Choice(PhantomData))
}

/// An enchantment's level, under the enchantment's name.
pub(crate) const fn level_of(enchantment: Enchantment) -> Param<Level> {
    Param::new(Enchantment::IDS[enchantment as usize], Level { limit: LEVEL, top: enchantment.max_level() })
}

/// The same for an effect.
pub(crate) const fn effect_level(effect: Effect) -> Param<Level> {
    Param::new(Effect::IDS[effect as usize], Level { limit: LEVEL, top: effect.max_level() })
}

impl Param<Level> {
    pub const fn within(self, limit: Limit) -> Self {
        Self { kind: Level { limit, ..self.kind }, ..self }
    }

    pub const fn topping_at(self, top: u32) -> Self {
        Self { kind: Level { top, ..self.kind }, ..self }
    }
}
