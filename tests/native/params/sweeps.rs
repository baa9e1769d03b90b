use armorlab::calculator::{Calculator, Sheet, Sweep};
use serde_json::{Value, json};

use super::*;
use crate::refusal;

pub fn sweep<T: Calculator>(query: &str) -> armorlab::Result<Sheet> {
    let mut sweep = Sweep::<T>::new(&params(query), &Language::NEUTRAL)?;
    loop {
        if let Some(sheet) = sweep.advance(&Language::NEUTRAL)? {
            return Ok(sheet.clone());
        }
    }
}

/// Row by row, to two decimals.
pub fn figures<T: Calculator>(query: &str) -> Value {
    let cells = sweep::<T>(query).unwrap().cells.into_iter();
    json!(cells.map(|cell| Some((cell.figure?.ends[0]? * 100.0).round() / 100.0)).collect::<Vec<_>>())
}

fn values(query: &str) -> String {
    sweep::<ArmorState>(&format!("view=table&{query}")).unwrap().axes[0].values.join(" ")
}

#[test]
fn each_calculator_gives_an_inline_figure() {
    let iron = "view=inline&material=iron&damage=20";
    for (show, expected) in [("damage", 16.0), ("hearts", 8.0), ("hits_to_die", 2.0), ("reduction", 0.2)] {
        assert_eq!(figures::<ArmorState>(&format!("{iron}&show={show}")), json!([expected]), "{show}");
    }
    assert_eq!(figures::<DurabilityInput>("view=inline&item=diamond_axe&percent=500"), json!([7805.0]));
    assert_eq!(figures::<AnvilState>("view=inline&item=bow&power=5"), json!([5.0]));
    assert_eq!(figures::<FightState>("view=inline&weapon=netherite_sword&smite=5&victim=wither"), json!([9.75]));
    assert_eq!(figures::<TooltipInput>("view=inline&armor=1400&level=50&difficulty=hard"), json!([0.57]));
}

#[test]
fn an_inline_figure_with_no_parameter_takes_the_defaults() {
    assert_eq!(figures::<DurabilityInput>("view=inline"), json!([1561.0]));
    assert_eq!(figures::<FightState>("view=inline"), figures::<FightState>("view=inline&victim=zombie"));
}

#[test]
fn a_cell_is_the_figure_of_the_same_parameters_alone() {
    let creeper = "threat=creeper&material=iron";
    let table = figures::<ArmorState>(&format!("{creeper}&view=table&rows=distance:0;2&columns=difficulty:easy;hard"));
    let alone = ["0&difficulty=easy", "0&difficulty=hard", "2&difficulty=easy", "2&difficulty=hard"]
        .map(|cell| figures::<ArmorState>(&format!("{creeper}&view=inline&distance={cell}"))[0].clone());
    assert_eq!(table, json!(alone));
    assert_eq!(table, json!([19.13, 56.76, 8.73, 32.12]));
}

#[test]
fn an_axis_never_changes_what_attacks() {
    for kind in ["", "&attack=hit&damage=10"] {
        let query = format!("view=table&material=iron&rows=threat:creeper;zombie&columns=distance:0;3{kind}");
        assert_eq!(figures::<ArmorState>(&query), json!([37.84, 12.31, 1.38, 1.38]), "{kind}");
    }
    let query = "view=table&material=iron&attack=threat&threat=creeper&rows=distance:3";
    assert_eq!(figures::<ArmorState>(query), json!([12.31]));
}

#[test]
fn an_axis_takes_lists_ranges_and_bare_names() {
    assert_eq!(values("rows=difficulty"), "peaceful easy normal hard");
    assert_eq!(values("rows=Protection"), "0 1 2 3 4");
    assert_eq!(values("rows=protection:III; 1;3"), "3 1");
    assert_eq!(values("rows=height:3..1;2.5"), "3 2 1 2.5");
    assert_eq!(values("rows=damage:5, 10, 2,5, 20"), "5 10 2.5 20");
    assert_eq!(values("rows=blocking"), "false true");
}

#[test]
fn a_cell_that_cannot_be_had_is_empty() {
    let query = "view=table&damage=10&rows=material:iron;netherite&columns=edition:1.12.2";
    assert_eq!(figures::<ArmorState>(query), json!([6.0, null]));
    let query = "view=table&show=hits_to_kill&sharpness=5&victim=zombie&rows=weapon:diamond_sword;bow";
    assert_eq!(figures::<FightState>(query), json!([3.0, null]));
}

#[test]
fn a_bad_table_is_refused_by_its_axis() {
    for (axes, expected) in [
        ("rows=nothing", "rows unknown_field"),
        ("rows=view", "rows unknown_field"),
        ("rows=damage", "rows missing"),
        ("rows=damage:1;x", "rows not_a_number"),
        ("rows=damage:1..1000000", "rows too_many"),
        ("rows=material&columns=material", "columns conflicting"),
        ("rows=damage:1..100&columns=health:1..11", "columns too_much_work"),
    ] {
        assert_eq!(refusal(sweep::<ArmorState>(&format!("view=table&{axes}"))), expected, "{axes}");
    }
    assert_eq!(sweep::<ArmorState>("view=table&rows=damage:1..100&columns=health:1..10").unwrap().cells.len(), 1000);
}

#[test]
fn a_chart_has_up_to_eight_series_and_a_table_more() {
    for columns in ["damage:1..9", "threat"] {
        let axes = format!("rows=material:iron&columns={columns}");
        assert_eq!(refusal(sweep::<ArmorState>(&format!("view=chart&{axes}"))), "columns too_many");
        assert!(sweep::<ArmorState>(&format!("view=table&{axes}")).unwrap().cells.len() > 8);
    }
    assert_eq!(sweep::<ArmorState>("view=chart&rows=material:iron&columns=damage:1..8").unwrap().cells.len(), 8);
}

#[test]
fn the_figures_of_gear_are_the_games() {
    let diamond = "view=inline&material=diamond&protection=4&chest-blast-protection=4";
    for (show, expected) in [("armor_points", 20.0), ("toughness", 8.0), ("protection_points", 12.0)] {
        assert_eq!(figures::<ArmorState>(&format!("{diamond}&show={show}")), json!([expected]), "{show}");
    }
    assert_eq!(figures::<ArmorState>(&format!("{diamond}&show=protection_points&threat=creeper")), json!([20.0]));
    assert_eq!(figures::<ArmorState>("view=inline&show=toughness&edition=1.8.9&material=diamond"), json!([null]));
    assert_eq!(figures::<DurabilityInput>("view=inline&show=durability&item=diamond_chestplate"), json!([528.0]));
}

#[test]
fn an_empty_cell_has_a_reason() {
    let reason = |sheet: armorlab::Result<Sheet>| sheet.unwrap().cells.pop().unwrap().reason.unwrap().id;
    assert_eq!(reason(sweep::<AnvilState>("view=table&sharpness=5&rows=penalty:0;63")), "too_expensive");
    assert_eq!(reason(sweep::<FightState>("view=table&victim=zombie&rows=edition:26.2;bedrock")), "no_pace");
}

#[test]
fn a_table_of_hard_orders_is_refused_in_its_first_cell() {
    let books =
        (1..=4).flat_map(|level| ["sharpness", "looting", "unbreaking"].map(|name| (name, level.min(3), level)));
    let books = books.map(|(name, level, penalty)| format!("enchanted_book,{name}:{level},penalty:{}", penalty / 4));
    let order = format!(
        "view=table&sharpness=5&looting=3&unbreaking=3&use-all=true&pieces={}",
        books.collect::<Vec<_>>().join(";")
    );
    let table = params(&format!("{order}&rows=damage:1..100&columns=penalty:0..9"));
    let mut heavy = Sweep::<AnvilState>::new(&table, &Language::NEUTRAL).unwrap();
    let values_to_read = 110;
    let refused = (0..values_to_read + 5).find_map(|_| heavy.advance(&Language::NEUTRAL).err());
    assert_eq!(refusal(refused.map_or(Ok(()), Err)), "rows too_much_work");
    assert_eq!(sweep::<AnvilState>(&format!("{order}&rows=penalty:0;1")).unwrap().cells.len(), 2);
}

#[test]
fn the_values_of_an_axis_are_read_one_at_a_time() {
    let table = params("view=table&rows=damage:1;2;lots");
    let mut sweep = Sweep::<ArmorState>::new(&table, &Language::NEUTRAL).unwrap();
    let [first, second, third] = [(); 3].map(|()| sweep.advance(&Language::NEUTRAL).map(|sheet| sheet.is_some()));
    assert_eq!((first.unwrap(), second.unwrap(), refusal(third)), (false, false, "rows not_a_number".into()));
}

#[test]
fn each_figure_on_an_unknown_curve_is_a_bound() {
    use armorlab::Bound::{AtLeast, AtMost, Exact};
    let bound =
        |link| sweep::<TooltipInput>(&format!("view=inline&{link}")).unwrap().cells[0].figure.as_ref().unwrap().bound;
    let links =
        ["show=reduction", "show=damage&damage=30", "show=effective_health&damage=30", "armor=0", "stock-percent=36"];
    assert_eq!(links.map(bound), [AtMost, AtLeast, AtMost, Exact, Exact]);
}
