//! The mod's game rules, read from text that an admin pastes.

use macro_rules_attribute::apply;

use super::rules::RULE_PREFIX;
use super::{Rule, RuleKind, Scope, limits};
use crate::text::{is_invisible, plain, read_number};
use crate::{Error, ErrorCode, Id, Result};

/// What pasted commands held.
#[apply(output)]
pub struct PastedRules {
    /// One rule for each line that was understood.
    pub rules: Vec<Rule>,
    /// The lines that were not.
    pub problems: Vec<LineProblem>,
}

/// A pasted line that was not understood.
#[apply(output)]
pub struct LineProblem {
    /// Its number, from 1.
    pub line: usize,
    /// Why.
    pub error: Error,
}

/// Reads `/gamerule` commands, one on a line, with or without the slash. Blank lines and `#` comments are skipped.
///
/// # Errors
///
/// The text is longer than [`limits::PASTED_TEXT`], or has more lines than [`limits::RULES`].
pub fn read_rule_commands(text: &str) -> Result<PastedRules> {
    limits::PASTED_TEXT.check_size("commands", text.chars().count(), ErrorCode::TooLong)?;
    let mut pasted = PastedRules { rules: Vec::new(), problems: Vec::new() };
    let lines = text.split('\n').flat_map(|line| line.trim_end_matches('\r').split('\r'));
    for (index, line) in lines.enumerate() {
        let line: String = line.chars().filter(|letter| !is_invisible(*letter)).map(plain).collect();
        let words: Vec<_> = line.split(' ').filter(|word| !word.is_empty()).collect();
        if words.first().is_none_or(|word| word.starts_with('#')) {
            continue;
        }
        match read_command(&words) {
            Ok(rule) => pasted.rules.push(rule),
            Err(error) => pasted.problems.push(LineProblem { line: index + 1, error }),
        }
    }
    limits::RULES.check_size("commands", pasted.rules.len() + pasted.problems.len(), ErrorCode::TooMany)?;
    Ok(pasted)
}

fn read_command(words: &[&str]) -> Result<Rule> {
    let not_a_rule = || Error::new(ErrorCode::NotARule, "commands");
    let (["/gamerule" | "gamerule", name, value] | ["/", "gamerule", name, value]) = *words else {
        return Err(not_a_rule());
    };
    let rest = name.strip_prefix(RULE_PREFIX).ok_or_else(not_a_rule)?;
    let of_kind = |&kind: &RuleKind| Some((kind, rest.strip_prefix(kind.id())?.strip_prefix('_')?));
    let (kind, scope) = RuleKind::ALL.iter().find_map(of_kind).ok_or_else(not_a_rule)?;
    let scope = Scope::from_id(scope)
        .ok_or_else(|| Error::new(ErrorCode::UnknownChoice, name).with_choices(Scope::IDS.to_vec()))?;
    let flag = || match value {
        "true" => Ok(Some(true)),
        "false" => Ok(Some(false)),
        _ => Err(Error::new(ErrorCode::UnknownChoice, name).with_choices(vec!["true", "false"])),
    };
    let rule = Rule { scope, ..Rule::default() };
    Ok(match kind {
        RuleKind::Percent => Rule { percent: Some(read_percent(name, value)?), ..rule },
        RuleKind::Infinity => Rule { infinity: flag()?, ..rule },
        RuleKind::SingleUse => Rule { single_use: flag()?, ..rule },
    })
}

/// The game takes plain integers only, so a command has no language and "1.500" is refused, not guessed at.
fn read_percent(name: &str, value: &str) -> Result<i64> {
    let digits = value.trim_start_matches(['-', '+']);
    if digits.contains(['.', ',']) && digits.starts_with(|letter: char| letter.is_ascii_digit()) {
        return Err(Error::new(ErrorCode::NotWhole, name).with_limit(limits::PERCENT));
    }
    let percent = read_number(value, false).unwrap_or(f64::NAN);
    limits::PERCENT.check(name, percent).map(|()| percent as i64)
}
