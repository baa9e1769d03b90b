//! A fight that a script lays down.

use macro_rules_attribute::apply;

use super::assailant::enter_lava;
use super::combatant::{Combatant, Phase};
use super::fighter::check_healing;
use super::{Course, Fighter, limits};
use crate::minecraft::body::{Incoming, USUAL_SEED, World};
use crate::minecraft::checks::{check_offered, offered};
use crate::minecraft::data::effects::AfterEffect;
use crate::minecraft::limits::{DAMAGE, LEVEL, SEED, TICKS};
use crate::minecraft::{Consumable, DamageType, Difficulty, Dose, Edition, Hit, Side};
use crate::{Error, ErrorCode, Id, Limit, Result};

ids! {
    /// What a cue does. `swing`, `mob`, `world` and `touch` are hits: by a player's action, by a mob, by anything else
    /// that moves, and by a block.
    pub enum Action("action"): Phase {
        Swing = "swing" => Phase::Inputs,
        Use = "use" => Phase::Inputs,
        Shield = "shield" => Phase::Inputs,
        Stop = "stop" => Phase::Inputs,
        Effect = "effect" => Phase::Inputs,
        Ignite = "ignite" => Phase::Inputs,
        Exhaust = "exhaust" => Phase::Inputs,
        Mob = "mob" => Phase::World,
        World = "world" => Phase::World,
        Splash = "splash" => Phase::World,
        Lava = "lava" => Phase::Blocks,
        Water = "water" => Phase::Blocks,
        Touch = "touch" => Phase::Blocks,
    }
}

/// One entry of a script.
///
/// ```
/// use armorlab::fight::{Cue, Script, timeline};
///
/// let swings = Cue::default().with_amount(3.0).with_until(200).with_every(7);
/// assert_eq!(timeline(&Script::default().with_cues(vec![swings]).with_natural_regeneration(false))?.ticks, 84);
/// # Ok::<(), armorlab::Error>(())
/// ```
#[apply(input)]
#[derive(Copy)]
#[non_exhaustive]
pub struct Cue {
    /// Its first tick, from 0.
    pub tick: u32,
    /// The last tick on which it may repeat. By default it happens once.
    pub until: Option<u32>,
    /// The ticks between repeats. By default 1.
    pub every: u32,
    /// By default `swing`.
    pub action: Action,
    /// A hit's damage before difficulty, or the exhaustion of `exhaust`.
    pub amount: f32,
    /// A hit's type. By default `player_attack`.
    #[serde(rename = "type")]
    pub kind: DamageType,
    /// The level of Breach on a hit's weapon.
    pub breach: u32,
    /// Whether a hit lowers a shield that stops it, as an axe's does.
    pub disables_shield: bool,
    /// The ticks of fire that `ignite` gives, or a hit that lands.
    pub fire: u32,
    /// What `effect` gives, or a hit that lands and brings no fire.
    pub dose: Option<Dose>,
    /// What `use` starts on, or the potion of `splash`.
    pub item: Option<Consumable>,
}

setters!(Cue {
    with_tick -> tick: u32,
    with_until -> until: u32,
    with_every -> every: u32,
    with_action -> action: Action,
    with_amount -> amount: f32,
    with_kind -> kind: DamageType,
    with_breach -> breach: u32,
    with_disables_shield -> disables_shield: bool,
    with_fire -> fire: u32,
    with_dose -> dose: Dose,
    with_item -> item: Consumable
});

impl Default for Cue {
    fn default() -> Self {
        Self {
            tick: 0,
            until: None,
            every: 1,
            action: Action::Swing,
            amount: 0.0,
            kind: DamageType::PlayerAttack,
            breach: 0,
            disables_shield: false,
            fire: 0,
            dose: None,
            item: None,
        }
    }
}

impl Cue {
    fn check(&self, edition: Edition) -> Result<()> {
        check_offered("action", self.action, |action| action != Action::Shield || edition.has_shields())?;
        check_offered("type", self.kind, |kind| kind.is_in(edition))?;
        self.item.map_or(Ok(()), |item| check_offered("item", item, |item| item.is_in(edition)))?;
        offered("breach", self.breach == 0 || !edition.is_recorded())?;
        Limit::check_each(&[
            ("tick", &limits::TICK, self.tick.into()),
            ("until", &Limit { min: self.tick.into(), ..limits::TICK }, self.until.unwrap_or(self.tick).into()),
            ("every", &TICKS, self.every.into()),
            ("amount", &DAMAGE, self.amount.into()),
            ("breach", &LEVEL, self.breach.into()),
            ("fire", &limits::DURATION, self.fire.into()),
        ])?;
        match (self.action, self.dose, self.item) {
            (Action::Effect, None, _) => Err(Error::new(ErrorCode::Missing, "dose")),
            (Action::Use | Action::Splash, _, None) => Err(Error::new(ErrorCode::Missing, "item")),
            (Action::Splash, _, Some(item)) if !item.is_potion() => {
                Err(Error::new(ErrorCode::UnknownChoice, "item")
                    .with_choices(Consumable::ids_where(Consumable::is_potion)))
            }
            (_, Some(_), _) if self.fire > 0 => Err(Error::new(ErrorCode::NotUsed, "dose")),
            (_, None, _) => Ok(()),
            (_, Some(dose), _) => Limit::check_each(&[
                ("dose.level", &limits::DOSE, dose.level.into()),
                ("dose.ticks", &limits::DURATION, dose.ticks.into()),
            ]),
        }
    }

    fn is_due(&self, tick: u32) -> bool {
        (self.tick..=self.until.unwrap_or(self.tick)).contains(&tick) && (tick - self.tick).is_multiple_of(self.every)
    }

    fn incoming(&self) -> Incoming {
        let Self { amount, kind, breach, disables_shield, fire, .. } = *self;
        Incoming {
            hit: Hit { amount, kind, by_mob: self.action == Action::Mob, breach, previous: 0.0 },
            threat: None,
            disables_shield,
            after_effect: self
                .dose
                .map(AfterEffect::Effect)
                .or((fire > 0).then_some(AfterEffect::Fire { ticks: fire })),
        }
    }

    fn play(&self, player: &mut Combatant, world: &mut World) {
        match (self.action, self.dose, self.item) {
            (Action::Use, _, Some(item)) => player.start_using(item, None, world),
            (Action::Splash, _, Some(item)) => player.consume(item, true, world),
            (Action::Effect, Some(dose), _) => player.body.give(dose, world),
            (Action::Shield, ..) => player.raise_shield(false, world),
            (Action::Stop, ..) => player.stop_using(),
            (Action::Ignite, ..) => player.body.ignite(self.fire, world),
            (Action::Exhaust, ..) => player.body.hunger.exhaust(self.amount),
            (Action::Water, ..) => player.body.fire = 0,
            (Action::Lava, ..) => enter_lava(player, world),
            _ => {
                player.face(&self.incoming(), world);
            }
        }
    }
}

/// A player, and all that happens to them.
///
/// ```
/// use armorlab::fight::{Fighter, Script, timeline};
/// use armorlab::minecraft::Difficulty;
///
/// let starving = Fighter::default().with_food(0).with_saturation(0.0);
/// let script = Script::default().with_player(starving).with_difficulty(Difficulty::Easy).with_ticks(2000);
/// assert_eq!(timeline(&script)?.you.health, 10.0);
/// # Ok::<(), armorlab::Error>(())
/// ```
#[apply(input)]
#[non_exhaustive]
pub struct Script {
    /// By default `26.2`. It is known from `1.21.5` on, and in `bedrock`.
    pub edition: Edition,
    /// Their `blocking` and their weapon are not read.
    pub player: Fighter,
    /// Those of one part of a tick happen in this order.
    pub cues: Vec<Cue>,
    /// The last tick to play. By default 1,200.
    pub ticks: u32,
    /// By default `normal`.
    pub difficulty: Difficulty,
    /// The game rule. By default true. In Bedrock it must be false.
    pub natural_regeneration: bool,
    /// It matters only for Unbreaking and for foods that may give an effect. By default 1.
    #[cfg_attr(feature = "typescript", ts(type = "number"))]
    pub seed: u64,
}

setters!(Script {
    with_edition -> edition: Edition,
    with_player -> player: Fighter,
    with_cues -> cues: Vec<Cue>,
    with_ticks -> ticks: u32,
    with_difficulty -> difficulty: Difficulty,
    with_natural_regeneration -> natural_regeneration: bool,
    with_seed -> seed: u64
});

impl Default for Script {
    fn default() -> Self {
        Self {
            edition: Edition::default(),
            player: Fighter::default(),
            cues: Vec::new(),
            ticks: 1200,
            difficulty: Difficulty::Normal,
            natural_regeneration: true,
            seed: USUAL_SEED,
        }
    }
}

/// Plays a script tick by tick, until it ends or the player dies.
///
/// ```
/// use armorlab::fight::{Action, Cue, Ending, Script, timeline};
/// use armorlab::minecraft::Consumable;
///
/// let swings = Cue::default().with_amount(3.0).with_until(200).with_every(10);
/// let apple = Cue::default().with_action(Action::Use).with_item(Consumable::GoldenApple);
/// let course = timeline(&Script::default().with_cues(vec![swings, apple]).with_natural_regeneration(false))?;
/// assert_eq!((course.ending, course.ticks, course.you.at(31)), (Ending::Loss, 80, (8.0, 4.0)));
/// # Ok::<(), armorlab::Error>(())
/// ```
///
/// # Errors
///
/// A figure is outside [`limits`], or a cue lacks its item or dose.
pub fn timeline(script: &Script) -> Result<Course> {
    check_offered("edition", script.edition, Edition::has_whole_fights)?;
    script.player.check(script.edition).map_err(|error| error.inside("player"))?;
    check_healing(script.natural_regeneration, script.edition)?;
    limits::TICK.check("ticks", script.ticks).and(SEED.check("seed", script.seed as f64))?;
    limits::CUES.check_size("cues", script.cues.len(), ErrorCode::TooMany)?;
    for (place, cue) in script.cues.iter().enumerate() {
        cue.check(script.edition).map_err(|error| error.inside_list("cues", place))?;
    }
    let mut world = World::new(script.edition, script.difficulty, script.seed).logged();
    world.regenerates = script.natural_regeneration;
    let mut player = Combatant::new(&script.player, Side::You, &world);
    player.prepare(&script.player, &mut world);
    let mut due: Vec<&Cue> = Vec::new();
    for tick in 0..=script.ticks {
        world.tick = tick;
        due.clear();
        due.extend(script.cues.iter().filter(|cue| cue.is_due(tick)));
        let play = |phase, player: &mut Combatant, world: &mut World| {
            due.iter().filter(|cue| *cue.action.row() == phase).for_each(|cue| cue.play(player, world));
        };
        player.follow_rules(&mut world);
        play(Phase::Inputs, &mut player, &mut world);
        player.body.age();
        play(Phase::World, &mut player, &mut world);
        player.before_blocks(due.iter().any(|cue| cue.action == Action::Lava), &mut world);
        play(Phase::Blocks, &mut player, &mut world);
        player.after_blocks(&mut world);
        if !player.body.is_alive() {
            break;
        }
    }
    Ok(Course::new(world, player, None))
}
