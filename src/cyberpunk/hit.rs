//! All that reduces one hit on the player, in the game's order.

use macro_rules_attribute::apply;

use super::tooltip::Formula;
use super::{Build, GameDifficulty, limits, tooltip_reduction};
use crate::{Limit, Result};

pub(super) const LEAST_DAMAGE: f64 = 1.0;

/// A player, and one physical hit on them. They are on foot and do not block.
///
/// ```
/// use armorlab::cyberpunk::{GameDifficulty, IncomingHit, cyberpunk_hit};
///
/// let hit = IncomingHit::default().with_armor(75.0).with_difficulty(GameDifficulty::Hard).with_damage(30.0);
/// assert_eq!(cyberpunk_hit(&hit)?.mean.round(), 23.0);
/// # Ok::<(), armorlab::Error>(())
/// ```
#[apply(input)]
#[derive(Copy)]
#[non_exhaustive]
pub struct IncomingHit {
    /// The armor stat.
    pub armor: f64,
    /// By default 1.
    pub level: u32,
    /// By default `normal`.
    pub difficulty: GameDifficulty,
    /// As in a [`Build`].
    pub effectiveness: Option<f64>,
    /// As in a [`Build`].
    pub stock_percent: Option<u32>,
    /// The chance that the hit is mitigated. By default 0.
    pub mitigation_chance: f64,
    /// The share that mitigation takes off. By default 0.5, and at most 0.9.
    pub mitigation_strength: f64,
    /// The one resistance that applies to this hit, as a share. Bullets have none.
    pub resistance: f64,
    /// The player's maximum health. By default 100.
    pub health: f64,
    /// The hit before any defense. By default 100.
    pub damage: f64,
    /// The share of armor that the hit ignores.
    pub penetration: f64,
    /// Whether it comes of an enemy's weapon, as by default. If not, neither armor nor the cap applies.
    pub weapon: bool,
}

setters!(IncomingHit {
    with_armor -> armor: f64,
    with_level -> level: u32,
    with_difficulty -> difficulty: GameDifficulty,
    with_effectiveness -> effectiveness: f64,
    with_stock_percent -> stock_percent: u32,
    with_mitigation_chance -> mitigation_chance: f64,
    with_mitigation_strength -> mitigation_strength: f64,
    with_resistance -> resistance: f64,
    with_health -> health: f64,
    with_damage -> damage: f64,
    with_penetration -> penetration: f64,
    with_weapon -> weapon: bool
});

impl Default for IncomingHit {
    fn default() -> Self {
        Build::default().into()
    }
}

impl From<Build> for IncomingHit {
    fn from(Build { armor, level, difficulty, effectiveness, stock_percent }: Build) -> Self {
        Self {
            armor,
            level,
            difficulty,
            effectiveness,
            stock_percent,
            mitigation_chance: 0.0,
            mitigation_strength: 0.5,
            resistance: 0.0,
            health: 100.0,
            damage: 100.0,
            penetration: 0.0,
            weapon: true,
        }
    }
}

/// The running damage after each step.
#[apply(output)]
#[derive(Copy)]
pub struct HitPath {
    /// After the resistance.
    pub resistance: f64,
    /// After mitigation, if it succeeds.
    pub mitigation: f64,
    /// After armor.
    pub armor: f64,
    /// After a hit above 0 is raised to 1.
    pub floor: f64,
    /// After the cap on one hit. This is dealt.
    pub cap: f64,
}

/// What one hit deals.
#[apply(output)]
#[derive(Copy)]
pub struct TakenHit {
    /// If mitigation succeeds. It is given even where its chance is 0.
    pub mitigated: f64,
    /// If it does not.
    pub not_mitigated: f64,
    /// The two by their chances.
    pub mean: f64,
    /// The steps to the first.
    pub mitigated_path: HitPath,
    /// The steps to the second.
    pub plain_path: HitPath,
    /// The most that one hit may deal, as a share of maximum health. None with no weapon.
    pub cap_share: Option<f64>,
    /// The damage in such hits that it takes to spend the player's health, on average. None if they deal nothing.
    pub effective_health: Option<f64>,
    /// Whether Hard's curve stands in for an unknown one and matters. The damage is then a lower bound, and the
    /// effective health an upper one.
    pub estimated: bool,
}

/// Follows one hit through resistance, mitigation, armor, the floor and the cap.
///
/// ```
/// use armorlab::cyberpunk::{GameDifficulty, IncomingHit, cyberpunk_hit};
///
/// let player = IncomingHit::default().with_armor(1400.0).with_level(50).with_difficulty(GameDifficulty::Hard);
/// let taken = cyberpunk_hit(&player.with_damage(300.0))?;
/// assert_eq!((taken.plain_path.armor.round(), taken.not_mitigated), (128.0, 60.0));
/// # Ok::<(), armorlab::Error>(())
/// ```
///
/// # Errors
///
/// A number is outside [`limits`].
pub fn cyberpunk_hit(hit: &IncomingHit) -> Result<TakenHit> {
    hit.armor_rule().map(|rule| hit.taken(rule))
}

/// The formula of a player's armor, and whether it is an estimate.
pub(super) type ArmorRule = (Formula, bool);

impl IncomingHit {
    /// Checks it too.
    pub(super) fn armor_rule(&self) -> Result<ArmorRule> {
        let Self { armor, level, difficulty, effectiveness, stock_percent, .. } = *self;
        let tooltip = tooltip_reduction(&Build { armor, level, difficulty, effectiveness, stock_percent })?;
        Limit::check_each(&[
            ("mitigationChance", &limits::CHANCE, self.mitigation_chance),
            ("mitigationStrength", &limits::STRENGTH, self.mitigation_strength),
            ("resistance", &limits::RESISTANCE, self.resistance),
            ("health", &limits::POINTS, self.health),
            ("damage", &limits::POINTS, self.damage),
            ("penetration", &limits::PENETRATION, self.penetration),
        ])?;
        Ok((Formula::new(difficulty, tooltip.effectiveness), tooltip.estimated))
    }

    pub(super) fn taken(&self, (formula, is_estimated): ArmorRule) -> TakenHit {
        let armor = if self.weapon { self.armor * (1.0 - self.penetration) } else { 0.0 };
        let cap_share = self.weapon.then(|| self.difficulty.cap_on_a_hit());
        let most = cap_share.map_or(f64::INFINITY, |share| self.health * share);
        // Each outcome is worked out whole: one factor for both would go wrong at the floor and at the cap.
        let [mitigated_path, plain_path] = [self.mitigation_strength, 0.0].map(|strength| {
            let resistance = self.damage * (1.0 - self.resistance);
            let mitigation = resistance * (1.0 - strength);
            let armor = mitigation * formula.multiplier(armor);
            let floor = if armor > 0.0 { armor.max(LEAST_DAMAGE) } else { 0.0 };
            HitPath { resistance, mitigation, armor, floor, cap: floor.min(most) }
        });
        let (mitigated, not_mitigated) = (mitigated_path.cap, plain_path.cap);
        let mean = self.mitigation_chance * mitigated + (1.0 - self.mitigation_chance) * not_mitigated;
        TakenHit {
            mitigated,
            not_mitigated,
            mean,
            mitigated_path,
            plain_path,
            cap_share,
            effective_health: Some(self.health * self.damage / mean).filter(|health| health.is_finite()),
            // Weaker armor adds nothing to a hit that is at the cap, or that the floor holds up even with none.
            estimated: is_estimated && armor > 0.0 && mitigated < most && plain_path.mitigation > LEAST_DAMAGE,
        }
    }
}
