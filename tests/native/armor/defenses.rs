use armorlab::minecraft::DamageType::{Explosion as Blast, Fall as Ground, Lava, OnFire, PlayerAttack};
use armorlab::minecraft::Enchantment::{BlastProtection, FireProtection, Protection};
use armorlab::minecraft::Material::{Diamond, Iron, Netherite};

use super::*;
use crate::{assert_close, refusal};

#[test]
fn armor_alone() {
    let cases = [
        (Netherite, 10.0, 2.8),
        (Netherite, 20.0, 7.2),
        (Diamond, 20.0, 8.0),
        (Netherite, 40.0, 20.8),
        (Diamond, 40.0, 24.0),
        (Iron, 40.0, 35.2),
        (Iron, 20.0, 16.0),
    ];
    for (material, amount, left) in cases {
        assert_close(melee(&Player::wearing(material), amount), left, 1e-5);
        let table =
            material_table(&MaterialTableOptions { hits: vec![amount], ..MaterialTableOptions::default() }).unwrap();
        assert_close(table.rows.iter().find(|row| row.material == material).unwrap().damage[0], left, 1e-5);
    }
    assert_close(melee(&protected(Netherite), 10.0), 1.008, 1e-5);
}

#[test]
fn points_add_up_to_the_cap() {
    let points = |defender: &Player, kind| {
        let result = take(defender, hit(1.0, kind));
        (result.protection_points, result.protection_points_uncapped)
    };
    let with_one = |other| set(Iron, [(Protection, 4), (Protection, 4), (Protection, 4), (other, 4)]);
    assert_eq!(points(&protected(Iron), PlayerAttack), (16, 16));
    assert_eq!(points(&with_one(BlastProtection), PlayerAttack), (12, 12));
    assert_eq!(points(&with_one(BlastProtection), Blast), (20, 20));
    assert_eq!(points(&with_one(FireProtection), Lava), (20, 20));
    assert_eq!(points(&set(Iron, [(BlastProtection, 4); 4]), Blast), (20, 32));
    assert_eq!(points(&set(Iron, [(BlastProtection, 4); 4]), PlayerAttack), (0, 0));
    assert_eq!(points(&feathered(), Ground), (20, 20));
    assert_eq!(
        points(
            &Player {
                gear: Gear { head: ItemStack::of(Item::IronHelmet).with(Protection, 2), ..Gear::default() },
                ..Player::default()
            },
            PlayerAttack
        ),
        (2, 2)
    );
}

#[test]
fn points_apply_once_and_not_piece_by_piece() {
    let defender = set(Iron, [(FireProtection, 4), (FireProtection, 4), (Protection, 0), (Protection, 0)]);
    assert_close(take(&defender, hit(10.0, OnFire)).blocked, 0.64, 1e-6);
}

#[test]
fn resistance_five_and_above_leaves_nothing() {
    for resistance in [5, 6, 255] {
        assert_eq!(melee(&Player { resistance, ..Player::default() }, 10.0).to_bits(), 0);
    }
}

#[test]
fn the_protection_row_leaves_resistance_out() {
    let result = take(&Player { resistance: 2, ..protected(Netherite) }, hit(10.0, PlayerAttack));
    assert_close(result.after_protection, 1.008, 1e-5);
    assert_close(result.damage, 0.6048, 1e-5);
}

#[test]
fn the_better_chestplate_depends_on_the_hit() {
    let leather = Player {
        gear: Gear { chest: ItemStack::of(Item::LeatherChestplate).with(Protection, 4), ..Gear::default() },
        ..Player::default()
    };
    let diamond =
        Player { gear: Gear { chest: ItemStack::of(Item::DiamondChestplate), ..Gear::default() }, ..Player::default() };
    for (defender, amount, left) in
        [(leather, 5.0, 4.10), (diamond, 5.0, 3.80), (leather, 10.0, 8.20), (diamond, 10.0, 8.40)]
    {
        assert_close(melee(&defender, amount), left, 0.005);
    }
}

#[test]
fn what_ignores_what() {
    let plain = Player::wearing(Netherite);
    assert_eq!(take(&plain, hit(10.0, Ground)).damage, 10.0);
    assert_eq!(take(&plain, hit(1.0, OnFire)).damage, 1.0);
    assert_close(take(&plain, hit(4.0, Lava)).damage, 0.928, 1e-5);
    assert_eq!(take(&protected(Netherite), hit(10.0, DamageType::SonicBoom)).damage, 10.0);
}

#[test]
fn breach_subtracts() {
    assert_close(take(&Player::wearing(Netherite), Hit { breach: 4, ..hit(20.0, PlayerAttack) }).damage, 19.2, 1e-5);
}

#[test]
fn what_cancels_a_hit() {
    let iron = Player::wearing(Iron);
    let stopper = |defender: Player, kind| {
        let result = take(&defender, hit(8.0, kind));
        assert_eq!(result.stopped_by.is_some(), result.damage == 0.0 && result.wear.chest == 0);
        result.stopped_by
    };
    assert_eq!(stopper(Player { fire_resistance: true, ..iron }, DamageType::Fireball), Some(Stopper::FireResistance));
    assert_eq!(stopper(Player { blocking: true, ..iron }, Blast), Some(Stopper::Shield));
    assert_eq!(stopper(Player { blocking: true, ..iron }, Lava), None);
    assert_eq!(stopper(Player { blocking: true, ..iron }, DamageType::Magic), None);
    assert_eq!(
        stopper(
            Player { gear: Gear { feet: ItemStack::of(Item::LeatherBoots), ..iron.gear }, ..iron },
            DamageType::Freeze
        ),
        Some(Stopper::Leather)
    );
    let frost_walker =
        Player { gear: Gear { feet: iron.gear.feet.with(Enchantment::FrostWalker, 1), ..iron.gear }, ..iron };
    assert_eq!(stopper(frost_walker, DamageType::HotFloor), Some(Stopper::FrostWalker));
    assert_eq!(stopper(frost_walker, Lava), None);
}

#[test]
fn a_totem_saves_from_all_but_the_void() {
    let defender = Player { totems: 1, ..Player::default() };
    let saved = take(&defender, hit(50.0, PlayerAttack));
    assert_eq!((saved.survives, saved.totem_used, saved.health_left, saved.absorption_left), (true, true, 1.0, 8.0));
    assert!(!take(&defender, hit(19.0, PlayerAttack)).totem_used);
    assert!(!take(&defender, hit(50.0, DamageType::OutOfWorld)).survives);
}

#[test]
fn wear() {
    let mixed = Player {
        gear: Gear {
            head: ItemStack::of(Item::TurtleHelmet),
            chest: ItemStack::of(Item::Elytra),
            ..Gear::of(Netherite)
        },
        ..Player::wearing(Netherite)
    };
    let wear = |kind, amount| {
        let PerSlot { head, chest, legs, .. } = take(&mixed, hit(amount, kind)).wear;
        [head, chest, legs]
    };
    assert_eq!(wear(PlayerAttack, 20.0), [5, 0, 5]);
    assert_eq!(wear(PlayerAttack, 1.0), [1, 0, 1]);
    assert_eq!(wear(Lava, 4.0), [1, 0, 0]);
    let shield = Player { blocking: true, ..Player::default() };
    assert_eq!([2.9, 3.0, 7.5].map(|amount| take(&shield, hit(amount, PlayerAttack)).shield_wear), [0, 4, 8]);
}

#[test]
fn a_pumpkin_takes_the_helmets_share() {
    let result = take(&Player::wearing(Material::CarvedPumpkin), hit(20.0, DamageType::FallingAnvil));
    assert_eq!((result.damage, result.wear.head), (15.0, 0));
}

#[test]
fn bad_input_names_its_field() {
    let refused = |defender, hit| refusal(armor_damage(&Scenario { defender, hit, ..Scenario::default() }));
    let nobody = Player::default();
    assert_eq!(refused(nobody, hit(-1.0, Lava)), "hit.amount negative");
    assert_eq!(refused(nobody, hit(f32::NAN, Lava)), "hit.amount not_a_number");
    assert_eq!(refused(Player { health: 0.0, ..nobody }, Hit::default()), "defender.health too_small");
    assert_eq!(
        refused(
            Player { gear: Gear { feet: ItemStack::of(Item::Elytra), ..Gear::default() }, ..nobody },
            Hit::default()
        ),
        "defender.feet.material unknown_choice"
    );
    assert_eq!(
        refused(set(Iron, [(Protection, 256); 4]), Hit::default()),
        "defender.head.enchantments.protection too_large"
    );
}
