//! A player's attacks on the mobs that attack them, from tick to tick.

use super::assailant::Assailant;
use super::combatant::Combatant;
use super::quarry::Quarry;
use super::striker::Striker;
use super::{MobFate, Mobs};
use crate::minecraft::body::{Body, World};
use crate::minecraft::data::damage_types::BYPASSES_SHIELD;
use crate::minecraft::data::threats::Pace;
use crate::minecraft::{Creature, EventKind, Side};

#[derive(Clone)]
struct Target {
    mob: Combatant,
    from: u32,
    died_at: Option<u32>,
}

#[derive(Clone)]
pub(super) struct Counterattack {
    /// None for a player none of whose swings land, and who therefore makes none.
    striker: Option<Striker>,
    /// In the order of attack.
    targets: Vec<Target>,
    /// Ticks and the sum of the mobs' health, where that changed.
    track: Vec<[f32; 2]>,
}

impl Counterattack {
    pub fn new(striker: Option<Striker>, mobs: &[Quarry], world: &World) -> Self {
        let target = |(place, quarry): (u32, &Quarry)| {
            let mut mob = quarry.kill.target_of_attacks(world);
            (mob.body.side, mob.body.place) = (Side::Rival, Some(place));
            Target { mob, from: quarry.from.unwrap_or(0), died_at: None }
        };
        Self { striker, targets: (0..).zip(mobs).map(target).collect(), track: Vec::new() }
    }

    /// What a tick of it costs, beside a tick without it.
    pub fn steps_in_a_tick(&self) -> u32 {
        1 + self.targets.len() as u32 / 2
    }

    pub fn health(&self) -> f32 {
        self.targets.iter().map(|target| target.mob.body.state.health).sum()
    }

    /// The tick in which the last mob died.
    pub fn won_at(&self) -> Option<u32> {
        self.targets.iter().try_fold(0, |last, target| Some(target.died_at?.max(last)))
    }

    /// The player's blow, or else their shot, if one is due.
    pub fn attack(&mut self, is_melee: bool, player: &mut Combatant, assailants: &[Assailant], world: &mut World) {
        let Some(striker) = self.striker.as_mut().filter(|striker| striker.is_due(is_melee, world)) else { return };
        let is_open = |Target { mob, from, .. }: &Target| {
            mob.body.is_alive() && world.tick >= *from && striker.can_hurt(&player.body, &mob.body, world.edition)
        };
        let Some(place) = self.targets.iter().position(is_open) else { return };
        if player.has_shield_up() {
            let is_worth_blocking = |assailant: &&Assailant| {
                assailant.mob.is_some_and(|place| self.targets[place].mob.body.is_alive())
                    && !assailant.strike.hit.kind.has_any(BYPASSES_SHIELD)
            };
            let attacked_at = assailants.iter().filter(is_worth_blocking).map(Assailant::next).min();
            striker.seek_opening(player, attacked_at.unwrap_or(u32::MAX), world);
        }
        striker.attack(player, &mut self.targets[place].mob, world);
    }

    pub fn run_mobs(&mut self, world: &mut World) {
        for Target { mob, .. } in self.targets.iter_mut().filter(|target| target.died_at.is_none()) {
            mob.body.mob_tick(world);
        }
    }

    /// One of the attacks on the player.
    pub fn suffer(&mut self, assailant: &mut Assailant, player: &mut Combatant, world: &mut World) {
        let mut mob = assailant.mob.map(|place| &mut self.targets[place].mob.body);
        assailant.attack(player, mob.as_deref_mut(), world);
        if let Some(mob) = mob.filter(|mob| mob.is_alive() && assailant.pace == Pace::Once && blows_itself_up(mob)) {
            mob.state.health = 0.0;
            mob.note(EventKind::Died, "", 0.0, world);
        }
    }

    /// Tells whether all mobs are dead.
    pub fn end_tick(&mut self, world: &World) -> bool {
        for target in self.targets.iter_mut().filter(|target| !target.mob.body.is_alive()) {
            target.died_at.get_or_insert(world.tick);
        }
        if world.log.is_some() && self.track.last().is_none_or(|&[_, health]| health != self.health()) {
            self.track.push([world.tick as f32, self.health()]);
        }
        self.won_at().is_some()
    }

    pub fn mobs(self, quarry: &[Quarry]) -> Mobs {
        let fate = |(Target { mob, died_at, .. }, Quarry { kind, kill, .. }): (&Target, &Quarry)| MobFate {
            kind: *kind,
            full_health: mob.body.full_health,
            health: mob.body.state.health,
            died_at: *died_at,
            notes: kill.notes(&kill.strike()),
        };
        let column = |place: usize| self.track.iter().map(|point| point[place].into()).collect();
        Mobs { order: self.targets.iter().zip(quarry).map(fate).collect(), ticks: column(0), healths: column(1) }
    }
}

fn blows_itself_up(mob: &Body) -> bool {
    matches!(mob.kind, Creature::Creeper | Creature::SulfurCubeMedium)
}
