//! The functions of `lib/core.js` that take more than one of the crate's inputs.

#![allow(clippy::missing_errors_doc, reason = "each passes on the errors of the function that it wraps")]

use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;
use web_sys::UrlSearchParams;

use super::reader::check_length;
use super::widget::with_language;
use super::{Answer, answer, read, read_both, thrown};
use crate::armor::{self, Outfit, Wardrobe};
use crate::calculator::{Calculator, Job, Tool};
use crate::cyberpunk::{self, Outlook};
use crate::durability::{
    self, LifetimeRow, MatrixOptions, PastedRules, PercentsNeeded, Plan, Progress, Simulation, Trial,
};
use crate::export::{self, Format};
use crate::fight::{self, WeaponRow};
use crate::kit::PasteProblem;
use crate::minecraft::Edition;
use crate::params::{Field, Language, Params};
use crate::screens::kit_text;
use crate::{Error, Id, Result};

/// Declares the fields that a function takes beside one of the crate's inputs.
macro_rules! extras {
    ($($name:ident { $($field:ident: $kind:ty),+ })+) => {
        $(#[derive(Deserialize)] struct $name { $($field: $kind),+ })+
    };
}

extras! {
    Owned { owned: Wardrobe }
    Uses { uses: f64 }
    Percents { percents: Option<Vec<u32>> }
    Strip { count: u32, seed: u64 }
    Formatted { format: Format }
    Text { text: String }
    Commands { commands: String }
    Start { from: Option<Plan> }
    KitLink { query: String, edition: Option<Edition> }
    Link { tool: Tool, query: String, lang: Option<String> }
}

/// See [`armor::best_outfits`].
pub fn best_outfits(input: &JsValue) -> Result<Vec<Outfit>> {
    read_both(input).and_then(|(advice, Owned { owned })| armor::best_outfits(&advice, &owned))
}

/// See [`durability::chance_of_lasting`].
pub fn chance_of_lasting(input: &JsValue) -> Result<f64> {
    read_both(input).and_then(|(usage, Uses { uses })| durability::chance_of_lasting(&usage, uses))
}

/// See [`durability::percents_needed`].
pub fn percents_needed(input: &JsValue) -> Result<PercentsNeeded> {
    read_both(input).and_then(|(usage, Uses { uses })| durability::percents_needed(&usage, uses))
}

/// See [`durability::lifetime_matrix`].
pub fn lifetime_matrix(input: &JsValue) -> Result<Vec<LifetimeRow>> {
    let (usage, Percents { percents }) = read_both(input)?;
    durability::lifetime_matrix(&usage, &percents.unwrap_or(MatrixOptions::default().percents))
}

/// See [`durability::simulate_lifetimes`].
pub fn simulate_lifetimes(input: &JsValue) -> Result<Progress> {
    read_both(input).and_then(|(usage, trial)| durability::simulate_lifetimes(&usage, &trial))
}

/// See [`Simulation::new`].
pub fn start_simulation(input: &JsValue) -> Result<Simulation> {
    read_both::<_, Trial>(input).and_then(|(usage, trial)| Simulation::new(&usage, &trial))
}

/// See [`durability::roll_uses`].
pub fn roll_uses(input: &JsValue) -> Result<Vec<u32>> {
    read_both(input).and_then(|(usage, Strip { count, seed })| durability::roll_uses(&usage, count, seed))
}

/// See [`durability::rule_changes`].
pub fn rule_commands(input: &JsValue) -> Result<Vec<String>> {
    read_both(input).and_then(|(plan, Start { from })| durability::rule_changes(&from.unwrap_or_default(), &plan))
}

/// See [`durability::read_rule_commands`].
pub fn read_rule_commands(input: &JsValue) -> Result<PastedRules> {
    read(input).and_then(|Commands { commands }| durability::read_rule_commands(&commands))
}

/// See [`cyberpunk::armor_outlook`].
pub fn armor_outlook(input: &JsValue) -> Result<Outlook> {
    read_both(input).and_then(|(build, question)| cyberpunk::armor_outlook(&build, &question))
}

/// See [`export::export_table`].
pub fn export_table(input: &JsValue) -> Result<String> {
    read_both(input).and_then(|(table, Formatted { format })| export::export_table(&table, format))
}

/// See [`fight::rank_weapons`].
pub fn rank_weapons(input: &JsValue) -> Result<Vec<WeaponRow>> {
    read_both(input).and_then(|(kill, arsenal)| fight::rank_weapons(&kill, &arsenal))
}

/// See [`export::escape_text`].
pub fn escape_text(input: &JsValue) -> Result<String> {
    let (Text { text }, Formatted { format }) = read_both(input)?;
    check_length("text", &text).map(|()| export::escape_text(&text, format))
}

#[derive(Serialize)]
struct ReadLink<'a, T> {
    input: T,
    query: String,
    errors: Vec<&'a Error>,
    fields: &'a [Field],
}

fn read_query(query: &str) -> std::result::Result<Params, JsValue> {
    check_length("query", query).map_err(|error| thrown(&error))?;
    let query = UrlSearchParams::new_with_str(query)?;
    // A frame's own.
    query.delete("tool");
    query.delete("theme");
    let mut params = Vec::new();
    for entry in query.entries() {
        let entry: js_sys::Array = entry?.unchecked_into();
        params.extend(entry.get(0).as_string().zip(entry.get(1).as_string()));
    }
    Ok(params)
}

fn write_query(params: &[(String, String)]) -> std::result::Result<String, JsValue> {
    let query = UrlSearchParams::new()?;
    for (name, value) in params.iter().filter(|(_, value)| !value.is_empty()) {
        query.append(name, value);
    }
    Ok(query.to_string().into())
}

#[derive(Serialize)]
struct ReadKit {
    query: String,
    problems: Vec<PasteProblem>,
}

/// See [`kit_text::paste`].
pub fn read_kit(input: &JsValue) -> Answer {
    let pasted = read(input).and_then(|Text { text }| kit_text::paste(&text, None)).map_err(|error| thrown(&error))?;
    answer(Ok(ReadKit { query: write_query(&pasted.changes)?, problems: pasted.problems }))
}

/// See [`kit_text::commands_for`].
pub fn kit_commands(input: &JsValue) -> Answer {
    let KitLink { query, edition } = read(input).map_err(|error| thrown(&error))?;
    answer(kit_text::commands_for(&read_query(&query)?, edition))
}

/// Reads parameters, and writes what came of them.
struct LinkReader<'a>(&'a [(String, String)], &'a Language<'a>);

impl Job for LinkReader<'_> {
    type Output = Answer;

    fn run<C: Calculator>(self) -> Answer {
        let (state, reading) = C::parse(self.0, self.1);
        let (query, errors) = (write_query(&reading.params())?, reading.errors().collect());
        answer(Ok(ReadLink { input: state.input(), query, errors, fields: &reading.fields }))
    }
}

/// Reads a link's query with the one parser. `language_of` turns a tag and a tool into `{ decimalComma, names }`.
pub fn read_link(input: &JsValue, language_of: &js_sys::Function) -> Answer {
    let Link { tool, query, lang } = read(input).map_err(|error| thrown(&error))?;
    let params = read_query(&query)?;
    let linked = params.iter().find(|(name, _)| name == "lang").map(|(_, lang)| lang.clone());
    let lang = linked.filter(|lang| !lang.is_empty()).or(lang).unwrap_or_default();
    with_language(&language_of.call2(&JsValue::NULL, &lang.into(), &tool.id().into())?, |language| {
        tool.run(LinkReader(&params, language))
    })
}
