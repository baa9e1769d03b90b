//! Two players who trade attacks.

use macro_rules_attribute::apply;

use super::combatant::Combatant;
use super::fighter::check_healing;
use super::striker::Striker;
use super::{Course, Ending, Fighter};
use crate::Result;
use crate::minecraft::body::{USUAL_SEED, World};
use crate::minecraft::checks::{check_offered, offered};
use crate::minecraft::limits::{SEED, TICKS};
use crate::minecraft::steps::Target;
use crate::minecraft::{Attacker, Creature, Difficulty, Edition, Player, Side};

/// Two players on Normal. Both attack from tick 0, and within a tick the one who strikes first does. They heal from the
/// off hand, so they attack again as soon as they have finished. One whose weapon breaks fights on bare-handed.
///
/// ```
/// use armorlab::fight::{Duel, Ending, Fighter, duel};
/// use armorlab::minecraft::{Material, Player};
///
/// let iron = Fighter::from(Player::wearing(Material::Iron));
/// let struck_first = duel(&Duel::default().with_you(iron).with_natural_regeneration(false))?.rival_first;
/// assert_eq!((struck_first.ending, struck_first.ticks), (Ending::Win, 26));
/// # Ok::<(), armorlab::Error>(())
/// ```
#[apply(input)]
#[non_exhaustive]
pub struct Duel {
    /// By default `26.2`. Duels are known from `1.21.5` on, in `1.8.9` and in `bedrock`.
    pub edition: Edition,
    /// One player.
    pub you: Fighter,
    /// The other.
    pub rival: Fighter,
    /// The last tick to play. By default 1,200, a minute.
    pub ticks: u32,
    /// The game rule. By default true. In Bedrock it must be false.
    pub natural_regeneration: bool,
    /// It settles all that is rolled. By default 1.
    #[cfg_attr(feature = "typescript", ts(type = "number"))]
    pub seed: u64,
}

setters!(Duel {
    with_edition -> edition: Edition,
    with_you -> you: Fighter,
    with_rival -> rival: Fighter,
    with_ticks -> ticks: u32,
    with_natural_regeneration -> natural_regeneration: bool,
    with_seed -> seed: u64
});

impl Default for Duel {
    fn default() -> Self {
        Self {
            edition: Edition::default(),
            you: Fighter::default(),
            rival: Fighter::default(),
            ticks: 1200,
            natural_regeneration: true,
            seed: USUAL_SEED,
        }
    }
}

/// A duel played both ways.
#[apply(output)]
pub struct Rounds {
    /// If you strike first.
    pub you_first: Course,
    /// If the rival does.
    pub rival_first: Course,
    /// Whether another seed may give other courses. [`FightTrials`](super::FightTrials) then gives the odds.
    pub has_chance: bool,
    /// What the two rounds say together.
    pub verdict: DuelVerdict,
}

ids! {
    /// Who wins a duel.
    pub enum DuelVerdict("duel") {
        /// Both rounds are won.
        Win = "win",
        Loss = "loss",
        /// Both players die in both rounds.
        Both = "both",
        /// Nobody dies in either.
        Time = "time",
        /// Chance enters, and the rounds of this seed differ. It does not say that the odds are even.
        Chance = "chance",
        /// Whoever strikes first wins.
        First = "first",
        /// The rounds differ in another way.
        Close = "close",
    }
}

impl DuelVerdict {
    pub(super) fn of(you_first: Ending, rival_first: Ending, has_chance: bool) -> Self {
        match (you_first, rival_first) {
            (Ending::Win, Ending::Win) => Self::Win,
            (Ending::Loss, Ending::Loss) => Self::Loss,
            (Ending::Both, Ending::Both) => Self::Both,
            (Ending::Time, Ending::Time) => Self::Time,
            _ if has_chance => Self::Chance,
            (Ending::Win, Ending::Loss) => Self::First,
            _ => Self::Close,
        }
    }
}

/// Plays a duel, once for each striking first.
///
/// ```
/// use armorlab::fight::{Duel, Ending, duel};
///
/// let even = duel(&Duel::default())?;
/// assert_eq!((even.you_first.ending, even.rival_first.ending), (Ending::Win, Ending::Loss));
/// # Ok::<(), armorlab::Error>(())
/// ```
///
/// # Errors
///
/// A figure is outside [`limits`](super::limits), or the edition's rule for something is not known.
pub fn duel(input: &Duel) -> Result<Rounds> {
    input.check().map(|()| input.rounds())
}

/// A player with their weapon.
#[derive(Clone)]
pub(super) struct Duelist {
    pub player: Combatant,
    striker: Striker,
}

impl Duel {
    pub(super) fn check(&self) -> Result<()> {
        check_offered("edition", self.edition, Edition::has_duels)?;
        for (name, fighter) in [("you", &self.you), ("rival", &self.rival)] {
            let weapon = fighter.attacker.check(self.edition).and_then(|()| self.check_settled(&fighter.attacker));
            let weapon = weapon.map_err(|error| error.inside("attacker"));
            let guard = offered("guards", !fighter.guards || fighter.attacker.can_guard(self.edition));
            fighter.check(self.edition).and(weapon).and(guard).map_err(|error| error.inside(name))?;
        }
        check_healing(self.natural_regeneration, self.edition)?;
        TICKS.check("ticks", self.ticks).and(SEED.check("seed", self.seed as f64))
    }

    /// A blow on which sources differ has no one figure to play.
    fn check_settled(&self, attacker: &Attacker) -> Result<()> {
        let strike = attacker.strike(self.edition.mob(Creature::Player), attacker.interval(self.edition), self.edition);
        offered("", !Target::new(&Player::default(), Difficulty::Normal, self.edition).is_disputed(&strike))
    }

    pub(crate) fn has_chance(&self) -> bool {
        [&self.you, &self.rival]
            .iter()
            .any(|side| side.has_chance(self.edition) || self.striker(side).has_chance(self.edition))
    }

    fn striker(&self, fighter: &Fighter) -> Striker {
        Striker::new(&fighter.attacker, fighter.guards, self.ticks, self.edition)
    }

    pub(super) fn world(&self) -> World {
        let mut world = World::new(self.edition, Difficulty::Normal, self.seed);
        world.regenerates = self.natural_regeneration;
        world
    }

    pub(super) fn duelists(&self) -> [Duelist; 2] {
        [(&self.you, Side::You), (&self.rival, Side::Rival)].map(|(fighter, side)| Duelist {
            player: Combatant::new(fighter, side, &self.world()),
            striker: self.striker(fighter),
        })
    }

    pub(super) fn play(&self, [you, rival]: &mut [Duelist; 2], first: Side, world: &mut World) {
        world.tick = 0;
        you.player.prepare(&self.you, world);
        rival.player.prepare(&self.rival, world);
        let (one, other) = if first == Side::You { (you, rival) } else { (rival, you) };
        let has_guards = self.you.guards || self.rival.guards;
        loop {
            one.player.follow_rules(world);
            other.player.follow_rules(world);
            if has_guards {
                Duelist::move_guards([one, other], world);
            }
            for is_melee in [true, false] {
                if one.striker.is_due(is_melee, world) {
                    one.striker.attack(&mut one.player, &mut other.player, world);
                }
                if other.striker.is_due(is_melee, world) {
                    other.striker.attack(&mut other.player, &mut one.player, world);
                }
                if is_melee {
                    one.player.body.age();
                    other.player.body.age();
                }
            }
            one.player.before_blocks(false, world);
            one.player.after_blocks(world);
            other.player.before_blocks(false, world);
            other.player.after_blocks(world);
            if world.tick == self.ticks || !one.player.body.is_alive() || !other.player.body.is_alive() {
                return;
            }
            world.tick += 1;
        }
    }

    pub(crate) fn rounds(&self) -> Rounds {
        let [you_first, rival_first] = [Side::You, Side::Rival].map(|first| {
            let (mut world, mut duelists) = (self.world().logged(), self.duelists());
            self.play(&mut duelists, first, &mut world);
            let [you, rival] = duelists;
            Course::new(world, you.player, Some(rival.player))
        });
        let has_chance = self.has_chance();
        let verdict = DuelVerdict::of(you_first.ending, rival_first.ending, has_chance);
        Rounds { you_first, rival_first, has_chance, verdict }
    }
}

impl Duelist {
    /// Both decide before either strikes, so two who wait for each other lower their shields together.
    fn move_guards(mut both: [&mut Self; 2], world: &World) {
        for Self { player, striker } in &mut both {
            striker.raise_guard(player, world);
        }
        let [one, other] = both.each_ref().map(|Self { player, striker }| striker.expected_at(player, world));
        for (Self { player, striker }, attacked_at) in both.into_iter().zip([other, one]) {
            if striker.is_due(true, world) && !world.has_old_combat {
                striker.seek_opening(player, attacked_at, world);
            }
        }
    }
}
