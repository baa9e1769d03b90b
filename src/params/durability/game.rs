//! Whether the mod is in play. Links from before this choice have it if they give any of its parameters.

use crate::Id;
use crate::params::choices::Choices;
use crate::params::edit::Draft;
use crate::params::form::Form;

ids! {
    /// A value of the `game` parameter.
    pub enum Game("game") {
        Plain = "plain",
        Modded = "modded",
    }
}

/// The names of the mod's parameters start with one of these.
const OF_THE_MOD: [&str; 4] = ["percent", "infinity", "single-use", "server-rules"];

fn is_of_the_mod(name: &str) -> bool {
    OF_THE_MOD.iter().any(|start| name.starts_with(start))
}

/// Reads it after the mod's parameters. Returns whether it sets some of them aside.
pub(super) fn read_game(form: &mut Form) -> bool {
    let names: Vec<_> = form.fields.iter().map(|field| field.name.clone()).filter(|name| is_of_the_mod(name)).collect();
    let implied = if names.iter().any(|name| form.has(name)) { Game::Modded } else { Game::Plain };
    let game = form.param("game").choice(Choices::all::<Game>(), implied);
    // A refused value leaves the link, and must not take the mod with it.
    let is_implied_by_link = names.iter().any(|name| form.linked(name).is_some()) == (implied == Game::Modded);
    form.amend("game", &|field| field.linked = (game != implied || !is_implied_by_link).then(|| game.id().into()));
    let overrules = (game, implied) == (Game::Plain, Game::Modded);
    for name in names.iter().filter(|_| overrules) {
        form.set_aside(name, "game");
    }
    overrules
}

/// Giving one of the mod's values turns it on, and emptying the last one leaves it on.
pub(super) fn follow_game(draft: &mut Draft, before: &str) {
    let changed: Vec<_> = draft.changes.iter().map(|(name, _)| name).filter(|name| is_of_the_mod(name)).collect();
    if changed.iter().any(|name| draft.has(name)) {
        draft.imply("game", Game::Modded.id());
    } else if !changed.is_empty() {
        draft.imply("game", before);
    }
}
