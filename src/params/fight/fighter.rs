//! A player's gear, food and healing. Both sides of a duel are read alike.

use crate::fight::{Fighter, Supply, limits};
use crate::minecraft::body::hunger::ENOUGH_TO_HEAL;
use crate::minecraft::editions::Feature;
use crate::minecraft::{Consumable, Edition, Enchantment, Gear, Player};
use crate::params::choices::Choices;
use crate::params::form::Form;
use crate::params::minecraft::EDITION;
use crate::params::minecraft::gear::{Sets, read_gear};
use crate::params::minecraft::player::{RESISTANCE, read_player, read_totems};
use crate::params::param::{Choice, Flag, List, Number, Param, choice, level_of, number};
use crate::params::values::{Entry, each};
use crate::text::Unit;
use crate::{Id, Limit};

pub(super) const DURABILITY: Param<Number> = number("durability", Limit::decimal(0.1, 100.0), Unit::Share);
const HUNGER: Param<Number> = number("hunger", limits::FOOD, Unit::None);
const SATURATION: Param<Number> = number("saturation", limits::POINTS, Unit::None);
pub(super) const HEAL: Param<Choice<Consumable>> = choice("heal");
pub(super) const HEALS: Param<Number> = number("heals", limits::COUNT, Unit::None);
pub(super) const HEAL_BELOW: Param<Number> = number("heal-below", limits::POINTS, Unit::Health);
const SPLASH: Param<Flag> = Param::new("splash", Flag);
const FOOD: Param<Choice<Consumable>> = choice("food");
const POTIONS: Param<List> = Param::new("potions", List(limits::SUPPLIES));

const NOTHING: &str = "none";

fn consumables(is_of_kind: fn(Consumable) -> bool, edition: Edition) -> Choices {
    Choices::among(is_of_kind, |item| item.is_in(edition))
}

fn read_item(form: &mut Form, param: Param<Choice<Consumable>>, mut choices: Choices) -> Option<Consumable> {
    choices.offered.insert(0, NOTHING);
    choices.known.push(NOTHING);
    form.param(param).read(&choices, NOTHING)
}

fn read_supplies(form: &mut Form, edition: Edition) -> Vec<Supply> {
    let (item, usual) = (read_item(form, HEAL, consumables(Consumable::helps, edition)), Supply::default());
    let count = form.param(HEALS).offered_if(item.is_some(), HEAL.name).whole_or(usual.count);
    let below = form.param(HEAL_BELOW).offered_if(item.is_some(), HEAL.name).or(usual.below.into()) as f32;
    let splash = form.param(SPLASH).offered_if(item.is_some_and(Consumable::is_potion), HEAL.name).read();
    let heal = item.map(|item| Supply { item, count, below, splash, ..usual });
    let food = read_item(form, FOOD, consumables(Consumable::feeds, edition));
    let meal =
        |item| Supply { item, count: limits::COUNT.max as u32, below: 0.0, food_below: ENOUGH_TO_HEAL, splash: false };
    heal.into_iter().chain(food.map(meal)).collect()
}

fn read_prepared(form: &mut Form, edition: Edition) -> Vec<Consumable> {
    let (language, choices) = (form.language, consumables(Consumable::helps, edition));
    let read = |text: &str| {
        let id = choices.find(text, language)?;
        Ok(Entry { value: Consumable::from_id(id), text: id.into(), counts: choices.offered.contains(&id) })
    };
    let (prepared, _) = form.param(POTIONS).read("", &|text| each(text, &[';', ','], read));
    prepared.into_iter().filter(|entry| entry.counts).filter_map(|entry| entry.value).collect()
}

/// Thorns and wear are given for the whole set. What is written on a piece stays.
fn read_used_gear(form: &mut Form, sets: &Sets, edition: Edition) -> Gear {
    let gear = read_gear(form, sets, edition);
    let has_thorns = edition.has(Feature::Thorns);
    let thorns = form.param(level_of(Enchantment::Thorns)).offered_if(has_thorns, EDITION.name).or(0);
    let share_left = form.param(DURABILITY).or(100.0) / 100.0;
    Gear::from_fn(|slot| {
        let mut piece = *gear.get(slot);
        if piece.item.is_armor() && (piece.level(Enchantment::Thorns) == 0 || !has_thorns) {
            piece = piece.with(Enchantment::Thorns, thorns);
        }
        let when_new = piece.item.durability();
        if piece.damage == 0 {
            piece.damage = when_new - (f64::from(when_new) * share_left).ceil() as u32;
        }
        piece
    })
}

pub(super) fn read_fighter(form: &mut Form, sets: &Sets, edition: Edition) -> Fighter {
    let (gear, usual) = (read_used_gear(form, sets, edition), Fighter::default());
    let player = read_player(form, gear, edition);
    let food = form.param(HUNGER).whole_or(usual.food);
    let saturation = form.param(SATURATION).or(usual.saturation.into()) as f32;
    let player = Player { resistance: form.param(RESISTANCE).or(0), totems: read_totems(form, edition), ..player };
    Fighter {
        player,
        food,
        saturation,
        supplies: read_supplies(form, edition),
        prepared: read_prepared(form, edition),
        ..usual
    }
}
