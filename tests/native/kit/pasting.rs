use armorlab::Id;
use armorlab::armor::{Encounter, survival};
use armorlab::kit::*;
use armorlab::minecraft::*;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use serde_json::Value;

use crate::{assert_close, refusal, seeded};

fn cases() -> Vec<Value> {
    serde_json::from_str(include_str!("../../cases/pasted-gear.json")).unwrap()
}

fn texts() -> Vec<String> {
    cases().iter().map(|case| case["text"].as_str().unwrap().into()).collect()
}

fn stacks(kit: &Kit) -> Vec<(&'static str, ItemStack)> {
    let worn = Slot::ALL.iter().map(|&slot| (slot.id(), *kit.player.gear.get(slot)));
    let carried = kit.carried.iter().map(|&stack| ("carried", stack));
    let books = kit.books.iter().map(|&stack| ("held", stack));
    let all = worn.chain([("main", kit.main_hand), ("off", kit.off_hand)]).chain(carried).chain(books);
    all.filter(|(_, stack)| stack.item != Item::Hand).collect()
}

/// Each item with its place, levels and wear; then the totems; then each problem with its line.
fn reading(text: &str) -> String {
    let PastedKit { kit, problems, .. } = read_kit(text).unwrap();
    let items = stacks(&kit).into_iter().map(|(place, stack)| {
        let levels =
            stack.enchantments.present().into_iter().map(|kind| format!("{}:{}", kind.id(), stack.level(kind)));
        let wear = (stack.damage > 0).then(|| format!("-{}", stack.damage));
        [place.into(), stack.item.id().into()].into_iter().chain(levels).chain(wear).collect::<Vec<String>>().join(" ")
    });
    let totems = (kit.player.totems > 0).then(|| format!("totems {}", kit.player.totems));
    let problems = problems.iter().map(|it| format!("{} {} {}", it.line, it.kind.id(), it.subject).trim().into());
    items.chain(totems).chain(problems).collect::<Vec<_>>().join("; ")
}

#[test]
fn every_case_gives_its_reading_and_its_damage() {
    assert_eq!(cases().len(), 13);
    for case in cases() {
        let text = case["text"].as_str().unwrap();
        assert_eq!(reading(text), case["reading"]);
        let (defender, edition) =
            (read_kit(text).unwrap().kit.player, Edition::from_id(case["edition"].as_str().unwrap()));
        let hit = survival(&Encounter {
            defender,
            attack: Attack::Hit(Hit { amount: 10.0, ..Hit::default() }),
            edition: edition.unwrap(),
            ..Encounter::default()
        })
        .unwrap()
        .worst;
        assert_eq!(hit.protection_points, case["protectionPoints"], "{text}");
        assert_close(hit.armor, case["armor"].as_f64().unwrap(), 0.0);
        assert_close(hit.toughness, case["toughness"].as_f64().unwrap(), 0.0);
        assert_close(hit.damage, case["damage"].as_f64().unwrap(), 1e-4);
    }
}

#[test]
fn an_entity_gives_its_health_and_its_effects() {
    let state = |text: &str| {
        let Player { health, absorption, resistance, fire_resistance, .. } = read_kit(text).unwrap().kit.player;
        (health, absorption, resistance, fire_resistance)
    };
    assert_eq!(state(&texts()[9]), (14.5, 4.0, 2, true));
    assert_eq!(
        state("/summon Zombie ~ ~ ~ {ActiveEffects:[0:{Id:11b,Amplifier:2b},1:{Id:1b}]}"),
        (20.0, 0.0, 3, false)
    );
}

#[test]
fn text_reads_alike_however_a_chat_a_log_or_a_phone_holds_it() {
    let each_line =
        |text: &str, start: &str| text.lines().map(|line| [start, line].concat()).collect::<Vec<_>>().join("\n");
    for text in texts() {
        let forms = [
            format!("\u{feff}{}\r\n\r\n", text.replace('\n', "\r\n")),
            each_line(&text, "[12:00:01] [Render thread/INFO]: [System] [CHAT] "),
            each_line(&text, "[12:00:01 INFO]: Alex issued server command: "),
            each_line(&text, "execute as @a[tag=x] at @s run "),
            each_line(&text, "  "),
            text.replace('\n', "\r") + "\0",
            text.replace(' ', "\u{a0}"),
            text.replace('"', "”").replace('\'', "’"),
            text.replace('{', "§f{§b"),
            text.replace('{', "\u{1b}[0m{\u{1b}[38;5;14m"),
            text.replace("has the following entity data: ", "tiene los siguientes datos de entidad: "),
            text.replace("Steve has the following entity data: ", "Steve拥有以下实体数据："),
            text.replace("Steve", "give"),
            text.replace("},", "},\n  "),
            format!("```\n# my kit\n{text}\n```"),
        ];
        for form in forms {
            assert_eq!(read_kit(&form).unwrap().kit, read_kit(&text).unwrap().kit, "{form}");
            assert_eq!(read_kit(&form).unwrap().problems.len(), read_kit(&text).unwrap().problems.len(), "{form}");
        }
    }
}

#[test]
fn every_way_to_write_a_number_is_read() {
    for number in ["20", "20s", "20ub", "0x14", "0x14us", "0b10100", "2_0", "20.0f", "+20", "2e1", "\"20\""] {
        assert_eq!(reading(&format!("give @p bow[damage={number}]")), "main bow -20", "{number}");
    }
    assert_eq!(reading("give @p bow[damage=0b]"), "main bow");
}

#[test]
fn what_is_not_understood_is_listed_by_line_and_the_rest_is_kept() {
    let text = "hello\n/give @p bow[enchantments={\"mod:zap\":1,power:2}]\n/give @p mod:boots\n/give @p shield[a=1 b=}\n/give @p mace";
    assert_eq!(
        reading(text),
        "main bow power:2; carried mace; 1 not_understood; 2 unknown_enchantment mod:zap; 3 not_gear mod:boots; 4 not_understood"
    );
}

#[test]
fn a_reply_that_is_cut_off_says_so_and_keeps_its_whole_items() {
    let start = "Alex has the following entity data: [{Slot: 103b, id: \"minecraft:iron_helmet\"}, ";
    for end in [
        "<...>]",
        "{Slot: 100b, id: \"minecraft:iron_boots\", tag: {Ench",
        "{Slot: 100b, id: iron_boots, tag: {<...>}}]",
    ] {
        assert_eq!(reading(&format!("{start}{end}\n/give @p bow")), "head iron_helmet; main bow; 1 cut_off");
    }
}

#[test]
fn a_whole_player_holds_the_selected_item_and_a_totem_in_no_hand_is_left_out() {
    let text = "/data get entity @s\nAlex has the following entity data: {SelectedItemSlot: 1, SelectedItem: {id: mace, count: 1}, \
        Inventory: [{Slot: 0b, id: bow}, {Slot: 1b, id: mace}, {Slot: 9b, id: totem_of_undying}], UUID: [I; 1, -2, 3, 4]}";
    assert_eq!(reading(text), "main mace; carried bow; 2 not_held totem_of_undying");
}

#[test]
fn spare_totems_count_beside_a_held_one_in_either_order() {
    let spares =
        "Alex has the following entity data: [{Slot: 3b, id: totem_of_undying}, {Slot: 9b, id: totem_of_undying}]";
    let held = "Alex has the following entity data: {offhand: {id: totem_of_undying, count: 1}}";
    assert_eq!(reading(&format!("{spares}\n{held}")), "totems 3");
    assert_eq!(reading(&format!("{held}\n{spares}")), "totems 3");
}

#[test]
fn items_past_a_hotbar_are_listed() {
    let pasted = read_kit("/give @p shears 64").unwrap();
    assert_eq!((pasted.kit.carried.len(), pasted.problems[0].kind), (9, PasteProblemKind::NoRoom));
}

#[test]
fn a_mobs_head_is_carried_and_never_stands_in_for_a_helmet() {
    assert_eq!(reading("/give @p creeper_head\n/give @p iron_helmet"), "head iron_helmet; carried creeper_head");
    assert_eq!(reading("/item replace entity @p armor.head with player_head"), "carried player_head");
    assert_eq!(reading("/give @p carved_pumpkin"), "head carved_pumpkin");
}

#[test]
fn enchant_acts_on_the_last_item_and_only_where_the_game_lets_it() {
    let after = |given: &str| reading(&format!("/give @p iron_sword\n/give @p {given}\n/enchant @p sharpness 5"));
    assert_eq!(after("iron_axe"), "main iron_sword; carried iron_axe sharpness:5");
    assert_eq!(
        after("iron_axe[enchantments={sharpness:3}]"),
        "main iron_sword; carried iron_axe sharpness:3; 3 refused sharpness"
    );
    assert_eq!(after("iron_boots"), "feet iron_boots; main iron_sword; 3 refused sharpness");
    assert_eq!(after("stick"), "main iron_sword; 2 not_gear stick; 3 not_understood");
    assert_eq!(after("iron_axe[damage="), "main iron_sword; 2 cut_off; 3 not_understood");
}

#[test]
fn what_lies_in_a_box_never_crowds_out_a_loose_item() {
    let shovels = "{item: {id: iron_shovel}},".repeat(9);
    let text =
        format!("[{{Slot: 0b, id: shulker_box, components: {{container: [{shovels}]}}}}, {{Slot: 1b, id: mace}}]");
    assert_eq!(reading(&text), format!("carried mace; {}1 no_room iron_shovel", "carried iron_shovel; ".repeat(8)));
}

#[test]
fn size_and_nesting_have_limits() {
    assert_eq!(refusal(read_kit(&"x".repeat(200_001))), "text too_long");
    assert_eq!(refusal(read_kit(&"x\n".repeat(5001))), "text too_many");
    assert_eq!(reading(&format!("/summon zombie {}", "{a:".repeat(60_000))), "1 too_deep");
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn a_text_that_is_cut_anywhere_never_gives_an_item_unlike_the_whole_texts_unsaid(text in select(texts()), end: Index) {
        let whole = read_kit(&text).unwrap().kit;
        let part: String = text.chars().take(end.index(text.chars().count())).collect();
        let pasted = read_kit(&part).unwrap();
        // A command that ends before its first bracket is whole in itself.
        let is_open = part.matches(['{', '[']).count() > part.matches(['}', ']']).count();
        if is_open {
            prop_assert!(!pasted.problems.is_empty());
            let known = stacks(&whole);
            prop_assert!(stacks(&pasted.kit).iter().all(|(_, stack)| known.iter().any(|(_, other)| other == stack)));
        }
    }

    #[test]
    fn any_damaged_text_gives_a_kit_that_the_calculators_take(
        text in select(texts()),
        edits in prop::collection::vec((any::<Index>(), 0..4_usize, "[]\\[{}:=,\"'\\\\ \n0-9e§é-]{0,3}"), 1..5),
    ) {
        let mut letters: Vec<char> = text.chars().collect();
        for (start, length, new) in edits {
            let start = start.index(letters.len());
            letters.splice(start..(start + length).min(letters.len()), new.chars());
        }
        let kit = read_kit(&letters.into_iter().collect::<String>()).unwrap().kit;
        prop_assert!(kit_commands(&kit, Edition::default()).is_ok());
    }
}
