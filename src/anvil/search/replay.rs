//! A plan that was found, with each step worked out by the anvil's own rule.

use super::made::Move;
use super::pool::Pool;
use crate::anvil::experience::points_to_reach;
use crate::anvil::{AnvilOrder, AnvilPlan, AnvilUse, Origin, PlanStep};

const NOWHERE: Origin = Origin { piece: None, new_book: None, step: None };

pub(super) fn replay(order: &AnvilOrder, pool: &Pool, moves: &[Move]) -> Option<AnvilPlan> {
    let mut plan = AnvilPlan { possible: true, ..AnvilPlan::default() };
    plan.unused = (0..order.pieces.len()).filter(|&place| !order.pieces[place].is_blank_book()).collect();
    let (mut in_hand, mut levels, mut points) = (Vec::new(), 0, 0);
    for next in moves {
        if let &Move::Take(place) = next {
            let (stack, piece) = (pool.pieces[place].stack, pool.pieces[place].given_at);
            let new_book = piece.is_none().then_some(plan.new_books.len());
            plan.new_books.extend(new_book.map(|_| stack));
            plan.unused.retain(|&unused| Some(unused) != piece);
            in_hand.push((stack, Origin { piece, new_book, ..NOWHERE }));
            continue;
        }
        let ((right, right_from), (left, left_from)) = (in_hand.pop()?, in_hand.pop()?);
        let step = AnvilUse::under(&pool.rules, left, Some(right)).step();
        let (cost, result) = (step.cost, step.result?);
        (levels, points) = (levels + cost, points + points_to_reach(cost));
        in_hand.push((result, Origin { step: Some(plan.steps.len()), ..NOWHERE }));
        plan.steps.push(PlanStep {
            left,
            left_from,
            right,
            right_from,
            cost,
            points: points_to_reach(cost) as u32,
            result,
        });
    }
    let result = in_hand.pop().map_or(order.pieces[0], |(result, _)| result);
    Some(AnvilPlan {
        levels: Some(levels),
        points: Some(points),
        points_saved_up: Some(points_to_reach(levels)),
        penalty: Some(result.penalty),
        result: Some(result),
        ..plan
    })
}
