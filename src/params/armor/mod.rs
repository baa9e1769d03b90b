mod attack;
mod gear;
mod lists;

use macro_rules_attribute::apply;

use self::attack::read_attack;
use self::gear::read_pieces;
use self::lists::{read_goals, read_loadouts};
use super::form::{Form, read_form};
use super::{Language, Reading};
use crate::Id;
use crate::armor::{Advice, Defender, Difficulty, Edition, Encounter, Loadouts, Slot, Wardrobe, limits};
use crate::text::Unit;

const EXAMPLE: &[(&str, &str)] = &[("material", "netherite"), ("protection", "4"), ("damage", "10")];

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
