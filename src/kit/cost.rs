//! What a whole kit costs at the anvil.

use macro_rules_attribute::apply;

use super::Kit;
use super::sharing::Sharing;
use crate::Result;
use crate::anvil::{AnvilOrder, AnvilPlan, Origin, PlanStep};
use crate::enchanting::{BookSource, book_sources};
use crate::minecraft::{Edition, Enchantment, EnchantmentSet, ItemStack};

/// A kit to make.
#[apply(input)]
#[derive(Default)]
#[non_exhaustive]
pub struct KitOrder {
    /// As it is to be, with the books that the player has.
    pub kit: Kit,
    /// By default `26.2`.
    pub edition: Edition,
    /// Whether each plain item has the kit's prior work before its first book. By default it is new.
    pub worked: bool,
}

setters!(KitOrder { with_kit -> kit: Kit, with_edition -> edition: Edition, with_worked -> worked: bool });

ids! {
    /// Why an anvil cannot make an item.
    pub enum Unmakeable("unmakeable") {
        /// A level is too high, does not fit the item or conflicts with another.
        OnlyByCommand = "only_by_command",
        TooExpensive = "too_expensive",
    }
}

/// How one enchanted item is made.
#[apply(output)]
pub struct ItemCost {
    /// Its place among the kit's items, from the head to the last that is carried, with no empty slot counted.
    pub place: usize,
    /// As the kit has it.
    pub item: ItemStack,
    /// The sum of its steps.
    pub levels: u32,
    /// The experience points, if each step is earned from level 0.
    pub points: u64,
    /// In order.
    pub steps: Vec<PlanStep>,
    /// What the steps' `piece` counts in: the plain item, and then the held books that go into it.
    pub pieces: Vec<ItemStack>,
    /// What their `newBook` counts in.
    pub new_books: Vec<ItemStack>,
    /// Why it has no steps.
    pub obstacle: Option<Unmakeable>,
}

/// Books of one kind that the player has yet to get.
#[apply(output)]
pub struct BookToGet {
    /// What each holds.
    pub enchantment: Enchantment,
    /// Its level.
    pub level: u32,
    /// How many.
    pub count: u32,
    /// Where they come from.
    pub source: Option<BookSource>,
}

/// The fewest levels that make a kit from plain items.
#[apply(output)]
pub struct KitCost {
    /// Of the items that an anvil can make.
    pub levels: u32,
    /// The same in experience points, if each step is earned from level 0.
    pub points: u64,
    /// Each enchanted item.
    pub items: Vec<ItemCost>,
    /// For the whole kit, in the order of a tooltip.
    pub books_to_get: Vec<BookToGet>,
    /// The held books that go into no item.
    pub spare_books: Vec<ItemStack>,
    /// Whether every other way to share out the held books was ruled out.
    pub is_proved: bool,
}

/// Plans each item at the anvil, and uses each held book at most once. A book goes only into an item that wants all of it
/// that the item can take.
///
/// ```
/// use armorlab::kit::{Kit, KitOrder, kit_cost};
/// use armorlab::minecraft::{Enchantment::Mending, Item, ItemStack};
///
/// let [bow, shield, book] = [Item::Bow, Item::Shield, Item::EnchantedBook].map(|item| ItemStack::of(item).with(Mending, 1));
/// let kit = Kit::default().with_main_hand(bow).with_off_hand(shield).with_books(vec![book]);
/// let cost = kit_cost(&KitOrder::default().with_kit(kit))?;
/// assert_eq!((cost.levels, cost.books_to_get[0].count), (4, 1));
/// # Ok::<(), armorlab::Error>(())
/// ```
///
/// # Errors
///
/// A figure is past its limit, or the edition lacks an item or an enchantment.
pub fn kit_cost(order: &KitOrder) -> Result<KitCost> {
    order.kit.check(order.edition)?;
    let mut search = CostSearch::new(order);
    loop {
        if let Some(cost) = search.advance(20_000) {
            return Ok(cost);
        }
    }
}

/// That search in slices, for an order that is checked.
#[doc(hidden)]
pub struct CostSearch {
    order: KitOrder,
    sharing: Sharing,
}

impl KitOrder {
    fn plain(&self, item: &ItemStack) -> ItemStack {
        ItemStack::of(item.item).with_penalty(if self.worked { item.penalty } else { 0 })
    }

    /// The enchanted items, each with its place and the anvil's order for it, if survival has such an item.
    fn wishes(&self) -> impl Iterator<Item = (usize, ItemStack, Option<AnvilOrder>)> {
        let items = self.kit.items().map(|(_, &item)| item).enumerate();
        items.filter(|(_, item)| !item.enchantments.held().is_empty()).map(|(place, item)| {
            let order = AnvilOrder::default().with_edition(self.edition).with_pieces(vec![self.plain(&item)]);
            let order = order.with_goal(item.enchantments).with_new_books(true).with_leftovers(true);
            let fits = item.enchantments.held().into_iter().all(|enchantment| item.item.supports(enchantment));
            let is_in_survival = fits && order.rules().agrees(&item) && !item.has_a_level_past_survival();
            (place, item, is_in_survival.then_some(order))
        })
    }
}

impl CostSearch {
    pub fn new(order: &KitOrder) -> Self {
        let orders = order.wishes().filter_map(|(.., order)| order).collect();
        Self { sharing: Sharing::new(orders, &order.kit.books), order: order.clone() }
    }

    /// Tries about this many pairs of pieces, and gives the cost once it is found.
    pub fn advance(&mut self, tries: usize) -> Option<KitCost> {
        self.sharing.advance(tries).then(|| self.cost())
    }

    fn cost(&self) -> KitCost {
        let (mut unused, mut plans) = (self.order.kit.books.clone(), self.sharing.plans());
        let mut items = Vec::new();
        for (place, item, order) in self.order.wishes() {
            let mut cost = ItemCost::starting(place, item, self.order.plain(&item));
            match order.and_then(|_| plans.next()) {
                Some(plan) if plan.possible => cost.follow(plan, &mut unused),
                Some(_) => cost.obstacle = Some(Unmakeable::TooExpensive),
                None => cost.obstacle = Some(Unmakeable::OnlyByCommand),
            }
            items.push(cost);
        }
        KitCost {
            levels: items.iter().map(|item| item.levels).sum(),
            points: items.iter().map(|item| item.points).sum(),
            books_to_get: books_to_get(&items, self.order.edition),
            spare_books: unused,
            is_proved: self.sharing.is_proved(),
            items,
        }
    }
}

impl ItemCost {
    fn starting(place: usize, item: ItemStack, plain: ItemStack) -> Self {
        let (steps, new_books) = Default::default();
        Self { place, item, levels: 0, points: 0, steps, pieces: vec![plain], new_books, obstacle: None }
    }

    /// Takes its books off the shelf. A held book that is just like a new one takes that one's place.
    fn follow(&mut self, plan: &AnvilPlan, unused: &mut Vec<ItemStack>) {
        (self.levels, self.points) = (plan.levels.unwrap_or(0), plan.points.unwrap_or(0));
        for step in &plan.steps {
            let left_from = self.take(step.left, step.left_from, unused);
            let right_from = self.take(step.right, step.right_from, unused);
            self.steps.push(PlanStep { left_from, right_from, ..*step });
        }
    }

    fn take(&mut self, piece: ItemStack, from: Origin, unused: &mut Vec<ItemStack>) -> Origin {
        if from.step.is_some() || !piece.is_book() {
            return from;
        }
        if let Some(place) = unused.iter().position(|&held| held == piece) {
            self.pieces.push(unused.remove(place));
            Origin { piece: Some(self.pieces.len() - 1), new_book: None, step: None }
        } else {
            self.new_books.push(piece);
            Origin { piece: None, new_book: Some(self.new_books.len() - 1), step: None }
        }
    }
}

fn books_to_get(items: &[ItemCost], edition: Edition) -> Vec<BookToGet> {
    let books = || items.iter().flat_map(|item| &item.new_books);
    let mut to_get = Vec::new();
    for enchantment in books().fold(EnchantmentSet::NONE, |all, book| all | book.enchantments.held()) {
        let sources = book_sources(edition, enchantment);
        for level in (1..=enchantment.max_level()).rev() {
            let count = books().filter(|book| book.level(enchantment) == level).count() as u32;
            let source = sources.get(level as usize - 1).copied();
            to_get.extend((count > 0).then_some(BookToGet { enchantment, level, count, source }));
        }
    }
    to_get
}
