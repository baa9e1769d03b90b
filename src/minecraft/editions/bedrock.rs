//! Bedrock. Its routines are not published, so its rules come from recordings of its server, from Mojang's data files and
//! from what others report. Each result says which.

use super::bedrock_threats::{KINDS, THREATS};
use super::offer::List::{Only, Without};
use super::offer::{Feature, Offer};
use super::rules::{
    Anvil, AnvilPrices, Armor, Blasts, Blocking, Blows, Commands, DamageSyntax, Differences, Enchanting, FallCount,
    Falls, Fights, Helmet, ItemSyntax, MobTest, Protection, Ratio, Rules, Scaling,
};
use crate::minecraft::data::mobs::Mob;
use crate::minecraft::data::surfaces::{Landing, PLAIN};
use crate::minecraft::difficulty::ByDifficulty;
use crate::minecraft::{Consumable, Creature, DamageType as Type, Dose, Effect, Enchantment, Item, Mode, Surface};

const ENCHANTED_APPLE: &[Dose] = &[
    Dose { effect: Effect::Regeneration, level: 2, ticks: 600 },
    Dose { effect: Effect::Resistance, level: 1, ticks: 6000 },
    Dose { effect: Effect::FireResistance, level: 1, ticks: 6000 },
    Dose { effect: Effect::Absorption, level: 4, ticks: 2400 },
];

pub(super) const RULES: Rules = Rules {
    armor: Armor::PiercedWithDisputedBreach,
    protection: Protection::Fixed,
    scaling: Scaling { easy_may_raise: false, mob: MobTest::Toucher },
    blocking: Blocking::Unknown,
    blows: Blows::Compounded,
    falls: Falls { count: FallCount::WholeHeightRoundedUp, plain: &[] },
    blasts: Blasts { factor: 7.0, is_whole: false, ratio: Ratio::FromAnUnknownPoint },
    anvil: Anvil { prices: AnvilPrices::Rise, ..super::java_26::ANVIL },
    enchanting: &Enchanting {
        has_known_odds: false,
        book_chances: &[0.5, 0.5, 0.5, 1.0 / 3.0],
        ..super::java_26::ENCHANTING
    },
    fights: Fights::Recorded,
    commands: Commands { items: ItemSyntax::Bare, slots: None, chat_line: None, damage: Some(DamageSyntax::ByCause) },
    other_durabilities: &[
        (Item::FishingRod, 384),
        (Item::Crossbow, 464),
        (Item::CarrotOnAStick, 26),
        (Item::WoodenSpear, 60),
        (Item::StoneSpear, 130),
        (Item::GoldenSpear, 30),
        (Item::DiamondSpear, 1560),
        (Item::NetheriteSpear, 2030),
    ],
    // Nothing on offer reads these two.
    helmet: Helmet::Softens,
    first_power_level: 1.0,
    offer: Offer {
        enchantments: Without(&[Enchantment::SweepingEdge]),
        modes: Only(&[Mode::Swing, Mode::Jab]),
        types: Only(&[
            Type::PlayerAttack,
            Type::MobAttack,
            Type::Arrow,
            Type::Trident,
            Type::Explosion,
            Type::Fall,
            Type::Stalagmite,
            Type::InFire,
            Type::OnFire,
            Type::Lava,
            Type::Magic,
            Type::Wither,
            Type::Starve,
        ]),
        threats: Only(&KINDS),
        creatures: Without(&[
            Creature::Illusioner,
            Creature::KillerBunny,
            Creature::EnderDragonHead,
            Creature::EnderDragonBody,
            Creature::Armadillo,
            Creature::ArmadilloRolled,
        ]),
        consumables: Only(&[
            Consumable::Apple,
            Consumable::BakedPotato,
            Consumable::Bread,
            Consumable::CookedBeef,
            Consumable::CookedChicken,
            Consumable::CookedPorkchop,
            Consumable::GoldenApple,
            Consumable::EnchantedGoldenApple,
            Consumable::GoldenCarrot,
            Consumable::Healing,
            Consumable::StrongHealing,
        ]),
        features: Only(&[Feature::FireResistance]),
        ..Offer::ALL
    },
};

pub(super) const UNLIKE_TODAY: Differences = Differences {
    renamed: &[
        (Type::MaceSmash, Type::PlayerAttack),
        (Type::Spear, Type::PlayerAttack),
        (Type::PlayerExplosion, Type::Explosion),
    ],
    mobs: &[
        (Creature::CatTame, Mob { health: 20, ..*Creature::CatTame.today() }),
        (
            Creature::Wither,
            Mob {
                health_by_difficulty: Some(ByDifficulty { easy: 300, normal: 450, hard: 600 }),
                ..*Creature::Wither.today()
            },
        ),
    ],
    threats: THREATS,
    consumables: &[(
        Consumable::EnchantedGoldenApple,
        Consumable::EnchantedGoldenApple.today().giving(ENCHANTED_APPLE),
    )],
    landings: &[
        (Surface::HayBlock, Landing { height_factor: 0.2, ..PLAIN }),
        (Surface::HoneyBlock, Landing { height_factor: 0.5, ..PLAIN }),
        (Surface::Stalagmite, Landing { extra_height: 2.0, damage_factor: 2.0, ..PLAIN }),
    ],
    ..Differences::NONE
};
