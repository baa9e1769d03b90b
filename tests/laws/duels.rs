//! Both sides of a duel are the same kind of player.

use armorlab::fight::{Ending, duel};
use proptest::prelude::*;

use crate::set_ups::{Link, all, fighter, loose_levels, some, weapon};
use crate::*;

fn side() -> Link {
    all([
        fighter(),
        weapon(),
        loose_levels(),
        some(0.15, &[("haste", "2"), ("every", "9 30"), ("potions", "strong_healing")]),
        some(0.3, &[("guard", "true"), ("weapon-damage", "11.5")]),
    ])
}

fn rules() -> Link {
    some(0.3, &[("edition", "1.8.9"), ("no-regeneration", "true"), ("seed", "7 2077"), ("seconds", "5")])
}

pub fn assert_mirrored(one: &Course, other: &Course) {
    let mirrored = match one.ending {
        Ending::Win => Ending::Loss,
        Ending::Loss => Ending::Win,
        even => even,
    };
    assert_eq!((other.ending, other.ticks), (mirrored, one.ticks));
    assert_eq!((Some(&other.you), other.rival.as_ref()), (one.rival.as_ref(), Some(&one.you)));
}

proptest! {
    #![proptest_config(seeded(80))]

    #[test]
    fn a_kit_is_read_alike_on_both_sides(kit in side(), rules in rules()) {
        let pair = match_up(&format!("{rules}&{kit}&{}", owned_by("rival", &kit)));
        prop_assert_eq!(pair.you, pair.rival);
    }

    #[test]
    fn swapping_the_sides_swaps_the_result(
        one in side(),
        other in side(),
        rules in rules(),
        meal in some(0.2, &[("food", "rotten_flesh")]),
    ) {
        let one = format!("{one}&{meal}");
        let play = |you, rival| duel(&match_up(&format!("{rules}&{you}&{}", owned_by("rival", rival)))).unwrap();
        let (straight, swapped) = (play(&one, &other), play(&other, &one));
        assert_mirrored(&straight.you_first, &swapped.rival_first);
        assert_mirrored(&straight.rival_first, &swapped.you_first);
    }
}
