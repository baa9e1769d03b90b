//! The crate through its public API.

#![cfg(not(target_arch = "wasm32"))]

mod anvil;
mod armor;
mod bedrock;
#[path = "../support/cases.rs"]
mod cases;
mod cyberpunk;
mod durability;
mod enchanting;
mod export;
mod fight;
mod kit;
mod layers;
mod params;

use proptest::test_runner::{Config, RngSeed};

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2077), failure_persistence: None, ..Config::default() }
}

#[track_caller]
fn assert_close(actual: impl Into<f64>, expected: f64, tolerance: f64) {
    let actual = actual.into();
    assert!((actual - expected).abs() <= tolerance, "{actual} is not within {tolerance} of {expected}");
}

#[track_caller]
fn refusal<T: std::fmt::Debug>(result: armorlab::Result<T>) -> String {
    let error = result.unwrap_err();
    format!("{} {}", error.field, armorlab::Id::id(error.code))
}
