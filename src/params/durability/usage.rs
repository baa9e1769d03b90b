//! The item, its use and the mod's rules for it.

use crate::durability::{Usage, Use, limits};
use crate::minecraft::{Edition, Enchantment, Item};
use crate::params::choices::Choices;
use crate::params::form::Form;
use crate::params::minecraft::EDITION;
use crate::params::minecraft::item::{ITEM, Items, WRITTEN_DAMAGE, WRITTEN_PENALTY, WrittenItem};
use crate::params::name::Name;
use crate::params::param::{Choice, Flag, Level, Number, Param, choice, level_of, number};
use crate::text::Unit;
use crate::{Error, Id, Limit, Result};

pub(crate) const USE: Param<Choice<Use>> = choice("use");
pub(crate) const DURABILITY: Param<Number> = number("durability", limits::DURABILITY, Unit::None);
pub(super) const IS_ARMOR: Param<Flag> = Param::new("is-armor", Flag);
pub(crate) const DAMAGE: Param<Number> = number("damage", limits::DAMAGE, Unit::Health);
pub(crate) const PERCENT: Param<Number> = number("percent", limits::PERCENT, Unit::Percent);
pub(super) const INFINITY: Param<Flag> = Param::new("infinity", Flag);
pub(super) const SINGLE_USE: Param<Flag> = Param::new("single-use", Flag);
pub(super) const UNBREAKING: Param<Level> = level_of(Enchantment::Unbreaking);
pub(crate) const AMOUNT: Param<Number> = number("amount", limits::AMOUNT, Unit::None);

pub(crate) const CUSTOM_ITEM: &str = "custom";
const CUSTOM_DURABILITY: u32 = 1000;

/// `without_mod` is the parameter that sets the mod's aside, if one does. Returns the item as it was written too.
pub(super) fn read_usage(form: &mut Form, without_mod: Option<Name>, edition: Edition) -> (Usage, WrittenItem) {
    let mut choices = Choices::among(Item::wears, |item| item.has_known_wear(edition));
    choices.offered.push(CUSTOM_ITEM);
    choices.known.push(CUSTOM_ITEM);
    let items = Items::by_id(choices);
    let usual = if form.has(DURABILITY.name) { CUSTOM_ITEM } else { Item::DiamondAxe.id() };
    let has_a_parameter =
        |_: &str, name: &str| [Enchantment::Unbreaking.id(), WRITTEN_DAMAGE, WRITTEN_PENALTY].contains(&name);
    // In the link, so that no state is mistaken for a request for the example.
    let written = form.param(ITEM).kept_in_link(true).read(&items, usual, &has_a_parameter);
    let (mut usage, wear_of_use) = read_use(form, &written, edition);

    let (flags, _) = form.peek(|form| [INFINITY, SINGLE_USE].map(|flag| form.param(flag).read()));
    // A use that bypasses the mod overrules all of its rules, infinity overrules single use, and both overrule a percent.
    let over_infinity = without_mod.or(usage.bypasses_mod().then_some(USE.name));
    let over_single_use = over_infinity.or(flags[0].then_some(INFINITY.name));
    let over_percent = over_single_use.or(flags[1].then_some(SINGLE_USE.name));
    usage.percent = form.counting_unless(over_percent, |form| form.param(PERCENT).or(usage.percent as f64)) as i64;
    usage = if without_mod.is_some() { usage.without_mod() } else { usage };
    let unbreaking = form.param(UNBREAKING).or_written(written.level(Enchantment::Unbreaking), true);
    usage.unbreaking = unbreaking.into_number().checked_or(0.0, &|level| check_work(usage, level as u32)) as u32;
    usage.infinity = form.counting_unless(over_infinity, |form| form.param(INFINITY).read());
    usage.single_use = form.counting_unless(over_single_use, |form| form.param(SINGLE_USE).read());
    usage.amount = form.param(AMOUNT).whole_or(wear_of_use);
    (if without_mod.is_some() { usage.without_mod() } else { usage }, written)
}

/// The item and its use, and the wear of that use, even where `amount` replaces it.
fn read_use(form: &mut Form, written: &WrittenItem, edition: Edition) -> (Usage, u32) {
    let (item, plain) = (Item::from_id(written.id), Usage::default());
    let has_amount = form.peek(|form| form.param(AMOUNT).read(None)).0.is_some();
    let uses = Choices::offering(|kind: Use| item.is_some_and(|item| kind.suits(item)) && kind.is_in(edition));
    let usual_use = item.and_then(Use::usual_for).map_or("", Id::id);
    let kind = form.counting_if(!has_amount, AMOUNT.name, |form| {
        form.param(USE).offered_if(item.is_some(), ITEM.name).read(&uses, usual_use)
    });
    // A use that is left over from another item gives way. One whose wear the edition does not know has no figure.
    let asked = form.last_record().and_then(|record| Use::from_id(record.lacking.first()?));
    let is_unknown = asked.zip(item).is_some_and(|(asked, item)| asked.suits(item));
    form.refuse_stand_ins(if is_unknown { &[USE.name] } else { &[ITEM.name] }, EDITION.name);
    let whole = item.map_or(CUSTOM_DURABILITY, |item| edition.durability(item));
    let left = written.detail(WRITTEN_DAMAGE).map(|damage| whole.saturating_sub(damage).max(1));
    let durability =
        Some(form.param(DURABILITY).within(Usage::durability_limit(item)).or_written(left, true).whole_or(whole));
    let is_armor = form.param(IS_ARMOR).offered_if(item.is_none(), ITEM.name).read();
    let mut usage = Usage { edition, item, durability, is_armor, kind, ..plain };
    let idle_by = if item.is_some() { USE.name } else { ITEM.name };
    let damage = form.counting_if(!has_amount, AMOUNT.name, |form| {
        form.param(DAMAGE).counts_if(usage.depends_on_damage(), idle_by).or(plain.hit().into())
    });
    usage.damage = Some(damage as f32);
    let wear_of_use = usage.wear_amount().unwrap_or(plain.amount);
    (if has_amount { Usage { kind: None, damage: None, ..usage } } else { usage }, wear_of_use)
}

/// Refuses a level of Unbreaking that takes too much work, and names the highest that does not.
fn check_work(usage: Usage, level: u32) -> Result<()> {
    let check = |unbreaking| Usage { unbreaking, ..usage }.check();
    check(level).map_err(|error| {
        let highest = (1..level).take_while(|&lower| check(lower).is_ok()).count();
        Error { limit: Some(Limit::whole(0.0, highest as f64)), ..error }
    })
}
