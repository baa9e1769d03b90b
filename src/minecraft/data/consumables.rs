//! What a player eats and drinks.

use super::{Edition, Effect};
use crate::minecraft::editions::Fights;

/// Each effect, with its level and its ticks.
pub(super) type Doses = &'static [(Effect, u8, u16)];

pub(super) struct Row {
    pub food: u8,
    pub saturation: f32,
    pub ticks: u8,
    pub needs_hunger: bool,
    pub is_potion: bool,
    doses: Doses,
    /// That it gives its effects, in percent.
    pub chance: u8,
}

const fn food(food: u8, saturation: f32) -> Row {
    Row { food, saturation, ticks: 32, needs_hunger: true, is_potion: false, doses: &[], chance: 100 }
}

const fn potion(doses: Doses) -> Row {
    Row { is_potion: true, ..food(0, 0.0).even_when_full().giving(doses) }
}

impl Row {
    const fn taking(self, ticks: u8) -> Self {
        Self { ticks, ..self }
    }

    const fn even_when_full(self) -> Self {
        Self { needs_hunger: false, ..self }
    }

    const fn giving(self, doses: Doses) -> Self {
        Self { doses, ..self }
    }

    const fn by_chance(self, chance: u8) -> Self {
        Self { chance, ..self }
    }
}

ids! {
    /// A food, milk, or a potion by the id of its contents. A suspicious stew is taken to have no effect.
    pub enum Consumable("consumable"): Row {
        Apple = "apple" => food(4, 2.4),
        BakedPotato = "baked_potato" => food(5, 6.0),
        Beef = "beef" => food(3, 1.800_000_1),
        Beetroot = "beetroot" => food(1, 1.2),
        BeetrootSoup = "beetroot_soup" => food(6, 7.200_000_3),
        Bread = "bread" => food(5, 6.0),
        Carrot = "carrot" => food(3, 3.600_000_1),
        Chicken = "chicken" => food(2, 1.2).giving(&[(Effect::Hunger, 1, 600)]).by_chance(30),
        ChorusFruit = "chorus_fruit" => food(4, 2.4).even_when_full(),
        Cod = "cod" => food(2, 0.4),
        CookedBeef = "cooked_beef" => food(8, 12.8),
        CookedChicken = "cooked_chicken" => food(6, 7.200_000_3),
        CookedCod = "cooked_cod" => food(5, 6.0),
        CookedMutton = "cooked_mutton" => food(6, 9.6),
        CookedPorkchop = "cooked_porkchop" => food(8, 12.8),
        CookedRabbit = "cooked_rabbit" => food(5, 6.0),
        CookedSalmon = "cooked_salmon" => food(6, 9.6),
        Cookie = "cookie" => food(2, 0.4),
        DriedKelp = "dried_kelp" => food(1, 0.6).taking(16),
        EnchantedGoldenApple = "enchanted_golden_apple" => food(4, 9.6).even_when_full().giving(&[(Effect::Regeneration, 2, 400), (Effect::Resistance, 1, 6000), (Effect::FireResistance, 1, 6000), (Effect::Absorption, 4, 2400)]),
        GlowBerries = "glow_berries" => food(2, 0.4),
        GoldenApple = "golden_apple" => food(4, 9.6).even_when_full().giving(&[(Effect::Regeneration, 2, 100), (Effect::Absorption, 1, 2400)]),
        GoldenCarrot = "golden_carrot" => food(6, 14.400_001),
        HoneyBottle = "honey_bottle" => food(6, 1.2).taking(40).even_when_full(),
        MelonSlice = "melon_slice" => food(2, 1.2),
        MilkBucket = "milk_bucket" => food(0, 0.0).even_when_full(),
        MushroomStew = "mushroom_stew" => food(6, 7.200_000_3),
        Mutton = "mutton" => food(2, 1.2),
        PoisonousPotato = "poisonous_potato" => food(2, 1.2).giving(&[(Effect::Poison, 1, 100)]).by_chance(60),
        Porkchop = "porkchop" => food(3, 1.800_000_1),
        Potato = "potato" => food(1, 0.6),
        Pufferfish = "pufferfish" => food(1, 0.2).giving(&[(Effect::Poison, 2, 1200), (Effect::Hunger, 3, 300), (Effect::Nausea, 1, 300)]),
        PumpkinPie = "pumpkin_pie" => food(8, 4.8),
        Rabbit = "rabbit" => food(3, 1.800_000_1),
        RabbitStew = "rabbit_stew" => food(10, 12.0),
        RottenFlesh = "rotten_flesh" => food(4, 0.8).giving(&[(Effect::Hunger, 1, 600)]).by_chance(80),
        Salmon = "salmon" => food(2, 0.4),
        SpiderEye = "spider_eye" => food(2, 3.2).giving(&[(Effect::Poison, 1, 100)]),
        SuspiciousStew = "suspicious_stew" => food(6, 7.200_000_3).even_when_full(),
        SweetBerries = "sweet_berries" => food(2, 0.4),
        TropicalFish = "tropical_fish" => food(1, 0.2),
        FireResistance = "fire_resistance" => potion(&[(Effect::FireResistance, 1, 3600)]),
        LongFireResistance = "long_fire_resistance" => potion(&[(Effect::FireResistance, 1, 9600)]),
        Swiftness = "swiftness" => potion(&[(Effect::Speed, 1, 3600)]),
        LongSwiftness = "long_swiftness" => potion(&[(Effect::Speed, 1, 9600)]),
        StrongSwiftness = "strong_swiftness" => potion(&[(Effect::Speed, 2, 1800)]),
        Slowness = "slowness" => potion(&[(Effect::Slowness, 1, 1800)]),
        LongSlowness = "long_slowness" => potion(&[(Effect::Slowness, 1, 4800)]),
        StrongSlowness = "strong_slowness" => potion(&[(Effect::Slowness, 4, 400)]),
        TurtleMaster = "turtle_master" => potion(&[(Effect::Slowness, 4, 400), (Effect::Resistance, 3, 400)]),
        LongTurtleMaster = "long_turtle_master" => potion(&[(Effect::Slowness, 4, 800), (Effect::Resistance, 3, 800)]),
        StrongTurtleMaster = "strong_turtle_master" => potion(&[(Effect::Slowness, 6, 400), (Effect::Resistance, 4, 400)]),
        Healing = "healing" => potion(&[(Effect::InstantHealth, 1, 1)]),
        StrongHealing = "strong_healing" => potion(&[(Effect::InstantHealth, 2, 1)]),
        Harming = "harming" => potion(&[(Effect::InstantDamage, 1, 1)]),
        StrongHarming = "strong_harming" => potion(&[(Effect::InstantDamage, 2, 1)]),
        Poison = "poison" => potion(&[(Effect::Poison, 1, 900)]),
        LongPoison = "long_poison" => potion(&[(Effect::Poison, 1, 1800)]),
        StrongPoison = "strong_poison" => potion(&[(Effect::Poison, 2, 432)]),
        Regeneration = "regeneration" => potion(&[(Effect::Regeneration, 1, 900)]),
        LongRegeneration = "long_regeneration" => potion(&[(Effect::Regeneration, 1, 1800)]),
        StrongRegeneration = "strong_regeneration" => potion(&[(Effect::Regeneration, 2, 450)]),
        Strength = "strength" => potion(&[(Effect::Strength, 1, 3600)]),
        LongStrength = "long_strength" => potion(&[(Effect::Strength, 1, 9600)]),
        StrongStrength = "strong_strength" => potion(&[(Effect::Strength, 2, 1800)]),
        Weakness = "weakness" => potion(&[(Effect::Weakness, 1, 1800)]),
        LongWeakness = "long_weakness" => potion(&[(Effect::Weakness, 1, 4800)]),
        SlowFalling = "slow_falling" => potion(&[(Effect::SlowFalling, 1, 1800)]),
        LongSlowFalling = "long_slow_falling" => potion(&[(Effect::SlowFalling, 1, 4800)]),
    }
}

/// Those whose rules were read in 1.8.9, and three plain foods that are taken to be as today.
const OF_OLD_DUELS: &[Consumable] = {
    use Consumable as C;
    &[
        C::GoldenApple,
        C::EnchantedGoldenApple,
        C::Bread,
        C::CookedBeef,
        C::GoldenCarrot,
        C::Healing,
        C::StrongHealing,
        C::Regeneration,
        C::LongRegeneration,
        C::StrongRegeneration,
        C::Strength,
        C::LongStrength,
        C::StrongStrength,
        C::FireResistance,
        C::LongFireResistance,
    ]
};

impl Consumable {
    /// Whether an edition has it, and its rule there is known.
    ///
    /// ```
    /// use armorlab::fight::{Consumable::{GoldenApple, HoneyBottle}, Edition};
    ///
    /// assert_eq!((GoldenApple.is_in(Edition::Java1_8), HoneyBottle.is_in(Edition::Java1_8)), (true, false));
    /// ```
    pub fn is_in(self, edition: Edition) -> bool {
        match edition.fights() {
            Fights::Whole => true,
            Fights::OldDuels => OF_OLD_DUELS.contains(&self),
            Fights::MeleeHits | Fights::Unknown => false,
        }
    }

    /// Whether it is a potion, which may also be thrown.
    ///
    /// ```
    /// use armorlab::fight::Consumable;
    ///
    /// assert_eq!((Consumable::StrongHealing.is_potion(), Consumable::HoneyBottle.is_potion()), (true, false));
    /// ```
    pub fn is_potion(self) -> bool {
        self.row().is_potion
    }

    pub(super) fn facts(self) -> &'static Row {
        self.row()
    }

    pub(super) fn doses(self, edition: Edition) -> Doses {
        match (self, edition.fights()) {
            (Self::EnchantedGoldenApple, Fights::OldDuels) => &[
                (Effect::Absorption, 1, 2400),
                (Effect::Regeneration, 5, 600),
                (Effect::Resistance, 1, 6000),
                (Effect::FireResistance, 1, 6000),
            ],
            (Self::LongRegeneration, Fights::OldDuels) => &[(Effect::Regeneration, 1, 2400)],
            _ => self.row().doses,
        }
    }

    /// Whether it heals, or gives an effect that helps in a fight.
    pub(crate) fn helps(self) -> bool {
        use Effect as E;
        let helps = |(effect, ..): &(Effect, u8, u16)| {
            matches!(effect, E::InstantHealth | E::Regeneration | E::Resistance | E::FireResistance | E::Strength)
        };
        self.row().doses.iter().any(helps) || matches!(self, Self::MilkBucket | Self::HoneyBottle)
    }

    pub(crate) fn feeds(self) -> bool {
        self.row().food > 0
    }
}
