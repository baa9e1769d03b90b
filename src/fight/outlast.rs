//! Whether a player lasts against some threats, or beats them.

use macro_rules_attribute::apply;

use super::assailant::Assailant;
use super::combatant::{Combatant, Phase};
use super::counterattack::Counterattack;
use super::fighter::check_healing;
use super::quarry::Quarry;
use super::striker::Striker;
use super::{Course, Ending, Fighter, Foe, limits};
use crate::minecraft::body::{USUAL_SEED, World};
use crate::minecraft::checks::{check_offered, offered};
use crate::minecraft::limits::{SEED, SHARE, TICKS};
use crate::minecraft::{Difficulty, Edition, Side, ThreatKind};
use crate::{Error, ErrorCode, Limit, Result};

/// A player who stays in reach of some threats, and may fight back.
///
/// ```
/// use armorlab::fight::{Ending, Fighter, Outlast, outlast};
/// use armorlab::minecraft::{Difficulty, Material, Player};
///
/// let iron = Fighter::from(Player::wearing(Material::Iron));
/// let course = outlast(&Outlast::default().with_player(iron).with_difficulty(Difficulty::Hard))?.course;
/// assert_eq!((course.ending, course.ticks), (Ending::Loss, 220));
/// # Ok::<(), armorlab::Error>(())
/// ```
#[apply(input)]
#[non_exhaustive]
pub struct Outlast {
    /// By default `26.2`. It is known from `1.21.5` on, and in `bedrock`.
    pub edition: Edition,
    /// Their weapon is read only if they fight back.
    pub player: Fighter,
    /// By default one zombie.
    pub foes: Vec<Foe>,
    /// How long the attacks go on. A later death by the fire or the Wither that they left is a loss too. By default 1,200, a minute.
    pub ticks: u32,
    /// By default `normal`.
    pub difficulty: Difficulty,
    /// The game rule. By default true. In Bedrock it must be false.
    pub natural_regeneration: bool,
    /// It settles all that is rolled. By default 1.
    #[cfg_attr(feature = "typescript", ts(type = "number"))]
    pub seed: u64,
    /// Whether the player attacks the mobs among the foes, and wins once all are dead. A mob that dies stops, and a weapon
    /// that breaks is replaced at once. A player who blocks does so between blows, as a duelist who `guards`.
    pub fight_back: bool,
    /// If they fight back, the share of their attacks that land. By default 1. At 0 they make none.
    pub swings_landing: f32,
    /// If they fight back, the share of the mobs' attacks that land. By default 1.
    pub attacks_landing: f32,
}

setters!(Outlast {
    with_edition -> edition: Edition,
    with_player -> player: Fighter,
    with_foes -> foes: Vec<Foe>,
    with_ticks -> ticks: u32,
    with_difficulty -> difficulty: Difficulty,
    with_natural_regeneration -> natural_regeneration: bool,
    with_seed -> seed: u64,
    with_fight_back -> fight_back: bool,
    with_swings_landing -> swings_landing: f32,
    with_attacks_landing -> attacks_landing: f32
});

impl Default for Outlast {
    fn default() -> Self {
        Self {
            edition: Edition::default(),
            player: Fighter::default(),
            foes: vec![Foe::default()],
            ticks: 1200,
            difficulty: Difficulty::Normal,
            natural_regeneration: true,
            seed: USUAL_SEED,
            fight_back: false,
            swings_landing: 1.0,
            attacks_landing: 1.0,
        }
    }
}

/// A fight that is ready to be played, as often as wanted.
#[derive(Clone)]
pub(super) struct Siege {
    pub player: Combatant,
    assailants: Vec<Assailant>,
    pub counterattack: Option<Counterattack>,
}

impl Outlast {
    pub(super) fn check(&self) -> Result<()> {
        check_offered("edition", self.edition, Edition::has_whole_fights)?;
        self.player.check(self.edition).map_err(|error| error.inside("player"))?;
        check_healing(self.natural_regeneration, self.edition)?;
        TICKS.check("ticks", self.ticks).and(SEED.check("seed", self.seed as f64))?;
        limits::FOES.check_size("foes", self.foes.len(), ErrorCode::TooMany)?;
        let check =
            |(place, foe): (usize, &Foe)| foe.check(self.edition).map_err(|error| error.inside_list("foes", place));
        self.foes.iter().enumerate().try_for_each(check)?;
        Limit::check_each(&[
            ("swingsLanding", &SHARE, self.swings_landing.into()),
            ("attacksLanding", &SHARE, self.attacks_landing.into()),
        ])?;
        if self.fight_back { self.check_fighting_back() } else { Ok(()) }
    }

    fn check_fighting_back(&self) -> Result<()> {
        let Fighter { player, attacker, .. } = &self.player;
        attacker.check(self.edition).map_err(|error| error.inside("attacker").inside("player"))?;
        if self.kills().next().is_none() {
            return Err(Error::new(ErrorCode::NotUsed, "fightBack"));
        }
        if player.blocking && self.swings() && !attacker.can_guard(self.edition) {
            return Err(Error::new(ErrorCode::NotUsed, "blocking").inside("player"));
        }
        offered("fightBack", self.is_playable())
    }

    /// Whether the player makes attacks.
    pub(super) fn swings(&self) -> bool {
        self.fight_back && self.swings_landing > 0.0
    }

    /// The ending that the player hopes for.
    pub(super) fn aim(&self) -> Ending {
        if self.fight_back { Ending::Win } else { Ending::Time }
    }

    pub(super) fn is_capped(&self) -> bool {
        self.player.player.is_capped() || self.kills().any(|kill| kill.victim.player.is_capped())
    }

    pub(crate) fn has_chance(&self) -> bool {
        let may_stun = |foe: &Foe| self.player.player.blocking && foe.attack.threat_kind() == Some(ThreatKind::Ravager);
        let is_rolled = |share: f32| self.fight_back && share > 0.0 && share < 1.0;
        self.player.has_chance(self.edition)
            || is_rolled(self.swings_landing)
            || is_rolled(self.attacks_landing)
            || (self.swings() && self.player.attacker.has_chance(self.edition))
            || self.foes.iter().any(|foe| foe.has_chance(self.difficulty, self.edition) || may_stun(foe))
    }

    pub(super) fn world(&self) -> World {
        let mut world = World::new(self.edition, self.difficulty, self.seed);
        world.regenerates = self.natural_regeneration;
        world
    }

    pub(super) fn siege(&self) -> Siege {
        let (assailants, mobs) = self.crowd();
        self.siege_by(assailants, &mobs)
    }

    fn siege_by(&self, assailants: Vec<Assailant>, mobs: &[Quarry]) -> Siege {
        let world = self.world();
        let striker =
            || Striker::new(&self.player.attacker, false, self.ticks, self.edition).against_mobs(self.swings_landing);
        Siege {
            player: Combatant::new(&self.player, Side::You, &world),
            assailants,
            counterattack: self.fight_back.then(|| Counterattack::new(self.swings().then(striker), mobs, &world)),
        }
    }

    /// Gives the steps that it took: its ticks and its attacks, which cost about the same.
    pub(super) fn play(&self, siege: &mut Siege, world: &mut World) -> u32 {
        world.tick = 0;
        siege.player.prepare(&self.player, world);
        self.play_until(&|_, tick| tick == self.ticks, siege, world);
        let mut ticks = world.tick;
        let of_the_mobs = ticks * siege.counterattack.as_ref().map_or(0, Counterattack::steps_in_a_tick);
        // The attacks stop, but the fire or the Wither that they left may still kill. If not, the fight stands as it ended.
        if siege.player.body.is_alive() && siege.player.body.has_deadly_harm() {
            let mut later = Siege { player: siege.player.clone(), assailants: Vec::new(), counterattack: None };
            let mut later_world = world.clone();
            later_world.tick += 1;
            self.play_until(&|player, _| !player.body.has_deadly_harm(), &mut later, &mut later_world);
            ticks = later_world.tick;
            if !later.player.body.is_alive() {
                (siege.player, *world) = (later.player, later_world);
            }
        }
        1 + ticks + of_the_mobs + siege.assailants.iter().map(|assailant| assailant.attacks).sum::<u32>()
    }

    /// Plays up to the player's death or the last mob's, or through the tick that passes a test.
    fn play_until(&self, is_last: &impl Fn(&Combatant, u32) -> bool, siege: &mut Siege, world: &mut World) {
        let mut next_attack = 0;
        loop {
            let tick = world.tick;
            siege.player.follow_rules(world);
            if self.player.player.blocking {
                siege.player.raise_shield(tick == 0, world);
            }
            siege.strike_back(true, world);
            siege.player.body.age();
            if let Some(counterattack) = &mut siege.counterattack {
                counterattack.run_mobs(world);
            }
            if tick < next_attack {
                siege.strike_back(false, world);
                siege.player.before_blocks(false, world);
            } else {
                siege.attack(Phase::World, world);
                siege.strike_back(false, world);
                let is_in_lava =
                    siege.assailants.iter().any(|assailant| assailant.is_lava() && assailant.next() == tick);
                siege.player.before_blocks(is_in_lava, world);
                siege.attack(Phase::Blocks, world);
                next_attack = siege.assailants.iter().map(Assailant::next).min().unwrap_or(u32::MAX);
            }
            siege.player.after_blocks(world);
            let has_won = siege.counterattack.as_mut().is_some_and(|counterattack| counterattack.end_tick(world));
            if has_won || is_last(&siege.player, tick) || !siege.player.body.is_alive() {
                return;
            }
            world.tick += 1;
        }
    }

    pub(crate) fn course(&self) -> Course {
        let (assailants, quarry) = self.crowd();
        let (mut siege, mut world) = (self.siege_by(assailants, &quarry), self.world().logged());
        self.play(&mut siege, &mut world);
        let ending = siege.ending();
        let mobs = siege.counterattack.map(|counterattack| counterattack.mobs(&quarry));
        Course { ending, mobs, ..Course::new(world, siege.player, None) }
    }
}

impl Siege {
    pub fn ending(&self) -> Ending {
        let has_won = self.counterattack.as_ref().is_some_and(|counterattack| counterattack.won_at().is_some());
        Ending::of(self.player.body.is_alive(), !has_won)
    }

    #[inline(always)]
    fn strike_back(&mut self, is_melee: bool, world: &mut World) {
        if let Some(counterattack) = &mut self.counterattack {
            counterattack.attack(is_melee, &mut self.player, &self.assailants, world);
        }
    }

    fn attack(&mut self, phase: Phase, world: &mut World) {
        for assailant in &mut self.assailants {
            if assailant.phase == phase && assailant.next() == world.tick {
                match &mut self.counterattack {
                    Some(counterattack) => counterattack.suffer(assailant, &mut self.player, world),
                    None => assailant.attack(&mut self.player, None, world),
                }
            }
        }
    }
}
