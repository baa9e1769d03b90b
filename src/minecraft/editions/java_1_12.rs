//! Java 1.12.2. Its `zombified_piglin` is the zombie pigman.

use super::Edition;
use super::offer::List::Without;
use super::offer::Offer;
use super::rules::{
    Armor, Blasts, Blocking, Blows, Differences, FallCount, Falls, Fights, Helmet, MobTest, Protection, Ratio, Rules,
    Scaling,
};
use crate::minecraft::threat::{blast, mob};
use crate::minecraft::{DamageType as Type, Material, Surface, Threat, Weapon};

pub(super) static RULES: Rules = Rules {
    armor: Armor::Pierced,
    protection: Protection::Fixed,
    scaling: Scaling { easy_may_raise: false, mob: MobTest::Toucher },
    helmet: Helmet::SoftensAndCracks,
    blocking: Blocking::Shield,
    blows: Blows::Charged,
    falls: Falls { count: FallCount::WideTicks, plain: &[] },
    blasts: Blasts { factor: 7.0, is_whole: true, ratio: Ratio::OfNarrowDistance },
    first_power_level: 1.0,
    anvil: None,
    fights: Fights::Unknown,
    unlike_today: Differences {
        unarmored: &[],
        // A shield must face a blast's living owner, and this has none.
        unshielded: &[Type::Explosion],
        renamed: &[(Type::EnderPearl, Type::Fall)],
        threats: &[
            (Threat::GhastExplosion, blast(Type::Explosion, 1)),
            (Threat::WitherSkullExplosion, blast(Type::Explosion, 1)),
            (Threat::BedOrRespawnAnchor, blast(Type::Explosion, 5)),
            (Threat::WitherSkull, mob(Type::MobAttack, 8.0)),
            (Threat::IronGolem, mob(Type::MobAttack, 21.0).down_to(7.0)),
        ],
    },
    offer: Offer {
        within: Some(Edition::Java1_16),
        materials: Without(&[Material::Netherite, Material::Turtle]),
        enchantments: Without(&[]),
        weapons: Without(&[
            Weapon::NetheriteSword,
            Weapon::NetheriteAxe,
            Weapon::NetheritePickaxe,
            Weapon::NetheriteShovel,
            Weapon::NetheriteHoe,
            Weapon::Trident,
        ]),
        types: Without(&[
            Type::Trident,
            Type::Sting,
            Type::DryOut,
            Type::SweetBerryBush,
            Type::BadRespawnPoint,
            Type::WitherSkull,
        ]),
        threats: Without(&[
            Threat::Piglin,
            Threat::PiglinBrute,
            Threat::Hoglin,
            Threat::Zoglin,
            Threat::Ravager,
            Threat::RavagerRoar,
            Threat::PillagerArrow,
            Threat::Drowned,
            Threat::DrownedTrident,
            Threat::Phantom,
            Threat::SoulFire,
            Threat::Campfire,
            Threat::SoulCampfire,
            Threat::SweetBerryBush,
            Threat::PlayerCrossbow,
            Threat::PlayerTrident,
        ]),
        surfaces: Without(&[Surface::HoneyBlock]),
        features: Without(&[]),
    },
};
