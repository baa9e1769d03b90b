//! One item, as commands and replies describe it.

use super::findings::{Findings, FoundItem, Held, PasteProblemKind};
use super::inventory::Place;
use super::limits::{BOOKS, CARRIED};
use super::old_names::{enchantment_of, item_of};
use super::snbt::{Value, without_namespace};
use crate::Id;
use crate::minecraft::{Item, ItemStack, Slot, limits};

pub(super) const TOTEM: &str = "totem_of_undying";
/// Properties that change an item's figures, and for which a kit has no field.
const NOT_KEPT: [&str; 3] = ["unbreakable", "Unbreakable", "max_damage"];
/// Those whose removal, by a `!`, does so.
const NEEDED: [&str; 2] = ["max_damage", "attribute_modifiers"];

pub(super) struct Described<'v, 't> {
    pub id: &'t str,
    pub count: Option<f64>,
    /// The wear, where it stands beside the count.
    pub wear: Option<f64>,
    /// Its components, or in older releases its tag.
    pub properties: &'v Value<'t>,
}

impl Findings {
    /// An item as the game stores it. One that was cut off is passed over, since it may lack its enchantments.
    pub(super) fn add_stored(&mut self, item: &Value, place: Option<Place>) {
        let id = item.get(&["id"]).id();
        let (count, wear) = (item.get(&["count", "Count"]).number(), item.get(&["Damage"]).number());
        let described = Described { id, count, wear, properties: item.get(&["components", "tag"]) };
        if item.is_whole() && !id.is_empty() {
            self.add(&described, place);
        } else {
            self.add_contents(described.properties, place);
        }
    }

    /// Tells whether it holds any.
    pub(super) fn add_contents(&mut self, properties: &Value, place: Option<Place>) -> bool {
        let slots = properties.get(&["container"]).members().iter().map(|slot| slot.get(&["item"]));
        let in_a_block = properties.get(&["BlockEntityTag"]).get(&["Items"]).members();
        let contents: Vec<_> = slots.chain(in_a_block).chain(properties.get(&["bundle_contents"]).members()).collect();
        let found_before = self.items.len();
        for item in &contents {
            self.add_stored(item, place.map(|_| Place::Carried));
        }
        self.items.iter_mut().skip(found_before).for_each(|item| item.is_packed = true);
        !contents.is_empty()
    }

    pub(super) fn add(&mut self, &Described { id, count, wear, properties }: &Described, place: Option<Place>) {
        let count = count.unwrap_or(1.0).max(1.0);
        let is_a_container = self.add_contents(properties, place);
        self.held = Held::LeftOut;
        if is_a_container {
            return;
        }
        if id == TOTEM {
            return match place {
                Some(Place::Carried) => self.spare_totems.push((self.line, count)),
                _ => self.add_totems(count),
            };
        }
        let is_kept = |&item: &Item| item.is_gear() || item == Item::EnchantedBook;
        let Some(item) = item_of(id, wear.unwrap_or(0.0)).filter(is_kept) else {
            return self.report(PasteProblemKind::NotGear, id);
        };
        let stack = self.stack_of(item, wear, properties);
        let totals = self.totals_of(item, properties);
        let fits = !matches!(place, Some(Place::Worn(slot)) if item.worn_in() != Some(slot));
        // Past a kit's room, one more only has to be reported.
        let room = if stack.is_book() { BOOKS } else { CARRIED };
        for copy in 0..count.min(room.max + 2.0) as u32 {
            let place = if copy == 0 && fits { place } else { place.map(|_| Place::Carried) };
            self.items.push(FoundItem { stack, place, totals, is_packed: false, line: self.line });
        }
        self.held = Held::LastFound;
    }

    fn add_totems(&mut self, count: f64) {
        self.player.totems = self.within(TOTEM, f64::from(self.player.totems) + count, 0.0, limits::TOTEMS.max) as u32;
    }

    /// They replace a held one as it is spent. With none in a hand, the first lethal hit kills.
    pub(super) fn add_spare_totems(&mut self) {
        for (line, count) in std::mem::take(&mut self.spare_totems) {
            self.line = line;
            if self.player.totems > 0 {
                self.add_totems(count);
            } else {
                self.report(PasteProblemKind::NotHeld, TOTEM);
            }
        }
    }

    fn stack_of(&mut self, item: Item, wear: Option<f64>, properties: &Value) -> ItemStack {
        let wear = properties.get(&["damage", "Damage"]).number().or(wear).filter(|_| item.wears());
        let penalty = properties.get(&["repair_cost", "RepairCost"]).number();
        let mut stack = ItemStack::of(item)
            .with_damage(
                self.within("damage", wear.unwrap_or(0.0), 0.0, item.durability().saturating_sub(1).into()) as u32
            )
            .with_penalty(self.within("repair_cost", penalty.unwrap_or(0.0), 0.0, limits::PENALTY.max) as u32);
        let names: &[&str] = match item {
            Item::EnchantedBook => &["stored_enchantments", "StoredEnchantments"],
            _ => &["enchantments", "Enchantments", "ench"],
        };
        let enchantments = properties.get(names);
        let levels = Some(enchantments.get(&["levels"])).filter(|levels| levels.is_present()).unwrap_or(enchantments);
        for (id, level) in levels.entries().iter().filter(|(id, _)| *id != "show_in_tooltip") {
            self.enchant(&mut stack, &Value::Text(id), level.number());
        }
        for entry in enchantments.members() {
            self.enchant(&mut stack, entry.get(&["id"]), entry.get(&["lvl"]).number());
        }
        for (name, value) in properties.entries() {
            let is_set = NOT_KEPT.contains(name) && value.number() != Some(0.0) && value.id() != "false";
            if is_set || name.strip_prefix('!').is_some_and(|removed| NEEDED.contains(&without_namespace(removed))) {
                self.report(PasteProblemKind::NotKept, name);
            }
        }
        stack
    }

    /// One that is listed twice counts twice.
    pub(super) fn enchant(&mut self, stack: &mut ItemStack, id: &Value, level: Option<f64>) {
        match (enchantment_of(id.id(), id.number()), level) {
            (Some(enchantment), Some(level)) => {
                let sum = f64::from(stack.level(enchantment)) + level;
                *stack = stack.with(enchantment, self.within(enchantment.id(), sum, 0.0, limits::LEVEL.max) as u32);
            }
            (Some(enchantment), None) => self.report(PasteProblemKind::NotUnderstood, enchantment.id()),
            (None, _) => self.report(PasteProblemKind::UnknownEnchantment, id.id()),
        }
    }

    /// A list of modifiers replaces the item's own.
    fn totals_of(&mut self, item: Item, properties: &Value) -> Option<[f32; 2]> {
        let listed =
            Some(properties.get(&["attribute_modifiers", "AttributeModifiers"])).filter(|list| list.is_present())?;
        let mut totals = [0.0; 2];
        for modifier in listed.members().iter().chain(listed.get(&["modifiers"]).members()) {
            let attribute = modifier.get(&["type", "AttributeName"]).id().trim_start_matches("generic.");
            let adds = matches!(modifier.get(&["operation", "Operation"]).id(), "add_value" | "0" | "");
            let slot = modifier.get(&["slot", "Slot"]).id();
            let worn = item.kind().slot();
            let is_worn = worn.is_some() && (matches!(slot, "" | "any" | "armor") || Slot::from_id(slot) == worn);
            match (attribute, modifier.get(&["amount", "Amount"]).number().filter(|_| adds && is_worn)) {
                ("armor", Some(amount)) => totals[0] += amount,
                ("armor_toughness" | "armorToughness", Some(amount)) => totals[1] += amount,
                _ => self.report(PasteProblemKind::NotKept, attribute),
            }
        }
        Some(totals.map(|total| self.within("attribute_modifiers", total, 0.0, limits::ATTRIBUTE.max) as f32))
    }
}
