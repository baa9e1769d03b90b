//! What the player holds already: the item's own enchantments, and other pieces.

use macro_rules_attribute::apply;

use crate::anvil::{AnvilItem, AnvilPiece, Edition, EnchantmentLevels, GameEnchantment, exists_in, limits};
use crate::durability::Item;
use crate::params::Language;
use crate::params::choices::Choices;
use crate::params::counted::read_counted;
use crate::params::form::Form;
use crate::params::param::{Entry, entries};
use crate::{Error, ErrorCode, Id, Limit, Result};

const HELD: Limit = Limit::whole(0.0, 24.0);
const OWN: Limit = Limit::whole(0.0, GameEnchantment::ALL.len() as f64);

/// What decides whether an entry counts.
#[derive(Clone, Copy)]
pub(super) struct Rules {
    pub item: AnvilItem,
    pub edition: Edition,
    pub conflicts: bool,
}

/// A book or a second item.
#[apply(output)]
pub struct HeldPiece {
    /// The piece.
    pub piece: AnvilPiece,
    /// Whether it can go into the item: it is a book or the same item, and its enchantments exist and agree.
    pub counts: bool,
}

impl Rules {
    fn allow(self, beside: &EnchantmentLevels, enchantment: GameEnchantment) -> bool {
        exists_in(enchantment, self.edition) && (!self.conflicts || beside.rivals_of(enchantment).is_empty())
    }
}

/// Reads a list such as `efficiency:4;unbreaking:3`.
pub(super) fn read_own(form: &mut Form, rules: Rules) -> EnchantmentLevels {
    let language = form.language;
    let read = |text: &str| -> Result<(EnchantmentLevels, Vec<Entry>)> {
        let (mut own, mut written) = (EnchantmentLevels::default(), Vec::new());
        for text in entries(text, &[';', ',']) {
            let (id, level, entry) = read_counted(text, &Choices::all::<GameEnchantment>(), limits::LEVEL, language)?;
            let taken = GameEnchantment::from_id(id).filter(|&one| rules.item.supports(one) && rules.allow(&own, one));
            own = taken.map_or(own, |one| own.with(one, level as u32));
            written.push(Entry { is_offered: taken.is_some(), ..entry });
        }
        Ok((own, written))
    };
    let field = form.param("own").list("", OWN, &|text| Ok(read(text)?.1));
    read(field.linked.as_deref().unwrap_or_default()).map(|(own, _)| own).unwrap_or_default()
}

/// Reads a piece such as `enchanted_book,looting:2,penalty:1`.
fn read_piece(text: &str, rules: Rules, language: &Language) -> Result<(HeldPiece, Entry)> {
    let parts = entries(text, &[',']);
    let (item, details) = parts.split_first().ok_or_else(|| Error::new(ErrorCode::Missing, ""))?;
    let item = Choices::of_ids(Item::GROUP, AnvilItem::enchantable_ids()).find(item, language)?;
    let (mut piece, mut written) = (AnvilPiece::of(AnvilItem::from_id(item)), String::from(item));
    let names = Choices::of_ids(GameEnchantment::GROUP, [GameEnchantment::IDS, &["penalty", "damage"]].concat());
    for text in details {
        let (id, number, entry) = read_counted(text, &names, limits::PENALTY, language)?;
        match GameEnchantment::from_id(id) {
            Some(own) => limits::LEVEL.check("", number).map(|()| piece.enchantments.set(own, number as u32))?,
            None if id == "penalty" => piece.penalty = number as u32,
            None => AnvilPiece::damage_limit(piece.item).check("", number).map(|()| piece.damage = number as u32)?,
        }
        written.extend([",", &entry.text]);
    }
    let is_sound = piece.enchantments.present().into_iter().all(|own| rules.allow(&piece.enchantments, own));
    let counts = is_sound && (piece.is_book() || piece.item == rules.item);
    Ok((HeldPiece { piece, counts }, Entry { text: written, is_offered: counts }))
}

pub(super) fn read_held(form: &mut Form, rules: Rules) -> Vec<HeldPiece> {
    let language = form.language;
    let read = |text: &str| -> Result<(Vec<HeldPiece>, Vec<Entry>)> {
        let (mut held, mut written) = (Vec::new(), Vec::new());
        for text in entries(text, &[';']) {
            let (piece, entry) = read_piece(text, rules, language)?;
            held.push(piece);
            written.push(entry);
        }
        Ok((held, written))
    };
    let field = form.param("pieces").list("", HELD, &|text| Ok(read(text)?.1));
    read(field.linked.as_deref().unwrap_or_default()).map(|(held, _)| held).unwrap_or_default()
}
