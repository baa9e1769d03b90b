//! A player's gear, food and healing.

use super::RIVAL;
use super::attacker::{named, read_attacker};
use super::victim::read_set;
use crate::fight::{
    Consumable, ENOUGH_TO_HEAL, Edition, Fighter, GameEnchantment, Material, PerSlot, Supply, Worn, limits,
};
use crate::minecraft::editions::Feature;
use crate::params::choices::Choices;
use crate::params::form::Form;
use crate::params::gear::read_pieces;
use crate::params::param::{Entry, entries};
use crate::text::Unit;
use crate::{Id, Limit};

const NOTHING: &str = "none";
const PERCENT_LEFT: Limit = Limit::decimal(0.1, 100.0);

/// Those of a kind that the edition has. The others of that kind are set aside.
fn consumables(is_of_kind: fn(Consumable) -> bool, edition: Edition) -> Choices {
    let offered = Consumable::ids_where(|own| is_of_kind(own) && own.is_in(edition));
    Choices { group: Consumable::GROUP, offered, known: Consumable::ids_where(is_of_kind) }
}

fn read_item(form: &mut Form, name: &str, mut choices: Choices) -> Option<Consumable> {
    choices.offered.insert(0, NOTHING);
    choices.known.push(NOTHING);
    Consumable::from_id(form.param(name).id(choices, NOTHING))
}

fn read_supplies(form: &mut Form, prefix: &str, edition: Edition) -> Vec<Supply> {
    let (by, usual) = (named(prefix, "heal"), Supply::default());
    let item = read_item(form, &by, consumables(Consumable::helps, edition));
    let count = form.param(&named(prefix, "heals")).offered_by(&by, item.is_some());
    let count = count.number(limits::COUNT, Unit::None, usual.count.into()) as u32;
    let below = form.param(&named(prefix, "heal-below")).offered_by(&by, item.is_some());
    let below = below.number(limits::POINTS, Unit::Health, usual.below.into()) as f32;
    let splash = form.param(&named(prefix, "splash")).offered_by(&by, item.is_some_and(Consumable::is_potion)).flag();
    let heal = item.map(|item| Supply { item, count, below, splash, ..usual });
    let food = read_item(form, &named(prefix, "food"), consumables(Consumable::feeds, edition));
    let meal =
        |item| Supply { item, count: limits::COUNT.max as u32, below: 0.0, food_below: ENOUGH_TO_HEAL, splash: false };
    heal.into_iter().chain(food.map(meal)).collect()
}

fn read_prepared(form: &mut Form, prefix: &str, edition: Edition) -> Vec<Consumable> {
    let (language, choices) = (form.language, consumables(Consumable::helps, edition));
    let parse = |text: &str| {
        let mut all = Vec::new();
        for text in entries(text, &[';', ',']) {
            let id = choices.find(text, language)?;
            all.push(Entry { text: id.into(), is_offered: choices.offered.contains(&id) });
        }
        Ok(all)
    };
    let field = form.param(&named(prefix, "potions")).list("", limits::SUPPLIES, &parse);
    entries(&field.value, &[';']).into_iter().filter_map(Consumable::from_id).collect()
}

fn read_fighter(form: &mut Form, prefix: &str, pieces: &PerSlot<Worn>, edition: Edition) -> Fighter {
    let usual = Fighter::default();
    let thorns = form.param(&named(prefix, "thorns")).level(0);
    let mut number = |name, limit, unit, usual: f32| form.param(&named(prefix, name)).number(limit, unit, usual.into());
    let share_left = number("durability", PERCENT_LEFT, Unit::Share, 100.0) / 100.0;
    let worn = PerSlot::from_fn(|slot| {
        let Worn { material, enchantments, .. } = pieces.get(slot);
        let left = (f64::from(material.durability(slot)) * share_left).ceil() as u32;
        let enchantments = enchantments.with(GameEnchantment::Thorns, if material.is_armor() { thorns } else { 0 });
        Worn { material, enchantments, durability: (left > 0).then_some(left) }
    });
    let health = number("health", limits::HEALTH, Unit::Health, usual.health) as f32;
    let food = number("hunger", limits::FOOD, Unit::None, usual.food as f32) as u32;
    let saturation = number("saturation", limits::POINTS, Unit::None, usual.saturation) as f32;
    let resistance = form.param(&named(prefix, "resistance")).level(0);
    let totems = form.param(&named(prefix, "totems")).offered_by("edition", edition.has(Feature::Totem));
    let totems = totems.number(limits::COUNT, Unit::None, 0.0) as u32;
    let (supplies, prepared) = (read_supplies(form, prefix, edition), read_prepared(form, prefix, edition));
    Fighter { health, food, saturation, resistance, totems, prepared, supplies, ..usual.with_pieces(worn) }
}

/// Their gear has the armor calculator's parameters.
pub(super) fn read_you(form: &mut Form, edition: Edition) -> Fighter {
    let pieces = read_pieces(form, edition);
    if !form.has("material") {
        form.amend("material", &|field| field.linked = None);
    }
    read_fighter(form, "", &PerSlot::from_fn(|slot| pieces.get(slot).into()), edition)
}

pub(super) fn read_rival(form: &mut Form, edition: Edition) -> Fighter {
    let attacker = read_attacker(form, RIVAL, edition);
    let sets = Choices::offering(|own: Material| own.makes_a_set() && own.is_in(edition));
    let set = form.param("rival-armor").choice(sets, Material::Diamond);
    let pieces = read_set(form, RIVAL, set, edition);
    Fighter { attacker, ..read_fighter(form, RIVAL, &pieces, edition) }
}
