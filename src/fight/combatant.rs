//! A player in a fight: their hands, their shield and their own tick.

use super::{Fighter, Standing, Supply};
use crate::Id;
use crate::minecraft::attack::Strike;
use crate::minecraft::body::hunger::{self, Hunger, Upkeep};
use crate::minecraft::body::{Body, Fate, Incoming, World};
use crate::minecraft::vitals::shown_health;
use crate::minecraft::wear::Cost;
use crate::minecraft::{
    Attack, Attacker, Consumable, Creature, DamageType, Difficulty, Dose, Effect, EventKind, Item, PerSlot, SECOND,
    Side, ThreatKind,
};

pub(super) const SHIELD_WARM_UP: u32 = 5;
const SHIELD_COOLDOWN: u32 = 100;
/// The game fixes none, so a throw takes as long as the quickest useful swing.
const THROW_TICKS: u32 = 10;

/// The parts of a tick, in order.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Phase {
    Inputs,
    World,
    Blocks,
}

#[derive(Clone, Copy, PartialEq)]
enum Hands {
    Free,
    Shield {
        blocks_from: u32,
    },
    /// Until the end of a tick. A potion that was thrown has no item left.
    Busy {
        item: Option<Consumable>,
        /// The place of the supply that it comes from.
        supply: Option<usize>,
        until: u32,
    },
}

#[derive(Clone)]
pub(super) struct Combatant {
    pub body: Body,
    hands: Hands,
    /// None for a shield that never wears out.
    shield_wear: Option<u32>,
    shield_ready_at: u32,
    honey_bottles: u32,
    /// While starving is a threat: the tick at which it ends, and the food that they then have back.
    famine: Option<(u32, Hunger)>,
    /// Each with how many are used.
    supplies: Vec<(Supply, u32)>,
    /// The health and the food below which some rule may hold.
    first_need: (f32, u32),
    /// Ticks, health and absorption, where the last two changed.
    track: Vec<[f32; 3]>,
    /// The last of those.
    tracked: [f32; 2],
}

impl Combatant {
    pub fn of(body: Body) -> Self {
        Self {
            body,
            hands: Hands::Free,
            shield_wear: None,
            shield_ready_at: 0,
            honey_bottles: 0,
            famine: None,
            supplies: Vec::new(),
            first_need: (0.0, 0),
            track: Vec::new(),
            tracked: [f32::NAN; 2],
        }
    }

    /// Before they take what they have [prepared](Self::prepare), which may be rolled.
    pub fn new(fighter: &Fighter, side: Side, world: &World) -> Self {
        let mut body = Body::new(Creature::Player, &fighter.player, world);
        body.side = side;
        body.let_pieces_wear(world);
        body.hunger = Hunger::new(fighter.food, fighter.saturation.min(fighter.food as f32));
        let higher =
            |(health, food): (f32, u32), supply: &Supply| (health.max(supply.below), food.max(supply.food_below));
        let first_need = fighter.supplies.iter().fold((0.0, 0), higher);
        let supplies = fighter.supplies.iter().map(|&supply| (supply, 0)).collect();
        Self { first_need, supplies, shield_wear: Some(0), ..Self::of(body) }
    }

    pub fn prepare(&mut self, fighter: &Fighter, world: &mut World) {
        for &item in &fighter.prepared {
            self.consume(item, false, world);
        }
    }

    #[inline(always)]
    pub fn is_free(&self) -> bool {
        self.hands == Hands::Free
    }

    #[inline(always)]
    pub fn has_shield_up(&self) -> bool {
        matches!(self.hands, Hands::Shield { .. })
    }

    pub fn stop_using(&mut self) {
        self.hands = Hands::Free;
    }

    /// With `is_settled`, it has been up for long enough already.
    pub fn raise_shield(&mut self, is_settled: bool, world: &World) {
        if self.is_free() && world.tick >= self.shield_ready_at {
            self.hands = Hands::Shield { blocks_from: world.tick + if is_settled { 0 } else { SHIELD_WARM_UP } };
        }
    }

    fn can_take(&self, item: Consumable, world: &World) -> bool {
        !world.edition.consumable(item).needs_hunger || self.body.hunger.food < hunger::FULL
    }

    pub fn start_using(&mut self, item: Consumable, supply: Option<usize>, world: &World) {
        if self.is_free() && self.can_take(item, world) {
            self.hands = Hands::Busy {
                item: Some(item),
                supply,
                until: world.tick + u32::from(world.edition.consumable(item).ticks) - 1,
            };
        }
    }

    /// Starts on the first supply whose rule holds, lowering the shield for it.
    #[inline(always)]
    pub fn follow_rules(&mut self, world: &mut World) {
        let (health, food) = self.first_need;
        let is_in_need = self.body.state.health < health || self.body.hunger.food < food;
        if is_in_need && !matches!(self.hands, Hands::Busy { .. }) {
            self.use_a_supply(world);
        }
    }

    fn use_a_supply(&mut self, world: &mut World) {
        for place in 0..self.supplies.len() {
            let (Supply { item, count, below, food_below, splash }, used) = self.supplies[place];
            let is_due = self.body.state.health < below || self.body.hunger.food < food_below;
            if is_due && used < count && self.can_take(item, world) {
                self.hands = Hands::Free;
                if splash {
                    self.supplies[place].1 += 1;
                    self.hands = Hands::Busy { item: None, supply: None, until: world.tick + THROW_TICKS - 1 };
                    self.consume(item, true, world);
                }
                return self.start_using(item, Some(place), world);
            }
        }
    }

    pub fn consume(&mut self, item: Consumable, is_splash: bool, world: &mut World) {
        let (body, facts) = (&mut self.body, world.edition.consumable(item));
        if facts.food > 0 {
            body.hunger.eat(facts.food.into(), facts.saturation);
        }
        match item {
            Consumable::MilkBucket => body.clear_effects(),
            Consumable::HoneyBottle => {
                body.effects.remove(Effect::Poison);
                self.honey_bottles += 1;
            }
            _ => {}
        }
        body.note(EventKind::Used, item.id(), 0.0, world);
        if facts.chance < 100 && world.roll(100) >= facts.chance.into() {
            return;
        }
        for &dose in facts.doses {
            let dose =
                if is_splash && world.has_old_combat { Dose { ticks: dose.ticks * 3 / 4, ..dose } } else { dose };
            if matches!(dose.effect, Effect::InstantDamage | Effect::InstantHealth) {
                body.take_instant(dose, DamageType::IndirectMagic, world);
            } else {
                body.give(dose, world);
            }
        }
    }

    /// How many times something has ended an effect, whether or not they had it.
    pub fn cures_of(&self, effect: Effect) -> u32 {
        self.body.effects.clearings + if effect == Effect::Poison { self.honey_bottles } else { 0 }
    }

    /// Empties the hunger bar until a tick. The threat then deals the damage of starving, at its own pace.
    pub fn starve_until(&mut self, end: u32) {
        let fed = std::mem::take(&mut self.body.hunger);
        self.famine = Some(self.famine.map_or((end, fed), |(other_end, fed)| (end.max(other_end), fed)));
    }

    /// A hit that the shield may stop.
    pub fn face(&mut self, incoming: &Incoming, world: &mut World) -> Fate {
        self.body.state.blocking = matches!(self.hands, Hands::Shield { blocks_from } if world.tick >= blocks_from);
        let fate = self.body.receive(incoming, world);
        self.body.state.blocking = false;
        if let Fate::Blocked(damage) = fate {
            self.block(damage, incoming, world);
        }
        fate
    }

    /// A player's attack at one of its amounts. Returns the final damage, if it lands.
    pub fn face_weapon(&mut self, attacker: &Attacker, strike: &Strike, amount: f32, world: &mut World) -> Option<f32> {
        if self.body.dodges(attacker) { None } else { self.face(&Incoming::of_strike(strike, amount), world).damage() }
    }

    fn block(&mut self, damage: f32, incoming: &Incoming, world: &mut World) {
        let when_new = Item::Shield.durability();
        self.shield_wear = self.shield_wear.map(|wear| wear.saturating_add(Cost::Blocked.wear(damage)).min(when_new));
        self.body.note(EventKind::Blocked, incoming.threat.map_or("", Id::id), damage, world);
        let (kind, ready_at) = match self.shield_wear {
            wear if wear == Some(when_new) => (EventKind::ShieldBroke, u32::MAX),
            _ if incoming.disables_shield => (EventKind::ShieldDisabled, world.tick + SHIELD_COOLDOWN),
            _ => return,
        };
        (self.hands, self.shield_ready_at) = (Hands::Free, ready_at);
        self.body.note(kind, "", 0.0, world);
    }

    /// Their own tick, up to the blocks that they touch.
    pub fn before_blocks(&mut self, is_in_lava: bool, world: &mut World) {
        self.body.suffer(is_in_lava, world);
        if let Hands::Busy { item, supply, until } = self.hands
            && world.tick >= until
            && self.body.is_alive()
        {
            self.hands = Hands::Free;
            if let Some(place) = supply {
                self.supplies[place].1 += 1;
            }
            if let Some(item) = item {
                self.consume(item, false, world);
            }
        }
        self.body.update_armor();
        if world.difficulty == Difficulty::Peaceful && world.regenerates {
            self.body.hunger.refill_on_peaceful(world);
            if world.is_age_of(SECOND) {
                self.body.heal(1.0);
            }
        }
    }

    /// The rest of their own tick.
    pub fn after_blocks(&mut self, world: &mut World) {
        let body = &mut self.body;
        if let Some((_, fed)) = self.famine.take_if(|(end, _)| world.tick >= *end)
            && fed.food > body.hunger.food
        {
            body.hunger = fed;
        }
        match body.hunger.tick(body.state.health < body.full_health, world) {
            Upkeep::Nothing => {}
            Upkeep::Starves if self.famine.is_some() => {}
            Upkeep::Heals(amount) => body.heal(amount),
            Upkeep::Starves => {
                let strike = Attack::from(ThreatKind::Starving).strike(world.difficulty, world.edition);
                if !body.target(world).is_spared(&strike) {
                    body.hurt(&Incoming::of(strike.hit.kind, strike.hit.amount), world);
                }
            }
        }
        let now = [body.state.health, body.state.absorption];
        if world.log.is_some() && (now[0] != self.tracked[0] || now[1] != self.tracked[1]) {
            self.track.push([world.tick as f32, now[0], now[1]]);
            self.tracked = now;
        }
    }

    /// How many of a supply they have finished.
    pub fn used(&self, place: usize) -> u32 {
        self.supplies[place].1
    }

    pub fn standing(self) -> Standing {
        let Body { state, hunger, durability, .. } = self.body;
        let column = |place: usize| self.track.iter().map(|point| point[place].into()).collect();
        Standing {
            health: state.health,
            hearts: shown_health(state.health) / 2.0,
            absorption: state.absorption,
            food: hunger.food,
            saturation: hunger.saturation,
            exhaustion: hunger.exhaustion,
            totems: state.totems,
            used: self.supplies.iter().map(|(_, used)| *used).collect(),
            durability: PerSlot::from_fn(|slot| durability[slot as usize]),
            shield_wear: self.shield_wear.unwrap_or(0),
            ticks: column(0),
            healths: column(1),
            absorptions: column(2),
        }
    }
}
