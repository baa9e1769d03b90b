//! How often each threat strikes a victim who stays in reach, and what it leaves behind. The figures are 26.2's.

use super::{Difficulty, Effect, Threat};

/// The ticks between a threat's attacks.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Pace {
    Every(u16),
    /// A lower bound, or right within a few ticks.
    About(u16),
    /// It tries on every tick.
    Contact,
    /// Three shots, this far apart, in each cycle.
    Burst {
        apart: u16,
        cycle: u16,
    },
    /// Each step between the bounds is as likely.
    Between {
        least: u16,
        most: u16,
        step: u16,
    },
    Once,
    /// The game fixes none.
    Unknown,
}

/// What a hit that lands leaves behind, for some ticks.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Legacy {
    Effect { effect: Effect, level: u32, ticks: u32 },
    Fire { ticks: u32 },
}

impl Threat {
    #[allow(clippy::enum_glob_use, reason = "it is a table of nearly every variant")]
    pub(crate) fn pace(self, difficulty: Difficulty) -> Pace {
        use Threat::*;
        let on_hard = |usual, hard| Pace::Every(if difficulty == Difficulty::Hard { hard } else { usual });
        match self {
            WardenMelee => Pace::Every(19),
            WardenSonicBoom | EvokerFangs => Pace::About(100),
            Creeper | ChargedCreeper | Tnt | EndCrystal | BedOrRespawnAnchor | WitherSpawn | RavagerRoar
            | EnderPearl | FallingAnvilMax | FallingStalactiteMax | PlayerTnt | Firework | Bee | LlamaSpit
            | GuardianSpikes => Pace::Once,
            GhastExplosion | GhastFireballImpact | WitchHarming => Pace::Every(60),
            WitherSkullExplosion | WitherSkull | DrownedTrident | Freezing | Wither1 => Pace::Every(40),
            BlazeFireball => Pace::Burst { apart: 6, cycle: 178 },
            EnderDragonHead | EnderDragonWing | SlimeLarge | MagmaCubeLarge | Lava | Fire | SoulFire | Campfire
            | SoulCampfire | MagmaBlock | Cactus | SweetBerryBush | Suffocation | Void | PufferfishFull
            | PufferfishHalf | SlimeMedium | MagmaCubeMedium | MagmaCubeSmall => Pace::Contact,
            DragonFireballCloud | DragonBreathCloud | Vindicator | WitherSkeleton | ZombifiedPiglin | Enderman
            | Blaze | Zombie | Husk | Drowned | Spider | CaveSpider | PolarBear | Wolf | IronGolem | Burning
            | Drowning | Silverfish | Endermite | ZombieVillager | ZombieIronSword | ZombieIronShovel | Panda
            | Dolphin | KillerBunny | Wither2 => Pace::Every(20),
            PiglinBrute | Piglin => Pace::Every(21),
            Ravager => Pace::Every(29),
            Vex | Phantom | BreezeWindCharge | Lightning | PlayerTrident | ZombieSpear | HuskSpear | PiglinSpear
            | ZombifiedPiglinSpear => Pace::Unknown,
            Creaking | Hoglin | Zoglin => Pace::Every(41),
            ShulkerBullet => Pace::Between { least: 20, most: 110, step: 10 },
            SkeletonArrow | StrayArrow => on_hard(60, 40),
            PillagerArrow | PiglinCrossbow => Pace::Between { least: 47, most: 66, step: 1 },
            GuardianBeam => Pace::About(90),
            ElderGuardianBeam => Pace::About(70),
            Cramming => Pace::About(10),
            Starving => Pace::Every(80),
            Poison1 => Pace::Every(25),
            PlayerBowFull | PlayerBowFullPower5 => Pace::About(20),
            PlayerCrossbow => Pace::About(25),
            BoggedArrow | ParchedArrow => on_hard(90, 70),
            GoatRam => Pace::Between { least: 600, most: 6000, step: 1 },
            HoglinBaby => Pace::Every(16),
            Nautilus | ZombieNautilus => Pace::About(80),
            Poison2 => Pace::Every(12),
        }
    }

    /// The ticks before its first hit.
    pub(crate) fn delay(self) -> u32 {
        match self {
            Self::Drowning => 320,
            // It takes 140, and then waits for the victim's age to be a multiple of 40.
            Self::Freezing => 159,
            _ => 0,
        }
    }

    /// The ticks that it lasts, if it ends by itself.
    pub(crate) fn lifetime(self) -> Option<u32> {
        match self {
            Self::DragonFireballCloud => Some(600),
            Self::DragonBreathCloud => Some(200),
            _ => None,
        }
    }

    /// A husk's Hunger grows with the local difficulty, and is given at its longest.
    pub(crate) fn legacy(self, difficulty: Difficulty) -> Option<Legacy> {
        let (effect, level, [easy, normal, hard]) = match self {
            Self::BlazeFireball => return Some(Legacy::Fire { ticks: 100 }),
            Self::Lava => return Some(Legacy::Fire { ticks: 300 }),
            Self::WitherSkull => (Effect::Wither, 2, [0, 200, 800]),
            Self::WitherSkeleton => (Effect::Wither, 1, [200, 200, 200]),
            Self::Husk => (Effect::Hunger, 1, [140, 560, 840]),
            Self::CaveSpider => (Effect::Poison, 1, [0, 140, 300]),
            Self::ShulkerBullet => (Effect::Levitation, 1, [200, 200, 200]),
            Self::StrayArrow => (Effect::Slowness, 1, [600, 600, 600]),
            Self::BoggedArrow => (Effect::Poison, 1, [100, 100, 100]),
            Self::ParchedArrow => (Effect::Weakness, 1, [600, 600, 600]),
            Self::Bee => (Effect::Poison, 1, [0, 200, 360]),
            Self::PufferfishFull => (Effect::Poison, 1, [120, 120, 120]),
            Self::PufferfishHalf => (Effect::Poison, 1, [60, 60, 60]),
            _ => return None,
        };
        let ticks = [0, easy, normal, hard][difficulty as usize];
        (ticks > 0).then_some(Legacy::Effect { effect, level, ticks })
    }
}
