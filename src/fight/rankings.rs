//! Many kills side by side: every mob, some weapons, and the levels and heights that save a hit.

use macro_rules_attribute::apply;

use super::{Kill, KillTime, limits};
use crate::minecraft::limits::BLOCKS;
use crate::minecraft::{Attacker, Creature, Enchantment, Item};
use crate::{ErrorCode, Id, Result};

/// One victim's row.
#[apply(output)]
pub struct KillRow {
    /// The victim.
    pub kind: Creature,
    /// What it takes.
    pub time: KillTime,
}

/// Sets one attack against every mob and a player. Those that wear armor in ordinary play wear the victim's.
///
/// ```
/// use armorlab::fight::{Kill, kill_table};
/// use armorlab::minecraft::Creature;
///
/// let rows = kill_table(&Kill::default())?;
/// assert_eq!(rows.iter().find(|row| row.kind == Creature::Spider).map(|row| row.time.hits), Some(Some(3)));
/// # Ok::<(), armorlab::Error>(())
/// ```
///
/// # Errors
///
/// As for [`time_to_kill`](super::time_to_kill).
pub fn kill_table(kill: &Kill) -> Result<Vec<KillRow>> {
    kill.check().map(|()| kill.table())
}

/// Some attackers to rank.
///
/// ```
/// use armorlab::fight::{Arsenal, Kill, rank_weapons};
/// use armorlab::minecraft::{Attacker, Item};
///
/// let swords = [Item::WoodenSword, Item::DiamondSword].map(Attacker::holding);
/// let ranked = rank_weapons(&Kill::default(), &Arsenal::default().with_attackers(swords.into()))?;
/// assert_eq!((ranked[0].place, ranked[0].time.hits, ranked[1].time.hits), (1, Some(3), Some(6)));
/// # Ok::<(), armorlab::Error>(())
/// ```
#[apply(input)]
#[derive(Default)]
#[non_exhaustive]
pub struct Arsenal {
    /// Each stands in for the kill's own.
    pub attackers: Vec<Attacker>,
}

setters!(Arsenal { with_attackers -> attackers: Vec<Attacker> });

/// One attacker's row.
#[apply(output)]
pub struct WeaponRow {
    /// Its place among those given, from 0.
    pub place: usize,
    /// What it takes.
    pub time: KillTime,
}

/// Ranks attackers against one victim: the soonest kill first, and then the fewest hits.
///
/// ```
/// use armorlab::fight::{Arsenal, Kill, Victim, rank_weapons};
/// use armorlab::minecraft::{Attacker, Creature, Item};
///
/// let attackers = [Item::DiamondAxe, Item::DiamondSword].map(Attacker::holding);
/// let kill = Kill::default().with_victim(Victim::default().with_kind(Creature::Enderman));
/// let ranked = rank_weapons(&kill, &Arsenal::default().with_attackers(attackers.into()))?;
/// assert_eq!((ranked[0].place, ranked[0].time.hits, ranked[1].time.hits), (1, Some(6), Some(5)));
/// # Ok::<(), armorlab::Error>(())
/// ```
///
/// # Errors
///
/// There are too many, or as for [`time_to_kill`](super::time_to_kill).
pub fn rank_weapons(kill: &Kill, Arsenal { attackers }: &Arsenal) -> Result<Vec<WeaponRow>> {
    kill.check()?;
    limits::WEAPONS.check_size("attackers", attackers.len(), ErrorCode::TooMany)?;
    for (place, attacker) in attackers.iter().enumerate() {
        attacker.check(kill.edition).map_err(|error| error.inside_list("attackers", place))?;
    }
    Ok(kill.ranking(attackers))
}

/// The lowest level of an enchantment that kills in fewer hits.
#[apply(output)]
pub struct Saving {
    /// It takes the place of any that conflict with it.
    pub enchantment: Enchantment,
    /// Its level.
    pub level: u32,
    /// The hits that it then takes.
    pub hits: u32,
}

/// What would kill sooner.
#[apply(output)]
pub struct Shortcuts {
    /// One for each enchantment of the weapon that can save a hit in survival.
    pub savings: Vec<Saving>,
    /// For a mace, the lowest fall that kills in one hit, rounded up to a tenth of a block.
    pub one_shot_height: Option<f64>,
}

/// Finds the lowest levels that save a hit, and a mace's one-shot height.
///
/// ```
/// use armorlab::fight::{Kill, Victim, kill_shortcuts};
/// use armorlab::minecraft::{Attacker, Creature, Item};
///
/// let mace = Attacker::holding(Item::Mace);
/// let kill = Kill::default().with_attacker(mace).with_victim(Victim::default().with_kind(Creature::IronGolem));
/// assert_eq!(kill_shortcuts(&kill)?.one_shot_height, Some(80.0));
/// # Ok::<(), armorlab::Error>(())
/// ```
///
/// # Errors
///
/// As for [`time_to_kill`](super::time_to_kill).
pub fn kill_shortcuts(kill: &Kill) -> Result<Shortcuts> {
    kill.check().map(|()| kill.shortcuts(Some(kill.attacker.critical)))
}

impl Kill {
    pub(crate) fn table(&self) -> Vec<KillRow> {
        let row = |&kind: &Creature| KillRow {
            kind,
            time: Self { victim: self.victim.recast(kind, self.edition), ..*self }.time(),
        };
        Creature::ALL.iter().filter(|kind| kind.is_in(self.edition)).map(row).collect()
    }

    pub(crate) fn ranking(&self, attackers: &[Attacker]) -> Vec<WeaponRow> {
        let mut rows: Vec<WeaponRow> = Vec::new();
        let order = |time: &KillTime| [time.ticks, time.hits, time.hits_min].map(|figure| figure.unwrap_or(u32::MAX));
        for (place, &attacker) in attackers.iter().enumerate() {
            let time = Self { attacker, ..*self }.time();
            rows.insert(rows.partition_point(|row| order(&row.time) <= order(&time)), WeaponRow { place, time });
        }
        rows
    }

    /// The hits, if it dies by a last tick.
    fn hits_by(&self, last: u32) -> Option<u32> {
        if self.is_estimate() { self.estimate().hits } else { self.death(last).after.map(|(hits, _)| hits) }
    }

    /// Unless `critical` says otherwise, the fall that kills makes its smash critical.
    pub(crate) fn shortcuts(&self, critical: Option<bool>) -> Shortcuts {
        let hits = self.hits_by(limits::LONGEST).unwrap_or(u32::MAX);
        let held = self.attacker.weapon.enchantments;
        let saving = |enchantment: Enchantment| {
            let others = held.rivals_of(enchantment).into_iter().fold(held, |levels, rival| levels.with(rival, 0));
            (held.level(enchantment) + 1..=enchantment.max_level()).find_map(|level| {
                let attacker =
                    self.attacker.with_weapon(self.attacker.weapon.with_enchantments(others.with(enchantment, level)));
                let fewer = Self { attacker, ..*self }.hits_by(limits::LONGEST).filter(|&fewer| fewer < hits)?;
                Some(Saving { enchantment, level, hits: fewer })
            })
        };
        let fits = |&enchantment: &Enchantment| {
            self.attacker.weapon.item.supports(enchantment) && enchantment.is_known_on_weapons(self.edition)
        };
        Shortcuts {
            savings: Enchantment::OF_WEAPONS.into_iter().filter(fits).filter_map(saving).collect(),
            one_shot_height: (self.attacker.weapon.item == Item::Mace)
                .then(|| self.one_shot_height(critical))
                .flatten(),
        }
    }

    fn one_shot_height(&self, critical: Option<bool>) -> Option<f64> {
        let kills = |tenths: u32| {
            let attacker = Attacker { height: f64::from(tenths) / 10.0, ..self.attacker }.critical_as(critical);
            Self { attacker, ..*self }.hits_by(0) == Some(1)
        };
        let (mut least, mut most) = (0, BLOCKS.max as u32 * 10);
        while least < most {
            let middle = u32::midpoint(least, most);
            (least, most) = if kills(middle) { (least, middle) } else { (middle + 1, most) };
        }
        kills(least).then(|| f64::from(least) / 10.0)
    }
}
