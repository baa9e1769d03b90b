//! One command or reply, behind whatever a chat or a log puts before it.

use super::cursor::Cursor;
use super::findings::{Findings, Held, PasteProblemKind};
use super::holder::place_named;
use super::inventory::Place;
use super::old_names::enchantment_of;
use super::snbt::{Flaw, Parser, Value, without_namespace};
use super::stored_item::Described;
use crate::Id;
use crate::minecraft::{Enchantment, ItemStack};

const COMMANDS: [&str; 6] = ["give", "item", "replaceitem", "summon", "enchant", "data"];

enum Start<'t> {
    /// Its name, and what follows that.
    Command(&'t str, &'t str),
    Reply(&'t str),
}

/// A reply's data follows a translated sentence, which ends in a colon.
fn reply_in(line: &str) -> Option<usize> {
    line.match_indices(['{', '[']).map(|(place, _)| place).find(|&place| {
        let (before, data) = line.split_at_checked(place).unwrap_or_default();
        let is_data = data.strip_prefix('[').is_none_or(|rest| rest.trim_start().starts_with(['{', ']']));
        let last = before.trim_end().chars().next_back();
        is_data && last.is_none_or(|letter| matches!(letter, ':' | '：'))
    })
}

fn start_of(line: &str) -> Option<Start<'_>> {
    let reply = reply_in(line).and_then(|place| line.split_at_checked(place));
    // What looks like a reply is part of a command only if a bracket of that command is open before it. Any later word is
    // one of the reply's sentence, as in "has the following entity data".
    let searched = reply.map_or(line.len(), |(before, _)| before.rfind(['{', '[']).unwrap_or(0));
    let mut words = Cursor { rest: line };
    while line.len() - words.rest.len() < searched {
        let word = without_namespace(words.argument().trim_start_matches(['/', '`']));
        if COMMANDS.contains(&word) {
            return Some(Start::Command(word, words.rest));
        }
    }
    reply.map(|(_, data)| Start::Reply(data))
}

pub(super) fn is_a_command(line: &str) -> bool {
    matches!(start_of(line), Some(Start::Command(..)))
}

impl Findings {
    pub(super) fn read_statement(&mut self, line: &str) {
        let (is_understood, flaw) = match start_of(line) {
            Some(Start::Command(name, rest)) => {
                let mut parser = Parser::new(rest);
                (self.read_command(name, &mut parser), parser.flaw)
            }
            Some(Start::Reply(data)) => {
                let mut parser = Parser::new(data);
                (self.add_reply(&parser.value()), parser.flaw)
            }
            None => (false, None),
        };
        match flaw {
            Some(Flaw::CutOff) => self.report(PasteProblemKind::CutOff, ""),
            Some(Flaw::TooDeep) => self.report(PasteProblemKind::TooDeep, ""),
            None if is_understood => {}
            _ => self.report(PasteProblemKind::NotUnderstood, ""),
        }
    }

    fn read_command(&mut self, name: &str, parser: &mut Parser) -> bool {
        let mut next = || parser.cursor.argument();
        let slot = match name {
            // The question of a reply, which a log has just before it.
            "data" => return next() == "get",
            "summon" => {
                parser.cursor.take_while(|letter| letter != '{');
                return self.add_entity(&parser.value());
            }
            "enchant" => return self.enchant_what_is_held([next(), next(), next()]),
            "give" => Some(next()).and(None),
            "replaceitem" => match [next(), next(), next()] {
                ["entity", _, slot] => Some(slot),
                _ => return false,
            },
            _ => match [next(), next(), next(), next(), next()] {
                ["replace", "entity", _, slot, "with"] => Some(slot),
                _ => return false,
            },
        };
        let place = slot.map(|slot| slot.rsplit('.').next().and_then(place_named).unwrap_or(Place::Carried));
        self.read_item(parser, place)
    }

    /// Its tag stands right after its id from 1.13 on, and before that after its count and its wear.
    fn read_item<'t>(&mut self, parser: &mut Parser<'t>, place: Option<Place>) -> bool {
        parser.cursor.skip_spaces();
        let id =
            without_namespace(parser.cursor.take_while(|letter| letter.is_alphanumeric() || "_:.-/".contains(letter)));
        let tag =
            |parser: &mut Parser<'t>| if parser.cursor.rest.starts_with('{') { parser.value() } else { Value::Absent };
        let mut properties = Some(parser.components()).filter(Value::is_present).unwrap_or_else(|| tag(parser));
        let [count, wear] = [(); 2].map(|()| {
            parser.cursor.skip_spaces();
            Value::Text(parser.cursor.take_while(|letter| letter.is_ascii_digit())).number()
        });
        parser.cursor.skip_spaces();
        if !properties.is_present() {
            properties = tag(parser);
        }
        let has_no_more =
            parser.cursor.rest.trim_matches(|letter: char| letter == '`' || letter.is_whitespace()).is_empty();
        let is_understood = !id.is_empty() && has_no_more;
        if properties.is_whole() && is_understood {
            self.add(&Described { id, count, wear, properties: &properties }, place);
        } else {
            self.add_contents(&properties, place);
            self.held = Held::LeftOut;
        }
        is_understood
    }

    fn held_stack(&mut self) -> Option<&mut ItemStack> {
        match self.held {
            Held::MainHand => Some(&mut self.main_hand).filter(|stack| !stack.is_empty()),
            Held::LastFound => self.items.last_mut().map(|item| &mut item.stack),
            Held::LeftOut => None,
        }
    }

    fn enchant_what_is_held(&mut self, [_, id, level]: [&str; 3]) -> bool {
        let Some(mut stack) = self.held_stack().copied() else { return false };
        let level = if level.is_empty() { Some(1.0) } else { Value::Text(level).number() };
        let is_refused =
            |&wanted: &Enchantment| stack.level(wanted) > 0 || !(stack.is_book() || stack.item.supports(wanted));
        let id = Value::Text(id);
        match enchantment_of(id.id(), id.number()).filter(is_refused) {
            Some(refused) => self.report(PasteProblemKind::Refused, refused.id()),
            None => self.enchant(&mut stack, &id, level),
        }
        self.held_stack().map(|held| *held = stack).is_some()
    }
}
