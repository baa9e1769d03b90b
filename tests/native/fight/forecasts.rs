//! The odds that lead a result, the advice under them, and the figures of articles.

use armorlab::calculator::{Bound, Figure, Sweep};
use armorlab::fight::{DuelVerdict, Ending, duel, outlast_course};
use armorlab::minecraft::{Consumable, Material};
use armorlab::params::{FightState, Language, Parameters, Params};
use armorlab::screens::fight::{Forecast, Forecasting, Prospect, Remedy, Weaker};

/// Worn armor with Unbreaking breaks when it will.
const BY_LUCK: &str = "question=outlast&threat=zombie&material=iron&unbreaking=3&durability=4&seconds=14";
const OLD_DUEL: &str = "question=duel&edition=1.8.9&protection=4&rival-protection=4&sharpness=5&rival-sharpness=5";

fn params(link: &str) -> Params {
    link.split('&').filter_map(|pair| pair.split_once('=')).map(|(name, text)| (name.into(), text.into())).collect()
}

fn state(link: &str) -> FightState {
    let (state, reading) = FightState::parse(&params(link), &Language::NEUTRAL);
    assert_eq!(reading.errors().next(), None);
    state
}

fn forecast(link: &str) -> Forecast {
    Forecasting::new(&state(link)).advance(u32::MAX)
}

fn figures(link: &str) -> Vec<Figure> {
    let mut sweep = Sweep::<FightState>::new(&params(link), &Language::NEUTRAL).unwrap();
    loop {
        if let Some(sheet) = sweep.advance(&Language::NEUTRAL).unwrap() {
            return sheet.cells.iter().map(|cell| cell.figure.clone().unwrap()).collect();
        }
    }
}

fn inline(link: &str) -> (f64, Bound) {
    let figure = figures(&format!("view=inline&{link}")).remove(0);
    (figure.ends[0].unwrap(), figure.bound)
}

#[test]
fn a_forecast_is_the_same_in_slices() {
    for link in [&format!("{BY_LUCK}&seconds=20&heal=golden_apple&runs=200"), OLD_DUEL] {
        let mut forecasting = Forecasting::new(&state(link));
        assert!(!forecasting.advance(1).done);
        let sliced = std::iter::repeat_with(|| forecasting.advance(3000)).find(|forecast| forecast.done);
        assert_eq!(sliced, Some(forecast(link)));
    }
}

#[test]
fn odds_lead_only_where_the_ending_is_open() {
    let facts = |link: &str| {
        let outlook = forecast(link).outlook;
        (outlook.varies, outlook.is_open, outlook.prospect)
    };
    assert_eq!(facts("question=outlast&unbreaking=3&seconds=10"), (false, false, Prospect::Good));
    assert_eq!(facts(&format!("{BY_LUCK}&seconds=60")), (true, false, Prospect::Bad));
    let open = forecast(BY_LUCK).outlook;
    assert!(open.is_open && open.chance > 0.0 && open.chance < 1.0, "{open:?}");
}

#[test]
fn luck_decides_no_duel_whose_odds_are_whole() {
    let verdict = |link: &str| forecast(link).outlook.verdict;
    let mirrored = "question=duel&material=diamond&unbreaking=3&rival-unbreaking=3";
    assert_eq!([mirrored, OLD_DUEL].map(verdict), [Some(DuelVerdict::First), Some(DuelVerdict::Chance)]);
    assert_eq!(forecast("question=duel&material=leather").outlook.prospect, Prospect::Bad);
}

#[test]
fn eating_sooner_comes_before_an_enchanted_apple() {
    let link =
        "question=outlast&threat=vindicator&difficulty=hard&protection=4&heal=golden_apple&heal-below=2&seconds=20";
    let remedies: Vec<_> = forecast(link).advice.unwrap().iter().map(|advice| advice.remedy).collect();
    let [Remedy::Healing(rescue), Remedy::Totems(_)] = remedies[..] else { panic!("{remedies:?}") };
    assert!(rescue.item == Consumable::GoldenApple && rescue.below > 2.0, "{rescue:?}");
}

#[test]
fn better_armor_that_misses_the_threshold_is_told() {
    let link = "question=outlast&threat=vindicator&difficulty=hard&protection=2&heal=golden_apple";
    let [diamond, netherite] =
        ["diamond", "netherite"].map(|material| forecast(&format!("{link}&material={material}")));
    assert_eq!([&diamond, &netherite].map(|forecast| forecast.outlook.typical[0].ticks), [120, 80]);
    assert_eq!(netherite.weaker, Some(Weaker::Material(Material::Diamond)));
    assert_eq!(forecast(&format!("{link}&heal=none")).weaker, None);
}

#[test]
fn an_article_gives_the_typical_figure_and_the_odds_of_the_calculator() {
    let doomed = format!("{BY_LUCK}&seconds=60");
    assert_eq!(inline(&doomed), (f64::from(forecast(&doomed).outlook.typical[0].ticks) / 20.0, Bound::About));
    assert_eq!(inline(&format!("{BY_LUCK}&show=chance_to_last")), (forecast(BY_LUCK).outlook.chance, Bound::About));
    let shares = forecast(OLD_DUEL).outlook.shares;
    let wins = shares.iter().rfind(|share| share.ending == Ending::Win).unwrap();
    assert_eq!(inline(&format!("{OLD_DUEL}&first=rival&show=chance_to_win")), (wins.chance, Bound::About));
    assert_eq!(inline("question=outlast&unbreaking=3&seconds=10&show=chance_to_last"), (1.0, Bound::Exact));
    assert_eq!(inline("question=outlast&unbreaking=3&seconds=10"), (10.0, Bound::AtLeast));
}

#[test]
fn an_article_that_names_a_seed_keeps_its_run() {
    for seed in 2..8 {
        let link = format!("{BY_LUCK}&seconds=60&seed={seed}");
        let ticks = outlast_course(&state(&link).fight.outlast.unwrap()).unwrap().ticks;
        assert_eq!(inline(&link), (f64::from(ticks) / 20.0, Bound::About));
        let link = format!("{OLD_DUEL}&first=rival&seed={seed}");
        let hearts = duel(&state(&link).fight.duel.unwrap()).unwrap().rival_first.you.hearts;
        assert_eq!(inline(&link), (hearts.into(), Bound::About));
    }
}

#[test]
fn the_largest_table_of_typical_figures_keeps_within_its_budget() {
    let numbers = |count: u32| (1..=count).map(|number| number.to_string()).collect::<Vec<_>>().join(";");
    let table = format!("view=table&rows=health:{}&columns=absorption:{}", numbers(40), numbers(25));
    let link = format!("question=outlast&unbreaking=3&resistance=5&seconds=600&{table}");
    let mut sweep = Sweep::<FightState>::new(&params(&link), &Language::NEUTRAL).unwrap();
    // The budget is checked cell by cell, so the first few tell.
    while sweep.share_done() < 0.01 {
        sweep.advance(&Language::NEUTRAL).unwrap();
    }
}
