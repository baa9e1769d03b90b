//! The planner's parameters: one for each game rule, and a list of those that the server has now.

use crate::durability::{Plan, Rule, RuleKind, Scope, limits};
use crate::params::form::Form;
use crate::params::name::Name;
use crate::params::param::{Flag, List, Param, number};
use crate::params::values::{Entry, checked_flag, checked_number, each};
use crate::params::{Params, Part};
use crate::text::{Unit, normalize};
use crate::{Error, ErrorCode, Id, Limit, Result};

const EVERY_RULE: Limit = Limit::whole(0.0, (Scope::ALL.len() * RuleKind::ALL.len()) as f64);
pub(super) const SERVER_RULES: Param<List> = Param::new("server-rules", List(EVERY_RULE)).feeding(Part::Planner);

pub(super) fn rule_name(kind: RuleKind, scope: Scope) -> Name {
    Name::new(scope.id()).in_family(kind.id())
}

/// Each game rule, with the name of its parameter.
pub(super) fn every_rule() -> impl Iterator<Item = (RuleKind, Scope, Name)> {
    Scope::ALL.iter().flat_map(|&scope| RuleKind::ALL.iter().map(move |&kind| (kind, scope, rule_name(kind, scope))))
}

pub(super) fn read_rule(form: &mut Form, scope: Scope) -> Rule {
    let percent = number(scope.id(), limits::PERCENT, Unit::Percent).named(rule_name(RuleKind::Percent, scope));
    let percent = Some(form.param(percent.feeding(Part::Planner)).or(scope.default_percent() as f64) as i64);
    let mut flag = |kind| {
        Some(form.param(Param::new(scope.id(), Flag).named(rule_name(kind, scope)).feeding(Part::Planner)).read())
    };
    Rule { scope, percent, infinity: flag(RuleKind::Infinity), single_use: flag(RuleKind::SingleUse) }
}

/// Reads a list such as `percent-tools:300;infinity-elytra:true`.
pub(super) fn read_server_rules(form: &mut Form) -> Plan {
    let language = form.language;
    let read = |text: &str| {
        let (name, value) = text.split_once(':').unwrap_or((text, ""));
        let name = normalize(name);
        let rule = every_rule().find(|(.., known)| known.text() == name);
        let (kind, scope, _) = rule.ok_or_else(|| Error::new(ErrorCode::UnknownField, ""))?;
        let mut rule = Rule { scope, ..Rule::default() };
        let value = if kind == RuleKind::Percent {
            let percent = checked_number(value, limits::PERCENT, Unit::Percent, language.decimal_comma)?;
            rule.percent = Some(percent.value() as i64);
            percent.canonical()
        } else {
            let flag = checked_flag(value, language)?;
            *(if kind == RuleKind::Infinity { &mut rule.infinity } else { &mut rule.single_use }) =
                Some(flag == "true");
            flag.into()
        };
        Ok(Entry { value: rule, text: [&name, ":", &value].concat(), counts: true })
    };
    let (rules, _) = form.param(SERVER_RULES).read("", &|text| each(text, &[';'], read));
    Plan { rules: rules.into_iter().map(|entry| entry.value).collect(), ..Plan::default() }
}

/// The changes that make a server's rules both the plan and its starting point.
pub(crate) fn changes_to_load(server: &Plan) -> Result<Params> {
    let mut changes: Vec<_> = every_rule().map(|(.., name)| (name.text(), String::new())).collect();
    let mut listed = Vec::new();
    for (kind, scope, value) in server.changes_from(&Plan::default())? {
        let name = rule_name(kind, scope).text();
        listed.push([&name, ":", &value].concat());
        changes.push((name, value));
    }
    changes.push((SERVER_RULES.name.text(), listed.join(";")));
    Ok(changes)
}
