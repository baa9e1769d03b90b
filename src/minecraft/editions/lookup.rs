//! The tables' facts as an edition has them.

use super::Edition;
use crate::minecraft::data::damage_types::{BYPASSES_ARMOR, BYPASSES_SHIELD};
use crate::minecraft::data::enchanting::{Draw, RangeEnd};
use crate::minecraft::data::mobs::Mob;
use crate::minecraft::data::rivals::RIVALS;
use crate::minecraft::data::surfaces::Landing;
use crate::minecraft::data::threats::Formula;
use crate::minecraft::data::{consumables, threats};
use crate::minecraft::{
    Consumable, Creature, DamageType, Difficulty, Enchantment, EnchantmentSet, Item, Surface, ThreatKind,
};

fn changed<K: Copy + PartialEq, V>(changes: &'static [(K, V)], key: K) -> Option<&'static V> {
    changes.iter().find(|(changed, _)| *changed == key).map(|(_, facts)| facts)
}

impl Edition {
    pub(crate) fn mob(self, creature: Creature) -> &'static Mob {
        changed(self.unlike_today().mobs, creature).unwrap_or(creature.today())
    }

    pub(crate) fn threat(self, kind: ThreatKind) -> &'static threats::Facts {
        changed(self.unlike_today().threats, kind).unwrap_or(kind.today())
    }

    pub(crate) fn consumable(self, item: Consumable) -> &'static consumables::Facts {
        changed(self.unlike_today().consumables, item).unwrap_or(item.today())
    }

    /// Those that an anvil refuses to put beside an enchantment.
    pub(crate) fn rivals(self, enchantment: Enchantment) -> EnchantmentSet {
        let anvil = self.anvil();
        let usual = if anvil.without_rivals.has(enchantment) { &[] } else { RIVALS };
        (enchantment.rivals_among(usual) - anvil.without_rivals) | enchantment.rivals_among(anvil.more_rivals)
    }

    /// Those that a table no longer draws once it has picked an enchantment, that one among them.
    pub(crate) fn struck_out_by(self, pick: Enchantment) -> EnchantmentSet {
        self.rivals(pick).with(pick) - changed(self.enchanting().spared_rivals, pick).copied().unwrap_or_default()
    }

    /// None for one that the table never gives.
    pub(crate) fn draw(self, enchantment: Enchantment) -> Option<Draw> {
        let today = enchantment.draw().filter(|_| enchantment.is_in(self))?;
        let span = changed(self.enchanting().other_spans, enchantment);
        Some(Draw { end: span.map_or(today.end, |&span| RangeEnd::Above(span)), ..today })
    }

    /// None for an item that the table refuses.
    pub(crate) fn enchantability(self, item: Item) -> Option<u32> {
        item.enchantability().filter(|_| !self.enchanting().refused.contains(&item.kind())).map(u32::from)
    }

    pub(crate) fn repair_materials(self, item: Item) -> &'static [Item] {
        changed(self.anvil().other_repairs, item).copied().unwrap_or(item.repair_materials())
    }

    pub(crate) fn landing(self, surface: Surface) -> Landing {
        changed(self.unlike_today().landings, surface).copied().unwrap_or(surface.today())
    }

    /// An item's durability when it is new.
    pub(crate) fn durability(self, item: Item) -> u32 {
        changed(self.rules().other_durabilities, item).map_or(item.durability(), |&points| points.into())
    }

    /// The surface that it acts as.
    pub(crate) fn surface(self, surface: Surface) -> Surface {
        if self.rules().falls.plain.contains(&surface) { Surface::Ground } else { surface }
    }
}

impl Creature {
    /// Its health, or the most where that varies.
    ///
    /// ```
    /// use armorlab::minecraft::{Creature, Difficulty, Edition};
    ///
    /// let health = |edition| Creature::Wither.health(edition, Difficulty::Hard);
    /// assert_eq!([Edition::Java26, Edition::Bedrock].map(health), [300.0, 600.0]);
    /// ```
    pub fn health(self, edition: Edition, difficulty: Difficulty) -> f32 {
        edition.mob(self).health_on(difficulty)
    }

    /// The armor points that it has with nothing on.
    ///
    /// ```
    /// use armorlab::minecraft::{Creature, Edition};
    ///
    /// assert_eq!(Creature::Zombie.natural_armor(Edition::Java26), 2);
    /// ```
    pub fn natural_armor(self, edition: Edition) -> u8 {
        edition.mob(self).armor
    }
}

impl ThreatKind {
    /// The power of its explosion, if it is one.
    ///
    /// ```
    /// use armorlab::minecraft::{Edition, ThreatKind};
    ///
    /// assert_eq!([ThreatKind::Tnt, ThreatKind::Lava].map(|kind| kind.power(Edition::Java26)), [Some(4.0), None]);
    /// ```
    pub fn power(self, edition: Edition) -> Option<f64> {
        if let Formula::Blast { power, .. } = edition.threat(self).formula { Some(power.into()) } else { None }
    }
}

impl Item {
    /// Its durability when it is new, in an edition.
    ///
    /// ```
    /// use armorlab::minecraft::{Edition, Item};
    ///
    /// assert_eq!([Edition::Java26, Edition::Bedrock].map(|edition| Item::FishingRod.durability_in(edition)), [64, 384]);
    /// ```
    pub fn durability_in(self, edition: Edition) -> u32 {
        edition.durability(self)
    }

    /// The damage of a blow with it, if that is known for the edition.
    ///
    /// ```
    /// use armorlab::minecraft::{Edition, Item};
    ///
    /// let damage = |edition| Item::DiamondAxe.damage(edition);
    /// assert_eq!([Edition::Java26, Edition::Java1_8].map(damage), [Some(9.0), Some(7.0)]);
    /// ```
    pub fn damage(self, edition: Edition) -> Option<f32> {
        self.blow_damage(edition).filter(|_| self.is_in(edition))
    }

    /// The same even where it is not on offer, as the hand that a broken weapon leaves may not be.
    pub(in crate::minecraft) fn blow_damage(self, edition: Edition) -> Option<f32> {
        self.blow().map(|blow| if edition.has_attack_charge() { blow.damage } else { blow.uncharged_damage })
    }
}

impl DamageType {
    /// Whether armor points do nothing against it.
    ///
    /// ```
    /// use armorlab::minecraft::{DamageType, Edition};
    ///
    /// let bypasses = |edition| DamageType::InFire.bypasses_armor(edition);
    /// assert_eq!([Edition::Java26, Edition::Java1_16].map(bypasses), [false, true]);
    /// ```
    pub fn bypasses_armor(self, edition: Edition) -> bool {
        self.has_any(BYPASSES_ARMOR) || edition.unlike_today().unarmored.contains(&self)
    }

    pub(crate) fn bypasses_shield(self, edition: Edition) -> bool {
        self.has_any(BYPASSES_ARMOR | BYPASSES_SHIELD) || edition.unlike_today().unshielded.contains(&self)
    }

    /// What an edition calls it.
    pub(crate) fn named_in(self, edition: Edition) -> Self {
        changed(edition.unlike_today().renamed, self).copied().unwrap_or(self)
    }
}
