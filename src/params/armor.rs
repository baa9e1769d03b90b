use macro_rules_attribute::apply;

use super::attack::{USUAL_FALL, read_attack};
use super::form::{Form, read_form};
use super::{Language, Reading};
use crate::armor::{
    Advice, Attack, Defender, Difficulty, Edition, Enchantment, Encounter, Fall, Goal, Loadouts, Material, PerSlot,
    Piece, Slot, Threat, Wardrobe, limits,
};
use crate::text::{Unit, kebab};
use crate::{Error, ErrorCode, Id, Limit};

const EXAMPLE: &[(&str, &str)] = &[("material", "netherite"), ("protection", "4"), ("damage", "10")];
const NAME: Limit = Limit::whole(0.0, 60.0);
const PIECES: Limit = Limit::whole(1.0, 4.0);

/// All that the armor calculator's parameters say, as inputs for [`armor`](crate::armor).
#[apply(output)]
pub struct ArmorInput {
    /// The player and the attack.
    pub encounter: Encounter,
    /// The player's gear, and then the loadouts to compare it with.
    pub loadouts: Loadouts,
    /// The name of each loadout, or an empty text.
    pub names: Vec<String>,
    /// The threats that the searches guard against.
    pub advice: Advice,
    /// The pieces that the player owns.
    pub wardrobe: Wardrobe,
}

impl ArmorInput {
    /// Reads parameters. A bad one is reported in the reading, and its default applies.
    pub fn read(params: &[(String, String)], language: &Language) -> (Self, Reading) {
        read_form(params, language, EXAMPLE, Self::from_form)
    }

    fn from_form(form: &mut Form) -> Self {
        let edition = form.choice("edition", Edition::Java26, |_| true);
        let defender = read_defender(form, edition);
        let attack = read_attack(form, edition);
        let difficulty = form.choice("difficulty", Difficulty::Normal, |_| true);
        let (defenders, names) = read_loadouts(form, &defender, edition);
        let goals = read_goals(form, attack, edition);
        let mut owned =
            |slot: Slot| form.pieces(&["owned-", slot.id()].concat(), "", limits::OWNED, edition, &|_, _| slot);
        Self {
            encounter: Encounter { defender, attack, difficulty, edition },
            loadouts: Loadouts { defenders, attack, difficulty, edition },
            names,
            advice: Advice { defender, goals, difficulty, edition },
            wardrobe: Wardrobe {
                head: owned(Slot::Head),
                chest: owned(Slot::Chest),
                legs: owned(Slot::Legs),
                feet: owned(Slot::Feet),
            },
        }
    }
}

/// The piece of a set for one slot: its material where there is such a piece, with the enchantments that suit it.
fn piece_of_set(set: Piece, material: Material, slot: Slot) -> Piece {
    let suited = Enchantment::ALL.iter().filter(|enchantment| enchantment.suits(material, slot));
    suited.fold(Piece::of(material), |piece, &enchantment| piece.with(enchantment, set.enchantments.level(enchantment)))
}

fn read_pieces(form: &mut Form, edition: Edition) -> PerSlot<Piece> {
    let best = if edition.is_modern() { Material::Netherite } else { Material::Diamond };
    let mut set = Piece::of(form.choice("material", best, |material| material.is_in(edition)));
    form.always_in_link();
    for &enchantment in Enchantment::ALL {
        set = set.with(enchantment, form.only_if(enchantment.is_in(edition)).level(&kebab(enchantment.id()), 0));
    }
    PerSlot::from_fn(|slot| {
        let inherited = if set.material.fits(slot) { set.material } else { Material::None };
        let material = form.choice(slot.id(), inherited, |material| material.fits(slot) && material.is_in(edition));
        let mut piece = piece_of_set(set, material, slot);
        let name = |enchantment: Enchantment| [slot.id(), "-", &kebab(enchantment.id())].concat();
        // A slot that names a protection has it instead of the set's, as a piece in survival would.
        if Enchantment::EXCLUSIVE.iter().any(|&enchantment| form.text_of(&name(enchantment)).is_some()) {
            piece = Enchantment::EXCLUSIVE.iter().fold(piece, |piece, &enchantment| piece.with(enchantment, 0));
        }
        for &enchantment in Enchantment::ALL {
            let inherited = piece.enchantments.level(enchantment);
            piece =
                piece.with(enchantment, form.only_if(enchantment.is_in(edition)).level(&name(enchantment), inherited));
        }
        piece
    })
}

fn read_defender(form: &mut Form, edition: Edition) -> Defender {
    let modern = edition.is_modern();
    let plain = Defender::default().with_pieces(read_pieces(form, edition));
    Defender {
        armor: form.optional_number("armor", limits::ATTRIBUTE, Unit::None).map(|armor| armor as f32),
        toughness: form
            .only_if(modern)
            .optional_number("toughness", limits::ATTRIBUTE, Unit::None)
            .map(|toughness| toughness as f32),
        resistance: form.level("resistance", 0),
        health: form.number("health", limits::HEALTH, Unit::Health, plain.health.into()) as f32,
        absorption: form.number("absorption", limits::ABSORPTION, Unit::Health, 0.0) as f32,
        fire_resistance: form.only_if(modern).flag("fire-resistance"),
        blocking: form.flag("blocking"),
        totem: form.only_if(modern).flag("totem"),
        ..plain
    }
}

/// A loadout is one piece that stands for a whole set, or four from head to feet.
fn read_loadouts(form: &mut Form, player: &Defender, edition: Edition) -> (Vec<Defender>, Vec<String>) {
    let (mut defenders, mut names) = (vec![*player], vec![form.label("name-1", NAME)]);
    for number in ["2", "3", "4"] {
        let parameter = ["loadout-", number].concat();
        let default = if number == "2" { "iron,protection:4" } else { "" };
        let slot_of = |place: usize, count| if count == 1 { Slot::Feet } else { Slot::ALL[place] };
        let pieces = match form.pieces(&parameter, default, PIECES, edition, &slot_of)[..] {
            [] => None,
            [set] => Some(PerSlot::from_fn(|slot| piece_of_set(set, set.material, slot))),
            [head, chest, legs, feet] => Some(PerSlot { head, chest, legs, feet }),
            _ => {
                form.refuse(Error::new(ErrorCode::Missing, &parameter).with_limit(Limit { min: PIECES.max, ..PIECES }));
                form.last().value.clear();
                None
            }
        };
        let name = form.label(&["name-", number].concat(), NAME);
        if let Some(pieces) = pieces {
            defenders.push(Defender { armor: None, toughness: None, ..player.with_pieces(pieces) });
            names.push(name);
        }
    }
    (defenders, names)
}

/// Besides the threats there are `current`, the calculator's own attack, and `fall`.
fn read_goals(form: &mut Form, current: Attack, edition: Edition) -> Vec<Goal> {
    let mut ids = vec!["current", "fall"];
    ids.extend(Threat::ids_where(|threat| threat.is_in(edition)));
    let usual = if edition.is_modern() { "creeper:1;skeleton_arrow:1;lava:1" } else { "creeper:1" };
    let is_usual = matches!(current, Attack::Threat(Threat::Creeper | Threat::SkeletonArrow | Threat::Lava));
    let default = [if is_usual { "" } else { "current:1;" }, usual].concat();
    let goal = |&(id, weight): &(&str, f64)| {
        let other = if id == "fall" { Attack::Fall(Fall { height: USUAL_FALL, ..Fall::default() }) } else { current };
        Goal { attack: Threat::from_id(id).map_or(other, Attack::Threat), weight }
    };
    form.weighted("threats", &default, Threat::GROUP, ids).iter().map(goal).collect()
}
