//! Stored links keep their figures.

use armorlab::{Id, anvil, armor, cyberpunk, durability, fight};
use serde_json::{Value, json};

use super::*;

/// Some fields of a result, each by its path.
fn picked(result: armorlab::Result<impl serde::Serialize>, paths: &[&str]) -> Vec<Value> {
    let whole = match result {
        Ok(result) => serde_json::from_str::<Value>(&serde_json::to_string(&result).unwrap()).unwrap(),
        Err(error) => return vec![json!(error.code)],
    };
    paths.iter().map(|path| whole.pointer(path).cloned().unwrap_or_default()).collect()
}

fn of_armor(input: &ArmorInput) -> Vec<Value> {
    let hit = ["/worst/damage", "/damageMin", "/worst/healthLeft", "/worst/wear/head", "/hitsToDie", "/verdict"];
    [
        picked(armor::survival(&input.encounter), &hit),
        picked(armor::survival_thresholds(&input.encounter), &["/highestFall", "/largestHit", "/closestBlast"]),
        picked(armor::compare_loadouts(&input.loadouts), &["/results/1/worst/damage"]),
        picked(armor::best_enchantments(&input.advice), &["/0/score"]),
        picked(armor::best_outfits(&input.advice, &input.wardrobe), &["/0/score"]),
    ]
    .concat()
}

fn of_fight(FightInput { fight, arsenal, .. }: &FightInput) -> Vec<Value> {
    if let Some(kill) = &fight.kill {
        let time = picked(fight::time_to_kill(kill), &["/damage", "/damageMax", "/hits", "/ticks"]);
        return [time, picked(fight::rank_weapons(kill, arsenal), &["/1/time/hits"])].concat();
    }
    if let Some(outlast) = &fight.outlast {
        let paths = ["/course/ticks", "/course/you/health", "/course/you/durability/chest", "/rescue/count"];
        return picked(fight::outlast(outlast), &paths);
    }
    let paths = ["/youFirst/ending", "/youFirst/ticks", "/youFirst/you/health", "/rivalFirst/rival/health"];
    picked(fight::duel(fight.duel.as_ref().unwrap()), &paths)
}

fn figures(tool: &str, link: &str) -> String {
    let (link, language) = (&params(link), &Language::NEUTRAL);
    let figures = match tool {
        "armor" => of_armor(&ArmorInput::read(link, language).0),
        "fight" => of_fight(&FightInput::read(link, language).0),
        "anvil" => {
            let plan = anvil::anvil_plan(&AnvilInput::read(link, language).0.order);
            picked(plan, &["/levels", "/points", "/penalty", "/obstacle"])
        }
        "durability" => {
            picked(durability::item_lifetime(&DurabilityInput::read(link, language).0.usage), &["/mean", "/p5", "/p95"])
        }
        _ => {
            let input = TooltipInput::read(link, language).0;
            let tooltip = picked(cyberpunk::tooltip_reduction(&input.build), &["/reduction", "/stockPercent"]);
            [tooltip, picked(cyberpunk::cyberpunk_hit(&input.builds.second), &["/mean"])].concat()
        }
    };
    // The last digits of an `f64` may differ between machines.
    let written = |figure: &Value| figure.as_f64().map_or(figure.to_string(), |number| (number as f32).to_string());
    figures.iter().map(written).collect::<Vec<_>>().join(" ").replace('"', "")
}

#[test]
fn recorded_links_hold_no_unknown_name() {
    for line in include_str!("../../cases/recorded-links.tsv").lines().skip(1) {
        let columns: Vec<_> = line.split('\t').collect();
        let (_, reading) = read(Tool::from_id(columns[0]).unwrap(), &params(columns[1]), &Language::NEUTRAL);
        assert_eq!(reading.unknown, [], "{line}");
    }
}

#[test]
fn recorded_links_give_their_figures() {
    let lines: Vec<_> = include_str!("../../cases/recorded-links.tsv").lines().skip(1).collect();
    assert_eq!(lines.len(), 4000);
    let changed = lines.iter().filter_map(|line| {
        let columns: Vec<_> = line.split('\t').collect();
        let now = figures(columns[0], columns[1]);
        (now != columns[2]).then(|| format!("{line}\n    now {now}"))
    });
    let changed: Vec<_> = changed.collect();
    assert!(changed.is_empty(), "{} links changed:\n{}", changed.len(), changed.join("\n"));
}
