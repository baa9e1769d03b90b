mod anvil;
mod aside;
mod edits;
mod fight;
mod links;
mod recorded;
mod snippets;
mod sweeps;
mod typed;
mod unheeded;

use armorlab::calculator::Tool;
use armorlab::minecraft::{Attack, Edition, Enchantment, Item, ItemStack, ThreatKind};
use armorlab::params::*;

fn params(query: &str) -> Params {
    query.split('&').filter_map(|pair| pair.split_once('=')).map(|(name, text)| (name.into(), text.into())).collect()
}

/// The reading, and the input as text so that all calculators compare alike.
fn read(tool: Tool, params: &[(String, String)], language: &Language) -> (String, Reading) {
    fn described((input, reading): (impl std::fmt::Debug, Reading)) -> (String, Reading) {
        (format!("{input:?}"), reading)
    }
    match tool {
        Tool::Armor => described(ArmorInput::read(params, language)),
        Tool::Durability => described(DurabilityInput::read(params, language)),
        Tool::Anvil => described(AnvilInput::read(params, language)),
        Tool::Fight => described(FightInput::read(params, language)),
        _ => described(TooltipInput::read(params, language)),
    }
}

fn query(params: &[(String, String)]) -> String {
    params.iter().map(|(name, text)| format!("{name}={text}")).collect::<Vec<_>>().join("&")
}

fn armor_input(query: &str) -> ArmorInput {
    let (input, reading) = ArmorInput::read(&params(query), &Language::NEUTRAL);
    assert_eq!(reading.errors().next(), None);
    input
}

fn field_of(tool: Tool, query: &str, name: &str) -> Field {
    read(tool, &params(query), &Language::NEUTRAL).1.fields.into_iter().find(|field| field.name == name).unwrap()
}

const COMMA: Language = Language { decimal_comma: true, ..Language::NEUTRAL };
