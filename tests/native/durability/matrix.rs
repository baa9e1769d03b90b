use super::*;
use crate::{assert_close, refusal};

#[test]
fn the_usual_matrix() {
    let rows = durability_matrix(&MatrixOptions::default()).unwrap();
    let expected = [
        (25, 4.0, 0),
        (50, 2.0, 0),
        (75, 1.0, 25),
        (100, 1.0, 0),
        (150, 0.0, 100),
        (200, 0.0, 100),
        (300, 0.0, 100),
        (500, 0.0, 100),
        (1000, 0.0, 100),
    ];
    assert_eq!(rows.iter().map(|row| (row.percent, row.base, row.remainder)).collect::<Vec<_>>(), expected);
    for row in rows {
        assert_close(row.expected_wear * row.multiplier, 1.0, 1e-12);
        assert_close(row.base + row.extra_chance, row.expected_wear, 1e-12);
    }
}

#[test]
fn nothing_wraps() {
    let most = i32::MAX.cast_unsigned();
    let rows = durability_matrix(&MatrixOptions { percents: vec![1, most, 0], amount: most }).unwrap();
    assert_eq!(rows.iter().map(|row| row.base).collect::<Vec<_>>(), [214_748_364_700.0, 100.0, 2_147_483_647.0]);
    assert_eq!(
        refusal(durability_matrix(&MatrixOptions { percents: vec![1, most + 1], amount: 1 })),
        "percents.1 too_large"
    );
}

#[test]
fn rows_carry_the_items_life_with_and_without_unbreaking() {
    let row = &lifetime_matrix(&using(Item::DiamondAxe, 33, 0), &[200]).unwrap()[0];
    assert_eq!(
        (row.plain.as_ref().unwrap().mean, row.unbreaking, row.enchanted.as_ref().unwrap().mean),
        (3122.0, 3, 12_488.0)
    );
}

#[test]
fn a_use_that_bypasses_the_mod_costs_the_same_on_every_row() {
    let throw = Usage { kind: Some(Use::ThrowOrRiptide), ..using(Item::Trident, 100, 0) };
    let odds = &lifetime_matrix(&throw, &[25]).unwrap()[0].odds;
    assert_eq!((odds.percent, odds.base, odds.multiplier), (25, 1.0, 1.0));
}
