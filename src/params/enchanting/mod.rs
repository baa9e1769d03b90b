mod edits;
mod kit;
mod table;
mod trade;

use macro_rules_attribute::apply;

use self::table::read_table;
pub(crate) use self::table::{BOOKSHELVES, LEVEL, SLOT};
use self::trade::read_trade;
pub(crate) use self::trade::{BOOK_LEVEL, ENCHANTMENT, PRICE};
use super::choices::Choices;
use super::edit::Draft;
use super::form::Form;
use super::minecraft::EDITION;
use super::minecraft::item::ITEM;
use super::minecraft::kit_query::KitQuery;
use super::minecraft::wish::refuse_an_unfit_wish;
use super::param::{Choice, Param, choice, level_of};
use super::parameters::{Example, Parameters, Read};
use super::{Language, Params, Reading, Show};
use crate::Id;
use crate::enchanting::{TableQuestion, Trade};
use crate::minecraft::{Edition, Enchantment};

pub(crate) const QUESTION: Param<Choice<EnchantingQuestion>> = choice("question");

const FIGURES: &[Show] = &[Show::Chance, Show::Tries, Show::TriesToBeSure, Show::Levels, Show::Emeralds];

ids! {
    /// What the enchanting calculator is asked.
    pub enum EnchantingQuestion("question") {
        /// The best way to a wish.
        Best = "best",
        /// What comes of one offer at the table.
        Offer = "offer",
        Librarian = "librarian",
    }
}

/// All that the enchanting calculator's parameters say, as an input for [`enchanting`](crate::enchanting).
#[apply(output)]
pub struct EnchantingInput {
    /// Which of them is asked.
    pub question: EnchantingQuestion,
    /// Unless the question is about a librarian.
    pub table: Option<TableQuestion>,
    /// Only if it is.
    pub trade: Option<Trade>,
}

impl EnchantingInput {
    /// Reads parameters. A bad one is reported in the reading, and its default applies.
    /// One that the question, the item or the edition does not take is set aside.
    ///
    /// ```
    /// use armorlab::enchanting::table_odds;
    /// use armorlab::params::{EnchantingInput, Language};
    ///
    /// let params = [("item", "diamond_pickaxe"), ("hint", "Efficiency IV"), ("fortune", "3")];
    /// let (input, _) = EnchantingInput::read(&params.map(|(name, text)| (name.into(), text.into())), &Language::NEUTRAL);
    /// assert_eq!((table_odds(&input.table.unwrap())?.chance * 1000.0).round(), 159.0);
    /// # Ok::<(), armorlab::Error>(())
    /// ```
    pub fn read(params: &[(String, String)], language: &Language) -> (Self, Reading) {
        let (state, reading) = EnchantingState::parse(params, language);
        (state.input(), reading)
    }
}

/// What each question would be about, were it asked.
#[allow(missing_docs, reason = "not public API")]
pub struct EnchantingState {
    pub question: EnchantingQuestion,
    pub table: TableQuestion,
    pub trade: Trade,
    /// Whether an article asks for one figure or a table of them, and so for nothing else of the first screen.
    pub is_for_article: bool,
}

impl EnchantingState {
    pub(crate) fn input(self) -> EnchantingInput {
        let is_a_trade = self.question == EnchantingQuestion::Librarian;
        EnchantingInput {
            question: self.question,
            table: (!is_a_trade).then_some(self.table),
            trade: is_a_trade.then_some(self.trade),
        }
    }
}

impl Parameters for EnchantingState {
    const EXAMPLE: Example = &[(ITEM.name, "diamond_boots"), (level_of(Enchantment::FeatherFalling).name, "4")];

    fn from_form(form: &mut Form) -> Self {
        let question = read_question(form);
        let is_a_trade = question == EnchantingQuestion::Librarian;
        let edition = form.param(EDITION).or(&Choices::all::<Edition>(), Edition::default());
        let table = form.counting_if(!is_a_trade, QUESTION.name, |form| read_table(form, edition, question));
        let trade = form.counting_if(is_a_trade, QUESTION.name, |form| read_trade(form, edition));
        let (subject, paid) = if is_a_trade { (ENCHANTMENT.name, Show::Emeralds) } else { (ITEM.name, Show::Levels) };
        form.offer_figures(&[Show::Chance, Show::Tries, Show::TriesToBeSure, paid], FIGURES);
        form.chart_over(if is_a_trade { PRICE.name.text() } else { LEVEL.name.text() });
        form.is_about(&[subject]);
        form.refuse_stand_ins(&[subject], EDITION.name);
        if !is_a_trade && table.want.held().is_empty() {
            refuse_an_unfit_wish(form);
        }
        Self { question, table, trade, is_for_article: form.is_for_article() }
    }

    fn from_kit(kit: KitQuery) -> Option<Params> {
        Some(kit::own_params(kit))
    }

    fn imply(draft: &mut Draft, before: &Read<Self>, after: &Read<Self>) {
        edits::imply(draft, before, after);
    }
}

/// What only one question reads asks that one, unless the question is given. An item or a wish still asks about the table.
fn read_question(form: &mut Form) -> EnchantingQuestion {
    let names_a_wish = form.has(ITEM.name) || Enchantment::ALL.iter().any(|&wanted| form.has(level_of(wanted).name));
    let names_a_book = [ENCHANTMENT.name, BOOK_LEVEL.name, PRICE.name].into_iter().any(|name| form.has(name));
    let usual = if names_a_book && !names_a_wish {
        EnchantingQuestion::Librarian
    } else if form.has(table::HINT.name) {
        EnchantingQuestion::Offer
    } else {
        EnchantingQuestion::Best
    };
    // In the link, so that emptying a field does not change the question.
    form.param(QUESTION)
        .kept_in_link(usual != EnchantingQuestion::Best)
        .or(&Choices::all::<EnchantingQuestion>(), usual)
}
