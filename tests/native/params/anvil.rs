use armorlab::Id;
use armorlab::anvil::anvil_plan;

use super::edits::after;
use super::*;

fn anvil_input(link: &str) -> AnvilInput {
    let (input, reading) = AnvilInput::read(&params(link), &Language::NEUTRAL);
    assert_eq!(reading.errors().next(), None);
    input
}

#[test]
fn new_books_make_up_what_the_held_pieces_lack() {
    for (link, books) in [
        ("item=mace&wind-burst=III&mending=1", "wind_burst:1 wind_burst:1 wind_burst:1 wind_burst:1 mending:1"),
        ("item=iron_pickaxe&efficiency=5&own=efficiency:4", "efficiency:4"),
        ("sharpness=5&looting=3&pieces=enchanted_book,sharpness:4,looting:3;diamond_sword,sharpness:3", "sharpness:5"),
        ("sharpness=5&pieces=enchanted_book,sharpness:4;diamond_sword,sharpness:3&use-all=true", "sharpness:3"),
        ("sharpness=5&held-only=true", ""),
    ] {
        let AnvilInput { order, new_books, .. } = anvil_input(link);
        let new = order.pieces[order.pieces.len() - new_books..].iter().map(|book| {
            let enchantment = book.enchantments.present()[0];
            format!("{}:{}", enchantment.id(), book.level(enchantment))
        });
        assert_eq!(new.collect::<Vec<_>>().join(" "), books);
        assert_eq!(anvil_plan(&order).unwrap().possible, !books.is_empty());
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
    assert_eq!(field_of(Tool::Anvil, "pieces=enchanted_book,smite,sharpness", "pieces").lacking.len(), 1);
}

#[test]
fn an_enchantment_replaces_its_rivals_and_any_edit_clears_the_ticks() {
    for (start, edits, expected) in [
        ("sharpness=5&done=1", &["smite=4"][..], "smite=4"),
        ("sharpness=5&ignore-conflicts=true", &["smite=4"], "sharpness=5&smite=4&ignore-conflicts=true"),
        ("sharpness=5", &["smite=0", "done=1"], "sharpness=5&smite=0&done=1"),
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
