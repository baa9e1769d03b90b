use armorlab::Id;
use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::seeded;

pub fn piece(slot: Slot) -> impl Strategy<Value = ItemStack> {
    use Enchantment::{FeatherFalling, FrostWalker, Unbreaking};
    let makes_a_set = |material: &Material| Slot::ALL.iter().all(|&slot| material.piece(slot).is_some());
    let materials: Vec<_> = Material::ALL.iter().copied().filter(makes_a_set).chain([Material::None]).collect();
    let enchantments = [&Enchantment::PROTECTIONS[..], &[FeatherFalling, Unbreaking, FrostWalker]].concat();
    (select(materials), select(enchantments), 0..5_u32)
        .prop_map(move |(material, kind, level)| worn(material, slot).with(kind, level))
}

pub const SLOTS: [Slot; 4] = [Slot::Head, Slot::Chest, Slot::Legs, Slot::Feet];

prop_compose! {
    fn defender()([head, chest, legs, feet] in SLOTS.map(piece), resistance in 0..7_u32, armor in 0..31_u8, toughness in 0..21_u8) -> Player {
        Player { gear: Gear { head, chest, legs, feet }, resistance, armor: Some(armor.into()), toughness: Some(toughness.into()), ..Player::default() }
    }
}

prop_compose! {
    fn any_hit()(amount in 0.0..300.0_f32, kind in select(DamageType::ALL), breach in 0..6_u32) -> Hit {
        Hit { breach, ..hit(amount, kind) }
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn damage_is_between_nothing_and_the_hit(defender in defender(), hit in any_hit()) {
        let result = take(&defender, hit);
        prop_assert!((0.0..=hit.amount).contains(&result.damage) && (0.0..=1.0).contains(&result.blocked));
    }

    #[test]
    fn more_defense_never_hurts(defender in defender(), hit in any_hit()) {
        let chest = defender.gear.chest.with(Enchantment::Protection, defender.gear.chest.level(Enchantment::Protection) + 1);
        for better in [
            Player { armor: defender.armor.map(|armor| armor + 1.0), ..defender },
            Player { toughness: defender.toughness.map(|toughness| toughness + 1.0), ..defender },
            Player { gear: Gear { chest, ..defender.gear }, ..defender },
        ] {
            prop_assert!(take(&better, hit).damage <= take(&defender, hit).damage);
        }
    }

    #[test]
    fn any_numbers_give_a_result_or_an_error(amount in prop::num::f32::ANY, health in prop_oneof![prop::num::f32::ANY, Just(20.0)], breach in prop_oneof![any::<u32>(), 0..256_u32]) {
        let encounter = meeting(&Player { health, ..protected(Material::Iron) }, Attack::Hit(Hit { amount, breach, ..Hit::default() }));
        let written = format!("{:?}", armorlab::armor::survival(&encounter));
        prop_assert!(!written.contains("NaN") && !written.contains("inf"), "{written}");
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn the_largest_hit_is_the_edge_of_survival(defender in defender(), sample in any_hit()) {
        if let Some(largest) = survival_thresholds(&meeting(&defender, Attack::Hit(sample))).unwrap().largest_hit {
            let survives = |amount: f64| take(&defender, Hit { amount: amount as f32, ..sample }).survives;
            prop_assert!(survives(largest) && !survives(largest + 0.01));
        }
    }
}
