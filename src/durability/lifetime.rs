use macro_rules_attribute::apply;

use super::cost::ScaledCost;
use super::law::Law;
use super::moments::short_moments;
use super::points::PointsNeeded;
use super::usage::{Life, Wear};
use super::{Usage, limits};
use crate::minecraft::wear::Odds;
use crate::minecraft::{Basis, Edition, Item, ItemKind};
use crate::search::first_passing;
use crate::{Result, Series};

const BARS: u64 = 48;
/// The share of lives that a chart leaves off at each end.
const CHART_TAIL: f64 = 0.0002;
const CERTAINTY: f64 = 0.95;
const ROUNDING: f64 = 1e-12;

ids! {
    /// The kind of life that an item has.
    pub enum LifetimeKind("lifetime") {
        /// It wears out by the mod's percent.
        Finite = "finite",
        /// Each use costs all that is left, which Unbreaking still thins.
        SingleUse = "single_use",
        /// The infinity rule: it never wears.
        Infinite = "infinite",
        /// This use costs nothing.
        NoWear = "no_wear",
    }
}

impl LifetimeKind {
    pub(super) fn of(life: &Life) -> Self {
        match life.wear {
            Wear::Scaled(_) => Self::Finite,
            Wear::AllThatIsLeft => Self::SingleUse,
            Wear::Infinity => Self::Infinite,
            Wear::Free => Self::NoWear,
        }
    }
}

/// The uses until an item breaks. An elytra's are seconds of flight. An item that never wears has no figures.
#[apply(output)]
pub struct Lifetime {
    /// The kind of life.
    pub kind: LifetimeKind,
    /// The mean.
    pub mean: Option<f64>,
    /// The standard deviation.
    pub standard_deviation: Option<f64>,
    /// One life in twenty is this short or shorter.
    pub p5: Option<f64>,
    /// The median.
    pub median: Option<f64>,
    /// Nineteen lives in twenty are this short or shorter.
    pub p95: Option<f64>,
    /// The wear of one use, before the mod and Unbreaking.
    pub amount: u32,
    /// Durability times the percent and Unbreaking's factor, over the wear. Given only where it misses the mean.
    pub rule_of_thumb: Option<f64>,
    /// For an elytra, the chance that its flight ends with it destroyed instead of on its last point.
    pub destruction_risk: Option<f64>,
    /// In Bedrock, what the figures rest on.
    pub basis: Option<Basis>,
}

/// Computes the exact lifetime of an item.
///
/// ```
/// use armorlab::durability::{Usage, item_lifetime};
/// use armorlab::minecraft::Item;
///
/// let life = item_lifetime(&Usage { item: Some(Item::DiamondPickaxe), unbreaking: 3, ..Usage::default() })?;
/// assert_eq!((life.p5, life.mean, life.p95), (Some(6021.0), Some(6244.0), Some(6471.0)));
/// # Ok::<(), armorlab::Error>(())
/// ```
///
/// # Errors
///
/// There is no item or durability, the item has no such use, or a number is outside [`limits`].
pub fn item_lifetime(usage: &Usage) -> Result<Lifetime> {
    let life = usage.life()?;
    let law = Law::of(&life);
    let percentile = |share| law.as_ref().map(|law| law.percentile(share) as f64);
    let rule_of_thumb = match (life.wear, &law) {
        (Wear::Scaled(cost), Some(law)) => {
            Some(life.rolled_points() / cost.mean()).filter(|simple| (simple - law.mean).abs() > 1e-9 * law.mean)
        }
        _ => None,
    };
    Ok(Lifetime {
        kind: LifetimeKind::of(&life),
        mean: law.as_ref().map(|law| law.mean),
        standard_deviation: law.as_ref().map(|law| law.deviation),
        p5: percentile(0.05),
        median: percentile(0.5),
        p95: percentile(0.95),
        amount: life.amount,
        rule_of_thumb,
        destruction_risk: law.as_ref().filter(|_| usage.item == Some(Item::Elytra)).map(Law::destruction_risk),
        basis: usage.edition.is_recorded().then(|| {
            let is_a_spear = usage.item.is_some_and(|item| item.kind() == ItemKind::Spear);
            if is_a_spear { Basis::Mojang } else { Basis::Measured }
        }),
    })
}

/// The chance that an item lasts at least a number of uses, the one that breaks it included.
///
/// ```
/// use armorlab::durability::{Usage, chance_of_lasting};
/// use armorlab::minecraft::Item;
///
/// let pickaxe = Usage { item: Some(Item::DiamondPickaxe), unbreaking: 3, ..Usage::default() };
/// assert_eq!((chance_of_lasting(&pickaxe, 6021.0)? * 100.0).round(), 95.0);
/// # Ok::<(), armorlab::Error>(())
/// ```
///
/// # Errors
///
/// `uses` is outside [`limits::USES`], or as for [`item_lifetime`].
pub fn chance_of_lasting(usage: &Usage, uses: f64) -> Result<f64> {
    limits::USES.check("uses", uses)?;
    Ok(Law::of(&usage.life()?).map_or(1.0, |law| law.at_least(uses as u64)))
}

/// The chances of a life's length, in bars of equal width that cover all but 0.04 % of lives.
#[apply(output)]
pub struct Distribution {
    /// The first count of the first bar.
    pub first: f64,
    /// The counts in each bar.
    pub width: f64,
    /// The chance of each bar.
    pub chances: Series,
    /// The chance of lasting at least each bar's first count.
    pub at_least: Series,
}

/// The first count, the width and the number of a chart's bars.
pub(super) fn bars(law: &Law) -> (u64, u64, u64) {
    let first = law.percentile(CHART_TAIL);
    let counts = law.percentile(1.0 - CHART_TAIL) + 1 - first;
    let width = counts.div_ceil(BARS);
    (first, width, counts.div_ceil(width))
}

/// The exact distribution of an item's life, for a chart. None if it never wears.
///
/// ```
/// use armorlab::durability::{Usage, lifetime_distribution};
/// use armorlab::minecraft::Item;
///
/// let chart = lifetime_distribution(&Usage { item: Some(Item::DiamondPickaxe), ..Usage::default() })?;
/// assert_eq!(chart.map(|bars| (bars.first, bars.chances[0])), Some((1561.0, 1.0)));
/// # Ok::<(), armorlab::Error>(())
/// ```
///
/// # Errors
///
/// As for [`item_lifetime`].
pub fn lifetime_distribution(usage: &Usage) -> Result<Option<Distribution>> {
    Ok(Law::of(&usage.life()?).map(|law| {
        let (first, width, count) = bars(&law);
        let mut at_least: Vec<_> = (0..=count).map(|bar| law.at_least(first + bar * width)).collect();
        let chances = at_least.windows(2).map(|edges| (edges[0] - edges[1]).max(0.0)).collect();
        at_least.pop();
        Distribution { first: first as f64, width: width as f64, chances, at_least: at_least.into_iter().collect() }
    }))
}

/// The smallest percents that give a number of uses. None where no percent does.
#[apply(output)]
pub struct PercentsNeeded {
    /// On average.
    pub on_average: Option<u32>,
    /// With 95 % certainty.
    pub with_certainty: Option<u32>,
}

/// Finds the smallest percent that gives a number of uses. The usage's own percent and flags are set aside.
///
/// ```
/// use armorlab::durability::{Usage, percents_needed};
/// use armorlab::minecraft::Item;
///
/// let axe = Usage { item: Some(Item::DiamondAxe), ..Usage::default() };
/// assert_eq!(percents_needed(&axe, 7805.0)?.on_average, Some(500));
/// # Ok::<(), armorlab::Error>(())
/// ```
///
/// # Errors
///
/// As for [`chance_of_lasting`].
pub fn percents_needed(usage: &Usage, uses: f64) -> Result<PercentsNeeded> {
    limits::USES.check("uses", uses)?;
    let needed = PointsNeeded::of(&usage.life()?);
    let smallest = |is_enough: &dyn Fn(&Law) -> bool| {
        let passes = |percent: u64| {
            let usage = Usage { percent: percent.cast_signed(), infinity: false, single_use: false, ..*usage };
            usage.life().is_ok_and(|life| Law::sharing(&life, &needed).is_none_or(|law| is_enough(&law)))
        };
        first_passing(1, limits::PERCENT.max as u64, &passes).map(|percent| percent as u32)
    };
    Ok(PercentsNeeded {
        on_average: smallest(&|law| law.mean >= uses * (1.0 - ROUNDING)),
        with_certainty: smallest(&|law| law.at_least(uses as u64) >= CERTAINTY - ROUNDING),
    })
}

/// The mean hits that a new armor piece lasts without the mod. None if the hit does not wear it.
pub(crate) fn mean_armor_hits(piece: Item, amount: u32, unbreaking: u32, edition: Edition) -> Option<f64> {
    let cost = ScaledCost::new(amount, ScaledCost::PLAIN_PERCENT);
    let (durability, point_counts) = (edition.durability(piece), Odds::point_counts(unbreaking, true));
    let life = Life { durability, spares_last_point: false, amount, wear: Wear::Scaled(cost), point_counts };
    (amount > 0).then(|| {
        if edition.is_recorded() {
            life.rolled_by_use().rolled_points()
        } else {
            short_moments(&life, cost, &PointsNeeded::of(&life)).mean
        }
    })
}
