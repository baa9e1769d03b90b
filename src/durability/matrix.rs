use macro_rules_attribute::apply;

use super::cost::ScaledCost;
use super::law::Law;
use super::points::PointsNeeded;
use super::{Usage, limits};
use crate::minecraft::Enchantment;
use crate::{ErrorCode, Result};

/// The rows of the matrix.
#[apply(input)]
pub struct MatrixOptions {
    /// By default nine from 25 to 1000.
    pub percents: Vec<u32>,
    /// The wear of one use, before the mod. By default 1.
    pub amount: u32,
}

impl Default for MatrixOptions {
    fn default() -> Self {
        Self { percents: vec![25, 50, 75, 100, 150, 200, 300, 500, 1000], amount: 1 }
    }
}

/// What one use costs at one percent.
#[apply(output)]
pub struct MatrixRow {
    /// The mod's percent.
    pub percent: u32,
    /// The durability relative to the plain game's.
    pub multiplier: f64,
    /// The wear that is always paid.
    pub base: f64,
    /// What is left over from the division, out of the percent.
    pub remainder: u32,
    /// The chance of one point more.
    pub extra_chance: f64,
    /// The mean wear.
    pub expected_wear: f64,
}

impl MatrixRow {
    fn new(amount: u32, percent: u32) -> Self {
        let cost = ScaledCost::new(amount, percent);
        Self {
            percent,
            multiplier: cost.extra.of as f64 / f64::from(ScaledCost::PLAIN_PERCENT),
            base: cost.base as f64,
            remainder: cost.extra.wins as u32,
            extra_chance: cost.extra.chance(),
            expected_wear: cost.mean(),
        }
    }
}

/// Computes the odds of wear for each percent.
///
/// ```
/// use armorlab::durability::{MatrixOptions, durability_matrix};
///
/// let row = &durability_matrix(&MatrixOptions { percents: vec![75], amount: 1 })?[0];
/// assert_eq!((row.base, row.remainder), (1.0, 25));
/// # Ok::<(), armorlab::Error>(())
/// ```
///
/// # Errors
///
/// There are too many percents, or a number is outside [`limits`].
pub fn durability_matrix(MatrixOptions { percents, amount }: &MatrixOptions) -> Result<Vec<MatrixRow>> {
    limits::MATRIX_ROWS.check_size("percents", percents.len(), ErrorCode::TooMany)?;
    limits::AMOUNT.check("amount", *amount)?;
    let mut rows = Vec::new();
    for (index, &percent) in percents.iter().enumerate() {
        limits::MATRIX_PERCENT.check("", percent).map_err(|error| error.inside_list("percents", index))?;
        rows.push(MatrixRow::new(*amount, percent));
    }
    Ok(rows)
}

/// The centre and width of a life.
#[apply(output)]
pub struct Spread {
    /// The mean.
    pub mean: f64,
    /// The standard deviation.
    pub standard_deviation: f64,
}

impl Spread {
    pub(super) fn of(law: Option<Law>) -> Option<Self> {
        law.map(|law| Self { mean: law.mean, standard_deviation: law.deviation })
    }
}

/// A row of the matrix, with an item's life at that percent.
#[apply(output)]
pub struct LifetimeRow {
    /// What one use costs.
    pub odds: MatrixRow,
    /// The life without Unbreaking. None if the use costs nothing.
    pub plain: Option<Spread>,
    /// The level of Unbreaking in `enchanted`: the usage's, or else the highest in survival.
    pub unbreaking: u32,
    /// The life with Unbreaking. None if the use costs nothing, or if it is past the limit on work.
    pub enchanted: Option<Spread>,
}

/// Computes the matrix for an item's use, with its life on each row. The usage's own percent and flags are set aside.
///
/// ```
/// use armorlab::durability::{Usage, lifetime_matrix};
/// use armorlab::minecraft::Item;
///
/// let row = lifetime_matrix(&Usage { item: Some(Item::DiamondPickaxe), ..Usage::default() }, &[200])?.remove(0);
/// assert_eq!([row.plain, row.enchanted].map(|life| life.map(|spread| spread.mean)), [Some(3122.0), Some(12_488.0)]);
/// # Ok::<(), armorlab::Error>(())
/// ```
///
/// # Errors
///
/// As for [`durability_matrix`] and [`item_lifetime`](super::item_lifetime).
pub fn lifetime_matrix(usage: &Usage, percents: &[u32]) -> Result<Vec<LifetimeRow>> {
    let options = MatrixOptions { percents: percents.to_vec(), amount: usage.life()?.amount };
    let unbreaking = if usage.unbreaking > 0 { usage.unbreaking } else { Enchantment::Unbreaking.max_level() };
    let column = |unbreaking| {
        let usage = Usage { unbreaking, infinity: false, single_use: false, ..*usage };
        let needed = usage.life().ok().map(|life| PointsNeeded::of(&life));
        move |percent: u32| {
            Spread::of(Law::sharing(&Usage { percent: percent.into(), ..usage }.life().ok()?, needed.as_ref()?))
        }
    };
    let (plain, enchanted) = (column(0), column(unbreaking));
    let mut rows = Vec::new();
    for mut odds in durability_matrix(&options)? {
        if usage.bypasses_mod() {
            odds = MatrixRow { percent: odds.percent, ..MatrixRow::new(options.amount, ScaledCost::PLAIN_PERCENT) };
        }
        rows.push(LifetimeRow { plain: plain(odds.percent), unbreaking, enchanted: enchanted(odds.percent), odds });
    }
    Ok(rows)
}
