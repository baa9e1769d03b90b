use super::*;
use crate::cases::{Case, cases};
use crate::refusal;

fn side(case: &Case, name: &str) -> Option<ItemStack> {
    let column = |part| format!("{name}_{part}");
    let item = Some(case.text(&column("item"))).filter(|id| !id.is_empty())?;
    let piece = dressed(piece(item), case.text(&column("enchantments")));
    Some(
        piece
            .with_penalty(case.get(&column("penalty")))
            .with_damage(case.get(&column("damage")))
            .with_count(case.get(&column("count"))),
    )
}

#[test]
fn every_use_is_the_games() {
    for case in cases(include_str!("../../cases/anvil-steps.csv"), 124) {
        let left = side(&case, "left").unwrap();
        let mut given = AnvilUse::default().with_edition(edition(case.text("edition"))).with_left(left);
        (given.right, given.rename, given.creative) =
            (side(&case, "right"), case.text("rename") == "1", case.text("creative") == "1");
        let step = anvil_step(&given).unwrap();
        assert_eq!((step.outcome.id(), step.cost), (case.text("outcome"), case.get("cost")), "{case:?}");
        let expected = (step.outcome == AnvilOutcome::Ok).then(|| {
            assert_eq!(step.right_used, case.get::<u32>("right_used"), "{case:?}");
            let enchanted = left.with_enchantments(levels(case.text("result_enchantments")));
            enchanted.with_penalty(case.get("result_penalty")).with_damage(case.get("result_damage"))
        });
        assert_eq!(step.result, expected, "{case:?}");
    }
}

#[test]
fn every_enchantment_has_the_games_figures() {
    fn joined(mut words: Vec<&str>) -> String {
        words.sort_unstable();
        words.dedup();
        words.join(" ")
    }
    let materials =
        ["wooden", "golden", "stone", "copper", "iron", "diamond", "netherite", "leather", "chainmail", "turtle"];
    let kind = |id: &'static str| {
        id.split_once('_').filter(|(first, _)| materials.contains(first)).map_or(id, |(_, kind)| kind)
    };
    for case in cases(include_str!("../../cases/enchantments.csv"), Enchantment::ALL.len()) {
        let enchantment = Enchantment::from_id(case.text("enchantment")).unwrap();
        let supported = Item::ids_where(|item| item != Item::EnchantedBook && item.supports(enchantment));
        let supported = supported.into_iter().map(kind).collect();
        assert_eq!(joined(supported), case.text("items"), "{enchantment:?}");
        assert_eq!(
            joined(Enchantment::ids_where(|other| other.conflicts_with(enchantment))),
            case.text("conflicts"),
            "{enchantment:?}"
        );
        let bow = ItemStack::of(Item::Bow);
        let cost = |right: ItemStack| {
            anvil_step(&AnvilUse::default().with_creative(true).with_left(bow).with_right(right.with(enchantment, 1)))
                .unwrap()
                .cost
        };
        assert_eq!(
            [enchantment.max_level(), cost(bow), cost(ItemStack::book())],
            ["max_level", "from_item", "from_book"].map(|column| case.get::<u32>(column))
        );
        for (level, worth) in (1..).zip(case.text("grindstone").split(' ')) {
            let twice =
                Pair::default().with_first(bow.with(enchantment, level)).with_second(bow.with(enchantment, level));
            assert_eq!(grind(&twice).unwrap().points_min.to_string(), worth, "{enchantment:?}");
        }
    }
    for case in
        cases(include_str!("../../cases/repair-materials.csv"), Item::ids_where(|item| item.durability() > 0).len())
    {
        let materials = Item::from_id(case.text("item")).unwrap().repair_materials();
        // The cases are 26.1's, which had no poplars.
        let older = materials.iter().filter(|&&material| material != Item::PoplarPlanks);
        assert_eq!(joined(older.map(|material| material.id()).collect()), case.text("materials"));
        assert_eq!(materials.contains(&Item::PoplarPlanks), materials.contains(&Item::OakPlanks));
    }
}

#[test]
fn what_is_not_defined_is_refused() {
    let step = |given: AnvilUse, left, right| anvil_step(&given.with_left(piece(left)).with_right(piece(right)));
    let (java, book) = (AnvilUse::default(), "enchanted_book sharpness=1 smite=1");
    assert_eq!(refusal(step(java, "diamond_sword", book)), "right.enchantments conflicting");
    assert_eq!(step(java.with_conflicts(false), "diamond_sword", book).unwrap().cost, 2);
    assert_eq!(refusal(step(java, "hand", "diamond")), "left.item unknown_choice");
    assert_eq!(refusal(step(java, "bow damage=384", "bow")), "left.damage too_large");
    assert_eq!(refusal(step(java.with_edition(Edition::Java1_20), "mace", "mace")), "left.item not_in_edition");
    let sweeping = step(java.with_edition(Edition::Bedrock), "iron_sword sweeping_edge=1", "iron_sword");
    assert_eq!(refusal(sweeping), "left.enchantments.sweeping_edge not_in_edition");
}

#[test]
fn a_misspelt_item_is_refused() {
    for item in ["diamnod_sword", "enchnated_book"] {
        assert!(serde_json::from_value::<ItemStack>(serde_json::json!({ "item": item })).is_err(), "{item}");
    }
}

#[test]
fn levels_are_points() {
    assert_eq!([0, 16, 17, 30, 31, 32, 39].map(points_for_levels), [0, 352, 394, 1395, 1507, 1628, 2727]);
}

#[test]
fn the_oldest_edition_charges_for_refusals_and_for_names() {
    let [old, new] = [Edition::Java1_8, Edition::Java1_12].map(|edition| AnvilUse::default().with_edition(edition));
    let [renamed, refused] = [
        |anvil: AnvilUse| anvil.with_left(piece("bow penalty=1")).with_rename(true),
        |anvil: AnvilUse| anvil.with_left(piece("iron_sword smite=1")).with_right(piece("enchanted_book sharpness=5")),
    ];
    let outcome =
        |anvil: AnvilUse| anvil_step(&anvil).map(|step| (step.cost, step.result.map(|piece| piece.penalty))).unwrap();
    assert_eq!([old, new].map(renamed).map(outcome), [(2, Some(3)), (2, Some(1))]);
    assert_eq!([old, new].map(refused).map(outcome), [(1, Some(1)), (0, None)]);
}

#[test]
fn a_server_has_its_own_limit_and_highest_levels() {
    let anvil =
        AnvilUse::default().with_left(piece("bow power=5 penalty=63")).with_right(piece("enchanted_book power=5"));
    let power = |anvil: AnvilUse| anvil_step(&anvil).unwrap().result.map(|bow| bow.level(Enchantment::Power));
    let servers = [anvil, anvil.with_limit(68), anvil.with_limit(69).with_highest(levels("power=6"))];
    assert_eq!(servers.map(power), [None, Some(5), Some(6)]);
}

/// From PrismarineJS/mineflayer's tests on vanilla servers, and from issue 3110 of PaperMC/Paper.
#[test]
fn costs_are_those_that_others_saw_in_running_games() {
    use Enchantment::{Mending, Protection, Sharpness, Unbreaking};
    let costs = |item: ItemStack, books: &[(Enchantment, u32)], rename| {
        let mut left = item;
        let add = |&(enchantment, level): &(Enchantment, u32)| {
            let given = AnvilUse::default().with_left(left).with_right(ItemStack::book().with(enchantment, level));
            let step = anvil_step(&given.with_rename(rename)).unwrap();
            left = step.result.unwrap();
            step.cost
        };
        books.iter().map(add).collect::<Vec<_>>()
    };
    let (sword, chestplate) = (ItemStack::of(Item::DiamondSword), ItemStack::of(Item::DiamondChestplate));
    assert_eq!(costs(sword, &[(Sharpness, 5)], false), [5]);
    assert_eq!(costs(sword.with(Sharpness, 5), &[(Unbreaking, 3)], true), [4]);
    assert_eq!(costs(chestplate, &[(Protection, 4), (Unbreaking, 3), (Mending, 1)], false), [4, 4, 5]);
    assert_eq!(costs(chestplate, &[(Unbreaking, 3), (Protection, 4), (Mending, 1)], false), [3, 5, 5]);
}
