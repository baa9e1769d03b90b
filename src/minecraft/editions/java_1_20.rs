//! Java 1.20.1.

use super::Edition;
use super::offer::List::{Only, Without};
use super::offer::Offer;
use super::rules::{
    Anvil, Armor, Blasts, Blocking, Blows, Commands, Differences, FallCount, Falls, Fights, Helmet, ItemSyntax,
    MobTest, Protection, Ratio, Rules, Scaling, SlotSyntax,
};
use crate::minecraft::{DamageType as Type, Enchantment, EnchantmentSet, Item, ItemKind, ThreatKind};

/// Both differences matter on books alone.
pub(super) const ANVIL: Anvil = Anvil {
    without_rivals: EnchantmentSet::of(&[Enchantment::Impaling]),
    more_rivals: &[
        EnchantmentSet::of(&[Enchantment::SilkTouch, Enchantment::Looting]),
        EnchantmentSet::of(&[Enchantment::SilkTouch, Enchantment::LuckOfTheSea]),
    ],
    ..super::java_26::ANVIL
};

pub(super) const RULES: Rules = Rules {
    armor: Armor::Pierced,
    protection: Protection::Fixed,
    scaling: Scaling { easy_may_raise: false, mob: MobTest::Sender },
    helmet: Helmet::OnlyWears,
    blocking: Blocking::Shield,
    blows: Blows::Charged,
    falls: Falls { count: FallCount::NarrowTicks, plain: &[] },
    blasts: Blasts { factor: 7.0, is_whole: true, ratio: Ratio::Wide },
    first_power_level: 1.0,
    anvil: ANVIL,
    enchanting: &super::java_26::ENCHANTING,
    fights: Fights::Unknown,
    commands: Commands {
        items: ItemSyntax::Tagged,
        slots: Some(SlotSyntax::ItemCommand),
        chat_line: Some(256),
        damage: super::java_1_21_10::DAMAGE,
    },
    other_durabilities: &[],
    offer: Offer {
        within: Some(Edition::Java1_21),
        materials: Without(&[]),
        items: Without(&[Item::Mace, Item::WolfArmor]),
        enchantments: Without(&[Enchantment::Density, Enchantment::Breach, Enchantment::WindBurst]),
        weapons: Without(&[ItemKind::Mace]),
        modes: Without(&[]),
        types: Without(&[Type::Campfire, Type::Spit, Type::WindCharge]),
        threats: Without(&[ThreatKind::BreezeWindCharge]),
        creatures: Only(&[]),
        consumables: Only(&[]),
        surfaces: Without(&[]),
        features: Without(&[]),
    },
};

pub(super) const UNLIKE_TODAY: Differences =
    Differences { renamed: &[(Type::EnderPearl, Type::Fall), (Type::Campfire, Type::InFire)], ..Differences::NONE };
