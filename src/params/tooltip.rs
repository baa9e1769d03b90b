use macro_rules_attribute::apply;

use super::choices::Choices;
use super::edit::{Draft, Editable, Editor};
use super::form::{Example, Form, Read, read_form};
use super::{Language, Part, Reading, Show};
use crate::cyberpunk::{Build, GameDifficulty, IncomingHit, Question, TwoBuilds, limits};
use crate::text::Unit;

const FIGURES: &[Show] = &[Show::Reduction, Show::Damage, Show::EffectiveHealth];
const EXAMPLE: Example = &[("armor", "1400"), ("level", "50"), ("difficulty", "hard")];
const USUAL_ARMOR: f64 = 1400.0;
const USUAL_LEVEL: f64 = 50.0;

/// All that the tooltip calculator's parameters say, as inputs for [`cyberpunk`](crate::cyberpunk).
#[apply(output)]
pub struct TooltipInput {
    /// The player.
    pub build: Build,
    /// What they want to know.
    pub question: Question,
    /// The player with their hit, and then the build to compare them with.
    pub builds: TwoBuilds,
}

impl TooltipInput {
    /// Reads parameters. A bad one is reported in the reading, and its default applies.
    ///
    /// ```
    /// use armorlab::cyberpunk::tooltip_reduction;
    /// use armorlab::params::{Language, TooltipInput};
    ///
    /// let params = [("armor", "1500"), ("level", "50"), ("difficulty", "Very Hard")];
    /// let (input, _) = TooltipInput::read(&params.map(|(name, text)| (name.into(), text.into())), &Language::NEUTRAL);
    /// assert_eq!((tooltip_reduction(&input.build)?.reduction * 100.0).round(), 59.0);
    /// # Ok::<(), armorlab::Error>(())
    /// ```
    pub fn read(params: &[(String, String)], language: &Language) -> (Self, Reading) {
        let read = read_form(params, language, EXAMPLE, Self::from_form);
        (read.input, read.reading)
    }

    /// The parameters after some changes, with all that those imply.
    #[doc(hidden)]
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
        let armor = form.param("armor").number(limits::ARMOR, Unit::None, USUAL_ARMOR);
        let level = form.param("level").number(limits::LEVEL, Unit::Level, USUAL_LEVEL) as u32;
        let difficulty = form.param("difficulty").choice(Choices::all::<GameDifficulty>(), Build::default().difficulty);
        // So that no state is mistaken for a request for the example.
        form.keep_in_link("difficulty");
        let stock_percent = read_calibration(form, level, difficulty);
        let effectiveness = form.param("effectiveness").optional_number(limits::EFFECTIVENESS, Unit::None);
        if effectiveness.is_some() {
            form.set_aside("stock-percent", "effectiveness");
        }
        let (build, question) = (Build { armor, level, difficulty, effectiveness, stock_percent }, read_question(form));
        Self { build, question, builds: read_builds(form, build, &question) }
    }
}

/// A calibration stays with the level and the difficulty at which it was typed.
fn imply(draft: &mut Draft, before: &Read<TooltipInput>, _: &Read<TooltipInput>) {
    if draft.editor == Editor::Page {
        return;
    }
    for name in ["stock-level", "stock-difficulty"] {
        if draft.is_changed("stock-percent") {
            draft.reset(name);
        } else if draft.has("stock-percent") {
            draft.imply(name, before.reading.value(name));
        }
    }
}

/// The stock tooltip's percent, if it was read at this level and difficulty.
fn read_calibration(form: &mut Form, level: u32, difficulty: GameDifficulty) -> Option<u32> {
    let percent = form.param("stock-percent").optional_number(limits::STOCK_PERCENT, Unit::Share);
    let its_level = form.param("stock-level").number(limits::LEVEL, Unit::Level, level.into()) as u32;
    let its_difficulty = form.param("stock-difficulty").choice(Choices::all::<GameDifficulty>(), difficulty);
    let mut applies = true;
    for (name, matches) in [("stock-difficulty", its_difficulty == difficulty), ("stock-level", its_level == level)] {
        if percent.is_none() {
            form.set_aside(name, "stock-percent");
        } else if matches {
            form.amend(name, &|field| field.linked = None);
        } else {
            form.set_aside("stock-percent", name);
            applies = false;
        }
    }
    percent.filter(|_| applies).map(|percent| percent as u32)
}

fn read_question(form: &mut Form) -> Question {
    let usual = Question::default();
    let question = Question {
        health: form.param("health").part(Part::Answers).number(limits::POINTS, Unit::None, usual.health),
        target: form.param("target").part(Part::Answers).share(limits::TARGET, usual.target),
        damage: form.param("damage").part(Part::Answers).number(limits::POINTS, Unit::None, usual.damage),
        penetration: form.param("penetration").part(Part::Answers).share(limits::PENETRATION, usual.penetration),
        over_time: form.param("over-time").part(Part::Answers).flag(),
    };
    if question.over_time {
        form.set_aside("penetration", "over-time");
    }
    question
}

/// What the second build is not given is as in the first.
fn read_builds(form: &mut Form, build: Build, question: &Question) -> TwoBuilds {
    let usual = IncomingHit::from(build);
    let mut share = |name, limit, usual| form.param(name).part(Part::Answers).share(limit, usual);
    let first = IncomingHit {
        mitigation_chance: share("mitigation-chance", limits::CHANCE, usual.mitigation_chance),
        mitigation_strength: share("mitigation-strength", limits::STRENGTH, usual.mitigation_strength),
        resistance: share("resistance", limits::RESISTANCE, usual.resistance),
        health: question.health,
        damage: question.damage,
        penetration: question.penetration,
        weapon: !question.over_time,
        ..usual
    };
    let armor = form.param("armor-2").part(Part::Compare).optional_number(limits::ARMOR, Unit::None);
    let mut share = |name, limit, own| form.param(name).part(Part::Compare).optional_share(limit).unwrap_or(own);
    let second = IncomingHit {
        armor: armor.unwrap_or(first.armor),
        mitigation_chance: share("mitigation-chance-2", limits::CHANCE, first.mitigation_chance),
        mitigation_strength: share("mitigation-strength-2", limits::STRENGTH, first.mitigation_strength),
        resistance: share("resistance-2", limits::RESISTANCE, first.resistance),
        health: form
            .param("health-2")
            .part(Part::Compare)
            .optional_number(limits::POINTS, Unit::None)
            .unwrap_or(first.health),
        ..first
    };
    TwoBuilds { first, second }
}
