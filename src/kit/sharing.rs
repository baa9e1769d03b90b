//! Shares held books among several anvil orders, so that their sum is the least.
//!
//! Each order is first planned as if it had all the books, which is a floor. Where the plans take more of a kind than
//! there is, the first of them either keeps what it takes, or must do with one fewer. Both ways are tried, in that order.

use super::limits;
use crate::anvil::{AnvilOrder, AnvilPlan, AnvilSearch};
use crate::minecraft::ItemStack;

/// What it takes to start a plan, and to weigh a share-out, in tries.
const STARTING: usize = 2000;
const WEIGHING: usize = 300;

/// A number for each kind of book.
type Counts = Vec<usize>;

/// Orders that have no plan, levels, and new books.
type Score = [usize; 3];

/// Whether holding a book can change a plan. One that is like a new book only takes a new book's place.
pub(crate) fn shapes_a_plan(book: &ItemStack) -> bool {
    let held = book.enchantments.held();
    held.len() > 1 || book.penalty > 0 || held.into_iter().any(|only| book.level(only) > only.highest_found())
}

/// The best plan for an order that may take so many books.
struct Planned {
    allowed: Counts,
    taken: Counts,
    plan: AnvilPlan,
}

/// What one order is given in a share-out.
#[derive(Clone)]
struct Share {
    /// No other order may count on these.
    kept: Counts,
    most: Counts,
}

pub(super) struct Sharing {
    orders: Vec<AnvilOrder>,
    kinds: Vec<ItemStack>,
    supply: Counts,
    /// For each order.
    planned: Vec<Vec<Planned>>,
    /// The share-outs that are yet to be weighed, the next one last.
    open: Vec<Vec<Share>>,
    /// An order, what it is allowed, and its search.
    running: Option<(usize, Counts, AnvilSearch)>,
    /// With each order's place among its plans.
    best: Option<(Score, Vec<usize>)>,
    tries: usize,
    was_refused: bool,
}

impl Sharing {
    pub fn new(orders: Vec<AnvilOrder>, books: &[ItemStack]) -> Self {
        let mut kinds = Vec::new();
        for book in books.iter().filter(|book| shapes_a_plan(book)) {
            if !kinds.contains(book) {
                kinds.push(*book);
            }
        }
        let count = |kind: &ItemStack| books.iter().filter(|book| *book == kind).count();
        let share = |order| Share {
            kept: vec![0; kinds.len()],
            most: kinds.iter().map(|kind| if suits(kind, order) { count(kind) } else { 0 }).collect(),
        };
        Self {
            supply: kinds.iter().map(count).collect(),
            planned: orders.iter().map(|_| Vec::new()).collect(),
            open: vec![orders.iter().map(share).collect()],
            running: None,
            best: None,
            tries: 0,
            was_refused: false,
            orders,
            kinds,
        }
    }

    /// Tries about this many pairs of pieces, and tells whether it is done.
    pub fn advance(&mut self, tries: usize) -> bool {
        let end = self.tries.saturating_add(tries);
        while !self.is_done() && self.tries < end {
            if let Some((order, allowed, search)) = self.running.take() {
                self.search(order, allowed, search, end - self.tries);
            } else if let Some(shares) = self.open.pop() {
                self.weigh(shares);
            }
        }
        self.is_done()
    }

    fn is_done(&self) -> bool {
        self.open.is_empty() || (self.best.is_some() && self.tries > limits::SHARING.max as usize)
    }

    pub fn is_proved(&self) -> bool {
        self.open.is_empty() && !self.was_refused
    }

    /// One for each order, once it is done.
    pub fn plans(&self) -> impl Iterator<Item = &AnvilPlan> {
        self.best.iter().flat_map(|(_, places)| places).zip(&self.planned).map(|(&place, plans)| &plans[place].plan)
    }

    fn allowance(&self, shares: &[Share], order: usize) -> Counts {
        let allowed = |kind: usize| {
            let kept: usize = shares.iter().map(|share| share.kept[kind]).sum();
            shares[order].most[kind].min(self.supply[kind] + shares[order].kept[kind] - kept)
        };
        (0..self.kinds.len()).map(allowed).collect()
    }

    fn weigh(&mut self, shares: Vec<Share>) {
        self.tries += WEIGHING;
        let (mut places, mut score) = (Vec::new(), Score::default());
        for order in 0..self.orders.len() {
            let allowed = self.allowance(&shares, order);
            // A plan stays the best when books that it does not take are withdrawn.
            let holds = |known: &Planned| is_within(&known.taken, &allowed) && is_within(&allowed, &known.allowed);
            let Some(place) = self.planned[order].iter().position(holds) else {
                self.open.push(shares);
                return self.start(order, allowed, true);
            };
            let plan = &self.planned[order][place].plan;
            let [unmade, levels, books] = score;
            score = [
                unmade + usize::from(!plan.possible),
                levels + plan.levels.unwrap_or(0) as usize,
                books + plan.new_books.len(),
            ];
            places.push(place);
        }
        if self.best.as_ref().is_none_or(|(best, _)| score < *best) && !self.part(&shares, &places) {
            self.best = Some((score, places));
        }
    }

    /// Opens the two ways out of a share-out whose plans take too many of a kind. Tells whether they do.
    fn part(&mut self, shares: &[Share], places: &[usize]) -> bool {
        let taken = |order: usize, kind: usize| self.planned[order][places[order]].taken[kind];
        let is_short =
            |kind: usize| (0..places.len()).map(|order| taken(order, kind)).sum::<usize>() > self.supply[kind];
        let claim = (0..self.kinds.len()).filter(|&kind| is_short(kind)).find_map(|kind| {
            let order = (0..places.len()).find(|&order| taken(order, kind) > shares[order].kept[kind])?;
            Some((order, kind, taken(order, kind)))
        });
        let Some((order, kind, count)) = claim else { return false };
        let [mut with_fewer, mut keeping] = [shares.to_vec(), shares.to_vec()];
        with_fewer[order].most[kind] = count - 1;
        keeping[order].kept[kind] = count;
        self.open.extend([with_fewer, keeping]);
        true
    }

    fn start(&mut self, order: usize, allowed: Counts, takes_books: bool) {
        self.tries += STARTING;
        let mut asked = self.orders[order].clone();
        for (&kind, &count) in self.kinds.iter().zip(&allowed).filter(|_| takes_books) {
            asked.pieces.extend(std::iter::repeat_n(kind, count));
        }
        match AnvilSearch::new(&asked) {
            Ok(search) => self.running = Some((order, allowed, search)),
            Err(_) => self.give_up_books(order, allowed, takes_books),
        }
    }

    /// For an order whose books are too many to try: it is planned with new ones alone.
    fn give_up_books(&mut self, order: usize, allowed: Counts, had_books: bool) {
        self.was_refused = true;
        if had_books { self.start(order, allowed, false) } else { self.record(order, allowed, AnvilPlan::default()) }
    }

    fn search(&mut self, order: usize, allowed: Counts, mut search: AnvilSearch, tries: usize) {
        let before = search.tries();
        let outcome = search.advance(tries);
        self.tries += search.tries().saturating_sub(before).max(1);
        match (outcome, search.progress().plan) {
            (Err(_), _) => self.give_up_books(order, allowed, search.has_held_pieces()),
            (_, Some(plan)) => self.record(order, allowed, plan),
            (_, None) => self.running = Some((order, allowed, search)),
        }
    }

    fn record(&mut self, order: usize, allowed: Counts, plan: AnvilPlan) {
        let pieces = || plan.steps.iter().flat_map(|step| [(step.left, step.left_from), (step.right, step.right_from)]);
        let taken = |&kind: &ItemStack| pieces().filter(|&(piece, from)| from.piece.is_some() && piece == kind).count();
        self.planned[order].push(Planned { allowed, taken: self.kinds.iter().map(taken).collect(), plan });
    }
}

/// Whether a book brings something that is wanted, and nothing else that the item would take.
fn suits(book: &ItemStack, order: &AnvilOrder) -> bool {
    let taken = book.enchantments.held().only(&|enchantment| order.pieces[0].item.supports(enchantment));
    let goal = order.goal.unwrap_or_default();
    let is_wanted = taken.into_iter().all(|enchantment| book.level(enchantment) <= goal.level(enchantment));
    !taken.is_empty() && is_wanted && order.rules().agrees(book)
}

fn is_within(counts: &[usize], most: &[usize]) -> bool {
    counts.iter().zip(most).all(|(count, most)| count <= most)
}
