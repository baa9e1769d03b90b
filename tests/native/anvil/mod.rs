mod chests;
mod orders;
mod properties;
mod repairs;
mod steps;

use armorlab::Id;
use armorlab::anvil::*;
use armorlab::minecraft::*;

/// Reads `diamond_sword sharpness=5 penalty=3`, or the part after the item.
fn dressed(mut piece: ItemStack, text: &str) -> ItemStack {
    for (name, value) in text.split(' ').filter_map(|word| word.split_once('=')) {
        let value = value.parse().unwrap();
        piece = match name {
            "penalty" => piece.with_penalty(value),
            "damage" => piece.with_damage(value),
            _ => piece.with(Enchantment::from_id(name).unwrap(), value),
        };
    }
    piece
}

fn piece(text: &str) -> ItemStack {
    dressed(ItemStack::of(Item::from_id(text.split(' ').next().unwrap()).unwrap()), text)
}

fn levels(text: &str) -> EnchantmentLevels {
    dressed(ItemStack::book(), text).enchantments
}

fn order(pieces: &str, goal: &str) -> AnvilOrder {
    AnvilOrder::default().with_pieces(pieces.split("; ").map(piece).collect()).with_goal(levels(goal))
}

fn edition(text: &str) -> Edition {
    if text == "java" { Edition::Java26 } else { Edition::Bedrock }
}

/// The anvil that an order is for.
fn anvil_of(order: &AnvilOrder) -> AnvilUse {
    let anvil = AnvilUse::default().with_edition(order.edition).with_conflicts(order.conflicts);
    anvil.with_limit(order.limit).with_highest(order.highest)
}

fn meets(piece: &ItemStack, goal: &EnchantmentLevels) -> bool {
    goal.present().into_iter().all(|enchantment| piece.level(enchantment) >= goal.level(enchantment))
}

fn is_blank(piece: &ItemStack) -> bool {
    piece.item == Item::EnchantedBook && piece.enchantments.present().is_empty()
}

/// Follows a plan as a player would, with nothing but the given pieces, its new books and the anvil.
#[track_caller]
fn assert_replays(order: &AnvilOrder, plan: &AnvilPlan) {
    let mut given: Vec<_> = order.pieces.iter().map(|&piece| Some(piece).filter(|piece| !is_blank(piece))).collect();
    let mut new: Vec<_> = plan.new_books.iter().copied().map(Some).collect();
    let mut made = Vec::new();
    let (mut levels, mut points) = (0, 0);
    for step in &plan.steps {
        let [left, right] = [step.left_from, step.right_from].map(|from| {
            let held = match (from.piece, from.new_book, from.step) {
                (Some(place), None, None) => &mut given[place],
                (None, Some(place), None) => &mut new[place],
                (None, None, Some(place)) => &mut made[place],
                _ => panic!("{from:?}"),
            };
            held.take().unwrap()
        });
        let real = anvil_step(&anvil_of(order).with_left(left).with_right(right)).unwrap();
        assert_eq!((left, right, real.cost, real.result), (step.left, step.right, step.cost, Some(step.result)));
        made.push(real.result);
        levels += real.cost;
        points += points_for_levels(real.cost as u16);
    }
    let result = plan.result.unwrap();
    let used = given.iter_mut().enumerate().filter(|(place, _)| !plan.unused.contains(place)).map(|(_, held)| held);
    let taken = made.iter_mut().chain(&mut new).chain(used).find_map(|held| held.take_if(|held| *held == result));
    assert!(taken.is_some() || is_blank(&result));
    let unused: Vec<_> = (0..given.len()).filter(|&place| given[place].is_some()).collect();
    assert!(made.iter().chain(&new).all(Option::is_none) && given[0].is_none());
    assert!((order.leftovers || unused.is_empty()) && (order.new_books || new.is_empty()));
    assert_eq!(
        (plan.levels, plan.points, plan.penalty, &plan.unused),
        (Some(levels), Some(points), Some(result.penalty), &unused)
    );
    assert!(result.item == order.pieces[0].item && meets(&result, &plan.goal));
}
