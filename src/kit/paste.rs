//! A kit from a pasted text.

use macro_rules_attribute::apply;

use super::findings::{Findings, PasteProblem};
use super::inventory::Kit;
use super::limits;
use super::statement::is_a_command;
use crate::text::{is_invisible, length};
use crate::{ErrorCode, Result};

/// What a pasted text holds. No name of a player or of an item is in its kit.
#[apply(output)]
pub struct PastedKit {
    /// All that was understood.
    pub kit: Kit,
    /// The rest, in the order of the lines.
    pub problems: Vec<PasteProblem>,
}

/// Reads Java's `/give`, `/item`, `/replaceitem`, `/enchant` and `/summon`, and the replies of `/data get`, from 1.8 on.
///
/// An item that is only given goes where a player would put it: the first helmet on the head, the first shield in the off
/// hand, and the first weapon in the main hand.
///
/// ```
/// use armorlab::kit::{PasteProblemKind, read_kit};
/// use armorlab::minecraft::{Enchantment, Item};
///
/// let pasted = read_kit("/give @p diamond_boots[enchantments={protection:4}]\n/give @p bread 64")?;
/// let boots = pasted.kit.player.gear.feet;
/// assert_eq!((boots.item, boots.level(Enchantment::Protection)), (Item::DiamondBoots, 4));
/// assert_eq!((pasted.problems[0].line, pasted.problems[0].kind), (2, PasteProblemKind::NotGear));
/// # Ok::<(), armorlab::Error>(())
/// ```
///
/// # Errors
///
/// The text is past the [`limits`].
pub fn read_kit(text: &str) -> Result<PastedKit> {
    add_to_kit(&Kit::default(), text)
}

/// What names its slot takes it. The item that the kit had there is then carried, unless it is outgrown.
pub(crate) fn add_to_kit(kit: &Kit, text: &str) -> Result<PastedKit> {
    limits::TEXT.check_size("text", length(text), ErrorCode::TooLong)?;
    let text = without_colors(text).replace("\r\n", "\n").replace('\r', "\n");
    limits::LINES.check_size("text", text.lines().count(), ErrorCode::TooMany)?;
    let mut findings = Findings { player: kit.player, main_hand: kit.main_hand, ..Findings::default() };
    for (line, statement) in statements(&text) {
        findings.line = line;
        findings.read_statement(&statement);
    }
    findings.add_spare_totems();
    let kit = findings.added_to(&kit.clone().with_main_hand(findings.main_hand));
    Ok(PastedKit { kit, problems: findings.problems })
}

/// Without the codes by which a chat and a console color a text, and the marks that nobody sees.
fn without_colors(text: &str) -> String {
    let (mut plain, mut letters) = (String::new(), text.chars());
    while let Some(letter) = letters.next() {
        match letter {
            '§' => drop(letters.next()),
            '\u{1b}' => drop(letters.find(char::is_ascii_alphabetic)),
            _ if letter == '\0' || is_invisible(letter) => {}
            _ => plain.push(letter),
        }
    }
    plain
}

/// Each with its first line's number. One whose brackets are open goes on in a line that is indented or starts with a bracket.
fn statements(text: &str) -> Vec<(u32, String)> {
    let (mut all, mut open): (Vec<(u32, String)>, usize) = (Vec::new(), 0);
    for (number, line) in (1..).zip(text.lines()) {
        let goes_on = open > 0 && line.starts_with([' ', '\t', '{', '}', ']']) && !is_a_command(line);
        let is_idle = line.trim().is_empty() || line.trim_start().starts_with('#') || line.starts_with("```");
        match all.last_mut() {
            _ if is_idle => continue,
            Some((_, statement)) if goes_on => statement.push_str(line),
            _ => {
                all.push((number, line.into()));
                open = 0;
            }
        }
        open = (open + line.matches(['{', '[']).count()).saturating_sub(line.matches(['}', ']']).count());
    }
    all
}
