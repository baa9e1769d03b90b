//! All that the lines of a pasted text say, before it is put together as one kit.

use macro_rules_attribute::apply;

use super::inventory::Place;
use crate::minecraft::{ItemStack, Player};

/// The characters of an id that a problem repeats.
const SUBJECT_LENGTH: usize = 60;

ids! {
    /// Why a part of a pasted text is not in the kit as it was written.
    pub enum PasteProblemKind("paste") {
        /// The line is no command or reply about items, or has a mistake. Whole items before the mistake are kept.
        NotUnderstood = "not_understood",
        /// The line ends early, or the game left a part of it out. Its whole items are kept.
        CutOff = "cut_off",
        /// The line passes [`NESTING`](super::limits::NESTING).
        TooDeep = "too_deep",
        /// The item is not known, or a kit has no place for its kind.
        NotGear = "not_gear",
        /// Totems lie in the inventory, and none is in a hand, where alone it saves.
        NotHeld = "not_held",
        UnknownEnchantment = "unknown_enchantment",
        /// A level or another figure is past its limit, and is taken at that limit.
        Clamped = "clamped",
        /// The item is kept without a property that would change its figures, such as `unbreakable`.
        NotKept = "not_kept",
        /// The game would refuse this `/enchant`: the item has the enchantment already, or does not take it.
        Refused = "refused",
        /// An item of the kit that was added to has made way, and is now carried.
        PutAside = "put_aside",
        /// The item is past [`CARRIED`](super::limits::CARRIED) or [`BOOKS`](super::limits::BOOKS).
        NoRoom = "no_room",
    }
}

/// A part of a pasted text that is not in the kit as it was written.
#[apply(output)]
pub struct PasteProblem {
    /// From 1.
    pub line: u32,
    /// What is the matter.
    pub kind: PasteProblemKind,
    /// The id of the item, enchantment or property, as it was pasted. Empty for a whole line.
    pub subject: String,
}

pub(super) struct FoundItem {
    pub stack: ItemStack,
    /// None for one that is only given.
    pub place: Option<Place>,
    /// The armor points and toughness that stand in place of its own when it is worn.
    pub totals: Option<[f32; 2]>,
    /// Whether it lies in a box or a bundle.
    pub is_packed: bool,
    pub line: u32,
}

/// What `/enchant` acts on. The player is taken to hold what they were last given.
#[derive(Default)]
pub(super) enum Held {
    #[default]
    MainHand,
    LastFound,
    LeftOut,
}

#[derive(Default)]
pub(super) struct Findings {
    /// The one that is being read.
    pub line: u32,
    pub items: Vec<FoundItem>,
    pub held: Held,
    /// That of the kit that is added to.
    pub main_hand: ItemStack,
    /// All of them but their gear.
    pub player: Player,
    /// The totems that lie in an inventory, each stack with its line.
    pub spare_totems: Vec<(u32, f64)>,
    pub problems: Vec<PasteProblem>,
}

impl Findings {
    pub fn report(&mut self, kind: PasteProblemKind, subject: &str) {
        let problem = PasteProblem { line: self.line, kind, subject: subject.chars().take(SUBJECT_LENGTH).collect() };
        let place = self.problems.partition_point(|earlier| earlier.line <= self.line);
        if self.problems[..place].last() != Some(&problem) {
            self.problems.insert(place, problem);
        }
    }

    /// The nearest figure within some bounds, which is reported if it is another.
    pub fn within(&mut self, subject: &str, figure: f64, least: f64, most: f64) -> f64 {
        let kept = figure.max(least).min(most);
        if kept != figure {
            self.report(PasteProblemKind::Clamped, subject);
        }
        kept
    }
}
