//! Our tables beside those of the npm package minecraft-data. `MINECRAFT_DATA` names its `data` folder.

use std::collections::BTreeSet;
use std::{env, fs};

use armorlab::Id;
use armorlab::anvil::{AnvilUse, anvil_step};
use armorlab::fight::{Duel, Fighter, duel};
use armorlab::minecraft::{Consumable, Edition, Enchantment, Item, ItemStack};
use armorlab::params::{ArmorInput, Language};
use serde_json::Value;

/// From this release on, each has an edition or stands under one.
const FIRST_COVERED: [u32; 3] = [1, 21, 4];

fn read(path: &str) -> Value {
    let folder = env::var("MINECRAFT_DATA").expect("run this with `scripts/test game-data`");
    serde_json::from_str(&fs::read_to_string(format!("{folder}/{path}.json")).unwrap()).unwrap()
}

/// None for a snapshot.
fn numbers(release: &str) -> Option<Vec<u32>> {
    release.split('.').map(|part| part.parse().ok()).collect()
}

fn edition_of(release: &str) -> Option<Edition> {
    let (input, reading) = ArmorInput::read(&[("edition".into(), release.into())], &Language::NEUTRAL);
    reading.fields.iter().all(|field| field.error.is_none()).then_some(input.encounter.edition)
}

/// The paths of an edition's tables, in the newest release that it stands for and the package has.
fn paths_of(edition: Edition) -> Option<Value> {
    let all = read("dataPaths");
    let is_bedrock = edition == Edition::Bedrock;
    let releases = all[if is_bedrock { "bedrock" } else { "pc" }].as_object().unwrap().iter();
    let own = releases.filter(|(release, _)| is_bedrock || edition_of(release) == Some(edition));
    own.max_by_key(|(release, _)| numbers(release)).map(|(_, paths)| paths.clone())
}

struct Comparison {
    edition: Edition,
    paths: Value,
    differences: BTreeSet<String>,
}

impl Comparison {
    fn table(&self, name: &str) -> Vec<Value> {
        let Some(folder) = self.paths[name].as_str() else { return Vec::new() };
        read(&format!("{folder}/{name}")).as_array().unwrap().clone()
    }

    fn compare<T: PartialEq + std::fmt::Debug>(&mut self, subject: &str, fact: &str, ours: &T, theirs: &T) {
        if ours != theirs {
            self.differences
                .insert(format!("{} {subject} {fact}: ours {ours:?}, theirs {theirs:?}", self.edition.id()));
        }
    }

    fn takes(&self, left: ItemStack, right: ItemStack) -> Option<bool> {
        let step = anvil_step(&AnvilUse::default().with_edition(self.edition).with_left(left).with_right(right));
        step.ok().map(|step| step.result.is_some())
    }

    fn items(&mut self) {
        let table = self.table("items");
        let wears = |row: &&Value| row["maxDurability"].as_u64().is_some_and(|points| points > 0);
        for row in table.iter().filter(wears).filter(|row| Item::from_id(name(row)).is_none()) {
            self.compare(name(row), "exists", &false, &true);
        }
        for &item in Item::ALL.iter().filter(|item| item.durability() > 0) {
            let row = table.iter().find(|row| name(row) == item.id());
            let is_ours = self.takes(item.into(), item.into()).is_some();
            self.compare(item.id(), "exists", &is_ours, &row.is_some());
            let Some(row) = row.filter(|_| is_ours) else { continue };
            let ours = u64::from(item.durability_in(self.edition));
            self.compare(item.id(), "durability", &ours, &row["maxDurability"].as_u64().unwrap_or(0));
        }
    }

    fn enchantments(&mut self) {
        let table = self.table("enchantments");
        let of = |row: &Value| Enchantment::from_id(todays_name(name(row)));
        for row in table.iter().filter(|row| of(row).is_none()) {
            self.compare(name(row), "exists", &false, &true);
        }
        for &enchantment in Enchantment::ALL {
            let (id, row) = (enchantment.id(), table.iter().find(|row| of(row) == Some(enchantment)));
            self.compare(id, "exists", &enchantment.is_in(self.edition), &row.is_some());
            let Some(row) = row else { continue };
            self.compare(id, "highest level", &u64::from(enchantment.max_level()), &row["maxLevel"].as_u64().unwrap());
            self.compare(id, "is a curse", &enchantment.is_curse(), &row["curse"].as_bool().unwrap());
        }
    }

    /// Only editions with duels have foods, and only today's fights have them all.
    fn foods(&mut self) {
        let has_all = Consumable::Cookie.is_in(self.edition);
        let table = self.table("foods");
        // For some releases the package took each saturation for the game's modifier, and so multiplied it by twice the food.
        let is_multiplied = table.iter().any(|row| name(row) == "bread" && row["saturation"] == 60.0);
        for row in table {
            let Some(food) = Consumable::from_id(name(&row)).filter(|food| food.is_in(self.edition)) else {
                self.compare(name(&row), "is a food", &!has_all, &true);
                continue;
            };
            let hungry = Fighter::default().with_food(10).with_saturation(0.0).with_prepared(vec![food]);
            let meal = Duel::default().with_edition(self.edition).with_natural_regeneration(false).with_you(hungry);
            let fed = duel(&meal.with_ticks(1)).unwrap().you_first.you;
            let tenths = |food: f64, saturation: f64| [food, saturation].map(|points| (points * 10.0).round() / 10.0);
            let [points, saturation] = ["foodPoints", "saturation"].map(|name| row[name].as_f64().unwrap());
            let theirs = tenths(points, if is_multiplied { saturation / (2.0 * points) } else { saturation });
            self.compare(food.id(), "feeds", &tenths((fed.food - 10).into(), fed.saturation.into()), &theirs);
        }
    }
}

fn name(row: &Value) -> &str {
    row["name"].as_str().unwrap()
}

fn todays_name(name: &str) -> &str {
    match name {
        "sweeping" => "sweeping_edge",
        "binding" => "binding_curse",
        "vanishing" => "vanishing_curse",
        _ => name,
    }
}

#[test]
fn our_tables_differ_only_where_that_is_known() {
    let mut found = BTreeSet::new();
    let covered: Vec<_> = Edition::ALL.iter().filter_map(|&edition| Some((edition, paths_of(edition)?))).collect();
    // The package may not have the newest release yet.
    assert!(covered.len() + 1 >= Edition::ALL.len());
    for (edition, paths) in covered {
        let mut comparison = Comparison { edition, paths, differences: BTreeSet::new() };
        comparison.items();
        comparison.enchantments();
        comparison.foods();
        found.extend(comparison.differences);
    }
    let lines = include_str!("known-differences.txt").lines();
    let known: BTreeSet<_> =
        lines.filter(|line| !line.is_empty() && !line.starts_with('#')).map(String::from).collect();
    let list = |lines: Vec<&String>| lines.into_iter().cloned().collect::<Vec<_>>().join("\n");
    let (new, gone) = (list(found.difference(&known).collect()), list(known.difference(&found).collect()));
    assert!(new.is_empty() && gone.is_empty(), "New differences:\n{new}\n\nListed, and no longer there:\n{gone}");
}

#[test]
fn every_recent_java_release_has_an_edition() {
    let versions = read("pc/common/protocolVersions");
    let all = versions.as_array().unwrap().iter().map(|version| version["minecraftVersion"].as_str().unwrap());
    let recent: Vec<_> =
        all.filter(|release| numbers(release).is_some_and(|numbers| numbers[..] >= FIRST_COVERED[..])).collect();
    assert!(recent.contains(&"1.21.4"));
    let lacking: Vec<_> = recent.into_iter().filter(|release| edition_of(release).is_none()).collect();
    assert!(lacking.is_empty(), "Armorlab lacks these releases: {lacking:?}");
}
