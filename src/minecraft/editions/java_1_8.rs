//! Java 1.8.9. Its mobs' strengths were not read, so their attacks are not offered.

use super::Edition;
use super::offer::List::{Only, Without};
use super::offer::{Feature, Offer};
use super::rules::{
    Anvil, Armor, Blasts, Blocking, Blows, Commands, Differences, Enchanting, FallCount, Falls, Fights, Helmet,
    ItemSyntax, MobTest, Protection, Ratio, Rules, Scaling, SlotSyntax,
};
use crate::minecraft::{
    Consumable, DamageType as Type, Dose, Effect, Enchantment, EnchantmentSet, Item, ItemKind, Material, Mode, Surface,
    ThreatKind,
};

pub(super) const RULES: Rules = Rules {
    armor: Armor::Flat,
    protection: Protection::Rolled,
    scaling: Scaling { easy_may_raise: true, mob: MobTest::Toucher },
    helmet: Helmet::SoftensAndCracks,
    blocking: Blocking::Sword,
    blows: Blows::Clicked,
    falls: Falls { count: FallCount::WideTicks, plain: &[Surface::HayBlock, Surface::Bed] },
    blasts: Blasts { factor: 8.0, is_whole: true, ratio: Ratio::OfNarrowDistance },
    first_power_level: 1.0,
    anvil: Anvil { charges_for_refusals: true, renaming_is_work: true, ..super::java_1_20::ANVIL },
    enchanting: &Enchanting {
        other_spans: &[
            (Enchantment::Protection, 20),
            (Enchantment::FireProtection, 12),
            (Enchantment::BlastProtection, 12),
            (Enchantment::ProjectileProtection, 15),
            (Enchantment::FeatherFalling, 10),
        ],
        spared_rivals: &[(
            Enchantment::SilkTouch,
            EnchantmentSet::of(&[Enchantment::Looting, Enchantment::LuckOfTheSea]),
        )],
        ..super::java_1_12::ENCHANTING
    },
    fights: Fights::OldDuels,
    commands: Commands {
        items: ItemSyntax::Numbered,
        slots: Some(SlotSyntax::OneHanded),
        chat_line: Some(100),
        damage: None,
    },
    other_durabilities: &[],
    offer: Offer {
        within: Some(Edition::Java1_12),
        materials: Without(&[Material::Copper, Material::Netherite, Material::Turtle, Material::Elytra]),
        items: Without(&[Item::Shield, Item::DragonHead]),
        enchantments: Without(&[
            Enchantment::Mending,
            Enchantment::FrostWalker,
            Enchantment::SweepingEdge,
            Enchantment::BindingCurse,
            Enchantment::VanishingCurse,
        ]),
        weapons: Only(&[ItemKind::Sword, ItemKind::Axe, ItemKind::Bow]),
        modes: Only(&[Mode::Swing, Mode::Shoot]),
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
            ThreatKind::Creeper,
            ThreatKind::ChargedCreeper,
            ThreatKind::Tnt,
            ThreatKind::PlayerTnt,
            ThreatKind::EndCrystal,
            ThreatKind::WitherSpawn,
            ThreatKind::GhastExplosion,
            ThreatKind::WitherSkullExplosion,
        ]),
        creatures: Only(&[]),
        // Those whose rules were read, and three plain foods that are taken to be as today.
        consumables: Only(&[
            Consumable::GoldenApple,
            Consumable::EnchantedGoldenApple,
            Consumable::Bread,
            Consumable::CookedBeef,
            Consumable::GoldenCarrot,
            Consumable::Healing,
            Consumable::StrongHealing,
            Consumable::Regeneration,
            Consumable::LongRegeneration,
            Consumable::StrongRegeneration,
            Consumable::Strength,
            Consumable::LongStrength,
            Consumable::StrongStrength,
            Consumable::FireResistance,
            Consumable::LongFireResistance,
        ]),
        surfaces: Only(&[Surface::Ground, Surface::HayBlock, Surface::Bed, Surface::SlimeBlock]),
        features: Only(&[Feature::NaturalHealing, Feature::Frames, Feature::Thorns]),
    },
};

pub(super) const UNLIKE_TODAY: Differences = Differences {
    consumables: &[
        (
            Consumable::EnchantedGoldenApple,
            Consumable::EnchantedGoldenApple.today().giving(&[
                Dose { effect: Effect::Absorption, level: 1, ticks: 2400 },
                Dose { effect: Effect::Regeneration, level: 5, ticks: 600 },
                Dose { effect: Effect::Resistance, level: 1, ticks: 6000 },
                Dose { effect: Effect::FireResistance, level: 1, ticks: 6000 },
            ]),
        ),
        (
            Consumable::LongRegeneration,
            Consumable::LongRegeneration.today().giving(&[Dose {
                effect: Effect::Regeneration,
                level: 1,
                ticks: 2400,
            }]),
        ),
    ],
    ..Differences::NONE
};
