//! The path of a hit through a player's defenses. Every operation is `f32` and rounds in the game's order:
//! rewriting a formula here changes who survives.

use std::ops::{Add, RangeInclusive};

use super::attack::Strike;
use super::data::damage_types as tag;
use super::editions::{Armor, Blocking, Fights, Helmet};
use super::wear::Cost;
use super::{
    DamageType, Difficulty, Edition, Enchantment, Gear, Hit, ItemKind, ItemStack, Material, PerSlot, Player, Slot,
};
use crate::Id;

const ARMOR_CAP: f32 = 30.0;
const TOUGHNESS_CAP: f32 = 20.0;
const BREACH_A_LEVEL: f32 = 0.15;
const POINTS_CAP: u32 = 20;
/// 1.8.9 caps the sum here, rolls, and then applies `POINTS_CAP`.
const POINTS_CAP_BEFORE_ROLL: u32 = 25;

/// The enchantment, the tag that it needs, its points a level, and its factor in 1.8.9.
const PROTECTIONS: [(Enchantment, tag::Tags, u32, f32); 5] = [
    (Enchantment::Protection, 0, 1, 0.75),
    (Enchantment::FireProtection, tag::FIRE, 2, 1.25),
    (Enchantment::BlastProtection, tag::EXPLOSION, 2, 1.5),
    (Enchantment::ProjectileProtection, tag::PROJECTILE, 2, 1.5),
    (Enchantment::FeatherFalling, tag::FALL, 3, 2.5),
];

ids! {
    /// What cancelled a hit before it reached the armor.
    pub enum Stopper("stopper") {
        Peaceful = "peaceful",
        FireResistance = "fire_resistance",
        FrostWalker = "frost_walker",
        /// Any leather piece prevents freezing.
        Leather = "leather",
        Shield = "shield",
        InvulnerabilityFrames = "invulnerability_frames",
        /// Poison and hunger stop at low health.
        LowHealth = "low_health",
    }
}

/// All that the path needs to know of some pieces. Adding two gives the totals of both.
#[derive(Clone, Copy, Default)]
pub(crate) struct Totals {
    pub armor: u8,
    pub toughness: u8,
    points: [u32; PROTECTIONS.len()],
    pub head_item: bool,
    leather: bool,
    frost_walker: bool,
}

impl Totals {
    pub fn of(gear: &Gear, edition: Edition) -> Self {
        gear.worn().map(|piece| Self::of_piece(piece, edition)).fold(Self::default(), Add::add)
    }

    pub fn of_piece(piece: &ItemStack, edition: Edition) -> Self {
        if piece.is_empty() {
            return Self::default();
        }
        let points = PROTECTIONS.map(|(enchantment, _, per_level, factor)| match piece.level(enchantment) {
            0 => 0,
            level if !edition.rolls_protection() => level * per_level,
            level => ((6 + level * level) as f32 / 3.0 * factor) as u32,
        });
        Self {
            armor: piece.item.defense(),
            toughness: piece.item.toughness(),
            points,
            head_item: piece.item.kind().slot() == Some(Slot::Head),
            leather: piece.item.material() == Material::Leather,
            frost_walker: piece.item.kind() == ItemKind::Boots && piece.level(Enchantment::FrostWalker) > 0,
        }
    }

    pub fn immunity(&self, kind: DamageType) -> Option<Stopper> {
        if self.frost_walker && kind.has_any(tag::BURNS_FROM_STEPPING) {
            Some(Stopper::FrostWalker)
        } else {
            (self.leather && kind.has_any(tag::FREEZING)).then_some(Stopper::Leather)
        }
    }

    /// Protection points against a type, before any cap.
    pub fn points(&self, kind: DamageType) -> u32 {
        if kind.has_any(tag::BYPASSES_EFFECTS | tag::BYPASSES_ENCHANTMENTS | tag::BYPASSES_INVULNERABILITY) {
            return 0;
        }
        let counted =
            PROTECTIONS.iter().zip(self.points).filter(|((_, needs, ..), _)| *needs == 0 || kind.has_any(*needs));
        counted.map(|(_, points)| points).sum()
    }
}

impl Add for Totals {
    type Output = Self;

    fn add(mut self, other: Self) -> Self {
        self.armor += other.armor;
        self.toughness += other.toughness;
        for (sum, points) in self.points.iter_mut().zip(other.points) {
            *sum += points;
        }
        self.head_item |= other.head_item;
        self.leather |= other.leather;
        self.frost_walker |= other.frost_walker;
        self
    }
}

impl Player {
    fn capped(&self, total: f32, cap: f32) -> f32 {
        if self.uncapped { total } else { total.min(cap) }
    }

    /// Whether the game's caps take something off a modded total.
    pub(crate) fn is_capped(&self) -> bool {
        let loses = |total: Option<f32>, cap| total.is_some_and(|total| self.capped(total, cap) < total);
        loses(self.armor.map(f32::floor), ARMOR_CAP) || loses(self.toughness, TOUGHNESS_CAP)
    }
}

/// The running damage at each stage up to Resistance. Stages that a hit never reached hold 0.
#[derive(Default)]
pub(crate) struct Steps {
    pub incoming: f32,
    pub on_helmet: f32,
    /// What invulnerability frames compare, and remember.
    pub against_frames: f32,
    pub before_armor: f32,
    pub after_armor: f32,
    pub after_resistance: f32,
    pub stopped_by: Option<Stopper>,
}

/// A defender with their gear summed up, in a world.
#[derive(Clone, Copy)]
pub(crate) struct Target<'a> {
    pub defender: &'a Player,
    pub totals: Totals,
    pub difficulty: Difficulty,
    pub edition: Edition,
}

impl<'a> Target<'a> {
    pub fn new(defender: &'a Player, difficulty: Difficulty, edition: Edition) -> Self {
        Self { defender, totals: Totals::of(&defender.gear, edition), difficulty, edition }
    }

    pub fn armor(&self) -> f32 {
        self.defender.capped(self.defender.armor.unwrap_or(self.totals.armor.into()), ARMOR_CAP).floor()
    }

    pub fn toughness(&self) -> f32 {
        if !self.edition.has_toughness() {
            return 0.0;
        }
        self.defender.capped(self.defender.toughness.unwrap_or(self.totals.toughness.into()), TOUGHNESS_CAP)
    }

    fn is_rolled(&self) -> bool {
        self.edition.rolls_protection()
    }

    /// The most protection points that count.
    pub fn points_cap(&self) -> u32 {
        if self.is_rolled() { POINTS_CAP_BEFORE_ROLL } else { POINTS_CAP }
    }

    /// The equally likely protection points of a hit, from the unluckiest up.
    pub fn rolls(&self, kind: DamageType) -> RangeInclusive<u32> {
        let points = self.totals.points(kind).min(self.points_cap());
        if self.is_rolled() { points.div_ceil(2)..=points } else { points..=points }
    }

    pub fn protect(&self, damage: f32, roll: u32) -> f32 {
        let points = roll.min(POINTS_CAP) as f32;
        match roll {
            0 => damage,
            _ if self.is_rolled() => damage * (25.0 - points) / 25.0,
            _ => damage * (1.0 - points / 25.0),
        }
    }

    /// The least final damage that a hit can come to: on the luckiest roll, or by the mildest reading of Breach.
    pub fn mildest(&self, hit: &Hit, steps: &Steps) -> f32 {
        let points = *self.rolls(hit.kind).end();
        let in_order = self.protect(steps.after_resistance, points);
        if !self.is_breach_disputed(hit) {
            return in_order;
        }
        // Breach takes a share of what the armor stops.
        let damage = steps.before_armor;
        let stopped = self.armor_share(damage) * (1.0 - BREACH_A_LEVEL * hit.breach as f32).max(0.0);
        self.protect(self.through_resistance(damage * (1.0 - stopped), hit.kind), points).min(in_order)
    }

    fn is_breach_disputed(&self, hit: &Hit) -> bool {
        let meets_armor = hit.breach > 0 && !hit.kind.bypasses_armor(self.edition);
        meets_armor && self.edition.rules().armor == Armor::PiercedWithDisputedBreach
    }

    /// Whether sources differ on what a strike does, so that its figures are an estimate.
    pub fn is_disputed(&self, strike: &Strike) -> bool {
        strike.is_disputed || self.is_breach_disputed(&strike.hit)
    }

    /// Whether the defender's health is so low that a hazard such as poison leaves them alone.
    pub fn is_spared(&self, strike: &Strike) -> bool {
        self.defender.health <= strike.stops_at_health
    }

    /// The damage of a strike at its strongest, averaged over the rolls of 1.8.9.
    pub fn expected_damage(&self, strike: &Strike) -> f64 {
        if self.is_spared(strike) {
            return 0.0;
        }
        let of_hit = |hit: &Hit| {
            let damage = self.steps(hit).after_resistance;
            let rolls = self.rolls(hit.kind);
            let count = f64::from(rolls.end() - rolls.start() + 1);
            rolls.map(|roll| f64::from(self.protect(damage, roll))).sum::<f64>() / count
        };
        strike.opening.as_ref().map_or(0.0, of_hit) + of_hit(&strike.hit)
    }

    pub fn steps(&self, hit: &Hit) -> Steps {
        let mut steps = Steps::default();
        let kind = hit.kind;
        if hit.amount == 0.0 {
            return steps;
        }
        let mut damage = hit.after_difficulty(self.difficulty, self.edition);
        steps.incoming = damage;
        steps.stopped_by = if damage == 0.0 { Some(Stopper::Peaceful) } else { self.immunity(kind) };
        if steps.stopped_by.is_some() {
            return steps;
        }
        if kind.has_any(tag::DAMAGES_HELMET) && self.totals.head_item {
            let softens = self.edition.rules().helmet != Helmet::OnlyWears;
            if softens || damage > hit.previous {
                steps.on_helmet = damage;
            }
            if softens {
                damage *= 0.75;
            }
        }
        steps.against_frames = damage;
        if damage <= hit.previous {
            steps.stopped_by = Some(Stopper::InvulnerabilityFrames);
            return steps;
        }
        damage -= hit.previous;
        let bypasses_armor = kind.bypasses_armor(self.edition);
        if self.edition.rules().blocking == Blocking::Sword && self.defender.blocking && !bypasses_armor {
            damage = f32::midpoint(1.0, damage);
        }
        steps.before_armor = damage;
        steps.after_armor = if bypasses_armor { damage } else { self.through_armor(damage, hit.breach) };
        steps.after_resistance = self.through_resistance(steps.after_armor, kind);
        steps
    }

    /// What a hit costs each piece, before Unbreaking.
    pub fn wear(&self, kind: DamageType, steps: &Steps) -> PerSlot<u32> {
        // Recordings show the wear of blows alone.
        if self.edition.is_recorded() && !kind.is_a_blow() {
            return PerSlot::default();
        }
        let on_all = if kind.bypasses_armor(self.edition) { 0 } else { Cost::QuarterOfHit.wear(steps.before_armor) };
        let from_above = match self.edition.rules().helmet {
            Helmet::Softens | Helmet::OnlyWears => Cost::QuarterOfHit.wear(steps.on_helmet),
            Helmet::SoftensAndCracks => (6.0 * steps.on_helmet) as u32,
        };
        let is_fire = kind.has_any(tag::FIRE);
        PerSlot::from_fn(|slot| {
            let item = self.defender.gear.get(slot).item;
            match slot {
                _ if !item.is_armor() || (is_fire && item.material() == Material::Netherite) => 0,
                Slot::Head => from_above + on_all,
                _ => on_all,
            }
        })
    }

    /// The game wears armor before it counts enchantments, so a piece that a hit is sure to break adds no points against it.
    pub fn after_wear(&self, kind: DamageType, steps: &Steps) -> Self {
        let (wear, mut totals) = (self.wear(kind, steps), self.totals);
        let stays = |slot: &&Slot| {
            let piece = self.defender.gear.get(**slot);
            let is_worn_out = wear.get(**slot) > 0 && piece.damage + wear.get(**slot) >= piece.item.durability();
            !is_worn_out || piece.level(Enchantment::Unbreaking) > 0
        };
        if self.edition.fights() == Fights::Whole && !Slot::ALL.iter().all(|slot| stays(&slot)) {
            let left = Slot::ALL
                .iter()
                .filter(stays)
                .map(|&slot| Totals::of_piece(self.defender.gear.get(slot), self.edition));
            totals.points = left.fold(Totals::default(), Add::add).points;
        }
        Self { totals, ..*self }
    }

    fn immunity(&self, kind: DamageType) -> Option<Stopper> {
        let shield = self.edition.has_shields() && self.defender.blocking;
        if self.defender.fire_resistance && kind.has_any(tag::FIRE) {
            Some(Stopper::FireResistance)
        } else if shield && !kind.bypasses_shield(self.edition) {
            Some(Stopper::Shield)
        } else {
            self.totals.immunity(kind)
        }
    }

    fn through_armor(&self, damage: f32, breach: u32) -> f32 {
        if self.edition.rules().armor == Armor::Flat {
            return damage * (25.0 - self.armor()).max(0.0) / 25.0;
        }
        let mut fraction = self.armor_share(damage);
        if breach > 0 {
            fraction = (fraction + (-BREACH_A_LEVEL + -BREACH_A_LEVEL * (breach - 1) as f32)).max(0.0);
        }
        damage * (1.0 - fraction)
    }

    /// The share of a hit that armor which can be pierced stops.
    fn armor_share(&self, damage: f32) -> f32 {
        let armor = self.armor();
        (armor - damage / (2.0 + self.toughness() / 4.0)).max(armor * 0.2).min(20.0) / 25.0
    }

    fn through_resistance(&self, damage: f32, kind: DamageType) -> f32 {
        let level = self.defender.resistance;
        if level == 0 || kind.has_any(tag::BYPASSES_EFFECTS | tag::BYPASSES_RESISTANCE) {
            return damage;
        }
        damage * (25.0 - 5.0 * level as f32).max(0.0) / 25.0
    }
}
