//! The chance that some enchantments are among a table's first picks, for each number of picks.
//!
//! Picking by weight, again and again, gives the order in which clocks ring if each candidate has one that rings at a
//! random time, at the rate of its weight. Candidates that never strike one another out then no longer depend on one
//! another, so the state at a time is a product over small families of rivals. With `x = exp(-time)` that product is a
//! polynomial, and its integral is exact. `docs/enchanting.md` has the derivation.

use super::quadrature::nodes;
use crate::minecraft::{Edition, Enchantment, EnchantmentSet};

/// More picks than this beyond the required ones are too rare for an `f64` to tell.
const FURTHER_PICKS: usize = 12;

/// For a number of picks, the chance that the required enchantments are among that many first ones.
#[derive(Clone, Copy, Default)]
pub(super) struct Reached {
    /// With candidates still left.
    pub with_more: f64,
    /// With none left.
    pub with_none: f64,
}

/// Candidates that are joined by conflicts, with every order in which some of them can be picked.
struct Family {
    members: EnchantmentSet,
    orders: Vec<Order>,
}

struct Order {
    picks: EnchantmentSet,
    /// The weight that is left in the family.
    rate: u32,
    /// The chance that just these picks were made by a time, as factors with powers of `x`.
    terms: Vec<(f64, u32)>,
}

/// For each number of picks made by some time, its chance, and the same weighed by the rate that is left.
type Tally = Vec<[f64; 2]>;

/// The candidates of one modified level.
pub(super) struct Pool {
    families: Vec<Family>,
    weight: u32,
}

impl Pool {
    pub fn new(edition: Edition, candidates: EnchantmentSet) -> Self {
        let (mut families, mut left) = (Vec::new(), candidates);
        while let Some(first) = left.into_iter().next() {
            let family = Family::around(first, edition, candidates);
            left = left - family.members;
            families.push(family);
        }
        Self { weight: families.iter().map(|family| family.orders[0].rate).sum(), families }
    }

    /// By the number of picks, from none.
    pub fn reaching(&self, required: EnchantmentSet) -> Vec<Reached> {
        let mut reached = vec![Reached::default(); required.len() as usize + FURTHER_PICKS + 1];
        self.integrate(&mut |moment| {
            let mut all = vec![[1.0, 0.0]];
            for family in &self.families {
                all = product(&all, &family.tally(required, moment), reached.len());
            }
            moment.add(&all, &mut reached);
        });
        reached
    }

    /// The same for each candidate together with the required ones.
    pub fn reaching_each(&self, required: EnchantmentSet) -> Vec<(Enchantment, Vec<Reached>)> {
        let counts = required.len() as usize + FURTHER_PICKS + 2;
        let members = self.families.iter().flat_map(|family| family.members);
        let mut each: Vec<_> = members.map(|member| (member, vec![Reached::default(); counts])).collect();
        self.integrate(&mut |moment| {
            let tallies: Vec<_> = self.families.iter().map(|family| family.tally(required, moment)).collect();
            // The products of the families after each one, the last first.
            let mut later = vec![vec![[1.0, 0.0]]];
            for tally in tallies.iter().skip(1).rev() {
                later.push(product(&later[later.len() - 1], tally, counts));
            }
            let (mut earlier, mut places) = (vec![[1.0, 0.0]], each.iter_mut());
            for ((family, tally), later) in self.families.iter().zip(&tallies).zip(later.iter().rev()) {
                let others = product(&earlier, later, counts);
                for (member, reached) in places.by_ref().take(family.members.len() as usize) {
                    moment.add(&product(&others, &family.tally(required.with(*member), moment), counts), reached);
                }
                earlier = product(&earlier, tally, counts);
            }
        });
        each
    }

    /// Visits each place of the integral over time, and then the end of time.
    fn integrate(&self, visit: &mut dyn FnMut(&Moment)) {
        let highest_power = self.families.iter().fold(0, |most, family| most.max(family.orders[0].rate));
        for (x, weight) in nodes(self.weight) {
            visit(&Moment::new(x, highest_power, Some(weight / x)));
        }
        visit(&Moment::new(0.0, highest_power, None));
    }
}

struct Moment {
    powers: Vec<f64>,
    /// The time that it stands for. None at the end, when every candidate is gone.
    duration: Option<f64>,
}

impl Moment {
    fn new(x: f64, highest_power: u32, duration: Option<f64>) -> Self {
        let powers = std::iter::successors(Some(1.0), |power| Some(power * x));
        Self { powers: powers.take(highest_power as usize + 1).collect(), duration }
    }

    /// A state is left at its rate, so the chance of ever being in it is that rate times the mean time spent there.
    fn add(&self, tally: &Tally, reached: &mut [Reached]) {
        for (reached, [chance, at_rate]) in reached.iter_mut().zip(tally) {
            match self.duration {
                Some(duration) => reached.with_more += at_rate * duration,
                None => reached.with_none = *chance,
            }
        }
    }
}

/// The tally of two independent groups of candidates, for the first few counts.
fn product(one: &[[f64; 2]], other: &[[f64; 2]], counts: usize) -> Tally {
    let mut both = vec![[0.0; 2]; counts.min(one.len() + other.len() - 1)];
    // Counted by hand: in a build for size, each step of an iterator is a call.
    let mut picks = 0;
    while picks < other.len() && picks < both.len() {
        let ([chance, at_rate], mut more) = (other[picks], 0);
        while more < one.len() && picks + more < both.len() {
            let (term, total) = (one[more], &mut both[picks + more]);
            total[0] += term[0] * chance;
            total[1] += term[0] * at_rate + term[1] * chance;
            more += 1;
        }
        picks += 1;
    }
    both
}

impl Family {
    fn around(first: Enchantment, edition: Edition, candidates: EnchantmentSet) -> Self {
        let (mut members, mut grown) = (EnchantmentSet::NONE, EnchantmentSet::NONE.with(first));
        while grown != members {
            members = grown;
            grown = members.into_iter().fold(members, |all, member| all | (edition.rivals(member) & candidates));
        }
        let mut family = Self { members, orders: Vec::new() };
        let rate = weight_of(edition, members);
        family.add_orders(edition, Order { picks: EnchantmentSet::NONE, rate, terms: vec![(1.0, rate)] }, members);
        family
    }

    /// Adds an order, and then all that go on from it among the candidates that are left.
    fn add_orders(&mut self, edition: Edition, order: Order, left: EnchantmentSet) {
        let (picks, earlier_terms) = (order.picks, order.terms.clone());
        self.orders.push(order);
        for pick in left {
            let rest = left - edition.struck_out_by(pick);
            let (weight, rate) = (weight_of(edition, EnchantmentSet::NONE.with(pick)), weight_of(edition, rest));
            // The chance grows at the pick's weight times that of the order before, and falls at its own rate.
            let (mut terms, mut own_factor) = (Vec::new(), 0.0);
            for &(factor, power) in &earlier_terms {
                let share = factor * f64::from(weight) / f64::from(power - rate);
                terms.push((-share, power));
                own_factor += share;
            }
            terms.push((own_factor, rate));
            self.add_orders(edition, Order { picks: picks.with(pick), rate, terms }, rest);
        }
    }

    /// Of the orders that hold all its required members.
    fn tally(&self, required: EnchantmentSet, moment: &Moment) -> Tally {
        let mut tally = vec![[0.0; 2]; 2];
        for order in &self.orders {
            if ((required & self.members) - order.picks).is_empty() {
                let mut chance = 0.0;
                for &(factor, power) in &order.terms {
                    chance += factor * moment.powers[power as usize];
                }
                let picks = order.picks.len() as usize;
                if picks >= tally.len() {
                    tally.resize(picks + 1, [0.0; 2]);
                }
                tally[picks][0] += chance;
                tally[picks][1] += chance * f64::from(order.rate);
            }
        }
        tally
    }
}

fn weight_of(edition: Edition, enchantments: EnchantmentSet) -> u32 {
    enchantments.into_iter().filter_map(|member| edition.draw(member)).map(|draw| u32::from(draw.weight)).sum()
}
