//! The attacks and hazards whose strength in Bedrock is known. A pace is given only where it was recorded, or stands in
//! Mojang's data.

#![allow(clippy::enum_glob_use, reason = "the table uses most paces")]

use crate::minecraft::Basis::{Measured, Mojang, Reported};
use crate::minecraft::data::threats::Pace::*;
use crate::minecraft::data::threats::{Facts, Formula, Pace, attack, hazard, melee};
use crate::minecraft::difficulty::ByDifficulty;
use crate::minecraft::{Basis, DamageType as Type, Effect, ThreatKind as Kind};

/// How difficulty changes a blow is only reported.
const fn blow(damage: f32, pace: Pace, on_normal: Basis) -> Facts {
    Facts { basis: ByDifficulty { easy: Reported, normal: on_normal, hard: Reported }, ..melee(damage, pace) }
}

/// One from Mojang's data, whose pace is not known.
const fn listed(damage: f32) -> Facts {
    blow(damage, Unknown, Mojang)
}

/// A mob's own damage and its weapon's, less 1.
const fn armed(damage: f32) -> Facts {
    blow(damage, Unknown, Reported)
}

const fn bow(every: u16, every_on_hard: u16) -> Facts {
    let pace_on_hard = Some(Every(every_on_hard));
    Facts { formula: Formula::TalliedBow, lowest: 3.0, pace_on_hard, ..attack(Type::Arrow, 5.0, Every(every)) }
}

const fn as_in_java(kind: Kind, basis: Basis) -> (Kind, Facts) {
    (kind, kind.today().resting_on(basis))
}

pub(super) const THREATS: &[(Kind, Facts)] = &[
    (Kind::Bee, Facts { leaves: Kind::Bee.today().leaves, ..blow(2.0, Once, Mojang) }),
    (Kind::Blaze, listed(6.0)),
    (Kind::CaveSpider, Facts { leaves: Kind::CaveSpider.today().leaves, ..listed(2.0) }),
    (Kind::Creaking, blow(3.0, Every(40), Mojang)),
    (Kind::Dolphin, listed(3.0)),
    (Kind::Drowned, listed(3.0)),
    (Kind::Enderman, listed(7.0)),
    (Kind::Endermite, listed(2.0)),
    (Kind::GoatRam, blow(2.0, Unknown, Measured)),
    (Kind::Hoglin, Facts { lowest: 3.0, ..blow(9.0, Every(40), Mojang) }),
    (Kind::HoglinBaby, blow(1.0, Every(15), Mojang)),
    (
        Kind::Husk,
        Facts { basis: ByDifficulty { easy: Reported, normal: Mojang, hard: Measured }, ..melee(3.0, About(20)) }
            .giving(Effect::Hunger, 1, ByDifficulty::always(600)),
    ),
    (Kind::IronGolem, Facts { lowest: 7.0, ..listed(21.0) }),
    (Kind::MagmaCubeLarge, blow(6.0, Every(10), Mojang)),
    (Kind::MagmaCubeMedium, blow(4.0, Every(10), Mojang)),
    (Kind::MagmaCubeSmall, blow(3.0, Every(10), Mojang)),
    (Kind::Nautilus, listed(3.0)),
    (Kind::Panda, listed(6.0)),
    (Kind::Phantom, listed(6.0)),
    (Kind::Piglin, armed(9.0)),
    (Kind::PiglinBrute, armed(10.0)),
    (Kind::PolarBear, listed(6.0)),
    (Kind::Ravager, listed(12.0)),
    (Kind::Silverfish, listed(1.0)),
    (Kind::SlimeLarge, blow(4.0, Every(10), Mojang)),
    (Kind::SlimeMedium, blow(2.0, Every(10), Mojang)),
    (Kind::Spider, listed(2.0)),
    (Kind::Vex, blow(9.0, Unknown, Measured)),
    (Kind::Vindicator, armed(13.0)),
    (Kind::WardenMelee, listed(30.0)),
    (Kind::WitherSkeleton, armed(9.0).giving(Effect::Wither, 1, ByDifficulty::always(200))),
    (Kind::Wolf, listed(3.0)),
    (Kind::Zoglin, Facts { lowest: 3.0, ..listed(8.0) }),
    (Kind::Zombie, listed(3.0)),
    (Kind::ZombieIronShovel, armed(6.0)),
    (Kind::ZombieIronSword, armed(9.0)),
    (Kind::ZombieNautilus, listed(3.0)),
    (Kind::ZombieVillager, listed(3.0)),
    (Kind::ZombifiedPiglin, armed(9.0)),
    (
        Kind::SkeletonArrow,
        Facts { basis: ByDifficulty { easy: Reported, normal: Measured, hard: Measured }, ..bow(61, 41) },
    ),
    (Kind::StrayArrow, bow(61, 41).giving(Effect::Slowness, 1, ByDifficulty::always(600))),
    (Kind::BoggedArrow, bow(71, 51).giving(Effect::Poison, 1, ByDifficulty::always(112))),
    (Kind::ParchedArrow, bow(71, 51).giving(Effect::Weakness, 1, ByDifficulty::always(225))),
    as_in_java(Kind::Creeper, Reported),
    as_in_java(Kind::ChargedCreeper, Reported),
    as_in_java(Kind::Tnt, Reported),
    as_in_java(Kind::EndCrystal, Reported),
    (Kind::GhastExplosion, Facts { pace: Unknown, ..*Kind::GhastExplosion.today() }),
    as_in_java(Kind::PlayerTrident, Mojang),
    (Kind::Fire, hazard(Type::InFire, 1.0, Contact).burning_for(160).resting_on(Measured)),
    (Kind::SoulFire, hazard(Type::InFire, 2.0, Contact).burning_for(160)),
    as_in_java(Kind::Burning, Measured),
    as_in_java(Kind::Lava, Reported),
    as_in_java(Kind::Poison1, Measured),
    as_in_java(Kind::Poison2, Measured),
    as_in_java(Kind::Wither1, Measured),
    as_in_java(Kind::Starving, Reported),
];

pub(super) const KINDS: [Kind; THREATS.len()] = {
    let mut kinds = [Kind::Zombie; THREATS.len()];
    let mut place = 0;
    while place < kinds.len() {
        kinds[place] = THREATS[place].0;
        place += 1;
    }
    kinds
};
