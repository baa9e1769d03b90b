//! Two builds against one hit, and what mitigation is worth in armor.

use macro_rules_attribute::apply;

use super::hit::ArmorRule;
use super::{IncomingHit, TakenHit, limits};
use crate::Result;

/// The mitigation that an exchange rate is for.
const STEP: f64 = 0.1;
/// Means closer than this share differ by rounding alone.
const NOISE: f64 = 1e-9;

/// Two builds, each with the hit that it takes.
///
/// ```
/// use armorlab::cyberpunk::{IncomingHit, TwoBuilds, compare_builds};
///
/// let bare = IncomingHit::default().with_damage(30.0);
/// let builds = TwoBuilds::default().with_first(bare.with_armor(75.0)).with_second(bare.with_mitigation_chance(0.1));
/// assert_eq!(compare_builds(&builds)?.better, Some(0));
/// # Ok::<(), armorlab::Error>(())
/// ```
#[apply(input)]
#[derive(Copy, Default)]
#[non_exhaustive]
pub struct TwoBuilds {
    /// The exchange rates are this one's.
    pub first: IncomingHit,
    /// The other.
    pub second: IncomingHit,
}

setters!(TwoBuilds { with_first -> first: IncomingHit, with_second -> second: IncomingHit });

/// What some more mitigation is worth.
#[apply(output)]
#[derive(Copy)]
pub struct Exchange {
    /// The share that is added: a tenth, or as much as there is room for.
    pub step: f64,
    /// The least added armor that lowers the mean as much. None if no armor does.
    pub armor: Option<f64>,
}

/// Which of two builds takes less.
#[apply(output)]
pub struct BuildChoice {
    /// What each takes.
    pub taken: [TakenHit; 2],
    /// The place of the one with the lower mean, 0 or 1. None for a tie.
    pub better: Option<usize>,
    /// How much lower that mean is.
    pub less: f64,
    /// The same as a share of the other's.
    pub less_share: f64,
    /// The place of the one with more effective health. It may be the other, if their healths differ.
    pub lasts_longer: Option<usize>,
    /// For the first build. None if its chance is whole already.
    pub chance: Option<Exchange>,
    /// For the first build. None if its strength is at the most.
    pub strength: Option<Exchange>,
    /// Whether a figure is an estimate. Armor is then probably worth less than it says, and so mitigation more.
    pub estimated: bool,
}

/// Sets two builds side by side.
///
/// ```
/// use armorlab::cyberpunk::{GameDifficulty, IncomingHit, TwoBuilds, compare_builds};
///
/// let now = IncomingHit::default().with_armor(250.0).with_difficulty(GameDifficulty::Hard).with_health(400.0);
/// let choice = compare_builds(&TwoBuilds::default().with_first(now).with_second(now.with_mitigation_chance(0.1)))?;
/// assert_eq!((choice.better, choice.chance.and_then(|rate| rate.armor).map(f64::round)), (Some(1), Some(26.0)));
/// # Ok::<(), armorlab::Error>(())
/// ```
///
/// # Errors
///
/// A number is outside [`limits`].
pub fn compare_builds(TwoBuilds { first, second }: &TwoBuilds) -> Result<BuildChoice> {
    let rule = first.armor_rule().map_err(|error| error.inside("first"))?;
    let taken = [first.taken(rule), second.taken(second.armor_rule().map_err(|error| error.inside("second"))?)];
    let [one, other] = taken.map(|hit| hit.mean);
    let (less, most) = ((one - other).abs(), one.max(other));
    let better = (less > most * NOISE).then_some(usize::from(other < one));
    let lasts_longer = taken[0]
        .effective_health
        .zip(taken[1].effective_health)
        .and_then(|(one, other)| ((one - other).abs() > one.max(other) * NOISE).then_some(usize::from(other > one)));
    let exchange = |room: f64, raised: &dyn Fn(f64) -> IncomingHit| {
        let step = room.min(STEP);
        (step > NOISE).then(|| Exchange { step, armor: first.armor_to_match(raised(step).taken(rule).mean, rule) })
    };
    Ok(BuildChoice {
        taken,
        better,
        less: better.map_or(0.0, |_| less),
        less_share: better.map_or(0.0, |_| less / most),
        lasts_longer,
        chance: exchange(limits::CHANCE.max - first.mitigation_chance, &|step| {
            first.with_mitigation_chance(first.mitigation_chance + step)
        }),
        strength: exchange(limits::STRENGTH.max - first.mitigation_strength, &|step| {
            first.with_mitigation_strength(first.mitigation_strength + step)
        }),
        // A rate adds armor, so it rests on the curve even where the build has none.
        estimated: (rule.1 && first.weapon) || taken[1].estimated,
    })
}

impl IncomingHit {
    /// By halving, since the floor and the cap put corners in the mean.
    fn armor_to_match(&self, mean: f64, rule: ArmorRule) -> Option<f64> {
        let matches = |added: f64| self.with_armor(self.armor + added).taken(rule).mean <= mean * (1.0 + NOISE);
        let (mut too_little, mut enough) = (0.0, if matches(0.0) { 0.0 } else { limits::ARMOR.max });
        while enough - too_little > 1e-6 {
            let middle = f64::midpoint(too_little, enough);
            (too_little, enough) = if matches(middle) { (too_little, middle) } else { (middle, enough) };
        }
        matches(enough).then_some(enough)
    }
}
