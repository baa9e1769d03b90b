//! The final list of enchantments at each modified level: how many picks are made, which one a book loses, and which one
//! the offer shows.

use super::offers::{ByModifiedLevel, MODIFIED_LEVELS};
use super::picks::{Pool, Reached};
use super::table::Table;
use crate::minecraft::{Enchantment, EnchantmentLevels, EnchantmentSet};

/// A further pick comes with a chance of so many, plus one, in this.
const EXTRA_PICK_DRAW: u32 = 50;

/// The lists that one item can get, and that show a hint if one is given.
pub(super) struct Lists<'a> {
    pub table: &'a Table,
    pub hint: EnchantmentLevels,
}

impl Lists<'_> {
    /// At each modified level that can come, the chance that the list holds a wish and shows the hint.
    pub fn holding(&self, wish: &EnchantmentLevels, can_come: &dyn Fn(usize) -> bool) -> ByModifiedLevel {
        let (required, mut chances) = (wish.held() | self.hint.held(), [0.0; _]);
        let count = |pool: &Pool| pool.reaching(required);
        self.for_each_level(wish, can_come, &count, &mut |modified, _, reached| {
            chances[modified] = self.chance(modified, required, reached);
        });
        chances
    }

    /// Reports for each enchantment and level the chance, by a law of the modified level, that it comes under the hint.
    pub fn report_each(&self, law: &ByModifiedLevel, report: &mut dyn FnMut(Enchantment, u32, f64)) {
        let shown = self.hint.held();
        let (can_come, count) = (|modified: usize| law[modified] > 0.0, |pool: &Pool| pool.reaching_each(shown));
        self.for_each_level(&EnchantmentLevels::NONE, &can_come, &count, &mut |modified, candidates, each| {
            for (enchantment, reached) in each {
                let chance = self.chance(modified, shown.with(*enchantment), reached);
                report(*enchantment, candidates.level(*enchantment), law[modified] * chance);
            }
        });
    }

    /// Visits the modified levels whose candidates allow a wish and the hint. Those with the same candidates share a count.
    fn for_each_level<T>(
        &self,
        wish: &EnchantmentLevels,
        can_come: &dyn Fn(usize) -> bool,
        count: &dyn Fn(&Pool) -> T,
        visit: &mut dyn FnMut(usize, &EnchantmentLevels, &T),
    ) {
        let mut last: Option<(EnchantmentSet, T)> = None;
        for modified in (0..MODIFIED_LEVELS).filter(|&modified| can_come(modified)) {
            let candidates = self.table.candidates(modified as u32);
            let allows_wish = wish.held().into_iter().all(|wanted| candidates.level(wanted) >= wish.level(wanted));
            let allows_hint =
                self.hint.held().into_iter().all(|shown| candidates.level(shown) == self.hint.level(shown));
            if allows_wish && allows_hint {
                let held = candidates.held();
                last.take_if(|(counted, _)| *counted != held);
                let (_, counts) = last.get_or_insert_with(|| (held, count(&Pool::new(self.table.edition, held))));
                visit(modified, &candidates, counts);
            }
        }
    }

    /// At each modified level that can come, the chance that the list is the hint and nothing else.
    pub fn hint_alone(&self, can_come: &dyn Fn(usize) -> bool) -> ByModifiedLevel {
        let (shown, mut chances) = (self.hint.held(), [0.0; _]);
        // A book loses one of two.
        let most_picks = if self.table.is_book { 2 } else { 1 };
        self.for_each_level(
            &EnchantmentLevels::NONE,
            can_come,
            &|pool| pool.reaching(shown),
            &mut |modified, _, reached| {
                chances[modified] = self.chance(modified, shown, &reached[..=most_picks]);
            },
        );
        chances
    }

    fn chance(&self, modified: usize, required: EnchantmentSet, by_picks: &[Reached]) -> f64 {
        let (mut goes_this_far, mut halved, mut total) = (1.0, modified as u32, 0.0);
        for (picks, reached) in (1..).zip(&by_picks[1..]) {
            let goes_on = f64::from(halved + 1) / f64::from(EXTRA_PICK_DRAW);
            let ends_here = goes_this_far * (reached.with_more * (1.0 - goes_on) + reached.with_none);
            let loses_one = self.table.is_book && picks > 1;
            let kept = if loses_one { f64::from(picks - required.len().min(picks)) / f64::from(picks) } else { 1.0 };
            let shown = if self.hint.held().is_empty() { 1.0 } else { 1.0 / f64::from(picks - u32::from(loses_one)) };
            total += ends_here * kept * shown;
            (goes_this_far, halved) = (goes_this_far * goes_on, halved / 2);
        }
        total
    }
}
