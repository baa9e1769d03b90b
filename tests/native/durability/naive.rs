//! The mod's rule as its source has it, one use and one point at a time. It takes nothing from the crate, so it checks
//! what the exact law and the simulation share: their types, and the split of a life into points and uses.

#![expect(clippy::disallowed_types, reason = "an independent check has a generator of its own")]

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::assert_close;

const RUNS: u32 = 20_000;

#[derive(Clone, Copy)]
struct Setup {
    item: Item,
    is_armor: bool,
    keeps_last_point: bool,
    durability: u32,
    amount: u32,
    percent: i32,
    unbreaking: u32,
}

/// The uses that a life had, and whether it ended with the item destroyed.
fn one_life(setup: Setup, random: &mut Xoshiro256PlusPlus) -> (u32, bool) {
    let Setup { durability, amount, unbreaking: level, .. } = setup;
    let (mut wear, mut uses) = (0, 0);
    while wear < durability - u32::from(setup.keeps_last_point) {
        let cost = match u32::try_from(setup.percent) {
            Ok(percent) => 100 * amount / percent + u32::from(random.random_range(0..percent) < 100 * amount % percent),
            Err(_) => durability - wear,
        };
        for _ in 0..cost {
            let is_ignored = if setup.is_armor {
                random.random_range(0..5 * level + 5) < 2 * level
            } else {
                random.random_range(0..=level) < level
            };
            wear += u32::from(!is_ignored);
        }
        uses += 1;
    }
    (uses, wear >= durability)
}

#[test]
fn the_exact_law_and_the_simulation_agree_with_naive_rolls() {
    let tool = Setup {
        item: Item::IronAxe,
        is_armor: false,
        keeps_last_point: false,
        durability: 40,
        amount: 1,
        percent: 100,
        unbreaking: 3,
    };
    let armor = Setup { item: Item::IronBoots, is_armor: true, ..tool };
    let elytra = Setup { item: Item::Elytra, keeps_last_point: true, ..tool };
    let mut random = Xoshiro256PlusPlus::seed_from_u64(2077);
    for setup in [
        tool,
        Setup { percent: 500, unbreaking: 0, ..tool },
        Setup { percent: 75, amount: 2, ..tool },
        Setup { percent: 150, amount: 5, unbreaking: 1, ..tool },
        Setup { percent: -1, ..tool },
        Setup { percent: 300, ..armor },
        Setup { percent: 30, amount: 3, unbreaking: 2, ..armor },
        Setup { percent: 40, ..elytra },
        Setup { percent: -1, ..elytra },
    ] {
        let Setup { item, durability, amount, percent, unbreaking, .. } = setup;
        let usage = Usage { durability: Some(durability), amount, ..using(item, percent.into(), unbreaking) };
        let lives: Vec<_> = (0..RUNS).map(|_| one_life(setup, &mut random)).collect();
        let mean_of = |figure: &dyn Fn(f64, bool) -> f64| {
            lives.iter().map(|&(uses, is_destroyed)| figure(uses.into(), is_destroyed)).sum::<f64>() / f64::from(RUNS)
        };
        let mean = mean_of(&|uses, _| uses);
        let deviation = mean_of(&|uses, _| (uses - mean).powi(2)).sqrt();
        let error = 4.5 * deviation / f64::from(RUNS).sqrt();

        let exact = item_lifetime(&usage).unwrap();
        let simulated = simulate_lifetimes(&usage, &Trial { runs: RUNS, seed: Some(1) }).unwrap();
        assert_close(exact.mean.unwrap(), mean, error);
        assert_close(simulated.mean.unwrap(), mean, 1.5 * error);
        assert_close(exact.standard_deviation.unwrap(), deviation, 0.03 * deviation);
        let median = exact.median.unwrap();
        assert_close(chance_of_lasting(&usage, median).unwrap(), mean_of(&|uses, _| (uses >= median).into()), 0.015);
        assert_close(exact.destruction_risk.unwrap_or(1.0), mean_of(&|_, is_destroyed| is_destroyed.into()), 0.015);
    }
}
