//! The armor calculator's lists: sets to compare, weighted threats and owned pieces.

use macro_rules_attribute::apply;

use crate::armor::{Goal, limits};
use crate::minecraft::{Attack, Edition, Enchantment, Fall, Gear, Item, ItemStack, Slot, ThreatKind, WrittenPiece};
use crate::params::form::Form;
use crate::params::minecraft::attacks::USUAL_FALL;
use crate::params::minecraft::gear::{item_in, materials_for};
use crate::params::minecraft::item::{Items, WrittenItem};
use crate::params::minecraft::threats::threats;
use crate::params::param::{List, Param, Text};
use crate::params::values::{Entry, each, entries, read_counted};
use crate::params::{Language, Part};
use crate::{Error, ErrorCode, Id, Limit, Result};

const PIECES: Limit = Limit::whole(1.0, 4.0);

const fn loadout(name: &'static str) -> Param<List> {
    Param::new(name, List(PIECES)).feeding(Part::Compare)
}

const fn set_name(name: &'static str) -> Param<Text> {
    Param::new(name, Text(Limit::whole(0.0, 60.0))).feeding(Part::Compare)
}

/// The sets beside the player's own: each one's pieces, its name, and its usual pieces.
pub(super) const OTHER_SETS: [(Param<List>, Param<Text>, &str); 3] = [
    (loadout("loadout-2"), set_name("name-2"), "iron,protection:4"),
    (loadout("loadout-3"), set_name("name-3"), ""),
    (loadout("loadout-4"), set_name("name-4"), ""),
];
const GOALS: Param<List> = Param::new("threats", List(limits::GOALS)).feeding(Part::Search);

const USUAL_GOALS: [ThreatKind; 3] = [ThreatKind::Creeper, ThreatKind::SkeletonArrow, ThreatKind::Lava];
/// The value of a loadout that is not compared. `none` is a set with no armor.
pub(super) const NO_SET: &str = "off";

/// A set in the comparison.
#[apply(output)]
pub struct ComparedSet {
    /// The number in its parameters. 1 is the player's own gear.
    pub number: u8,
    /// Its name, or an empty text.
    pub name: String,
    /// Its pieces.
    pub pieces: Gear,
    /// Whether the edition has all of them.
    pub counts: bool,
}

/// A threat in the searches' list.
#[apply(output)]
pub struct ListedGoal {
    /// A threat's id, `fall`, or `current` for the calculator's own attack.
    pub id: &'static str,
    /// Its weight.
    pub weight: f64,
    /// Whether the edition has it.
    pub counts: bool,
}

/// A piece that the player owns.
#[apply(output)]
pub struct OwnedPiece {
    /// Where it is worn.
    pub slot: Slot,
    /// The piece.
    pub piece: WrittenPiece,
    /// Whether the edition has it.
    pub counts: bool,
}

impl ListedGoal {
    pub(super) fn against(&self, current: Attack) -> Goal {
        let other =
            if self.id == "fall" { Attack::Fall(Fall { height: USUAL_FALL, ..Fall::default() }) } else { current };
        Goal { attack: ThreatKind::from_id(self.id).map_or(other, Attack::from), weight: self.weight }
    }
}

/// Reads a piece such as `diamond,protection:4,unbreaking:3`.
fn read_piece(text: &str, slot: Slot, edition: Edition, language: &Language) -> Result<Entry<ItemStack>> {
    let items = Items { choices: materials_for(slot, edition), item_of: &|material| item_in(slot, material) };
    let written = WrittenItem::parse(text, &items, language)?;
    let piece = written.on(item_in(slot, written.id).unwrap_or(Item::Hand));
    let is_known =
        Enchantment::OF_ARMOR.iter().all(|&enchantment| enchantment.is_in(edition) || piece.level(enchantment) == 0);
    Ok(Entry { value: piece, text: written.text(), counts: is_known && items.choices.offered.contains(&written.id) })
}

/// Reads one piece that stands for a whole set, or four from head to feet.
fn read_set(text: &str, edition: Edition, language: &Language) -> Result<Vec<Entry<ItemStack>>> {
    let texts = entries(text, &[';']);
    PIECES.check_size("", texts.len(), ErrorCode::TooMany)?;
    let slots = if texts.len() == 1 { &[Slot::Feet] } else { Slot::ALL };
    let pieces: Result<Vec<_>> =
        texts.iter().zip(slots).map(|(text, &slot)| read_piece(text, slot, edition, language)).collect();
    let pieces = pieces?;
    if pieces.len() == slots.len() {
        Ok(pieces)
    } else {
        Err(Error::new(ErrorCode::Missing, "").with_limit(Limit { min: PIECES.max, ..PIECES }))
    }
}

fn gear_of(pieces: &[Entry<ItemStack>]) -> Option<Gear> {
    match pieces {
        [Entry { value: boots, .. }] => {
            let with = |gear: Gear, enchantment| gear.with(enchantment, boots.level(enchantment));
            Some(boots.enchantments.present().into_iter().fold(Gear::of(boots.item.material()), with))
        }
        [_, _, _, _] => Some(Gear::from_fn(|slot| pieces[slot as usize].value)),
        _ => None,
    }
}

/// A set that is refused, or that the edition lacks a piece of, is not compared: no other may pose under its name.
pub(super) fn read_sets(form: &mut Form, worn: Gear, edition: Edition) -> Vec<ComparedSet> {
    let language = form.language;
    let mut sets =
        vec![ComparedSet { number: 1, name: form.param(set_name("name-1")).read(), pieces: worn, counts: true }];
    for (number, (loadout, label, usual)) in (2..).zip(OTHER_SETS) {
        let parse = |text: &str| match language.read_flag(text) {
            Some(false) => Ok(vec![Entry { value: ItemStack::EMPTY, text: NO_SET.into(), counts: true }]),
            _ => read_set(text, edition, language),
        };
        let (given, record) = form.param(loadout).read(usual, &parse);
        let gear = if record.error.is_some() || record.value == NO_SET {
            record.linked = (!usual.is_empty()).then(|| NO_SET.into());
            None
        } else {
            gear_of(&given).or_else(|| gear_of(&parse(usual).ok()?))
        };
        let counts = gear.is_some() && record.lacking.is_empty();
        if !counts {
            record.value.clear();
        }
        let name = form.param(label).counts_if(counts, loadout.name).read();
        sets.extend(gear.map(|pieces| ComparedSet { number, name, pieces, counts }));
    }
    sets
}

/// The given threats, and then the usual ones if none of them counts.
pub(super) fn read_goals(form: &mut Form, current: Attack, edition: Edition) -> Vec<ListedGoal> {
    let language = form.language;
    let mut choices = threats(edition);
    let others = ["current", "fall"];
    choices.offered = [&others[..], &choices.offered].concat();
    choices.known = [&others[..], &choices.known].concat();
    let is_usual = USUAL_GOALS.iter().any(|&threat| current == threat.into());
    let mut usual = String::from(if is_usual { "" } else { "current:1" });
    for threat in USUAL_GOALS.iter().filter(|threat| threat.is_in(edition)) {
        usual.extend([if usual.is_empty() { "" } else { ";" }, threat.id(), ":1"]);
    }
    let weights = Limit { min: 1.0, whole: true, ..limits::WEIGHT };
    let parse = |text: &str| each(text, &[';', ','], |goal| read_counted(goal, &choices, weights, language));
    let (mut goals, record) = form.param(GOALS).read(&usual, &parse);
    if !goals.iter().any(|goal| goal.counts) {
        goals.extend(parse(&usual).unwrap_or_default());
    }
    (record.group, record.choices) = (choices.group, choices.offered.clone());
    goals.into_iter().map(|Entry { value: (id, weight), counts, .. }| ListedGoal { id, weight, counts }).collect()
}

pub(super) fn owned_in(slot: Slot) -> Param<List> {
    let owned = Param::new(slot.id(), List(limits::OWNED)).feeding(Part::Wardrobe);
    owned.named(owned.name.in_family("owned"))
}

pub(super) fn read_owned(form: &mut Form, slot: Slot, edition: Edition) -> Vec<OwnedPiece> {
    let language = form.language;
    let parse = |text: &str| each(text, &[';'], |piece| read_piece(piece, slot, edition, language));
    let (pieces, _) = form.param(owned_in(slot)).read("", &parse);
    pieces.into_iter().map(|entry| OwnedPiece { slot, piece: entry.value.into(), counts: entry.counts }).collect()
}
