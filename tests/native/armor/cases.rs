use armorlab::Id;

use super::*;
use crate::cases::cases;

#[test]
fn every_hit_has_the_games_bits() {
    for case in cases(include_str!("../../cases/hits.csv"), 1246) {
        let enchantments = EnchantmentLevels::default()
            .with(Enchantment::Protection, case.get("protection_levels"))
            .with(Enchantment::FireProtection, case.get("fire_levels"))
            .with(Enchantment::BlastProtection, case.get("blast_levels"))
            .with(Enchantment::ProjectileProtection, case.get("projectile_levels"))
            .with(Enchantment::FeatherFalling, case.get("feather_levels"));
        let result = armor_damage(&Scenario {
            defender: Player {
                gear: Gear {
                    head: if case.text("head_item") == "1" { Item::IronHelmet.into() } else { ItemStack::EMPTY },
                    chest: ItemStack::of(Item::IronChestplate).with_enchantments(enchantments),
                    ..Gear::default()
                },
                armor: Some(case.get("armor")),
                toughness: Some(case.get("toughness")),
                resistance: case.get("resistance"),
                absorption: case.get("absorption"),
                ..Player::default()
            },
            hit: Hit {
                amount: case.get("raw"),
                kind: DamageType::from_id(case.text("damage_type")).unwrap(),
                by_mob: case.text("caused_by_mob") == "1",
                breach: case.get("breach"),
                previous: case.get("last_hurt"),
            },
            difficulty: Difficulty::from_id(case.text("difficulty")).unwrap(),
            ..Scenario::default()
        })
        .unwrap();
        assert_eq!(
            [result.after_armor, result.damage, result.health_left, result.absorption_left].map(f32::to_bits),
            ["after_armor", "after_resistance_and_epf", "health_after", "absorption_after"]
                .map(|column| case.get::<f32>(column).to_bits()),
            "{case:?} gave {result:?}"
        );
        assert_eq!(
            [result.protection_points_uncapped, result.wear.head, result.wear.chest],
            ["epf_sum", "helmet_wear", "chest_wear"].map(|column| case.get::<u32>(column)),
            "{case:?}"
        );
    }
}

#[test]
fn every_fall() {
    for case in cases(include_str!("../../cases/falls.csv"), 96) {
        // The only surface that doubles damage also adds 2.5 blocks, which the cases leave out.
        let (surface, added) = match case.text("block_multiplier") {
            "1" => (Surface::Ground, 0.0),
            "0.2" => (Surface::HayBlock, 0.0),
            _ => (Surface::Stalagmite, 2.5),
        };
        let height = (case.get::<f64>("distance") - added).max(0.0);
        let damage = amount(Attack::Fall(Fall { height, surface, jump_boost: case.get("jump_boost") }));
        assert_eq!(damage.to_bits(), case.get::<f32>("damage").to_bits(), "{case:?}");
    }
}

#[test]
fn every_explosion() {
    for case in cases(include_str!("../../cases/explosions.csv"), 80) {
        let blast =
            Explosion { power: case.get("power"), distance: case.get("distance"), exposure: case.get("exposure") };
        assert_eq!(amount(Attack::Explosion(blast)).to_bits(), case.get::<f32>("damage").to_bits(), "{case:?}");
    }
}

#[test]
fn every_smash() {
    for case in cases(include_str!("../../cases/mace.csv"), 48) {
        let mace = Attacker::holding(Item::Mace)
            .with_height(case.get("fall_distance"))
            .enchanted(Density, case.get("density"));
        assert_eq!(mace.smash_bonus(Edition::default()).to_bits(), case.get::<f32>("bonus").to_bits(), "{case:?}");
    }
}

#[test]
fn every_roll_of_1_8() {
    use Enchantment::{BlastProtection as Blast, Protection};
    for case in cases(include_str!("../../cases/hits-1.8.csv"), 64) {
        let pieces = match case.get::<u32>("epf_sum") {
            0 => [(Protection, 0); 4],
            1 => [(Protection, 1), (Protection, 0), (Protection, 0), (Protection, 0)],
            4 => [(Protection, 1); 4],
            5 => [(Protection, 4), (Protection, 0), (Protection, 0), (Protection, 0)],
            12 => [(Protection, 3); 4],
            20 => [(Protection, 4); 4],
            25 => [(Blast, 4), (Blast, 4), (Protection, 3), (Protection, 0)],
            _ => [(Blast, 4), (Blast, 4), (Blast, 4), (Protection, 4)],
        };
        let defender = Player {
            armor: Some(case.get("armor")),
            resistance: case.get("resistance"),
            ..set(Material::Iron, pieces)
        };
        let hit = hit(case.get("damage"), DamageType::Explosion);
        let result =
            armor_damage(&Scenario { defender, hit, edition: Edition::Java1_8, ..Scenario::default() }).unwrap();
        let expected: Vec<f32> =
            case.text("equally_likely_results").split(' ').map(|text| text.parse().unwrap()).collect();
        assert_eq!((result.protection_points_uncapped, result.outcomes), (case.get("epf_sum"), expected), "{case:?}");
    }
}
