//! What a server changes of the anvil.

use super::pieces::{LEVELS, read_level};
use crate::anvil::{AnvilRules, USUAL_LIMIT, limits};
use crate::minecraft::{Edition, EnchantmentLevels};
use crate::params::form::Form;
use crate::params::param::{Flag, List, Number, Param, number};
use crate::params::values::{Entry, each};
use crate::text::Unit;

const IGNORE_CONFLICTS: Param<Flag> = Param::new("ignore-conflicts", Flag);
const LIMIT: Param<Number> = number("limit", limits::STEP, Unit::None);
const HIGHEST: Param<List> = Param::new("highest", LEVELS);

pub(super) fn read_rules(form: &mut Form, edition: Edition) -> AnvilRules {
    let conflicts = !form.param(IGNORE_CONFLICTS).read();
    let limit = form.param(LIMIT).whole_or(USUAL_LIMIT);
    let language = form.language;
    let read =
        |text: &str| read_level(text, language).map(|entry| Entry { counts: entry.value.0.is_in(edition), ..entry });
    let mut highest = EnchantmentLevels::NONE;
    for Entry { value: (enchantment, level), counts, .. } in
        form.param(HIGHEST).read("", &|text| each(text, &[';', ','], read)).0
    {
        highest.set(enchantment, if counts { level } else { 0 });
    }
    AnvilRules { edition, conflicts, limit, highest }
}
