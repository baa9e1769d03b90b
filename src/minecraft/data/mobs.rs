//! Every mob with its attacks, and the hazards that are no mob's. The figures are from the game's routines.

#![allow(clippy::enum_glob_use, clippy::wildcard_imports, reason = "the table uses nearly every pace, trait and word")]

use super::damage_types::DamageType as Type;
use super::effects::Effect;
use super::items::Item;
use super::materials::Material;
use super::mob_traits::*;
use super::threats::Pace::*;
use super::threats::{Facts as Attack, *};
use crate::minecraft::difficulty::{ByDifficulty, Difficulty};
use crate::minecraft::slot::Slot;

#[derive(Clone, Copy)]
pub(crate) struct Mob {
    /// The most, where it varies.
    pub health: u16,
    /// In place of that, where an edition goes by the difficulty.
    pub health_by_difficulty: Option<ByDifficulty<u16>>,
    /// The armor points that it has with nothing on.
    pub armor: u8,
    pub traits: Traits,
}

const PLAIN: Mob = Mob { health: 0, health_by_difficulty: None, armor: 0, traits: 0 };

/// Declares the creatures and the threats from one table, in which an attack stands under its mob.
macro_rules! table {
    (
        mobs { $($mob:ident = $mob_id:tt => $facts:expr $(, attacks { $($attack:ident = $attack_id:tt => $strength:expr,)+ })?;)+ }
        hazards { $($hazard:ident = $hazard_id:tt => $harm:expr,)+ }
    ) => {
        ids! {
            /// A player or a mob. A mob whose state matters is listed once for each, such as `shulker_closed`.
            pub enum Creature("creature"): Mob { $($mob = $mob_id => $facts,)+ }
        }

        ids! {
            /// A mob's attack or a hazard.
            pub enum ThreatKind("threat"): Attack {
                $($($($attack = $attack_id => $strength,)+)?)+
                $($hazard = $hazard_id => $harm,)+
            }
        }

        impl ThreatKind {
            /// The mob whose attack it is.
            pub(crate) fn sender(self) -> Option<Creature> {
                match self {
                    $($($(Self::$attack)|+ => Some(Creature::$mob),)?)+
                    _ => None,
                }
            }
        }
    };
}

table! {
    mobs {
        Player = "player" => Mob { health: 20, traits: WEARS_ARMOR, ..PLAIN };
        Allay = "allay" => Mob { health: 20, traits: HEALS_TWICE_A_SECOND, ..PLAIN };
        Armadillo = "armadillo" => Mob { health: 12, traits: ROLLS_UP, ..PLAIN };
        ArmadilloRolled = "armadillo_rolled" => Mob { health: 12, traits: ROLLED_UP, ..PLAIN };
        Axolotl = "axolotl" => Mob { health: 14, traits: AQUATIC, ..PLAIN };
        Bat = "bat" => Mob { health: 6, ..PLAIN };
        Bee = "bee" => Mob { health: 10, traits: ARTHROPOD, ..PLAIN }, attacks {
            Bee = "bee" => attack(Type::Sting, 2.0, Once).giving(Effect::Poison, 1, ByDifficulty { easy: 0, normal: 200, hard: 360 }),
        };
        Blaze = "blaze" => Mob { health: 20, traits: HOSTILE | FIRE_IMMUNE, ..PLAIN }, attacks {
            BlazeFireball = "blaze_fireball" => attack(Type::Fireball, 5.0, Burst { apart: 6, cycle: 178 }).burning_for(100),
            Blaze = "blaze" => melee(6.0, Every(20)),
        };
        Bogged = "bogged" => Mob { health: 16, traits: HOSTILE | UNDEAD | WEARS_ARMOR, ..PLAIN }, attacks {
            BoggedArrow = "bogged_arrow" => skeleton_arrow(90, 70).giving(Effect::Poison, 1, ByDifficulty::always(100)),
        };
        Breeze = "breeze" => Mob { health: 30, traits: HOSTILE | DODGES, ..PLAIN }, attacks {
            BreezeWindCharge = "breeze_wind_charge" => attack(Type::WindCharge, 1.0, Unknown),
        };
        Camel = "camel" => Mob { health: 32, traits: HEALS_SLOWLY, ..PLAIN };
        CamelHusk = "camel_husk" => Mob { health: 32, traits: HOSTILE | UNDEAD | HEALS_SLOWLY, ..PLAIN };
        Cat = "cat" => Mob { health: 10, ..PLAIN };
        CatTame = "cat_tame" => Mob { health: 10, ..PLAIN };
        CaveSpider = "cave_spider" => Mob { health: 12, traits: HOSTILE | ARTHROPOD, ..PLAIN }, attacks {
            CaveSpider = "cave_spider" => melee(2.0, Every(20)).giving(Effect::Poison, 1, ByDifficulty { easy: 0, normal: 140, hard: 300 }),
        };
        Chicken = "chicken" => Mob { health: 4, ..PLAIN };
        Cod = "cod" => Mob { health: 3, traits: AQUATIC, ..PLAIN };
        CopperGolem = "copper_golem" => Mob { health: 12, ..PLAIN };
        Cow = "cow" => Mob { health: 10, ..PLAIN };
        Creaking = "creaking" => Mob { health: 1, traits: HOSTILE | HAS_A_HEART, ..PLAIN }, attacks {
            Creaking = "creaking" => melee(3.0, Every(41)),
        };
        Creeper = "creeper" => Mob { health: 20, traits: HOSTILE, ..PLAIN }, attacks {
            Creeper = "creeper" => mob_blast(3, Once),
            ChargedCreeper = "charged_creeper" => mob_blast(6, Once),
        };
        Dolphin = "dolphin" => Mob { health: 10, traits: AQUATIC, ..PLAIN }, attacks {
            Dolphin = "dolphin" => melee(3.0, Every(20)),
        };
        Donkey = "donkey" => Mob { health: 30, traits: HEALS_SLOWLY | HEALTH_VARIES, ..PLAIN };
        Drowned = "drowned" => Mob { health: 20, armor: 2, traits: HOSTILE | UNDEAD | MAY_LEAD | WEARS_ARMOR, ..PLAIN }, attacks {
            Drowned = "drowned" => melee(3.0, Every(20)),
            DrownedTrident = "drowned_trident" => attack(Type::Trident, 8.0, Every(40)),
        };
        ElderGuardian = "elder_guardian" => Mob { health: 80, traits: HOSTILE | AQUATIC | SPIKES, ..PLAIN }, attacks {
            ElderGuardianBeam = "elder_guardian_beam" => Attack { opening_magic: 3, ..melee(8.0, About(70)) },
        };
        EnderDragonHead = "ender_dragon_head" => Mob { health: 200, traits: HOSTILE | FIRE_IMMUNE | DRAGON, ..PLAIN }, attacks {
            EnderDragonHead = "ender_dragon_head" => melee(10.0, Sweeping),
            EnderDragonWing = "ender_dragon_wing" => melee(5.0, Sweeping),
            DragonFireballCloud = "dragon_fireball_cloud" => Attack { lifetime: Some(600), ..attack(Type::IndirectMagic, 6.0, Every(20)) },
            DragonBreathCloud = "dragon_breath_cloud" => Attack { lifetime: Some(200), ..attack(Type::IndirectMagic, 3.0, Every(20)) },
        };
        EnderDragonBody = "ender_dragon_body" => Mob { health: 200, traits: HOSTILE | FIRE_IMMUNE | DRAGON | TAKES_A_QUARTER, ..PLAIN };
        Enderman = "enderman" => Mob { health: 40, traits: HOSTILE | DODGES, ..PLAIN }, attacks {
            Enderman = "enderman" => melee(7.0, Every(20)),
        };
        Endermite = "endermite" => Mob { health: 8, traits: HOSTILE | ARTHROPOD, ..PLAIN }, attacks {
            Endermite = "endermite" => melee(2.0, Every(20)),
        };
        Evoker = "evoker" => Mob { health: 24, traits: HOSTILE, ..PLAIN }, attacks {
            EvokerFangs = "evoker_fangs" => attack(Type::IndirectMagic, 6.0, About(100)),
        };
        Fox = "fox" => Mob { health: 10, ..PLAIN };
        Frog = "frog" => Mob { health: 10, ..PLAIN };
        Ghast = "ghast" => Mob { health: 10, traits: HOSTILE | FIRE_IMMUNE, ..PLAIN }, attacks {
            GhastExplosion = "ghast_explosion" => mob_blast(1, Every(60)),
            GhastFireballImpact = "ghast_fireball_impact" => attack(Type::Fireball, 6.0, Every(60)),
        };
        GlowSquid = "glow_squid" => Mob { health: 10, traits: AQUATIC, ..PLAIN };
        Goat = "goat" => Mob { health: 10, ..PLAIN }, attacks {
            GoatRam = "goat_ram" => attack(Type::MobAttackNoAggro, 2.0, Between { least: 600, most: 6000, step: 1 }),
        };
        Guardian = "guardian" => Mob { health: 30, traits: HOSTILE | AQUATIC | SPIKES, ..PLAIN }, attacks {
            GuardianBeam = "guardian_beam" => Attack { opening_magic: 1, ..melee(6.0, About(90)) },
            GuardianSpikes = "guardian_spikes" => attack(Type::Thorns, 2.0, Once),
        };
        HappyGhast = "happy_ghast" => Mob { health: 20, traits: HEALS_SLOWLY, ..PLAIN };
        Hoglin = "hoglin" => Mob { health: 40, traits: HOSTILE, ..PLAIN }, attacks {
            Hoglin = "hoglin" => Attack { lowest: 3.0, ..melee(8.0, Every(41)) },
            HoglinBaby = "hoglin_baby" => melee(0.5, Every(16)),
        };
        Horse = "horse" => Mob { health: 30, traits: HEALS_SLOWLY | WEARS_BODY_ARMOR | HEALTH_VARIES, ..PLAIN };
        Husk = "husk" => Mob { health: 20, armor: 2, traits: HOSTILE | UNDEAD | MAY_LEAD | WEARS_ARMOR, ..PLAIN }, attacks {
            // Its Hunger grows with the local difficulty, and is given at its longest.
            Husk = "husk" => melee(3.0, Every(20)).giving(Effect::Hunger, 1, ByDifficulty { easy: 140, normal: 560, hard: 840 }),
            HuskSpear = "husk_spear" => spear_charge(3.0, Item::IronSpear),
        };
        Illusioner = "illusioner" => Mob { health: 32, traits: HOSTILE, ..PLAIN };
        IronGolem = "iron_golem" => Mob { health: 100, ..PLAIN }, attacks {
            IronGolem = "iron_golem" => Attack { lowest: 7.5, ..melee(21.5, Every(20)) },
        };
        Llama = "llama" => Mob { health: 30, traits: HEALS_SLOWLY | HEALTH_VARIES, ..PLAIN }, attacks {
            LlamaSpit = "llama_spit" => attack(Type::Spit, 1.0, Once),
        };
        MagmaCubeLarge = "magma_cube_large" => Mob { health: 16, armor: 12, traits: HOSTILE | FIRE_IMMUNE | SPLITS, ..PLAIN }, attacks {
            MagmaCubeLarge = "magma_cube_large" => melee(6.0, Contact),
        };
        MagmaCubeMedium = "magma_cube_medium" => Mob { health: 4, armor: 6, traits: HOSTILE | FIRE_IMMUNE | SPLITS, ..PLAIN }, attacks {
            MagmaCubeMedium = "magma_cube_medium" => melee(4.0, Contact),
        };
        MagmaCubeSmall = "magma_cube_small" => Mob { health: 1, armor: 3, traits: HOSTILE | FIRE_IMMUNE, ..PLAIN }, attacks {
            MagmaCubeSmall = "magma_cube_small" => melee(3.0, Contact),
        };
        Mooshroom = "mooshroom" => Mob { health: 10, ..PLAIN };
        Mule = "mule" => Mob { health: 30, traits: HEALS_SLOWLY | HEALTH_VARIES, ..PLAIN };
        Nautilus = "nautilus" => Mob { health: 15, traits: AQUATIC | WEARS_BODY_ARMOR, ..PLAIN }, attacks {
            Nautilus = "nautilus" => melee(3.0, About(80)),
        };
        Ocelot = "ocelot" => Mob { health: 10, ..PLAIN };
        Panda = "panda" => Mob { health: 20, ..PLAIN }, attacks {
            Panda = "panda" => melee(6.0, Every(20)),
        };
        PandaWeak = "panda_weak" => Mob { health: 10, ..PLAIN };
        Parched = "parched" => Mob { health: 16, traits: HOSTILE | UNDEAD | WEARS_ARMOR, ..PLAIN }, attacks {
            ParchedArrow = "parched_arrow" => skeleton_arrow(90, 70).giving(Effect::Weakness, 1, ByDifficulty::always(600)),
        };
        Parrot = "parrot" => Mob { health: 6, ..PLAIN };
        Phantom = "phantom" => Mob { health: 20, traits: HOSTILE | UNDEAD, ..PLAIN }, attacks {
            Phantom = "phantom" => melee(2.0, Unknown),
        };
        Pig = "pig" => Mob { health: 10, ..PLAIN };
        Piglin = "piglin" => Mob { health: 16, traits: HOSTILE | WEARS_ARMOR, ..PLAIN }, attacks {
            Piglin = "piglin" => melee(8.0, Every(21)),
            PiglinCrossbow = "piglin_crossbow" => arrow(4.0, 4.0, Between { least: 47, most: 66, step: 1 }),
            PiglinSpear = "piglin_spear" => spear_charge(5.0, Item::GoldenSpear),
        };
        PiglinBrute = "piglin_brute" => Mob { health: 50, traits: HOSTILE, ..PLAIN }, attacks {
            PiglinBrute = "piglin_brute" => Attack { disables_shield: true, ..melee(13.0, Every(21)) },
        };
        Pillager = "pillager" => Mob { health: 24, traits: HOSTILE, ..PLAIN }, attacks {
            PillagerArrow = "pillager_arrow" => arrow(4.0, 4.0, Between { least: 47, most: 66, step: 1 }),
        };
        PolarBear = "polar_bear" => Mob { health: 30, ..PLAIN }, attacks {
            PolarBear = "polar_bear" => melee(6.0, Every(20)),
        };
        Pufferfish = "pufferfish" => Mob { health: 3, traits: AQUATIC, ..PLAIN }, attacks {
            PufferfishFull = "pufferfish_full" => melee(3.0, Contact).giving(Effect::Poison, 1, ByDifficulty::always(120)),
            PufferfishHalf = "pufferfish_half" => melee(2.0, Contact).giving(Effect::Poison, 1, ByDifficulty::always(60)),
        };
        Rabbit = "rabbit" => Mob { health: 3, ..PLAIN };
        KillerBunny = "killer_bunny" => Mob { health: 3, armor: 8, ..PLAIN }, attacks {
            KillerBunny = "killer_bunny" => melee(8.0, Every(20)),
        };
        Ravager = "ravager" => Mob { health: 100, traits: HOSTILE, ..PLAIN }, attacks {
            Ravager = "ravager" => melee(12.0, Every(29)),
            RavagerRoar = "ravager_roar" => melee(6.0, Once),
        };
        Salmon = "salmon" => Mob { health: 3, traits: AQUATIC, ..PLAIN };
        Sheep = "sheep" => Mob { health: 8, ..PLAIN };
        ShulkerOpen = "shulker_open" => Mob { health: 30, traits: HOSTILE | FIRE_IMMUNE, ..PLAIN }, attacks {
            ShulkerBullet = "shulker_bullet" => attack(Type::MobProjectile, 4.0, Between { least: 20, most: 110, step: 10 }).giving(Effect::Levitation, 1, ByDifficulty::always(200)),
        };
        ShulkerClosed = "shulker_closed" => Mob { health: 30, armor: 20, traits: HOSTILE | FIRE_IMMUNE | IGNORES_ARROWS, ..PLAIN };
        Silverfish = "silverfish" => Mob { health: 8, traits: HOSTILE | ARTHROPOD, ..PLAIN }, attacks {
            Silverfish = "silverfish" => melee(1.0, Every(20)),
        };
        Skeleton = "skeleton" => Mob { health: 20, traits: HOSTILE | UNDEAD | WEARS_ARMOR, ..PLAIN }, attacks {
            SkeletonArrow = "skeleton_arrow" => skeleton_arrow(60, 40),
        };
        SkeletonHorse = "skeleton_horse" => Mob { health: 15, traits: UNDEAD | HEALS_SLOWLY, ..PLAIN };
        SlimeLarge = "slime_large" => Mob { health: 16, traits: HOSTILE | SPLITS, ..PLAIN }, attacks {
            SlimeLarge = "slime_large" => melee(4.0, Contact),
        };
        SlimeMedium = "slime_medium" => Mob { health: 4, traits: HOSTILE | SPLITS, ..PLAIN }, attacks {
            SlimeMedium = "slime_medium" => melee(2.0, Contact),
        };
        SlimeSmall = "slime_small" => Mob { health: 1, traits: HOSTILE, ..PLAIN };
        Sniffer = "sniffer" => Mob { health: 14, ..PLAIN };
        SnowGolem = "snow_golem" => Mob { health: 4, ..PLAIN };
        Spider = "spider" => Mob { health: 16, traits: HOSTILE | ARTHROPOD, ..PLAIN }, attacks {
            Spider = "spider" => melee(2.0, Every(20)),
        };
        Squid = "squid" => Mob { health: 10, traits: AQUATIC, ..PLAIN };
        Stray = "stray" => Mob { health: 20, traits: HOSTILE | UNDEAD | WEARS_ARMOR, ..PLAIN }, attacks {
            StrayArrow = "stray_arrow" => skeleton_arrow(60, 40).giving(Effect::Slowness, 1, ByDifficulty::always(600)),
        };
        Strider = "strider" => Mob { health: 20, traits: FIRE_IMMUNE, ..PLAIN };
        SulfurCubeMedium = "sulfur_cube_medium" => Mob { health: 8, ..PLAIN }, attacks {
            SulfurCubeExplosion = "sulfur_cube_explosion" => blast(Type::Explosion, 3, Once),
        };
        SulfurCubeSmall = "sulfur_cube_small" => Mob { health: 4, ..PLAIN };
        Tadpole = "tadpole" => Mob { health: 6, traits: AQUATIC, ..PLAIN };
        TraderLlama = "trader_llama" => Mob { health: 30, traits: HEALS_SLOWLY | HEALTH_VARIES, ..PLAIN };
        TropicalFish = "tropical_fish" => Mob { health: 3, traits: AQUATIC, ..PLAIN };
        Turtle = "turtle" => Mob { health: 30, traits: AQUATIC, ..PLAIN };
        Vex = "vex" => Mob { health: 14, traits: HOSTILE | FIRE_IMMUNE, ..PLAIN }, attacks {
            Vex = "vex" => melee(9.0, Unknown),
        };
        Villager = "villager" => Mob { health: 20, ..PLAIN };
        Vindicator = "vindicator" => Mob { health: 24, traits: HOSTILE, ..PLAIN }, attacks {
            Vindicator = "vindicator" => Attack { disables_shield: true, ..melee(13.0, Every(20)) },
        };
        WanderingTrader = "wandering_trader" => Mob { health: 20, ..PLAIN };
        Warden = "warden" => Mob { health: 500, traits: HOSTILE | FIRE_IMMUNE, ..PLAIN }, attacks {
            WardenMelee = "warden_melee" => Attack { disables_shield: true, ..melee(30.0, Every(19)) },
            WardenSonicBoom = "warden_sonic_boom" => attack(Type::SonicBoom, 10.0, About(100)),
        };
        Witch = "witch" => Mob { health: 26, traits: HOSTILE | RESISTS_MAGIC | DRINKS_POTIONS, ..PLAIN }, attacks {
            WitchHarming = "witch_harming" => Attack { is_maximum: true, ..attack(Type::IndirectMagic, 6.0, Every(60)) },
        };
        Wither = "wither" => Mob { health: 300, armor: 4, traits: HOSTILE | UNDEAD | FIRE_IMMUNE | HEALS_EACH_SECOND | IGNORES_ARROWS_AT_HALF, ..PLAIN }, attacks {
            // It starts at its eyes, this far above its floor.
            WitherSpawn = "wither_spawn" => Attack { formula: Formula::Blast { power: 7, closest: 2.975 }, ..attack(Type::PlayerExplosion, 0.0, Once) },
            WitherSkullExplosion = "wither_skull_explosion" => mob_blast(1, Every(40)),
            WitherSkull = "wither_skull" => attack(Type::WitherSkull, 8.0, Every(40)).giving(Effect::Wither, 2, ByDifficulty { easy: 0, normal: 200, hard: 800 }),
        };
        WitherSkeleton = "wither_skeleton" => Mob { health: 20, traits: HOSTILE | UNDEAD | FIRE_IMMUNE | WEARS_ARMOR, ..PLAIN }, attacks {
            WitherSkeleton = "wither_skeleton" => melee(8.0, Every(20)).giving(Effect::Wither, 1, ByDifficulty::always(200)),
        };
        Wolf = "wolf" => Mob { health: 8, ..PLAIN }, attacks {
            Wolf = "wolf" => melee(4.0, Every(20)),
        };
        WolfTame = "wolf_tame" => Mob { health: 40, traits: WEARS_WOLF_ARMOR, ..PLAIN };
        Zoglin = "zoglin" => Mob { health: 40, traits: HOSTILE | UNDEAD | FIRE_IMMUNE, ..PLAIN }, attacks {
            Zoglin = "zoglin" => Attack { lowest: 3.0, ..melee(8.0, Every(41)) },
        };
        Zombie = "zombie" => Mob { health: 20, armor: 2, traits: HOSTILE | UNDEAD | MAY_LEAD | WEARS_ARMOR, ..PLAIN }, attacks {
            Zombie = "zombie" => melee(3.0, Every(20)),
            ZombieIronSword = "zombie_iron_sword" => melee(8.0, Every(20)),
            ZombieIronShovel = "zombie_iron_shovel" => melee(6.5, Every(20)),
            ZombieSpear = "zombie_spear" => spear_charge(3.0, Item::IronSpear),
        };
        ZombieHorse = "zombie_horse" => Mob { health: 25, traits: HOSTILE | UNDEAD | HEALS_SLOWLY | WEARS_BODY_ARMOR, ..PLAIN };
        ZombieNautilus = "zombie_nautilus" => Mob { health: 15, traits: HOSTILE | UNDEAD | AQUATIC | WEARS_BODY_ARMOR, ..PLAIN }, attacks {
            ZombieNautilus = "zombie_nautilus" => melee(3.0, About(80)),
        };
        ZombieVillager = "zombie_villager" => Mob { health: 20, armor: 2, traits: HOSTILE | UNDEAD | MAY_LEAD | WEARS_ARMOR, ..PLAIN }, attacks {
            ZombieVillager = "zombie_villager" => melee(3.0, Every(20)),
        };
        ZombifiedPiglin = "zombified_piglin" => Mob { health: 20, armor: 2, traits: HOSTILE | UNDEAD | FIRE_IMMUNE | MAY_LEAD | WEARS_ARMOR, ..PLAIN }, attacks {
            ZombifiedPiglin = "zombified_piglin" => melee(8.0, Every(20)),
            ZombifiedPiglinSpear = "zombified_piglin_spear" => spear_charge(5.0, Item::GoldenSpear),
        };
    }
    hazards {
        Tnt = "tnt" => blast(Type::Explosion, 4, Once),
        EndCrystal = "end_crystal" => blast(Type::Explosion, 6, Once),
        BedOrRespawnAnchor = "bed_or_respawn_anchor" => blast(Type::BadRespawnPoint, 5, Once),
        Lava = "lava" => hazard(Type::Lava, 4.0, Contact).burning_for(300),
        Fire = "fire" => hazard(Type::InFire, 1.0, Contact),
        SoulFire = "soul_fire" => hazard(Type::InFire, 2.0, Contact),
        Burning = "burning" => hazard(Type::OnFire, 1.0, Every(20)),
        Campfire = "campfire" => hazard(Type::Campfire, 1.0, Contact),
        SoulCampfire = "soul_campfire" => hazard(Type::Campfire, 2.0, Contact),
        MagmaBlock = "magma_block" => hazard(Type::HotFloor, 1.0, Contact),
        Cactus = "cactus" => hazard(Type::Cactus, 1.0, Contact),
        SweetBerryBush = "sweet_berry_bush" => hazard(Type::SweetBerryBush, 1.0, Contact),
        Lightning = "lightning" => hazard(Type::LightningBolt, 5.0, Unknown),
        EnderPearl = "ender_pearl" => hazard(Type::EnderPearl, 5.0, Once),
        Drowning = "drowning" => Attack { delay: 320, ..hazard(Type::Drown, 2.0, Every(20)) },
        Suffocation = "suffocation" => hazard(Type::InWall, 1.0, Contact),
        Cramming = "cramming" => hazard(Type::Cramming, 6.0, About(10)),
        // It takes 140 ticks, and then waits for the victim's age to be a multiple of 40.
        Freezing = "freezing" => Attack { delay: 159, ..hazard(Type::Freeze, 1.0, Every(40)) },
        Void = "void" => hazard(Type::OutOfWorld, 4.0, Contact),
        Starving = "starving" => Attack { stops_at_health: ByDifficulty { easy: 10, normal: 1, hard: 0 }, ..hazard(Type::Starve, 1.0, Every(80)) },
        Poison1 = "poison_1" => suffering(Effect::Poison, 1),
        Wither1 = "wither_1" => suffering(Effect::Wither, 1),
        FallingAnvilMax = "falling_anvil_max" => Attack { formula: Formula::Anvil, ..hazard(Type::FallingAnvil, 40.0, Once) },
        FallingStalactiteMax = "falling_stalactite_max" => Attack { formula: Formula::Stalactite, ..hazard(Type::FallingStalactite, 40.0, Once) },
        PlayerBowFull = "player_bow_full" => Attack { formula: Formula::Bow, approximate: true, ..hazard(Type::Arrow, 0.0, About(20)) },
        PlayerBowFullPower5 = "player_bow_full_power_5" => Attack { formula: Formula::BowWithPower(5), approximate: true, ..hazard(Type::Arrow, 0.0, About(20)) },
        PlayerCrossbow = "player_crossbow" => Attack { lowest: 7.0, approximate: true, ..hazard(Type::Arrow, 11.0, About(25)) },
        PlayerTrident = "player_trident" => hazard(Type::Trident, 8.0, Unknown),
        PlayerTnt = "player_tnt" => blast(Type::PlayerExplosion, 4, Once),
        Firework = "firework" => Attack { formula: Formula::Firework, ..hazard(Type::Fireworks, 0.0, Once) },
        Poison2 = "poison_2" => suffering(Effect::Poison, 2),
        Wither2 = "wither_2" => suffering(Effect::Wither, 2),
    }
}

impl Creature {
    pub(in crate::minecraft) const fn today(self) -> &'static Mob {
        self.row()
    }
}

impl ThreatKind {
    pub(in crate::minecraft) const fn today(self) -> &'static Attack {
        self.row()
    }
}

impl Mob {
    pub fn has_any(&self, traits: Traits) -> bool {
        self.traits & traits != 0
    }

    pub fn health_on(&self, difficulty: Difficulty) -> f32 {
        self.health_by_difficulty.map_or(self.health, |health| health.on(difficulty)).into()
    }

    /// The armor points and toughness of its body armor of a material, if there is such a piece.
    pub fn body_armor(&self, material: Material) -> Option<(u8, u8)> {
        let points = match material {
            Material::None => 0,
            _ if !self.has_any(WEARS_BODY_ARMOR) => return None,
            Material::Leather if !self.has_any(AQUATIC) => 3,
            Material::Copper => 4,
            Material::Iron => 5,
            Material::Golden => 7,
            Material::Diamond => 11,
            Material::Netherite => 19,
            _ => return None,
        };
        Some((points, material.piece(Slot::Chest).map_or(0, Item::toughness)))
    }
}
