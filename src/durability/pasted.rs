//! The mod's game rules, read from text that an admin pastes.

use macro_rules_attribute::apply;

use super::rules::RULE_PREFIX;
use super::{Rule, RuleKind, Scope, limits};
use crate::text::{is_invisible, plain, read_number};
use crate::{Error, ErrorCode, Id, Result};

/// All of the mod's rules start so, those that say nothing of the game's own items too.
const NAMESPACE: &str = "ig:";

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

/// Reads the mod's game rules, one on a line: commands with or without `/gamerule`, a server's log of them, and the
/// game's replies. Blank lines and `#` comments are skipped.
///
/// ```
/// use armorlab::durability::read_rule_commands;
///
/// let pasted = read_rule_commands("[12:00:01 INFO]: Gamerule ig:dm_percent_tools is currently set to: 300")?;
/// assert_eq!(pasted.rules[0].percent, Some(300));
/// # Ok::<(), armorlab::Error>(())
/// ```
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
        let words = words_of(&line);
        if words.is_empty() {
            continue;
        }
        match find_rule(&words).and_then(|(name, value)| Ok((name, read_rule(name, value)?))) {
            Ok((name, rule)) => {
                // In a log, the question comes with no value and its answer follows.
                pasted
                    .problems
                    .retain(|LineProblem { error, .. }| error.code != ErrorCode::Missing || error.field != name);
                pasted.rules.push(rule);
            }
            Err(error) => pasted.problems.push(LineProblem { line: index + 1, error }),
        }
        limits::RULES.check_size("commands", pasted.rules.len() + pasted.problems.len(), ErrorCode::TooMany)?;
    }
    Ok(pasted)
}

/// A line's words up to its comment, without the brackets and quotes that logs and chats put around them.
fn words_of(line: &str) -> Vec<&str> {
    let words = line.split([' ', '[', ']', '`', '"']).filter(|word| !word.is_empty());
    let mut kept = Vec::new();
    for word in words {
        let (before, comment) = word.split_once('#').map_or((word, false), |(before, _)| (before, true));
        kept.extend((!before.is_empty()).then_some(before));
        // A log may name its thread "Async Chat Thread - #3", which is no comment.
        if comment && kept.last() != Some(&"-") {
            break;
        }
    }
    kept
}

/// The name of the rule that a line sets or reports, and its value if it has one.
fn find_rule<'a>(words: &[&'a str]) -> Result<(&'a str, Option<&'a str>)> {
    let not_a_rule = || Error::new(ErrorCode::NotARule, "commands");
    let place = words.iter().position(|word| word.starts_with(NAMESPACE)).ok_or_else(not_a_rule)?;
    let is_chat = words[..place].iter().any(|word| word.starts_with('<') && word.ends_with('>'));
    let is_introduced = match words[..place] {
        _ if is_chat => false,
        [] | [">"] | [.., "game", "rule"] => true,
        [.., command] => command.ends_with("gamerule"),
    };
    match words[place..] {
        [name] if is_introduced => Ok((name, None)),
        [name, value] | [name, "is", "currently" | "now", "set", "to" | "to:", value] if is_introduced => {
            Ok((name, Some(value)))
        }
        _ => Err(not_a_rule()),
    }
}

fn read_rule(name: &str, value: Option<&str>) -> Result<Rule> {
    let not_used = || Error::new(ErrorCode::NotUsed, name);
    let rest = name.strip_prefix(RULE_PREFIX).ok_or_else(not_used)?;
    let of_kind = |&kind: &RuleKind| Some((kind, rest.strip_prefix(kind.id())?.strip_prefix('_')?));
    let (kind, scope) = RuleKind::ALL.iter().find_map(of_kind).ok_or_else(not_used)?;
    let scope = Scope::from_id(scope)
        .ok_or_else(|| Error::new(ErrorCode::UnknownChoice, name).with_choices(Scope::IDS.to_vec()))?;
    let value = value.ok_or_else(|| Error::new(ErrorCode::Missing, name))?;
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
