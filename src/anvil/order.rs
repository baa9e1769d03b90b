//! The question of an order.

use macro_rules_attribute::apply;

use super::limits;
use super::rules::{AnvilRules, USUAL_LIMIT};
use crate::minecraft::{Edition, EnchantmentLevels, ItemStack};
use crate::{ErrorCode, Limit, Result};

ids! {
    /// What a plan keeps as low as can be.
    pub enum Aim("aim") {
        /// The sum of the steps' costs. Ties go to the lower penalty, then to fewer new books, and then to fewer points.
        Levels = "levels",
        /// Experience points, with each step earned from level 0. Ties go to fewer levels.
        Points = "points",
        /// The result's prior work penalty. Ties go to fewer levels.
        Penalty = "penalty",
        /// The number of new books. Ties go to fewer levels.
        NewBooks = "new_books",
    }
}

/// Pieces to combine, two at a time and in survival.
///
/// ```
/// use armorlab::anvil::{Aim, AnvilOrder, anvil_plan};
/// use armorlab::minecraft::{Enchantment::{Mending, Unbreaking}, Item, ItemStack};
///
/// let book = ItemStack::book();
/// let pieces = vec![ItemStack::of(Item::Elytra), book.with(Unbreaking, 3), book.with(Mending, 1)];
/// assert_eq!(anvil_plan(&AnvilOrder::default().with_pieces(pieces).with_minimize(Aim::Points))?.points, Some(54));
/// # Ok::<(), armorlab::Error>(())
/// ```
#[apply(input)]
#[non_exhaustive]
#[allow(clippy::struct_excessive_bools, reason = "they are independent choices")]
pub struct AnvilOrder {
    /// By default `26.2`. Bedrock's anvil is not confirmed in the game.
    pub edition: Edition,
    /// The result is the same item as the first. An enchanted book with no enchantment is in no step, as survival has
    /// none; as the first piece, it asks for a book.
    pub pieces: Vec<ItemStack>,
    /// The least levels that the result must have. By default the most that the pieces can give; of two enchantments that
    /// conflict, that of the earlier piece. A level past the usual highest is taken to be one that the server allows.
    pub goal: Option<EnchantmentLevels>,
    /// By default `levels`.
    pub minimize: Aim,
    /// Whether enchantments conflict, as they do unless a server says otherwise. By default true.
    pub conflicts: bool,
    /// The dearest step that is allowed, in levels. By default 39.
    pub limit: u32,
    /// The highest levels that a server allows, where they are above the usual ones.
    pub highest: EnchantmentLevels,
    /// Whether a plan may take a new book for each wanted level that the first piece lacks.
    pub new_books: bool,
    /// Whether any piece but the first may stay out.
    pub leftovers: bool,
    /// Whether to find what the other aims would save, which takes a search for each.
    pub compare: bool,
    /// Whether to search with no shortcut. The totals are the same; it is there to check and to time the shortcuts.
    pub unpruned: bool,
}

setters!(AnvilOrder {
    with_edition -> edition: Edition,
    with_pieces -> pieces: Vec<ItemStack>,
    with_goal -> goal: EnchantmentLevels,
    with_minimize -> minimize: Aim,
    with_conflicts -> conflicts: bool,
    with_limit -> limit: u32,
    with_highest -> highest: EnchantmentLevels,
    with_new_books -> new_books: bool,
    with_leftovers -> leftovers: bool,
    with_compare -> compare: bool,
    with_unpruned -> unpruned: bool
});

impl Default for AnvilOrder {
    fn default() -> Self {
        Self {
            edition: Edition::default(),
            pieces: Vec::new(),
            goal: None,
            minimize: Aim::Levels,
            conflicts: true,
            limit: USUAL_LIMIT,
            highest: EnchantmentLevels::NONE,
            new_books: false,
            leftovers: false,
            compare: false,
            unpruned: false,
        }
    }
}

impl AnvilOrder {
    /// A wanted level that is past the usual highest says that the server allows it.
    pub(crate) fn rules(&self) -> AnvilRules {
        let (mut highest, goal) = (self.highest, self.goal.unwrap_or_default());
        for wanted in goal.held().into_iter().filter(|&wanted| goal.level(wanted) > wanted.max_level()) {
            let held = self.pieces.iter().map(|piece| piece.level(wanted));
            highest.set(wanted, held.fold(goal.level(wanted).max(highest.level(wanted)), u32::max));
        }
        AnvilRules { edition: self.edition, conflicts: self.conflicts, limit: self.limit, highest }
    }

    pub(super) fn check(&self) -> Result<()> {
        limits::PIECES.check_size("pieces", self.pieces.len(), ErrorCode::TooMany)?;
        let rules = AnvilRules { highest: self.highest, ..self.rules() };
        rules.check()?;
        for (place, piece) in self.pieces.iter().enumerate() {
            let alone = Limit::whole(1.0, 1.0).check("count", piece.count);
            let checked = rules.check_piece(piece, self.may_go_right(place)).and(alone);
            checked.map_err(|error| error.inside_list("pieces", place))?;
        }
        self.goal.unwrap_or_default().check(self.edition).map_err(|error| error.inside("goal"))
    }

    /// Only an item that has no twin is sure to stay on the left.
    pub(crate) fn may_go_right(&self, place: usize) -> bool {
        let piece = &self.pieces[place];
        piece.is_book() || self.pieces.iter().filter(|other| other.item == piece.item).count() > 1
    }

    /// Whether a piece can end up in the result.
    pub(super) fn is_usable(&self, place: usize) -> bool {
        let (piece, item) = (&self.pieces[place], self.pieces[0].item);
        !piece.is_blank_book() && (place == 0 || piece.is_book() || (piece.item == item && item.wears()))
    }
}
