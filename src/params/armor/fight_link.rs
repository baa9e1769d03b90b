//! The same player and attack as a whole fight.

use macro_rules_attribute::apply;

use super::ArmorState;
use super::attack::PREVIOUS;
use super::source::BLAST;
use crate::Id;
use crate::minecraft::{Attack, Attacker, Creature, Enchantment};
use crate::params::fight::{FightQuestion, QUESTION, VICTIM};
use crate::params::minecraft::attacker::{HEIGHT, MODE, WEAPON};
use crate::params::minecraft::attacks::{DAMAGE, TYPE};
use crate::params::minecraft::item::WrittenItem;
use crate::params::minecraft::player::{TOTEM, TOTEMS};
use crate::params::minecraft::threats::{BOW_POWER, DISTANCE, POWER, THREAT};
use crate::params::minecraft::{DIFFICULTY, EDITION};
use crate::params::name::{Name, Owner};
use crate::params::param::level_of;
use crate::params::{Field, Params, Reading};

/// A link to the fight calculator.
#[apply(output)]
pub struct FightLink {
    /// The fight's parameters.
    pub params: Params,
    /// Those of this calculator that count here and have no meaning there.
    #[cfg_attr(feature = "typescript", ts(type = "ArmorParam[]"))]
    pub left_out: Vec<String>,
}

impl ArmorState {
    /// Against a weapon the player is its victim, and against anything else they try to outlast it. None where the edition's
    /// fights are not known, and for a crash, which is none.
    pub fn fight_link(&self, reading: &Reading) -> Option<FightLink> {
        let is_a_fight =
            |attack: &Attack| self.encounter.edition.has_whole_fights() && !matches!(attack, Attack::Crash(_));
        let attack = Some(self.encounter.attack).filter(is_a_fight)?;
        let mut link = FightLink { params: Vec::new(), left_out: Vec::new() };
        let (question, owner) = match attack {
            Attack::Weapon(_) => (FightQuestion::Kill, Owner::Victim),
            _ => (FightQuestion::Outlast, Owner::You),
        };
        link.put(QUESTION.name.text(), question.id());
        link.copy(reading, EDITION.name, Owner::You);
        for &name in self.of_the_player.iter().filter(|&&name| name != TOTEM.name) {
            link.copy(reading, name, owner);
        }
        if self.encounter.defender.totems > 0 {
            link.put(TOTEMS.name.of(owner), "1");
        }
        let counting = self.attack.records.iter().filter(|record| record.set_aside_by.is_none());
        if let Attack::Weapon(attacker) = attack {
            link.put(VICTIM.name.text(), Creature::Player.id());
            link.arm(&attacker, counting);
        } else {
            link.copy(reading, DIFFICULTY.name, Owner::You);
            link.threaten(&attack, counting);
        }
        Some(link)
    }
}

impl FightLink {
    fn put(&mut self, name: String, text: &str) {
        self.params.push((name, text.into()));
    }

    fn copy(&mut self, reading: &Reading, name: Name, owner: Owner) {
        if let Some(text) = reading.record(name).and_then(|record| record.linked.as_ref()) {
            self.put(name.of(owner), text);
        }
    }

    /// The levels go on the weapon, where they count whether or not they fit it.
    fn arm<'a>(&mut self, attacker: &Attacker, records: impl Iterator<Item = &'a Field>) {
        self.put(WEAPON.name.text(), &WrittenItem::of_weapon(&attacker.weapon).text());
        let is_level =
            |name| name == BOW_POWER.name || Enchantment::OF_WEAPONS.iter().any(|&level| level_of(level).name == name);
        for record in records.filter(|record| record.declared != WEAPON.name && !is_level(record.declared)) {
            let is_plain =
                if record.declared == HEIGHT.name { attacker.height == 0.0 } else { record.value == record.default };
            if !is_plain || (record.declared == MODE.name && record.choices.len() > 1) {
                self.put(record.name.clone(), &record.value);
            }
        }
    }

    fn threaten<'a>(&mut self, attack: &Attack, records: impl Iterator<Item = &'a Field>) {
        // A fight tells the kind by this one, so it is given even at its default. The others say nothing new.
        let (telling, passed_over): (_, &[Name]) = match attack {
            Attack::Threat(threat) => {
                self.put(THREAT.name.text(), threat.kind.id());
                (threat.distance.map(|_| DISTANCE.name), &[THREAT.name, BLAST.name, POWER.name])
            }
            Attack::Fall(_) => (Some(HEIGHT.name), &[TYPE.name]),
            Attack::Explosion(_) => (Some(POWER.name), &[]),
            Attack::Hit(_) | Attack::Weapon(_) | Attack::Crash(_) => (Some(DAMAGE.name), &[]),
        };
        for record in records.filter(|record| !passed_over.contains(&record.declared)) {
            let is_set = record.value != record.default;
            if record.declared == PREVIOUS.name {
                self.left_out.extend(is_set.then(|| record.name.clone()));
            } else if is_set || Some(record.declared) == telling {
                self.put(record.declared.of(Owner::Threat), &record.value);
            }
        }
    }
}
