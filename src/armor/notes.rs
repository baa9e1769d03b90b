use super::attack::Strike;
use super::detailed_threat::{Detail, MOST_CRAFTED_STARS};
use super::steps::Target;
use super::{Attack, Enchantment, Material, Melee, Piece, Slot, SpearCharge, Surface, Weapon};
use crate::Id;
use crate::minecraft::damage_type::DAMAGES_HELMET;
use crate::minecraft::editions::Helmet;
use crate::minecraft::{Class, GameEnchantment};

// The highest levels that survival can reach.
pub(crate) const MAX_RESISTANCE: u32 = 4;
pub(crate) const MAX_BREACH: u32 = GameEnchantment::Breach.max_level();
pub(crate) const MAX_DENSITY: u32 = GameEnchantment::Density.max_level();
pub(crate) const MAX_SHARPNESS: u32 = GameEnchantment::Sharpness.max_level();
pub(crate) const MAX_STRENGTH: u32 = 2;
pub(crate) const MAX_WEAKNESS: u32 = 1;
pub(crate) const MAX_POWER: u32 = GameEnchantment::Power.max_level();
pub(crate) const MAX_JUMP_BOOST: u32 = 2;

ids! {
    /// Something to know beside a result.
    pub enum Note("note") {
        /// A level is higher than survival can reach.
        CommandLevel = "command_level",
        /// Survival cannot put these enchantments on that item, or together.
        CommandCombination = "command_combination",
        /// Modded armor or toughness is past the game's cap.
        AttributeCapped = "attribute_capped",
        /// The attack's strength assumes that an arrow keeps its launch speed.
        Approximate = "approximate",
        /// The attack is taken at its strongest, which it seldom is.
        Maximum = "maximum",
        /// A magic hit lands first, and the figures are the sum of both.
        OpeningMagic = "opening_magic",
        /// The shield stops this hit and is then disabled for five seconds.
        DisablesShield = "disables_shield",
        /// The hazard stops before it kills.
        NeverKills = "never_kills",
        /// The attack is not charged enough to be critical.
        NotCritical = "not_critical",
        /// The edition counts a fall by ticks, so the figure is for walking off an edge. A jump or a push shifts it.
        WalkingOff = "walking_off",
        /// In this edition slime is plain ground for a player who sneaks.
        NotSneaking = "not_sneaking",
        /// The helmet's wear is rolled, and the figure is the most that it can be.
        HelmetWearVaries = "helmet_wear_varies",
        /// A spear is never critical and jabs only at full charge, whatever was asked for.
        PlainJab = "plain_jab",
        /// A spear's charge attack is too slow to hurt.
        TooSlow = "too_slow",
        /// The attack is taken at its weakest, since its usual speed is not known.
        Minimum = "minimum",
        /// The edition's sources differ, and the range spans them.
        SourcesDiffer = "sources_differ",
        /// The estimate is less sure with Strength, Weakness, a smash or Breach.
        LessSure = "less_sure",
    }
}

pub(super) fn notes(target: &Target, attack: &Attack, strike: &Strike, is_range: bool) -> Vec<Note> {
    let defender = target.defender;
    let any_piece = |test: fn(Piece, Slot) -> bool| {
        let worn = |slot| Some(defender.pieces().get(slot)).filter(|piece| piece.material != Material::None);
        Slot::ALL.iter().any(|&slot| worn(slot).is_some_and(|piece| test(piece, slot)))
    };
    let melee = match *attack {
        Attack::Melee(melee) => melee,
        Attack::SpearCharge(SpearCharge { weapon, sharpness, breach, .. }) => {
            Melee { weapon, sharpness, breach, ..Melee::default() }
        }
        _ => Melee::default(),
    };
    let surface_by_ticks = match attack {
        Attack::Fall(fall) if target.edition.counts_falls_by_ticks() => Some(fall.surface),
        _ => None,
    };
    let high_level = any_piece(has_command_level)
        || defender.resistance > MAX_RESISTANCE
        || strike.hit.breach > MAX_BREACH
        || melee.density > MAX_DENSITY
        || melee.sharpness > MAX_SHARPNESS
        || melee.strength > MAX_STRENGTH
        || melee.weakness > MAX_WEAKNESS
        || matches!(attack, Attack::DetailedThreat(threat) if threat.bow_power > Some(MAX_POWER) || threat.figure(Detail::Stars) > MOST_CRAFTED_STARS)
        || matches!(attack, Attack::Fall(fall) if fall.jump_boost > MAX_JUMP_BOOST);
    let cracks_helmet = target.edition.rules().helmet == Helmet::SoftensAndCracks
        && strike.hit.kind.has_any(DAMAGES_HELMET)
        && defender.head.material.is_armor();
    let is_estimate = target.edition.is_estimate();
    let capped = defender.armor.is_some_and(|armor| armor.floor() > target.armor())
        || defender.toughness.is_some_and(|toughness| toughness > target.toughness());
    [
        (Note::CommandLevel, high_level),
        (Note::CommandCombination, any_piece(has_command_combination) || is_command_weapon(&melee)),
        (Note::AttributeCapped, capped),
        (Note::Approximate, strike.approximate),
        (Note::Maximum, strike.is_maximum),
        (Note::OpeningMagic, strike.opening.is_some()),
        (Note::DisablesShield, strike.disables_shield && defender.blocking),
        (Note::NeverKills, strike.stops_at_health > 0.0),
        (Note::NotCritical, melee.critical && !melee.is_critical() && !melee.weapon.is_spear()),
        (Note::WalkingOff, surface_by_ticks.is_some()),
        (Note::NotSneaking, surface_by_ticks == Some(Surface::SlimeBlock)),
        (Note::HelmetWearVaries, cracks_helmet),
        (Note::PlainJab, melee.weapon.is_spear() && (melee.critical || melee.charge < 1.0)),
        (Note::TooSlow, strike.is_too_slow),
        (Note::Minimum, strike.is_minimum),
        (Note::SourcesDiffer, is_estimate && is_range),
        (
            Note::LessSure,
            is_estimate && (melee.strength + melee.weakness + strike.hit.breach > 0 || melee.smash_bonus() > 0.0),
        ),
    ]
    .iter()
    .filter_map(|&(note, applies)| applies.then_some(note))
    .collect()
}

fn has_command_level(piece: Piece, _: Slot) -> bool {
    Enchantment::ALL.iter().any(|&enchantment| piece.enchantments.level(enchantment) > enchantment.max_level())
}

fn has_command_combination(piece: Piece, slot: Slot) -> bool {
    let present = |enchantment: &&Enchantment| piece.enchantments.level(**enchantment) > 0;
    Enchantment::EXCLUSIVE.iter().filter(present).count() > 1
        || Enchantment::ALL.iter().filter(present).any(|enchantment| !enchantment.suits(piece.material, slot))
}

fn is_command_weapon(melee: &Melee) -> bool {
    let takes_sharpness = matches!(melee.weapon.class(), Class::Sword | Class::Axe | Class::Spear(_));
    (melee.sharpness > 0 && !takes_sharpness)
        || (melee.density > 0 && melee.breach > 0)
        || (melee.density + melee.breach > 0 && melee.weapon != Weapon::Mace)
}
