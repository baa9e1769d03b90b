//! Java 1.21.1. It serves for 1.21.4 too, but for the creaking and Power, which are as in 26.2 there.

use super::Edition;
use super::offer::List::{Only, Without};
use super::offer::{Feature, Offer};
use super::rules::{
    Armor, Blasts, Blocking, Blows, Differences, FallCount, Falls, Fights, Helmet, MobTest, Protection, Ratio, Rules,
    Scaling,
};
use crate::minecraft::{DamageType as Type, Enchantment, Item, ItemKind, Material, Mode, ThreatKind};

pub(super) static RULES: Rules = Rules {
    armor: Armor::Pierced,
    protection: Protection::Fixed,
    scaling: Scaling { easy_may_raise: false, mob: MobTest::Sender },
    helmet: Helmet::Softens,
    blocking: Blocking::Shield,
    blows: Blows::ChargedWithNarrowSmash,
    falls: Falls { count: FallCount::NarrowTicks, plain: &[] },
    blasts: Blasts { factor: 7.0, is_whole: false, ratio: Ratio::Wide },
    first_power_level: 0.5,
    anvil: super::java_26::ANVIL,
    fights: Fights::Unknown,
    unlike_today: Differences {
        renamed: &[(Type::EnderPearl, Type::Fall), (Type::MaceSmash, Type::PlayerAttack)],
        ..Differences::NONE
    },
    offer: Offer {
        within: Some(Edition::Java26),
        materials: Without(&[Material::Copper]),
        items: Without(&[
            Item::WoodenSpear,
            Item::StoneSpear,
            Item::CopperSpear,
            Item::GoldenSpear,
            Item::IronSpear,
            Item::DiamondSpear,
            Item::NetheriteSpear,
        ]),
        enchantments: Without(&[Enchantment::Lunge]),
        weapons: Without(&[ItemKind::Spear]),
        modes: Only(&[Mode::Swing]),
        types: Without(&[Type::Spear, Type::SulfurCubeHot, Type::EnderPearl, Type::MaceSmash]),
        threats: Without(&[
            ThreatKind::Creaking,
            // The strengths of the rest were read in 26.1.2 alone.
            ThreatKind::Firework,
            ThreatKind::StrayArrow,
            ThreatKind::BoggedArrow,
            ThreatKind::ParchedArrow,
            ThreatKind::PiglinCrossbow,
            ThreatKind::Silverfish,
            ThreatKind::Endermite,
            ThreatKind::ZombieVillager,
            ThreatKind::ZombieIronSword,
            ThreatKind::ZombieIronShovel,
            ThreatKind::Bee,
            ThreatKind::PufferfishFull,
            ThreatKind::PufferfishHalf,
            ThreatKind::GoatRam,
            ThreatKind::LlamaSpit,
            ThreatKind::SlimeMedium,
            ThreatKind::MagmaCubeMedium,
            ThreatKind::MagmaCubeSmall,
            ThreatKind::HoglinBaby,
            ThreatKind::Panda,
            ThreatKind::Dolphin,
            ThreatKind::KillerBunny,
            ThreatKind::Nautilus,
            ThreatKind::ZombieNautilus,
            ThreatKind::GuardianSpikes,
            ThreatKind::ZombieSpear,
            ThreatKind::HuskSpear,
            ThreatKind::PiglinSpear,
            ThreatKind::ZombifiedPiglinSpear,
            ThreatKind::Poison2,
            ThreatKind::Wither2,
        ]),
        creatures: Only(&[]),
        consumables: Only(&[]),
        surfaces: Without(&[]),
        features: Without(&[Feature::DamageByDrop, Feature::Repairs]),
    },
};
