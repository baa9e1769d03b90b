mod edits;
mod pieces;

use macro_rules_attribute::apply;

pub use self::pieces::HeldPiece;
use self::pieces::{Rules, enchantable, read_held, read_own};
use super::choices::Choices;
use super::edit::Draft;
use super::form::Form;
use super::minecraft::EDITION;
use super::minecraft::item::{ITEM, PENALTY, WRITTEN_DAMAGE, WRITTEN_PENALTY};
use super::param::{Choice, Flag, Number, Param, choice, level_of, number};
use super::parameters::{Example, Parameters, Read};
use super::{Language, Params, Part, Reading, Show, View};
use crate::anvil::{Aim, AnvilOrder, limits, missing_books};
use crate::minecraft::{Edition, Enchantment, EnchantmentLevels, Item, ItemStack};
use crate::text::Unit;
use crate::{Id, Limit};

const IGNORE_CONFLICTS: Param<Flag> = Param::new("ignore-conflicts", Flag);
/// Its limit is the item's.
const DAMAGE: Param<Number> = number("damage", Limit::whole(0.0, 0.0), Unit::None);
pub(crate) const MINIMIZE: Param<Choice<Aim>> = choice("minimize");
const USE_ALL: Param<Flag> = Param::new("use-all", Flag);
const HELD_ONLY: Param<Flag> = Param::new("held-only", Flag);
const DONE: Param<Number> = number("done", Limit { min: 0.0, ..limits::PIECES }, Unit::None).feeding(Part::View);

const FIGURES: &[Show] = &[Show::Levels, Show::Points, Show::Penalty];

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
        let (state, reading) = AnvilState::parse(params, language);
        (state.input, reading)
    }
}

/// The input, and what is held with all that is set aside.
#[allow(missing_docs, reason = "not public API")]
pub struct AnvilState {
    pub input: AnvilInput,
    pub own: EnchantmentLevels,
    pub held: Vec<HeldPiece>,
}

impl Parameters for AnvilState {
    const EXAMPLE: Example = &[
        (level_of(Enchantment::Sharpness).name, "5"),
        (level_of(Enchantment::Looting).name, "3"),
        (level_of(Enchantment::Unbreaking).name, "3"),
        (level_of(Enchantment::Mending).name, "1"),
    ];

    fn from_form(form: &mut Form) -> Self {
        form.offer_figures(FIGURES, FIGURES);
        form.chart_over(PENALTY.name.text() + ":0;1;3;7;15");
        let edition = form
            .param(EDITION)
            .or(&Choices::offering(|edition: Edition| edition.anvil().is_some()), Edition::default());
        let has_a_parameter = |_: &str, name: &str| [WRITTEN_PENALTY, WRITTEN_DAMAGE].contains(&name);
        // In the link, so that no state is mistaken for a request for the example.
        let written =
            form.param(ITEM).kept_in_link(true).read(&enchantable(), Item::DiamondSword.id(), &has_a_parameter);
        let item = Item::from_id(written.id).unwrap_or(Item::DiamondSword);
        let goal = read_goal(form, item, edition);
        let rules = Rules { item, edition, conflicts: !form.param(IGNORE_CONFLICTS).read() };
        let [enchantments, own] = read_own(form, written.on(item).enchantments, rules);
        let penalty = form.param(PENALTY).or_written(written.detail(WRITTEN_PENALTY), true).whole_or(0);
        let damage = form.param(DAMAGE).within(ItemStack::damage_limit(item)).offered_if(item.wears(), ITEM.name);
        let damage = damage.or_written(written.detail(WRITTEN_DAMAGE), true).whole_or(0);
        let held = read_held(form, &enchantments, rules);
        let mut order = AnvilOrder {
            edition,
            pieces: vec![ItemStack { enchantments, penalty, damage, ..ItemStack::of(item) }],
            goal: Some(goal).filter(|goal| !goal.present().is_empty()),
            minimize: form.param(MINIMIZE).or(&Choices::all::<Aim>(), Aim::Levels),
            conflicts: rules.conflicts,
            leftovers: !form.param(USE_ALL).read(),
            compare: true,
            ..AnvilOrder::default()
        };
        order.pieces.extend(held.iter().filter(|held| held.counts).map(|held| held.piece));
        form.is_about(&[ITEM.name]);
        form.refuse_stand_ins(&[EDITION.name], ITEM.name);
        if order.goal.is_none() && order.pieces.len() == 1 {
            refuse_an_order_of_nothing(form);
        }
        let books = if form.param(HELD_ONLY).read() { Vec::new() } else { missing_books(&order, &goal) };
        order.pieces.extend(&books);
        form.param(DONE).or(0.0);
        Self { input: AnvilInput { order, new_books: books.len() }, own, held }
    }

    fn imply(draft: &mut Draft, _: &Read<Self>, after: &Read<Self>) {
        edits::imply(draft, after);
    }
}

/// Where no wanted enchantment fits, the cost is not 0. Only the full view goes on, since it asks for others.
fn refuse_an_order_of_nothing(form: &mut Form) {
    let is_partial = form.is_for_article() || form.is_view(View::Compact) || form.is_view(View::Table);
    let unfit = form.fields.iter().find(|field| field.is_level && !field.lacking.is_empty());
    if let Some(field) = unfit.filter(|_| is_partial) {
        let cause = if field.is_set_aside_by(EDITION.name) { EDITION.name } else { ITEM.name };
        form.cannot_answer(field.declared, cause, Params::new());
    }
}

/// Each wanted enchantment has a parameter of its own name.
fn read_goal(form: &mut Form, item: Item, edition: Edition) -> EnchantmentLevels {
    let mut goal = EnchantmentLevels::default();
    for &enchantment in Enchantment::ALL {
        let wanted = form.param(level_of(enchantment).within(Limit::whole(0.0, enchantment.max_level().into())));
        let level = wanted
            .offered_if(item.supports(enchantment), ITEM.name)
            .offered_if(enchantment.is_in(edition), EDITION.name)
            .or(0);
        goal.set(enchantment, level);
    }
    goal
}

/// The parameters that ask how to give a new item these enchantments.
pub(crate) fn link_to_enchant(wanted: &ItemStack, edition: Edition) -> Params {
    let edition = (edition != Edition::default()).then(|| (EDITION.name.text(), edition.id().into()));
    let level = |enchantment| (level_of(enchantment).name.text(), wanted.level(enchantment).to_string());
    let levels = wanted.enchantments.present().into_iter().map(level);
    edition.into_iter().chain([(ITEM.name.text(), wanted.item.id().into())]).chain(levels).collect()
}
