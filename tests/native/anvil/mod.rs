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

/// Follows a plan as a player would, with nothing but the given pieces and the anvil.
#[track_caller]
fn assert_replays(order: &AnvilOrder, plan: &AnvilPlan) {
    let mut given: Vec<_> = order.pieces.iter().copied().map(Some).collect();
    let mut made = Vec::new();
    let (mut levels, mut points) = (0, 0);
    for step in &plan.steps {
        let [left, right] = [step.left_from, step.right_from].map(|from| {
            from.piece
                .map(|place| &mut given[place])
                .or(from.step.map(|place| &mut made[place]))
                .unwrap()
                .take()
                .unwrap()
        });
        let anvil = AnvilUse::default().with_edition(order.edition).with_conflicts(order.conflicts);
        let real = anvil_step(&anvil.with_left(left).with_right(right)).unwrap();
        assert_eq!((left, right, real.cost, real.result), (step.left, step.right, step.cost, Some(step.result)));
        made.push(real.result);
        levels += real.cost;
        points += points_for_levels(real.cost as u16) as u32;
    }
    let result = made.pop().unwrap_or_else(|| given[0].take()).unwrap();
    let unused: Vec<_> = (0..given.len()).filter(|&place| given[place].is_some()).collect();
    assert!(made.iter().all(Option::is_none) && given[0].is_none() && (order.leftovers || unused.is_empty()));
    assert_eq!(
        (plan.levels, plan.points, plan.penalty, &plan.unused),
        (Some(levels), Some(points), Some(result.penalty), &unused)
    );
    assert_eq!(result.item, order.pieces[0].item);
    assert!(
        plan.goal
            .present()
            .into_iter()
            .all(|enchantment| result.enchantments.level(enchantment) >= plan.goal.level(enchantment))
    );
}
