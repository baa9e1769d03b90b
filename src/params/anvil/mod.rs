mod edits;
mod kit;
mod order;
mod pieces;
mod server;
mod single_use;
mod ticks;

use macro_rules_attribute::apply;

pub(crate) use self::kit::link_to_make;
pub(crate) use self::order::MINIMIZE;
use self::order::read_order;
pub use self::pieces::HeldPiece;
use self::pieces::{enchantable, read_own};
use self::server::read_rules;
pub(crate) use self::single_use::{RENAME, material_of};
use self::single_use::{RIGHT, read_single_use};
use self::ticks::read_ticks;
use super::choices::Choices;
use super::edit::Draft;
use super::form::Form;
use super::minecraft::EDITION;
use super::minecraft::item::{ITEM, PENALTY, WRITTEN_DAMAGE, WRITTEN_PENALTY};
use super::minecraft::kit_query::KitQuery;
use super::minecraft::wish::{read_wish, refuse_an_unfit_wish, wish_for};
use super::param::{Choice, Number, Param, choice, level_of, number};
use super::parameters::{Example, Parameters, Read};
use super::{Language, Params, Reading, Show};
use crate::anvil::{AnvilOrder, AnvilUse};
use crate::minecraft::{Edition, Enchantment, EnchantmentLevels, Item, ItemStack};
use crate::text::Unit;
use crate::{Id, Limit};

const QUESTION: Param<Choice<AnvilQuestion>> = choice("question");
/// Its limit is the item's.
const DAMAGE: Param<Number> = number("damage", Limit::whole(0.0, 0.0), Unit::None);

const FIGURES: &[Show] = &[Show::Levels, Show::Points, Show::Penalty];

ids! {
    /// What the anvil calculator is asked.
    pub enum AnvilQuestion("question") {
        Order = "order",
        Use = "use",
    }
}

/// All that the anvil calculator's parameters say, as an input for [`anvil`](crate::anvil).
#[apply(output)]
pub struct AnvilInput {
    /// Its pieces are the item, and the held pieces that count.
    pub order: AnvilOrder,
    /// Only if the question is about one use of the anvil.
    pub single_use: Option<AnvilUse>,
}

impl AnvilInput {
    /// Reads parameters. A bad one is reported in the reading, and its default applies.
    /// One that the question, the item or the edition does not take is set aside.
    ///
    /// ```
    /// use armorlab::anvil::anvil_plan;
    /// use armorlab::params::{AnvilInput, Language};
    ///
    /// let params = [("item", "elytra"), ("unbreaking", "3"), ("mending", "1")];
    /// let (input, _) = AnvilInput::read(&params.map(|(name, text)| (name.into(), text.into())), &Language::NEUTRAL);
    /// let plan = anvil_plan(&input.order)?;
    /// assert_eq!((plan.new_books.len(), plan.levels), (2, Some(6)));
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
    /// The steps that are ticked off in the plan for the order's aim, from 1.
    pub ticked: Vec<u32>,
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
        let is_order = read_question(form) == AnvilQuestion::Order;
        let edition = form.param(EDITION).or(&Choices::all::<Edition>(), Edition::default());
        let has_a_parameter = |_: &str, name: &str| [WRITTEN_PENALTY, WRITTEN_DAMAGE].contains(&name);
        // In the link, so that no state is mistaken for a request for the example.
        let written =
            form.param(ITEM).kept_in_link(true).read(&enchantable(edition), Item::DiamondSword.id(), &has_a_parameter);
        let item = Item::from_id(written.id).unwrap_or(Item::DiamondSword);
        form.is_about(&[ITEM.name]);
        form.refuse_stand_ins(&[ITEM.name], EDITION.name);
        let (rules, _) = form.peek(|form| read_rules(form, edition));
        let goal = form.counting_if(is_order, QUESTION.name, |form| {
            read_wish(form, edition, &|wanted| rules.highest(wanted), &|wanted| item.supports(wanted))
        });
        read_rules(form, edition);
        let [enchantments, own] = read_own(form, written.on(item), &rules);
        let penalty = form.param(PENALTY).or_written(written.detail(WRITTEN_PENALTY), true).whole_or(0);
        let damage =
            form.param(DAMAGE).within(ItemStack::damage_limit(item, edition)).offered_if(item.wears(), ITEM.name);
        let damage = damage.or_written(written.detail(WRITTEN_DAMAGE), true).whole_or(0);
        let first = ItemStack { enchantments, penalty, damage, ..ItemStack::of(item) };
        let (order, held, ticked) = form.counting_if(is_order, QUESTION.name, |form| {
            let (order, held) = read_order(form, &first, &goal, &rules);
            let ticked = read_ticks(form, order.minimize);
            (order, held, ticked)
        });
        let single_use = form.counting_if(!is_order, QUESTION.name, |form| read_single_use(form, &first, &rules));
        if !is_order {
            form.refuse_stand_ins(&[RIGHT.name], EDITION.name);
        } else if order.goal.is_none() && order.pieces.len() == 1 {
            refuse_an_unfit_wish(form);
        }
        Self { input: AnvilInput { order, single_use: (!is_order).then_some(single_use) }, own, held, ticked }
    }

    fn from_kit(kit: KitQuery) -> Option<Params> {
        Some(kit::own_params(kit))
    }

    fn imply(draft: &mut Draft, before: &Read<Self>, after: &Read<Self>) {
        edits::imply(draft, before, after);
    }
}

/// What only one use reads asks about one use, unless the question is given.
fn read_question(form: &mut Form) -> AnvilQuestion {
    let is_implied = form.has(RIGHT.name) || form.has(RENAME.name);
    let usual = if is_implied { AnvilQuestion::Use } else { AnvilQuestion::Order };
    // In the link, so that emptying the anvil does not change the question.
    form.param(QUESTION).kept_in_link(is_implied).or(&Choices::all::<AnvilQuestion>(), usual)
}

/// The parameters that ask how to give a new item these enchantments.
pub(crate) fn link_to_enchant(wanted: &ItemStack, edition: Edition) -> Params {
    let edition = (edition != Edition::default()).then(|| (EDITION.name.text(), edition.id().into()));
    edition.into_iter().chain(wish_for(wanted)).collect()
}
