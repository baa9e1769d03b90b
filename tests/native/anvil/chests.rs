//! Double chests of mixed books, as a player has them.

use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::{refusal, seeded};

const GOALS: [(&str, &str); 4] = [
    ("diamond_pickaxe efficiency=4 penalty=3", "efficiency=5 fortune=3 unbreaking=3 mending=1"),
    ("diamond_sword", "sharpness=5 looting=3 fire_aspect=2 knockback=2 unbreaking=3 mending=1"),
    ("diamond_boots", "protection=4 feather_falling=4 depth_strider=3 soul_speed=3 thorns=3 unbreaking=3 mending=1"),
    ("enchanted_book", "sharpness=5 looting=3 unbreaking=3 mending=1"),
];

prop_compose! {
    fn any_book()(
        enchantments in prop::collection::vec((select(Enchantment::ALL), 0..60_u32), 1..4),
        penalty in select(&[0, 0, 0, 0, 0, 0, 1, 3][..]),
    ) -> ItemStack {
        let add = |book: ItemStack, (enchantment, roll): (Enchantment, u32)| {
            let fits = book.enchantments.rivals_of(enchantment).is_empty() && enchantment.is_in(Edition::Bedrock);
            if fits { book.with(enchantment, 1 + roll % enchantment.max_level()) } else { book }
        };
        enchantments.into_iter().fold(ItemStack::book().with_penalty(penalty), add)
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_double_chest_gets_a_plan_that_no_part_of_it_beats(
        books in prop::collection::vec(any_book(), 54),
        (item, goal) in select(&GOALS[..]),
        edition in select(&[Edition::Java26, Edition::Java26, Edition::Bedrock][..]),
    ) {
        let with = |books: &[ItemStack]| {
            let given = order(item, goal).with_pieces([&[piece(item)], books].concat());
            given.with_edition(edition).with_leftovers(true).with_new_books(true)
        };
        let plan = anvil_plan(&with(&books)).unwrap();
        assert_replays(&with(&books), &plan);
        prop_assert!(!plan.skipped_spares || edition == Edition::Bedrock);
        for part in books.chunks(9) {
            prop_assert!(plan.levels <= anvil_plan(&with(part)).unwrap().levels);
        }
    }
}

#[test]
fn a_chest_that_is_refused_gets_a_plan_without_the_books_that_are_named() {
    let (_, goal) = GOALS[1];
    let wanted = levels(goal).present();
    let book = |place: usize| {
        let [one, other] = [place % 6, (place + 1 + place / 6 % 5) % 6].map(|at| wanted[at]);
        ItemStack::book().with(one, 1).with(other, 1).with_penalty(place as u32 / 30)
    };
    let pieces: Vec<_> = [piece("diamond_sword")].into_iter().chain((0..54).map(book)).collect();
    let given = order("diamond_sword", goal).with_pieces(pieces.clone()).with_new_books(true).with_limit(1000);
    assert_eq!(refusal(anvil_plan(&given)), "pieces too_much_work");
    let taken_out = pieces_to_take_out(&given).unwrap();
    let kept = pieces.iter().enumerate().filter(|(place, _)| !taken_out.contains(place)).map(|(_, &piece)| piece);
    assert!(
        anvil_plan(&given.with_pieces(kept.collect()).with_leftovers(true).with_minimize(Aim::NewBooks))
            .unwrap()
            .possible
    );
}

#[test]
fn the_pieces_that_stay_after_a_refusal_cover_every_wanted_enchantment() {
    use Enchantment::{DepthStrider, FeatherFalling, Protection};
    let book = |enchantment, level| ItemStack::book().with(enchantment, level);
    let mut pieces = vec![ItemStack::of(Item::DiamondBoots)];
    pieces.extend((0..12).map(|penalty| book(Protection, 4).with_penalty(penalty)));
    pieces.extend([book(FeatherFalling, 3), book(FeatherFalling, 3), book(DepthStrider, 1)]);
    let goal = EnchantmentLevels::default().with(Protection, 4).with(FeatherFalling, 4).with(DepthStrider, 3);
    let order = AnvilOrder::default().with_pieces(pieces).with_goal(goal);
    assert_eq!(pieces_to_take_out(&order).unwrap(), [7, 8, 9, 10, 11, 12]);
}
