//! What a kit and a pasted text may hold, beside [the limits of the game](crate::minecraft::limits).

use crate::Limit;

/// Items beside the armor and the hands: one hotbar.
pub const CARRIED: Limit = Limit::whole(0.0, 9.0);
/// Enchanted books: one double chest.
pub const BOOKS: Limit = Limit::whole(0.0, 54.0);
/// Pairs of pieces to try in sharing out the books, with the other work counted in such pairs. Past it, the best so far stands.
pub const SHARING: Limit = Limit::whole(0.0, 10_000_000.0);
/// The characters of a pasted text.
pub const TEXT: Limit = Limit::whole(0.0, 200_000.0);
/// Its lines.
pub const LINES: Limit = Limit::whole(0.0, 5000.0);
/// Lists and maps within one another. The game cuts its own replies off there.
pub const NESTING: usize = 64;
