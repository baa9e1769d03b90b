//! What a player eats and drinks.

use super::effects::{Dose, Effect};

#[derive(Clone, Copy)]
pub(crate) struct Facts {
    pub food: u8,
    pub saturation: f32,
    /// That it takes to finish.
    pub ticks: u8,
    pub needs_hunger: bool,
    pub is_potion: bool,
    pub doses: &'static [Dose],
    /// That it gives its effects, in percent.
    pub chance: u8,
}

const FOOD: Facts =
    Facts { food: 0, saturation: 0.0, ticks: 32, needs_hunger: true, is_potion: false, doses: &[], chance: 100 };

const fn potion(doses: &'static [Dose]) -> Facts {
    Facts { is_potion: true, ..FOOD.even_when_full().giving(doses) }
}

impl Facts {
    const fn taking(self, ticks: u8) -> Self {
        Self { ticks, ..self }
    }

    const fn even_when_full(self) -> Self {
        Self { needs_hunger: false, ..self }
    }

    pub(in crate::minecraft) const fn giving(self, doses: &'static [Dose]) -> Self {
        Self { doses, ..self }
    }

    const fn by_chance(self, chance: u8) -> Self {
        Self { chance, ..self }
    }
}

ids! {
    /// A food, milk, or a potion by the id of its contents. A suspicious stew is taken to have no effect.
    pub enum Consumable("consumable"): Facts {
        Apple = "apple" => Facts { food: 4, saturation: 2.4, ..FOOD },
        BakedPotato = "baked_potato" => Facts { food: 5, saturation: 6.0, ..FOOD },
        Beef = "beef" => Facts { food: 3, saturation: 1.800_000_1, ..FOOD },
        Beetroot = "beetroot" => Facts { food: 1, saturation: 1.2, ..FOOD },
        BeetrootSoup = "beetroot_soup" => Facts { food: 6, saturation: 7.200_000_3, ..FOOD },
        Bread = "bread" => Facts { food: 5, saturation: 6.0, ..FOOD },
        Carrot = "carrot" => Facts { food: 3, saturation: 3.600_000_1, ..FOOD },
        Chicken = "chicken" => Facts { food: 2, saturation: 1.2, ..FOOD }.giving(&[Dose { effect: Effect::Hunger, level: 1, ticks: 600 }]).by_chance(30),
        ChorusFruit = "chorus_fruit" => Facts { food: 4, saturation: 2.4, ..FOOD }.even_when_full(),
        Cod = "cod" => Facts { food: 2, saturation: 0.4, ..FOOD },
        CookedBeef = "cooked_beef" => Facts { food: 8, saturation: 12.8, ..FOOD },
        CookedChicken = "cooked_chicken" => Facts { food: 6, saturation: 7.200_000_3, ..FOOD },
        CookedCod = "cooked_cod" => Facts { food: 5, saturation: 6.0, ..FOOD },
        CookedMutton = "cooked_mutton" => Facts { food: 6, saturation: 9.6, ..FOOD },
        CookedPorkchop = "cooked_porkchop" => Facts { food: 8, saturation: 12.8, ..FOOD },
        CookedRabbit = "cooked_rabbit" => Facts { food: 5, saturation: 6.0, ..FOOD },
        CookedSalmon = "cooked_salmon" => Facts { food: 6, saturation: 9.6, ..FOOD },
        Cookie = "cookie" => Facts { food: 2, saturation: 0.4, ..FOOD },
        DriedKelp = "dried_kelp" => Facts { food: 1, saturation: 0.6, ..FOOD }.taking(16),
        EnchantedGoldenApple = "enchanted_golden_apple" => Facts { food: 4, saturation: 9.6, ..FOOD }.even_when_full().giving(&[Dose { effect: Effect::Regeneration, level: 2, ticks: 400 }, Dose { effect: Effect::Resistance, level: 1, ticks: 6000 }, Dose { effect: Effect::FireResistance, level: 1, ticks: 6000 }, Dose { effect: Effect::Absorption, level: 4, ticks: 2400 }]),
        GlowBerries = "glow_berries" => Facts { food: 2, saturation: 0.4, ..FOOD },
        GoldenApple = "golden_apple" => Facts { food: 4, saturation: 9.6, ..FOOD }.even_when_full().giving(&[Dose { effect: Effect::Regeneration, level: 2, ticks: 100 }, Dose { effect: Effect::Absorption, level: 1, ticks: 2400 }]),
        GoldenCarrot = "golden_carrot" => Facts { food: 6, saturation: 14.400_001, ..FOOD },
        HoneyBottle = "honey_bottle" => Facts { food: 6, saturation: 1.2, ..FOOD }.taking(40).even_when_full(),
        MelonSlice = "melon_slice" => Facts { food: 2, saturation: 1.2, ..FOOD },
        MilkBucket = "milk_bucket" => Facts { food: 0, saturation: 0.0, ..FOOD }.even_when_full(),
        MushroomStew = "mushroom_stew" => Facts { food: 6, saturation: 7.200_000_3, ..FOOD },
        Mutton = "mutton" => Facts { food: 2, saturation: 1.2, ..FOOD },
        PoisonousPotato = "poisonous_potato" => Facts { food: 2, saturation: 1.2, ..FOOD }.giving(&[Dose { effect: Effect::Poison, level: 1, ticks: 100 }]).by_chance(60),
        Porkchop = "porkchop" => Facts { food: 3, saturation: 1.800_000_1, ..FOOD },
        Potato = "potato" => Facts { food: 1, saturation: 0.6, ..FOOD },
        Pufferfish = "pufferfish" => Facts { food: 1, saturation: 0.2, ..FOOD }.giving(&[Dose { effect: Effect::Poison, level: 2, ticks: 1200 }, Dose { effect: Effect::Hunger, level: 3, ticks: 300 }, Dose { effect: Effect::Nausea, level: 1, ticks: 300 }]),
        PumpkinPie = "pumpkin_pie" => Facts { food: 8, saturation: 4.8, ..FOOD },
        Rabbit = "rabbit" => Facts { food: 3, saturation: 1.800_000_1, ..FOOD },
        RabbitStew = "rabbit_stew" => Facts { food: 10, saturation: 12.0, ..FOOD },
        RottenFlesh = "rotten_flesh" => Facts { food: 4, saturation: 0.8, ..FOOD }.giving(&[Dose { effect: Effect::Hunger, level: 1, ticks: 600 }]).by_chance(80),
        Salmon = "salmon" => Facts { food: 2, saturation: 0.4, ..FOOD },
        SpiderEye = "spider_eye" => Facts { food: 2, saturation: 3.2, ..FOOD }.giving(&[Dose { effect: Effect::Poison, level: 1, ticks: 100 }]),
        SuspiciousStew = "suspicious_stew" => Facts { food: 6, saturation: 7.200_000_3, ..FOOD }.even_when_full(),
        SweetBerries = "sweet_berries" => Facts { food: 2, saturation: 0.4, ..FOOD },
        TropicalFish = "tropical_fish" => Facts { food: 1, saturation: 0.2, ..FOOD },
        FireResistance = "fire_resistance" => potion(&[Dose { effect: Effect::FireResistance, level: 1, ticks: 3600 }]),
        LongFireResistance = "long_fire_resistance" => potion(&[Dose { effect: Effect::FireResistance, level: 1, ticks: 9600 }]),
        Swiftness = "swiftness" => potion(&[Dose { effect: Effect::Speed, level: 1, ticks: 3600 }]),
        LongSwiftness = "long_swiftness" => potion(&[Dose { effect: Effect::Speed, level: 1, ticks: 9600 }]),
        StrongSwiftness = "strong_swiftness" => potion(&[Dose { effect: Effect::Speed, level: 2, ticks: 1800 }]),
        Slowness = "slowness" => potion(&[Dose { effect: Effect::Slowness, level: 1, ticks: 1800 }]),
        LongSlowness = "long_slowness" => potion(&[Dose { effect: Effect::Slowness, level: 1, ticks: 4800 }]),
        StrongSlowness = "strong_slowness" => potion(&[Dose { effect: Effect::Slowness, level: 4, ticks: 400 }]),
        TurtleMaster = "turtle_master" => potion(&[Dose { effect: Effect::Slowness, level: 4, ticks: 400 }, Dose { effect: Effect::Resistance, level: 3, ticks: 400 }]),
        LongTurtleMaster = "long_turtle_master" => potion(&[Dose { effect: Effect::Slowness, level: 4, ticks: 800 }, Dose { effect: Effect::Resistance, level: 3, ticks: 800 }]),
        StrongTurtleMaster = "strong_turtle_master" => potion(&[Dose { effect: Effect::Slowness, level: 6, ticks: 400 }, Dose { effect: Effect::Resistance, level: 4, ticks: 400 }]),
        Healing = "healing" => potion(&[Dose { effect: Effect::InstantHealth, level: 1, ticks: 1 }]),
        StrongHealing = "strong_healing" => potion(&[Dose { effect: Effect::InstantHealth, level: 2, ticks: 1 }]),
        Harming = "harming" => potion(&[Dose { effect: Effect::InstantDamage, level: 1, ticks: 1 }]),
        StrongHarming = "strong_harming" => potion(&[Dose { effect: Effect::InstantDamage, level: 2, ticks: 1 }]),
        Poison = "poison" => potion(&[Dose { effect: Effect::Poison, level: 1, ticks: 900 }]),
        LongPoison = "long_poison" => potion(&[Dose { effect: Effect::Poison, level: 1, ticks: 1800 }]),
        StrongPoison = "strong_poison" => potion(&[Dose { effect: Effect::Poison, level: 2, ticks: 432 }]),
        Regeneration = "regeneration" => potion(&[Dose { effect: Effect::Regeneration, level: 1, ticks: 900 }]),
        LongRegeneration = "long_regeneration" => potion(&[Dose { effect: Effect::Regeneration, level: 1, ticks: 1800 }]),
        StrongRegeneration = "strong_regeneration" => potion(&[Dose { effect: Effect::Regeneration, level: 2, ticks: 450 }]),
        Strength = "strength" => potion(&[Dose { effect: Effect::Strength, level: 1, ticks: 3600 }]),
        LongStrength = "long_strength" => potion(&[Dose { effect: Effect::Strength, level: 1, ticks: 9600 }]),
        StrongStrength = "strong_strength" => potion(&[Dose { effect: Effect::Strength, level: 2, ticks: 1800 }]),
        Weakness = "weakness" => potion(&[Dose { effect: Effect::Weakness, level: 1, ticks: 1800 }]),
        LongWeakness = "long_weakness" => potion(&[Dose { effect: Effect::Weakness, level: 1, ticks: 4800 }]),
        SlowFalling = "slow_falling" => potion(&[Dose { effect: Effect::SlowFalling, level: 1, ticks: 1800 }]),
        LongSlowFalling = "long_slow_falling" => potion(&[Dose { effect: Effect::SlowFalling, level: 1, ticks: 4800 }]),
    }
}

impl Consumable {
    /// Whether it is a potion, which may also be thrown.
    ///
    /// ```
    /// use armorlab::minecraft::Consumable;
    ///
    /// assert_eq!((Consumable::StrongHealing.is_potion(), Consumable::HoneyBottle.is_potion()), (true, false));
    /// ```
    pub fn is_potion(self) -> bool {
        self.row().is_potion
    }

    pub(in crate::minecraft) const fn today(self) -> &'static Facts {
        self.row()
    }

    /// Whether it heals, or gives an effect that helps in a fight.
    pub(crate) fn helps(self) -> bool {
        use Effect as E;
        let helps = |Dose { effect, .. }: &Dose| {
            matches!(effect, E::InstantHealth | E::Regeneration | E::Resistance | E::FireResistance | E::Strength)
        };
        self.row().doses.iter().any(helps) || matches!(self, Self::MilkBucket | Self::HoneyBottle)
    }

    pub(crate) fn feeds(self) -> bool {
        self.row().food > 0
    }
}
