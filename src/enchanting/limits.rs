//! What the enchanting calculator accepts.

use crate::Limit;

/// As many as fit round a table. More than 15 count as 15.
pub const BOOKSHELVES: Limit = Limit::whole(0.0, 32.0);
/// From the top.
pub const SLOT: Limit = Limit::whole(1.0, 3.0);
/// The level that a slot shows.
pub const OFFERED_LEVEL: Limit = Limit::whole(1.0, 30.0);
/// The enchantments that an offer shows.
pub const HINT: Limit = Limit::whole(0.0, 1.0);
/// The level of a book's enchantment, as far as commands reach.
pub const BOOK_LEVEL: Limit = Limit::whole(1.0, 255.0);
/// A book's price in emeralds.
pub const PRICE: Limit = Limit::whole(1.0, 64.0);
/// The level of Hero of the Village.
pub const HERO: Limit = Limit::whole(0.0, 5.0);
