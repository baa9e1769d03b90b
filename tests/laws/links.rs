//! The link is the whole state, and what it gives counts or is reported.

use std::fmt::Debug;

use proptest::prelude::*;

use crate::enchanting::enchanting_link;
use crate::set_ups::{self as any, Link, all, list, one, some, sometimes};
use crate::*;

pub fn armor_link() -> Link {
    all([any::edition(), any::armor_page_player(), any::attack(), any::difficulty()])
}

pub fn fight_link() -> Link {
    let of =
        |owner: &'static str, part: Link| sometimes(0.5, part.prop_map(move |link| owned_by(owner, &link)).boxed());
    all([
        one("question", "kill outlast duel"),
        any::edition(),
        any::fighter(),
        any::weapon(),
        any::loose_levels(),
        any::foes(),
        prop_oneof![any::victim(), one("victim", "player zombie")].boxed(),
        of("victim", any::player()),
        of("rival", all([any::fighter(), any::weapon()])),
        of("threat", any::hazard()),
    ])
}

pub fn anvil_link() -> Link {
    let others = [("own", "looting:2 smite:1;sharpness:2"), ("use-all", "true"), ("held-only", "true"), ("power", "3")];
    all([any::anvil_goal(), sometimes(0.7, list("pieces", any::held_piece(), 3)), some(0.2, &others)])
}

pub fn durability_link() -> Link {
    let others = [
        ("infinity", "true"),
        ("single-use", "true"),
        ("game", "plain modded"),
        ("durability", "20"),
        ("unbreaking", "3"),
    ];
    all([any::usage(), some(0.2, &others)])
}

pub fn tooltip_link() -> Link {
    let others = [
        ("stock-percent", "40"),
        ("stock-level", "10 50"),
        ("effectiveness", "0.002"),
        ("over-time", "true"),
        ("armor-2", "900"),
    ];
    all([any::cyberpunk_build(), some(0.3, &others)])
}

/// At times one value is mistyped, or written as a person would.
fn sloppy(link: Link) -> Link {
    let spoil = |(link, place, manner): (String, prop::sample::Index, u8)| {
        let mut params = params(&link);
        let (_, text) = place.get_mut(&mut params);
        *text = match manner {
            0 => "plenty".into(),
            1 => "-3".into(),
            2 => format!(" {} ", text.to_uppercase().replace('_', " ")),
            3 => text.replace('.', ","),
            _ => text.clone(),
        };
        link_of(&params)
    };
    (link, prop::arbitrary::any::<prop::sample::Index>(), 0..6_u8).prop_map(spoil).boxed()
}

fn assert_whole<T: Debug + PartialEq>(read: Read<T>, link: &str) {
    let (input, reading) = read(&params(link), &Language::NEUTRAL);
    let written = reading.params();
    for language in [Language::NEUTRAL, Language { decimal_comma: true, ..Language::NEUTRAL }] {
        let (again, its_reading) = read(&written, &language);
        // Beside a refused value a link names the kind of attack or of game, which it need not once that value is gone.
        if reading.errors().next().is_none() {
            assert_eq!(link_of(&its_reading.params()), link_of(&written));
        }
        assert_eq!(again, input, "{}", link_of(&written));
    }
}

proptest! {
    #![proptest_config(seeded(80))]

    #[test]
    fn an_armor_link_is_the_same_when_written_again(link in sloppy(armor_link())) {
        assert_whole(ArmorInput::read, &link);
    }

    #[test]
    fn a_fight_link_is_the_same_when_written_again(link in sloppy(fight_link())) {
        assert_whole(FightInput::read, &link);
    }

    #[test]
    fn an_anvil_link_is_the_same_when_written_again(link in sloppy(anvil_link())) {
        assert_whole(AnvilInput::read, &link);
    }

    #[test]
    fn an_enchanting_link_is_the_same_when_written_again(link in sloppy(enchanting_link())) {
        assert_whole(EnchantingInput::read, &link);
    }

    #[test]
    fn a_durability_link_is_the_same_when_written_again(link in sloppy(durability_link())) {
        assert_whole(DurabilityInput::read, &link);
    }

    #[test]
    fn a_kit_link_is_the_same_when_written_again(link in sloppy(all([any::edition(), crate::kit::kit_link()]))) {
        assert_whole(armorlab::params::KitInput::read, &link);
    }

    #[test]
    fn a_tooltip_link_is_the_same_when_written_again(link in sloppy(tooltip_link())) {
        assert_whole(TooltipInput::read, &link);
    }

    #[test]
    fn any_armor_link_has_an_answer(link in sloppy(armor_link())) {
        let (input, _) = ArmorInput::read(&params(&link), &Language::NEUTRAL);
        prop_assert_eq!(survival(&input.encounter).err(), None);
    }

    #[test]
    fn any_fight_link_has_an_answer(link in sloppy(fight_link())) {
        let fight = FightInput::read(&params(&link), &Language::NEUTRAL).0.fight;
        prop_assert_eq!(fight.kill.and_then(|kill| time_to_kill(&kill).err()), None);
        prop_assert_eq!(fight.outlast.and_then(|siege| outlast(&siege).err()), None);
        prop_assert_eq!(fight.duel.and_then(|pair| armorlab::fight::duel(&pair).err()), None);
    }
}

#[test]
fn a_refused_value_changes_nothing_that_the_link_then_loses() {
    assert_whole(FightInput::read, "weapon=wooden_axe,sharpness:5&sharpness=plenty");
    assert_whole(FightInput::read, "question=outlast&threat=bee&threat-damage=plenty");
    assert_whole(FightInput::read, "question=outlast&threat=creeper&threat-distance=plenty");
    assert_whole(DurabilityInput::read, "item=wooden_pickaxe,damage:5&durability=plenty");
}
