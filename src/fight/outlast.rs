//! Whether a player lasts against some threats.

use macro_rules_attribute::apply;

use super::foe::Assailant;
use super::player::Player;
use super::timeline::Phase;
use super::world::{USUAL_SEED, World};
use super::{Course, Difficulty, Edition, Fighter, Foe, Rescue, Side, limits};
use crate::{ErrorCode, Result};

/// A player of 26.2 who stays in reach of some threats, and does not fight back.
///
/// ```
/// use armorlab::fight::{Difficulty, Ending, Fighter, Material, Outlast, Worn, outlast};
///
/// let iron = Fighter::default().wearing(Worn::default().with_material(Material::Iron));
/// let course = outlast(&Outlast::default().with_player(iron).with_difficulty(Difficulty::Hard))?.course;
/// assert_eq!((course.ending, course.ticks), (Ending::Loss, 220));
/// # Ok::<(), armorlab::Error>(())
/// ```
#[apply(input)]
#[non_exhaustive]
pub struct Outlast {
    /// Their weapon is not read.
    pub player: Fighter,
    /// By default one zombie.
    pub foes: Vec<Foe>,
    /// How long they must last. By default 1,200, a minute.
    pub ticks: u32,
    /// By default `normal`.
    pub difficulty: Difficulty,
    /// The game rule. By default true.
    pub natural_regeneration: bool,
    /// It settles all that is rolled. By default 1.
    #[cfg_attr(feature = "typescript", ts(type = "number"))]
    pub seed: u64,
}

setters!(Outlast {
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
            player: Fighter::default(),
            foes: vec![Foe::default()],
            ticks: 1200,
            difficulty: Difficulty::Normal,
            natural_regeneration: true,
            seed: USUAL_SEED,
        }
    }
}

/// One fight against some threats.
#[apply(output)]
pub struct Outcome {
    /// It ends in `loss` or `time`.
    pub course: Course,
    /// None if they last, or if no stack of those items would do.
    pub rescue: Option<Rescue>,
    /// Whether another seed may give another course. [`FightTrials`](super::FightTrials) then gives the odds.
    pub has_chance: bool,
}

/// Plays a player's fight against some threats.
///
/// ```
/// use armorlab::fight::{Ending, Foe, Outlast, Threat, outlast};
///
/// let dip = Foe::default().with_threat(Threat::Lava).with_lasts(20);
/// let outcome = outlast(&Outlast::default().with_foes(vec![dip]).with_natural_regeneration(false))?;
/// assert_eq!((outcome.course.ending, outcome.rescue.map(|apples| apples.count)), (Ending::Loss, Some(1)));
/// # Ok::<(), armorlab::Error>(())
/// ```
///
/// # Errors
///
/// A figure is outside [`limits`], or a threat whose interval the game does not fix is given none.
pub fn outlast(input: &Outlast) -> Result<Outcome> {
    input.check().map(|()| input.outcome())
}

/// A fight that is ready to be played, as often as wanted.
#[derive(Clone)]
pub(super) struct Siege {
    pub player: Player,
    assailants: Vec<Assailant>,
}

impl Outlast {
    pub(super) fn check(&self) -> Result<()> {
        self.player.check(Edition::Java26).map_err(|error| error.inside("player"))?;
        limits::TICKS.check("ticks", self.ticks).and(limits::SEED.check("seed", self.seed as f64))?;
        limits::FOES.check_size("foes", self.foes.len(), ErrorCode::TooMany)?;
        let check = |(place, foe): (usize, &Foe)| foe.check().map_err(|error| error.inside_list("foes", place));
        self.foes.iter().enumerate().try_for_each(check)
    }

    pub(crate) fn has_chance(&self) -> bool {
        self.player.has_chance(Edition::Java26) || self.foes.iter().any(|foe| foe.has_chance(self.difficulty))
    }

    pub(super) fn world(&self) -> World {
        let mut world = World::new(Edition::Java26, self.difficulty, self.seed);
        world.regenerates = self.natural_regeneration;
        world
    }

    pub(super) fn siege(&self) -> Siege {
        let assailants = self.foes.iter().enumerate().flat_map(|(place, foe)| foe.attackers(place, self.difficulty));
        Siege { player: Player::new(&self.player, Side::You, &self.world()), assailants: assailants.collect() }
    }

    /// Gives the steps that it took: its ticks and its attacks, which cost about the same.
    pub(super) fn play(&self, Siege { player, assailants }: &mut Siege, world: &mut World) -> u32 {
        world.tick = 0;
        player.prepare(&self.player, world);
        let mut next_attack = 0;
        loop {
            let tick = world.tick;
            player.follow_rules(world);
            if self.player.blocking {
                player.raise_shield(tick == 0, world);
            }
            player.age();
            if tick < next_attack {
                player.before_blocks(false, world);
            } else {
                attack(assailants, Phase::World, player, world);
                player.before_blocks(assailants.iter().any(|own| own.is_lava() && own.next() == tick), world);
                attack(assailants, Phase::Blocks, player, world);
                next_attack = assailants.iter().map(Assailant::next).min().unwrap_or(u32::MAX);
            }
            player.after_blocks(world);
            if tick == self.ticks || !player.body.is_alive() {
                return 1 + tick + assailants.iter().map(|own| own.attacks).sum::<u32>();
            }
            world.tick += 1;
        }
    }

    pub(super) fn course_and_steps(&self) -> (Course, u32) {
        let (mut siege, mut world) = (self.siege(), self.world().logged());
        let steps = self.play(&mut siege, &mut world);
        (Course::new(world, siege.player, None), steps)
    }

    pub(crate) fn course(&self) -> Course {
        self.course_and_steps().0
    }

    fn outcome(&self) -> Outcome {
        let (course, progress) = self.course_and_rescue(u32::MAX);
        Outcome { course, rescue: progress.rescue, has_chance: self.has_chance() }
    }
}

fn attack(assailants: &mut [Assailant], phase: Phase, player: &mut Player, world: &mut World) {
    for own in assailants {
        if own.phase == phase && own.next() == world.tick {
            own.attack(player, world);
        }
    }
}
