//! Java 1.21.9 and 1.21.10. Only their data and changelogs were seen, and the releases on both sides have the same formulas.

use super::Edition;
use super::offer::List::Without;
use super::offer::{Feature, Offer};
use super::rules::{Commands, DamageSyntax, Differences, Rules};
use crate::minecraft::data::mobs::Mob;
use crate::minecraft::{Creature, DamageType as Type, Enchantment, Item, ItemKind, Mode, ThreatKind};

/// The game rules were renamed in 1.21.11.
pub(super) const DAMAGE: Option<DamageSyntax> = Some(DamageSyntax::ByType { healing_rule: "naturalRegeneration" });

pub(super) const RULES: Rules = Rules {
    commands: Commands { damage: DAMAGE, ..super::java_26::RULES.commands },
    offer: Offer {
        within: Some(Edition::Java1_21_11),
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
        modes: Without(&[Mode::Jab, Mode::Charge]),
        types: Without(&[Type::Spear]),
        threats: Without(&[
            ThreatKind::ParchedArrow,
            ThreatKind::Nautilus,
            ThreatKind::ZombieNautilus,
            ThreatKind::ZombieSpear,
            ThreatKind::HuskSpear,
            ThreatKind::PiglinSpear,
            ThreatKind::ZombifiedPiglinSpear,
        ]),
        creatures: Without(&[Creature::Nautilus, Creature::ZombieNautilus, Creature::CamelHusk, Creature::Parched]),
        features: Without(&[Feature::NetheriteBodyArmor]),
        ..Offer::ALL
    },
    ..super::java_26::RULES
};

pub(super) const UNLIKE_TODAY: Differences = Differences {
    mobs: &[(Creature::ZombieHorse, Mob { health: 15, ..*Creature::ZombieHorse.today() })],
    ..Differences::NONE
};
