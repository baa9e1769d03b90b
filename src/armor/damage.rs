use macro_rules_attribute::apply;

use super::Encounter;
use crate::Result;
use crate::minecraft::attack::Strike;
use crate::minecraft::steps::{Steps, Target};
use crate::minecraft::vitals::Vitals;
use crate::minecraft::wear::Cost;
use crate::minecraft::{Difficulty, Edition, Hit, PerSlot, Player, Stopper};

/// Two orders of the same steps differ by less than this share in `f32`.
const NOISE: f32 = 1e-5;

/// A player and one hit.
#[apply(input)]
#[derive(Copy)]
pub struct Scenario {
    /// By default a healthy player with no gear.
    pub defender: Player,
    /// By default a melee hit of 1.
    pub hit: Hit,
    /// By default `normal`.
    pub difficulty: Difficulty,
    /// By default `26.2`.
    pub edition: Edition,
}

impl Default for Scenario {
    fn default() -> Self {
        let Encounter { defender, difficulty, edition, .. } = Encounter::default();
        Self { defender, hit: Hit::default(), difficulty, edition }
    }
}

/// What a hit does. In 1.8.9, where Protection is rolled, the figures are those of the unluckiest roll. In an
/// estimate they are those of the harshest sources.
#[apply(output)]
pub struct Damage {
    /// The hit after difficulty.
    pub incoming: f32,
    /// What reaches the armor, after the helmet's share, invulnerability frames and a sword's block.
    pub before_armor: f32,
    /// After armor, toughness and Breach.
    pub after_armor: f32,
    /// After armor and Protection, as if there were no Resistance. The game applies Resistance first.
    pub after_protection: f32,
    /// The final damage, which absorption and then health pay.
    pub damage: f32,
    /// The final damage in hearts.
    pub hearts: f32,
    /// The share of the incoming hit that was stopped.
    pub blocked: f64,
    /// The armor points that counted.
    pub armor: f32,
    /// The toughness that counted.
    pub toughness: f32,
    /// The protection points up to their cap: 20, or 25 before the roll of 1.8.9.
    pub protection_points: u32,
    /// The protection points before the cap.
    pub protection_points_uncapped: u32,
    /// Health afterwards.
    pub health_left: f32,
    /// Absorption afterwards.
    pub absorption_left: f32,
    /// Whether the player is alive afterwards, if only by a totem.
    pub survives: bool,
    /// Whether a totem was spent.
    pub totem_used: bool,
    /// What cancelled the hit, if anything did.
    pub stopped_by: Option<Stopper>,
    /// The durability that each piece loses before Unbreaking. For an anvil through 1.16.5 it is the most possible.
    /// In Bedrock it is known for blows alone, and is 0 for any other hit.
    pub wear: PerSlot<u32>,
    /// The durability that a blocking shield loses before Unbreaking.
    pub shield_wear: u32,
    /// Every equally likely final damage, from the largest down. Only 1.8.9 has more than one. For an estimate, the two
    /// ends of its range, if they differ.
    pub outcomes: Vec<f32>,
    /// Whether sources differ on them, so that the figures are an estimate, good to one decimal at most.
    pub estimate: bool,
}

/// Follows one hit through every defense.
///
/// ```
/// use armorlab::armor::{Scenario, armor_damage};
/// use armorlab::minecraft::{Hit, Material, Player};
///
/// let defender = Player::wearing(Material::Diamond);
/// let result = armor_damage(&Scenario { defender, hit: Hit { amount: 40.0, ..Hit::default() }, ..Scenario::default() })?;
/// assert_eq!((result.damage, result.survives), (24.0, false));
/// # Ok::<(), armorlab::Error>(())
/// ```
///
/// # Errors
///
/// A number is outside [`limits`](crate::minecraft::limits), a piece does not fit its slot, or the edition lacks something.
pub fn armor_damage(scenario: &Scenario) -> Result<Damage> {
    let Scenario { defender, hit, difficulty, edition } = scenario;
    defender.check(*edition).map_err(|error| error.inside("defender"))?;
    hit.check(*edition).map_err(|error| error.inside("hit"))?;
    Ok(Target::new(defender, *difficulty, *edition).take(&Strike::of(*hit)))
}

impl Target<'_> {
    /// The final damage of the hit that opens a strike, or 0.
    pub(super) fn opening_damage(&self, strike: &Strike) -> f32 {
        strike.opening.map_or(0.0, |hit| self.take(&Strike::of(hit)).damage)
    }

    pub(super) fn take(&self, strike: &Strike) -> Damage {
        let hit = &strike.hit;
        let steps = if self.is_spared(strike) {
            Steps { incoming: hit.amount, stopped_by: Some(Stopper::LowHealth), ..Steps::default() }
        } else {
            self.steps(hit)
        };
        let opening = strike.opening.map(|hit| self.take(&Strike::of(hit)));
        let opened = |stage: fn(&Damage) -> f32| opening.as_ref().map_or(0.0, stage);
        let worn = self.after_wear(hit.kind, &steps);
        let rolls = worn.rolls(hit.kind);
        let worst_roll = *rolls.start();
        let own_damage = self.protect(steps.after_resistance, worst_roll);
        let opening_damage = opened(|first| first.damage);
        let damage = opening_damage + own_damage;

        let mut vitals = Vitals::of(self.defender);
        let mut totem_used = false;
        for payment in [opening_damage, own_damage] {
            vitals = vitals.pay(payment);
            if let Some(saved) = vitals.saved_by_totem(hit.kind) {
                (vitals, totem_used) = (saved, true);
            }
        }
        let uncapped = worn.totals.points(hit.kind);
        let shielded = steps.stopped_by == Some(Stopper::Shield);
        let mut outcomes: Vec<_> =
            rolls.map(|roll| opening_damage + self.protect(steps.after_resistance, roll)).collect();
        let mildest = worn.mildest(hit, &steps);
        let estimate = self.is_disputed(strike);
        if estimate && mildest < damage * (1.0 - NOISE) {
            outcomes.push(mildest);
        }
        Damage {
            incoming: steps.incoming,
            before_armor: opened(|first| first.before_armor) + steps.before_armor,
            after_armor: opened(|first| first.after_armor) + steps.after_armor,
            after_protection: opened(|first| first.after_protection) + self.protect(steps.after_armor, worst_roll),
            damage,
            hearts: damage / 2.0,
            blocked: if steps.incoming > damage { 1.0 - f64::from(damage) / f64::from(steps.incoming) } else { 0.0 },
            armor: self.armor(),
            toughness: self.toughness(),
            protection_points: uncapped.min(self.points_cap()),
            protection_points_uncapped: uncapped,
            health_left: vitals.health,
            absorption_left: vitals.absorption,
            survives: vitals.is_alive(),
            totem_used,
            stopped_by: steps.stopped_by.filter(|_| opening_damage == 0.0),
            wear: self.wear(hit.kind, &steps),
            shield_wear: if shielded { Cost::Blocked.wear(steps.incoming) } else { 0 },
            outcomes,
            estimate,
        }
    }
}
