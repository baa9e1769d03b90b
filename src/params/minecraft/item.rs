//! An item as links write it: an id, and then its enchantments, prior work and wear. `diamond_sword,looting:2,penalty:1`

use crate::minecraft::{Edition, Enchantment, EnchantmentLevels, Item, ItemStack, Mode, limits};
use crate::params::Language;
use crate::params::choices::Choices;
use crate::params::param::{ItemChoice, Number, Param, number};
use crate::params::reader::Reader;
use crate::params::values::{entries, read_counted};
use crate::text::{Decimal, Unit, joined, parts, trim};
use crate::{Error, ErrorCode, Id, Result};

pub(crate) const ITEM: Param<ItemChoice> = Param::new("item", ItemChoice);
pub(crate) const PENALTY: Param<Number> = number("penalty", limits::PENALTY, Unit::None);

pub(crate) const WRITTEN_PENALTY: &str = "penalty";
pub(crate) const WRITTEN_DAMAGE: &str = "damage";

#[derive(Clone)]
pub struct WrittenItem {
    /// An item's, or in a slot a material's.
    pub id: &'static str,
    /// In the order given. Of two with one name, the last counts.
    details: Vec<(&'static str, u32)>,
}

/// The ids that an item's parameter takes, and the item that each stands for.
pub struct Items<'a> {
    pub choices: Choices,
    pub item_of: &'a dyn Fn(&str) -> Option<Item>,
}

impl Items<'static> {
    pub fn by_id(choices: Choices) -> Self {
        Self { choices, item_of: &Item::from_id }
    }
}

impl Items<'_> {
    /// The offered weapon of the same kind whose material is nearest in durability, or a bow for a crossbow.
    fn nearest_weapon(&self, id: &str) -> Option<&'static str> {
        let wanted = (self.item_of)(id).filter(|item| item.is_weapon())?;
        let shoots = |item: Item| item.kind().modes() == [Mode::Shoot];
        let offered = self.choices.offered.iter().filter_map(|id| (self.item_of)(id));
        let alike = offered.filter(|&item| item.kind() == wanted.kind() || (shoots(item) && shoots(wanted)));
        alike.min_by_key(|item| item.durability().abs_diff(wanted.durability())).map(Id::id)
    }
}

impl WrittenItem {
    pub fn plain(id: &'static str) -> Self {
        Self { id, details: Vec::new() }
    }

    pub fn of(id: &'static str, enchantments: &EnchantmentLevels) -> Self {
        let levels =
            enchantments.present().into_iter().map(|enchantment| (enchantment.id(), enchantments.level(enchantment)));
        Self { id, details: levels.collect() }
    }

    /// With its enchantments and its wear.
    pub fn of_weapon(weapon: &ItemStack) -> Self {
        Self::of(weapon.item.id(), &weapon.enchantments)
            .with(WRITTEN_DAMAGE, Some(weapon.damage).filter(|&lost| lost > 0))
    }

    /// With all that a stack has.
    pub fn of_stack(id: &'static str, stack: &ItemStack) -> Self {
        let [penalty, damage] = [stack.penalty, stack.damage].map(|number| Some(number).filter(|&number| number > 0));
        Self::of(id, &stack.enchantments).with(WRITTEN_PENALTY, penalty).with(WRITTEN_DAMAGE, damage)
    }

    pub fn parse(text: &str, items: &Items, language: &Language) -> Result<Self> {
        let parts = entries(text, &[',']);
        let (name, details) = parts.split_first().ok_or_else(|| Error::new(ErrorCode::Missing, ""))?;
        let mut written = Self::plain(items.choices.find(name, language)?);
        for text in details {
            let names =
                Choices::of_ids(Enchantment::GROUP, [Enchantment::IDS, &[WRITTEN_PENALTY, WRITTEN_DAMAGE]].concat());
            let (name, number) = read_counted(text, &names, limits::PENALTY, language)?.value;
            let limit = match name {
                WRITTEN_PENALTY => limits::PENALTY,
                WRITTEN_DAMAGE => {
                    ItemStack::damage_limit((items.item_of)(written.id).unwrap_or(Item::Hand), Edition::default())
                }
                _ => limits::LEVEL,
            };
            limit.check("", number)?;
            written.details.push((name, number as u32));
        }
        Ok(written)
    }

    /// The same, but one that starts with an enchantment is a book.
    pub fn parse_piece(text: &str, items: &Items, language: &Language) -> Result<Self> {
        let name = trim(parts(text, &[','])[0]);
        let is_a_level = || read_counted(name, &Choices::all::<Enchantment>(), limits::LEVEL, language).is_ok();
        let is_bare = Item::from_id(name).is_none() && is_a_level();
        Self::parse(&joined(&[if is_bare { Item::EnchantedBook.id() } else { "" }, text], ","), items, language)
    }

    pub fn detail(&self, name: &str) -> Option<u32> {
        self.details.iter().rev().find(|(held, _)| *held == name).map(|&(_, number)| number)
    }

    pub fn level(&self, enchantment: Enchantment) -> Option<u32> {
        self.detail(enchantment.id())
    }

    /// An item with all that is written here.
    pub fn on(&self, item: Item) -> ItemStack {
        let mut stack = ItemStack::of(item);
        for &(name, number) in &self.details {
            match Enchantment::from_id(name) {
                Some(enchantment) => stack.enchantments.set(enchantment, number),
                None if name == WRITTEN_PENALTY => stack.penalty = number,
                // It may have been written for another item, for which this one stands in.
                None => stack.damage = number.min(item.durability().saturating_sub(1)),
            }
        }
        stack
    }

    /// The same with a detail at another number, or without it.
    pub fn with(mut self, name: &'static str, number: Option<u32>) -> Self {
        self.details.retain(|(held, _)| *held != name);
        self.details.extend(number.map(|number| (name, number)));
        self
    }

    /// As links hold it.
    pub fn text(&self) -> String {
        let mut text = String::from(self.id);
        for &(name, number) in &self.details {
            text.extend([",", name, ":", &Decimal::whole(number.into()).canonical()]);
        }
        text
    }
}

/// As a list holds them.
pub(in crate::params) fn write_stacks(stacks: &[ItemStack]) -> String {
    let texts: Vec<_> = stacks.iter().map(|stack| WrittenItem::of_stack(stack.item.id(), stack).text()).collect();
    joined(&texts.iter().map(String::as_str).collect::<Vec<_>>(), ";")
}

impl Reader<'_, ItemChoice> {
    /// An item that the edition lacks leaves its details to the nearest weapon, or else to the default.
    /// `has_own_parameter` tells, by the item's id and a
    /// detail's name, whether a reader's edit moves that detail to a parameter.
    pub fn read(
        mut self,
        items: &Items,
        default: &'static str,
        has_own_parameter: &dyn Fn(&str, &str) -> bool,
    ) -> WrittenItem {
        let (language, mut given) = (self.source.language, WrittenItem::plain(default));
        let id = self.source.id(&items.choices, default, &mut |text| {
            given = WrittenItem::parse(text, items, language)?;
            Ok((given.id, given.text()))
        });
        let nearest = self.source.field.lacking.first().and_then(|_| items.nearest_weapon(given.id));
        if let Some(nearest) = nearest {
            self.source.field.value = nearest.into();
        }
        let mut left = given.clone();
        left.details.retain(|(name, _)| !has_own_parameter(given.id, name));
        if self.source.field.set_aside_by.is_some() {
            return WrittenItem::plain(id);
        }
        if left.details.len() < given.details.len() {
            self.source.spelled_out.push((self.source.field.name.clone(), left.text()));
        }
        WrittenItem { id: nearest.unwrap_or(id), ..given }
    }
}
