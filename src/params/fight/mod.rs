mod attacker;
mod edits;
mod fighter;
mod foes;
mod victim;

use macro_rules_attribute::apply;

pub use self::attacker::OwnedWeapon;
use self::attacker::{named, read_attacker, read_weapons};
pub(crate) use self::attacker::{rearmed, write_weapon};
use self::edits::imply;
use self::fighter::{read_rival, read_you};
pub(crate) use self::foes::PRESETS;
use self::foes::read_foes;
use self::victim::read_victim;
use super::choices::Choices;
use super::edit::{Editable, Editor};
use super::form::{Example, Form, read_form};
use super::{Language, Part, Reading, Show};
use crate::Limit;
use crate::fight::{
    Arsenal, Attacker, Creature, Difficulty, Duel, Edition, Fighter, Kill, Outlast, Repeated, SECOND, Side, limits,
};
use crate::minecraft::editions::Fights;
use crate::text::Unit;

const FIGURES: &[Show] = &[Show::SecondsToKill, Show::HitsToKill, Show::Damage, Show::SecondsAlive, Show::HeartsLeft];
const EXAMPLE: Example = &[("sharpness", "5"), ("victim", "enderman")];
/// What starts the names of the other duelist's parameters.
const RIVAL: &str = "rival-";
/// A length of time, down to one tick.
const SECONDS: Limit = Limit::decimal(0.05, (limits::LONGEST / SECOND) as f64);

ids! {
    /// What the fight calculator is asked.
    pub enum FightQuestion("question") {
        Kill = "kill",
        Outlast = "outlast",
        Duel = "duel",
    }
}

impl FightQuestion {
    fn figures(self) -> &'static [Show] {
        match self {
            Self::Kill => &[Show::SecondsToKill, Show::HitsToKill, Show::Damage],
            Self::Outlast => &[Show::SecondsAlive, Show::HeartsLeft],
            Self::Duel => &[Show::HeartsLeft, Show::SecondsToKill],
        }
    }

    fn is_answered_in(self, edition: Edition) -> bool {
        match self {
            Self::Kill => Creature::Zombie.is_in(edition),
            Self::Outlast => edition.fights() == Fights::Whole,
            Self::Duel => edition.has_duels(),
        }
    }
}

/// All that the fight calculator's parameters say, as inputs for [`fight`](crate::fight).
#[apply(output)]
pub struct FightInput {
    /// The one fight that is asked about, with the size and the seed of its simulation.
    pub fight: Repeated,
    /// The weapons to rank: the one in hand, and then the listed ones that count.
    pub arsenal: Arsenal,
}

impl FightInput {
    /// Reads parameters. A bad one is reported in the reading, and its default applies.
    /// One that the question, the edition or the weapon does not read is set aside.
    ///
    /// ```
    /// use armorlab::fight::time_to_kill;
    /// use armorlab::params::{FightInput, Language};
    ///
    /// let (input, _) = FightInput::read(&[("victim".into(), "Warden".into())], &Language::NEUTRAL);
    /// assert_eq!(input.fight.kill.as_ref().map(time_to_kill).transpose()?.and_then(|time| time.hits), Some(72));
    /// # Ok::<(), armorlab::Error>(())
    /// ```
    pub fn read(params: &[(String, String)], language: &Language) -> (Self, Reading) {
        let (state, reading) = FightState::read(params, language);
        let owned = state.weapons.iter().filter(|own| own.counts).map(|own| own.attacker);
        let attackers = [state.you.attacker].into_iter().chain(owned).collect();
        (Self { fight: state.fight, arsenal: Arsenal { attackers } }, reading)
    }
}

/// The fight, and what a widget shows of the parameters that are set aside.
#[allow(missing_docs, reason = "not public API")]
pub struct FightState {
    pub question: FightQuestion,
    pub edition: Edition,
    pub fight: Repeated,
    pub you: Fighter,
    pub rival: Attacker,
    pub first: Side,
    pub weapons: Vec<OwnedWeapon>,
}

fn ticks(seconds: f64) -> u32 {
    (seconds * f64::from(SECOND) + 0.5) as u32
}

impl FightState {
    /// As [`FightInput::read`].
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
        let question = form.param("question").choice(Choices::all::<FightQuestion>(), FightQuestion::Kill);
        // So that no state is mistaken for a request for the example.
        form.keep_in_link("question");
        form.offer_figures(question.figures(), FIGURES);
        let edition =
            form.param("edition").choice(Choices::offering(|own| question.is_answered_in(own)), Edition::Java26);
        let [kills, outlasts, duels] =
            [FightQuestion::Kill, FightQuestion::Outlast, FightQuestion::Duel].map(|own| own == question);
        let by = "question";

        let attacker = form.counting_if(!outlasts, by, &|form| read_attacker(form, "", edition));
        let victim = form.counting_if(kills, by, &|form| read_victim(form, edition));
        let weapons = form.counting_if(kills, by, &|form| read_weapons(form, &attacker, edition));
        let you = Fighter { attacker, ..form.counting_if(!kills, by, &|form| read_you(form, edition)) };
        let blocking = form.counting_if(outlasts, by, &|form| form.param("blocking").flag());
        let foes = form.counting_if(outlasts, by, &read_foes);
        let rival = form.counting_if(duels, by, &|form| read_rival(form, edition));
        // A duel is always played both ways. This picks the one whose course is shown.
        let first = form.counting_if(duels, by, &|form| {
            form.param("first").part(Part::Answers).choice(Choices::all::<Side>(), Side::You)
        });
        if duels {
            // They add nothing against a player.
            for name in ["smite", "bane_of_arthropods", "impaling"] {
                form.set_aside(&named("", name), by);
                form.set_aside(&named(RIVAL, name), by);
            }
        }
        let is_scaled = outlasts || (kills && edition.is_estimate() && victim.kind == Creature::Wither);
        let difficulty = form.counting_if(is_scaled, by, &|form| {
            form.param("difficulty").choice(Choices::all::<Difficulty>(), Difficulty::Normal)
        });
        let (ticks, natural_regeneration) = form.counting_if(!kills, by, &|form| {
            (ticks(form.param("seconds").number(SECONDS, Unit::None, 60.0)), !form.param("no-regeneration").flag())
        });

        let usual = Repeated::default();
        let seed = form.param("seed").number(limits::SEED, Unit::None, usual.seed as f64) as u64;
        let runs = form.param("runs").part(Part::Simulation).number(limits::RUNS, Unit::None, usual.runs.into()) as u32;
        let (mut fight, rival_attacker) = (Repeated { runs, seed, ..usual }, rival.attacker);
        match question {
            FightQuestion::Kill => fight.kill = Some(Kill { edition, attacker, victim, difficulty }),
            FightQuestion::Outlast => {
                let player = Fighter { blocking, ..you.clone() };
                fight.outlast = Some(Outlast { player, foes, ticks, difficulty, natural_regeneration, seed });
            }
            FightQuestion::Duel => {
                fight.duel = Some(Duel { edition, you: you.clone(), rival, ticks, natural_regeneration, seed });
            }
        }
        if fight.has_chance() {
            form.keep_in_link("seed");
        } else {
            form.set_aside("seed", by);
            form.set_aside("runs", by);
        }
        Self { question, edition, fight, you, rival: rival_attacker, first, weapons }
    }
}
