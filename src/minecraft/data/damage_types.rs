pub(crate) type Tags = u16;

pub(crate) const BYPASSES_ARMOR: Tags = 1;
pub(crate) const BYPASSES_EFFECTS: Tags = 1 << 1;
pub(crate) const BYPASSES_ENCHANTMENTS: Tags = 1 << 2;
pub(crate) const BYPASSES_RESISTANCE: Tags = 1 << 3;
pub(crate) const BYPASSES_INVULNERABILITY: Tags = 1 << 4;
/// Implied by `BYPASSES_ARMOR`.
pub(crate) const BYPASSES_SHIELD: Tags = 1 << 5;
pub(crate) const FIRE: Tags = 1 << 6;
pub(crate) const EXPLOSION: Tags = 1 << 7;
pub(crate) const PROJECTILE: Tags = 1 << 8;
pub(crate) const FALL: Tags = 1 << 9;
pub(crate) const DAMAGES_HELMET: Tags = 1 << 10;
pub(crate) const FREEZING: Tags = 1 << 11;
pub(crate) const BURNS_FROM_STEPPING: Tags = 1 << 12;
/// Difficulty applies even when no mob is the cause.
pub(crate) const ALWAYS_SCALES: Tags = 1 << 13;

ids! {
    /// One of the game's damage types. Its tags decide which defenses apply.
    pub enum DamageType("type"): Tags {
        Arrow = "arrow" => PROJECTILE,
        BadRespawnPoint = "bad_respawn_point" => EXPLOSION | ALWAYS_SCALES,
        Cactus = "cactus" => BYPASSES_SHIELD,
        Campfire = "campfire" => BYPASSES_SHIELD | FIRE | BURNS_FROM_STEPPING,
        Cramming = "cramming" => BYPASSES_ARMOR,
        DragonBreath = "dragon_breath" => BYPASSES_ARMOR,
        Drown = "drown" => BYPASSES_ARMOR,
        DryOut = "dry_out" => BYPASSES_SHIELD,
        EnderPearl = "ender_pearl" => BYPASSES_ARMOR | FALL,
        Explosion = "explosion" => EXPLOSION | ALWAYS_SCALES,
        Fall = "fall" => BYPASSES_ARMOR | FALL,
        FallingAnvil = "falling_anvil" => BYPASSES_SHIELD | DAMAGES_HELMET,
        FallingBlock = "falling_block" => DAMAGES_HELMET,
        FallingStalactite = "falling_stalactite" => BYPASSES_SHIELD | DAMAGES_HELMET,
        Fireball = "fireball" => FIRE | PROJECTILE,
        Fireworks = "fireworks" => EXPLOSION,
        FlyIntoWall = "fly_into_wall" => BYPASSES_ARMOR,
        Freeze = "freeze" => BYPASSES_ARMOR | FREEZING,
        Generic = "generic" => BYPASSES_ARMOR,
        GenericKill = "generic_kill" => BYPASSES_ARMOR | BYPASSES_RESISTANCE | BYPASSES_INVULNERABILITY,
        HotFloor = "hot_floor" => BYPASSES_SHIELD | FIRE | BURNS_FROM_STEPPING,
        InFire = "in_fire" => BYPASSES_SHIELD | FIRE,
        InWall = "in_wall" => BYPASSES_ARMOR,
        IndirectMagic = "indirect_magic" => BYPASSES_ARMOR,
        Lava = "lava" => BYPASSES_SHIELD | FIRE,
        LightningBolt = "lightning_bolt" => BYPASSES_SHIELD,
        MaceSmash = "mace_smash" => 0,
        Magic = "magic" => BYPASSES_ARMOR,
        MobAttack = "mob_attack" => 0,
        MobAttackNoAggro = "mob_attack_no_aggro" => 0,
        MobProjectile = "mob_projectile" => PROJECTILE,
        OnFire = "on_fire" => BYPASSES_ARMOR | FIRE,
        OutOfWorld = "out_of_world" => BYPASSES_ARMOR | BYPASSES_RESISTANCE | BYPASSES_INVULNERABILITY,
        OutsideBorder = "outside_border" => BYPASSES_ARMOR,
        PlayerAttack = "player_attack" => 0,
        PlayerExplosion = "player_explosion" => EXPLOSION | ALWAYS_SCALES,
        SonicBoom = "sonic_boom" => BYPASSES_ARMOR | BYPASSES_ENCHANTMENTS | ALWAYS_SCALES,
        Spear = "spear" => 0,
        Spit = "spit" => 0,
        Stalagmite = "stalagmite" => BYPASSES_ARMOR | FALL,
        Starve = "starve" => BYPASSES_ARMOR | BYPASSES_EFFECTS,
        Sting = "sting" => 0,
        SulfurCubeHot = "sulfur_cube_hot" => BYPASSES_SHIELD | FIRE | BURNS_FROM_STEPPING,
        SweetBerryBush = "sweet_berry_bush" => BYPASSES_SHIELD,
        Thorns = "thorns" => 0,
        Thrown = "thrown" => PROJECTILE,
        Trident = "trident" => PROJECTILE,
        UnattributedFireball = "unattributed_fireball" => FIRE | PROJECTILE,
        WindCharge = "wind_charge" => PROJECTILE,
        Wither = "wither" => BYPASSES_ARMOR,
        WitherSkull = "wither_skull" => PROJECTILE,
    }
}

impl DamageType {
    /// Whether it is a player's or a mob's melee hit.
    pub(crate) fn is_a_blow(self) -> bool {
        matches!(self, Self::PlayerAttack | Self::MobAttack | Self::MaceSmash | Self::Spear)
    }

    /// The types that most questions are about: melee, projectile, explosion, lava, burning, fall and magic.
    pub const COMMON: [Self; 7] =
        [Self::PlayerAttack, Self::Arrow, Self::Explosion, Self::Lava, Self::OnFire, Self::Fall, Self::Magic];

    pub(crate) fn has_any(self, tags: Tags) -> bool {
        self.row() & tags != 0
    }
}
