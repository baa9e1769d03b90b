//! Bedrock, as an estimate. Its routines are not published, so it offers only what several sources agree on: one hit of
//! a plain type, or a player's blow, on an armored player.

use super::offer::List::{Only, Without};
use super::offer::Offer;
use super::rules::{
    Anvil, AnvilPrices, Armor, Blasts, Blocking, Blows, Differences, FallCount, Falls, Fights, Helmet, MobTest,
    Protection, Ratio, Rules, Scaling,
};
use crate::minecraft::data::mobs::Mob;
use crate::minecraft::difficulty::ByDifficulty;
use crate::minecraft::{Creature, DamageType as Type, Enchantment, Mode};

pub(super) static RULES: Rules = Rules {
    armor: Armor::PiercedInUnknownOrder,
    protection: Protection::Fixed,
    scaling: Scaling { easy_may_raise: false, mob: MobTest::Unknown },
    blocking: Blocking::Unknown,
    blows: Blows::Disputed,
    anvil: Anvil { prices: AnvilPrices::Rise, ..super::java_26::ANVIL },
    fights: Fights::MeleeHits,
    unlike_today: Differences {
        renamed: &[(Type::MaceSmash, Type::PlayerAttack), (Type::Spear, Type::PlayerAttack)],
        mobs: &[(
            Creature::Wither,
            Mob {
                health_by_difficulty: Some(ByDifficulty { easy: 300, normal: 450, hard: 600 }),
                ..*Creature::Wither.today()
            },
        )],
        ..Differences::NONE
    },
    // Nothing on offer reads these four.
    helmet: Helmet::Softens,
    falls: Falls { count: FallCount::WholeHeight, plain: &[] },
    blasts: Blasts { factor: 7.0, is_whole: false, ratio: Ratio::Wide },
    first_power_level: 1.0,
    offer: Offer {
        within: None,
        materials: Without(&[]),
        items: Without(&[]),
        enchantments: Without(&[Enchantment::SweepingEdge]),
        weapons: Without(&[]),
        modes: Only(&[Mode::Swing, Mode::Jab]),
        types: Only(&[Type::PlayerAttack, Type::MobAttack, Type::Arrow, Type::Explosion, Type::Lava]),
        threats: Only(&[]),
        creatures: Without(&[
            Creature::Player,
            Creature::Illusioner,
            Creature::KillerBunny,
            Creature::EnderDragonHead,
            Creature::EnderDragonBody,
            Creature::Armadillo,
            Creature::ArmadilloRolled,
        ]),
        consumables: Only(&[]),
        surfaces: Only(&[]),
        features: Only(&[]),
    },
};
