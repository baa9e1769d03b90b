//! The book that is wanted from a librarian.

use crate::enchanting::{Trade, limits};
use crate::minecraft::editions::Feature;
use crate::minecraft::{Edition, Enchantment};
use crate::params::Show;
use crate::params::choices::Choices;
use crate::params::form::Form;
use crate::params::minecraft::EDITION;
use crate::params::param::{Choice, Flag, Level, Number, Param, choice, number};
use crate::params::view::SHOW;
use crate::text::Unit;

pub(crate) const ENCHANTMENT: Param<Choice<Enchantment>> = choice("enchantment");
/// Its top is the enchantment's.
pub(crate) const BOOK_LEVEL: Param<Level> = Param::new("book-level", Level { limit: limits::BOOK_LEVEL, top: 1 });
pub(crate) const PRICE: Param<Number> = number("price", limits::PRICE, Unit::Emeralds);
const CURED: Param<Flag> = Param::new("cured", Flag);
const HERO: Param<Level> = Param::new("hero", Level { limit: limits::HERO, top: limits::HERO.max as u32 });

pub(super) fn read_trade(form: &mut Form, edition: Edition) -> Trade {
    let is_offered = |enchantment: Enchantment| enchantment.is_in(edition);
    let usual = if is_offered(Enchantment::Mending) { Enchantment::Mending } else { Enchantment::Unbreaking };
    let enchantment = form.param(ENCHANTMENT).or(&Choices::offering(is_offered), usual);
    let level = form.param(BOOK_LEVEL.topping_at(enchantment.max_level())).or(1);
    let price = form.param(PRICE).read(None).map(|price| price as u32);
    let (has_discounts, shows_emeralds) =
        (edition.has(Feature::Discounts), !form.is_for_article() || form.asks_for(Show::Emeralds));
    form.counting_if(shows_emeralds, SHOW.name, |form| Trade {
        edition,
        enchantment,
        level,
        price,
        cured: form.param(CURED).offered_if(has_discounts, EDITION.name).read(),
        hero: form.param(HERO).offered_if(has_discounts, EDITION.name).or(0),
    })
}
