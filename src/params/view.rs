use super::choices::Choices;
use super::form::Form;
use super::language::find_id;
use super::name::Name;
use super::param::{Choice, Param, Text, choice};
use super::spelling::spelled;
use super::values::{TEXT, entries};
use super::{FieldKind, Part};
use crate::text::{joined, parts};
use crate::{Error, ErrorCode, Id};

pub(crate) const VIEW: Param<Choice<View>> = choice("view").feeding(Part::View);
pub(crate) const INPUTS: Param<Text> = Param::new("inputs", Text(TEXT)).feeding(Part::View);
pub(crate) const SHOW: Param<Choice<Show>> = choice("show").feeding(Part::View);
pub(crate) const ROWS: Param<Text> = Param::new("rows", Text(TEXT)).feeding(Part::View);
pub(crate) const COLUMNS: Param<Text> = Param::new("columns", Text(TEXT)).feeding(Part::View);

ids! {
    /// How much of a calculator a widget shows.
    pub enum View("view") {
        /// Everything.
        Full = "full",
        /// The result, and the parameters that `inputs` names.
        Compact = "compact",
        /// Its main table alone: armor by material, the durability matrix, the anvil's steps, every enchantment's odds,
        /// a fight's table, or the tooltip card. With `rows`, a table over one or two parameters.
        Table = "table",
        /// One figure, for running text.
        Inline = "inline",
        /// A table over parameters, drawn.
        Chart = "chart",
    }
}

ids! {
    /// The figure of an inline view, or of each cell of a table over parameters. A calculator offers some of them.
    pub enum Show("show") {
        Damage = "damage",
        /// The damage in hearts.
        Hearts = "hearts",
        HeartsLeft = "hearts_left",
        HitsToDie = "hits_to_die",
        HighestFall = "highest_fall",
        Reduction = "reduction",
        ArmorPoints = "armor_points",
        Toughness = "toughness",
        /// Those of the enchantments that count against the attack, up to their cap.
        ProtectionPoints = "protection_points",
        Uses = "uses",
        Durability = "durability",
        Levels = "levels",
        Points = "points",
        Penalty = "penalty",
        SecondsToKill = "seconds_to_kill",
        HitsToKill = "hits_to_kill",
        SecondsAlive = "seconds_alive",
        ChanceToLast = "chance_to_last",
        /// With the first striker that `first` names.
        ChanceToWin = "chance_to_win",
        EffectiveHealth = "effective_health",
        /// Of a wish at an enchanting table, or of a librarian's book, for one try.
        Chance = "chance",
        /// On average.
        Tries = "tries",
        /// To be 90 % sure.
        TriesToBeSure = "tries_to_be_sure",
        Emeralds = "emeralds",
        /// In blocks a second.
        FastestCrash = "fastest_crash",
    }
}

impl Form<'_> {
    /// Says which figures `show` may pick, the usual one first, among all those of this calculator.
    pub fn offer_figures(&mut self, offered: &[Show], known: &[Show]) {
        let ids = |all: &[Show]| all.iter().map(|show| show.id()).collect();
        self.figures = Choices { group: Show::GROUP, offered: ids(offered), known: ids(known) };
    }

    /// Says what a chart runs over if `rows` is not given.
    pub fn chart_over(&mut self, rows: String) {
        self.chart_rows = rows;
    }

    fn names<T: Id>(&self, param: Param<Choice<T>>, wanted: T) -> bool {
        self.text_of(param.name).is_some_and(|text| find_id(text, T::GROUP, &[wanted.id()], self.language).is_some())
    }

    /// Whether the view is a table or a chart over parameters.
    fn has_axes(&self) -> bool {
        self.names(VIEW, View::Chart) || (self.names(VIEW, View::Table) && self.has(ROWS.name))
    }

    /// Whether the view is one that `show` counts in.
    pub(super) fn is_for_article(&self) -> bool {
        self.names(VIEW, View::Inline) || self.has_axes()
    }

    /// Whether an article says what the view is about, so that no example may stand in.
    pub(super) fn takes_defaults(&self) -> bool {
        self.is_for_article() && (self.has(ROWS.name) || !self.names(VIEW, View::Chart))
    }

    /// Whether it is this view, and not a table over parameters.
    pub fn is_view(&self, view: View) -> bool {
        self.names(VIEW, view) && !self.has_axes()
    }

    /// Sets aside, among the parameters read so far, those that a figure does not depend on, if it is the one asked for.
    pub fn set_aside_for(&mut self, show: Show, is_idle: &dyn Fn(Name) -> bool) {
        if self.asks_for(show) {
            self.set_aside_where(is_idle, SHOW.name);
        }
    }

    /// The same for any cause.
    pub fn set_aside_where(&mut self, is_idle: &dyn Fn(Name) -> bool, cause: Name) {
        for field in self.fields.iter_mut().filter(|field| is_idle(field.declared)) {
            field.set_aside_by = Some(cause.text());
            self.missing.take_if(|missing| missing.name == field.name);
        }
    }

    pub fn asks_for(&self, show: Show) -> bool {
        self.is_for_article() && self.names(SHOW, show)
    }
}

/// Reads the parameters that every widget has. `inputs` may name any number, choice or flag read before it.
pub(super) fn read_view(form: &mut Form) {
    let controls = form.fields.iter().filter(|field| field.kind != FieldKind::Text);
    let controls: Vec<_> = controls.map(|field| field.name.clone()).collect();
    let view = form.param(VIEW).or(&Choices::all::<View>(), View::Full);
    let inputs = form.param(INPUTS).parsed("", &|text| {
        let mut names = Vec::new();
        for name in entries(text, &[',', ';', ' ']).into_iter().map(spelled) {
            if !names.contains(&name) {
                names.push(name);
            }
        }
        if names.iter().all(|name| controls.contains(name)) || names == ["none"] {
            Ok(joined(&names.iter().map(String::as_str).collect::<Vec<_>>(), ","))
        } else {
            Err(Error::new(ErrorCode::UnknownField, ""))
        }
    });
    let (figures, is_for_article, has_axes) = (form.figures.clone(), form.is_for_article(), form.has_axes());
    form.param(SHOW).counts_if(is_for_article, VIEW.name).read(&figures, figures.offered[0]);
    // The sweep reads what these hold, as it must try each value on the calculator.
    let usual_rows = if form.names(VIEW, View::Chart) { form.chart_rows.clone() } else { String::new() };
    form.param(ROWS).counts_if(has_axes, VIEW.name).or(&usual_rows);
    form.param(COLUMNS).counts_if(has_axes, VIEW.name).read();
    let controls = parts(if view == View::Compact { &inputs } else { "" }, &[',']);
    for field in &mut form.fields {
        let is_fed = matches!(field.part, Part::Result | Part::View) || form.parts.contains(&field.part);
        field.is_in_view = view == View::Full || is_fed || controls.contains(&field.name.as_str());
    }
}
