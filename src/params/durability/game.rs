//! Whether the mod is in play. A link that does not say has it if it gives any of its parameters.

use super::percents::PERCENTS;
use super::rules::{SERVER_RULES, every_rule};
use super::usage::{INFINITY, PERCENT, SINGLE_USE};
use crate::Id;
use crate::minecraft::Edition;
use crate::params::choices::Choices;
use crate::params::edit::Draft;
use crate::params::form::Form;
use crate::params::minecraft::EDITION;
use crate::params::name::Name;
use crate::params::param::{Choice, Param, choice};

pub(crate) const GAME: Param<Choice<Game>> = choice("game");

ids! {
    /// A value of the `game` parameter.
    pub enum Game("game") {
        Plain = "plain",
        Modded = "modded",
    }
}

fn of_the_mod() -> Vec<Name> {
    let of_the_item = [PERCENT.name, INFINITY.name, SINGLE_USE.name, PERCENTS.name, SERVER_RULES.name];
    of_the_item.into_iter().chain(every_rule().map(|(.., name)| name)).collect()
}

fn implied_game(form: &Form) -> Game {
    if of_the_mod().into_iter().any(|name| form.has(name)) { Game::Modded } else { Game::Plain }
}

/// The parameter that sets some of the mod's aside, if the plain game or the edition does.
pub(super) fn without_mod(form: &mut Form, edition: Edition) -> Option<Name> {
    if edition.is_recorded() {
        return Some(EDITION.name);
    }
    let (game, _) = form.peek(|form| form.param(GAME).read(&Choices::all::<Game>(), ""));
    (game == Some(Game::Plain) && implied_game(form) == Game::Modded).then_some(GAME.name)
}

/// Reads it after the mod's parameters.
pub(super) fn read_game(form: &mut Form, edition: Edition) {
    if edition.is_recorded() {
        form.param(GAME)
            .offered_if(false, EDITION.name)
            .read(&Choices::offering(|game: Game| game == Game::Plain), Game::Plain.id());
        return;
    }
    let (implied, names) = (implied_game(form), of_the_mod());
    // A refused value leaves the link, and must not take the mod with it.
    let is_linked = form.fields.iter().any(|field| field.linked.is_some() && names.contains(&field.declared));
    let (game, record) = form.param(GAME).with_record(&Choices::all::<Game>(), implied.id());
    let is_implied = game == Some(implied) && is_linked == (implied == Game::Modded);
    record.linked = (!is_implied).then(|| record.value.clone());
}

/// Giving one of the mod's values turns it on, and emptying the last one leaves it on.
pub(super) fn follow_game(draft: &mut Draft, before: &str) {
    let changed: Vec<_> = of_the_mod().into_iter().filter(|&name| draft.is_changed(name)).collect();
    if changed.iter().any(|&name| draft.has(name)) {
        draft.imply(GAME.name, Game::Modded.id());
    } else if !changed.is_empty() {
        draft.imply(GAME.name, before);
    }
}
