mod edits;
mod fighter;
mod fighting_back;
mod foes;
mod kit;
mod owned;
mod question;
mod remedies;
mod victim;
mod weapons;

use macro_rules_attribute::apply;

use self::fighter::read_fighter;
use self::fighting_back::{hindrance, read_landing, read_mobs};
use self::foes::{SECONDS, read_foes, ticks};
pub(crate) use self::foes::{THREAT_EVERY, presets};
pub(crate) use self::kit::link_to_beat;
pub use self::owned::OwnedWeapon;
use self::owned::read_weapons;
pub(crate) use self::owned::{rearmed, weapon_params, write_weapon};
pub use self::question::FightQuestion;
pub(super) use self::question::QUESTION;
use self::question::{offer_figures, read_question};
pub(crate) use self::remedies::changes_to_take;
pub(crate) use self::victim::VICTIM;
use self::victim::read_victim;
use self::weapons::{read_armed, read_guard, setting};
use super::choices::Choices;
use super::edit::Draft;
use super::form::Form;
use super::minecraft::attacker::{Armed, WEAPON};
use super::minecraft::gear::Sets;
use super::minecraft::kit_query::KitQuery;
use super::minecraft::player::{UNCAPPED, read_blocking};
use super::minecraft::threats::THREAT;
use super::minecraft::{DIFFICULTY, EDITION};
use super::name::Owner;
use super::param::{Choice, Flag, Number, Param, choice, level_of, number};
use super::parameters::{Example, Parameters, Read};
use super::{Language, Params, Part, Reading};
use crate::fight::{Arsenal, Duel, Kill, Outlast, Repeated, limits};
use crate::minecraft::editions::Feature;
use crate::minecraft::{Difficulty, Edition, Enchantment, Gear, Material, Side};
use crate::text::Unit;

/// A duel is always played both ways. This picks the one whose course is shown.
pub(crate) const FIRST: Param<Choice<Side>> = choice("first").feeding(Part::Answers);
pub(crate) const DURATION: Param<Number> = number("seconds", SECONDS, Unit::None);
const NO_REGENERATION: Param<Flag> = Param::new("no-regeneration", Flag);
pub(crate) const SEED: Param<Number> = number("seed", crate::minecraft::limits::SEED, Unit::None);
pub(crate) const RUNS: Param<Number> = number("runs", limits::RUNS, Unit::None).feeding(Part::Simulation);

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
        let (state, reading) = FightState::parse(params, language);
        (state.counted(), reading)
    }
}

/// The fight, and what a widget shows of the parameters that are set aside.
#[allow(missing_docs, reason = "not public API")]
pub struct FightState {
    pub question: FightQuestion,
    pub edition: Edition,
    pub fight: Repeated,
    /// The player's and the rival's.
    pub armed: [Armed; 2],
    /// The player's, the rival's and the victim's.
    pub gears: [Gear; 3],
    /// The parameters that the first threat's attack reads.
    pub threat_controls: Vec<String>,
    pub first: Side,
    pub weapons: Vec<OwnedWeapon>,
}

impl FightState {
    /// What counts of it.
    pub(crate) fn counted(self) -> FightInput {
        let owned = self.weapons.iter().filter(|weapon| weapon.counts).map(|weapon| weapon.attacker);
        let attackers = [self.armed[0].attacker].into_iter().chain(owned).collect();
        FightInput { fight: self.fight, arsenal: Arsenal { attackers } }
    }
}

impl Parameters for FightState {
    const EXAMPLE: Example = &[(level_of(Enchantment::Sharpness).name, "5"), (VICTIM.name, "enderman")];

    fn from_form(form: &mut Form) -> Self {
        let question = read_question(form);
        let edition =
            form.param(EDITION).or(&Choices::offering(|edition| question.is_answered_in(edition)), Edition::default());
        let [kills, outlasts, duels] =
            [FightQuestion::Kill, FightQuestion::Outlast, FightQuestion::Duel].map(|asked| asked == question);
        let (cause, setting) = (QUESTION.name, &setting(edition, duels.then_some(QUESTION.name)));

        let hindrance = if outlasts { hindrance(form, edition) } else { Some(cause) };
        let fight_back = hindrance.is_none();
        offer_figures(form, question, fight_back);

        let armed = form.counting_if(!outlasts || fight_back, cause, |form| read_armed(form, setting));
        let mut victim = form.counting_if(kills, cause, |form| read_victim(form, edition));
        let weapons = form.counting_if(kills, cause, |form| read_weapons(form, &armed, edition));
        let sets = Sets::of_the_player(edition);
        let mut you =
            form.counting_if(!kills, cause, |form| read_fighter(form, &sets, edition)).with_attacker(armed.attacker);
        let [swings_landing, attacks_landing] = read_landing(form, hindrance);
        let has_busy_hands =
            fight_back && swings_landing > 0.0 && edition.has_blocking() && !armed.attacker.can_guard(edition);
        let lowered_by = if outlasts { has_busy_hands.then_some(WEAPON.name) } else { Some(cause) };
        you.player.blocking =
            form.counting_unless(lowered_by, |form| read_blocking(form, edition)) && lowered_by.is_none();
        let (foes, threat_controls) = form.counting_if(outlasts, cause, |form| read_foes(form, edition));
        you.guards = form.counting_if(duels, cause, |form| read_guard(form, &armed, edition)) && duels;
        let (rival_armed, mut rival) = form.counting_if(duels, cause, |form| {
            form.owned_by(Owner::Rival, |form| {
                let armed = read_armed(form, setting);
                let rival = read_fighter(form, &Sets { usual: Material::Diamond, ..sets }, edition);
                let guards = read_guard(form, &armed, edition);
                (armed, rival.with_guards(guards))
            })
        });
        form.refuse_stand_ins(&[EDITION.name], QUESTION.name);
        form.refuse_stand_ins(&[WEAPON.name, VICTIM.name, THREAT.name], EDITION.name);
        let first = form.param(FIRST).counts_if(duels, cause).or(&Choices::all::<Side>(), Side::You);
        let is_scaled = outlasts || (kills && edition.mob(victim.kind).health_by_difficulty.is_some());
        let difficulty =
            form.param(DIFFICULTY).counts_if(is_scaled, cause).or(&Choices::all::<Difficulty>(), Difficulty::Normal);
        let ticks =
            ticks(form.param(DURATION).counts_if(!kills, cause).or(if fight_back { SECONDS.max } else { 60.0 }));
        let natural_regeneration = read_regeneration(form, !kills, edition);
        let uncapped = form.param(UNCAPPED).read();
        (you.player.uncapped, rival.player.uncapped, victim.player.uncapped) = (uncapped, uncapped, uncapped);

        let gears = [you.player.gear, rival.player.gear, victim.player.gear];
        let mut fight = Repeated::default();
        let seed = fight.seed;
        match question {
            FightQuestion::Kill => fight.kill = Some(Kill { edition, attacker: armed.attacker, victim, difficulty }),
            FightQuestion::Outlast => {
                let outlast = fight.outlast.insert(Outlast {
                    edition,
                    player: you,
                    foes,
                    ticks,
                    difficulty,
                    natural_regeneration,
                    seed,
                    fight_back,
                    swings_landing,
                    attacks_landing,
                });
                if fight_back {
                    read_mobs(form, outlast);
                }
            }
            FightQuestion::Duel => {
                let rival = rival.with_attacker(rival_armed.attacker);
                fight.duel = Some(Duel { edition, you, rival, ticks, natural_regeneration, seed });
            }
        }
        read_chance(form, &mut fight);
        Self { question, edition, fight, armed: [armed, rival_armed], gears, threat_controls, first, weapons }
    }

    fn from_kit(kit: KitQuery) -> Option<Params> {
        Some(kit::own_params(kit))
    }

    fn imply(draft: &mut Draft, before: &Read<Self>, after: &Read<Self>) {
        edits::imply(draft, before, after);
    }
}

/// Where its rate is not known, it is off.
fn read_regeneration(form: &mut Form, counts: bool, edition: Edition) -> bool {
    let is_known = edition.has(Feature::NaturalHealing);
    let flag = form.param(NO_REGENERATION).offered_if(is_known, EDITION.name).counts_if(counts, QUESTION.name);
    !flag.given(!is_known).unwrap_or(!is_known)
}

/// The seed and the runs, which count only where chance enters.
fn read_chance(form: &mut Form, fight: &mut Repeated) {
    let has_chance = fight.has_chance();
    let seed =
        form.param(SEED).counts_if(has_chance, QUESTION.name).kept_in_link(has_chance).or(fight.seed as f64) as u64;
    fight.runs = form.param(RUNS).counts_if(has_chance, QUESTION.name).whole_or(fight.runs);
    fight.seed = seed;
    fight.outlast.iter_mut().for_each(|outlast| outlast.seed = seed);
    fight.duel.iter_mut().for_each(|duel| duel.seed = seed);
}
