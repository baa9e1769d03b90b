//! Java 1.8.9. Its mobs' strengths were not read, so their attacks are not offered.

use super::offer::List::{Only, Without};
use super::offer::{Feature, Offer};
use super::rules::{
    Armor, Blasts, Blocking, Blows, Differences, FallCount, Falls, Fights, Helmet, MobTest, Protection, Ratio, Rules,
    Scaling,
};
use crate::minecraft::{DamageType as Type, Enchantment, Material, Surface, Threat, Weapon};

pub(super) static RULES: Rules = Rules {
    armor: Armor::Flat,
    protection: Protection::Rolled,
    scaling: Scaling { easy_may_raise: true, mob: MobTest::Toucher },
    helmet: Helmet::SoftensAndCracks,
    blocking: Blocking::Sword,
    blows: Blows::Clicked,
    falls: Falls { count: FallCount::WideTicks, plain: &[Surface::HayBlock, Surface::Bed] },
    blasts: Blasts { factor: 8.0, is_whole: true, ratio: Ratio::OfNarrowDistance },
    first_power_level: 1.0,
    anvil: None,
    fights: Fights::OldDuels,
    unlike_today: Differences::NONE,
    offer: Offer {
        within: None,
        materials: Without(&[Material::Copper, Material::Netherite, Material::Turtle, Material::Elytra]),
        enchantments: Without(&[Enchantment::FrostWalker]),
        weapons: Only(&[
            Weapon::WoodenSword,
            Weapon::GoldenSword,
            Weapon::StoneSword,
            Weapon::IronSword,
            Weapon::DiamondSword,
            Weapon::WoodenAxe,
            Weapon::GoldenAxe,
            Weapon::StoneAxe,
            Weapon::IronAxe,
            Weapon::DiamondAxe,
        ]),
        types: Only(&[
            Type::Arrow,
            Type::Explosion,
            Type::Fall,
            Type::FallingAnvil,
            Type::InFire,
            Type::Lava,
            Type::Magic,
            Type::MobAttack,
            Type::OnFire,
            Type::PlayerAttack,
            Type::PlayerExplosion,
        ]),
        threats: Only(&[
            Threat::Creeper,
            Threat::ChargedCreeper,
            Threat::Tnt,
            Threat::PlayerTnt,
            Threat::EndCrystal,
            Threat::WitherSpawn,
            Threat::GhastExplosion,
            Threat::WitherSkullExplosion,
        ]),
        surfaces: Only(&[Surface::Ground, Surface::HayBlock, Surface::Bed, Surface::SlimeBlock]),
        features: Only(&[Feature::Blasts, Feature::Frames, Feature::Wear]),
    },
};
