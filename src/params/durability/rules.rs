//! The planner's parameters: one for each game rule, and a list of those that the server has now.

use super::DurabilityInput;
use crate::durability::{Plan, Rule, RuleKind, Scope, limits};
use crate::params::Part;
use crate::params::form::Form;
use crate::params::param::{Entry, checked_flag, checked_number, entries};
use crate::text::{Unit, normalize};
use crate::{Error, ErrorCode, Id, Limit, Result};

const SERVER_RULES: &str = "server-rules";
const EVERY_RULE: Limit = Limit::whole(0.0, (Scope::ALL.len() * RuleKind::ALL.len()) as f64);

/// Each game rule, with the name of its parameter.
fn every_rule() -> Vec<(RuleKind, Scope, String)> {
    let of_scope =
        |&scope| RuleKind::ALL.iter().map(move |&kind| (kind, scope, DurabilityInput::rule_parameter(kind, scope)));
    Scope::ALL.iter().flat_map(of_scope).collect()
}

pub(super) fn read_rule(form: &mut Form, scope: Scope) -> Rule {
    let name = |kind| DurabilityInput::rule_parameter(kind, scope);
    let percent = form.param(&name(RuleKind::Percent)).part(Part::Planner);
    Rule {
        scope,
        percent: Some(percent.number(limits::PERCENT, Unit::Percent, scope.default_percent() as f64) as i64),
        infinity: Some(form.param(&name(RuleKind::Infinity)).part(Part::Planner).flag()),
        single_use: Some(form.param(&name(RuleKind::SingleUse)).part(Part::Planner).flag()),
    }
}

/// Reads a list such as `percent-tools:300;infinity-elytra:true`.
pub(super) fn read_server_rules(form: &mut Form) -> Plan {
    let language = form.language;
    let known = if form.has(SERVER_RULES) { every_rule() } else { Vec::new() };
    let read = |text: &str| -> Result<(Rule, Entry)> {
        let (name, value) = text.split_once(':').unwrap_or((text, ""));
        let name = normalize(name);
        let rule = known.iter().find(|(.., own)| *own == name);
        let &(kind, scope, _) = rule.ok_or_else(|| Error::new(ErrorCode::UnknownField, ""))?;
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
        Ok((rule, Entry { text: [&name, ":", &value].concat(), is_offered: true }))
    };
    let parse = |text: &str| entries(text, &[';']).into_iter().map(|rule| Ok(read(rule)?.1)).collect();
    let field = form.param(SERVER_RULES).part(Part::Planner).list("", EVERY_RULE, &parse);
    let rules = entries(&field.value, &[';']).into_iter().filter_map(|text| Some(read(text).ok()?.0));
    Plan { rules: rules.collect(), ..Plan::default() }
}

/// The changes that make a server's rules both the plan and its starting point.
pub(crate) fn changes_to_load(server: &Plan) -> Result<Vec<(String, String)>> {
    let mut changes: Vec<_> = every_rule().into_iter().map(|(.., name)| (name, String::new())).collect();
    let mut listed = Vec::new();
    for (kind, scope, value) in server.changes_from(&Plan::default())? {
        let name = DurabilityInput::rule_parameter(kind, scope);
        listed.push([&name, ":", &value].concat());
        changes.push((name, value));
    }
    changes.push((SERVER_RULES.into(), listed.join(";")));
    Ok(changes)
}
