//! Java 26.1 and 26.2. The tables in `data` hold this edition's figures.

use super::offer::Offer;
use super::rules::{
    Anvil, AnvilPrices, Armor, Blasts, Blocking, Blows, Commands, DamageSyntax, Enchanting, FallCount, Falls, Fights,
    Helmet, ItemSyntax, MobTest, Protection, Ratio, Rules, Scaling, SlotSyntax,
};
use crate::minecraft::EnchantmentSet;

pub(super) const ANVIL: Anvil = Anvil {
    prices: AnvilPrices::FinalLevel,
    without_rivals: EnchantmentSet::NONE,
    more_rivals: &[],
    other_repairs: &[],
    charges_for_refusals: false,
    renaming_is_work: false,
};

pub(super) const ENCHANTING: Enchanting = Enchanting {
    has_known_odds: true,
    refused: &[],
    other_spans: &[],
    spared_rivals: &[],
    book_chances: &[2.0 / 3.0, 2.0 / 3.0, 2.0 / 3.0, 0.5],
    has_lecterns: true,
};

pub(super) const RULES: Rules = Rules {
    armor: Armor::Pierced,
    protection: Protection::Fixed,
    scaling: Scaling { easy_may_raise: false, mob: MobTest::Sender },
    helmet: Helmet::Softens,
    blocking: Blocking::Shield,
    blows: Blows::Charged,
    falls: Falls { count: FallCount::WholeHeight, plain: &[] },
    blasts: Blasts { factor: 7.0, is_whole: false, ratio: Ratio::Wide },
    first_power_level: 1.0,
    anvil: ANVIL,
    enchanting: &ENCHANTING,
    fights: Fights::Whole,
    commands: Commands {
        items: ItemSyntax::Components,
        slots: Some(SlotSyntax::ItemCommand),
        chat_line: Some(256),
        damage: Some(DamageSyntax::ByType { healing_rule: "natural_health_regeneration" }),
    },
    other_durabilities: &[],
    offer: Offer::ALL,
};
