//! The edits that take a fight's advice.

use super::fighter::{HEAL, HEAL_BELOW, HEALS};
use crate::Id;
use crate::fight::Rescue;
use crate::fight::rescue::Remedy;
use crate::minecraft::Enchantment;
use crate::params::Params;
use crate::params::minecraft::attacker::STRENGTH;
use crate::params::minecraft::player::TOTEMS;
use crate::params::param::level_of;
use crate::text::Decimal;

pub(crate) fn changes_to_take(remedy: Remedy) -> Params {
    match remedy {
        Remedy::Healing(Rescue { item, count, below }) => vec![
            (HEAL.name.text(), item.id().into()),
            (HEALS.name.text(), count.to_string()),
            (HEAL_BELOW.name.text(), Decimal::nearest_thousandth(below.into()).canonical()),
        ],
        Remedy::Totems(count) => vec![(TOTEMS.name.text(), count.to_string())],
        Remedy::Protection(level) => {
            let text = |kind| if kind == Enchantment::Protection { level.to_string() } else { String::new() };
            Enchantment::PROTECTIONS.map(|kind| (level_of(kind).name.text(), text(kind))).into()
        }
        // A reader's edit takes off what the enchantment excludes.
        Remedy::Weapon(enchantment, level) => vec![(level_of(enchantment).name.text(), level.to_string())],
        Remedy::Strength(level) => vec![(STRENGTH.name.text(), level.to_string())],
    }
}
