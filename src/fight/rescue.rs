//! How outlasting ends, and what would have let the player last.

use macro_rules_attribute::apply;

use super::survey::Survey;
use super::{Course, Outlast, Repeated, Supply, limits};
use crate::Result;
use crate::minecraft::editions::Feature;
use crate::minecraft::{Consumable, Effect, Enchantment, Gear, Mode};

/// Where chance enters, a remedy may fail in 10 runs of 200. The margin keeps it good for 9 in 10 on other seeds.
const TEST_RUNS: u32 = 200;
const FAILURES_ALLOWED: u32 = 10;
/// Totems do not stack, so a player holds one in each slot of the inventory and one in the off hand.
const CARRIED_TOTEMS: u32 = 37;
/// The healths below which eating is tried, after the player's own.
const THRESHOLDS: [f32; 7] = [8.0, 10.0, 12.0, 14.0, 16.0, 18.0, 20.0];
/// The ticks and attacks that one search may play.
const MOST_STEPS: u32 = 30_000_000;

/// One fight against some threats.
#[apply(output)]
pub struct Outcome {
    /// Unless the player fights back, it ends in `loss` or `time`.
    pub course: Course,
    /// None if they last or win, if no stack of those items would do, or if the search passes 30 million ticks and attacks
    /// before it finds one.
    pub rescue: Option<Rescue>,
    /// Whether another seed may give another course. [`FightTrials`](super::FightTrials) then gives the odds.
    pub has_chance: bool,
}

/// Plays a player's fight against some threats.
///
/// ```
/// use armorlab::fight::{Ending, Foe, Outlast, outlast};
/// use armorlab::minecraft::ThreatKind;
///
/// let dip = Foe::default().with_attack(ThreatKind::Lava.into()).with_lasts(20);
/// let outcome = outlast(&Outlast::default().with_foes(vec![dip]).with_natural_regeneration(false))?;
/// assert_eq!((outcome.course.ending, outcome.rescue.map(|apples| apples.count)), (Ending::Loss, Some(1)));
/// # Ok::<(), armorlab::Error>(())
/// ```
///
/// # Errors
///
/// A figure is outside [`limits`], or a threat whose interval the game does not fix is given none.
pub fn outlast(input: &Outlast) -> Result<Outcome> {
    let course = outlast_course(input)?;
    let mut search = RemedySearch::for_healing(input);
    while course.ending != input.aim() && search.play_one().is_some() {}
    let rescue = if let Some(Remedy::Healing(rescue)) = search.best { Some(rescue) } else { None };
    Ok(Outcome { course, rescue, has_chance: input.has_chance() })
}

/// Plays the fight alone, with no search for a rescue.
///
/// ```
/// use armorlab::fight::{Ending, Outlast, outlast_course};
///
/// assert_eq!(outlast_course(&Outlast::default())?.ending, Ending::Loss);
/// # Ok::<(), armorlab::Error>(())
/// ```
///
/// # Errors
///
/// As for [`outlast`].
pub fn outlast_course(input: &Outlast) -> Result<Course> {
    input.check().map(|()| input.course())
}

/// The healing that would let the player last, or win if they fight back. Where chance enters, it does so in at least 9 fights in 10.
#[apply(output)]
#[derive(Copy)]
pub struct Rescue {
    /// Their own first supply, or else a golden apple, or else an enchanted one.
    pub item: Consumable,
    /// How many of it in all. With one fewer they die, or are not as safe.
    pub count: u32,
    /// The health below which they take one: their own, unless another needs fewer.
    pub below: f32,
}

/// One change that may save a player.
#[apply(output)]
#[derive(Copy)]
pub enum Remedy {
    /// In place of their own.
    Healing(Rescue),
    /// How many in all.
    Totems(u32),
    /// The level on each piece, in place of its other protections.
    Protection(u32),
    /// A level on the weapon, in place of the enchantments that it excludes.
    Weapon(Enchantment, u32),
    /// The level of the effect.
    Strength(u32),
}

impl Remedy {
    fn amount(self) -> u32 {
        let (Self::Healing(Rescue { count: amount, .. })
        | Self::Totems(amount)
        | Self::Protection(amount)
        | Self::Weapon(_, amount)
        | Self::Strength(amount)) = self;
        amount
    }

    fn with_amount(self, amount: u32) -> Self {
        match self {
            Self::Healing(rescue) => Self::Healing(Rescue { count: amount, ..rescue }),
            Self::Totems(_) => Self::Totems(amount),
            Self::Protection(_) => Self::Protection(amount),
            Self::Weapon(enchantment, _) => Self::Weapon(enchantment, amount),
            Self::Strength(_) => Self::Strength(amount),
        }
    }

    fn most(self) -> u32 {
        match self {
            Self::Healing(_) => limits::COUNT.max as u32,
            Self::Totems(_) => CARRIED_TOTEMS,
            Self::Protection(_) => Enchantment::Protection.max_level(),
            Self::Weapon(enchantment, _) => enchantment.max_level(),
            Self::Strength(_) => Effect::Strength.max_level(),
        }
    }

    pub(super) fn one_more(self) -> Option<Self> {
        (self.amount() < self.most()).then(|| self.with_amount(self.amount() + 1))
    }

    fn item(self) -> Option<Consumable> {
        if let Self::Healing(rescue) = self { Some(rescue.item) } else { None }
    }

    pub(super) fn applied_to(self, fight: &Outlast) -> Outlast {
        let mut changed = fight.clone();
        let fighter = &mut changed.player;
        match self {
            Self::Healing(Rescue { item, count, below }) => {
                let own = fighter.supplies.first().copied().filter(heals);
                let splash = own.is_some_and(|own| own.item == item && own.splash);
                if own.is_none() {
                    fighter.supplies.insert(0, Supply::default());
                }
                fighter.supplies[0] = Supply { item, count, below, splash, ..own.unwrap_or_default() };
            }
            Self::Totems(count) => fighter.player.totems = count,
            Self::Protection(level) => fighter.player.gear = protected(&fighter.player.gear, level),
            Self::Weapon(enchantment, level) => {
                let weapon = fighter.attacker.weapon;
                let rivals = weapon.enchantments.rivals_of(enchantment).into_iter();
                fighter.attacker.weapon =
                    rivals.fold(weapon, |weapon, rival| weapon.with(rival, 0)).with(enchantment, level);
            }
            Self::Strength(level) => fighter.attacker.effects.strength = level,
        }
        changed
    }
}

/// A supply with no such rule is a meal.
pub(super) fn heals(supply: &Supply) -> bool {
    supply.below > 0.0 || supply.food_below == 0
}

fn protected(gear: &Gear, level: u32) -> Gear {
    Gear::from_fn(|slot| {
        let piece = Enchantment::PROTECTIONS.into_iter().fold(*gear.get(slot), |piece, kind| piece.with(kind, 0));
        if piece.item.supports(Enchantment::Protection) { piece.with(Enchantment::Protection, level) } else { piece }
    })
}

pub(super) fn highest_protection(gear: &Gear) -> u32 {
    gear.worn().map(|piece| piece.level(Enchantment::Protection)).max().unwrap_or(0)
}

/// Finds the least of one kind of remedy that saves the player, a run at a time.
pub(super) struct RemedySearch {
    fight: Outlast,
    /// The one on trial is the last. Each has the amount that is known to be too little.
    candidates: Vec<Remedy>,
    /// None until the most of the one on trial has been enough.
    enough: Option<u32>,
    test: Option<(Remedy, Survey)>,
    steps: u32,
    pub best: Option<Remedy>,
}

impl RemedySearch {
    fn among(candidates: Vec<Remedy>, fight: &Outlast) -> Self {
        Self { fight: fight.clone(), candidates, enough: None, test: None, steps: 0, best: None }
    }

    pub fn for_healing(fight: &Outlast) -> Self {
        let own = fight.player.supplies.first().copied().filter(heals);
        let apples = [Consumable::GoldenApple, Consumable::EnchantedGoldenApple];
        let mut candidates = Vec::new();
        for item in own.map(|own| own.item).into_iter().chain(apples) {
            for below in own.map(|own| own.below).into_iter().chain(THRESHOLDS) {
                let candidate = Remedy::Healing(Rescue { item, count: 0, below });
                if !candidates.contains(&candidate) {
                    candidates.insert(0, candidate);
                }
            }
        }
        Self::among(candidates, fight)
    }

    pub fn for_totems(fight: &Outlast) -> Self {
        let totems = fight.edition.has(Feature::Totem).then_some(Remedy::Totems(fight.player.player.totems));
        Self::among(totems.into_iter().collect(), fight)
    }

    /// It never lowers a piece's level.
    pub fn for_protection(fight: &Outlast) -> Self {
        let gear = &fight.player.player.gear;
        let highest = highest_protection(gear);
        let too_little = if protected(gear, highest) == *gear { highest } else { highest.saturating_sub(1) };
        Self::among(vec![Remedy::Protection(too_little)], fight)
    }

    /// Of the enchantments that add damage, the one that does it at the lowest level.
    pub fn for_the_weapon(fight: &Outlast) -> Self {
        let attacker = &fight.player.attacker;
        let adds_damage = |&enchantment: &Enchantment| match enchantment {
            Enchantment::Sharpness | Enchantment::Power => true,
            Enchantment::Density => attacker.smashes(),
            _ => enchantment
                .prey()
                .is_some_and(|prey| fight.kills().any(|kill| fight.edition.mob(kill.victim.kind).has_any(prey))),
        };
        let fits = |&enchantment: &Enchantment| {
            attacker.weapon.item.supports(enchantment) && attacker.is_changed_by(enchantment)
        };
        let enchantments = Enchantment::OF_WEAPONS.into_iter().rev().filter(adds_damage).filter(fits);
        Self::of_attacks(enchantments.map(|kind| Remedy::Weapon(kind, attacker.weapon.level(kind))).collect(), fight)
    }

    pub fn for_strength(fight: &Outlast) -> Self {
        let attacker = &fight.player.attacker;
        let counts = matches!(attacker.mode(), Mode::Swing | Mode::Jab);
        Self::of_attacks(counts.then_some(Remedy::Strength(attacker.effects.strength)).into_iter().collect(), fight)
    }

    /// Among those that a player who swings can take, with a known effect.
    fn of_attacks(mut candidates: Vec<Remedy>, fight: &Outlast) -> Self {
        let is_known = |remedy: &Remedy| {
            let is_offered = !matches!(remedy, Remedy::Weapon(kind, _) if !kind.is_known_on_weapons(fight.edition));
            is_offered && remedy.with_amount(1).applied_to(fight).is_playable()
        };
        candidates.retain(|remedy| fight.swings() && is_known(remedy));
        Self::among(candidates, fight)
    }

    /// Whether it stopped with remedies untried.
    pub fn is_cut_short(&self) -> bool {
        self.steps >= MOST_STEPS
    }

    /// Gives the steps that it took, or none once the search is over.
    pub fn play_one(&mut self) -> Option<u32> {
        if self.is_cut_short() {
            return None;
        }
        let (remedy, mut survey) = match self.test.take() {
            Some(test) => test,
            None => self.next_remedy().map(|remedy| (remedy, self.survey_of(remedy)))?,
        };
        let steps = survey.play_one();
        self.steps += steps;
        if survey.failures > FAILURES_ALLOWED || survey.failures == survey.runs && survey.is_done() {
            self.candidates.pop();
            self.candidates.push(remedy);
        } else if survey.is_done() {
            (self.enough, self.best) = (Some(remedy.amount()), Some(remedy));
        } else {
            self.test = Some((remedy, survey));
        }
        Some(steps)
    }

    /// On a seed of its own, so that the advice does not follow the fight's, and the odds that it promises are fresh.
    fn survey_of(&self, remedy: Remedy) -> Survey {
        let fight = Repeated::default().with_outlast(remedy.applied_to(&self.fight));
        Survey::new(fight.with_runs(TEST_RUNS).with_seed(u64::MAX))
    }

    /// Halving finds an edge, though with odd rules it need not be the only one. Once an item is enough, no later item
    /// is tried, and another threshold has to need fewer of it.
    fn next_remedy(&mut self) -> Option<Remedy> {
        loop {
            let candidate = *self.candidates.last()?;
            if self.best.is_some_and(|best| best.item() != candidate.item()) {
                return None;
            }
            let too_little = candidate.amount();
            let amount = match self.enough {
                Some(enough) => u32::midpoint(too_little, enough),
                None => self.best.map_or(u32::MAX, |best| best.amount() - 1).min(candidate.most()),
            };
            if amount > too_little {
                return Some(candidate.with_amount(amount));
            }
            self.candidates.pop();
            self.enough = None;
        }
    }
}
