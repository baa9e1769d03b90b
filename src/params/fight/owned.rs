//! The weapons in the player's list, each with the way in which it is used: `mace,density:5,height:12`.

use macro_rules_attribute::apply;

use super::weapons::{ATTACK_SPEED, EVERY, WEAPON_DAMAGE, usual_interval};
use crate::fight::limits::WEAPONS;
use crate::minecraft::attack::usual_mode;
use crate::minecraft::{Attacker, Edition, Item, ItemKind, Mode};
use crate::params::choices::Choices;
use crate::params::form::Form;
use crate::params::minecraft::attacker::{Armed, HEIGHT, MODE, SPEED, WEAPON, weapons};
use crate::params::minecraft::item::WrittenItem;
use crate::params::name::Name;
use crate::params::param::{List, Param};
use crate::params::values::{Entry, each, entries};
use crate::params::{Language, Params, Part};
use crate::text::{Decimal, halves, joined, trim};
use crate::{Error, Id, Limit, Result};

/// The one in hand is ranked too.
pub(super) const OWNED: Param<List> =
    Param::new("weapons", List(Limit { max: WEAPONS.max - 1.0, ..WEAPONS })).feeding(Part::Compare);

/// A weapon in the player's list.
#[apply(output)]
pub struct OwnedWeapon {
    /// Used as its entry says, with the player's effects and critical hits.
    pub attacker: Attacker,
    /// Whether the edition has it.
    pub counts: bool,
}

/// The same player with another weapon, and its way of use.
pub(crate) fn rearmed(held: &Armed, other: Attacker, edition: Edition) -> Attacker {
    let mut attacker = other.with_effects(held.attacker.effects);
    if attacker.mode() == Mode::Swing {
        attacker = attacker.critical_as(held.critical).with_charge(held.attacker.charge);
    }
    attacker.with_every(other.every.unwrap_or(usual_interval(&attacker, edition)))
}

/// The parameters that put a weapon in hand, with an empty text for each that is as usual.
pub(crate) fn weapon_params(attacker: &Attacker, edition: Edition) -> Params {
    let figure = |number: f64| {
        if number > 0.0 { Decimal::nearest_thousandth(number).canonical() } else { String::new() }
    };
    let custom =
        |number: Option<f64>| number.map(|number| Decimal::nearest_thousandth(number).canonical()).unwrap_or_default();
    let is_usual = attacker.mode() == usual_mode(attacker.kind(), attacker.speed > 0.0);
    let every = attacker.every.filter(|&ticks| attacker.has_own_pace() && ticks != usual_interval(attacker, edition));
    vec![
        (WEAPON.name.text(), WrittenItem::of_weapon(&attacker.weapon).text()),
        (MODE.name.text(), if is_usual { "" } else { attacker.mode().id() }.into()),
        (HEIGHT.name.text(), figure(attacker.height)),
        (SPEED.name.text(), figure(attacker.speed)),
        (EVERY.name.text(), figure(every.unwrap_or(0).into())),
        (WEAPON_DAMAGE.name.text(), custom(attacker.weapon_damage.map(f64::from))),
        (ATTACK_SPEED.name.text(), custom(attacker.attack_speed)),
    ]
}

/// A weapon as the list holds it.
pub(crate) fn write_weapon(attacker: &Attacker, edition: Edition) -> String {
    let params = weapon_params(attacker, edition);
    let mut entry = params[0].1.clone();
    for (name, text) in params[1..].iter().filter(|(_, text)| !text.is_empty()) {
        entry.extend([",", name, ":", text]);
    }
    entry
}

/// The parameters that an entry may hold beside what is written on the weapon.
fn ways_of(kind: ItemKind) -> &'static [Name] {
    match kind {
        ItemKind::Mace => &[HEIGHT.name, EVERY.name, WEAPON_DAMAGE.name, ATTACK_SPEED.name],
        ItemKind::Spear => &[MODE.name, SPEED.name, EVERY.name, WEAPON_DAMAGE.name, ATTACK_SPEED.name],
        ItemKind::Trident => &[MODE.name, EVERY.name, WEAPON_DAMAGE.name, ATTACK_SPEED.name],
        ItemKind::SplashPotion => &[EVERY.name],
        ItemKind::Bow | ItemKind::Crossbow => &[],
        _ => &[WEAPON_DAMAGE.name, ATTACK_SPEED.name],
    }
}

fn read_entry(text: &str, edition: Edition, language: &Language) -> Result<Attacker> {
    let (items, mut on_the_weapon, mut ways) = (weapons(edition), Vec::new(), Params::new());
    let parts = entries(text, &[',']);
    let id = WrittenItem::parse(parts.first().unwrap_or(&""), &items, language)?.id;
    let item = Item::from_id(id).unwrap_or(Item::Hand);
    for part in parts {
        let is_a_way = |name: &str| ways_of(item.kind()).iter().any(|way| way.text() == trim(name));
        match halves(part, &[':', ' ']) {
            Some((name, value)) if is_a_way(name) => ways.push((trim(name).into(), value.into())),
            _ => on_the_weapon.push(part),
        }
    }
    let mut attacker = Attacker::holding(WrittenItem::parse(&joined(&on_the_weapon, ","), &items, language)?.on(item));
    let form = &mut Form::new(&ways, language);
    attacker.mode = form.param(MODE).read(&Choices::among(|mode| item.kind().modes().contains(&mode), |_| true), "");
    attacker.height = form.param(HEIGHT).or(0.0);
    attacker.speed = form.param(SPEED).or(0.0);
    attacker.every = form.param(EVERY).read(None).map(|ticks| ticks as u32);
    attacker.weapon_damage = form.param(WEAPON_DAMAGE).read(None).map(|damage| damage as f32);
    attacker.attack_speed = form.param(ATTACK_SPEED).read(None);
    let error: Option<Error> = form.fields.iter_mut().find_map(|field| field.error.take());
    error.map_or(Ok(attacker), Err)
}

pub(super) fn read_weapons(form: &mut Form, held: &Armed, edition: Edition) -> Vec<OwnedWeapon> {
    let language = form.language;
    let read = |text: &str| {
        let listed = read_entry(text, edition, language)?;
        let weapon = listed.weapon;
        let is_known =
            weapon.enchantments.present().into_iter().all(|enchantment| enchantment.is_known_on_weapons(edition));
        let has_known_pace = listed.attack_speed.is_none() || edition.has_attack_charge();
        let counts = is_known && has_known_pace && weapon.item.is_in(edition) && listed.mode().is_in(edition);
        // Bedrock has no pace of its own, and the link keeps it for the other editions.
        let every = listed.every.filter(|_| listed.has_own_pace() && !edition.is_recorded());
        Ok(Entry { value: Attacker { every, ..listed }, text: write_weapon(&listed, Edition::default()), counts })
    };
    let (owned, _) = form.param(OWNED).read("", &|text| each(text, &[';'], read));
    owned
        .into_iter()
        .map(|entry| OwnedWeapon { attacker: rearmed(held, entry.value, edition), counts: entry.counts })
        .collect()
}
