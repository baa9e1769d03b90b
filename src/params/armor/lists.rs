//! The armor calculator's lists: sets to compare, weighted threats and owned pieces.

use macro_rules_attribute::apply;

use super::attack::USUAL_FALL;
use crate::armor::{Attack, Edition, Enchantment, Fall, Goal, Material, PerSlot, Piece, Slot, Threat, limits};
use crate::minecraft::GameEnchantment;
use crate::params::choices::Choices;
use crate::params::counted::read_counted;
use crate::params::form::Form;
use crate::params::gear::{materials_for, piece_of_set};
use crate::params::param::{Entry, entries};
use crate::params::{Language, Part};
use crate::{Error, ErrorCode, Id, Limit, Result};

const NAME: Limit = Limit::whole(0.0, 60.0);
const PIECES: Limit = Limit::whole(1.0, 4.0);
const USUAL_GOALS: [Threat; 3] = [Threat::Creeper, Threat::SkeletonArrow, Threat::Lava];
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
    pub pieces: PerSlot<Piece>,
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
    pub piece: Piece,
    /// Whether the edition has it.
    pub counts: bool,
}

impl ListedGoal {
    pub(super) fn against(&self, current: Attack) -> Goal {
        let other =
            if self.id == "fall" { Attack::Fall(Fall { height: USUAL_FALL, ..Fall::default() }) } else { current };
        Goal { attack: Threat::from_id(self.id).map_or(other, Attack::Threat), weight: self.weight }
    }
}

/// Reads a piece such as `diamond,protection:4,unbreaking:3`.
fn read_piece(text: &str, slot: Slot, edition: Edition, language: &Language) -> Result<(Piece, Entry)> {
    let parts = entries(text, &[',']);
    let (material, enchantments) = parts.split_first().ok_or_else(|| Error::new(ErrorCode::Missing, ""))?;
    let materials = materials_for(slot, edition);
    let material = materials.find(material, language)?;
    let mut piece = Material::from_id(material).map(Piece::of).unwrap_or_default();
    let mut whole = Entry { text: material.into(), is_offered: materials.offered.contains(&material) };
    // Those that change no hit stay in the link, and are passed over.
    let choices = Choices::all::<GameEnchantment>();
    for text in enchantments {
        let (id, level, entry) = read_counted(text, &choices, limits::LEVEL, language)?;
        whole.text.extend([",", &entry.text]);
        if let Some(enchantment) = Enchantment::from_id(id) {
            piece = piece.with(enchantment, level as u32);
            whole.is_offered &= enchantment.is_in(edition) || level == 0.0;
        }
    }
    Ok((piece, whole))
}

/// Reads one piece that stands for a whole set, or four from head to feet.
fn read_set(text: &str, edition: Edition, language: &Language) -> Result<(PerSlot<Piece>, Vec<Entry>)> {
    let texts = entries(text, &[';']);
    PIECES.check_size("", texts.len(), ErrorCode::TooMany)?;
    let slots = if texts.len() == 1 { &[Slot::Feet] } else { Slot::ALL };
    let (mut pieces, mut written) = (Vec::new(), Vec::new());
    for (text, &slot) in texts.iter().zip(slots) {
        let (piece, entry) = read_piece(text, slot, edition, language)?;
        pieces.push(piece);
        written.push(entry);
    }
    match pieces[..] {
        [set] => Ok((PerSlot::from_fn(|slot| piece_of_set(set, set.material, slot)), written)),
        [head, chest, legs, feet] => Ok((PerSlot { head, chest, legs, feet }, written)),
        _ => Err(Error::new(ErrorCode::Missing, "").with_limit(Limit { min: PIECES.max, ..PIECES })),
    }
}

/// A set that is refused, or that the edition lacks a piece of, is not compared: no other may pose under its name.
pub(super) fn read_sets(form: &mut Form, own: PerSlot<Piece>, edition: Edition) -> Vec<ComparedSet> {
    let language = form.language;
    let name = form.param("name-1").part(Part::Compare).label(NAME);
    let mut sets = vec![ComparedSet { number: 1, name, pieces: own, counts: true }];
    for (number, digit, default) in [(2, "2", "iron,protection:4"), (3, "3", ""), (4, "4", "")] {
        let parse = |text: &str| match language.read_flag(text) {
            Some(false) => Ok(vec![Entry { text: NO_SET.into(), is_offered: true }]),
            _ => Ok(read_set(text, edition, language)?.1),
        };
        let (loadout, label) = (["loadout-", digit].concat(), ["name-", digit].concat());
        let field = form.param(&loadout).part(Part::Compare).list(default, PIECES, &parse);
        let is_off = field.error.is_some() || field.value == NO_SET;
        if is_off {
            field.linked = (!default.is_empty()).then(|| NO_SET.into());
        }
        let set = read_set(field.linked.as_deref().unwrap_or(default), edition, language).ok();
        let counts = set.is_some() && field.lacking.is_empty();
        if !counts {
            field.value.clear();
        }
        let name = form.param(&label).part(Part::Compare).label(NAME);
        if !counts {
            form.set_aside(&label, &loadout);
        }
        sets.extend(set.map(|(pieces, _)| ComparedSet { number, name, pieces, counts }));
    }
    sets
}

/// The given threats, and then the usual ones if none of them counts.
pub(super) fn read_goals(form: &mut Form, current: Attack, edition: Edition) -> Vec<ListedGoal> {
    let language = form.language;
    let mut choices = Choices::offering(|threat: Threat| threat.is_in(edition));
    let others = ["current", "fall"];
    choices.offered = [&others[..=usize::from(edition.has_falls())], &choices.offered].concat();
    choices.known = [&others[..], &choices.known].concat();
    let is_usual = matches!(current, Attack::Threat(threat) if USUAL_GOALS.contains(&threat));
    let mut default = String::from(if is_usual { "" } else { "current:1" });
    for threat in USUAL_GOALS.iter().filter(|threat| threat.is_in(edition)) {
        default.extend([if default.is_empty() { "" } else { ";" }, threat.id(), ":1"]);
    }
    let weights = Limit { min: 1.0, whole: true, ..limits::WEIGHT };
    let read = |text: &str| read_counted(text, &choices, weights, language);
    let parse = |text: &str| entries(text, &[';', ',']).into_iter().map(|goal| Ok(read(goal)?.2)).collect();
    let field = form.param("threats").part(Part::Search).list(&default, limits::GOALS, &parse);
    let listed = |text: &str| -> Vec<_> {
        let goals = entries(text, &[';']).into_iter().filter_map(|goal| read(goal).ok());
        goals.map(|(id, weight, entry)| ListedGoal { id, weight, counts: entry.is_offered }).collect()
    };
    let mut goals = listed(field.linked.as_deref().unwrap_or_default());
    if !goals.iter().any(|goal| goal.counts) {
        goals.extend(listed(&default));
    }
    (field.group, field.choices) = (choices.group, choices.offered);
    goals
}

pub(super) fn read_owned(form: &mut Form, slot: Slot, edition: Edition) -> Vec<OwnedPiece> {
    let language = form.language;
    let read = |text: &str| read_piece(text, slot, edition, language);
    let parse = |text: &str| entries(text, &[';']).into_iter().map(|piece| Ok(read(piece)?.1)).collect();
    let field = form.param(&["owned-", slot.id()].concat()).part(Part::Wardrobe).list("", limits::OWNED, &parse);
    let pieces =
        entries(field.linked.as_deref().unwrap_or_default(), &[';']).into_iter().filter_map(|text| read(text).ok());
    pieces.map(|(piece, entry)| OwnedPiece { slot, piece, counts: entry.is_offered }).collect()
}
