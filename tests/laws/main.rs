//! What holds of every set-up, within a calculator and between them. Set-ups are written as links, which is how players
//! meet them, so a failure prints a link to open.

#![cfg(not(target_arch = "wasm32"))]

mod advice;
mod anvil;
mod cyberpunk;
mod duels;
mod enchanting;
mod examples;
mod fight_link;
mod fighting_back;
mod kit;
mod links;
mod more_is_better;
mod one_game;
mod set_ups;
mod snippets;
mod upkeep;
mod whole_event;

use armorlab::armor::{Encounter, Survival, survival};
use armorlab::fight::{Course, Duel, Kill, KillTime, Outlast, outlast, outlast_course, time_to_kill};
use armorlab::params::{
    AnvilInput, ArmorInput, DurabilityInput, EnchantingInput, FightInput, Language, Params, Reading, TooltipInput,
};
use armorlab::params::{FightState, Parameters};
use armorlab::screens::fight::{Forecast, Forecasting};
use proptest::test_runner::{Config, RngSeed};

/// `LAWS_TIMES=50 cargo test --test laws` tries fifty times as many set-ups.
fn seeded(cases: u32) -> Config {
    let cases = cases * std::env::var("LAWS_TIMES").map_or(1, |times| times.parse().unwrap());
    Config { cases, rng_seed: RngSeed::Fixed(2077), failure_persistence: None, ..Config::default() }
}

/// Of two parameters with one name the last counts, so a link is changed by adding to it.
fn params(link: &str) -> Params {
    link.split('&').filter_map(|pair| pair.split_once('=')).map(|(name, text)| (name.into(), text.into())).collect()
}

fn link_of(params: &[(String, String)]) -> String {
    params.iter().map(|(name, text)| format!("{name}={text}")).collect::<Vec<_>>().join("&")
}

/// The same parameters for the `rival` or the `victim`.
fn owned_by(owner: &str, link: &str) -> String {
    let renamed = |(name, text): (String, String)| {
        let name = match name.as_str() {
            "material" => "armor",
            "armor" => "armor-points",
            other => other,
        };
        (format!("{owner}-{name}"), text)
    };
    link_of(&params(link).into_iter().map(renamed).collect::<Vec<_>>())
}

type Read<T> = fn(&[(String, String)], &Language) -> (T, Reading);

/// Nothing may be refused: a law would then hold of a default, and prove nothing.
#[track_caller]
fn accepted<T>(read: Read<T>, link: &str) -> T {
    let (input, reading) = read(&params(link), &Language::NEUTRAL);
    assert_eq!(reading.errors().next(), None, "{link}");
    input
}

fn armor_input(link: &str) -> ArmorInput {
    accepted(ArmorInput::read, link)
}

fn anvil_input(link: &str) -> AnvilInput {
    accepted(AnvilInput::read, link)
}

fn durability_input(link: &str) -> DurabilityInput {
    accepted(DurabilityInput::read, link)
}

fn tooltip_input(link: &str) -> TooltipInput {
    accepted(TooltipInput::read, link)
}

fn encounter(link: &str) -> Encounter {
    armor_input(link).encounter
}

fn one_hit(link: &str) -> Survival {
    survival(&encounter(link)).unwrap()
}

fn kill(link: &str) -> Kill {
    accepted(FightInput::read, &format!("question=kill&{link}")).fight.kill.unwrap()
}

fn kill_time(link: &str) -> KillTime {
    time_to_kill(&kill(link)).unwrap()
}

fn siege(link: &str) -> Outlast {
    accepted(FightInput::read, &format!("question=outlast&{link}")).fight.outlast.unwrap()
}

fn course(link: &str) -> Course {
    outlast_course(&siege(link)).unwrap()
}

/// What the page says once it has worked all out.
fn forecast(link: &str) -> Forecast {
    let (state, reading) = FightState::parse(&params(link), &Language::NEUTRAL);
    assert_eq!(reading.errors().next(), None, "{link}");
    Forecasting::new(&state).advance(u32::MAX)
}

fn match_up(link: &str) -> Duel {
    accepted(FightInput::read, &format!("question=duel&{link}")).fight.duel.unwrap()
}
