//! Whether a player lasts against some threats.

use macro_rules_attribute::apply;

use super::assailant::Assailant;
use super::combatant::{Combatant, Phase};
use super::fighter::check_healing;
use super::{Course, Fighter, Foe, limits};
use crate::minecraft::body::{USUAL_SEED, World};
use crate::minecraft::checks::check_offered;
use crate::minecraft::limits::{SEED, TICKS};
use crate::minecraft::{Difficulty, Edition, Side, ThreatKind};
use crate::{ErrorCode, Result};

/// A player who stays in reach of some threats, and does not fight back.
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
    /// Their weapon is not read.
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
}

setters!(Outlast {
    with_edition -> edition: Edition,
    with_player -> player: Fighter,
    with_foes -> foes: Vec<Foe>,
    with_ticks -> ticks: u32,
    with_difficulty -> difficulty: Difficulty,
    with_natural_regeneration -> natural_regeneration: bool,
    with_seed -> seed: u64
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
        }
    }
}

/// A fight that is ready to be played, as often as wanted.
#[derive(Clone)]
pub(super) struct Siege {
    pub player: Combatant,
    assailants: Vec<Assailant>,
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
        self.foes.iter().enumerate().try_for_each(check)
    }

    pub(super) fn is_capped(&self) -> bool {
        self.player.player.is_capped()
    }

    pub(crate) fn has_chance(&self) -> bool {
        let may_stun = |foe: &Foe| self.player.player.blocking && foe.attack.threat_kind() == Some(ThreatKind::Ravager);
        self.player.has_chance(self.edition)
            || self.foes.iter().any(|foe| foe.has_chance(self.difficulty, self.edition) || may_stun(foe))
    }

    pub(super) fn world(&self) -> World {
        let mut world = World::new(self.edition, self.difficulty, self.seed);
        world.regenerates = self.natural_regeneration;
        world
    }

    pub(super) fn siege(&self) -> Siege {
        Siege { player: Combatant::new(&self.player, Side::You, &self.world()), assailants: self.assailants() }
    }

    /// Gives the steps that it took: its ticks and its attacks, which cost about the same.
    pub(super) fn play(&self, Siege { player, assailants }: &mut Siege, world: &mut World) -> u32 {
        world.tick = 0;
        player.prepare(&self.player, world);
        self.play_until(&|_, tick| tick == self.ticks, player, assailants, world);
        let mut ticks = world.tick;
        // The attacks stop, but the fire or the Wither that they left may still kill. If not, the fight stands as it ended.
        if player.body.is_alive() && player.body.has_deadly_harm() {
            let (mut later, mut later_world) = (player.clone(), world.clone());
            later_world.tick += 1;
            self.play_until(&|player, _| !player.body.has_deadly_harm(), &mut later, &mut [], &mut later_world);
            ticks = later_world.tick;
            if !later.body.is_alive() {
                (*player, *world) = (later, later_world);
            }
        }
        1 + ticks + assailants.iter().map(|assailant| assailant.attacks).sum::<u32>()
    }

    /// Plays up to a death, or through the tick that passes a test.
    fn play_until(
        &self,
        is_last: &impl Fn(&Combatant, u32) -> bool,
        player: &mut Combatant,
        assailants: &mut [Assailant],
        world: &mut World,
    ) {
        let mut next_attack = 0;
        loop {
            let tick = world.tick;
            player.follow_rules(world);
            if self.player.player.blocking {
                player.raise_shield(tick == 0, world);
            }
            player.body.age();
            if tick < next_attack {
                player.before_blocks(false, world);
            } else {
                attack(assailants, Phase::World, player, world);
                player.before_blocks(
                    assailants.iter().any(|assailant| assailant.is_lava() && assailant.next() == tick),
                    world,
                );
                attack(assailants, Phase::Blocks, player, world);
                next_attack = assailants.iter().map(Assailant::next).min().unwrap_or(u32::MAX);
            }
            player.after_blocks(world);
            if is_last(player, tick) || !player.body.is_alive() {
                return;
            }
            world.tick += 1;
        }
    }

    pub(crate) fn course(&self) -> Course {
        let (mut siege, mut world) = (self.siege(), self.world().logged());
        self.play(&mut siege, &mut world);
        Course::new(world, siege.player, None)
    }
}

fn attack(assailants: &mut [Assailant], phase: Phase, player: &mut Combatant, world: &mut World) {
    for assailant in assailants {
        if assailant.phase == phase && assailant.next() == world.tick {
            assailant.attack(player, world);
        }
    }
}
