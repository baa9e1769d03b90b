//! Java 1.21.1. It serves for 1.21.4 too, but for the creaking and Power, which are as in 26.2 there.

use super::Edition;
use super::offer::List::Without;
use super::offer::{Feature, Offer};
use super::rules::{
    Armor, Blasts, Blocking, Blows, Differences, FallCount, Falls, Fights, Helmet, MobTest, Protection, Ratio, Rules,
    Scaling,
};
use crate::minecraft::{DamageType as Type, Material, Threat, Weapon};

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
    anvil: None,
    fights: Fights::Unknown,
    unlike_today: Differences {
        renamed: &[(Type::EnderPearl, Type::Fall), (Type::MaceSmash, Type::PlayerAttack)],
        ..Differences::NONE
    },
    offer: Offer {
        within: Some(Edition::Java26),
        materials: Without(&[Material::Copper]),
        enchantments: Without(&[]),
        weapons: Without(&[
            Weapon::CopperSword,
            Weapon::CopperAxe,
            Weapon::CopperPickaxe,
            Weapon::CopperShovel,
            Weapon::CopperHoe,
            Weapon::WoodenSpear,
            Weapon::GoldenSpear,
            Weapon::StoneSpear,
            Weapon::CopperSpear,
            Weapon::IronSpear,
            Weapon::DiamondSpear,
            Weapon::NetheriteSpear,
        ]),
        types: Without(&[Type::Spear, Type::SulfurCubeHot, Type::EnderPearl, Type::MaceSmash]),
        threats: Without(&[
            Threat::Creaking,
            // The strengths of the rest were read in 26.1.2 alone.
            Threat::Firework,
            Threat::StrayArrow,
            Threat::BoggedArrow,
            Threat::ParchedArrow,
            Threat::PiglinCrossbow,
            Threat::Silverfish,
            Threat::Endermite,
            Threat::ZombieVillager,
            Threat::ZombieIronSword,
            Threat::ZombieIronShovel,
            Threat::Bee,
            Threat::PufferfishFull,
            Threat::PufferfishHalf,
            Threat::GoatRam,
            Threat::LlamaSpit,
            Threat::SlimeMedium,
            Threat::MagmaCubeMedium,
            Threat::MagmaCubeSmall,
            Threat::HoglinBaby,
            Threat::Panda,
            Threat::Dolphin,
            Threat::KillerBunny,
            Threat::Nautilus,
            Threat::ZombieNautilus,
            Threat::GuardianSpikes,
            Threat::ZombieSpear,
            Threat::HuskSpear,
            Threat::PiglinSpear,
            Threat::ZombifiedPiglinSpear,
            Threat::Poison2,
            Threat::Wither2,
        ]),
        surfaces: Without(&[]),
        features: Without(&[Feature::DamageByDrop]),
    },
};
