//! A kit has no rules of its own: each line of its report is what its link gives.

use armorlab::Id;
use armorlab::anvil::anvil_plan;
use armorlab::armor::survival_thresholds;
use armorlab::durability::item_lifetime;
use armorlab::kit::{KitCost, kit_cost};
use armorlab::minecraft::{Edition, Enchantment, Item};
use armorlab::params::{
    AnvilState, ArmorState, DurabilityInput, Editor, EnchantingState, KitExchange, KitInput, KitState,
};
use armorlab::screens::kit_text::{commands_for, paste};
use armorlab::screens::kit_trials::{BossTrials, lifetimes};
use proptest::prelude::*;
use serde_json::Value;

use crate::set_ups::{self as any, Link, all, list, some, sometimes, word, written};
use crate::*;

const ON_ANY: &str = "unbreaking:3 mending:1 unbreaking:1 penalty:3 damage:20";

fn slot(name: &'static str, items: &str, details: &str) -> Link {
    let item = written(written(word(items), details), ON_ANY);
    sometimes(0.8, item.prop_map(move |item| format!("{name}={item}")).boxed())
}

fn book() -> Link {
    word(
        "mending:1 unbreaking:3 protection:4 protection:3 unbreaking:3,mending:1 protection:4,unbreaking:3 sharpness:5,mending:1,penalty:1",
    )
}

pub fn kit_link() -> Link {
    let (materials, on_armor) = ("iron diamond netherite", "protection:4 blast_protection:4 thorns:2");
    all([
        slot("head", materials, on_armor),
        slot("chest", "diamond netherite elytra", "unbreaking:2"),
        slot("legs", materials, on_armor),
        slot("feet", materials, "protection:4 feather_falling:4"),
        Just("main-hand=hand".into()).boxed(),
        slot("main-hand", "diamond_sword netherite_sword iron_axe", "sharpness:5 smite:5"),
        slot("off-hand", "shield", "mending:1"),
        slot("hotbar-2", "diamond_pickaxe iron_shovel", "efficiency:5 fortune:3 silk_touch:1"),
        slot("hotbar-9", "iron_chestplate diamond_boots", on_armor),
        sometimes(0.5, list("books", book(), 4)),
        some(0.2, &[("totems", "1 3"), ("resistance", "1"), ("health", "12"), ("absorption", "4")]),
        any::difficulty(),
    ])
}

fn state(link: &str) -> (KitState, Reading) {
    let (state, reading) = KitState::parse(&params(link), &Language::NEUTRAL);
    assert_eq!(reading.errors().next(), None, "{link}");
    (state, reading)
}

fn cost(link: &str) -> KitCost {
    kit_cost(&accepted(KitInput::read, link).order).unwrap()
}

/// The first screen, as the page gets it.
fn screen(link: &str) -> Value {
    let (state, reading) = state(link);
    serde_json::to_value(armorlab::calculator::Calculator::overview(state, reading).unwrap()).unwrap()
}

fn link_in(value: &Value) -> String {
    link_of(&serde_json::from_value::<Params>(value.clone()).unwrap())
}

fn edited(link: &str, changes: &str) -> String {
    link_of(&KitState::edit(&params(link), &params(changes), Editor::Reader, &Language::NEUTRAL))
}

fn kept_after_a_round_trip<C: KitExchange>(kit: &Params) -> Result<(), TestCaseError> {
    for way in KitState::uses_on::<C>(kit, &[]) {
        prop_assert_eq!(C::parse(&way.params, &Language::NEUTRAL).1.errors().next().cloned(), None);
        let saved = KitState::saved_from::<C>(Some(kit), &way.params);
        prop_assert_eq!(link_of(&saved.params), link_of(kit), "by {}", link_of(&way.params));
    }
    Ok(())
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn each_line_gives_its_figure_in_its_calculator(link in all([any::edition(), kit_link()])) {
        let (screen, (state, reading)) = (screen(&link), state(&link));
        if reading.missing.is_some() {
            return Ok(());
        }
        let in_armor = link_in(&screen["inArmor"]);
        for danger in [&screen["killers"], &screen["nextWorst"]].into_iter().flat_map(|all| all.as_array().unwrap()) {
            let there = one_hit(&format!("{in_armor}&threat={}", danger["threat"].as_str().unwrap()));
            prop_assert_eq!((there.verdict.id(), there.hits_to_die), (danger["verdict"].as_str().unwrap(), danger["hitsToDie"].as_f64()));
        }
        let fall = survival_thresholds(&encounter(&format!("{in_armor}&height=5"))).unwrap();
        prop_assert_eq!(fall.highest_fall, screen["highestFall"].as_f64());
        for (made, to) in cost(&link).items.iter().zip(screen["cost"]["links"].as_array().unwrap()) {
            let there = anvil_plan(&anvil_input(&link_in(&to[1])).order).unwrap();
            prop_assert_eq!(there.levels, made.obstacle.is_none().then_some(made.levels));
        }
        for life in lifetimes(&state).into_iter().filter(|life| life.uses.is_some()) {
            let there = durability_input(&link_of(&life.link)).usage;
            prop_assert_eq!((there.edition, item_lifetime(&there).unwrap().mean), (state.input.order.edition, life.uses));
        }
    }

    #[test]
    fn a_boss_is_fought_by_the_kits_own_player(link in kit_link()) {
        let (state, reading) = state(&format!("{link}&main-hand=diamond_sword,sharpness:3"));
        for boss in BossTrials::new(&state, &reading).advance(u32::MAX).unwrap() {
            let there = link_of(&boss.link.unwrap());
            let fighter = siege(&there).player;
            prop_assert_eq!((fighter.player, fighter.attacker.weapon), (state.input.order.kit.player, state.input.order.kit.main_hand));
        }
    }

    #[test]
    fn one_more_held_book_never_makes_a_kit_dearer(link in kit_link(), held in list("books", book(), 4), more in book()) {
        let [with, without] = [format!("{link}&{held};{more}"), format!("{link}&{held}")].map(|link| cost(&link).levels);
        prop_assert!(with <= without);
    }

    #[test]
    fn every_minecraft_calculator_takes_a_kits_query(link in kit_link()) {
        let query = link_of(&KitState::tidied(&params(&link)));
        let player = accepted(KitInput::read, &link).order.kit.player;
        prop_assert_eq!(encounter(&query).defender, armorlab::minecraft::Player { totems: player.totems.min(1), ..player });
        prop_assert_eq!(siege(&query).player.player, player);
        let held = accepted(KitInput::read, &link).order.kit.main_hand.item;
        let items = [anvil_input(&query).order.pieces[0].item, durability_input(&query).usage.item.unwrap(), accepted(EnchantingInput::read, &query).table.unwrap().item];
        prop_assert!(held == Item::Hand || items == [held; 3]);
    }

    #[test]
    fn a_kit_that_is_used_and_saved_again_is_as_it_was(link in kit_link()) {
        let kit = KitState::tidied(&params(&format!("{link}&hotbar-9=&main-hand=iron_axe,sharpness:2,mending:1")));
        kept_after_a_round_trip::<ArmorState>(&kit)?;
        kept_after_a_round_trip::<FightState>(&kit)?;
        kept_after_a_round_trip::<AnvilState>(&kit)?;
        kept_after_a_round_trip::<EnchantingState>(&kit)?;
        kept_after_a_round_trip::<DurabilityInput>(&kit)?;
    }

    #[test]
    fn its_commands_read_back_as_the_same_kit(link in kit_link()) {
        let link = format!("{link}&resistance=&health=&absorption=");
        let commands = commands_for(&params(&link), None).unwrap().commands.join("\n");
        let again = link_of(&paste(&commands, None).unwrap().changes);
        prop_assert_eq!(accepted(KitInput::read, &again).order.kit, accepted(KitInput::read, &link).order.kit);
    }

    #[test]
    fn an_edit_in_another_edition_loses_nothing(link in kit_link(), edition in word(&Edition::IDS.join(" "))) {
        let away = edited(&edited(&link, &format!("edition={edition}")), "worked=true");
        let back = edited(&away, "edition=&worked=");
        prop_assert_eq!(accepted(KitInput::read, &back), accepted(KitInput::read, &link));
    }
}

#[test]
fn a_kits_weapon_is_its_own_and_no_attackers() {
    let query =
        "head=none&chest=none&legs=none&feet=none&main-hand=hand&hotbar-1=iron_pickaxe&hotbar-2=iron_sword,smite:2";
    assert_eq!(one_hit(query).worst.damage, 10.0);
    assert_eq!(kill(query).attacker.weapon.level(Enchantment::Smite), 2);
}

#[test]
fn an_edit_keeps_what_still_fits() {
    let slot = |link: &str, change: &str| {
        edited(link, change).split('&').find(|pair| pair.starts_with("main-hand")).unwrap().to_owned()
    };
    let sword = "main-hand=iron_sword,sharpness:5,looting:3,penalty:3,damage:9";
    assert_eq!(slot(sword, "main-hand=diamond_sword"), "main-hand=diamond_sword,sharpness:5,looting:3,penalty:3");
    assert_eq!(slot(sword, "main-hand=diamond_axe"), "main-hand=diamond_axe,sharpness:5");
    assert_eq!(slot(sword, "main-hand=iron_sword,sharpness:5,smite:1"), "main-hand=iron_sword,smite:1");
    assert!(edited("material=iron&protection=4", "head=iron").starts_with("head=iron&chest=iron,protection:4&"));
}

#[test]
fn ticks_go_only_with_the_plans_that_may_have_changed() {
    let ticks =
        |change| params(&edited("head=iron,mending:1&main-hand=bow,mending:1&ticked=head:1;main-hand:1", change));
    let left = |change| ticks(change).into_iter().find(|(name, _)| name == "ticked").map(|(_, text)| text);
    assert_eq!(left("main-hand=bow,power:1").as_deref(), Some("head:1"));
    assert_eq!(left("books=mending:1").as_deref(), Some("head:1;main-hand:1"));
    assert_eq!(left("books=mending:1,unbreaking:3"), None);
    assert_eq!(left("books=sharpness:4,looting:2").as_deref(), Some("head:1;main-hand:1"));
}

#[test]
fn saving_a_page_puts_aside_what_it_displaces() {
    let kit = params(
        "head=none&chest=diamond,mending:1&legs=none&feet=none&main-hand=hand&hotbar-1=diamond_pickaxe,fortune:3",
    );
    let flying = KitState::saved_from::<ArmorState>(Some(&kit), &params("material=elytra"));
    assert!(link_of(&flying.params).ends_with("chest=elytra&legs=none&feet=none&main-hand=hand&hotbar-1=diamond_pickaxe,fortune:3&hotbar-2=diamond_chestplate,mending:1"));
    let second = KitState::saved_from::<AnvilState>(Some(&kit), &params("item=diamond_pickaxe&silk-touch=1"));
    assert!(
        link_of(&second.params).ends_with("main-hand=diamond_pickaxe,silk_touch:1&hotbar-1=diamond_pickaxe,fortune:3")
    );
}

#[test]
fn the_durability_page_saves_an_item_that_was_mended() {
    let saved =
        KitState::saved_from::<DurabilityInput>(Some(&params("main-hand=bow,power:5,damage:99")), &params("item=bow"));
    assert!(link_of(&saved.params).ends_with("main-hand=bow,power:5"));
}

#[test]
fn a_duel_saves_the_smite_that_it_does_not_count() {
    let kit = KitState::tidied(&params("main-hand=iron_axe,smite:5"));
    for page in ["question=duel&weapon=iron_axe,smite:5", "question=duel&weapon=iron_axe"] {
        let saved = KitState::saved_from::<FightState>(Some(&kit), &params(&format!("{page}&material=none")));
        assert_eq!(saved.params, kit, "{page}");
    }
    let new = KitState::saved_from::<FightState>(None, &params("question=duel&weapon=iron_axe,smite:5&material=none"));
    assert_eq!(new.params, kit);
}

#[test]
fn an_item_that_makes_way_is_named_and_takes_its_ticks_along() {
    let kit = params("main-hand=bow,power:5&hotbar-3=iron_axe,smite:5&ticked=main-hand:1");
    let saved = KitState::saved_from::<FightState>(Some(&kit), &params("weapon=iron_axe,smite:5&victim=zombie"));
    assert!(link_of(&saved.params).ends_with("main-hand=iron_axe,smite:5&hotbar-3=bow,power:5&ticked=hotbar-3:1"));
    assert_eq!(saved.put_aside[0].item, Item::Bow);
}

#[test]
fn saving_a_page_takes_no_enchantment_away() {
    let kit = params("chest=diamond,blast_protection:4,mending:1&main-hand=hand&hotbar-1=iron_pickaxe,unbreaking:3");
    let dressed = KitState::saved_from::<ArmorState>(Some(&kit), &params("chest=diamond,protection:4"));
    assert!(link_of(&dressed.params).ends_with("hotbar-2=diamond_chestplate,blast_protection:4,mending:1"));
    assert_eq!(dressed.put_aside.len(), 1);
    let mining = KitState::saved_from::<DurabilityInput>(Some(&kit), &params("item=iron_pickaxe,fortune:3"));
    assert!(link_of(&mining.params).ends_with("main-hand=iron_pickaxe,fortune:3&hotbar-1=iron_pickaxe,unbreaking:3"));
}

/// What is not empty in a kit after a text is added to it, and then the problems.
fn added(kit: &str, text: &str) -> String {
    let pasting = paste(text, Some(&state(kit).0)).unwrap();
    let after = KitState::edit(&params(kit), &pasting.changes, Editor::Reader, &Language::NEUTRAL);
    let filled: Params =
        KitState::tidied(&after).into_iter().filter(|(_, text)| text != "none" && text != "hand").collect();
    let problems = pasting.problems.iter().map(|it| format!(" {} {}", it.kind.id(), it.subject));
    [link_of(&filled)].into_iter().chain(problems).collect()
}

#[test]
fn a_paste_that_adds_carries_what_it_displaces() {
    let iron = "/item replace entity @s armor.chest with iron_chestplate";
    assert_eq!(
        added("chest=leather,mending:1", iron),
        "chest=iron&hotbar-1=leather_chestplate,mending:1 put_aside leather_chestplate"
    );
    assert_eq!(added("chest=diamond", iron), "chest=iron&hotbar-1=diamond_chestplate put_aside diamond_chestplate");
    assert_eq!(added("chest=leather", iron), "chest=iron");
    assert_eq!(
        added("chest=iron,mending:1&hotbar-1=iron_chestplate,mending:1", iron),
        "chest=iron&hotbar-1=iron_chestplate,mending:1&hotbar-2=iron_chestplate,mending:1 put_aside iron_chestplate"
    );
    let sword = "/item replace entity @s weapon.mainhand with iron_sword";
    assert_eq!(added("main-hand=shears", sword), "main-hand=iron_sword&hotbar-1=shears put_aside shears");
    assert_eq!(added("main-hand=shears", &format!("{sword}\n/give @s shears")), "main-hand=iron_sword&hotbar-1=shears");
}

#[test]
fn a_paste_that_adds_leaves_the_hotbar_and_its_ticks_in_place() {
    assert_eq!(
        added("hotbar-5=shears&hotbar-9=bow,power:5&ticked=hotbar-9:1", "/give @p fishing_rod"),
        "hotbar-1=fishing_rod&hotbar-5=shears&hotbar-9=bow,power:5&ticked=hotbar-9:1"
    );
}

#[test]
fn a_lone_enchant_acts_on_the_kits_main_hand() {
    let text = "/enchant @s flame";
    assert_eq!(added("main-hand=bow,power:2", text), "main-hand=bow,power:2,flame:1");
    assert!(paste(text, Some(&state("main-hand=bow").0)).unwrap().has_any);
    assert_eq!(added("head=iron", text), "head=iron not_understood ");
}

#[test]
fn a_paste_that_adds_keeps_custom_totals_true() {
    let after = |text| added("chest=leather&armor=12&toughness=4", text);
    assert_eq!(after("/give @p diamond_helmet"), "head=diamond&chest=leather&armor=15&toughness=6");
    assert_eq!(
        after("/give @p iron_helmet[attribute_modifiers=[{type:armor,amount:5,operation:add_value,slot:head}]]"),
        "head=iron&chest=leather&armor=17&toughness=4"
    );
    assert_eq!(
        after("/item replace entity @p armor.chest with iron_chestplate"),
        "chest=iron not_kept attribute_modifiers"
    );
    assert_eq!(
        added("main-hand=hand", "/give @p iron_chestplate[!minecraft:attribute_modifiers]"),
        "chest=iron not_kept !minecraft:attribute_modifiers"
    );
}

#[test]
fn saving_a_page_drops_a_plain_item_only_for_a_better_one() {
    let saved = |page| KitState::saved_from::<ArmorState>(Some(&params("chest=iron")), &params(page)).put_aside;
    assert_eq!(saved("chest=leather"), [Item::IronChestplate.into()]);
    assert_eq!(saved("chest=diamond"), []);
}

#[test]
fn a_kit_with_a_spare_piece_owns_all_that_it_wears() {
    let uses = KitState::uses_on::<ArmorState>(&params("head=iron&chest=diamond&hotbar-1=elytra"), &[]);
    let link = link_of(&uses[0].params);
    assert!(link.contains("owned-head=iron") && link.contains("owned-chest=diamond;elytra"), "{link}");
}

#[test]
fn a_kit_keeps_the_percent_that_the_player_set_but_not_the_examples() {
    let used_on = |page| link_of(&KitState::uses_on::<DurabilityInput>(&params("head=iron"), &params(page))[0].params);
    assert_eq!(used_on("item=diamond_axe&percent=500"), "item=iron_helmet");
    assert_eq!(used_on("item=diamond_axe&percent=300"), "percent=300&item=iron_helmet");
    assert_eq!(used_on("item=bow&percent=500"), "percent=500&item=iron_helmet");
}

#[test]
fn a_kit_leaves_nothing_of_the_player_whom_it_replaces() {
    let (kit, body) =
        (params("head=iron"), "edition=1.8.9&resistance=4&health=5&absorption=8&fire-resistance=true&armor=9");
    let in_armor = |page: &str| link_of(&KitState::uses_on::<ArmorState>(&kit, &params(page))[0].params);
    assert_eq!(in_armor(&format!("threat=lava&{body}&owned-head=netherite")), in_armor("threat=lava"));
    let in_a_fight = |page: &str| link_of(&KitState::uses_on::<FightState>(&kit, &params(page))[0].params);
    assert_eq!(in_a_fight(&format!("question=duel&{body}&weapons=mace")), in_a_fight("question=duel"));
}

#[test]
fn another_material_on_the_armor_page_keeps_a_kits_enchantments() {
    let (link, change) = (params("feet=netherite,mending:1,depth_strider:3"), params("feet=diamond"));
    let changed = link_of(&ArmorState::edit(&link, &change, Editor::Reader, &Language::NEUTRAL));
    assert!(changed.contains("feet=diamond,depth_strider:3,mending:1"), "{changed}");
}
