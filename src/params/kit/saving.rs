//! Between a saved kit and a calculator's page.

use macro_rules_attribute::apply;

use super::{KitState, Slots};
use crate::kit::{Kit, Place, limits};
use crate::minecraft::{Edition, ItemStack};
use crate::params::exchange::{KitExchange, KitUse, PageItem};
use crate::params::minecraft::EDITION;
use crate::params::minecraft::item::write_stacks;
use crate::params::minecraft::kit_query::{BOOKS, HOTBAR, KitQuery, SLOTS};
use crate::params::minecraft::player::{ARMOR, TOUGHNESS, UNCAPPED};
use crate::params::name::Name;
use crate::params::parameters::Parameters;
use crate::params::{Editor, Language, Params};

/// A kit after a page was saved to it.
#[apply(output)]
pub struct Saved {
    /// Its parameters.
    pub params: Params,
    /// What went into it.
    pub items: Vec<ItemStack>,
    /// What made way for that, and is now in the hotbar.
    pub put_aside: Vec<ItemStack>,
    /// Whether something had no room. The kit is then as it was.
    pub is_full: bool,
}

impl KitState {
    /// The same kit with each slot saying all of its item, which is how one is stored.
    pub fn tidied(kit: &[(String, String)]) -> Params {
        let (state, reading) = Self::parse(kit, &Language::NEUTRAL);
        Self::query_with(&state.given, &reading)
    }

    /// The ways to put a kit on a page, each with all of the page's new parameters.
    pub fn uses_on<C: KitExchange>(kit: &[(String, String)], page: &[(String, String)]) -> Vec<KitUse> {
        let (state, reading) = Self::parse(kit, &Language::NEUTRAL);
        let query = Self::query_with(&state.given, &reading);
        let mut uses = KitQuery::of(&query).map(|query| C::uses_of(&state.given_kit(), query)).unwrap_or_default();
        let is_the_example =
            C::parse(page, &Language::NEUTRAL).1.params() == C::parse(&[], &Language::NEUTRAL).1.params();
        let left_over = C::of_the_examples_world().into_iter().filter(|_| is_the_example);
        let replaced: Vec<_> =
            C::replaced_by_a_kit().into_iter().chain(left_over).chain([EDITION.name]).map(Name::text).collect();
        for KitUse { params, .. } in &mut uses {
            let mut all: Params = page.iter().filter(|(name, _)| !replaced.contains(name)).cloned().collect();
            for (name, text) in state.edition_params().into_iter().chain(params.drain(..)) {
                all.retain(|(held, _)| *held != name);
                all.push((name, text));
            }
            *params = all;
        }
        uses
    }

    /// Puts a page's items in a kit, or in a new one. No item loses an enchantment by it.
    pub fn saved_from<C: KitExchange>(kit: Option<&[(String, String)]>, page: &[(String, String)]) -> Saved {
        let (on_the_page, reading) = C::parse(page, &Language::NEUTRAL);
        let copy =
            |name| Some((reading.record(name)?.name.clone(), reading.record(name)?.linked.clone().unwrap_or_default()));
        let new_kit: Params = Slots::EMPTY.params().into_iter().chain(copy(EDITION.name)).collect();
        let (kit, found) = (kit.unwrap_or(&new_kit), on_the_page.items_for_a_kit(&reading));
        let (Self { given: mut slots, mut books, .. }, _) = Self::parse(kit, &Language::NEUTRAL);
        let (mut is_full, mut put_aside) = (false, Vec::new());
        for item in found.iter().filter(|item| !item.stack.is_blank_book()) {
            if item.stack.is_book() {
                books.push(item.stack);
            } else {
                is_full |= slots.take(item, &mut put_aside).is_none();
            }
        }
        is_full |= books.len() > limits::BOOKS.max as usize;
        let mut changes = slots.params();
        changes.push((BOOKS.name.text(), write_stacks(&books)));
        let is_dressed = found.iter().any(|item| matches!(item.place, Some(Place::Worn(_))));
        changes.extend([ARMOR.name, TOUGHNESS.name, UNCAPPED.name].into_iter().filter(|_| is_dressed).filter_map(copy));
        let edited = Self::edit(kit, if is_full { &[] } else { &changes }, Editor::Reader, &Language::NEUTRAL);
        let items = found.iter().map(|item| item.stack).filter(|stack| !stack.is_empty() && !stack.is_blank_book());
        Saved { params: Self::tidied(&edited), items: items.collect(), put_aside, is_full }
    }
}

impl PageItem {
    /// With what the page does not say of a like item.
    fn merged_with(&self, old: &ItemStack) -> ItemStack {
        let (new, held) = (self.stack, self.stack.enchantments.held());
        let stays = |kept| !self.decided.has(kept) && !held.has(kept) && !held.meets(Edition::default().rivals(kept));
        let merged = new.raised_to(&old.enchantments.only(stays));
        let or_old = |given: u32, old: u32| if given > 0 { given } else { old };
        let damage = if self.states_wear { new.damage } else { or_old(new.damage, old.damage) };
        merged.with_penalty(or_old(new.penalty, old.penalty)).with_damage(damage)
    }

    /// Whether it is a stack's own item, and not a second one with other enchantments.
    fn is_like(&self, old: &ItemStack) -> bool {
        let merged = self.merged_with(old);
        old.item == merged.item && merged.raised_to(&old.enchantments) == merged
    }
}

impl Slots {
    /// None if there is no room.
    fn take(&mut self, item: &PageItem, put_aside: &mut Vec<ItemStack>) -> Option<()> {
        let named = item.place.and_then(Self::slot_of);
        let like =
            named.into_iter().chain(0..SLOTS.len()).find(|&slot| !item.stack.is_empty() && item.is_like(&self.0[slot]));
        let stack = like.map_or(item.stack, |slot| item.merged_with(&self.0[slot]));
        let usual = || Self::slot_of(self.filling(Kit::default()).place_for(stack.item)).or_else(|| self.free_slot());
        let slot = named.or(like).or_else(usual)?;
        let displaced = std::mem::replace(&mut self.0[slot], stack);
        match like {
            Some(left) if left != slot => {
                self.0[left] = displaced;
                put_aside.extend(Some(displaced).filter(|displaced| left >= HOTBAR && !displaced.is_empty()));
            }
            _ if like.is_some() || displaced.is_empty() || displaced.is_outgrown_by(&stack) => {}
            _ => {
                self.0[self.free_slot()?] = displaced;
                put_aside.push(displaced);
            }
        }
        Some(())
    }

    fn free_slot(&self) -> Option<usize> {
        (HOTBAR..SLOTS.len()).find(|&slot| self.0[slot].is_empty())
    }
}
