//! Java 1.12.2. Its `zombified_piglin` is the zombie pigman.

use super::Edition;
use super::offer::List::{Only, Without};
use super::offer::{Feature, Offer};
use super::rules::{
    Anvil, Armor, Blasts, Blocking, Blows, Commands, Differences, Enchanting, FallCount, Falls, Fights, Helmet,
    ItemSyntax, MobTest, Protection, Ratio, Rules, Scaling, SlotSyntax,
};
use crate::minecraft::data::threats::Facts;
use crate::minecraft::{DamageType as Type, Enchantment, Item, ItemKind, Material, Surface, ThreatKind};

pub(super) const ENCHANTING: Enchanting = Enchanting {
    refused: &[ItemKind::Hoe],
    book_chances: &[1.0, 1.0, 1.0],
    has_lecterns: false,
    ..super::java_26::ENCHANTING
};

pub(super) const RULES: Rules = Rules {
    armor: Armor::Pierced,
    protection: Protection::Fixed,
    scaling: Scaling { easy_may_raise: false, mob: MobTest::Toucher },
    helmet: Helmet::SoftensAndCracks,
    blocking: Blocking::Shield,
    blows: Blows::Charged,
    falls: Falls { count: FallCount::WideTicks, plain: &[] },
    blasts: Blasts { factor: 7.0, is_whole: true, ratio: Ratio::OfNarrowDistance },
    first_power_level: 1.0,
    anvil: Anvil { other_repairs: &[(Item::Elytra, &[Item::Leather])], ..super::java_1_20::ANVIL },
    enchanting: &ENCHANTING,
    fights: Fights::Unknown,
    commands: Commands {
        items: ItemSyntax::Numbered,
        slots: Some(SlotSyntax::Prefixed),
        chat_line: Some(256),
        damage: None,
    },
    other_durabilities: &[],
    offer: Offer {
        within: Some(Edition::Java1_16),
        materials: Without(&[Material::Netherite, Material::Turtle]),
        items: Without(&[Item::Trident, Item::Crossbow, Item::WarpedFungusOnAStick]),
        enchantments: Without(&[
            Enchantment::SoulSpeed,
            Enchantment::Riptide,
            Enchantment::Channeling,
            Enchantment::Impaling,
            Enchantment::Loyalty,
            Enchantment::Multishot,
            Enchantment::Piercing,
            Enchantment::QuickCharge,
        ]),
        weapons: Without(&[ItemKind::Trident]),
        modes: Without(&[]),
        types: Without(&[
            Type::Trident,
            Type::Sting,
            Type::DryOut,
            Type::SweetBerryBush,
            Type::BadRespawnPoint,
            Type::WitherSkull,
        ]),
        threats: Without(&[
            ThreatKind::Piglin,
            ThreatKind::PiglinBrute,
            ThreatKind::Hoglin,
            ThreatKind::Zoglin,
            ThreatKind::Ravager,
            ThreatKind::RavagerRoar,
            ThreatKind::PillagerArrow,
            ThreatKind::Drowned,
            ThreatKind::DrownedTrident,
            ThreatKind::Phantom,
            ThreatKind::SoulFire,
            ThreatKind::Campfire,
            ThreatKind::SoulCampfire,
            ThreatKind::SweetBerryBush,
            ThreatKind::PlayerCrossbow,
            ThreatKind::PlayerTrident,
        ]),
        creatures: Only(&[]),
        consumables: Only(&[]),
        surfaces: Without(&[Surface::HoneyBlock]),
        features: Without(&[Feature::Discounts]),
    },
};

pub(super) const UNLIKE_TODAY: Differences = Differences {
    // A shield must face a blast's living owner, and this has none.
    unshielded: &[Type::Explosion],
    renamed: &[(Type::EnderPearl, Type::Fall)],
    threats: &[
        (
            ThreatKind::GhastExplosion,
            Facts { kind: Type::Explosion, by_mob: false, ..*ThreatKind::GhastExplosion.today() },
        ),
        (
            ThreatKind::WitherSkullExplosion,
            Facts { kind: Type::Explosion, by_mob: false, ..*ThreatKind::WitherSkullExplosion.today() },
        ),
        (ThreatKind::BedOrRespawnAnchor, Facts { kind: Type::Explosion, ..*ThreatKind::BedOrRespawnAnchor.today() }),
        (ThreatKind::WitherSkull, Facts { kind: Type::MobAttack, ..*ThreatKind::WitherSkull.today() }),
        (ThreatKind::IronGolem, Facts { lowest: 7.0, highest: 21.0, ..*ThreatKind::IronGolem.today() }),
    ],
    ..Differences::NONE
};
