//! A player or a mob as the game stores them, or one part of that.

use super::findings::Findings;
use super::inventory::Place;
use super::old_names::effect_of;
use super::snbt::Value;
use crate::Id;
use crate::minecraft::{Effect, Slot, limits};

const FROM_THE_FEET: [Slot; 4] = [Slot::Feet, Slot::Legs, Slot::Chest, Slot::Head];
/// The numbers of an inventory's slots.
const FEET: f64 = 100.0;
const OFF_HAND: f64 = -106.0;
/// An amplifier is a byte, which older releases write with a sign.
const BYTE: f64 = 256.0;

/// The place that a key of `equipment` or the end of a command's slot names.
pub(super) fn place_named(name: &str) -> Option<Place> {
    match name {
        "mainhand" | "weapon" => Some(Place::MainHand),
        "offhand" => Some(Place::OffHand),
        _ => Slot::from_id(name).map(Place::Worn),
    }
}

impl Findings {
    /// What `/data get` replies, for a whole entity or for one of its paths. Tells whether it is of any such shape.
    pub(super) fn add_reply(&mut self, data: &Value) -> bool {
        if let Value::List(items) = data {
            self.add_inventory(items, None);
            return items.is_empty() || items.iter().any(|item| item.get(&["id"]).is_present());
        }
        let is_an_item = data.get(&["count", "Count"]).is_present();
        if is_an_item {
            self.add_stored(data, None);
        }
        is_an_item || self.add_equipment(data) || self.add_entity(data)
    }

    fn add_equipment(&mut self, equipment: &Value) -> bool {
        let mut has_any = false;
        for (name, item) in equipment.entries().iter().filter(|(name, _)| place_named(name).is_some()) {
            self.add_stored(item, place_named(name));
            has_any = true;
        }
        has_any
    }

    fn add_inventory(&mut self, items: &[Value], selected: Option<f64>) {
        for item in items {
            let place = item.get(&["Slot"]).number().map(|slot| match slot {
                _ if slot == OFF_HAND => Place::OffHand,
                _ if Some(slot) == selected => Place::MainHand,
                _ if slot >= FEET => {
                    FROM_THE_FEET.get((slot - FEET) as usize).map_or(Place::Carried, |&slot| Place::Worn(slot))
                }
                _ => Place::Carried,
            });
            self.add_stored(item, place);
        }
    }

    fn add_in_order(&mut self, items: &Value, places: impl IntoIterator<Item = Place>) {
        for (item, place) in items.members().iter().zip(places) {
            self.add_stored(item, Some(place));
        }
    }

    /// Tells whether it says anything that a kit keeps.
    pub(super) fn add_entity(&mut self, entity: &Value) -> bool {
        let worn = FROM_THE_FEET.map(Place::Worn);
        let mut has_any = false;
        for (name, value) in entity.entries() {
            match (*name, value.number()) {
                ("equipment", _) => drop(self.add_equipment(value)),
                ("Equipment", _) => self.add_in_order(value, [Place::MainHand].into_iter().chain(worn)),
                ("ArmorItems", _) => self.add_in_order(value, worn),
                ("HandItems", _) => self.add_in_order(value, [Place::MainHand, Place::OffHand]),
                ("Inventory", _) => self.add_inventory(value.members(), entity.get(&["SelectedItemSlot"]).number()),
                ("active_effects" | "ActiveEffects", _) => {
                    value.members().iter().for_each(|effect| self.add_effect(effect));
                }
                ("Health", Some(health)) => {
                    self.player.health = self.within(name, health, limits::HEALTH.min, limits::HEALTH.max) as f32;
                }
                ("AbsorptionAmount", Some(points)) => {
                    self.player.absorption = self.within(name, points, 0.0, limits::ABSORPTION.max) as f32;
                }
                _ => continue,
            }
            has_any = true;
        }
        has_any
    }

    fn add_effect(&mut self, effect: &Value) {
        let id = effect.get(&["id", "Id"]);
        let level = effect.get(&["amplifier", "Amplifier"]).number().unwrap_or(0.0).rem_euclid(BYTE) + 1.0;
        match effect_of(id.id(), id.number()).filter(|_| effect.is_whole()) {
            Some(Effect::Resistance) => {
                self.player.resistance = self.within(Effect::Resistance.id(), level, 0.0, limits::LEVEL.max) as u32;
            }
            Some(Effect::FireResistance) => self.player.fire_resistance = true,
            _ => {}
        }
    }
}
