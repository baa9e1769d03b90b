//! Java 1.21.4.

use super::Edition;
use super::offer::List::{Only, Without};
use super::offer::{Feature, Offer};
use super::rules::{Blows, Commands, FallCount, Falls, Fights, ItemSyntax, Rules, SlotSyntax};
use crate::minecraft::{Mode, ThreatKind};

pub(super) const RULES: Rules = Rules {
    blows: Blows::ChargedWithNarrowSmash,
    falls: Falls { count: FallCount::NarrowTicks, plain: &[] },
    fights: Fights::Unknown,
    commands: Commands {
        items: ItemSyntax::ComponentsWithLevels,
        slots: Some(SlotSyntax::ItemCommand),
        chat_line: Some(256),
        damage: super::java_1_21_10::DAMAGE,
    },
    offer: Offer {
        within: Some(Edition::Java1_21_5),
        modes: Only(&[Mode::Swing]),
        threats: Without(&[
            // The strengths of these were read in 26.1.2 alone.
            ThreatKind::Firework,
            ThreatKind::StrayArrow,
            ThreatKind::BoggedArrow,
            ThreatKind::PiglinCrossbow,
            ThreatKind::Silverfish,
            ThreatKind::Endermite,
            ThreatKind::ZombieVillager,
            ThreatKind::ZombieIronSword,
            ThreatKind::ZombieIronShovel,
            ThreatKind::Bee,
            ThreatKind::PufferfishFull,
            ThreatKind::PufferfishHalf,
            ThreatKind::GoatRam,
            ThreatKind::LlamaSpit,
            ThreatKind::SlimeMedium,
            ThreatKind::MagmaCubeMedium,
            ThreatKind::MagmaCubeSmall,
            ThreatKind::HoglinBaby,
            ThreatKind::Panda,
            ThreatKind::Dolphin,
            ThreatKind::KillerBunny,
            ThreatKind::GuardianSpikes,
            ThreatKind::Poison2,
            ThreatKind::Wither2,
        ]),
        creatures: Only(&[]),
        consumables: Only(&[]),
        features: Without(&[Feature::DamageByDrop, Feature::Repairs]),
        ..Offer::ALL
    },
    ..super::java_26::RULES
};
