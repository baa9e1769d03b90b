use macro_rules_attribute::apply;

use super::form::{Form, read_form};
use super::{Language, Reading};
use crate::cyberpunk::{Build, Question, limits};
use crate::text::Unit;

const EXAMPLE: &[(&str, &str)] = &[("armor", "1400"), ("level", "50"), ("difficulty", "hard")];
const USUAL_ARMOR: f64 = 1400.0;
const USUAL_LEVEL: f64 = 50.0;

/// All that the tooltip calculator's parameters say, as inputs for [`cyberpunk`](crate::cyberpunk).
#[apply(output)]
pub struct TooltipInput {
    /// The player.
    pub build: Build,
    /// What they want to know.
    pub question: Question,
}

impl TooltipInput {
    /// Reads parameters. A bad one is reported in the reading, and its default applies.
    pub fn read(params: &[(String, String)], language: &Language) -> (Self, Reading) {
        read_form(params, language, EXAMPLE, Self::from_form)
    }

    fn from_form(form: &mut Form) -> Self {
        let armor = form.number("armor", limits::ARMOR, Unit::None, USUAL_ARMOR);
        let level = form.number("level", limits::LEVEL, Unit::Level, USUAL_LEVEL) as u32;
        let difficulty = form.choice("difficulty", Build::default().difficulty, |_| true);
        form.always_in_link();
        let usual = Question::default();
        Self {
            build: Build {
                armor,
                level,
                difficulty,
                stock_percent: form
                    .optional_number("stock-percent", limits::STOCK_PERCENT, Unit::Share)
                    .map(|percent| percent as u32),
                effectiveness: form.optional_number("effectiveness", limits::EFFECTIVENESS, Unit::None),
            },
            question: Question {
                health: form.number("health", limits::POINTS, Unit::None, usual.health),
                target: form.share("target", limits::TARGET, usual.target),
                damage: form.number("damage", limits::POINTS, Unit::None, usual.damage),
                penetration: form.share("penetration", limits::PENETRATION, usual.penetration),
                over_time: form.flag("over-time"),
            },
        }
    }
}
