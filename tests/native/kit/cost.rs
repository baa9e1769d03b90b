use armorlab::anvil::{AnvilOrder, anvil_plan};
use armorlab::kit::*;
use armorlab::minecraft::Enchantment::*;
use armorlab::minecraft::*;
use proptest::prelude::*;
use proptest::sample::{select, subsequence};

use crate::seeded;

fn enchanted(item: Item, levels: &[(Enchantment, u32)]) -> ItemStack {
    levels.iter().fold(item.into(), |stack: ItemStack, &(kind, level)| stack.with(kind, level))
}

fn book(levels: &[(Enchantment, u32)]) -> ItemStack {
    enchanted(Item::EnchantedBook, levels)
}

fn cost(items: &[ItemStack], books: &[ItemStack]) -> KitCost {
    kit_cost(&KitOrder::default().with_kit(Kit::default().with_carried(items.to_vec()).with_books(books.to_vec())))
        .unwrap()
}

fn alone(item: &ItemStack, books: impl Iterator<Item = ItemStack>) -> u32 {
    let pieces = std::iter::once(item.item.into()).chain(books).collect();
    let order = AnvilOrder::default().with_pieces(pieces).with_goal(item.enchantments);
    anvil_plan(&order.with_new_books(true).with_leftovers(true)).unwrap().levels.unwrap()
}

#[test]
fn a_book_goes_where_it_saves_most_and_not_to_the_first_item() {
    let both = [(Unbreaking, 3), (Mending, 1)];
    let sword = [(Sharpness, 5), (Unbreaking, 3), (Mending, 1)];
    let items = [enchanted(Item::Shield, &both), enchanted(Item::DiamondSword, &sword)];
    let held: Vec<_> = cost(&items, &[book(&sword)]).items.iter().map(|item| item.pieces.len() - 1).collect();
    assert_eq!(held, [0, 1]);
}

#[test]
fn a_book_that_would_add_what_the_kit_lacks_is_spare() {
    let cursed = book(&[(Unbreaking, 3), (Mending, 1), (VanishingCurse, 1)]);
    assert_eq!(cost(&[enchanted(Item::Bow, &[(Unbreaking, 3), (Mending, 1)])], &[cursed]).spare_books, [cursed]);
}

#[test]
fn what_no_anvil_makes_is_named_and_adds_nothing() {
    let items = [
        enchanted(Item::IronHelmet, &[(Protection, 255)]),
        enchanted(Item::Bow, &[(Infinity, 1), (Mending, 1)]),
        enchanted(Item::Bow, &[(Sharpness, 1)]),
        enchanted(Item::Bow, &[(Mending, 1)]).with_penalty(63),
    ];
    let order = KitOrder::default().with_kit(Kit::default().with_carried(items.to_vec()));
    let told = |order: &KitOrder| {
        let cost = kit_cost(order).unwrap();
        (cost.levels, cost.items.iter().map(|item| item.obstacle).collect::<Vec<_>>())
    };
    let by_command = Some(Unmakeable::OnlyByCommand);
    assert_eq!(told(&order), (2, vec![by_command, by_command, by_command, None]));
    assert_eq!(
        told(&order.with_worked(true)),
        (0, vec![by_command, by_command, by_command, Some(Unmakeable::TooExpensive)])
    );
}

const SHARED: [(Enchantment, u32); 4] = [(Protection, 4), (Unbreaking, 3), (Mending, 1), (Thorns, 3)];

fn items() -> impl Strategy<Value = Vec<ItemStack>> {
    let kinds = select(&[Item::IronHelmet, Item::IronBoots, Item::IronChestplate][..]);
    prop::collection::vec(
        (kinds, subsequence(&SHARED[..], 2..=4)).prop_map(|(item, levels)| enchanted(item, &levels)),
        2..=3,
    )
}

fn books() -> impl Strategy<Value = Vec<ItemStack>> {
    let one =
        (subsequence(&SHARED[..], 1..=3), 0..2_u32, select(&[0, 0, 1][..])).prop_map(|(mut levels, less, penalty)| {
            levels[0].1 = (levels[0].1 - less).max(1);
            book(&levels).with_penalty(penalty)
        });
    prop::collection::vec(one, 1..=4)
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn no_other_share_out_is_cheaper(items in items(), books in books()) {
        let suits = |book: &ItemStack, item: &ItemStack| book.enchantments.present().into_iter().all(|kind| item.level(kind) > 0);
        let total = |code: usize| {
            let owner = |place: usize| code / items.len().pow(place as u32) % items.len();
            let of = |(at, item)| {
                let given = books.iter().enumerate().filter(|&(place, book)| owner(place) == at && suits(book, item));
                alone(item, given.map(|(_, &book)| book))
            };
            items.iter().enumerate().map(of).sum::<u32>()
        };
        let found = cost(&items, &books);
        prop_assert_eq!((Some(found.levels), found.is_proved), ((0..items.len().pow(books.len() as u32)).map(total).min(), true));
    }

    #[test]
    fn each_book_is_used_once_and_each_item_comes_out_as_the_kit_has_it(items in items(), books in books()) {
        let found = cost(&items, &books);
        let mut left = books.clone();
        for used in found.items.iter().flat_map(|item| &item.pieces[1..]).chain(&found.spare_books) {
            left.remove(left.iter().position(|book| book == used).unwrap());
        }
        prop_assert_eq!(left, []);
        for (made, item) in found.items.iter().zip(&items) {
            prop_assert_eq!(made.steps.last().unwrap().result.enchantments, item.enchantments);
        }
        let to_get: usize = found.items.iter().map(|item| item.new_books.len()).sum();
        prop_assert_eq!(found.books_to_get.iter().map(|kind| kind.count as usize).sum::<usize>(), to_get);
    }
}
