use macro_rules_attribute::apply;

use super::choices::Choices;
use super::edit::{Draft, Editor};
use super::exchange::KitExchange;
use super::form::Form;
use super::name::Name;
use super::param::{Choice, Flag, Number, Param, Share, choice, number};
use super::parameters::{Example, Parameters, Read};
use super::view::{INPUTS, VIEW};
use super::{Language, Part, Reading, Show, View};
use crate::cyberpunk::{Build, GameDifficulty, IncomingHit, Question, TwoBuilds, limits};
use crate::text::{Unit, parts};
use crate::{Id, Limit};

const fn share(name: &'static str, limit: Limit) -> Param<Share> {
    Param::new(name, Share(limit)).feeding(Part::Answers)
}

/// The same for the build to compare with.
const fn second<T: Copy>(param: Param<T>, name: &'static str) -> Param<T> {
    param.named(Name::new(name)).feeding(Part::Compare)
}

pub(crate) const ARMOR: Param<Number> = number("armor", limits::ARMOR, Unit::None);
pub(crate) const LEVEL: Param<Number> = number("level", limits::LEVEL, Unit::Level);
pub(crate) const DIFFICULTY: Param<Choice<GameDifficulty>> = choice("difficulty");
const STOCK_PERCENT: Param<Number> = number("stock-percent", limits::STOCK_PERCENT, Unit::Share);
const STOCK_LEVEL: Param<Number> = number("stock-level", limits::LEVEL, Unit::Level);
const STOCK_DIFFICULTY: Param<Choice<GameDifficulty>> = choice("stock-difficulty");
const EFFECTIVENESS: Param<Number> = number("effectiveness", limits::EFFECTIVENESS, Unit::None);
pub(crate) const HEALTH: Param<Number> = number("health", limits::POINTS, Unit::None).feeding(Part::Answers);
const TARGET: Param<Share> = share("target", limits::TARGET);
pub(crate) const DAMAGE: Param<Number> = number("damage", limits::POINTS, Unit::None).feeding(Part::Answers);
const PENETRATION: Param<Share> = share("penetration", limits::PENETRATION);
const OVER_TIME: Param<Flag> = Param::new("over-time", Flag).feeding(Part::Answers);
const MITIGATION_CHANCE: Param<Share> = share("mitigation-chance", limits::CHANCE);
const MITIGATION_STRENGTH: Param<Share> = share("mitigation-strength", limits::STRENGTH);
const RESISTANCE: Param<Share> = share("resistance", limits::RESISTANCE);
const ARMOR_2: Param<Number> = second(ARMOR, "armor-2");
const MITIGATION_CHANCE_2: Param<Share> = second(MITIGATION_CHANCE, "mitigation-chance-2");
const MITIGATION_STRENGTH_2: Param<Share> = second(MITIGATION_STRENGTH, "mitigation-strength-2");
const RESISTANCE_2: Param<Share> = second(RESISTANCE, "resistance-2");
const HEALTH_2: Param<Number> = second(HEALTH, "health-2");

/// Each stat of the first build, with the second's.
const STATS: [(Name, Name); 5] = [
    (ARMOR.name, ARMOR_2.name),
    (MITIGATION_CHANCE.name, MITIGATION_CHANCE_2.name),
    (MITIGATION_STRENGTH.name, MITIGATION_STRENGTH_2.name),
    (RESISTANCE.name, RESISTANCE_2.name),
    (HEALTH.name, HEALTH_2.name),
];

const FIGURES: &[Show] = &[Show::Reduction, Show::Damage, Show::EffectiveHealth];
const USUAL_ARMOR: f64 = 1400.0;
const USUAL_LEVEL: u32 = 50;

/// All that the tooltip calculator's parameters say, as inputs for [`cyberpunk`](crate::cyberpunk).
#[apply(output)]
pub struct TooltipInput {
    /// The player.
    pub build: Build,
    /// What they want to know.
    pub question: Question,
    /// The player with their hit, and then the build to compare them with.
    pub builds: TwoBuilds,
    /// The same as the page compares them. If no damage is given and the cap would decide the usual hit, it is smaller.
    pub compared: TwoBuilds,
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
        Self::parse(params, language)
    }
}

impl Parameters for TooltipInput {
    const EXAMPLE: Example = &[(ARMOR.name, "1400"), (LEVEL.name, "50"), (DIFFICULTY.name, "hard")];

    fn from_form(form: &mut Form) -> Self {
        form.offer_figures(FIGURES, FIGURES);
        form.chart_over(ARMOR.name.text() + ":0;200;400;600;800;1000;1200;1400;1600;1800;2000");
        form.is_about(&[ARMOR.name, LEVEL.name, DIFFICULTY.name]);
        // A compact view shows a hit, or the second build, once it offers or is given one of their values.
        if form.asks_for(Show::Damage) || form.asks_for(Show::EffectiveHealth) || form.is_view(View::Compact) {
            form.shows(Part::Answers);
        }
        if form.is_view(View::Compact) {
            form.shows(Part::Compare);
        }
        let (armor, level) = (form.param(ARMOR).or(USUAL_ARMOR), form.param(LEVEL).whole_or(USUAL_LEVEL));
        // In the link, so that no state is mistaken for a request for the example.
        let difficulty = form
            .param(DIFFICULTY)
            .kept_in_link(true)
            .or(&Choices::all::<GameDifficulty>(), Build::default().difficulty);
        let stock_percent = read_calibration(form, level, difficulty);
        let effectiveness = form.param(EFFECTIVENESS).read(None);
        let (build, question) = (Build { armor, level, difficulty, effectiveness, stock_percent }, read_question(form));
        let builds = read_builds(form, build, &question);
        let has_own_hit = form.peek(|form| form.param(DAMAGE).read(None)).0.is_some();
        Self { build, question, builds, compared: if has_own_hit { builds } else { builds.clear_of_the_cap() } }
    }

    fn imply(draft: &mut Draft, before: &Read<Self>, _: &Read<Self>) {
        if draft.editor == Editor::Page {
            return;
        }
        keep_calibration(draft, &before.reading);
        keep_second_build(draft, &before.reading);
    }
}

/// A calibration stays with the level and the difficulty at which it was typed.
fn keep_calibration(draft: &mut Draft, before: &Reading) {
    for name in [STOCK_LEVEL.name, STOCK_DIFFICULTY.name] {
        if draft.is_changed(STOCK_PERCENT.name) {
            draft.reset(name);
        } else if draft.has(STOCK_PERCENT.name) {
            draft.imply(name, before.value(name));
        }
    }
}

/// In a comparison, a change to the first build leaves the second as it was. In a compact view, a stat that has one
/// control is both builds'.
fn keep_second_build(draft: &mut Draft, before: &Reading) {
    let is_compact = before.value(VIEW.name) == View::Compact.id();
    let is_comparing = STATS.iter().any(|&(_, second)| draft.has(second));
    let controls = parts(before.value(INPUTS.name), &[',']);
    for (first, second) in STATS {
        let is_apart = if is_compact { controls.contains(&second.text().as_str()) } else { is_comparing };
        if is_apart && draft.is_changed(first) && !draft.has(second) {
            draft.imply(second, before.value(first));
        }
    }
}

/// The stock tooltip's percent, if it was read at this level and difficulty.
fn read_calibration(form: &mut Form, level: u32, difficulty: GameDifficulty) -> Option<u32> {
    let difficulties = &Choices::all::<GameDifficulty>();
    let ([is_given, is_modded, is_same_level, is_same_difficulty], _) = form.peek(|form| {
        [
            form.param(STOCK_PERCENT).read(None).is_some(),
            form.param(EFFECTIVENESS).read(None).is_some(),
            form.param(STOCK_LEVEL).whole_or(level) == level,
            form.param(STOCK_DIFFICULTY).or(difficulties, difficulty) == difficulty,
        ]
    });
    let percent = form
        .param(STOCK_PERCENT)
        .counts_if(is_same_difficulty || !is_given, STOCK_DIFFICULTY.name)
        .counts_if(is_same_level || !is_given, STOCK_LEVEL.name)
        .counts_if(!is_modded, EFFECTIVENESS.name)
        .read(None);
    form.param(STOCK_LEVEL)
        .counts_if(is_given, STOCK_PERCENT.name)
        .left_out_of_link(is_given && is_same_level)
        .whole_or(level);
    let its_difficulty = form.param(STOCK_DIFFICULTY).counts_if(is_given, STOCK_PERCENT.name);
    its_difficulty.left_out_of_link(is_given && is_same_difficulty).or(difficulties, difficulty);
    percent.map(|percent| percent as u32)
}

fn read_question(form: &mut Form) -> Question {
    let (usual, (is_over_time, _)) = (Question::default(), form.peek(|form| form.param(OVER_TIME).read()));
    Question {
        health: form.param(HEALTH).or(usual.health),
        target: form.param(TARGET).or(usual.target),
        damage: form.param(DAMAGE).or(usual.damage),
        penetration: form.param(PENETRATION).counts_if(!is_over_time, OVER_TIME.name).or(usual.penetration),
        over_time: form.param(OVER_TIME).read(),
    }
}

/// What the second build is not given is as in the first.
fn read_builds(form: &mut Form, build: Build, question: &Question) -> TwoBuilds {
    let usual = IncomingHit::from(build);
    let first = IncomingHit {
        mitigation_chance: form.param(MITIGATION_CHANCE).or(usual.mitigation_chance),
        mitigation_strength: form.param(MITIGATION_STRENGTH).or(usual.mitigation_strength),
        resistance: form.param(RESISTANCE).or(usual.resistance),
        health: question.health,
        damage: question.damage,
        penetration: question.penetration,
        weapon: !question.over_time,
        ..usual
    };
    let armor = form.param(ARMOR_2).read(None).unwrap_or(first.armor);
    let mut share = |param, of_first| form.param::<Share>(param).read(None).unwrap_or(of_first);
    let second = IncomingHit {
        armor,
        mitigation_chance: share(MITIGATION_CHANCE_2, first.mitigation_chance),
        mitigation_strength: share(MITIGATION_STRENGTH_2, first.mitigation_strength),
        resistance: share(RESISTANCE_2, first.resistance),
        health: form.param(HEALTH_2).read(None).unwrap_or(first.health),
        ..first
    };
    TwoBuilds { first, second }
}

impl KitExchange for TooltipInput {}
