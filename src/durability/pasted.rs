//! The mod's game rules, read from text that an admin pastes.

use macro_rules_attribute::apply;

use super::rules::RULE_PREFIX;
use super::{Rule, RuleKind, Scope, limits};
use crate::text::{is_invisible, parts, plain, read_number};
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

/// Reads the mod's game rules, one on a line: commands with or without `/gamerule`, `rule=300` or `rule: 300`, a
/// server's log, and the game's replies in any language. Blank lines and comments (`#`, or a line that starts with `;` or `//`) are skipped.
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
        let line = without_comment(&line);
        if words_of(line).is_empty() {
            continue;
        }
        match find_rule(line).and_then(|(name, value)| Ok((name, read_rule(name, value)?))) {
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

fn without_comment(line: &str) -> &str {
    // A rule that is commented out must not be read as a reply.
    if matches!(words_of(line).first(), Some(word) if word.starts_with(';') || word.starts_with("//")) {
        return "";
    }
    // A log may name its thread "Async Chat Thread - #3", which is no comment.
    let mut marks = line.match_indices('#').map(|(place, _)| line.split_at(place).0);
    marks.find(|before| !before.ends_with(" - ")).unwrap_or(line)
}

/// Without the brackets and quotes that logs, chats and files of settings put around them.
fn words_of(text: &str) -> Vec<&str> {
    let mut words = parts(text, &[' ', '[', ']', '{', '}', '`', '"']);
    words.retain(|word| !word.is_empty());
    words
}

/// The name of the rule that a line sets or reports, and its value if it has one. Every language writes both as they
/// are, so the words around them are not read.
fn find_rule(line: &str) -> Result<(&str, Option<&str>)> {
    let not_a_rule = || Error::new(ErrorCode::NotARule, "commands");
    let (before, name, after) = split_at_name(line).ok_or_else(not_a_rule)?;
    let (lead, rest) = (words_of(before), words_of(after));
    let is_chat = lead.iter().any(|word| word.starts_with('<') && word.ends_with('>'));
    // The game repeats a command that it refused, with an arrow at the fault.
    if is_chat || after.contains("<--") || split_at_name(after).is_some() {
        return Err(not_a_rule());
    }
    let is_command = lead.last().is_some_and(|word| word.ends_with("gamerule"))
        || !before.contains(|letter: char| letter.is_ascii_alphabetic() || !letter.is_ascii());
    match (&values_in(after)[..], &rest[..]) {
        // A reply has a word or a sign between the two, so this is someone's talk.
        ([value], [word]) if value == word && !is_command => Err(not_a_rule()),
        ([value], _) => Ok((name, Some(value))),
        ([], [] | ["=" | ":"]) if is_command => Ok((name, None)),
        ([], [value] | ["=" | ":", value]) if is_command => Ok((name, Some(value))),
        _ => Err(not_a_rule()),
    }
}

fn is_in_a_name(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || letter == '_'
}

/// The text before the first name of one of the mod's rules, the name, and the text after it. Japanese and Chinese
/// put no space around it.
fn split_at_name(line: &str) -> Option<(&str, &str, &str)> {
    let mut starts = line.match_indices(NAMESPACE).map(|(place, _)| line.split_at(place));
    let (before, rest) = starts.find(|(before, _)| !before.ends_with(is_in_a_name))?;
    let length = rest.chars().skip(NAMESPACE.len()).take_while(|&letter| is_in_a_name(letter)).count();
    let (name, after) = rest.split_at(NAMESPACE.len() + length);
    Some((before, name, after))
}

/// Each number, `true` and `false` in a text. A number keeps its marks and its unit, so that "1.500" and "3x" are
/// refused and not cut short.
fn values_in(text: &str) -> Vec<&str> {
    let is_in_a_value = |letter: char| is_in_a_name(letter) || matches!(letter, '.' | ',' | '+' | '-' | '%');
    let mut values = Vec::new();
    for word in text.split(|letter| !is_in_a_value(letter)) {
        let word = word.trim_start_matches(',').trim_end_matches(['.', ',']);
        // Hungarian joins an ending to a value, as in "300-ra".
        let stem = word.rsplit_once('-').filter(|(_, ending)| !ending.starts_with(|next: char| next.is_ascii_digit()));
        let word = stem.map_or(word, |(stem, _)| stem);
        let is_number = word.trim_start_matches(['-', '+']).starts_with(|first: char| first.is_ascii_digit());
        if is_number || matches!(word, "true" | "false") {
            values.push(word);
        }
    }
    values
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
