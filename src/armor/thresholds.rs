use macro_rules_attribute::apply;

use super::Encounter;
use super::hits::Luck;
use crate::Result;
use crate::minecraft::attack::Strike;
use crate::minecraft::steps::Target;
use crate::minecraft::{Attack, Crash, Explosion, Fall, Hit, Item, Surface, Threat, ThreatKind, limits};
use crate::search::first_passing;

/// The game deals lava's damage as often as invulnerability frames allow.
const SECONDS_BETWEEN_LAVA_HITS: f64 = 0.5;

/// The edges of survival, on the unluckiest roll and without spending a totem.
#[apply(output)]
pub struct Thresholds {
    /// The highest fall survived, in whole blocks. None if every fall within the limits is.
    pub highest_fall: Option<f64>,
    /// That fall's surface: the attack's if it is a fall, or else solid ground.
    pub fall_surface: Surface,
    /// The level of Jump Boost in that fall.
    pub fall_jump_boost: u32,
    /// Whether the edition counts a fall by ticks, so that the figure is for walking off an edge.
    pub fall_by_ticks: bool,
    /// The largest hit of the attack's type that is survived, to a hundredth and before difficulty. None if all are.
    pub largest_hit: Option<f64>,
    /// The level of Breach in that hit.
    pub hit_breach: u32,
    /// The least distance from a blast that is survived, to a hundredth of a block. None in Bedrock, where it is not known.
    pub closest_blast: Option<f64>,
    /// The power of that blast: the attack's if it is an explosion, or else a creeper's.
    pub blast_power: f64,
    /// The share of the body that the blast reaches.
    pub blast_exposure: f64,
    /// Seconds from lava's first hit to its lethal one, with no healing. None if it never comes, or if the edition's lava is not known.
    pub lava_seconds: Option<f64>,
    /// Whether the edition's lava is known.
    pub lava_known: bool,
    /// The fastest flight into a wall that is survived, to a tenth of a block a second. None if all are, or if it is not known.
    /// An elytra takes the place of the chest piece, unless the attack is a crash.
    pub fastest_crash: Option<f64>,
    /// Whether the edition's crashes are known.
    pub crash_known: bool,
}

/// Finds the highest fall, the largest hit, the closest blast and the fastest crash that a player survives, and their time in lava.
/// If the attack is a fall or an explosion, its surface, Jump Boost, power and cover are kept.
///
/// ```
/// use armorlab::armor::{Encounter, survival_thresholds};
///
/// assert_eq!(survival_thresholds(&Encounter::default())?.highest_fall, Some(22.0));
/// # Ok::<(), armorlab::Error>(())
/// ```
///
/// # Errors
///
/// As for [`armor_damage`](super::armor_damage).
pub fn survival_thresholds(encounter: &Encounter) -> Result<Thresholds> {
    encounter.check()?;
    Ok(encounter.thresholds())
}

impl Encounter {
    /// The attack's blast, or else a creeper's, and a hit of its kind.
    fn blast(&self) -> (Explosion, Hit) {
        let threat = match self.attack {
            Attack::Explosion(blast) => return (blast, self.strike().hit),
            Attack::Threat(threat) if threat.kind.power(self.edition).is_some() => threat,
            _ => Threat::of(ThreatKind::Creeper),
        };
        let power = threat.kind.power(self.edition).unwrap_or_default();
        (threat.explosion(power, self.edition), threat.strike(self.difficulty, self.edition).hit)
    }

    fn is_lethal(&self, target: &Target, attack: Attack) -> bool {
        let taken = target.take(&attack.strike(self.difficulty, self.edition));
        !taken.survives || taken.totem_used
    }

    /// The attack, if it is a fall, or else one on solid ground.
    fn fall(&self) -> Fall {
        if let Attack::Fall(fall) = self.attack { fall } else { Fall::default() }
    }

    pub(crate) fn highest_fall(&self) -> Option<f64> {
        let (target, fall) = (self.target(), self.fall());
        let is_lethal = |height| self.is_lethal(&target, Attack::Fall(Fall { height: height as f64, ..fall }));
        first_passing(1, limits::BLOCKS.max as u64, &is_lethal).map(|height| (height - 1) as f64)
    }

    pub(crate) fn fastest_crash(&self) -> Option<f64> {
        let mut flier = *self;
        let chest = &mut flier.defender.gear.chest;
        if chest.item != Item::Elytra && !matches!(self.attack, Attack::Crash(_)) {
            *chest = Item::Elytra.into();
        }
        let (target, tenths) = (flier.target(), |count: u64| count as f64 / 10.0);
        let is_lethal = |speed| flier.is_lethal(&target, Attack::Crash(Crash { speed: tenths(speed) }));
        first_passing(1, limits::SPEED.max as u64 * 10, &is_lethal).map(|speed| tenths(speed - 1))
    }

    pub(crate) fn thresholds(&self) -> Thresholds {
        let (target, fall) = (self.target(), self.fall());
        let is_lethal = |attack| self.is_lethal(&target, attack);
        let (blast, blast_hit) = self.blast();
        let Strike { hit, .. } = self.strike();
        let hundredths = |count: u64| count as f64 / 100.0;

        let lethal_hit = first_passing(1, limits::DAMAGE.max as u64 * 100, &|amount| {
            is_lethal(Attack::Hit(Hit { amount: hundredths(amount) as f32, previous: 0.0, ..hit }))
        });
        let out_of_reach = (blast.reach() * 100.0) as u64 + 2;
        let safe_distance = first_passing(0, out_of_reach, &|distance| {
            let (_, amount) = Explosion { distance: hundredths(distance), ..blast }.damages(self.edition);
            !is_lethal(Attack::Hit(Hit { amount, ..blast_hit }))
        });
        let lava_known = ThreatKind::Lava.is_in(self.edition);
        let crash_known = Crash::is_known_in(self.edition);
        let lava = Attack::from(ThreatKind::Lava).strike(self.difficulty, self.edition);
        let lava_hits = target.hits_to_die(&lava, Luck::Worst).filter(|_| lava_known);
        Thresholds {
            highest_fall: self.highest_fall(),
            fall_surface: fall.surface,
            fall_jump_boost: fall.jump_boost,
            fall_by_ticks: self.edition.counts_falls_by_ticks(),
            hit_breach: hit.breach,
            largest_hit: lethal_hit.map(|amount| hundredths(amount - 1)),
            closest_blast: (!self.edition.is_recorded()).then_some(hundredths(safe_distance.unwrap_or(out_of_reach))),
            blast_power: blast.power,
            blast_exposure: blast.exposure,
            lava_seconds: lava_hits.map(|hits| (hits - 1.0) * SECONDS_BETWEEN_LAVA_HITS),
            lava_known,
            fastest_crash: self.fastest_crash().filter(|_| crash_known),
            crash_known,
        }
    }
}
