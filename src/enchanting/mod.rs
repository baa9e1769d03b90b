//! How to get an enchantment: the exact odds at an enchanting table and from librarians.
//!
//! Slots count 1 to 3 from the top. A wish is some enchantments that must all come, each at its level or higher.

mod advice;
mod effort;
mod librarian;
pub mod limits;
mod lists;
mod odds;
mod offers;
mod picks;
mod quadrature;
mod question;
mod search;
mod spread;
mod table;
mod ways;

pub use advice::{Hindrance, Reachable, WishAdvice, WishSource, how_to_enchant};
pub use effort::{Effort, Tries};
pub use librarian::{LibrarianOdds, Paid, PriceGrade, PriceRank, Prices, Trade, librarian_odds};
pub(crate) use odds::chance_of_the_hint_alone;
pub use odds::{EnchantmentOdds, TableOdds, enchantment_odds, table_odds};
pub use question::TableQuestion;
pub use search::{OddsChart, best_table_odds, table_odds_chart};
pub(crate) use table::highest_at_a_table;
pub use ways::{BookSource, Find, Way};
pub(crate) use ways::{book_sources, way_to};
