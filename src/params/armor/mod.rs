mod attack;
mod attack_edits;
mod lists;
mod source;
mod threat;

use macro_rules_attribute::apply;

pub use self::attack::AttackChoice;
use self::attack::read_attack;
use self::attack_edits::follow_attack;
pub use self::lists::{ComparedSet, ListedGoal, OwnedPiece};
use self::lists::{NO_SET, read_goals, read_owned, read_sets};
pub use self::source::Source;
pub(crate) use self::threat::DETAILS as THREAT_DETAILS;
use super::choices::Choices;
use super::edit::{Draft, Editable, Editor};
use super::form::{Example, Form, Read, read_form};
use super::gear::{follow_gear, read_pieces};
use super::{Language, Reading, Show};
use crate::Id;
use crate::armor::{Advice, Defender, Difficulty, Edition, Encounter, Loadouts, Slot, Wardrobe, limits};
use crate::minecraft::editions::Feature;
use crate::text::Unit;

/// It is worn in the default material.
const FIGURES: &[Show] =
    &[Show::Damage, Show::Hearts, Show::HeartsLeft, Show::HitsToDie, Show::HighestFall, Show::Reduction];
const EXAMPLE: Example = &[("protection", "4"), ("damage", "10")];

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
    /// One that the edition or the attack does not read is set aside.
    ///
    /// ```
    /// use armorlab::armor::survival;
    /// use armorlab::params::{ArmorInput, Language};
    ///
    /// let params = [("material", "diamond"), ("damage", "40")].map(|(name, text)| (name.into(), text.into()));
    /// let (input, _) = ArmorInput::read(&params, &Language::NEUTRAL);
    /// assert_eq!(survival(&input.encounter)?.worst.damage, 24.0);
    /// # Ok::<(), armorlab::Error>(())
    /// ```
    pub fn read(params: &[(String, String)], language: &Language) -> (Self, Reading) {
        let (state, reading) = ArmorState::read(params, language);
        (state.input(), reading)
    }
}

/// What a widget needs to show the parameters. Its lists hold what is set aside too.
#[allow(missing_docs, reason = "not public API")]
pub struct ArmorState {
    pub encounter: Encounter,
    pub attack: AttackChoice,
    pub sets: Vec<ComparedSet>,
    pub goals: Vec<ListedGoal>,
    pub owned: Vec<OwnedPiece>,
}

impl ArmorState {
    /// As [`ArmorInput::read`].
    pub fn read(params: &[(String, String)], language: &Language) -> (Self, Reading) {
        let read = read_form(params, language, EXAMPLE, Self::from_form);
        (read.input, read.reading)
    }

    /// The parameters after some changes, with all that those imply.
    pub fn edit(
        params: &[(String, String)],
        changes: &[(String, String)],
        editor: Editor,
        language: &Language,
    ) -> Vec<(String, String)> {
        Editable { example: EXAMPLE, read: Self::from_form, imply }.edit(params, changes, editor, language)
    }

    fn from_form(form: &mut Form) -> Self {
        form.offer_figures(FIGURES, FIGURES);
        let editions = Choices::of_ids(Edition::GROUP, Edition::LISTED.iter().map(|edition| edition.id()).collect());
        let edition = form.param("edition").choice(editions, Edition::Java26);
        let defender = read_defender(form, edition);
        let (attack, choice) = read_attack(form, edition);
        let difficulty = form
            .param("difficulty")
            .offered_by("edition", edition.has_difficulty())
            .choice(Choices::all::<Difficulty>(), Difficulty::Normal);
        if edition.has_difficulty() && !attack.depends_on_difficulty(edition) {
            form.set_aside("difficulty", "attack");
        }
        let sets = read_sets(form, defender.pieces(), edition);
        let goals = read_goals(form, attack, edition);
        let owned = Slot::ALL.iter().flat_map(|&slot| read_owned(form, slot, edition)).collect();

        Self { encounter: Encounter { defender, attack, difficulty, edition }, attack: choice, sets, goals, owned }
    }

    /// What counts of it. The first screen needs none of this, so its wasm file leaves it out.
    pub fn input(&self) -> ArmorInput {
        let Self { encounter, sets, goals, owned, .. } = self;
        let Encounter { defender, attack, difficulty, edition } = *encounter;
        let compared = || sets.iter().filter(|set| set.counts);
        let wearer = |set: &ComparedSet| match set.number {
            1 => defender,
            _ => Defender { armor: None, toughness: None, ..defender.with_pieces(set.pieces) },
        };
        let owned_in = |slot| owned.iter().filter(|own| own.counts && own.slot == slot).map(|own| own.piece).collect();
        let weighted = goals.iter().filter(|goal| goal.counts).map(|goal| goal.against(attack)).collect();
        ArmorInput {
            encounter: *encounter,
            loadouts: Loadouts { defenders: compared().map(wearer).collect(), attack, difficulty, edition },
            names: compared().map(|set| set.name.clone()).collect(),
            advice: Advice { defender, goals: weighted, difficulty, edition },
            wardrobe: Wardrobe {
                head: owned_in(Slot::Head),
                chest: owned_in(Slot::Chest),
                legs: owned_in(Slot::Legs),
                feet: owned_in(Slot::Feet),
            },
        }
    }
}

fn imply(draft: &mut Draft, before: &Read<ArmorState>, after: &Read<ArmorState>) {
    follow_attack(draft, before, after);
    if draft.editor == Editor::Page {
        return;
    }
    follow_gear(draft, &[before, after].map(|read| read.input.encounter.defender.pieces()), &after.reading);
    for (name, text) in draft.changes {
        if let Some(number) = name.strip_prefix("loadout-").filter(|_| text == NO_SET) {
            draft.reset(&["name-", number].concat());
        }
    }
}

fn read_defender(form: &mut Form, edition: Edition) -> Defender {
    let plain = Defender::default().with_pieces(read_pieces(form, edition));
    let narrowed = |total: Option<f64>| total.map(|total| total as f32);
    Defender {
        armor: narrowed(form.param("armor").optional_number(limits::ATTRIBUTE, Unit::None)),
        toughness: narrowed(
            form.param("toughness")
                .offered_by("edition", edition.has_toughness())
                .optional_number(limits::ATTRIBUTE, Unit::None),
        ),
        resistance: form.param("resistance").level(0),
        health: form.param("health").number(limits::HEALTH, Unit::Health, plain.health.into()) as f32,
        absorption: form.param("absorption").number(limits::ABSORPTION, Unit::Health, 0.0) as f32,
        fire_resistance: form
            .param("fire-resistance")
            .offered_by("edition", edition.has(Feature::FireResistance))
            .flag(),
        blocking: form.param("blocking").offered_by("edition", edition.has_blocking()).flag(),
        totem: form.param("totem").offered_by("edition", edition.has(Feature::Totem)).flag(),
        ..plain
    }
}
