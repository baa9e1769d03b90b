//! Which of the three questions is asked, and about whom.

use super::fighting_back::FIGHT_BACK;
use super::victim::VICTIM;
use crate::Id;
use crate::minecraft::{Creature, Edition, Enchantment};
use crate::params::choices::Choices;
use crate::params::form::Form;
use crate::params::minecraft::gear::MATERIAL;
use crate::params::minecraft::threats::THREAT;
use crate::params::param::{Choice, Param, choice, level_of};
use crate::params::{Part, Show, View};

pub(in crate::params) const QUESTION: Param<Choice<FightQuestion>> = choice("question").shared();

const FIGURES: &[Show] = &[
    Show::SecondsToKill,
    Show::HitsToKill,
    Show::Damage,
    Show::SecondsAlive,
    Show::HeartsLeft,
    Show::ChanceToLast,
    Show::ChanceToWin,
];

ids! {
    /// What the fight calculator is asked.
    pub enum FightQuestion("question") {
        Kill = "kill",
        Outlast = "outlast",
        Duel = "duel",
    }
}

impl FightQuestion {
    fn figures(self, fights_back: bool) -> &'static [Show] {
        match self {
            Self::Outlast if fights_back => &[Show::ChanceToWin, Show::SecondsToKill, Show::HeartsLeft],
            Self::Kill => &[Show::SecondsToKill, Show::HitsToKill, Show::Damage],
            Self::Outlast => &[Show::SecondsAlive, Show::HeartsLeft, Show::ChanceToLast],
            Self::Duel => &[Show::HeartsLeft, Show::SecondsToKill, Show::ChanceToWin],
        }
    }

    pub(super) fn is_answered_in(self, edition: Edition) -> bool {
        match self {
            Self::Kill => Creature::Zombie.is_in(edition),
            Self::Outlast => edition.has_whole_fights(),
            Self::Duel => edition.has_duels(),
        }
    }
}

pub(super) fn read_question(form: &mut Form) -> FightQuestion {
    let kinds = Choices::all::<FightQuestion>();
    let (question, _) = form.peek(|form| {
        let usual = if form.param(FIGHT_BACK).read() { FightQuestion::Outlast } else { FightQuestion::Kill };
        form.param(QUESTION).or(&kinds, usual)
    });
    // A page's link, and so a stored snippet, names its question and keeps what the other questions were about.
    let may_be_left_over = form.has(QUESTION.name) && (form.is_snippet() || !form.is_for_article());
    let astray = match (question, form.has(THREAT.name), form.has(VICTIM.name)) {
        _ if may_be_left_over => None,
        (FightQuestion::Kill, true, false) => Some((THREAT.name, FightQuestion::Outlast)),
        (FightQuestion::Outlast, false, true) => Some((VICTIM.name, FightQuestion::Kill)),
        _ => None,
    };
    if let Some((subject, meant)) = astray {
        form.cannot_answer(subject, QUESTION.name, vec![(QUESTION.name.text(), meant.id().into())]);
    }
    // In the link, so that no state is mistaken for a request for the example.
    form.param(QUESTION).kept_in_link(astray.is_none()).or(&kinds, question);
    form.is_about(&[VICTIM.name, THREAT.name]);
    let is_kill = question == FightQuestion::Kill;
    form.chart_over(if is_kill { level_of(Enchantment::Sharpness).name } else { MATERIAL.name }.text());
    form.shows(Part::Answers);
    let is_a_chance = form.asks_for(Show::ChanceToLast) || form.asks_for(Show::ChanceToWin);
    if is_a_chance || form.is_view(View::Compact) || (form.is_view(View::Table) && !is_kill) {
        form.shows(Part::Simulation);
    }
    if form.is_view(View::Table) {
        form.shows(Part::Compare);
    }
    question
}

pub(super) fn offer_figures(form: &mut Form, question: FightQuestion, fights_back: bool) {
    form.offer_figures(question.figures(fights_back), FIGURES);
    // Its usual figure is a chance.
    if fights_back {
        form.shows(Part::Simulation);
    }
}
