//! Whatever can be attacked: a player, or a mob in one of its states.

use super::Material;

pub(crate) type Traits = u32;

/// Its spawn category, which is good only for sorting a list.
pub(crate) const HOSTILE: Traits = 1;
pub(crate) const UNDEAD: Traits = 1 << 1;
pub(crate) const ARTHROPOD: Traits = 1 << 2;
pub(crate) const AQUATIC: Traits = 1 << 3;
pub(crate) const FIRE_IMMUNE: Traits = 1 << 4;
/// In ordinary play. Armor that a command puts on any mob counts too.
pub(crate) const WEARS_ARMOR: Traits = 1 << 5;
/// A horse's or a nautilus's.
pub(crate) const WEARS_BODY_ARMOR: Traits = 1 << 6;
pub(crate) const WEARS_WOLF_ARMOR: Traits = 1 << 7;
pub(crate) const RESISTS_MAGIC: Traits = 1 << 8;
pub(crate) const HEALS_EACH_SECOND: Traits = 1 << 9;
pub(crate) const HEALS_TWICE_A_SECOND: Traits = 1 << 10;
/// No projectile reaches it, nor any potion.
pub(crate) const DODGES: Traits = 1 << 11;
/// Thrown tridents count as arrows.
pub(crate) const IGNORES_ARROWS: Traits = 1 << 12;
pub(crate) const IGNORES_ARROWS_AT_HALF: Traits = 1 << 13;
pub(crate) const ROLLS_UP: Traits = 1 << 14;
pub(crate) const ROLLED_UP: Traits = 1 << 15;
/// No blow on it is critical, and potions and charges always hit its body.
pub(crate) const DRAGON: Traits = 1 << 16;
pub(crate) const TAKES_A_QUARTER: Traits = 1 << 17;
pub(crate) const JAVA_ONLY: Traits = 1 << 18;
/// This and those below are left out of a fight, and only noted.
pub(crate) const HEALTH_VARIES: Traits = 1 << 19;
pub(crate) const MAY_LEAD: Traits = 1 << 20;
pub(crate) const HEALS_SLOWLY: Traits = 1 << 21;
pub(crate) const DRINKS_POTIONS: Traits = 1 << 22;
pub(crate) const HAS_A_HEART: Traits = 1 << 23;
pub(crate) const SPIKES: Traits = 1 << 24;
pub(crate) const SPLITS: Traits = 1 << 25;

/// The most health, natural armor, and traits.
type Row = (u16, u8, Traits);

ids! {
    /// A victim. A mob whose state matters is listed once for each, such as `shulker_closed`.
    pub enum Creature("creature"): Row {
        Player = "player" => (20, 0, WEARS_ARMOR),
        Allay = "allay" => (20, 0, HEALS_TWICE_A_SECOND),
        Armadillo = "armadillo" => (12, 0, ROLLS_UP),
        ArmadilloRolled = "armadillo_rolled" => (12, 0, ROLLED_UP),
        Axolotl = "axolotl" => (14, 0, AQUATIC),
        Bat = "bat" => (6, 0, 0),
        Bee = "bee" => (10, 0, ARTHROPOD),
        Blaze = "blaze" => (20, 0, HOSTILE | FIRE_IMMUNE),
        Bogged = "bogged" => (16, 0, HOSTILE | UNDEAD | WEARS_ARMOR),
        Breeze = "breeze" => (30, 0, HOSTILE | DODGES),
        Camel = "camel" => (32, 0, HEALS_SLOWLY),
        CamelHusk = "camel_husk" => (32, 0, HOSTILE | UNDEAD | HEALS_SLOWLY),
        Cat = "cat" => (10, 0, 0),
        CaveSpider = "cave_spider" => (12, 0, HOSTILE | ARTHROPOD),
        Chicken = "chicken" => (4, 0, 0),
        Cod = "cod" => (3, 0, AQUATIC),
        CopperGolem = "copper_golem" => (12, 0, 0),
        Cow = "cow" => (10, 0, 0),
        Creaking = "creaking" => (1, 0, HOSTILE | HAS_A_HEART),
        Creeper = "creeper" => (20, 0, HOSTILE),
        Dolphin = "dolphin" => (10, 0, AQUATIC),
        Donkey = "donkey" => (30, 0, HEALS_SLOWLY | HEALTH_VARIES),
        Drowned = "drowned" => (20, 2, HOSTILE | UNDEAD | MAY_LEAD | WEARS_ARMOR),
        ElderGuardian = "elder_guardian" => (80, 0, HOSTILE | AQUATIC | SPIKES),
        EnderDragonHead = "ender_dragon_head" => (200, 0, HOSTILE | FIRE_IMMUNE | DRAGON),
        EnderDragonBody = "ender_dragon_body" => (200, 0, HOSTILE | FIRE_IMMUNE | DRAGON | TAKES_A_QUARTER),
        Enderman = "enderman" => (40, 0, HOSTILE | DODGES),
        Endermite = "endermite" => (8, 0, HOSTILE | ARTHROPOD),
        Evoker = "evoker" => (24, 0, HOSTILE),
        Fox = "fox" => (10, 0, 0),
        Frog = "frog" => (10, 0, 0),
        Ghast = "ghast" => (10, 0, HOSTILE | FIRE_IMMUNE),
        GlowSquid = "glow_squid" => (10, 0, AQUATIC),
        Goat = "goat" => (10, 0, 0),
        Guardian = "guardian" => (30, 0, HOSTILE | AQUATIC | SPIKES),
        HappyGhast = "happy_ghast" => (20, 0, HEALS_SLOWLY),
        Hoglin = "hoglin" => (40, 0, HOSTILE),
        Horse = "horse" => (30, 0, HEALS_SLOWLY | WEARS_BODY_ARMOR | HEALTH_VARIES),
        Husk = "husk" => (20, 2, HOSTILE | UNDEAD | MAY_LEAD | WEARS_ARMOR),
        Illusioner = "illusioner" => (32, 0, HOSTILE | JAVA_ONLY),
        IronGolem = "iron_golem" => (100, 0, 0),
        Llama = "llama" => (30, 0, HEALS_SLOWLY | HEALTH_VARIES),
        MagmaCubeLarge = "magma_cube_large" => (16, 12, HOSTILE | FIRE_IMMUNE | SPLITS),
        MagmaCubeMedium = "magma_cube_medium" => (4, 6, HOSTILE | FIRE_IMMUNE | SPLITS),
        MagmaCubeSmall = "magma_cube_small" => (1, 3, HOSTILE | FIRE_IMMUNE),
        Mooshroom = "mooshroom" => (10, 0, 0),
        Mule = "mule" => (30, 0, HEALS_SLOWLY | HEALTH_VARIES),
        Nautilus = "nautilus" => (15, 0, AQUATIC | WEARS_BODY_ARMOR),
        Ocelot = "ocelot" => (10, 0, 0),
        Panda = "panda" => (20, 0, 0),
        PandaWeak = "panda_weak" => (10, 0, 0),
        Parched = "parched" => (16, 0, HOSTILE | UNDEAD | WEARS_ARMOR),
        Parrot = "parrot" => (6, 0, 0),
        Phantom = "phantom" => (20, 0, HOSTILE | UNDEAD),
        Pig = "pig" => (10, 0, 0),
        Piglin = "piglin" => (16, 0, HOSTILE | WEARS_ARMOR),
        PiglinBrute = "piglin_brute" => (50, 0, HOSTILE),
        Pillager = "pillager" => (24, 0, HOSTILE),
        PolarBear = "polar_bear" => (30, 0, 0),
        Pufferfish = "pufferfish" => (3, 0, AQUATIC),
        Rabbit = "rabbit" => (3, 0, 0),
        KillerBunny = "killer_bunny" => (3, 8, JAVA_ONLY),
        Ravager = "ravager" => (100, 0, HOSTILE),
        Salmon = "salmon" => (3, 0, AQUATIC),
        Sheep = "sheep" => (8, 0, 0),
        ShulkerOpen = "shulker_open" => (30, 0, HOSTILE | FIRE_IMMUNE),
        ShulkerClosed = "shulker_closed" => (30, 20, HOSTILE | FIRE_IMMUNE | IGNORES_ARROWS),
        Silverfish = "silverfish" => (8, 0, HOSTILE | ARTHROPOD),
        Skeleton = "skeleton" => (20, 0, HOSTILE | UNDEAD | WEARS_ARMOR),
        SkeletonHorse = "skeleton_horse" => (15, 0, UNDEAD | HEALS_SLOWLY),
        SlimeLarge = "slime_large" => (16, 0, HOSTILE | SPLITS),
        SlimeMedium = "slime_medium" => (4, 0, HOSTILE | SPLITS),
        SlimeSmall = "slime_small" => (1, 0, HOSTILE),
        Sniffer = "sniffer" => (14, 0, 0),
        SnowGolem = "snow_golem" => (4, 0, 0),
        Spider = "spider" => (16, 0, HOSTILE | ARTHROPOD),
        Squid = "squid" => (10, 0, AQUATIC),
        Stray = "stray" => (20, 0, HOSTILE | UNDEAD | WEARS_ARMOR),
        Strider = "strider" => (20, 0, FIRE_IMMUNE),
        Tadpole = "tadpole" => (6, 0, AQUATIC),
        TraderLlama = "trader_llama" => (30, 0, HEALS_SLOWLY | HEALTH_VARIES),
        TropicalFish = "tropical_fish" => (3, 0, AQUATIC),
        Turtle = "turtle" => (30, 0, AQUATIC),
        Vex = "vex" => (14, 0, HOSTILE | FIRE_IMMUNE),
        Villager = "villager" => (20, 0, 0),
        Vindicator = "vindicator" => (24, 0, HOSTILE),
        WanderingTrader = "wandering_trader" => (20, 0, 0),
        Warden = "warden" => (500, 0, HOSTILE | FIRE_IMMUNE),
        Witch = "witch" => (26, 0, HOSTILE | RESISTS_MAGIC | DRINKS_POTIONS),
        Wither = "wither" => (300, 4, HOSTILE | UNDEAD | FIRE_IMMUNE | HEALS_EACH_SECOND | IGNORES_ARROWS_AT_HALF),
        WitherSkeleton = "wither_skeleton" => (20, 0, HOSTILE | UNDEAD | FIRE_IMMUNE | WEARS_ARMOR),
        Wolf = "wolf" => (8, 0, 0),
        WolfTame = "wolf_tame" => (40, 0, WEARS_WOLF_ARMOR),
        Zoglin = "zoglin" => (40, 0, HOSTILE | UNDEAD | FIRE_IMMUNE),
        Zombie = "zombie" => (20, 2, HOSTILE | UNDEAD | MAY_LEAD | WEARS_ARMOR),
        ZombieHorse = "zombie_horse" => (25, 0, HOSTILE | UNDEAD | HEALS_SLOWLY | WEARS_BODY_ARMOR),
        ZombieNautilus = "zombie_nautilus" => (15, 0, HOSTILE | UNDEAD | AQUATIC | WEARS_BODY_ARMOR),
        ZombieVillager = "zombie_villager" => (20, 2, HOSTILE | UNDEAD | MAY_LEAD | WEARS_ARMOR),
        ZombifiedPiglin = "zombified_piglin" => (20, 2, HOSTILE | UNDEAD | FIRE_IMMUNE | MAY_LEAD | WEARS_ARMOR),
    }
}

impl Creature {
    /// Its health in Java, or the most where that varies.
    ///
    /// ```
    /// use armorlab::fight::Creature;
    ///
    /// assert_eq!((Creature::Enderman.health(), Creature::Warden.health()), (40.0, 500.0));
    /// ```
    pub fn health(self) -> f32 {
        self.row().0.into()
    }

    /// The armor points that it has with nothing on.
    ///
    /// ```
    /// use armorlab::fight::Creature;
    ///
    /// assert_eq!((Creature::Zombie.natural_armor(), Creature::Skeleton.natural_armor()), (2, 0));
    /// ```
    pub fn natural_armor(self) -> u8 {
        self.row().1
    }

    pub(crate) fn has_any(self, traits: Traits) -> bool {
        self.row().2 & traits != 0
    }

    /// The armor points and toughness of its body armor of a material, if there is such a piece.
    pub(crate) fn body_armor(self, material: Material) -> Option<(u8, u8)> {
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
        Some((points, material.toughness()))
    }
}
