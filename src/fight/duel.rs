//! Two players who trade attacks.

use macro_rules_attribute::apply;

use super::combatant::Combatant;
use super::fighter::check_healing;
use super::weapon_wear::WeaponWear;
use super::{Course, Ending, Fighter};
use crate::minecraft::attack::Strike;
use crate::minecraft::body::hunger::Effort;
use crate::minecraft::body::{USUAL_SEED, World};
use crate::minecraft::checks::{check_offered, offered};
use crate::minecraft::limits::{SEED, TICKS};
use crate::minecraft::steps::Target;
use crate::minecraft::{Attacker, Creature, Difficulty, Edition, Effect, EventKind, Item, Mode, Player, Side};
use crate::{Id, Result};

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
    attacker: Attacker,
    /// None for one that cannot break in the time.
    weapon: Option<WeaponWear>,
    is_melee: bool,
    interval: u32,
    ready_at: u32,
    /// Their last attack, with the rest, Strength and Weakness that it came of.
    last: Option<((u32, u32, u32), Strike)>,
}

impl Duel {
    pub(super) fn check(&self) -> Result<()> {
        check_offered("edition", self.edition, Edition::has_duels)?;
        for (name, fighter) in [("you", &self.you), ("rival", &self.rival)] {
            let weapon = fighter.attacker.check(self.edition).and_then(|()| self.check_settled(&fighter.attacker));
            let weapon = weapon.map_err(|error| error.inside("attacker"));
            fighter.check(self.edition).and(weapon).map_err(|error| error.inside(name))?;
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
        [&self.you, &self.rival].iter().any(|side| {
            side.has_chance(self.edition)
                || side.attacker.has_chance(self.edition)
                || self.frail_weapon(&side.attacker).is_some_and(WeaponWear::is_rolled)
        })
    }

    fn frail_weapon(&self, attacker: &Attacker) -> Option<WeaponWear> {
        WeaponWear::of(attacker, self.edition)
            .filter(|weapon| weapon.may_break_within(self.ticks / attacker.interval(self.edition) + 1))
    }

    pub(super) fn world(&self) -> World {
        let mut world = World::new(self.edition, Difficulty::Normal, self.seed);
        world.regenerates = self.natural_regeneration;
        world
    }

    pub(super) fn duelists(&self) -> [Duelist; 2] {
        [(&self.you, Side::You), (&self.rival, Side::Rival)].map(|(fighter, side)| Duelist {
            player: Combatant::new(fighter, side, &self.world()),
            attacker: fighter.attacker.with_mode(fighter.attacker.mode()),
            weapon: self.frail_weapon(&fighter.attacker),
            is_melee: fighter.attacker.is_melee(),
            interval: fighter.attacker.interval(self.edition),
            ready_at: 0,
            last: None,
        })
    }

    pub(super) fn play(&self, [you, rival]: &mut [Duelist; 2], first: Side, world: &mut World) {
        world.tick = 0;
        you.player.prepare(&self.you, world);
        rival.player.prepare(&self.rival, world);
        let (one, other) = if first == Side::You { (you, rival) } else { (rival, you) };
        loop {
            one.player.follow_rules(world);
            other.player.follow_rules(world);
            for is_melee in [true, false] {
                if world.tick >= one.ready_at && one.is_melee == is_melee {
                    one.attack(&mut other.player, world);
                }
                if world.tick >= other.ready_at && other.is_melee == is_melee {
                    other.attack(&mut one.player, world);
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
    fn strike(&mut self, rest: u32, edition: Edition) -> Strike {
        let (steady, drunk) = (self.attacker.effects, &self.player.body.effects);
        let strength = steady.strength.max(drunk.level(Effect::Strength));
        let weakness = steady.weakness.max(drunk.level(Effect::Weakness));
        match self.last {
            Some((causes, strike)) if causes == (rest, strength, weakness) => strike,
            _ => {
                let attacker = self.attacker.with_effects(steady.with_strength(strength).with_weakness(weakness));
                self.last
                    .insert(((rest, strength, weakness), attacker.strike(edition.mob(Creature::Player), rest, edition)))
                    .1
            }
        }
    }

    fn attack(&mut self, victim: &mut Combatant, world: &mut World) {
        if !self.player.body.is_alive() {
            return;
        }
        if self.weapon.is_some_and(WeaponWear::is_spent) {
            return self.lose_weapon(world);
        }
        if !self.player.is_free() {
            // A bow is drawn, and a throw made ready, only with free hands.
            if !self.is_melee {
                self.ready_at = world.tick + self.interval;
            }
            return;
        }
        let rest = self.interval + if self.is_melee { world.tick - self.ready_at } else { 0 };
        self.ready_at = world.tick + self.interval;
        let strike = self.strike(rest, world.edition);
        let (body, attacker) = (&mut self.player.body, &self.attacker);
        if attacker.jumps() {
            body.hunger.exhaust(Effort::Jump.exhaustion(world));
        }
        let amount = world.roll_between(strike.lowest, strike.hit.amount);
        let lands = victim.face_weapon(attacker, &strike, amount, world).is_some();
        if lands && self.is_melee {
            body.hunger.exhaust(Effort::Hit.exhaustion(world));
        }
        if lands && attacker.mode() != Mode::Splash {
            victim.body.prick(world, &mut |thorns, world| {
                body.hurt(thorns, world);
            });
        }
        if let Some(weapon) = self.weapon.as_mut().filter(|_| lands || !self.is_melee) {
            weapon.wear(world);
            if weapon.is_spent() {
                self.lose_weapon(world);
            }
        }
    }

    fn lose_weapon(&mut self, world: &mut World) {
        let held = self.attacker;
        self.player.body.note(EventKind::WeaponBroke, held.weapon.item.id(), 0.0, world);
        let keeps_jumping = held.jumps() && !held.smashes();
        self.attacker = Attacker::holding(Item::Hand).with_effects(held.effects).with_critical(keeps_jumping);
        (self.weapon, self.last, self.is_melee) = (None, None, true);
        self.interval = self.attacker.interval(world.edition);
        self.ready_at = world.tick + self.interval;
    }
}
