use super::{DamageType as Type, Edition, Weapon};

/// What a threat's strength depends on.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Law {
    /// Nothing: the row has it.
    Fixed,
    Blast {
        power: u8,
    },
    /// A fully drawn bow with any level of Power.
    Bow,
    /// The same at one level.
    BowWithPower(u8),
    Anvil,
    Stalactite,
    Firework,
    /// A mob's charge, which adds to the row's figure by its speed.
    Spear(Weapon),
}

pub(crate) struct Row {
    pub kind: Type,
    pub law: Law,
    pub highest: f32,
    pub lowest: f32,
    pub opening_magic: u8,
    pub by_mob: bool,
    pub approximate: bool,
    pub disables_shield: bool,
}

const fn other(kind: Type, damage: f32) -> Row {
    Row {
        kind,
        highest: damage,
        lowest: damage,
        law: Law::Fixed,
        opening_magic: 0,
        by_mob: false,
        approximate: false,
        disables_shield: false,
    }
}

pub(super) const fn mob(kind: Type, damage: f32) -> Row {
    Row { by_mob: true, ..other(kind, damage) }
}

pub(super) const fn blast(kind: Type, power: u8) -> Row {
    other(kind, 0.0).by(Law::Blast { power })
}

const fn mob_blast(power: u8) -> Row {
    mob(Type::PlayerExplosion, 0.0).by(Law::Blast { power })
}

impl Row {
    const fn by(self, law: Law) -> Self {
        Self { law, ..self }
    }

    pub(super) const fn down_to(self, lowest: f32) -> Self {
        Self { lowest, ..self }
    }

    const fn approximate(self) -> Self {
        Self { approximate: true, ..self }
    }

    const fn disabling_shields(self) -> Self {
        Self { disables_shield: true, ..self }
    }

    const fn after_magic(self, opening_magic: u8) -> Self {
        Self { opening_magic, ..self }
    }
}

ids! {
    /// A mob's attack or a hazard. Explosions are taken at their closest, with no cover. [`DetailedThreat`](crate::armor::DetailedThreat) changes that.
    pub enum Threat("threat"): Row {
        WardenMelee = "warden_melee" => mob(Type::MobAttack, 30.0).disabling_shields(),
        WardenSonicBoom = "warden_sonic_boom" => mob(Type::SonicBoom, 10.0),
        Creeper = "creeper" => mob_blast(3),
        ChargedCreeper = "charged_creeper" => mob_blast(6),
        Tnt = "tnt" => blast(Type::Explosion, 4),
        EndCrystal = "end_crystal" => blast(Type::Explosion, 6),
        BedOrRespawnAnchor = "bed_or_respawn_anchor" => blast(Type::BadRespawnPoint, 5),
        WitherSpawn = "wither_spawn" => mob_blast(7),
        GhastExplosion = "ghast_explosion" => mob_blast(1),
        WitherSkullExplosion = "wither_skull_explosion" => mob_blast(1),
        GhastFireballImpact = "ghast_fireball_impact" => mob(Type::Fireball, 6.0),
        BlazeFireball = "blaze_fireball" => mob(Type::Fireball, 5.0),
        WitherSkull = "wither_skull" => mob(Type::WitherSkull, 8.0),
        EnderDragonHead = "ender_dragon_head" => mob(Type::MobAttack, 10.0),
        EnderDragonWing = "ender_dragon_wing" => mob(Type::MobAttack, 5.0),
        DragonFireballCloud = "dragon_fireball_cloud" => mob(Type::IndirectMagic, 6.0),
        DragonBreathCloud = "dragon_breath_cloud" => mob(Type::IndirectMagic, 3.0),
        Vindicator = "vindicator" => mob(Type::MobAttack, 13.0).disabling_shields(),
        PiglinBrute = "piglin_brute" => mob(Type::MobAttack, 13.0).disabling_shields(),
        Ravager = "ravager" => mob(Type::MobAttack, 12.0),
        RavagerRoar = "ravager_roar" => mob(Type::MobAttack, 6.0),
        Vex = "vex" => mob(Type::MobAttack, 9.0),
        EvokerFangs = "evoker_fangs" => mob(Type::IndirectMagic, 6.0),
        WitherSkeleton = "wither_skeleton" => mob(Type::MobAttack, 8.0),
        ZombifiedPiglin = "zombified_piglin" => mob(Type::MobAttack, 8.0),
        Piglin = "piglin" => mob(Type::MobAttack, 8.0),
        Enderman = "enderman" => mob(Type::MobAttack, 7.0),
        Blaze = "blaze" => mob(Type::MobAttack, 6.0),
        Zombie = "zombie" => mob(Type::MobAttack, 3.0),
        Husk = "husk" => mob(Type::MobAttack, 3.0),
        Drowned = "drowned" => mob(Type::MobAttack, 3.0),
        Spider = "spider" => mob(Type::MobAttack, 2.0),
        CaveSpider = "cave_spider" => mob(Type::MobAttack, 2.0),
        PolarBear = "polar_bear" => mob(Type::MobAttack, 6.0),
        Creaking = "creaking" => mob(Type::MobAttack, 3.0),
        Wolf = "wolf" => mob(Type::MobAttack, 4.0),
        Phantom = "phantom" => mob(Type::MobAttack, 2.0),
        SlimeLarge = "slime_large" => mob(Type::MobAttack, 4.0),
        MagmaCubeLarge = "magma_cube_large" => mob(Type::MobAttack, 6.0),
        IronGolem = "iron_golem" => mob(Type::MobAttack, 21.5).down_to(7.5),
        Hoglin = "hoglin" => mob(Type::MobAttack, 8.0).down_to(3.0),
        Zoglin = "zoglin" => mob(Type::MobAttack, 8.0).down_to(3.0),
        DrownedTrident = "drowned_trident" => mob(Type::Trident, 8.0),
        ShulkerBullet = "shulker_bullet" => mob(Type::MobProjectile, 4.0),
        BreezeWindCharge = "breeze_wind_charge" => mob(Type::WindCharge, 1.0),
        WitchHarming = "witch_harming" => mob(Type::IndirectMagic, 6.0),
        SkeletonArrow = "skeleton_arrow" => mob(Type::Arrow, 5.0).down_to(3.0).approximate(),
        PillagerArrow = "pillager_arrow" => mob(Type::Arrow, 4.0).approximate(),
        GuardianBeam = "guardian_beam" => mob(Type::MobAttack, 6.0).after_magic(1),
        ElderGuardianBeam = "elder_guardian_beam" => mob(Type::MobAttack, 8.0).after_magic(3),
        Lava = "lava" => other(Type::Lava, 4.0),
        Fire = "fire" => other(Type::InFire, 1.0),
        SoulFire = "soul_fire" => other(Type::InFire, 2.0),
        Burning = "burning" => other(Type::OnFire, 1.0),
        Campfire = "campfire" => other(Type::Campfire, 1.0),
        SoulCampfire = "soul_campfire" => other(Type::Campfire, 2.0),
        MagmaBlock = "magma_block" => other(Type::HotFloor, 1.0),
        Cactus = "cactus" => other(Type::Cactus, 1.0),
        SweetBerryBush = "sweet_berry_bush" => other(Type::SweetBerryBush, 1.0),
        Lightning = "lightning" => other(Type::LightningBolt, 5.0),
        EnderPearl = "ender_pearl" => other(Type::EnderPearl, 5.0),
        Drowning = "drowning" => other(Type::Drown, 2.0),
        Suffocation = "suffocation" => other(Type::InWall, 1.0),
        Cramming = "cramming" => other(Type::Cramming, 6.0),
        Freezing = "freezing" => other(Type::Freeze, 1.0),
        Void = "void" => other(Type::OutOfWorld, 4.0),
        Starving = "starving" => other(Type::Starve, 1.0),
        Poison1 = "poison_1" => other(Type::Magic, 1.0),
        Wither1 = "wither_1" => other(Type::Wither, 1.0),
        FallingAnvilMax = "falling_anvil_max" => other(Type::FallingAnvil, 40.0).by(Law::Anvil),
        FallingStalactiteMax = "falling_stalactite_max" => other(Type::FallingStalactite, 40.0).by(Law::Stalactite),
        PlayerBowFull = "player_bow_full" => other(Type::Arrow, 0.0).by(Law::Bow).approximate(),
        PlayerBowFullPower5 = "player_bow_full_power_5" => other(Type::Arrow, 0.0).by(Law::BowWithPower(5)).approximate(),
        PlayerCrossbow = "player_crossbow" => other(Type::Arrow, 11.0).down_to(7.0).approximate(),
        PlayerTrident = "player_trident" => other(Type::Trident, 8.0),
        PlayerTnt = "player_tnt" => blast(Type::PlayerExplosion, 4),
        Firework = "firework" => other(Type::Fireworks, 0.0).by(Law::Firework),
        StrayArrow = "stray_arrow" => mob(Type::Arrow, 5.0).down_to(3.0).approximate(),
        BoggedArrow = "bogged_arrow" => mob(Type::Arrow, 5.0).down_to(3.0).approximate(),
        ParchedArrow = "parched_arrow" => mob(Type::Arrow, 5.0).down_to(3.0).approximate(),
        PiglinCrossbow = "piglin_crossbow" => mob(Type::Arrow, 4.0).approximate(),
        Silverfish = "silverfish" => mob(Type::MobAttack, 1.0),
        Endermite = "endermite" => mob(Type::MobAttack, 2.0),
        ZombieVillager = "zombie_villager" => mob(Type::MobAttack, 3.0),
        ZombieIronSword = "zombie_iron_sword" => mob(Type::MobAttack, 8.0),
        ZombieIronShovel = "zombie_iron_shovel" => mob(Type::MobAttack, 6.5),
        Bee = "bee" => mob(Type::Sting, 2.0),
        PufferfishFull = "pufferfish_full" => mob(Type::MobAttack, 3.0),
        PufferfishHalf = "pufferfish_half" => mob(Type::MobAttack, 2.0),
        GoatRam = "goat_ram" => mob(Type::MobAttackNoAggro, 2.0),
        LlamaSpit = "llama_spit" => mob(Type::Spit, 1.0),
        SlimeMedium = "slime_medium" => mob(Type::MobAttack, 2.0),
        MagmaCubeMedium = "magma_cube_medium" => mob(Type::MobAttack, 4.0),
        MagmaCubeSmall = "magma_cube_small" => mob(Type::MobAttack, 3.0),
        HoglinBaby = "hoglin_baby" => mob(Type::MobAttack, 0.5),
        Panda = "panda" => mob(Type::MobAttack, 6.0),
        Dolphin = "dolphin" => mob(Type::MobAttack, 3.0),
        KillerBunny = "killer_bunny" => mob(Type::MobAttack, 8.0),
        Nautilus = "nautilus" => mob(Type::MobAttack, 3.0),
        ZombieNautilus = "zombie_nautilus" => mob(Type::MobAttack, 3.0),
        GuardianSpikes = "guardian_spikes" => mob(Type::Thorns, 2.0),
        ZombieSpear = "zombie_spear" => mob(Type::Spear, 3.0).by(Law::Spear(Weapon::IronSpear)),
        HuskSpear = "husk_spear" => mob(Type::Spear, 3.0).by(Law::Spear(Weapon::IronSpear)),
        PiglinSpear = "piglin_spear" => mob(Type::Spear, 5.0).by(Law::Spear(Weapon::GoldenSpear)),
        ZombifiedPiglinSpear = "zombified_piglin_spear" => mob(Type::Spear, 5.0).by(Law::Spear(Weapon::GoldenSpear)),
        Poison2 = "poison_2" => other(Type::Magic, 1.0),
        Wither2 = "wither_2" => other(Type::Wither, 1.0),
    }
}

impl Threat {
    /// The power of its explosion, if it is one.
    ///
    /// ```
    /// use armorlab::armor::Threat;
    ///
    /// assert_eq!([Threat::Creeper, Threat::Tnt, Threat::Zombie].map(Threat::power), [Some(3.0), Some(4.0), None]);
    /// ```
    pub fn power(self) -> Option<f64> {
        if let Law::Blast { power } = self.row().law { Some(power.into()) } else { None }
    }

    pub(crate) fn facts(self, edition: Edition) -> &'static Row {
        let own = edition.rules().unlike_today.threats.iter().find(|(threat, _)| *threat == self);
        own.map_or(self.row(), |(_, row)| row)
    }
}
