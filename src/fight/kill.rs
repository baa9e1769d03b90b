//! How fast one attacker kills one victim.

use macro_rules_attribute::apply;

use super::combatant::Combatant;
use super::weapon_wear::{Breakage, WeaponWear};
use super::{Victim, limits};
use crate::minecraft::attack::Strike;
use crate::minecraft::body::{USUAL_SEED, World};
use crate::minecraft::checks::check_offered;
use crate::minecraft::data::mob_traits::{self as traits, Traits};
use crate::minecraft::editions::Feature;
use crate::minecraft::{Attacker, Basis, Creature, Difficulty, Edition, Mode};
use crate::{Id, Result};

/// An attacker who repeats one attack from tick 0, and a victim whom each attack reaches.
///
/// ```
/// use armorlab::fight::{Kill, Victim, time_to_kill};
/// use armorlab::minecraft::{Attacker, Creature, Item};
///
/// let axe = Attacker::holding(Item::WoodenAxe);
/// let kill = Kill::default().with_attacker(axe).with_victim(Victim::default().with_kind(Creature::Spider));
/// assert_eq!(time_to_kill(&kill).map(|time| (time.hits, time.ticks))?, (Some(3), Some(50)));
/// # Ok::<(), armorlab::Error>(())
/// ```
#[apply(input)]
#[derive(Copy)]
#[non_exhaustive]
pub struct Kill {
    /// By default `26.2`. It is known from `1.21.5` on, and for blows in `bedrock`.
    pub edition: Edition,
    /// By default a plain diamond sword.
    pub attacker: Attacker,
    /// By default a bare zombie.
    pub victim: Victim,
    /// It decides the health of Bedrock's wither, and nothing else. By default `normal`.
    pub difficulty: Difficulty,
}

setters!(Kill { with_edition -> edition: Edition, with_attacker -> attacker: Attacker, with_victim -> victim: Victim, with_difficulty -> difficulty: Difficulty });

impl Default for Kill {
    fn default() -> Self {
        Self {
            edition: Edition::default(),
            attacker: Attacker::default(),
            victim: Victim::default(),
            difficulty: Difficulty::Normal,
        }
    }
}

ids! {
    /// Something to know about a kill, most often something of the victim that its figures leave out.
    pub enum KillNote("note"): Traits {
        HealthVaries = "health_varies" => traits::HEALTH_VARIES,
        MayLead = "may_lead" => traits::MAY_LEAD,
        Heals = "heals" => traits::HEALS_EACH_SECOND | traits::HEALS_TWICE_A_SECOND,
        HealsSlowly = "heals_slowly" => traits::HEALS_SLOWLY,
        DrinksPotions = "drinks_potions" => traits::DRINKS_POTIONS,
        HasAHeart = "has_a_heart" => traits::HAS_A_HEART,
        Spikes = "spikes" => traits::SPIKES,
        Splits = "splits" => traits::SPLITS,
        RollsUp = "rolls_up" => traits::ROLLS_UP,
        Dragon = "dragon" => traits::DRAGON,
        Dodges = "dodges" => traits::DODGES | traits::IGNORES_ARROWS,
        IgnoresArrowsAtHalf = "ignores_arrows_at_half" => traits::IGNORES_ARROWS_AT_HALF,
        NoHarm = "no_harm" => 0,
        OwnPace = "own_pace" => 0,
        LaunchSpeed = "launch_speed" => 0,
        SourcesDiffer = "sources_differ" => 0,
        ArmorUnknown = "armor_unknown" => 0,
        HealingUnknown = "healing_unknown" => 0,
        WeaponBreaks = "weapon_breaks" => 0,
    }
}

/// What it takes to kill. In an estimate the figures are those of the sources that make it slowest.
#[apply(output)]
pub struct KillTime {
    /// The ticks of a full charge, draw, load or hold, where the attack has one.
    pub full_charge_ticks: Option<u32>,
    /// The ticks between attacks. In an estimate it is a lower bound.
    pub interval: u32,
    /// One attack, before anything on the victim's side.
    pub raw: f32,
    /// What the first attack takes off, however little health there is.
    pub damage: f32,
    /// The attacks made, ignored ones too. None if the victim outlives ten minutes.
    pub hits: Option<u32>,
    /// The tick of death, which a burn may deal. None if it never comes, and in an estimate.
    pub ticks: Option<u32>,
    /// The victim's health at the start, with a player's absorption.
    pub health: f32,
    /// Whether it is an estimate, good to one decimal at most. In Bedrock it is one where sources differ on the blow, or
    /// the victim has natural armor or healing in Java.
    pub estimate: bool,
    /// For an estimate, `damage` by the sources that make it quickest. Otherwise the same.
    pub damage_max: f32,
    /// The same for `hits`.
    pub hits_min: Option<u32>,
    /// None if one weapon is enough, if the victim never dies, and in an estimate.
    pub breakage: Option<Breakage>,
    /// What the figures leave out or rest on.
    pub notes: Vec<KillNote>,
    /// In Bedrock, how sure they are.
    pub basis: Option<Basis>,
}

/// Tells how many hits and ticks a victim lasts.
///
/// ```
/// use armorlab::fight::{Kill, Victim, time_to_kill};
/// use armorlab::minecraft::{Attacker, Creature, Item};
///
/// let warden = Kill::default().with_victim(Victim::default().with_kind(Creature::Warden));
/// let axe = time_to_kill(&warden.with_attacker(Attacker::holding(Item::DiamondAxe)))?;
/// let sword = time_to_kill(&warden)?;
/// assert_eq!((axe.hits, axe.ticks, sword.hits, sword.ticks), (Some(56), Some(1100), Some(72), Some(923)));
/// # Ok::<(), armorlab::Error>(())
/// ```
///
/// # Errors
///
/// A figure is outside [`limits`], the weapon has no such mode, or the edition's rule for something is not known.
pub fn time_to_kill(kill: &Kill) -> Result<KillTime> {
    kill.check().map(|()| kill.time())
}

/// How a kill ends.
pub(super) struct Death {
    pub first_damage: f32,
    /// The attacks made and the tick, if the victim dies.
    pub after: Option<(u32, u32)>,
    /// The attacks that wear the weapon: the blows that land, and every shot.
    pub wearing: u32,
}

impl Kill {
    pub(super) fn check(&self) -> Result<()> {
        check_offered("edition", self.edition, |edition| Creature::Zombie.is_in(edition))?;
        self.attacker.check(self.edition).map_err(|error| error.inside("attacker"))?;
        self.victim.check(self.edition).map_err(|error| error.inside("victim"))
    }

    pub(crate) fn has_chance(&self) -> bool {
        self.attacker.has_chance(self.edition)
    }

    pub(super) fn world(&self, seed: u64) -> World {
        let mut world = World::new(self.edition, Difficulty::Normal, seed);
        world.regenerates = self.victim.fed;
        world
    }

    pub(super) fn strike(&self) -> Strike {
        self.attacker.strike(self.edition.mob(self.victim.kind), self.attacker.interval(self.edition), self.edition)
    }

    pub(super) fn target_of_attacks(&self, world: &World) -> Combatant {
        let hits_the_body = matches!(self.attacker.mode(), Mode::Splash | Mode::Charge)
            && self.edition.mob(self.victim.kind).has_any(traits::DRAGON);
        let kind = if hits_the_body { Creature::EnderDragonBody } else { self.victim.kind };
        Combatant::of(Victim { kind, ..self.victim }.body(world))
    }

    /// Plays up to a last tick. Each attack's amount is drawn from the strike.
    pub(super) fn play(&self, last: u32, world: &mut World, draw: fn(&Strike, &mut World) -> f32) -> Death {
        let (attacker, strike, interval) = (&self.attacker, self.strike(), self.attacker.interval(self.edition));
        let mut victim = self.target_of_attacks(world);
        let kind = victim.body.kind;
        let (is_melee, mut hits, mut wearing, mut first_damage) = (attacker.is_melee(), 0, 0, 0.0);
        let is_blocking = self.victim.player.blocking;
        for tick in 0..=last {
            world.tick = tick;
            if is_blocking {
                victim.raise_shield(tick == 0, world);
            }
            let is_due = tick == hits * interval;
            let mut attack = |victim: &mut Combatant, world: &mut World| {
                let damage = victim.face_weapon(attacker, &strike, draw(&strike, world), world);
                first_damage = if hits == 0 { damage.unwrap_or(0.0) } else { first_damage };
                hits += 1;
                wearing += u32::from(damage.is_some() || !is_melee);
                damage.is_some()
            };
            let mut has_landed = is_due && is_melee && attack(&mut victim, world);
            if kind == Creature::Player {
                victim.body.age();
            } else {
                victim.body.mob_tick(world);
            }
            has_landed |= is_due && !is_melee && victim.body.is_alive() && attack(&mut victim, world);
            if kind == Creature::Player {
                victim.before_blocks(false, world);
                victim.after_blocks(world);
            }
            if !victim.body.is_alive() {
                return Death { first_damage, after: Some((hits, tick)), wearing };
            }
            // What stops the first attack stops every other, but for a shield that it disables.
            if tick == 0 && !has_landed && !(is_blocking && strike.disables_shield) {
                break;
            }
        }
        Death { first_damage, after: None, wearing }
    }

    /// With a critical arrow's highest roll or its lowest.
    pub(super) fn death(&self, last: u32) -> Death {
        let world = &mut self.world(USUAL_SEED);
        if self.attacker.critical {
            self.play(last, world, |strike, _| strike.hit.amount)
        } else {
            self.play(last, world, |strike, _| strike.lowest)
        }
    }

    pub(crate) fn time(&self) -> KillTime {
        if self.is_estimate() {
            return self.estimate();
        }
        let (strike, Death { first_damage, after, wearing }) = (self.strike(), self.death(limits::LONGEST));
        let hits = after.map(|(hits, _)| hits);
        let breakage =
            after.and(WeaponWear::of(&self.attacker, self.edition)).and_then(|weapon| weapon.breakage(wearing));
        let mut notes = self.notes(&strike);
        notes.extend(breakage.map(|_| KillNote::WeaponBreaks));
        KillTime {
            full_charge_ticks: self.attacker.full_charge(self.edition),
            interval: self.attacker.interval(self.edition),
            raw: if self.attacker.critical { strike.hit.amount } else { strike.lowest },
            damage: first_damage,
            hits,
            ticks: after.map(|(_, tick)| tick),
            health: self.health(),
            estimate: false,
            damage_max: first_damage,
            hits_min: hits,
            breakage,
            notes,
            basis: self.basis(),
        }
    }

    /// The victim's at the start, with a player's absorption.
    pub(super) fn health(&self) -> f32 {
        let Victim { kind, player, mob_health, .. } = self.victim;
        if kind == Creature::Player {
            player.health + player.absorption
        } else {
            mob_health.unwrap_or(kind.health(self.edition, self.difficulty))
        }
    }

    pub(super) fn notes(&self, strike: &Strike) -> Vec<KillNote> {
        let (attacker, is_estimate) = (&self.attacker, self.is_estimate());
        let has = |note: KillNote| self.edition.mob(self.victim.kind).has_any(*note.row());
        let applies = |&note: &KillNote| match note {
            KillNote::HealthVaries | KillNote::MayLead if self.victim.mob_health.is_some() => false,
            KillNote::MayLead => has(note) && self.edition.has(Feature::StrongLeaders),
            KillNote::Heals => has(note) && !is_estimate,
            KillNote::HealingUnknown => has(KillNote::Heals) && is_estimate,
            KillNote::Dodges if attacker.mode() == Mode::Splash => {
                self.edition.mob(self.victim.kind).has_any(traits::DODGES)
            }
            KillNote::Dodges | KillNote::IgnoresArrowsAtHalf => {
                has(note) && matches!(attacker.mode(), Mode::Shoot | Mode::Throw)
            }
            KillNote::NoHarm => strike.hit.amount == 0.0,
            KillNote::OwnPace => attacker.has_own_pace() && !is_estimate,
            KillNote::LaunchSpeed => attacker.mode() == Mode::Shoot,
            KillNote::SourcesDiffer => self.is_disputed(strike),
            KillNote::ArmorUnknown => is_estimate && self.has_natural_armor(),
            _ => has(note),
        };
        KillNote::ALL.iter().copied().filter(applies).collect()
    }
}
