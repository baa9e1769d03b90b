use armorlab::Id;
use armorlab::anvil::{Aim, AnvilPlan, anvil_plan, anvil_step};
use armorlab::minecraft::ItemStack;

use super::edits::after;
use super::*;

fn anvil_input(link: &str) -> AnvilInput {
    let (input, reading) = AnvilInput::read(&params(link), &Language::NEUTRAL);
    assert_eq!(reading.errors().next(), None);
    input
}

const PICKAXE: &str = "item=diamond_pickaxe&efficiency=5&fortune=3&unbreaking=3&mending=1&own=efficiency:4&penalty=3";
const LOW_BOOKS: &str =
    "fortune:1;fortune:1;fortune:2;unbreaking:1;unbreaking:1;unbreaking:2;efficiency:2;efficiency:2;efficiency:3";

fn plan(link: &str) -> AnvilPlan {
    anvil_plan(&anvil_input(link).order).unwrap()
}

fn new_books(plan: &AnvilPlan) -> String {
    let written = |book: &ItemStack| {
        let enchantment = book.enchantments.present()[0];
        format!("{}:{}", enchantment.id(), book.level(enchantment))
    };
    let mut books: Vec<_> = plan.new_books.iter().map(written).collect();
    books.sort();
    books.join(" ")
}

#[test]
fn new_books_are_taken_where_they_are_cheaper() {
    for (link, books) in [
        ("item=mace&wind-burst=III&mending=1", "mending:1 wind_burst:1 wind_burst:1 wind_burst:1 wind_burst:1"),
        ("sharpness=5&pieces=sharpness:4;sharpness:4", "sharpness:5"),
        ("sharpness=5&pieces=sharpness:4;sharpness:4&minimize=new_books", ""),
        ("sharpness=5&mending=1&pieces=sharpness:5,power:2", "mending:1"),
        ("sharpness=5&pieces=sharpness:5,penalty:31&penalty=7", "sharpness:5"),
        ("mending=1&pieces=mending,vanishing_curse", "mending:1"),
        ("sharpness=5&held-only=true", ""),
    ] {
        assert_eq!(
            (new_books(&plan(link)).as_str(), plan(link).possible),
            (books, !link.contains("held-only")),
            "{link}"
        );
    }
}

#[test]
fn low_books_save_new_ones_and_cost_levels() {
    let cheapest = plan(&format!("{PICKAXE}&pieces={LOW_BOOKS}"));
    let fewest = cheapest.alternatives.iter().find(|other| other.minimize == Aim::NewBooks).unwrap();
    assert_eq!((plan(PICKAXE).levels, cheapest.levels, cheapest.unused.len()), (Some(33), Some(33), 9));
    assert_eq!((cheapest.new_books.len(), fewest.new_books, fewest.levels), (4, 1, 70));
}

#[test]
fn a_book_is_made_of_real_books_alone() {
    let book =
        plan("item=enchanted_book&sharpness=5&looting=3&unbreaking=3&mending=1&pieces=enchanted_book&use-all=true");
    assert_eq!((book.levels, book.steps.len()), (Some(14), 3));
    assert_eq!((plan("item=enchanted_book&mending=1").levels, plan("item=enchanted_book").levels), (Some(0), Some(0)));
}

#[test]
fn books_may_be_written_as_people_list_them() {
    let clean = anvil_input("pieces=enchanted_book,sharpness:4,unbreaking:3;enchanted_book,mending:1");
    assert_eq!(anvil_input("pieces=Sharpness IV, Unbreaking 3\r\n\r\n mending \n"), clean);
}

#[test]
fn a_server_moves_the_limit_and_the_highest_levels() {
    for (link, levels) in [
        ("sharpness=5&penalty=63", None),
        ("sharpness=5&penalty=63&limit=68", Some(68)),
        ("sharpness=5&limit=4", None),
        ("sharpness=10", Some(10)),
        ("sharpness=7&pieces=sharpness:10&held-only=true", Some(10)),
        ("sharpness=5&pieces=sharpness:10&held-only=true", Some(5)),
        ("pieces=sharpness:6;sharpness:6&highest=sharpness:10", Some(14)),
        ("sharpness=255&looting=255&limit=10000", Some(766)),
    ] {
        assert_eq!(plan(link).levels, levels, "{link}");
    }
}

#[test]
fn an_older_edition_has_only_its_own_items_and_enchantments() {
    assert_eq!(plan("edition=1.8.9&item=diamond_pickaxe&efficiency=5&mending=1").levels, Some(5));
    let missing = |link| AnvilInput::read(&params(link), &Language::NEUTRAL).1.missing.map(|missing| missing.name);
    for link in ["edition=1.20.1&item=mace", "edition=1.12.2&item=crossbow", "edition=1.8.9&item=shield"] {
        assert_eq!(missing(link).as_deref(), Some("item"), "{link}");
    }
    let on_a_book = "item=enchanted_book&silk-touch=1&looting=3&edition=";
    assert_eq!(["1.20.1", "1.21.1"].map(|edition| plan(&format!("{on_a_book}{edition}")).possible), [false, true]);
}

#[test]
fn one_use_is_asked_by_its_right_slot_or_its_name() {
    for (link, cost) in [
        ("item=diamond_pickaxe&damage=1000&right=diamond", Some(3)),
        ("item=diamond_pickaxe&damage=1000&right=diamond&units=2&penalty=3&rename=true", Some(6)),
        ("item=bow&own=power:4&right=bow,power:4", Some(5)),
        ("rename=true&penalty=63", Some(39)),
        ("question=order&rename=true", None),
    ] {
        assert_eq!(anvil_input(link).single_use.map(|given| anvil_step(&given).unwrap().cost), cost, "{link}");
    }
}

#[test]
fn the_right_slot_follows_the_item() {
    for (start, edit, expected) in [
        ("item=iron_axe&right=iron_ingot", "item=diamond_axe", "question=use&item=diamond_axe&right=diamond"),
        ("item=iron_axe&right=iron_axe,mending:1", "item=bow", "question=use&item=bow&right=bow,mending:1"),
        ("item=bow&power=5", "question=use", "question=use&item=bow&power=5&right=enchanted_book,power:5"),
        ("question=use&item=bow&rename=true", "rename=", "question=use&item=bow"),
    ] {
        assert_eq!(after(Tool::Anvil, start, &[edit]), expected);
    }
}

#[test]
fn what_the_item_does_not_take_is_set_aside_and_comes_back() {
    let sword = "item=iron_sword&sharpness=5&mending=1&own=looting:2;unbreaking:1&pieces=iron_sword,damage:5;enchanted_book,power:1";
    let bow = after(Tool::Anvil, sword, &["item=bow"]);
    assert_eq!(anvil_input(&bow), anvil_input("item=bow&mending=1&own=unbreaking&pieces=enchanted_book,power"));
    assert_eq!(after(Tool::Anvil, &bow, &["item=iron_sword"]), sword);
    assert_eq!(
        field_of(Tool::Anvil, "edition=bedrock&sweeping-edge=3", "sweeping-edge").set_aside_by.as_deref(),
        Some("edition")
    );
    let on_a_bow = field_of(Tool::Anvil, "edition=bedrock&item=bow&sweeping-edge=3", "sweeping-edge");
    assert_eq!(on_a_bow.set_aside_by.as_deref(), Some("item"));
    assert_eq!(field_of(Tool::Anvil, "pieces=enchanted_book,smite,sharpness", "pieces").lacking.len(), 1);
}

#[test]
fn an_enchantment_replaces_its_rivals_and_only_another_plan_clears_the_ticks() {
    for (start, edits, expected) in [
        ("sharpness=5&done=1", &["smite=4"][..], "smite=4"),
        ("sharpness=5&ignore-conflicts=true", &["smite=4"], "sharpness=5&smite=4&ignore-conflicts=true"),
        ("sharpness=5", &["smite=0", "ticked=levels:1"], "sharpness=5&smite=0&ticked=levels:1"),
        ("sharpness=5&ticked=levels:1", &["looting=1"], "sharpness=5&looting=1"),
        ("sharpness=5&done=2", &["minimize=points"], "sharpness=5&minimize=points&ticked=levels:1;levels:2"),
    ] {
        assert_eq!(after(Tool::Anvil, start, edits), format!("item=diamond_sword&{expected}"));
    }
}

#[test]
fn an_armor_list_passes_over_what_changes_no_hit() {
    let link = "material=iron&owned-feet=diamond,mending:1,protection:4,depth_strider:3";
    let (input, reading) = ArmorInput::read(&params(link), &Language::NEUTRAL);
    let best = |input: ArmorInput| armorlab::armor::best_outfits(&input.advice, &input.wardrobe).unwrap()[0].score;
    let plain = armor_input("material=iron&owned-feet=diamond,protection:4");
    assert_eq!((best(input), query(&reading.params())), (best(plain), link.into()));
}

#[test]
fn a_held_book_that_falls_short_never_makes_the_plan_dearer() {
    let levels = |held| {
        anvil_plan(&anvil_input(&format!("item=iron_pickaxe&fortune=3&efficiency=5{held}")).order).unwrap().levels
    };
    assert_eq!(levels("&pieces=enchanted_book,fortune:2;enchanted_book,efficiency:3"), levels(""));
}

#[test]
fn another_item_keeps_the_wear_that_it_can_have() {
    let wear = |item| anvil_input(&after(Tool::Anvil, "item=diamond_axe&damage=1200", &[item])).order.pieces[0].damage;
    assert_eq!(["item=netherite_axe", "item=iron_axe"].map(wear), [1200, 0]);
}
