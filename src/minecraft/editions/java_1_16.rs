//! Java 1.16.5.

use super::Edition;
use super::offer::List::{Only, Without};
use super::offer::Offer;
use super::rules::{
    Armor, Blasts, Blocking, Blows, Commands, Differences, FallCount, Falls, Fights, Helmet, ItemSyntax, MobTest,
    Protection, Ratio, Rules, Scaling, SlotSyntax,
};
use crate::minecraft::data::threats::Facts;
use crate::minecraft::{DamageType as Type, Enchantment, Item, Surface, ThreatKind};

pub(super) const RULES: Rules = Rules {
    armor: Armor::Pierced,
    protection: Protection::Fixed,
    scaling: Scaling { easy_may_raise: false, mob: MobTest::Toucher },
    helmet: Helmet::SoftensAndCracks,
    blocking: Blocking::Shield,
    blows: Blows::Charged,
    falls: Falls { count: FallCount::WideTicks, plain: &[] },
    blasts: Blasts { factor: 7.0, is_whole: true, ratio: Ratio::Narrow },
    first_power_level: 1.0,
    anvil: super::java_1_20::ANVIL,
    enchanting: &super::java_26::ENCHANTING,
    fights: Fights::Unknown,
    commands: Commands {
        items: ItemSyntax::Tagged,
        slots: Some(SlotSyntax::Plain),
        chat_line: Some(256),
        damage: None,
    },
    other_durabilities: &[(Item::Crossbow, 326)],
    offer: Offer {
        within: Some(Edition::Java1_20),
        materials: Without(&[]),
        items: Without(&[Item::Brush, Item::PiglinHead]),
        enchantments: Without(&[Enchantment::SwiftSneak]),
        weapons: Without(&[]),
        modes: Without(&[]),
        types: Without(&[
            Type::SonicBoom,
            Type::Freeze,
            Type::Stalagmite,
            Type::FallingStalactite,
            Type::GenericKill,
            Type::OutsideBorder,
        ]),
        threats: Without(&[
            ThreatKind::WardenMelee,
            ThreatKind::WardenSonicBoom,
            ThreatKind::Freezing,
            ThreatKind::FallingStalactiteMax,
        ]),
        creatures: Only(&[]),
        consumables: Only(&[]),
        surfaces: Without(&[Surface::Stalagmite, Surface::PowderSnow]),
        features: Without(&[]),
    },
};

pub(super) const UNLIKE_TODAY: Differences = Differences {
    unarmored: &[Type::InFire, Type::Campfire],
    // A shield must face a blast's living owner, and these have none.
    unshielded: &[Type::Explosion, Type::BadRespawnPoint],
    renamed: &[(Type::EnderPearl, Type::Fall), (Type::Campfire, Type::InFire)],
    threats: &[(
        ThreatKind::GhastExplosion,
        Facts { kind: Type::Explosion, by_mob: false, ..*ThreatKind::GhastExplosion.today() },
    )],
    ..Differences::NONE
};
