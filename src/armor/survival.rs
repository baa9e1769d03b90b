use macro_rules_attribute::apply;

use super::hits::Luck;
use super::notes::notes;
use super::{Aftermath, Damage, Encounter, Note};
use crate::minecraft::attack::Strike;
use crate::minecraft::steps::Target;
use crate::minecraft::vitals::Vitals;
use crate::minecraft::{Attack, Basis, DamageType, Enchantment, PerSlot, ThreatKind};
use crate::{Id, Result, durability};

/// An estimate that leaves less health than this cannot promise survival.
const ESTIMATE_MARGIN: f32 = 0.1;

ids! {
    /// How one attack ends, with the burning or the effect that follows it.
    pub enum Verdict("verdict") {
        Unhurt = "unhurt",
        Survives = "survives",
        /// The attack is lethal at its worst alone, and a totem is spent then.
        TotemAtWorst = "totem_at_worst",
        Totem = "totem",
        /// The attack is lethal at its worst alone.
        MayDie = "may_die",
        Dies = "dies",
    }
}

/// How an attack ends, over every strength that it can have and every roll of 1.8.9.
#[apply(output)]
pub struct Survival {
    /// The attack's damage type.
    #[serde(rename = "type")]
    pub kind: DamageType,
    /// Whether that type ignores armor points.
    pub bypasses_armor: bool,
    /// Whether difficulty changes the attack.
    pub scales_with_difficulty: bool,
    /// The attack at its strongest, before difficulty.
    pub amount: f32,
    /// The attack at its weakest, after difficulty.
    pub incoming_min: f32,
    /// The steps of the worst case.
    pub worst: Damage,
    /// The final damage in the best case.
    pub damage_min: f32,
    /// The mean final damage, unless the attack's odds are not known.
    pub damage_mean: Option<f64>,
    /// The chance that one hit or its aftermath kills, unless the attack's odds are not known.
    pub death_chance: Option<f64>,
    /// Hits until a lethal one in the worst case, with no healing and no piece breaking. None if it never comes. What
    /// follows each hit counts, with the hits at the attack's own pace.
    pub hits_to_die: Option<f64>,
    /// The same in the best case.
    pub hits_to_die_at_best: Option<f64>,
    /// How it ends.
    pub verdict: Verdict,
    /// What follows the hit in the worst case, where the edition's rules for that are known.
    pub aftermath: Option<Aftermath>,
    /// Whether the player is alive after the hit and its aftermath in the worst case, if only by a totem.
    pub survives: bool,
    /// Their health then.
    pub health_left: f32,
    /// The final damage that kills: health and absorption.
    pub lethal_damage: f32,
    /// What absorption pays in the worst case.
    pub absorbed: f32,
    /// What to know beside the result.
    pub notes: Vec<Note>,
    /// In Bedrock, what the figures rest on.
    pub basis: Option<Basis>,
}

/// Tells whether a player survives an attack, and how many like it they can take.
///
/// ```
/// use armorlab::armor::{Encounter, survival};
/// use armorlab::minecraft::{Attack, Difficulty, ThreatKind};
///
/// let attack = Attack::from(ThreatKind::Creeper);
/// let result = survival(&Encounter { attack, difficulty: Difficulty::Hard, ..Encounter::default() })?;
/// assert_eq!((result.worst.incoming, result.hits_to_die), (64.5, Some(1.0)));
/// # Ok::<(), armorlab::Error>(())
/// ```
///
/// # Errors
///
/// As for [`armor_damage`](super::armor_damage).
pub fn survival(encounter: &Encounter) -> Result<Survival> {
    encounter.check()?;
    Ok(encounter.survival())
}

/// One line of [`threat_table`].
#[apply(output)]
pub struct ThreatRow {
    /// The threat.
    pub threat: ThreatKind,
    /// How it ends.
    pub survival: Survival,
}

/// Sets every threat of the edition against the encounter's defender.
///
/// ```
/// use armorlab::armor::{Encounter, threat_table};
/// use armorlab::minecraft::{Material, Player, ThreatKind};
///
/// let rows = threat_table(&Encounter { defender: Player::wearing(Material::Netherite), ..Encounter::default() })?;
/// let boom = rows.iter().find(|row| row.threat == ThreatKind::WardenSonicBoom);
/// assert_eq!(boom.map(|row| row.survival.worst.damage), Some(10.0));
/// # Ok::<(), armorlab::Error>(())
/// ```
///
/// # Errors
///
/// As for [`armor_damage`](super::armor_damage).
pub fn threat_table(encounter: &Encounter) -> Result<Vec<ThreatRow>> {
    encounter.check()?;
    Ok(encounter.threat_table())
}

/// How many such hits each new piece lasts on average, with its Unbreaking. None where a piece does not wear.
///
/// ```
/// use armorlab::armor::{Encounter, piece_lifetimes};
/// use armorlab::minecraft::{Attack, Material, Player, ThreatKind};
///
/// let (defender, attack) = (Player::wearing(Material::Iron), Attack::from(ThreatKind::Zombie));
/// let hits = piece_lifetimes(&Encounter { defender, attack, ..Encounter::default() })?;
/// assert_eq!((hits.head, hits.chest), (Some(165.0), Some(240.0)));
/// # Ok::<(), armorlab::Error>(())
/// ```
///
/// # Errors
///
/// As for [`armor_damage`](super::armor_damage).
pub fn piece_lifetimes(encounter: &Encounter) -> Result<PerSlot<Option<f64>>> {
    encounter.check()?;
    Ok(encounter.piece_lifetimes())
}

impl Encounter {
    pub(crate) fn survival(&self) -> Survival {
        self.target().survival(&self.attack)
    }

    pub(crate) fn threat_table(&self) -> Vec<ThreatRow> {
        let target = self.target();
        let known = ThreatKind::ALL.iter().filter(|threat| threat.is_in(self.edition));
        known.map(|&threat| ThreatRow { threat, survival: target.survival(&threat.into()) }).collect()
    }

    pub(crate) fn piece_lifetimes(&self) -> PerSlot<Option<f64>> {
        let wear = self.target().take(&self.strike()).wear;
        PerSlot::from_fn(|slot| {
            let piece = self.defender.gear.get(slot);
            durability::mean_armor_hits(piece.item, wear.get(slot), piece.level(Enchantment::Unbreaking), self.edition)
        })
    }
}

/// How the whole event leaves a player.
#[derive(Clone, Copy)]
pub(super) struct End {
    health_left: f32,
    totem_used: bool,
}

impl End {
    pub fn of(hit: &Damage, aftermath: Option<Aftermath>) -> Self {
        match aftermath.filter(|_| hit.survives) {
            Some(after) => Self { health_left: after.health_left, totem_used: hit.totem_used || after.totem_used },
            None => Self { health_left: hit.health_left, totem_used: hit.totem_used },
        }
    }

    pub fn survives(self) -> bool {
        self.health_left > 0.0
    }

    fn is_lethal(self) -> bool {
        !self.survives() || self.totem_used
    }
}

/// Sums over a strike's outcomes.
#[derive(Default)]
struct Odds {
    count: f64,
    damage: f64,
    deaths: f64,
    /// Whether the outcomes are equally likely.
    are_known: bool,
}

impl Target<'_> {
    pub(super) fn survival(&self, attack: &Attack) -> Survival {
        let strike = attack.strike(self.difficulty, self.edition);
        let worst = self.take(&strike);
        let weakest = strike.with_amount(strike.lowest);
        let best = self.take(&weakest);

        let (aftermath, odds) = (self.aftermath(&strike), self.odds(&strike));
        let (end, best_end) = (End::of(&worst, aftermath), End::of(&best, self.aftermath(&weakest)));
        let is_close = worst.estimate && worst.damage > 0.0 && worst.health_left < ESTIMATE_MARGIN;
        let verdict = match end {
            _ if odds.deaths == odds.count => Verdict::Dies,
            _ if !end.survives() || is_close => Verdict::MayDie,
            End { totem_used: true, .. } if best_end.totem_used => Verdict::Totem,
            End { totem_used: true, .. } => Verdict::TotemAtWorst,
            _ if worst.damage == 0.0 && aftermath.is_none_or(|after| after.damage == 0.0) => Verdict::Unhurt,
            _ => Verdict::Survives,
        };
        let pace = attack.pace(self.difficulty, self.edition);
        let hits = |strike: &Strike, end: End, luck| match self.hits_to_die(strike, luck) {
            _ if strike.after_effect.is_some() && end.is_lethal() => Some(1.0),
            of_hits_alone => self.hits_with_later_harm(strike, pace).or(of_hits_alone),
        };
        let damage_min = best.outcomes.last().copied().unwrap_or(best.damage);
        let is_chance_known = verdict != Verdict::MayDie || (odds.are_known && !is_close);
        Survival {
            verdict,
            aftermath,
            survives: end.survives(),
            health_left: end.health_left,
            lethal_damage: self.defender.health + self.defender.absorption,
            absorbed: worst.damage.min(self.defender.absorption),
            kind: strike.hit.kind.named_in(self.edition),
            bypasses_armor: strike.hit.kind.bypasses_armor(self.edition),
            scales_with_difficulty: strike.hit.scales_with_difficulty(self.edition),
            amount: strike.hit.amount,
            incoming_min: best.incoming,
            damage_min,
            damage_mean: odds.are_known.then_some(odds.damage / odds.count),
            death_chance: is_chance_known.then_some(odds.deaths / odds.count),
            hits_to_die: if is_close { Some(1.0) } else { hits(&strike, end, Luck::Worst) },
            hits_to_die_at_best: hits(&weakest, best_end, Luck::Best),
            notes: notes(self, attack, &strike, damage_min < worst.damage),
            basis: self.basis(attack, &strike),
            worst,
        }
    }

    fn odds(&self, strike: &Strike) -> Odds {
        let is_even = !strike.approximate && !self.edition.is_recorded();
        let span = strike.hit.amount - strike.lowest;
        // Of a range whose odds are not known, the two ends tell all that can be told.
        let steps = if is_even { span as u32 } else { (span > 0.0).into() };
        let mut odds = Odds::default();
        for step in 0..=steps {
            let amount = if step == steps { strike.hit.amount } else { strike.lowest + step as f32 };
            let strike = strike.with_amount(amount);
            let taken = self.take(&strike);
            let end = End::of(&taken, self.aftermath(&strike));
            for (roll, &damage) in taken.outcomes.iter().enumerate() {
                // The first outcome has its verdict already, with any totem or aftermath. Only editions with neither have more.
                let survives =
                    if roll == 0 { end.survives() } else { Vitals::of(self.defender).pay(damage).is_alive() };
                odds.count += 1.0;
                odds.damage += f64::from(damage);
                odds.deaths += f64::from(!survives);
            }
        }
        Odds { are_known: is_even || odds.count == 1.0, ..odds }
    }
}
