//! A weapon and how it is used.

use macro_rules_attribute::apply;

use super::EDITION;
use super::item::{Items, WrittenItem};
use crate::Id;
use crate::minecraft::attack::usual_mode;
use crate::minecraft::{Attacker, Edition, Effect, Enchantment, Item, ItemKind, Mode, limits};
use crate::params::Reading;
use crate::params::choices::Choices;
use crate::params::edit::Draft;
use crate::params::form::Form;
use crate::params::name::Name;
use crate::params::param::{
    Choice, Flag, ItemChoice, Level, Number, Param, Share, choice, effect_level, level_of, number,
};
use crate::params::reader::Reader;
use crate::text::Unit;

pub(crate) const WEAPON: Param<ItemChoice> = Param::new("weapon", ItemChoice);
pub(crate) const MODE: Param<Choice<Mode>> = choice("mode");
/// Of a fall, be it the attacker's or the player's own.
pub(crate) const HEIGHT: Param<Number> = number("height", limits::BLOCKS, Unit::Blocks);
/// Of a spear, be it a player's or a mob's.
pub(crate) const SPEED: Param<Number> = number("speed", limits::SPEED, Unit::Speed);
pub(in crate::params) const STRENGTH: Param<Level> = effect_level(Effect::Strength);
pub(in crate::params) const WEAKNESS: Param<Level> = effect_level(Effect::Weakness);
pub(in crate::params) const CHARGE: Param<Share> = Param::new("charge", Share(limits::SHARE));
pub(in crate::params) const CRITICAL: Param<Flag> = Param::new("critical", Flag);

const USUAL_SPEED: f64 = 10.0;

/// What becomes of a level that has a parameter of its own, such as `sharpness=5`, where survival cannot put it on the
/// weapon. It is the one way in which calculators read a weapon differently, and stored links rely on it. What is written
/// on the weapon always counts.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::params) enum LooseLevels {
    /// It counts, as if a command had put it there.
    Count,
    /// It is left over from another weapon, and is set aside.
    AreLeftOver,
}

/// A loose level that survival cannot put on the weapon, for the result to mention.
#[apply(output)]
pub struct UnfitLevel {
    /// Its parameter.
    pub name: String,
    /// Whether it counts all the same.
    pub counts: bool,
}

/// Where an attacker is read.
#[derive(Clone, Copy)]
pub(in crate::params) struct Setting {
    pub edition: Edition,
    pub loose_levels: LooseLevels,
    /// The parameter of Power, since `power` may be an explosion's.
    pub power: Param<Level>,
    /// What the weapon does not read keeps its control, and is set aside by this. With none, the weapon withdraws it.
    pub idle_by: Option<Name>,
    /// The parameter that makes the victim a player, if it is one.
    pub against_a_player: Option<Name>,
    pub usual_height: f64,
}

/// An attacker, and what a calculator needs to know of how they were given.
pub struct Armed {
    pub attacker: Attacker,
    pub written: WrittenItem,
    pub unfit: Vec<UnfitLevel>,
    /// What the parameter says, if anything, which holds for other heights and weapons too.
    pub critical: Option<bool>,
}

pub(in crate::params) fn weapons(edition: Edition) -> Items<'static> {
    let ids =
        |test: &dyn Fn(Item) -> bool| Item::weapons().into_iter().filter(|&item| test(item)).map(Id::id).collect();
    Items::by_id(Choices { group: Item::GROUP, offered: ids(&|item| item.is_in(edition)), known: ids(&|_| true) })
}

/// Whether a level that is written on a weapon may as well be a loose one.
pub(in crate::params) fn is_at_home(weapon: &str, name: &str) -> bool {
    let fits = |enchantment: &Enchantment| Item::from_id(weapon).is_some_and(|item| item.supports(*enchantment));
    Enchantment::OF_WEAPONS.iter().any(|enchantment| enchantment.id() == name && fits(enchantment))
}

impl Setting {
    pub fn level_of(&self, enchantment: Enchantment) -> Param<Level> {
        if enchantment == Enchantment::Power { self.power } else { level_of(enchantment) }
    }

    /// Starts on a parameter that only some editions and some weapons read.
    pub fn param<'f, T: Copy>(
        &self,
        form: &'f mut Form,
        param: Param<T>,
        is_known: bool,
        suits: bool,
    ) -> Reader<'f, T> {
        let reader = form.param(param).offered_if(is_known, EDITION.name);
        match self.idle_by {
            Some(cause) => reader.counts_if(suits, cause),
            None => reader.offered_if(suits, WEAPON.name),
        }
    }

    /// The same, where what is set aside names the parameter that chose the weapon's mode, or with none the weapon.
    fn naming(&self, cause: Option<Name>) -> Self {
        Self { idle_by: self.idle_by.map(|_| cause.unwrap_or(WEAPON.name)), ..*self }
    }

    /// Reads all that follows the weapon's own parameter.
    pub fn read_attacker(&self, form: &mut Form, written: WrittenItem) -> Armed {
        let edition = self.edition;
        let mut attacker = Attacker::holding(written.on(Item::from_id(written.id).unwrap_or(Item::DiamondSword)));
        let kind = attacker.kind();
        let (speed, _) =
            form.peek(|form| form.param(SPEED).offered_if(edition.has_spear_charge(), EDITION.name).read(None));
        let modes = Choices::offering(|mode: Mode| kind.modes().contains(&mode) && mode.is_in(edition));
        let (mode, record) = form.param(MODE).with_record(&modes, usual_mode(kind, speed.is_some()).id());
        let (mode, is_named) = (mode.unwrap_or(Mode::Swing), record.linked.is_some() && record.lacking.is_empty());
        attacker.mode = Some(mode);
        attacker.height = self.param(form, HEIGHT, true, kind == ItemKind::Mace).or(self.usual_height);
        let may_charge = kind == ItemKind::Spear && (mode == Mode::Charge || !is_named);
        let speed = self.param(form, SPEED, edition.has_spear_charge(), may_charge);
        attacker.speed = speed.read((mode == Mode::Charge).then_some(USUAL_SPEED)).unwrap_or(0.0);
        let unfit = self.read_levels(form, &written, &mut attacker);
        let is_a_blow = matches!(mode, Mode::Swing | Mode::Jab);
        let has_blows = kind.modes().iter().any(|mode| matches!(mode, Mode::Swing | Mode::Jab));
        let of_blows = self.naming(has_blows.then_some(if is_named { MODE.name } else { SPEED.name }));
        attacker.effects.strength = of_blows.param(form, STRENGTH, true, is_a_blow).or(0);
        attacker.effects.weakness = of_blows.param(form, WEAKNESS, true, is_a_blow).or(0);
        let of_swings = self.naming(kind.modes().contains(&Mode::Swing).then_some(MODE.name));
        attacker.charge =
            of_swings.param(form, CHARGE, edition.has_attack_charge(), mode == Mode::Swing).or(1.0) as f32;
        let critical = of_swings.param(form, CRITICAL, true, mode == Mode::Swing).given(attacker.smashes());
        Armed { attacker: attacker.critical_as(critical), written, unfit, critical }
    }

    fn read_levels(&self, form: &mut Form, written: &WrittenItem, attacker: &mut Attacker) -> Vec<UnfitLevel> {
        let mut unfit = Vec::new();
        for enchantment in Enchantment::OF_WEAPONS {
            let (fits, on_it) = (attacker.weapon.item.supports(enchantment), written.level(enchantment));
            let acts = attacker.is_changed_by(enchantment);
            let counts = on_it.is_some() || fits || (self.loose_levels == LooseLevels::Count && acts);
            let idle_by = self.against_a_player.filter(|_| enchantment.prey().is_some());
            let level = self
                .param(form, self.level_of(enchantment), enchantment.is_known_on_weapons(self.edition), counts)
                .set_aside_by(idle_by)
                .or_written(on_it, is_at_home(written.id, enchantment.id()))
                .or(0);
            attacker.weapon.enchantments.set(enchantment, level);
            let would_matter = acts && idle_by.is_none() && enchantment.is_known_on_weapons(self.edition);
            let loose = form.last_record().filter(|record| record.linked.as_ref().is_some_and(|level| level != "0"));
            let mentioned = loose.filter(|_| would_matter && !fits && on_it.is_none());
            unfit.extend(mentioned.map(|record| UnfitLevel { name: record.name.clone(), counts }));
        }
        unfit
    }

    /// What a reader's change to a weapon or its levels implies in every calculator.
    pub fn follow_weapon(&self, draft: &mut Draft, before: &WrittenItem, after: &Reading) {
        if draft.is_changed(WEAPON.name) {
            // What was written on the old weapon stays, as its loose levels do.
            for enchantment in Enchantment::OF_WEAPONS {
                let name = self.level_of(enchantment).name;
                if let Some(level) = before.level(enchantment).filter(|_| !draft.has(name)) {
                    draft.imply(name, &level.to_string());
                }
            }
            return draft.reset(MODE.name);
        }
        // A level that counts only because it is written on the weapon is changed there.
        let stays = |enchantment: &Enchantment| !is_at_home(before.id, enchantment.id());
        let mut written = Enchantment::OF_WEAPONS
            .iter()
            .filter(|enchantment| !stays(enchantment))
            .fold(before.clone(), |written, enchantment| written.with(enchantment.id(), None));
        for enchantment in Enchantment::OF_WEAPONS.into_iter().filter(stays) {
            let name = self.level_of(enchantment).name;
            if before.level(enchantment).is_some() && draft.is_changed(name) {
                let level = draft.value_in(after, name).parse().ok().filter(|&level| level > 0 && draft.has(name));
                written = written.with(enchantment.id(), level);
                draft.replace(WEAPON.name, &written.text());
                draft.replace(name, "");
            }
        }
    }
}
