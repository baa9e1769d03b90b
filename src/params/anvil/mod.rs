mod edits;
mod pieces;

use macro_rules_attribute::apply;

use self::edits::imply;
pub use self::pieces::HeldPiece;
use self::pieces::{Rules, read_held, read_own};
use super::choices::Choices;
use super::edit::{Editable, Editor};
use super::form::{Example, Form, read_form};
use super::{Language, Part, Reading, Show};
use crate::anvil::{
    Aim, AnvilItem, AnvilOrder, AnvilPiece, Edition, EnchantmentLevels, GameEnchantment, exists_in, limits,
    missing_books,
};
use crate::durability::Item;
use crate::text::{Unit, kebab};
use crate::{Id, Limit};

const FIGURES: &[Show] = &[Show::Levels, Show::Points, Show::Penalty];
const EXAMPLE: Example = &[("sharpness", "5"), ("looting", "3"), ("unbreaking", "3"), ("mending", "1")];

/// All that the anvil calculator's parameters say, as an input for [`anvil`](crate::anvil).
#[apply(output)]
pub struct AnvilInput {
    /// Its pieces are the item, the held pieces that count, and then new books for what those lack of the goal.
    pub order: AnvilOrder,
    /// How many of the pieces are such new books.
    pub new_books: usize,
}

impl AnvilInput {
    /// Reads parameters. A bad one is reported in the reading, and its default applies.
    /// One that the item or the edition does not take is set aside.
    ///
    /// ```
    /// use armorlab::anvil::anvil_plan;
    /// use armorlab::params::{AnvilInput, Language};
    ///
    /// let params = [("item", "elytra"), ("unbreaking", "3"), ("mending", "1")];
    /// let (input, _) = AnvilInput::read(&params.map(|(name, text)| (name.into(), text.into())), &Language::NEUTRAL);
    /// assert_eq!((input.new_books, anvil_plan(&input.order)?.levels), (2, Some(6)));
    /// # Ok::<(), armorlab::Error>(())
    /// ```
    pub fn read(params: &[(String, String)], language: &Language) -> (Self, Reading) {
        let (state, reading) = AnvilState::read(params, language);
        (state.input, reading)
    }
}

/// The input, and the list of held pieces with those that are set aside.
#[allow(missing_docs, reason = "not public API")]
pub struct AnvilState {
    pub input: AnvilInput,
    pub held: Vec<HeldPiece>,
}

impl AnvilState {
    /// As [`AnvilInput::read`].
    pub fn read(params: &[(String, String)], language: &Language) -> (Self, Reading) {
        let read = read_form(params, language, EXAMPLE, Self::from_form);
        (read.input, read.reading)
    }

    /// The parameters after some changes, with all that those imply.
    pub fn edit(
        params: &[(String, String)],
        changes: &[(String, String)],
        editor: Editor,
        language: &Language,
    ) -> Vec<(String, String)> {
        Editable { example: EXAMPLE, read: Self::from_form, imply }.edit(params, changes, editor, language)
    }

    fn from_form(form: &mut Form) -> Self {
        form.offer_figures(FIGURES, FIGURES);
        let edition =
            form.param("edition").choice(Choices::offering(|own: Edition| own.anvil().is_some()), Edition::Java26);
        let item = AnvilItem::from_id(
            form.param("item").id(Choices::of_ids(Item::GROUP, AnvilItem::enchantable_ids()), Item::DiamondSword.id()),
        );
        // So that no state is mistaken for a request for the example.
        form.keep_in_link("item");
        let goal = read_goal(form, item, edition);
        let rules = Rules { item, edition, conflicts: !form.param("ignore-conflicts").flag() };
        let first = AnvilPiece {
            enchantments: read_own(form, rules),
            penalty: form.param("penalty").number(limits::PENALTY, Unit::None, 0.0) as u32,
            damage: form.param("damage").offered_by("item", item.durability() > 0).number(
                AnvilPiece::damage_limit(item),
                Unit::None,
                0.0,
            ) as u32,
            ..AnvilPiece::of(item)
        };
        let held = read_held(form, rules);
        let mut order = AnvilOrder {
            edition,
            pieces: vec![first],
            goal: Some(goal).filter(|goal| !goal.present().is_empty()),
            minimize: form.param("minimize").choice(Choices::all::<Aim>(), Aim::Levels),
            conflicts: rules.conflicts,
            leftovers: !form.param("use-all").flag(),
            compare: true,
            ..AnvilOrder::default()
        };
        order.pieces.extend(held.iter().filter(|own| own.counts).map(|own| own.piece));
        let books = if form.param("held-only").flag() { Vec::new() } else { missing_books(&order, &goal) };
        order.pieces.extend(&books);
        form.param("done").part(Part::View).number(Limit { min: 0.0, ..limits::PIECES }, Unit::None, 0.0);
        Self { input: AnvilInput { order, new_books: books.len() }, held }
    }
}

/// Each wanted enchantment has a parameter of its own name.
fn read_goal(form: &mut Form, item: AnvilItem, edition: Edition) -> EnchantmentLevels {
    let mut goal = EnchantmentLevels::default();
    for &own in GameEnchantment::ALL {
        let (by, is_offered) = if exists_in(own, edition) { ("item", item.supports(own)) } else { ("edition", false) };
        let param = form.param(&kebab(own.id())).offered_by(by, is_offered);
        goal.set(own, param.level_within(Limit::whole(0.0, own.max_level().into()), 0));
    }
    goal
}
