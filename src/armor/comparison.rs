use macro_rules_attribute::apply;

use super::{Encounter, Survival, limits};
use crate::minecraft::attack::Strike;
use crate::minecraft::steps::Target;
use crate::minecraft::{Attack, Difficulty, Edition, Hit, Player};
use crate::search::first_passing;
use crate::{ErrorCode, Result, Series};

const CURVE_STEPS: u32 = 40;
/// Crossings are sought on a finer grid than the curve's, then narrowed to a thousandth of a grid step.
const SEARCH_STEPS: u32 = 400;
const NARROWING_STEPS: u32 = 1000;
/// A gap smaller than this share of the hit is `f32` noise between two equal curves.
const TIE: f64 = 1e-6;

/// Loadouts to set against one attack.
#[apply(input)]
pub struct Loadouts {
    /// One to four players.
    pub defenders: Vec<Player>,
    /// By default a melee hit of 1.
    pub attack: Attack,
    /// By default `normal`.
    pub difficulty: Difficulty,
    /// By default `26.2`.
    pub edition: Edition,
}

impl Default for Loadouts {
    fn default() -> Self {
        let Encounter { attack, difficulty, edition, .. } = Encounter::default();
        Self { defenders: Vec::new(), attack, difficulty, edition }
    }
}

/// Loadouts side by side.
#[apply(output)]
pub struct Comparison {
    /// How the attack ends for each.
    pub results: Vec<Survival>,
    /// What each takes from the attack at its strongest. In 1.8.9 it is the mean, and in an estimate the high end.
    pub scores: Vec<f64>,
    /// The places of those that take the least, with what follows the hit.
    pub best: Vec<usize>,
    /// Hits of the attack's type, before difficulty, at which the curves are sampled.
    pub dealt: Series,
    /// For each loadout, the damage taken from each of those hits. In 1.8.9 it is the mean, and in an estimate the high end.
    pub taken: Vec<Series>,
    /// Where one curve passes another.
    pub crossings: Vec<Crossing>,
}

/// A hit at which the better of two loadouts changes.
#[apply(output)]
pub struct Crossing {
    /// The hit.
    pub dealt: f64,
    /// What both take from it.
    pub taken: f64,
    /// The place of the loadout that takes less from smaller hits.
    pub better_below: usize,
    /// The place of the loadout that takes less from larger hits.
    pub better_above: usize,
}

/// Compares loadouts against an attack, and against every size of hit of its type.
///
/// ```
/// use armorlab::armor::{Loadouts, compare_loadouts};
/// use armorlab::minecraft::{Attack, Material, Player, ThreatKind};
///
/// let defenders = vec![Player::wearing(Material::Diamond), Player::wearing(Material::Netherite)];
/// let loadouts = Loadouts { defenders, attack: Attack::from(ThreatKind::Creeper), ..Loadouts::default() };
/// assert_eq!(compare_loadouts(&loadouts)?.best, [1]);
/// # Ok::<(), armorlab::Error>(())
/// ```
///
/// # Errors
///
/// There are no defenders or more than four, or as for [`armor_damage`](super::armor_damage).
pub fn compare_loadouts(loadouts: &Loadouts) -> Result<Comparison> {
    let Loadouts { defenders, attack, edition, .. } = loadouts;
    limits::LOADOUTS.check_size("defenders", defenders.len(), ErrorCode::TooMany)?;
    for (index, defender) in defenders.iter().enumerate() {
        defender.check(*edition).map_err(|error| error.inside_list("defenders", index))?;
    }
    attack.check(*edition).map_err(|error| error.inside("attack"))?;
    Ok(loadouts.compare())
}

impl Loadouts {
    pub(crate) fn compare(&self) -> Comparison {
        let Self { defenders, attack, difficulty, edition } = self;
        let targets: Vec<_> = defenders.iter().map(|defender| Target::new(defender, *difficulty, *edition)).collect();
        let strike = attack.strike(*difficulty, *edition);
        let taken = |place: usize, dealt: f64| {
            targets[place].expected_damage(&Strike::of(Hit { amount: dealt as f32, previous: 0.0, ..strike.hit }))
        };
        // A multiple of the number of steps, so that the samples fall on whole numbers.
        let step = (f64::from(strike.hit.amount) * 1.25 / f64::from(CURVE_STEPS)).ceil().max(1.0);
        let dealt: Series = (0..=CURVE_STEPS).map(|index| f64::from(index) * step).collect();

        let mut crossings = Vec::new();
        for second in 0..targets.len() {
            for first in 0..second {
                find_crossings([first, second], step * f64::from(CURVE_STEPS), &taken, &mut crossings);
            }
        }
        let scores: Vec<_> = targets.iter().map(|target| target.expected_damage(&strike)).collect();
        let whole = |place: usize| scores[place] + f64::from(targets[place].later_damage(&strike));
        let least = (0..scores.len()).map(whole).fold(f64::INFINITY, f64::min);
        Comparison {
            results: targets.iter().map(|target| target.survival(attack)).collect(),
            best: (0..scores.len()).filter(|&place| whole(place) <= least * (1.0 + TIE)).collect(),
            scores,
            taken: (0..targets.len()).map(|place| dealt.iter().map(|&amount| taken(place, amount)).collect()).collect(),
            dealt,
            crossings,
        }
    }
}

fn find_crossings(pair: [usize; 2], end: f64, taken: &dyn Fn(usize, f64) -> f64, crossings: &mut Vec<Crossing>) {
    let dealt_at = |position: u64| end * position as f64 / f64::from(SEARCH_STEPS * NARROWING_STEPS);
    let mut leader: Option<(usize, u64)> = None;
    for position in (1..=SEARCH_STEPS).map(|step| u64::from(step * NARROWING_STEPS)) {
        let dealt = dealt_at(position);
        let gap = taken(pair[0], dealt) - taken(pair[1], dealt);
        if gap.abs() <= TIE * dealt {
            continue;
        }
        let better = pair[usize::from(gap > 0.0)];
        if let Some((former, since)) = leader.filter(|(former, _)| *former != better) {
            let overtaken = |position| taken(better, dealt_at(position)) <= taken(former, dealt_at(position));
            let dealt = first_passing(since, position, &overtaken).map_or(dealt, dealt_at);
            crossings.push(Crossing { dealt, taken: taken(better, dealt), better_below: former, better_above: better });
        }
        leader = Some((better, position));
    }
}
