use armorlab::Id;
use armorlab::kit::*;
use armorlab::minecraft::*;
use proptest::prelude::*;
use proptest::sample::select;

use crate::{refusal, seeded};

fn texts(kit: &Kit, edition: &str) -> Vec<String> {
    kit_commands(kit, Edition::from_id(edition).unwrap()).unwrap().into_iter().map(|command| command.text).collect()
}

fn wearing(feet: ItemStack) -> Kit {
    Kit::default().with_player(Gear::from_fn(|slot| if slot == Slot::Feet { feet } else { ItemStack::EMPTY }).into())
}

#[test]
fn each_edition_has_its_syntax() {
    let kit = wearing(ItemStack::of(Item::DiamondBoots).with(Enchantment::Protection, 4).with_damage(29));
    for (editions, expected) in [
        ("1.8.9 1.12.2", "/give @p minecraft:diamond_boots 1 29 {ench:[{id:0,lvl:4}]}"),
        ("1.16.5 1.20.1", "/give @p diamond_boots{Damage:29,Enchantments:[{id:\"protection\",lvl:4}]} 1"),
        ("1.21.1 1.21.4", "/give @p diamond_boots[damage=29,enchantments={levels:{protection:4}}] 1"),
        ("1.21.5 1.21.8 1.21.10 1.21.11 26.2 26.3", "/give @p diamond_boots[damage=29,enchantments={protection:4}] 1"),
        ("bedrock", "/give @p diamond_boots 1 29\n/enchant @p protection 4"),
    ] {
        for edition in editions.split(' ') {
            assert_eq!(texts(&kit, edition).join("\n"), expected, "{edition}");
        }
    }
}

#[test]
fn an_item_that_a_player_would_put_elsewhere_gets_its_slot_named() {
    let kit = Kit::default().with_carried(vec![Item::IronHelmet.into()]);
    assert_eq!(texts(&kit, "26.2"), ["/item replace entity @p inventory.0 with iron_helmet 1"]);
    assert_eq!(texts(&kit, "1.8.9"), ["/replaceitem entity @p slot.inventory.0 minecraft:iron_helmet 1 0"]);
}

#[test]
fn a_command_too_long_for_the_chat_is_marked() {
    use Enchantment::{DepthStrider, FeatherFalling, Protection, Thorns, Unbreaking};
    let all = [Protection, FeatherFalling, DepthStrider, Thorns, Unbreaking];
    let kit = wearing(all.into_iter().fold(Item::DiamondBoots.into(), |boots: ItemStack, kind| boots.with(kind, 3)));
    let needs_a_block = |edition| kit_commands(&kit, edition).unwrap()[0].needs_a_block;
    assert_eq!([Edition::Java1_8, Edition::Java1_12].map(needs_a_block), [true, false]);
}

#[test]
fn what_an_edition_lacks_is_refused() {
    let refused = |kit: Kit| refusal(kit_commands(&kit, Edition::Java1_8));
    assert_eq!(refused(Kit::default().with_main_hand(Item::Mace.into())), "mainHand.item not_in_edition");
    assert_eq!(refused(Kit::default().with_off_hand(Item::Bow.into())), "offHand not_in_edition");
}

fn stack(items: Vec<Item>, edition: Edition) -> BoxedStrategy<ItemStack> {
    let known: Vec<_> = Enchantment::ALL.iter().copied().filter(|kind| kind.is_in(edition)).collect();
    let levels = prop::collection::vec((select(known), select(&[1, 4, 255][..])), 0..6);
    (select(items), levels, 0..4_u32, select(&[0, 3, 63][..]))
        .prop_map(|(item, levels, quarters, penalty)| {
            let stack = ItemStack::of(item).with_damage(item.durability() / 4 * quarters).with_penalty(penalty);
            levels.into_iter().fold(stack, |stack, (kind, level)| stack.with(kind, level))
        })
        .boxed()
}

/// Some items of a known material came later, such as the brush.
fn exists(item: Item, edition: Edition) -> bool {
    kit_commands(&Kit::default().with_main_hand(item.into()), edition).is_ok()
}

fn java_kit() -> impl Strategy<Value = (Edition, Kit)> {
    let editions: Vec<_> = Edition::ALL.iter().copied().filter(|edition| !edition.is_recorded()).collect();
    select(editions).prop_flat_map(|edition| {
        let heads = [Item::CarvedPumpkin, Item::ZombieHead];
        let is_gear = |item: &Item| {
            item.is_in(edition) && exists(*item, edition) && (item.durability() > 0 || heads.contains(item))
        };
        let any = stack(Item::ALL.iter().copied().filter(is_gear).collect(), edition);
        let maybe = |stack: BoxedStrategy<ItemStack>| {
            prop::option::weighted(0.8, stack).prop_map(|stack| stack.unwrap_or(ItemStack::EMPTY))
        };
        let piece = |slot| {
            maybe(stack([Material::Iron, Material::Diamond].iter().filter_map(|it| it.piece(slot)).collect(), edition))
        };
        let worn = [Slot::Head, Slot::Chest, Slot::Legs, Slot::Feet].map(piece);
        let books = prop::collection::vec(stack(vec![Item::EnchantedBook], edition), 0..3);
        (worn, maybe(any.clone()), maybe(any.clone()), prop::collection::vec(any, 0..=9), books, 0..3_u32).prop_map(
            move |(worn, main_hand, off_hand, carried, books, totems)| {
                let (off_hand, totems) = if edition.has_shields() { (off_hand, totems) } else { (ItemStack::EMPTY, 0) };
                let player = Player { totems, ..Gear::from_fn(|slot| worn[slot as usize]).into() };
                (
                    edition,
                    Kit::default()
                        .with_player(player)
                        .with_main_hand(main_hand)
                        .with_off_hand(off_hand)
                        .with_carried(carried)
                        .with_books(books),
                )
            },
        )
    })
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn javas_commands_read_back_as_the_same_kit((edition, kit) in java_kit()) {
        let pasted = read_kit(&texts(&kit, edition.id()).join("\n")).unwrap();
        prop_assert_eq!((pasted.kit, pasted.problems), (kit, vec![]));
    }
}

#[test]
fn bedrocks_commands_read_back_too() {
    let cursed = ItemStack::of(Item::IronBoots).with(Enchantment::BindingCurse, 1).with(Enchantment::Thorns, 2);
    let kit = wearing(cursed).with_main_hand(ItemStack::of(Item::Bow).with(Enchantment::Power, 5).with_damage(7));
    assert_eq!(read_kit(&texts(&kit, "bedrock").join("\n")).unwrap().kit, kit);
}
