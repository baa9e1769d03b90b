//! A kit to and from text: what is pasted, and the commands to copy.

use macro_rules_attribute::apply;

use crate::Result;
use crate::kit::{self, GameCheck, Kit, KitCommand, PasteProblem, PastedKit, add_to_kit};
use crate::minecraft::{Edition, Item, Player};
use crate::params::kit::changes_to_hold;
use crate::params::{KitState, Language, Parameters, Params};

/// What a pasted text does to a kit.
#[apply(output)]
pub struct Pasting {
    /// The edit that takes it.
    pub changes: Params,
    /// The items and books that were read.
    pub count: usize,
    /// Whether it says anything that a kit keeps.
    pub has_any: bool,
    /// What is not in the kit as it was written.
    pub problems: Vec<PasteProblem>,
}

/// Reads a text into a kit, or into an empty one.
///
/// # Errors
///
/// As for [`kit::read_kit`].
pub fn paste(text: &str, into: Option<&KitState>) -> Result<Pasting> {
    let alone = kit::read_kit(text)?.kit;
    let before = into.map(KitState::given_kit).unwrap_or_default();
    let PastedKit { kit, problems } = add_to_kit(&before, text)?;
    let only_enchants = alone == Kit::default() && kit.main_hand != before.main_hand;
    let count = alone.items().count() + alone.books.len() + alone.player.totems as usize + usize::from(only_enchants);
    Ok(Pasting {
        changes: changes_to_hold(&kit, into),
        count,
        has_any: alone != Kit::default() || only_enchants,
        problems,
    })
}

/// A kit's commands.
#[apply(output)]
pub struct CommandsScreen {
    commands: Vec<KitCommand>,
    /// Whether the kit has health, effects or totals, which are no items.
    leaves_the_player_out: bool,
    /// Whether it has prior work, and the edition's commands cannot state it.
    leaves_prior_work_out: bool,
}

/// For all of the kit that the edition has.
pub fn commands(state: &KitState) -> CommandsScreen {
    let kit::KitOrder { kit, edition, .. } = &state.input.order;
    let Player { gear, totems, uncapped, .. } = kit.player;
    let given_totems = if edition.has_totem_items() { state.given_player.totems } else { 0 };
    let mut stacks = kit.items().map(|(_, stack)| stack).chain(&kit.books);
    CommandsScreen {
        commands: kit.clone().with_player(Player { totems: given_totems, ..kit.player }).commands(*edition),
        leaves_the_player_out: kit.player != Player { gear, uncapped, totems, ..Player::default() },
        leaves_prior_work_out: edition.commands().slots.is_none() && stacks.any(|stack| stack.penalty > 0),
    }
}

/// What `kitCommands` gives. The lists are of one length.
#[apply(output)]
pub struct KitCommands {
    /// Each with its slash.
    pub commands: Vec<String>,
    /// Whether each is too long for the chat, and so needs a command block.
    pub needs_a_block: Vec<bool>,
    /// The item that the player must hold while they run each.
    pub holding: Vec<Option<Item>>,
}

/// By default in the edition that the parameters name.
///
/// # Errors
///
/// A parameter is refused, or as for [`kit::kit_commands`].
pub fn commands_for(params: &[(String, String)], edition: Option<Edition>) -> Result<KitCommands> {
    let (state, reading) = KitState::parse(params, &Language::NEUTRAL);
    reading.errors().next().cloned().map_or(Ok(()), Err)?;
    let all = kit::kit_commands(&state.given_kit(), edition.unwrap_or(state.input.order.edition))?;
    Ok(KitCommands {
        needs_a_block: all.iter().map(|command| command.needs_a_block).collect(),
        holding: all.iter().map(|command| command.holding).collect(),
        commands: all.into_iter().map(|command| command.text).collect(),
    })
}

/// The commands that deal the chosen hit in a game.
pub fn check(state: &KitState) -> GameCheck {
    GameCheck::of(&state.input.encounter)
}
