mod attack;
mod attack_edits;
mod fight_link;
mod kit;
mod lists;
mod source;

use macro_rules_attribute::apply;

use self::attack::{AttackChoice, read_attack};
use self::attack_edits::follow_attack;
pub use self::fight_link::FightLink;
pub use self::lists::{ComparedSet, ListedGoal, OwnedPiece};
use self::lists::{NO_SET, OTHER_SETS, read_goals, read_owned, read_sets};
pub use self::source::Source;
pub(crate) use self::source::{ATTACK, BLAST};
use super::choices::Choices;
use super::edit::{Draft, Editor};
use super::form::Form;
use super::minecraft::attacker::{HEIGHT, SPEED};
use super::minecraft::attacks::DAMAGE;
use super::minecraft::gear::{MATERIAL, Sets, piece_in, read_gear};
use super::minecraft::gear_edits::follow_gear;
use super::minecraft::kit_query::KitQuery;
use super::minecraft::player::{ARMOR, RESISTANCE, TOUGHNESS, UNCAPPED, read_blocking, read_player, read_totem};
use super::minecraft::{DIFFICULTY, EDITION};
use super::name::Name;
use super::param::level_of;
use super::parameters::{Example, Parameters, Read};
use super::view::VIEW;
use super::{Language, Params, Reading, Show, View};
use crate::Id;
use crate::armor::{Advice, Encounter, Loadouts, Wardrobe};
use crate::minecraft::{Crash, Difficulty, Edition, Enchantment, Player, Slot};

const FIGURES: &[Show] = &[
    Show::Damage,
    Show::Hearts,
    Show::HeartsLeft,
    Show::HitsToDie,
    Show::HighestFall,
    Show::FastestCrash,
    Show::Reduction,
    Show::ArmorPoints,
    Show::ProtectionPoints,
    Show::Toughness,
];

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
        let (state, reading) = ArmorState::parse(params, language);
        (state.counted(), reading)
    }
}

/// What a widget needs to show the parameters. Its lists hold what is set aside too.
#[allow(missing_docs, reason = "not public API")]
pub struct ArmorState {
    pub encounter: Encounter,
    pub attack: AttackChoice,
    /// The parameters that describe the player.
    pub of_the_player: Vec<Name>,
    pub sets: Vec<ComparedSet>,
    pub goals: Vec<ListedGoal>,
    pub owned: Vec<OwnedPiece>,
}

impl Parameters for ArmorState {
    /// It is worn in the default material.
    const EXAMPLE: Example = &[(level_of(Enchantment::Protection).name, "4"), (DAMAGE.name, "10")];

    fn from_form(form: &mut Form) -> Self {
        form.chart_over(MATERIAL.name.text());
        let edition = form.param(EDITION).or(&Choices::all::<Edition>(), Edition::default());
        let offered = FIGURES.iter().copied().filter(|show| match show {
            Show::Toughness => edition.has_toughness(),
            Show::FastestCrash => Crash::is_known_in(edition),
            _ => true,
        });
        form.offer_figures(&offered.collect::<Vec<_>>(), FIGURES);
        let start = form.fields.len();
        let defender = read_defender(form, edition);
        let of_the_player = form.fields[start..].iter().map(|field| field.declared).collect();
        let (attack, choice) = read_attack(form, edition);
        // Other threats than this attack still go by it.
        let matters = attack.depends_on_difficulty(edition);
        let difficulty = form.counting_if(matters, ATTACK.name, |form| {
            form.param(DIFFICULTY).or(&Choices::all::<Difficulty>(), Difficulty::Normal)
        });
        set_aside_by_view(form);
        let sets = read_sets(form, defender.gear, edition);
        let goals = read_goals(form, attack, edition);
        let owned = Slot::ALL.iter().flat_map(|&slot| read_owned(form, slot, edition)).collect();
        let encounter = Encounter { defender, attack, difficulty, edition };
        Self { encounter, attack: choice, of_the_player, sets, goals, owned }
    }

    fn from_kit(kit: KitQuery) -> Option<Params> {
        Some(kit::own_params(kit))
    }

    fn imply(draft: &mut Draft, before: &Read<Self>, after: &Read<Self>) {
        follow_attack(draft, before, after);
        if draft.editor == Editor::Page {
            return;
        }
        follow_gear(draft, [before, after].map(|read| &read.state.encounter.defender.gear), &after.reading);
        for (loadout, label, _) in OTHER_SETS {
            if draft.changes.contains(&(loadout.name.text(), NO_SET.into())) {
                draft.reset(label.name);
            }
        }
    }
}

impl ArmorState {
    /// What counts of it. The first screen needs none of this, so its wasm file leaves it out.
    pub(crate) fn counted(&self) -> ArmorInput {
        let Self { encounter, sets, goals, owned, .. } = self;
        let Encounter { defender, attack, difficulty, edition } = *encounter;
        let compared = || sets.iter().filter(|set| set.counts);
        let wearer = |set: &ComparedSet| match set.number {
            1 => defender,
            _ => defender.changed_into(set.pieces),
        };
        let owned_in = |slot| {
            owned
                .iter()
                .filter(|piece| piece.counts && piece.slot == slot)
                .map(|owned| owned.piece.in_slot(slot))
                .collect()
        };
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

/// Some figures, and the table by material, depend on few of the parameters.
fn set_aside_by_view(form: &mut Form) {
    form.set_aside_for(Show::HighestFall, &|name| name == HEIGHT.name);
    form.set_aside_for(Show::FastestCrash, &|name| name == SPEED.name);
    for (show, total) in [(Show::ArmorPoints, ARMOR.name), (Show::Toughness, TOUGHNESS.name)] {
        let is_a_piece = |name| Slot::ALL.iter().any(|&slot| piece_in(slot).name == name);
        form.set_aside_for(show, &|name| {
            ![EDITION.name, MATERIAL.name, UNCAPPED.name, total].contains(&name) && !is_a_piece(name)
        });
    }
    if form.is_view(View::Table) {
        form.set_aside_where(&|name| name != EDITION.name, VIEW.name);
    }
}

fn read_defender(form: &mut Form, edition: Edition) -> Player {
    let gear = read_gear(form, &Sets { is_kept_in_link: true, ..Sets::of_the_player(edition) }, edition);
    // One past survival's, since the level that blocks everything is often asked about.
    let resistance = form.param(RESISTANCE.topping_at(RESISTANCE.kind.top + 1)).or(0);
    let player = read_player(form, gear, edition);
    Player {
        resistance,
        blocking: read_blocking(form, edition),
        totems: read_totem(form, edition),
        uncapped: form.param(UNCAPPED).read(),
        ..player
    }
}
