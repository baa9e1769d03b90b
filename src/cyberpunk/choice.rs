//! Two builds against one hit, and what mitigation is worth in armor.

use macro_rules_attribute::apply;

use super::hit::{ArmorRule, LEAST_DAMAGE};
use super::{IncomingHit, TakenHit, cyberpunk_hit, limits};
use crate::{Bound, Result};

/// The mitigation that an exchange rate is for.
const STEP: f64 = 0.1;
/// Means closer than this share differ by rounding alone.
const NOISE: f64 = 1e-9;
/// How many weaker curves are tried, evenly spaced, where the real one is only known to be no higher than Hard's.
const WEAKER_CURVES: u32 = 64;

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

impl TwoBuilds {
    /// The same builds, against a smaller hit if the cap would decide this one and so hide what armor does.
    pub(crate) fn clear_of_the_cap(self) -> Self {
        let Self { first, second } = self;
        let is_capped = |hit: &IncomingHit| {
            cyberpunk_hit(hit).is_ok_and(|TakenHit { plain_path, .. }| plain_path.cap < plain_path.floor)
        };
        if !is_capped(&first) && !is_capped(&second) {
            return self;
        }
        // The cap leaves this much alone with no armor at all, and so on any curve.
        let damage = (first.health.min(second.health) * first.difficulty.cap_on_a_hit()).floor().max(LEAST_DAMAGE);
        Self { first: first.with_damage(damage), second: second.with_damage(damage) }
    }
}

/// What some more mitigation is worth.
#[apply(output)]
#[derive(Copy)]
pub struct Exchange {
    /// The share that is added: a tenth, or as much as there is room for.
    pub step: f64,
    /// The least added armor that lowers the mean as much. None if no armor does.
    pub armor: Option<f64>,
    /// How that armor stands to the truth, where the curve is not known.
    pub bound: Bound,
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
    /// How that share stands to the truth, where the curve is not known.
    pub less_share_bound: Bound,
    /// Whether the unknown curve could make another build the better one, or the one that lasts longer.
    pub undecided: bool,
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
    let second_rule = second.armor_rule().map_err(|error| error.inside("second"))?;
    let taken_at = |worth| [first.taken(weakened(rule, worth)), second.taken(weakened(second_rule, worth))];
    let taken = taken_at(1.0);
    let [better, lasts_longer] = winners(&taken);
    let lead_at = |worth| {
        let [one, other] = taken_at(worth).map(|hit| hit.mean);
        better.map_or(0.0, |place| 1.0 - if place == 0 { one / other } else { other / one })
    };
    let exchange = |room: f64, raised: &dyn Fn(f64) -> IncomingHit| {
        let step = room.min(STEP);
        let armor_at = |worth| {
            let rule = weakened(rule, worth);
            first.armor_to_match(raised(step).taken(rule).mean, rule)
        };
        let bound = || if rule.1 { bound_of(&|worth| armor_at(worth).unwrap_or(f64::MAX)) } else { Bound::Exact };
        (step > NOISE).then(|| Exchange { step, armor: armor_at(1.0), bound: bound() })
    };
    Ok(BuildChoice {
        taken,
        better,
        less: better.map_or(0.0, |_| (taken[0].mean - taken[1].mean).abs()),
        less_share: lead_at(1.0),
        less_share_bound: bound_of(&lead_at),
        undecided: weaker_worths().any(|worth| {
            let mut places = winners(&taken_at(worth)).into_iter().zip([better, lasts_longer]);
            places.any(|(there, here)| there.is_some() && there != here)
        }),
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

/// The place of the build with the lower mean, and of the one with more effective health.
fn winners([first, second]: &[TakenHit; 2]) -> [Option<usize>; 2] {
    let larger =
        |one: f64, other: f64| ((one - other).abs() > one.max(other) * NOISE).then_some(usize::from(other > one));
    let healths = first.effective_health.zip(second.effective_health);
    [larger(second.mean, first.mean), healths.and_then(|(one, other)| larger(one, other))]
}

/// Shares of the worth that Hard's curve gives armor.
fn weaker_worths() -> impl Iterator<Item = f64> {
    (1..WEAKER_CURVES).map(|step| f64::from(step) / f64::from(WEAKER_CURVES))
}

/// A known curve stays as it is.
fn weakened((formula, is_estimated): ArmorRule, worth: f64) -> ArmorRule {
    (if is_estimated { formula.scaled(worth) } else { formula }, is_estimated)
}

/// By trying weaker curves, since the floor and the cap can turn a figure either way.
fn bound_of(figure_at: &dyn Fn(f64) -> f64) -> Bound {
    let stated = figure_at(1.0);
    let (least, most) = weaker_worths()
        .map(figure_at)
        .fold((stated, stated), |(least, most), figure| (least.min(figure), most.max(figure)));
    match (least < stated - NOISE, most > stated + NOISE) {
        (false, false) => Bound::Exact,
        (true, false) => Bound::AtMost,
        (false, true) => Bound::AtLeast,
        (true, true) => Bound::About,
    }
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
